"""Puzzles in which nothing is safe. The choice is judged, and never the luck."""

from dataclasses import replace

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import counted, listed, percent
from minesweeper_tui.learn.puzzle import Attempt, AttemptState, Puzzle
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.counting.clues import Clue, distinct, read_clues


class GuessPuzzle(Puzzle):
    """Dig where the risk is lowest. The board must have `separate_groups`."""

    @property
    def question(self) -> Page:
        return Page("Guess where the risk is lowest.")

    def _best(self, analysis: Analysis) -> list[Square]:
        odds = analysis.odds
        assert odds
        return [at for at in analysis.position.hidden if odds.chance(at) == odds.lowest]

    def _fault(self, square: Square, analysis: Analysis) -> str:
        return f"{square} has a {_risk(analysis, square)} risk, and another square has less"

    def _way_to_answer(self, board: Board, analysis: Analysis) -> list[Page]:
        shape, pages = board.level.shape, []
        rest, left = board.hidden - analysis.mines, board.level.mines - len(analysis.mines)
        for clue in separate_groups(board):
            number, group = shape.square(clue.at), shape.at(clue.squares)
            shown = board.number(number)
            needs = counted(clue.mines, "mine" if clue.mines == shown else "more mine")
            text = f"The {shown} at {number} needs {needs} {_shared(clue.mines, len(group))}"
            pages.append(Page(text, (number,), group=tuple(group)))
            rest, left = rest - group, left - clue.mines
        if rest:
            text = f"That leaves {counted(left, 'mine')} {_shared(left, len(rest))}"
            pages.append(Page(text, group=tuple(rest)))
        best = self._best(analysis)
        text = f"The lowest risk is {_risk(analysis, best[0])}. Dig one of these."
        return [*pages, Page(text, guess=tuple(best))]

    def _refusal(self, attempt: Attempt, move: Move, analysis: Analysis) -> Attempt | None:
        square = move.square
        if not move.digs or square in analysis.mines:
            return super()._refusal(attempt, move, analysis)
        if square in self._best(analysis):
            return None
        reply = Page(f"No: {self._fault(square, analysis)}. Try again.", played=square)
        return attempt.then(AttemptState.WRONG, reply)

    def _accept(self, attempt: Attempt, move: Move, analysis: Analysis) -> Attempt:
        if not move.digs:
            return super()._accept(attempt, move, analysis)
        after, risk = attempt.board.apply(move), _risk(analysis, move.square)
        luck = "It was a mine, but that is only bad luck." if after.exploded else "It was safe."
        reply = Page(f"Right! That was the best choice, at a risk of {risk}. {luck}")
        why = self._way_to_answer(attempt.board, analysis)[:-1]
        return replace(attempt, board=after).then(AttemptState.SOLVED, reply, *why)


class FiftyFiftyPuzzle(GuessPuzzle):
    """Dig either square of the board's one 50/50 that nothing can settle."""

    @property
    def question(self) -> Page:
        return Page("Find the two squares that no number can ever tell apart, and dig either.")

    def _best(self, analysis: Analysis) -> list[Square]:
        return forced_pairs(analysis)

    def _fault(self, square: Square, analysis: Analysis) -> str:
        return f"{square} is not one of the two"

    def _way_to_answer(self, board: Board, analysis: Analysis) -> list[Page]:
        pair = tuple(self._best(analysis))
        text = f"{listed(pair)} hold one mine. Every square beside them is a mine or touches both."
        return [
            Page(text, group=pair),
            Page("So no number will ever help. Dig either.", guess=pair),
        ]


def forced_pairs(analysis: Analysis) -> list[Square]:
    return list(filter(analysis.is_forced_pair, analysis.position.hidden))


def separate_groups(board: Board) -> list[Clue]:
    """What the numbers need beyond the flags. Empty if two groups overlap.

    Only without an overlap is each square's risk just its group's mines over its size.
    """
    clues = distinct(read_clues(board.position, board.hidden - board.flags, board.flags))
    squares = [square for clue in clues for square in clue.squares]
    return clues if len(squares) == len(set(squares)) else []


def _shared(mines: int, squares: int) -> str:
    return f"in these {squares} squares: a risk of {percent(mines / squares)} each."


def _risk(analysis: Analysis, square: Square) -> str:
    return percent(float(analysis.chance(square) or 0))
