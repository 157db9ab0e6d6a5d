"""Pairs of squares that no number could ever tell apart.

Say that one of two squares holds a mine, and that everything next to just one of them is a mine
too. Moving the mine across then changes no number, so the layout has a *twin*, and only a guess
can choose between the two.
"""

from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.clues import Clue
from minesweeper_tui.solver.odds import Odds
from minesweeper_tui.solver.work import Work


def witnesses(odds: Odds, one: Square, other: Square) -> SquareSet:
    """The squares that touch just one of the two, and are not certain to be mines."""
    shape = odds.hidden.shape
    return (shape.neighbours(one) ^ shape.neighbours(other)) - shape.of((one, other)) - odds.mines


def twin_layouts(odds: Odds, one: Square, other: Square, work: Work) -> int:
    """How many layouts have a mine at `one`, and a twin with that mine at `other`."""
    shape = odds.hidden.shape
    watching = witnesses(odds, one, other)
    if watching - odds.hidden or watching & odds.safe:
        return 0
    facts = [Clue.mine(index) for index in (watching | shape.only(one)).indices()]
    census = odds.census.given([*facts, Clue.safe(shape.index(other))], work)
    return census.layouts if census else 0
