"""A position, solved once. Odds, hints, grades and wrong flags are all read from it."""

from collections.abc import Set
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.counting.chances import MOST_STEPS, solve, solve_numbers, without_total
from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.counting.odds import Odds
from minesweeper_tui.solver.guessing.guess import (
    Guess,
    choose_guess,
    first_square,
    is_considered,
    rough_guess,
)
from minesweeper_tui.solver.guessing.twins import FiftyFifty, fifty_fifty
from minesweeper_tui.solver.limits import (
    OverBudget,
    PatientBudget,
    ShowProgress,
    SolverBudget,
    TooTangled,
)
from minesweeper_tui.solver.proof.proofs import Argument, Prover


class Analysis:
    """What is known about a position: its `safe` squares, its `mines` and its `odds`.

    If it is too tangled to count, `odds` is None, and the two sets may be incomplete.
    """

    def __init__(
        self,
        position: Position,
        check: CancelCheck | None = None,
        known: Certain | None = None,
        *,
        use_total: bool = True,
        budget: SolverBudget | None = None,
    ) -> None:
        """Solve it, or raise `ImpossiblePosition`. Earlier certainties, as `known`, save time.

        Without `use_total` the level's number of mines is ignored, and there are no odds.
        """
        self.position, self.check, self.use_total, self._known = position, check, use_total, known
        self.odds: Odds | None = None
        if not use_total:
            self.safe, self.mines = solve_numbers(position, check, budget)
            return
        try:
            self.odds = solve(position, known, check=check, budget=budget)
            self.safe, self.mines = self.odds.safe, self.odds.mines
        except TooTangled as tangle:
            self.safe, self.mines = tangle.safe, tangle.mines

    @classmethod
    def patient(
        cls,
        position: Position,
        check: CancelCheck | None = None,
        progress: ShowProgress | None = None,
        *,
        use_total: bool = True,
    ) -> Self:
        """Solve for a player who is waiting: a tangled position gets about ten seconds' work."""
        return cls(position, check, use_total=use_total, budget=PatientBudget(check, progress))

    def chance(self, square: Square) -> Fraction | None:
        """The chance of a mine in a hidden square, or None if it isn't exactly known."""
        if square in self.safe or square in self.mines:
            return Fraction(1 if square in self.mines else 0)
        return self.odds.chance(square) if self.odds else None

    def chance_of_any(self, squares: SquareSet) -> Fraction | None:
        """The chance that any of these hidden squares is a mine, or None if it isn't known."""
        unsure = squares - self.safe
        if not unsure or unsure & self.mines:
            return Fraction(1 if unsure else 0)
        if self.odds is None or len(unsure) == 1:
            return self.chance(unsure.first())
        weights, clear = self.odds.weights, [Clue.safe(square) for square in unsure.indices()]
        try:
            spared = weights.given(clear, SolverBudget(MOST_STEPS, self.check))
        except OverBudget:
            return None
        return 1 - Fraction(spared.layouts if spared else 0, weights.layouts)

    def wrong_flags(self, flags: SquareSet) -> SquareSet:
        return flags & self.safe

    def fifty_fifty(self, square: Square) -> FiftyFifty | None:
        """The 50/50 that the square is in, if nothing could ever settle it."""
        return fifty_fifty(self.odds, square, self.check) if self.odds else None

    def simplest_safe(
        self,
        near: Square | None = None,
        among: SquareSet | None = None,
        known: Set[Square] = frozenset(),
    ) -> Argument | None:
        """Prove the safe square that has the simplest reason, and among equals the nearest.

        Squares in `known`, such as flags, need no proof if they are provably mines.
        """
        safe = self.safe if among is None else self.safe & among
        return self._argument(safe, near, known, mine=False) if safe else None

    def prove(self, square: Square, known: Set[Square] = frozenset()) -> Argument | None:
        """The simplest reason why a square is safe or is a mine, if it is certain."""
        if square not in self.safe | self.mines:
            return None
        return self._argument(self.safe.shape.only(square), None, known, mine=square in self.mines)

    def is_best_guess(self, square: Square) -> bool:
        """Whether the hint would guess this square.

        It may wrongly say no for a square in a true 50/50, so check `fifty_fifty` too.
        """
        if self.safe or (self.odds and not is_considered(self.odds, square)):
            return False
        return square == self.guess()

    def guess(self) -> Square:
        """Where to dig when nothing is safe."""
        return self._choice.square

    @cached_property
    def chosen_guess(self) -> Guess:
        """The square that `guess` gives, with why it is the best."""
        return replace(self._choice, fifty_fifty=self.fifty_fifty(self.guess()))

    @cached_property
    def _choice(self) -> Guess:
        if self.odds is None:
            return Guess(rough_guess(self.position, self.mines, use_total=self.use_total))
        if not self.position.opened:
            return Guess(first_square(self.position.level))
        return choose_guess(self.position, self.odds, self.check)

    def _argument(
        self, goals: SquareSet, near: Square | None, known: Set[Square], *, mine: bool
    ) -> Argument:
        prover, shape = Prover(self.position, (self.mines & known) - goals, self.check), goals.shape

        def nearest_first(squares: SquareSet) -> list[int]:
            return list(map(shape.index, sorted(squares, key=near.distance if near else None)))

        try:
            claim = prover.by_numbers(nearest_first(goals & self.position.opened.spread()))
        except OverBudget:
            local = goals & self.without_total()
            claim = prover.by_trimming(nearest_first(local)[0], mine=mine) if local else None
        return prover.with_supports(claim or prover.by_count(nearest_first(goals), mine=mine))

    def without_total(self) -> SquareSet:
        """The squares that the numbers alone settle."""
        if self._known:  # Some of that may have come from the total.
            return Analysis(self.position, self.check).without_total()
        if self.odds is None:
            return self.safe | self.mines
        safe, mines = without_total(self.odds.settled, self.odds.weights.counts)
        return safe | mines
