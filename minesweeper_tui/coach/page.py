"""An explanation, a little at a time."""

from dataclasses import dataclass, replace

from minesweeper_tui.engine.square import Square


@dataclass(frozen=True)
class Page:
    """Words, and the squares to mark while they show."""

    text: str
    numbers: tuple[Square, ...] = ()
    mines: tuple[Square, ...] = ()
    safe: tuple[Square, ...] = ()
    guess: tuple[Square, ...] = ()

    def saying(self, text: str) -> "Page":
        return replace(self, text=text)

    def with_more(self, key: str, more: bool) -> "Page":
        return self.saying(f"{self.text} ({key}: more)") if more else self
