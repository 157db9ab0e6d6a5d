"""An explanation, a little at a time."""

from typing import NamedTuple

from minesweeper_tui.engine.square import Square


class Page(NamedTuple):
    """Words, and the squares to mark while they show."""

    text: str
    numbers: tuple[Square, ...] = ()
    mines: tuple[Square, ...] = ()
    safe: tuple[Square, ...] = ()
    guess: tuple[Square, ...] = ()
