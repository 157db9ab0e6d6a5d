"""Layouts that can be cleared from the first dig with no guess."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from minesweeper_tui.dealer.budget import DealBudget
from minesweeper_tui.dealer.classic import random_layouts
from minesweeper_tui.dealer.clearing import Clearing
from minesweeper_tui.dealer.repair import repaired
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.level import PRESETS, Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet

_EXPERT = PRESETS["expert"]
_HARDEST_TO_WAIT_FOR = 100  # about one layout in a hundred can be cleared
_MOST_SQUARES_REJECTED = 500_000  # over 1,000 Expert layouts, of which one in ten can be cleared


def no_guess_layouts(
    level: Level, first: Square, stream: Stream, budget: DealBudget
) -> Iterator[SquareSet]:
    """Endless clearable layouts, until `budget` reaches its bound.

    Rejecting the others leaves them all equally likely, so that comes first where it has a chance.
    """
    layouts = random_layouts(level, first, stream)
    if _difficulty(level) <= _HARDEST_TO_WAIT_FOR:
        for mines in islice(layouts, _MOST_SQUARES_REJECTED // level.area):
            if Clearing(mines, first, budget).run():
                yield mines
    for mines in layouts:
        yield repaired(mines, first, stream, budget)


def _difficulty(level: Level) -> Fraction:
    """Roughly, each 25 of this makes clearable layouts three times rarer. Expert's is 46.

    The form is fitted to trials: most guesses arise along the edges, and density counts steeply.
    """
    density = Fraction(level.mines, level.area) / Fraction(_EXPERT.mines, _EXPERT.area)
    return (level.rows + level.cols) * density**5
