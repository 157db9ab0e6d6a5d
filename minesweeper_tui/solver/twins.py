"""Pairs of squares that no number could ever tell apart.

Say that one of two squares holds a mine, and that everything next to just one of them is a mine
too. Moving the mine across then changes no number, so the layout has a *twin*, and only a guess
can choose between the two.
"""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.clues import Clue
from minesweeper_tui.solver.limits import OverBudget, SolverBudget
from minesweeper_tui.solver.odds import Odds

# Each witness has to be a mine, so with more of them a 50/50 is too unlikely to plan for.
_MOST_WITNESSES = 2


class Twins(NamedTuple):
    squares: tuple[Square, Square]
    witnesses: SquareSet
    share: Fraction
    """The share of all layouts that is lost to this pair's 50/50, however well one plays."""


def witnesses(odds: Odds, one: Square, other: Square) -> SquareSet:
    """The squares that touch just one of the two, and are not certain to be mines."""
    shape = odds.hidden.shape
    return (shape.neighbours(one) ^ shape.neighbours(other)) - shape.of((one, other)) - odds.mines


def twin_share(odds: Odds, one: Square, other: Square, budget: SolverBudget) -> Fraction:
    """The share of layouts with a mine at `one`, and a twin that has it at `other` instead.

    The two squares and their witnesses must all be uncertain.
    """
    shape = odds.hidden.shape
    mines = witnesses(odds, one, other) | shape.only(one)
    supposed = [*map(Clue.mine, mines.indices()), Clue.safe(shape.index(other))]
    weights = odds.weights.given(supposed, budget)
    return Fraction(weights.layouts if weights else 0, odds.weights.layouts)


def likely_twins(odds: Odds, budget: SolverBudget) -> list[Twins]:
    """The pairs by the numbers that are, or could easily become, a 50/50: all that work allows."""
    uncertain = odds.hidden - odds.mines - odds.safe
    found = []
    with suppress(OverBudget):
        for one, other in _side_by_side(uncertain - odds.loose):
            budget.spend(100)
            watching = witnesses(odds, one, other)
            if len(watching) <= _MOST_WITNESSES and watching <= uncertain:
                found.append(Twins((one, other), watching, twin_share(odds, one, other, budget)))
    return found


def _side_by_side(squares: SquareSet) -> Iterator[tuple[Square, Square]]:
    for one in squares:
        for other in (Square(one.row, one.col + 1), Square(one.row + 1, one.col)):
            if other in squares:
                yield one, other
