"""Squares whose mines no number could ever place: the 50/50s.

Say that one square of a pair holds a mine, or one diagonal of a 2x2 box holds two, and that every
*witness* is a mine too. Moving the mines across then changes no number, so the layout has a *twin*,
and only a guess can choose between the two. On the ordinary board, the witnesses are these:

    w . . w        w . . w
    w A B w        . A B .
    w . . w        . B A .
                   w . . w
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import NamedTuple

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.shape import Shape
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.counting.chances import MOST_STEPS, without_total
from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.counting.count import count_all
from minesweeper_tui.solver.counting.odds import Odds
from minesweeper_tui.solver.limits import OverBudget, SolverBudget

EVEN = Fraction(1, 2)

# A 50/50 that looks less likely than this isn't worth counting exactly.
_UNLIKELY = 0.01


class Twins(NamedTuple):
    squares: list[int]
    witnesses: list[int]
    """The witnesses that are still in doubt. The others are certain mines, or off the board."""
    lost: Fraction
    """The share of all layouts that is lost to this 50/50, however well one plays."""


class FiftyFifty(NamedTuple):
    """A true 50/50: one of these halves is all mines, and the other all safe.

    Every square around them is a mine, or touches as many of one half as of the other. So nothing
    but a dig among them could ever tell which.
    """

    one: SquareSet
    other: SquareSet

    @property
    def squares(self) -> SquareSet:
        return self.one | self.other


def likely_twins(odds: Odds, budget: SolverBudget) -> list[Twins]:
    """The pairs and boxes that could easily be a 50/50, as many as the budget allows.

    Here and in `likeliest_twins`, no square may be safe and every certain mine must be settled.
    """
    unknown = odds.hidden - odds.settled.mines
    # Away from the numbers, only a corner has few enough witnesses.
    neighbours = unknown.neighbour_counts()
    corners = unknown.shape.at([at for at in odds.loose.indices() if neighbours[at] <= 3])
    near = (unknown - odds.loose | corners).spread() & unknown
    found: list[Twins] = []
    with suppress(OverBudget):
        found += _twins_from(odds, near.indices(), _UNLIKELY, budget)
    return found


def likeliest_twins(odds: Odds, square: int, budget: SolverBudget) -> Twins | None:
    """Of the pairs and boxes that the square is in, the one likeliest to be a 50/50."""
    row = odds.hidden.shape.stride
    firsts = {square, square - 1, square - row, square - row - 1} & odds.risks.keys()
    found = [one for one in _twins_from(odds, firsts, 0, budget) if square in one.squares]
    return max(found, key=lambda one: (one.lost, -len(one.squares)), default=None)


def fifty_fifty_chance(odds: Odds, square: int, budget: SolverBudget) -> Fraction:
    """The chance that the square's `likeliest_twins` turn out to be a 50/50."""
    twins = likeliest_twins(odds, square, budget)
    return 2 * twins.lost if twins else Fraction(0)


def _twins_from(
    odds: Odds, firsts: Iterable[int], least: float, budget: SolverBudget
) -> Iterator[Twins]:
    """The pairs and boxes with these squares at their top left, if likelier than about `least`."""
    risks, shape = odds.risks, odds.hidden.shape
    opened = set((odds.hidden.spread() - odds.hidden).indices())
    row = shape.stride
    # As steps from the first square: the A squares, and the B squares.
    forms = (((0,), (1,)), ((0,), (row,)), ((0, row + 1), (1, row)))
    for first in firsts:
        budget.spend(15)
        for mined, clear in forms:
            squares = [first + step for step in mined + clear]
            if not all(map(risks.__contains__, squares)):
                continue
            around = _witnesses(shape, *squares)
            if not opened.isdisjoint(around):
                continue
            witnesses = [square for square in around if square in risks]
            either_way = min([min(risks[one], 1 - risks[one]) for one in squares])
            if either_way * prod(map(risks.__getitem__, witnesses)) > least:
                mines, safe = squares[: len(mined)] + witnesses, squares[len(mined) :]
                yield Twins(squares, witnesses, _chance(odds, mines, safe, budget))


@lru_cache(maxsize=4096)
def _witnesses(shape: Shape, *squares: int) -> list[int]:
    """The other squares that touch more of one half of these than of the other."""
    touches: Counter[int] = Counter()
    for place, square in enumerate(squares):
        for step in shape.steps[square]:
            touches[square + step] += 1 if 2 * place < len(squares) else -1
    return sorted(other for other in touches if touches[other] and other not in squares)


def fifty_fifty(odds: Odds, square: Square, check: CancelCheck | None = None) -> FiftyFifty | None:
    """The true 50/50 that the square is in, of any shape. None if the budget can't show one."""
    if odds.chance(square) != EVEN:
        return None
    shape, budget = odds.hidden.shape, SolverBudget(MOST_STEPS, check)
    try:
        if_mine = _certain_given(odds, Clue.mine(shape.index(square)), budget)
        if_safe = _certain_given(odds, Clue.safe(shape.index(square)), budget)
    except OverBudget:
        return None
    found = FiftyFifty(if_mine.mines & if_safe.safe, if_mine.safe & if_safe.mines)
    if len(found.one) != len(found.other):  # The mine total could tell them apart.
        return None
    by_one, by_other = found.one.neighbour_counts(), found.other.neighbour_counts()
    around = found.squares.spread() - found.squares - odds.mines
    return found if all(by_one[at] == by_other[at] for at in around.indices()) else None


def _certain_given(odds: Odds, supposed: Clue, budget: SolverBudget) -> Certain:
    if odds.weights.total_is_slack:  # Then the square's own component is all that matters.
        own = [count for count in odds.weights.counts if supposed.at in count.squares]
        clues = [supposed, *(clue for count in own for clue in count.clues)]
        return without_total(odds.settled, count_all(clues, budget))
    weights = odds.weights.given([supposed], budget)
    assert weights
    after = Odds(odds.hidden, odds.settled, weights, budget)
    return Certain(after.safe, after.mines)


def _chance(odds: Odds, mines: list[int], safe: list[int], budget: SolverBudget) -> Fraction:
    """The chance that all of `mines` are mines and all of `safe` are safe. None may be settled."""
    weights = odds.weights.given([*map(Clue.mine, mines), *map(Clue.safe, safe)], budget)
    return Fraction(weights.layouts if weights else 0, odds.weights.layouts)
