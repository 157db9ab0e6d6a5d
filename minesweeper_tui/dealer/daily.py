"""The daily board: the same for everyone, worked out from the date alone."""

from datetime import date

from minesweeper_tui.dealer.budget import DealBudget
from minesweeper_tui.dealer.clearing import Clearing
from minesweeper_tui.dealer.deal import won_at_once
from minesweeper_tui.dealer.stream import Stream, random_layouts
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.level import PRESETS

LEVEL = PRESETS["intermediate"]
_START = LEVEL.centre


def daily_board(day: date) -> Board:
    """The day's first random layout that `Clearing` can clear, and the first dig alone can't.

    That is a fact about the layouts, so no tuning of the no-guess dealer can change it.
    """
    stream = Stream(f"daily {day.year:04}-{day.month:02}-{day.day:02}")
    budget = DealBudget(LEVEL)
    mines = next(
        mines
        for mines in random_layouts(LEVEL, _START, stream)
        if Clearing(mines, LEVEL.shape.only(_START), budget).run()
        and not won_at_once(mines, _START)
    )
    return Board.laid(mines, _START)
