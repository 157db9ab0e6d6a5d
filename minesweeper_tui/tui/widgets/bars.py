"""The lines of text around a screen: the header, the status line and the footer."""

import textwrap
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from minesweeper_tui.tui.look import Look, cached_style
from minesweeper_tui.tui.widgets.painted import Painted

_CLOCK_WIDTH = 10


class Heading(NamedTuple):
    titles: Sequence[str]
    """The same thing from longest to shortest. The first that fits is shown."""
    counters: Sequence[tuple[str, object]] = ()
    clock: str = ""


def counter_segments(counters: Sequence[tuple[str, object]], gap: str, look: Look) -> list[Segment]:
    """`Mines: 10  Flags: 3`."""
    palette = look.palette
    quiet = cached_style(palette.muted, palette.background)
    strong = cached_style(palette.text, palette.background, bold=True)
    segments = []
    for place, (name, value) in enumerate(counters):
        segments += [Segment(f"{gap * bool(place)}{name}: ", quiet), Segment(str(value), strong)]
    return segments


class Header(Painted):
    """The top line of a screen: its title, any counters, and a clock."""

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
        gap = "  " if width >= 60 else " "
        margin = gap[1:]
        middle = counter_segments(counters, gap, self.look)
        used = Segment.get_line_length(middle)
        room = width - 2 * len(margin) - sum(len(gap) + n for n in (used, len(clock)) if n)
        title = margin + next((title for title in titles if cell_len(title) <= room), "")
        before = max(len(gap) * bool(used), (width - used) // 2 - cell_len(title))
        after = max(1, width - cell_len(title) - before - used - len(clock) - len(margin))
        bold = partial(cached_style, on=palette.background, bold=True)
        return self.line(
            [
                Segment(title + " " * before, bold(palette.accent)),
                *middle,
                Segment(" " * after + clock, bold(palette.text)),
            ],
            palette.background,
        )


class Shortcut(NamedTuple):
    action: str
    """What a click on it does; nothing, if empty."""
    key: str
    label: str
    rank: int = 0
    """When the line is short, the highest ranks go first."""
    choices: tuple[str, ...] = ()
    """If there are any, it is a switch, and `label` is the one that is on."""

    @property
    def width(self) -> int:
        if self.choices:
            return cell_len(self.key) + 1 + sum(cell_len(choice) + 2 for choice in self.choices)
        return cell_len(f"{self.key} {self.label}" if self.label else self.key)

    def action_at(self, x: int) -> str:
        """A part of a switch chooses itself, as `switch flag` does."""
        x -= cell_len(self.key) + 1
        for choice in self.choices:
            if 0 <= x < cell_len(choice) + 2:
                return f"{self.action} {choice}"
            x -= cell_len(choice) + 2
        return "" if self.choices else self.action


def click_switch(clicks_flag: bool) -> Shortcut:
    return Shortcut("switch", "click", "flag" if clicks_flag else "dig", choices=("dig", "flag"))


def switch_segments(choices: Sequence[str], on: str, look: Look) -> Iterator[Segment]:
    """A track with a knob on one of the choices. With no shades to draw it in, it has brackets."""
    palette = look.palette
    for choice in choices:
        if choice == on:
            knob = f" {choice} " if palette.fixed else f"[{choice}]"
            yield Segment(knob, cached_style(*palette.tile, bold=True))
        else:
            yield Segment(f" {choice} ", cached_style(palette.muted, palette.panel))


_GAP, _ROOMY_GAP = 2, 3


class Footer(Painted):
    """The few keys that matter. Most can be clicked too."""

    shortcuts: Sequence[Shortcut] = ()

    def show(self, shortcuts: Sequence[Shortcut]) -> None:
        """An action that has no key is left out."""
        if (bound := [shortcut for shortcut in shortcuts if shortcut.key]) != self.shortcuts:
            self.shortcuts = bound
            self.refresh()

    def action_at(self, x: int) -> str | None:
        for start, item in self._placed():
            if start - 1 <= x <= start + item.width:
                return item.action_at(x - start)
        return None

    def render_line(self, y: int) -> Strip:
        palette = self.look.palette
        key = cached_style(palette.accent, palette.background, bold=True)
        label = cached_style(palette.muted, palette.background)
        segments, x = [], 0
        for start, shortcut in self._placed():
            segments.append(Segment(" " * (start - x), label))
            if shortcut.choices:
                segments.append(Segment(f"{shortcut.key} ", label))
                segments += switch_segments(shortcut.choices, shortcut.label, self.look)
            else:
                segments.append(Segment(shortcut.key, key))
                segments.append(Segment(f" {shortcut.label}".rstrip(), label))
            x = start + shortcut.width
        return self.line(segments, palette.background)

    def _placed(self) -> Iterator[tuple[int, Shortcut]]:
        shown, width = list(self.shortcuts), self.app.size.width

        def needed(gap: int) -> int:
            return sum(item.width + gap for item in shown) - gap

        while shown and needed(_GAP) > width:
            shown.remove(max(reversed(shown), key=lambda item: item.rank))
        gap = _ROOMY_GAP if needed(_ROOMY_GAP) < width else _GAP
        x = (width - needed(gap)) // 2
        for shortcut in shown:
            yield x, shortcut
            x += shortcut.width + gap


_BAR_WIDTH = 10


def progress_bar(share: float) -> str:
    """`███▁▁▁▁▁▁▁ 30%`."""
    return f"{'█' * int(share * _BAR_WIDTH):▁<{_BAR_WIDTH}} {share:.0%}"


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
