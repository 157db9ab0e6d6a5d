"""The exact chance of a mine in every hidden square."""

import math
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import compress

from minesweeper_tui.engine.shape import Shape
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.counting.weights import Share, Weights
from minesweeper_tui.solver.limits import SolverBudget

_NEVER, _ALWAYS = Fraction(0), Fraction(1)
_NEARLY_NEVER, _NEARLY_ALWAYS = math.nextafter(0, 1), math.nextafter(1, 0)


class Odds:
    """A solved position. Fractions and sets are made only when they are asked for."""

    def __init__(
        self, hidden: SquareSet, settled: Certain, weights: Weights, budget: SolverBudget
    ) -> None:
        self.hidden = hidden
        self.weights = weights
        self.settled = settled
        """What was certain before the counting, which covers all the other hidden squares."""
        self._shape = hidden.shape
        self._shares = list(weights.shares(budget))

    @cached_property
    def loose(self) -> SquareSet:
        """The unsettled squares that touch no number. They all have the same chance."""
        touched = self._shape.at(square for share in self._shares for square in share[0])
        return self.hidden - self.settled.safe - self.settled.mines - touched

    @cached_property
    def safe(self) -> SquareSet:
        return self.settled.safe | self.at_chance(_NEVER)

    @cached_property
    def mines(self) -> SquareSet:
        return self.settled.mines | self.at_chance(_ALWAYS)

    @cached_property
    def lowest(self) -> Fraction:
        """The lowest chance among the hidden squares, or 1 if there are none."""
        if self.safe:
            return _NEVER
        chances = [Fraction(mined, total) for _, mined, total in self._shares]
        if self.weights.loose:
            chances.append(Fraction(*self.weights.loose_share))
        return min(chances, default=_ALWAYS)

    @cached_property
    def risks(self) -> dict[int, float]:
        """The risk of each unsettled square, by its index."""
        risks = {}
        for squares, mined, total in self._shares:
            risks.update(dict.fromkeys(squares, as_risk(mined, total)))
        if self.weights.loose:
            risks.update(dict.fromkeys(self.loose.indices(), as_risk(*self.weights.loose_share)))
        return risks

    def chance(self, square: Square) -> Fraction:
        """The exact chance of a mine in a square. An open square's chance is 0."""
        return Fraction(*self._ratio(square))

    def risk(self, square: Square) -> float:
        """The chance as a float, which is 0 or 1 only for a certainty."""
        return as_risk(*self._ratio(square))

    def safest(self) -> Square:
        """The first of the squares with the lowest chance. Some square must not be a mine."""
        return (self.safe or self.at_chance(self.lowest)).first()

    def chances(self) -> dict[Square, Fraction]:
        """Every hidden square's chance, in reading order."""
        square_at = _squares(self._shape)
        usual = Fraction(*self.weights.loose_share) if self.weights.loose else _ALWAYS
        chances = dict.fromkeys(compress(square_at, self.hidden.table()), usual)
        for settled, chance in zip(self.settled, (_NEVER, _ALWAYS), strict=True):
            for index in settled.indices():
                chances[square_at[index]] = chance
        for squares, mined, total in self._shares:
            chance = Fraction(mined, total)
            for index in squares:
                chances[square_at[index]] = chance
        return chances

    @cached_property
    def _share_of(self) -> dict[int, Share]:
        return {square: share for share in self._shares for square in share[0]}

    def _ratio(self, square: Square) -> tuple[int, int]:
        if share := self._share_of.get(self._shape.index(square)):
            return share[1:]
        if square in self.loose:
            return self.weights.loose_share
        return (1, 1) if square in self.settled.mines else (0, 1)

    def at_chance(self, chance: Fraction) -> SquareSet:
        """The unsettled squares with exactly this chance."""
        above, below = chance.as_integer_ratio()
        found = self._shape.at(
            square
            for squares, mined, total in self._shares
            if mined * below == total * above
            for square in squares
        )
        mined, total = self.weights.loose_share
        return found | self.loose if mined * below == total * above else found


def as_risk(mined: int, total: int) -> float:
    if mined in (0, total):
        return mined / total
    return min(max(mined / total, _NEARLY_NEVER), _NEARLY_ALWAYS)


def nearest(squares: SquareSet, near: Square | None) -> Square:
    """The square nearest to `near`. With a tie, or no `near`, it is the first in reading order."""
    return squares.first() if near is None else min(squares, key=near.distance)


@lru_cache(maxsize=4)
def _squares(shape: Shape) -> tuple[Square, ...]:
    """The square at each index. Making them anew would cost as much as the solving."""
    return tuple(map(shape.square, range(shape.size)))
