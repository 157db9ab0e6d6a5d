"""The one way to ask for a board."""

import os
from collections.abc import Callable

from minesweeper_tui.dealer.classic import random_layouts, worth_playing
from minesweeper_tui.dealer.limits import check_dealable
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.dealer.work import Work
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square


def deal(
    level: Level,
    first: Square,
    seed: int | None = None,
    no_guess: bool = False,
    *,
    progress: Callable[[float], None] | None = None,
) -> Board:
    """A board with nothing open yet, and no mine on or next to `first`.

    Long work calls `progress` often with the share done, from 0 to 1; it may raise to cancel.
    """
    check_dealable(level)
    if first not in level.shape:
        raise BadInput(f"The first square, {first}, is off a {level.rows}x{level.cols} board.")
    stream = Stream(os.urandom(16).hex() if seed is None else seed)
    if no_guess:
        # Imported here, so that an ordinary game starts without it.
        from minesweeper_tui.dealer.no_guess import no_guess_layouts

        layouts = no_guess_layouts(level, first, stream, Work(level, progress))
    else:
        layouts = random_layouts(level, first, stream)
    return Board.laid(worth_playing(layouts, level, first))
