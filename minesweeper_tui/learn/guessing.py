"""Puzzles in which nothing is safe. The choice is judged, and never the luck."""

from dataclasses import replace
from fractions import Fraction

from minesweeper_tui.coach.hints.guesses import guess_pages, poor_guess_pages
from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.grades import Grade, judge
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import percent
from minesweeper_tui.learn.puzzle import Attempt, AttemptState, Puzzle
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.counting.chances import MOST_STEPS
from minesweeper_tui.solver.guessing.endgame import Endgame
from minesweeper_tui.solver.guessing.rivals import showings
from minesweeper_tui.solver.limits import SolverBudget

_NEARLY_AS_GOOD = Fraction(9, 10)


class GuessPuzzle(Puzzle):
    """The player must make a guess that the review would call sound."""

    @property
    def question(self) -> Page:
        return Page("No square is provably safe. Make the best guess that you can.")

    def _way_to_answer(self, board: Board, analysis: Analysis) -> list[Page]:
        return guess_pages(analysis)

    def _refusal(self, attempt: Attempt, move: Move, analysis: Analysis) -> Attempt | None:
        if not move.digs:
            return super()._refusal(attempt, move, analysis)
        judgement = judge(analysis, attempt.board.targets(move))
        if judgement.grade is Grade.KNOWN_MINE:
            return super()._refusal(attempt, move, analysis)
        played, why = judgement.riskiest, []
        if judgement.grade is Grade.POOR_GUESS:
            assert judgement.better
            subject = played if played == move.square else "that chord"
            fault = (
                f"No, {subject} has a risk of {_percent(judgement.chance)}, and you can do better."
            )
            if not judgement.better_alone:
                why = poor_guess_pages(analysis, played, judgement.better)
        elif not (fault := self._shortcoming(analysis, played)):
            return None
        return attempt.then(AttemptState.WRONG, Page(fault, played=move.square), *why)

    def _shortcoming(self, analysis: Analysis, square: Square) -> str:
        """Why a sound guess isn't the one that a lesson asks for, if it isn't."""
        return ""

    def _accept(self, attempt: Attempt, move: Move, analysis: Analysis) -> Attempt:
        if not move.digs:
            return super()._accept(attempt, move, analysis)
        after = attempt.board.apply(move)
        risk = _percent(analysis.chance_of_any(attempt.board.targets(move)))
        luck = "It was a mine, but that is only bad luck." if after.exploded else "It was safe."
        reply = Page(f"That was a sound guess, at a risk of {risk}. {luck}")
        why = self._way_to_answer(attempt.board, analysis)
        return replace(attempt, board=after).then(AttemptState.SOLVED, reply, *why)


class FiftyFiftyPuzzle(GuessPuzzle):
    """The player must dig either square of the board's one 50/50 that nothing can settle."""

    @property
    def question(self) -> Page:
        return Page("Find the two squares that no number can ever tell apart, and dig either.")

    def _shortcoming(self, analysis: Analysis, square: Square) -> str:
        if analysis.fifty_fifty(square):
            return ""
        return f"{square} is a sound guess too, but it is not one of the two."


class ProgressPuzzle(GuessPuzzle):
    """The player must make a sound guess about as likely as the hint's to prove a square safe."""

    @property
    def question(self) -> Page:
        return Page("Make a guess that is low in risk, and likely to prove another square safe.")

    def _shortcoming(self, analysis: Analysis, square: Square) -> str:
        ours, best = (chance_of_progress(analysis, at) for at in (square, analysis.guess()))
        if ours >= _NEARLY_AS_GOOD * best:
            return ""
        return (
            f"{square} is safe enough, but its chance of proving another square safe is "
            f"{_percent(ours)}. You can get {_percent(best)}."
        )


class EndgamePuzzle(GuessPuzzle):
    """The player must make the guess that wins most often."""

    @property
    def question(self) -> Page:
        return Page("Make the guess that gives you the best chance of winning.")

    def _shortcoming(self, analysis: Analysis, square: Square) -> str:
        ours, best = (chance_of_winning(analysis, at) for at in (square, analysis.guess()))
        if ours >= best:
            return ""
        return (
            f"{square} is safe enough, but with best play it wins {_percent(ours)} of the time. "
            f"You can get {_percent(best)}."
        )


def chance_of_progress(analysis: Analysis, square: Square) -> Fraction:
    """Return the chance that a guess survives, and that its number proves another square safe."""
    assert analysis.odds
    shown = showings(analysis.odds, square, SolverBudget(MOST_STEPS))
    return sum((showing.chance for showing in shown if showing.safe), Fraction(0))


def chance_of_winning(analysis: Analysis, square: Square) -> Fraction:
    """Return the chance of a win by perfect play after this guess. Few layouts must be left."""
    assert analysis.odds
    endgame = Endgame(analysis.odds, SolverBudget(MOST_STEPS))
    _, chance = next(endgame.leaders([analysis.position.level.shape.index(square)]))
    return chance


def _percent(chance: Fraction | None) -> str:
    return percent(float(chance or 0))
