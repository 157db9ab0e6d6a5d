"""Draws one layout from all that fit a position, each as likely as any other.

Every choice is weighted by how many layouts it leaves: first how many mines each component holds,
then how many each of its groups holds, and last which squares those are.
"""

from collections.abc import Iterator, Sequence
from math import comb
from operator import mul
from typing import Protocol

from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.counting.count import Count, components, sweep
from minesweeper_tui.solver.counting.odds import Odds
from minesweeper_tui.solver.counting.weights import Weights, absorb, loose_weights
from minesweeper_tui.solver.limits import SolverBudget


class Dice(Protocol):
    def weighted(self, weights: Sequence[int]) -> int: ...

    def sample(self, pool: list[int], size: int) -> list[int]: ...


def draw_mines(odds: Odds, spared: SquareSet, dice: Dice, budget: SolverBudget) -> SquareSet | None:
    """A layout that leaves these unsettled squares safe, if one fits. Raises `OverBudget`."""
    shape = odds.hidden.shape
    weights = odds.weights.given(list(map(Clue.safe, spared.indices())), budget)
    if weights is None:
        return None
    mines: list[int] = []
    for count, held in _shares_of_the_total(weights, dice, budget):
        mines += _laid_in(count, held, dice, budget)
    loose = list((odds.loose - spared).indices())
    mines += dice.sample(loose, weights.mines - len(mines))
    return odds.settled.mines | shape.at(mines)


def _shares_of_the_total(
    weights: Weights, dice: Dice, budget: SolverBudget
) -> Iterator[tuple[Count, int]]:
    """Draw how many mines each component is to hold."""
    counts = weights.counts
    spare = weights.mines - sum(count.fewest for count in counts)
    span = sum(len(count.ways) - 1 for count in counts)
    # rest[n][used]: the ways to lay the first n components and the loose squares, once the other
    # components have used that many mines more than their fewest.
    rest = [loose_weights(weights.loose, spare, span, budget)]
    for count in counts[:-1]:
        rest.append(absorb(rest[-1], [count], budget) if len(count.ways) > 1 else rest[-1])
    used = 0
    for count, ways_for_the_rest in zip(reversed(counts), reversed(rest), strict=True):
        extra = dice.weighted(list(map(mul, count.ways, ways_for_the_rest[used:])))
        used += extra
        yield count, count.fewest + extra


def _laid_in(count: Count, mines: int, dice: Dice, budget: SolverBudget) -> Iterator[int]:
    """Draw the squares of this many mines in a component, by walking its sweep backwards."""
    [component] = components(count.clues, budget)
    stages, _, digit = sweep(component, budget)
    needs, one_digit = 0, (1 << digit) - 1
    for squares, one_mine, starts in reversed(stages):
        ways = []
        for here in range(min(mines, len(squares)) + 1):
            earlier = starts.get(needs + here * one_mine, 0) >> (mines - here) * digit & one_digit
            ways.append(earlier * comb(len(squares), here))
        here = dice.weighted(ways)
        yield from dice.sample(squares, here)
        needs, mines = needs + here * one_mine, mines - here
