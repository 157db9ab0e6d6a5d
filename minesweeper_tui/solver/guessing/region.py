"""Where a square's risk comes from: the numbers linked to it, and the ways their mines can lie."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb, prod
from typing import NamedTuple

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.counting.chances import MOST_STEPS
from minesweeper_tui.solver.counting.count import Count
from minesweeper_tui.solver.counting.odds import Odds
from minesweeper_tui.solver.limits import SolverBudget

_MOST_CASES = 4
_MOST_WAYS_SEARCHED = 2_000
_MOST_GROUPS_SEARCHED = 30


class Case(NamedTuple):
    """The ways that put the same number of mines in each group of interchangeable squares."""

    groups: list[tuple[SquareSet, int]]
    ways: int
    chance: Fraction

    @property
    def mines(self) -> int:
        return sum(mines for _, mines in self.groups)

    def chance_of(self, square: Square) -> Fraction:
        """The chance of a mine in one of the region's squares, if this case is the true one."""
        return next(Fraction(mines, len(group)) for group, mines in self.groups if square in group)


class Region:
    """One component, as a player would count it. Ways that the total rules out are left out."""

    def __init__(self, odds: Odds, square: Square, check: CancelCheck | None = None) -> None:
        """Find the region of an unsettled square that touches a number. Raises `OverBudget`."""
        shape = self._shape = odds.hidden.shape
        count = self._count = next(
            count for count in odds.weights.counts if shape.index(square) in count.squares
        )
        self.clues = sorted(count.clues)
        self.numbers = shape.at(clue.at for clue in count.clues)
        self.squares = shape.at(count.squares)
        weights = odds.weights.of_ways(count, SolverBudget(MOST_STEPS, check))
        total = sum(ways * weight for ways, weight in zip(count.ways, weights, strict=True))
        self.way_chances = {
            count.fewest + place: Fraction(weight, total)
            for place, weight in enumerate(weights)
            if weight and count.ways[place]
        }
        """The chance of any one way, by how many mines it has, fewest first."""
        self.ways = self._possible(count.ways)

    def ways_with_mine(self, square: Square) -> int:
        return self._possible(self._mined(square))

    def extra_mines(self, square: Square) -> Fraction:
        """On average, how many more mines a way has if it puts one in this square."""
        return self._mean_mines(self._mined(square)) - self._mean_mines(self._count.ways)

    def cases(self) -> list[Case]:
        """The region's cases, the likeliest first. The list is empty if there are too many."""
        count = self._count
        if sum(count.ways) > _MOST_WAYS_SEARCHED or len(count.groups) > _MOST_GROUPS_SEARCHED:
            return []
        groups = [self._shape.at(squares) for squares, _ in count.groups]
        cases = []
        for mines in _mines_by_group(count, ()):
            if chance := self.way_chances.get(sum(mines)):
                ways = prod(map(comb, map(len, groups), mines))
                held = sorted(zip(groups, mines, strict=True), key=lambda pair: pair[0].first())
                cases.append(Case(held, ways, ways * chance))
                if len(cases) > _MOST_CASES:
                    return []
        return sorted(cases, key=lambda case: -case.chance)

    def _mined(self, square: Square) -> list[int]:
        index = self._shape.index(square)
        return next(mined for group, mined in self._count.groups if index in group)

    def _mean_mines(self, ways: list[int]) -> Fraction:
        fewest = self._count.fewest
        total = sum(mines * ways[mines - fewest] for mines in self.way_chances)
        return Fraction(total, self._possible(ways))

    def _possible(self, ways: list[int]) -> int:
        return sum(ways[mines - self._count.fewest] for mines in self.way_chances)


def _mines_by_group(count: Count, laid: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Each count of mines for every group that meets all the clues and begins with `laid`."""
    for clue in count.clues:
        touched = [place for place, (at, _) in enumerate(count.groups) if at[0] in clue.squares]
        has = sum(laid[place] for place in touched if place < len(laid))
        room = sum(len(count.groups[place][0]) for place in touched if place >= len(laid))
        if not has <= clue.mines <= has + room:
            return
    if len(laid) == len(count.groups):
        yield laid
        return
    for mines in range(len(count.groups[len(laid)][0]) + 1):
        yield from _mines_by_group(count, (*laid, mines))
