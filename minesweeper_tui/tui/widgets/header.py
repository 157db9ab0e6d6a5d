"""The top line: what is being played, its counters, and the clock."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from minesweeper_tui.engine.board import Board
from minesweeper_tui.tui.look import pen
from minesweeper_tui.tui.widgets.painted import Painted

_CLOCK_WIDTH = 10


class Heading(NamedTuple):
    titles: Sequence[str]
    """The same thing from longest to shortest. The first that fits is shown."""
    counters: Sequence[tuple[str, object]] = ()
    clock: str = ""


def counters_of(board: Board) -> list[tuple[str, object]]:
    return [("Mines", board.level.mines), ("Flags", len(board.flags)), ("Left", board.mines_left)]


class Header(Painted):
    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.heading = Heading([title])

    def show(self, heading: Heading) -> None:
        before, self.heading = self.heading, heading
        if before[:2] != heading[:2] or len(before.clock) != len(heading.clock):
            self.refresh()
        elif before != heading:
            self.refresh(Region(self.size.width - _CLOCK_WIDTH, 0, _CLOCK_WIDTH, 1))

    def render_line(self, y: int) -> Strip:
        palette, width = self.look.palette, self.size.width
        titles, counters, clock = self.heading
        quiet, strong = (
            pen(palette.muted, palette.panel),
            pen(palette.text, palette.panel, bold=True),
        )
        gap = "  " if width >= 60 else " "
        middle = []
        for name, value in counters:
            middle += [Segment(f"{gap}{name}: ", quiet), Segment(str(value), strong)]
        used = Segment.get_line_length(middle)
        room = width - used - len(clock) - 2 * len(gap) + (width < 60)
        title = next((title for title in titles if cell_len(title) <= room), "")
        title = gap[1:] + title
        before = max(0, (width - used) // 2 - 1 - cell_len(title))
        after = max(1, width - cell_len(title) - before - used - len(clock) - len(gap[1:]))
        return self.line(
            [
                Segment(title + " " * before, pen(palette.accent, palette.panel, bold=True)),
                *middle,
                Segment(" " * after + clock, strong),
            ],
            palette.panel,
        )
