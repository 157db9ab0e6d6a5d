"""Layouts that can be cleared from the first dig with no guess."""

from collections.abc import Iterator

from minesweeper_tui.dealer.classic import random_layouts
from minesweeper_tui.dealer.clearing import Clearing
from minesweeper_tui.dealer.repair import repaired
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.dealer.work import Work
from minesweeper_tui.engine.level import PRESETS, Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet


def no_guess_layouts(
    level: Level, first: Square, stream: Stream, work: Work
) -> Iterator[SquareSet]:
    for mines in random_layouts(level, first, stream):
        if level not in PRESETS.values():
            yield repaired(mines, first, stream, work)
        elif Clearing(mines, first, work).run():
            yield mines
