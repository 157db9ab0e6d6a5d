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
    group: tuple[Square, ...] = ()
    """The hidden squares that this step of a proof is about. They are shaded."""
    played: Square | None = None
    """The move in question, in a review or a drill."""
    wrong_flags: tuple[Square, ...] = ()
    pattern: str | None = None
    """The id of the pattern, whose lesson is a key away."""

    def saying(self, text: str) -> "Page":
        return replace(self, text=text)

    def with_more(self, key: str, more: bool) -> "Page":
        return self.saying(f"{self.text} ({key}: more)") if more else self
