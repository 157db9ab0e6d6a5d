"""The one widget for words: it shows styled lines, and knows what a click on them does."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from minesweeper_tui.styled import action_at
from minesweeper_tui.tui.kit.painted import Painted

Drawing = Callable[[int, int], Sequence[Text]]
"""A drawing gives a sheet's lines for a width and a height."""


class Sheet(Painted):
    """A sheet centres each line, and draws again only the lines that change."""

    def __init__(self, draw: Drawing, **options: Any) -> None:
        super().__init__(**options)
        self._draw = draw
        self._drawn: tuple[object, Sequence[Text]] | None = None
        self.backdrop: Sequence[Strip] = ()
        """What shows beside the lines."""

    @property
    def lines(self) -> Sequence[Text]:
        wanted = self.size, self.look
        if self._drawn is None or self._drawn[0] != wanted:
            self._drawn = wanted, self._draw(*self.size) if self.size.area else ()
        return self._drawn[1]

    def redraw(self) -> None:
        """Ask the drawing for its lines again. Call this whenever they may have changed."""
        before, self._drawn = self._drawn, None
        if before is None or before[0] != (self.size, self.look):
            self.refresh()
            return
        pairs = enumerate(zip_longest(before[1], self.lines))
        if changed := [Region(0, y, self.size.width, 1) for y, (old, new) in pairs if old != new]:
            self.refresh(*changed)

    def action_at(self, x: int, y: int) -> str | None:
        """What a click on this cell of the screen does."""
        if not self.region.contains(x, y):
            return None
        line = self._line_at(y - self.region.y)
        return action_at(line, x - self.region.x - self.indent_of(line))

    def indent_of(self, line: Text) -> int:
        return max(0, self.size.width - line.cell_len) // 2

    def render_line(self, y: int) -> Strip:
        line, background = self._line_at(y), self.look.palette.background
        behind = self.line(self.backdrop[y] if y < len(self.backdrop) else (), background)
        left = self.indent_of(line)
        words = self.look.segments(line)
        return self.line(
            [*behind.crop(0, left), *words, *behind.crop(left + line.cell_len)], background
        )

    def _line_at(self, y: int) -> Text:
        return self.lines[y] if 0 <= y < len(self.lines) else Text()


def first_in_view(first: int, chosen: int, room: int, count: int) -> int:
    """Scroll a list only if the chosen item is out of view, so pointing at one never moves it."""
    return max(0, chosen + 1 - room, min(first, chosen, count - room))
