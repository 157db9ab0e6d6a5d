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

    def with_more(self, key: str, more: bool) -> "Page":
        return self._replace(text=f"{self.text} ({key}: more)") if more else self
