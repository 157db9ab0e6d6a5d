"""Lines of text with things in them to click, and a widget that shows them."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from minesweeper_tui.tui.widgets.painted import Painted


class Piece(NamedTuple):
    segments: Sequence[Segment]
    action: str = ""
    """What a click on it does; nothing, if empty."""

    @property
    def width(self) -> int:
        return sum(segment.cell_length for segment in self.segments)


Line = Sequence[Piece]


def width_of(line: Line) -> int:
    return sum(piece.width for piece in line)


class Sheet(Painted):
    """Its lines are centred across the screen. Only those that change are drawn again."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()
        self.backdrop: Sequence[Strip] = ()
        """What shows beside the lines."""

    def show(self, lines: Sequence[Line]) -> None:
        before, self.lines = self.lines, lines
        if not before:
            self.refresh()
            return
        for y, (old, new) in enumerate(zip_longest(before, lines, fillvalue=())):
            if old != new:
                self.refresh(self.region_of(max(old, new, key=width_of), y))

    def region_of(self, line: Line, y: int) -> Region:
        width = width_of(line)
        return Region(max(0, self.app.size.width - width) // 2, y, width, 1)

    def action_at(self, x: int, y: int) -> str | None:
        line = self._line_at(y)
        x -= self.region_of(line, y).x
        for piece in line:
            if 0 <= x < piece.width:
                return piece.action or None
            x -= piece.width
        return None

    def render_line(self, y: int) -> Strip:
        background, line = self.look.palette.background, self._line_at(y)
        behind = self.line(self.backdrop[y] if y < len(self.backdrop) else (), background)
        place = self.region_of(line, y)
        words = [segment for piece in line for segment in piece.segments]
        return self.line([*behind.crop(0, place.x), *words, *behind.crop(place.right)], background)

    def _line_at(self, y: int) -> Line:
        return self.lines[y] if 0 <= y < len(self.lines) else ()
