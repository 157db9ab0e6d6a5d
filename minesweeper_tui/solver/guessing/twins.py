"""Squares whose mines no number could ever place: the 50/50s.

Say that one square of a pair holds a mine, or one diagonal of a 2x2 box holds two, and that every
*witness* is a mine too. Moving the mines across then changes no number, so the layout has a *twin*,
and only a guess can choose between the two.

    w . . w        w . . w
    w A B w        . A B .
    w . . w        . B A .
                   w . . w
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from math import prod
from typing import NamedTuple

from minesweeper_tui.engine.square import Square
from minesweeper_tui.solver.counting.chances import MOST_STEPS
from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.counting.odds import Odds
from minesweeper_tui.solver.limits import OverBudget, SolverBudget

EVEN = Fraction(1, 2)

# A 50/50 that looks less likely than this isn't worth counting exactly.
_UNLIKELY = 0.01


class Twins(NamedTuple):
    squares: list[int]
    witnesses: list[int]
    """Those that aren't mines for certain."""
    lost: Fraction
    """The share of all layouts that is lost to this 50/50, however well one plays."""


def likely_twins(odds: Odds, budget: SolverBudget) -> list[Twins]:
    """The pairs and boxes that could easily be a 50/50, as many as the budget allows.

    Here and in `fifty_fifty_chance`, no square may be safe and every certain mine must be settled.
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


def fifty_fifty_chance(odds: Odds, square: int, budget: SolverBudget) -> Fraction:
    """The chance that the square is in a 50/50, for the pair or box where that is likeliest."""
    row = odds.hidden.shape.stride
    firsts = {square, square - 1, square - row, square - row - 1} & odds.risks.keys()
    found = _twins_from(odds, firsts, 0, budget)
    return 2 * max((one.lost for one in found if square in one.squares), default=Fraction(0))


def _twins_from(
    odds: Odds, firsts: Iterable[int], least: float, budget: SolverBudget
) -> Iterator[Twins]:
    """The pairs and boxes with these squares at their top left, if likelier than about `least`."""
    risks, row = odds.risks, odds.hidden.shape.stride
    opened = set((odds.hidden.spread() - odds.hidden).indices())
    # As steps from the first square: the A squares, the B squares and the witnesses.
    forms = (
        ((0,), (1,), (-row - 1, -1, row - 1, -row + 2, 2, row + 2)),
        ((0,), (row,), (-row - 1, -row, -row + 1, 2 * row - 1, 2 * row, 2 * row + 1)),
        ((0, row + 1), (1, row), (-row - 1, -row + 2, 2 * row - 1, 2 * row + 2)),
    )
    for first in firsts:
        budget.spend(15)
        for mined, clear, watching in forms:
            if first + clear[0] not in risks:
                continue
            around = [first + step for step in watching]
            if not opened.isdisjoint(around):
                continue
            squares = [first + step for step in mined + clear]
            witnesses = [square for square in around if square in risks]
            either_way = min([min(risk := risks.get(one, 0), 1 - risk) for one in squares])
            if either_way * prod(map(risks.__getitem__, witnesses)) > least:
                mines, safe = squares[: len(mined)] + witnesses, squares[len(mined) :]
                yield Twins(squares, witnesses, _chance(odds, mines, safe, budget))


def is_forced_pair(odds: Odds, square: Square) -> bool:
    """Whether the square is half of a two-square 50/50 that nothing could ever settle.

    Past the bound on work that can't be shown, so the answer is no.
    """
    if odds.chance(square) != EVEN:
        return False
    shape, budget = odds.hidden.shape, SolverBudget(MOST_STEPS)
    # Its partner has to be, or to touch, every neighbour that isn't a mine.
    around = shape.neighbours(square) - odds.mines
    partners = (around.spread() if around else odds.hidden) & odds.hidden
    with suppress(OverBudget):
        for other in partners - odds.mines - odds.safe - {square}:
            budget.spend(100)
            witnesses = (shape.neighbours(square) ^ shape.neighbours(other)) - {square, other}
            if witnesses <= odds.mines and (
                _chance(odds, [shape.index(square)], [shape.index(other)], budget) == EVEN
            ):
                return True
    return False


def _chance(odds: Odds, mines: list[int], safe: list[int], budget: SolverBudget) -> Fraction:
    """That these unsettled squares are mines, and these are safe."""
    weights = odds.weights.given([*map(Clue.mine, mines), *map(Clue.safe, safe)], budget)
    return Fraction(weights.layouts if weights else 0, odds.weights.layouts)
