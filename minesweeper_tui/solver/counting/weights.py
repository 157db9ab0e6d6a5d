"""Joins the components and the mine total into a count of whole layouts.

Components affect each other only through the total. The more mines they use, the fewer are left for
the *loose* squares, which no number touches, so each way to lay a component has a weight: the
number of ways to lay everything else.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import comb, perm, prod
from operator import mul

from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.counting.count import Contradiction, Count, count_all
from minesweeper_tui.solver.limits import SolverBudget

Share = tuple[Sequence[int], int, int]
"""Some squares, and the chance of a mine in each as a numerator and a denominator."""

_BITS_PER_STEP = 2_000
_SQUARED_BITS_PER_STEP = 300_000


class Weights:
    """Every way to lay `mines` in these components and in `loose` other squares."""

    def __init__(self, counts: list[Count], loose: int, mines: int, budget: SolverBudget) -> None:
        self.counts, self.loose, self.mines = counts, loose, mines
        self._varying = [count for count in counts if len(count.ways) > 1]
        self._fixed = [count for count in counts if len(count.ways) == 1]
        # The loose squares hold `spare` mines when every component has its fewest.
        self._spare = spare = mines - sum([count.fewest for count in counts])
        span = sum([len(count.ways) - 1 for count in self._varying])
        self.total_is_slack = spare - span > 1 and spare < loose - 1
        """Whether the total rules nothing out, even with one loose square supposed either way."""
        self._weights = loose_weights(loose, spare, span, budget)
        [self._total] = absorb(self._weights, self._varying, budget)
        self.possible = self._total > 0
        """Whether any layout fits. If none does, the other figures mean nothing."""
        loose_mines = [weight * (spare - used) for used, weight in enumerate(self._weights)]
        self.loose_share = absorb(loose_mines, self._varying, budget)[0], self._total * loose
        """The numerator and denominator of a loose square's chance."""

    @cached_property
    def layouts(self) -> int:
        """How many layouts there are. Any one weight and its binomial give the scale of all."""
        most = min(self._spare, self.loose)
        varying = self._total * comb(self.loose, most) // self._weights[self._spare - most]
        return varying * prod([count.ways[0] for count in self._fixed])

    def shares(self, budget: SolverBudget) -> Iterator[Share]:
        """The chance for each group of each component."""
        for count in self._fixed:
            for squares, mined in count.groups:
                yield squares, mined[0], count.ways[0]
        for count, weights in _weigh(self._varying, self._weights, budget):
            total = sum(map(mul, count.ways, weights))
            # This also pays for putting each chance in its lowest terms later.
            bits = total.bit_length()
            each = len(weights) * (1 + bits // _BITS_PER_STEP) // 4
            budget.spend(len(count.groups) * (1 + each + bits * bits // _SQUARED_BITS_PER_STEP))
            for squares, mined in count.groups:
                yield squares, sum(map(mul, mined, weights)), total

    def of_ways(self, count: Count, budget: SolverBudget) -> list[int]:
        """The weight of any one way to lay this component, for each number of mines it can hold."""
        if len(count.ways) == 1:
            return [1]
        others = [other for other in self._varying if other is not count]
        return absorb(self._weights, others, budget)

    def given(self, clues: list[Clue], budget: SolverBudget) -> Weights | None:
        """The weights of the layouts that also fit these clues, or None if none does.

        Only the components that the clues touch are swept again.
        """
        named = {square for clue in clues for square in clue.squares}
        untouched, linked = [], list(clues)
        newly_covered = set(named)
        # The second term pays for asking how many layouts are left.
        budget.spend(len(self.counts) + self.loose // 8)
        for count in self.counts:
            if named.isdisjoint(count.squares):
                untouched.append(count)
            else:
                linked += count.clues
                newly_covered -= count.squares
        try:
            counts = untouched + count_all(linked, budget)
        except Contradiction:
            return None
        weights = Weights(counts, self.loose - len(newly_covered), self.mines, budget)
        return weights if weights.possible else None


def loose_weights(loose: int, spare: int, span: int, budget: SolverBudget) -> list[int]:
    """The relative ways to lay `spare`, `spare - 1` ... `spare - span` mines in the loose squares.

    The binomials themselves run to thousands of digits on a large board, and only ratios matter.
    """
    weights = [0] * (span + 1)
    most, fewest = min(spare, loose), max(spare - span, 0)
    if most >= fewest:
        weight = perm(loose - fewest, most - fewest)  # so that every division below is exact
        for mines in range(most, fewest - 1, -1):
            budget.spend(1 + 4 * weight.bit_length() // _BITS_PER_STEP)
            weights[spare - mines] = weight
            weight = weight * mines // (loose - mines + 1)
    return weights


def absorb(weights: list[int], counts: list[Count], budget: SolverBudget) -> list[int]:
    """Fold these components into `weights`, which is indexed by the mines that the others use."""
    for count in counts:
        ways, size = count.ways, len(count.ways)
        length = 1 + max(weights).bit_length() // _BITS_PER_STEP
        budget.spend(len(weights) * size * length * (1 + max(ways).bit_length() // 100))
        weights = [
            sum(map(mul, ways, weights[used : used + size]))
            for used in range(len(weights) - size + 1)
        ]
    return weights


def _weigh(
    counts: list[Count], weights: list[int], budget: SolverBudget
) -> Iterator[tuple[Count, list[int]]]:
    """Pair each component with its weights, once all the others are folded in by `absorb`."""
    if len(counts) == 1:
        yield counts[0], weights
    elif counts:
        left, right = counts[: len(counts) // 2], counts[len(counts) // 2 :]
        yield from _weigh(left, absorb(weights, right, budget), budget)
        yield from _weigh(right, absorb(weights, left, budget), budget)
