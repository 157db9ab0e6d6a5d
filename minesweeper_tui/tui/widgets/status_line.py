"""What the game has to say, under the board. It is plain text, never markup."""

import textwrap
from functools import lru_cache, partial

from rich.cells import cell_len
from rich.segment import Segment
from textual.strip import Strip

from minesweeper_tui.tui.look import pen
from minesweeper_tui.tui.widgets.painted import Painted

_READABLE_WIDTH = 96
_ROOM_FOR_A_WORD = 8


@lru_cache(maxsize=16)
def wrapped(text: str, width: int) -> list[str]:
    """In as few lines as fit, and of about equal length, since they are centred."""
    wrap = partial(textwrap.wrap, text, break_on_hyphens=False)
    widest = max(1, min(width - 2, _READABLE_WIDTH))
    lines = wrap(widest)
    if len(lines) < 2:
        return lines
    even = wrap(min(widest, len(text) // len(lines) + _ROOM_FOR_A_WORD))
    return even if len(even) == len(lines) else lines


class StatusLine(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""

    def show(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.refresh()

    def render_line(self, y: int) -> Strip:
        palette, (width, height) = self.look.palette, self.size
        lines = wrapped(self.text, width)
        y -= len(lines) < height  # a blank line above, if there is room
        text = lines[y] if 0 <= y < len(lines) else ""
        indent = " " * ((width - cell_len(text)) // 2)
        style = pen(palette.text, palette.background)
        return self.line([Segment(indent + text, style)], palette.background)
