"""A position, solved once. Odds, hints, grades and wrong flags are all read from it."""

from fractions import Fraction
from functools import cached_property

from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.chances import solve, without_total
from minesweeper_tui.solver.guess import best_guess, first_square, is_forced_pair, rough_guess
from minesweeper_tui.solver.limits import TooTangled
from minesweeper_tui.solver.odds import Odds
from minesweeper_tui.solver.proofs import Argument, Prover


class Analysis:
    """Exact, or past the bound on work partial: then it has no `odds`, only certainties."""

    def __init__(
        self, position: Position, check: Check | None = None, known: Certain | None = None
    ) -> None:
        """Raises `ImpossiblePosition`. `known` is as for `settle`, and saves time."""
        self.position, self._check = position, check
        self.odds: Odds | None = None
        try:
            self.odds = solve(position, known, check=check)
            self.safe, self.mines = self.odds.safe, self.odds.mines
        except TooTangled as tangle:
            self.safe, self.mines = tangle.safe, tangle.mines

    def chance(self, square: Square) -> Fraction | None:
        """Of a mine in a hidden square. None if it isn't exactly known."""
        if square in self.safe or square in self.mines:
            return Fraction(square in self.mines)
        return self.odds.chance(square) if self.odds else None

    def wrong_flags(self, flags: SquareSet) -> SquareSet:
        return flags & self.safe

    def is_forced_pair(self, square: Square) -> bool:
        return self.odds is not None and is_forced_pair(self.position, square, self.odds)

    def simplest_safe(self, near: Square | None = None) -> Argument | None:
        """For the safe square with the simplest reason, and among those the nearest."""
        return self._prover().argue(self.safe, near, mine=False) if self.safe else None

    def prove(self, square: Square) -> Argument | None:
        """The simplest reason why a square is safe or is a mine, if it is certain."""
        if square not in self.safe | self.mines:
            return None
        return self._prover().argue(self.safe.shape.only(square), None, mine=square in self.mines)

    def guess(self) -> Square:
        """Where to dig when nothing is safe."""
        if self.odds is None:
            return rough_guess(self.position, self.mines)
        if not self.position.opened:
            return first_square(self.position.level)
        return best_guess(self.position, self.odds, self._check)

    def _prover(self) -> Prover:
        return Prover(self.position, self._without_total, self._check)

    @cached_property
    def _without_total(self) -> Certain:
        if self.odds is None:
            return Certain(self.safe, self.mines)
        return without_total(self.odds.settled, self.odds.weights.counts)
