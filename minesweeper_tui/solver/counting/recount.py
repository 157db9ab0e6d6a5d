"""The exact chance of a mine in one square, at a cost that hardly grows with the board.

A solve counts every component and weighs every square. Between two guesses most components stay
as they were, and to one square all the others matter only by how many mines they may hold.
"""

from fractions import Fraction
from operator import mul

from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.counting.count import Count, count_all
from minesweeper_tui.solver.counting.weights import Weights
from minesweeper_tui.solver.limits import SolverBudget


class Components:
    """The counts of a changing board's components, kept from one move to the next."""

    def __init__(self) -> None:
        self._clues: set[Clue] = set()
        self._counts: list[Count] = []
        self._products: list[tuple[Count, list[int]]] = []
        """A cache for `_joined`: each component, with the joined ways of it and all before it."""

    def recount(self, clues: set[Clue], budget: SolverBudget) -> list[Count]:
        """Take these as the board's clues, and return the components that are new."""
        touched = {square for clue in clues - self._clues for square in clue.squares}
        kept = [
            count
            for count in self._counts
            if clues.issuperset(count.clues) and touched.isdisjoint(count.squares)
        ]
        fresh = count_all(sorted(clues.difference(*(count.clues for count in kept))), budget)
        self._clues, self._counts = clues, kept + fresh
        return fresh

    def chance(self, square: int, unknown: int, mines: int, budget: SolverBudget) -> Fraction:
        """The chance of a mine in `square`, when `unknown` squares hold `mines` mines in all."""
        own = [count for count in self._counts if square in count.squares]
        others = [count for count in self._counts if square not in count.squares]
        loose = unknown - sum(len(count.squares) for count in self._counts)
        rest = Count([], set(), sum(count.fewest for count in others), self._joined(others), [])
        weights = Weights([*own, rest], loose, mines, budget)
        shares = (share[1:] for share in weights.shares(budget) if square in share[0])
        return Fraction(*next(shares, weights.loose_share))

    def _joined(self, counts: list[Count]) -> list[int]:
        """The relative ways to lay all these components, for each total from the fewest mines."""
        ways, products = [1], self._products
        for place, count in enumerate(count for count in counts if len(count.ways) > 1):
            if place == len(products) or products[place][0] is not count:
                products[place:] = [(count, _product(ways, count.ways))]
            ways = products[place][1]
        return ways


def _product(long: list[int], short: list[int]) -> list[int]:
    padding = [0] * (len(short) - 1)
    padded, backwards = [*padding, *long, *padding], short[::-1]
    return [
        sum(map(mul, padded[start : start + len(short)], backwards))
        for start in range(len(long) + len(padding))
    ]
