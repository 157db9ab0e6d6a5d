"""The lines of text around a screen: the header, the status line and the footer."""

import textwrap
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from minesweeper_tui.engine.board import Board
from minesweeper_tui.tui.look import cached_style
from minesweeper_tui.tui.widgets.painted import Painted

_CLOCK_WIDTH = 10


class Heading(NamedTuple):
    titles: Sequence[str]
    """The same thing from longest to shortest. The first that fits is shown."""
    counters: Sequence[tuple[str, object]] = ()
    clock: str = ""


def counters_of(board: Board) -> list[tuple[str, object]]:
    flags = board.level.mines - board.mines_left  # A win flags the rest.
    return [("Mines", board.level.mines), ("Flags", flags), ("Left", board.mines_left)]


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
            cached_style(palette.muted, palette.panel),
            cached_style(palette.text, palette.panel, bold=True),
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
                Segment(
                    title + " " * before, cached_style(palette.accent, palette.panel, bold=True)
                ),
                *middle,
                Segment(" " * after + clock, strong),
            ],
            palette.panel,
        )


_GAP = 2


class Shortcut(NamedTuple):
    action: str
    """What a click on it does; nothing, if empty."""
    key: str
    label: str
    rank: int = 0
    """When the line is short, the highest ranks go first."""

    @property
    def width(self) -> int:
        return cell_len(f"{self.key} {self.label}" if self.label else self.key)


class Footer(Painted):
    """The few keys that matter. Most can be clicked too."""

    def __init__(self, shortcuts: Sequence[Shortcut] = ()) -> None:
        super().__init__()
        self.shortcuts = shortcuts

    def show(self, shortcuts: Sequence[Shortcut]) -> None:
        if shortcuts != self.shortcuts:
            self.shortcuts = shortcuts
            self.refresh()

    def action_at(self, x: int) -> str | None:
        under = (item for start, item in self._placed() if start - 1 <= x <= start + item.width)
        return next((shortcut.action for shortcut in under), None)

    def render_line(self, y: int) -> Strip:
        palette = self.look.palette
        key, label = (
            cached_style(palette.accent, palette.panel, bold=True),
            cached_style(palette.text, palette.panel),
        )
        segments, x = [], 0
        for start, shortcut in self._placed():
            segments += [
                Segment(" " * (start - x) + shortcut.key, key),
                Segment(f" {shortcut.label}" if shortcut.label else "", label),
            ]
            x = start + shortcut.width
        return self.line(segments, palette.panel)

    def _placed(self) -> Iterator[tuple[int, Shortcut]]:
        shown, width = list(self.shortcuts), self.app.size.width
        while shown and (needed := sum(item.width + _GAP for item in shown) - _GAP) > width:
            shown.remove(max(reversed(shown), key=lambda item: item.rank))
        x = (width - needed) // 2 if shown else 0
        for shortcut in shown:
            yield x, shortcut
            x += shortcut.width + _GAP


_READABLE_WIDTH = 96
_ROOM_FOR_A_WORD = 8


@lru_cache(maxsize=16)
def wrapped(text: str, width: int) -> list[str]:
    """In as few lines as fit, and of about equal length, since they are centred."""
    if "\n" in text:
        return [line for part in text.split("\n") for line in wrapped(part, width) or [""]]
    wrap = partial(textwrap.wrap, text, break_on_hyphens=False)
    widest = max(1, min(width - 2, _READABLE_WIDTH))
    lines = wrap(widest)
    if len(lines) < 2:
        return lines
    even = wrap(min(widest, len(text) // len(lines) + _ROOM_FOR_A_WORD))
    return even if len(even) == len(lines) else lines


class StatusLine(Painted):
    """What the game has to say. It is plain text, never markup."""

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
        # The last paragraph is the newest, and stands out.
        earlier = y < len(lines) - len(wrapped(self.text.rpartition("\n")[2], width))
        colour = palette.muted if earlier else palette.text
        style = cached_style(colour, palette.background, dim=earlier and not palette.fixed)
        return self.line([Segment(indent + text, style)], palette.background)
