"""A whole game, graded move by move."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from minesweeper_tui.coach.review.grades import Grade, Judgement, judge, judge_protected
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.engine.square import Square
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.counting.chances import MOST_STEPS
from minesweeper_tui.solver.incremental import Knowledge
from minesweeper_tui.solver.limits import OverBudget, SolverBudget
from minesweeper_tui.solver.proof.proofs import Prover

DIGS = (EventKind.DIG, EventKind.CHORD)


class Grader:
    """A grader judges moves in turn, each with the least work. After an undo, make a new one."""

    def __init__(self, check: CancelCheck | None = None, forced: Collection[Square] = ()) -> None:
        """`forced` are the guesses that the fair rules protected in play."""
        self._check, self._forced = check, frozenset(forced)
        self._known: Knowledge | None = None

    def judge(self, before: Board, square: Square) -> Judgement:
        """Judge the dig or the chord on this square."""
        known = self._known = self._known or Knowledge(before.position)
        dug = squares_dug(before, square)
        if not known.all_proved_safe(dug):
            catch_up(known, before)
            if not (known.all_proved_safe(dug) or before.awaits_start or known.prove_by_pairs(dug)):
                found = None
                if not self._was_protected(before, square):
                    found = self._by_its_chance(known, before, square)
                return found or self._by_solving(known, before, square)
        return Judgement(Grade.SAFE, before.opened.shape.square(dug[0]), Fraction(0))

    def unjudged(self, before: Board, square: Square) -> Judgement:
        """The grade of a move that there is no time to solve."""
        if self._was_protected(before, square):
            return Judgement(Grade.SOUND_GUESS, square, None, protected=True)
        return Judgement(Grade.UNKNOWN, square, None)

    def _was_protected(self, before: Board, square: Square) -> bool:
        dug = before.targets(Move.dig(square))
        return not self._forced.isdisjoint(dug) and not dug & before.mines

    def _by_its_chance(self, known: Knowledge, before: Board, square: Square) -> Judgement | None:
        """Judge a dig that was safe or a needless guess, as `judge` would. Any other gives None."""
        shape = before.opened.shape
        if square in before.opened:
            return None
        with suppress(OverBudget):
            chance = known.chance(shape.index(square), SolverBudget(MOST_STEPS, self._check))
            if chance == 0:
                return Judgement(Grade.SAFE, square, chance)
            if chance in (1, Fraction(1, 2)):  # An even chance may be a 50/50 that is no mistake.
                return None
            safe = sorted(known.certain.safe & before.opened.spread(), key=square.distance)
            prover = Prover(before.position, check=self._check)
            if proof := prover.by_numbers(list(map(shape.index, safe))):
                better = shape.square(proof.square)
                return Judgement(
                    Grade.NEEDLESS_GUESS, square, chance, better, Fraction(0), known=known.certain
                )
        return None

    def _by_solving(self, known: Knowledge, before: Board, square: Square) -> Judgement:
        analysis = Analysis(before.position, self._check, known.certain)
        known.learn(analysis.safe, analysis.mines)
        judged = judge_protected if self._was_protected(before, square) else judge
        return replace(judged(analysis, before.targets(Move.dig(square))), known=known.certain)


def catch_up(known: Knowledge, board: Board) -> None:
    """Show the solver the numbers that it hasn't seen, and nothing that is hidden."""
    assert board.layout
    numbers, fresh = board.layout.numbers, board.opened - known.opened
    known.see(board.opened, {at: numbers[at] for at in fresh.indices()})


def squares_dug(before: Board, square: Square) -> list[int]:
    """The indices of the squares that a dig or a chord on this square opens."""
    return list(before.targets(Move.dig(square)).indices())
