"""The one way to ask for a board, and which levels can be dealt."""

import os
from collections.abc import Callable, Iterator
from itertools import islice

from minesweeper_tui.dealer.budget import DealBudget
from minesweeper_tui.dealer.stream import Stream, random_layouts
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.level import LONGEST_SIDE, Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet

SHORTEST_SIDE = 4
_OPENING = 9  # the first square and its neighbours
# On some levels every layout is won by the first dig, so dealing again has to stop.
_MOST_DEALS = 100
_MOST_SQUARES_DEALT = 300_000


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

        layouts = no_guess_layouts(level, first, stream, DealBudget(level, progress))
    else:
        layouts = random_layouts(level, first, stream)
    return Board.laid(worth_playing(layouts, level, first))


def won_at_once(mines: SquareSet, first: Square) -> bool:
    layout = Layout(mines)
    return layout.flood(mines.shape.only(first), mines.shape.none) == layout.safe


def worth_playing(layouts: Iterator[SquareSet], level: Level, first: Square) -> SquareSet:
    """The first of these layouts that the first dig doesn't win, or else the last one tried."""
    deals = min(_MOST_DEALS, _MOST_SQUARES_DEALT // level.mines)
    for mines in islice(layouts, deals):
        if not won_at_once(mines, first):
            break
    return mines


def most_mines(rows: int, cols: int) -> int:
    return rows * cols - _OPENING


def check_side(name: str, length: int) -> None:
    if not SHORTEST_SIDE <= length <= LONGEST_SIDE:
        raise BadInput(f"{name} must be from {SHORTEST_SIDE} to {LONGEST_SIDE}, not {length}.")


def check_dealable(level: Level) -> None:
    check_side("Rows", level.rows)
    check_side("Columns", level.cols)
    most = most_mines(level.rows, level.cols)
    if not 1 <= level.mines <= most:
        raise BadInput(
            f"Mines must be from 1 to {most} on a {level.rows}x{level.cols} board, "
            f"not {level.mines}."
        )
