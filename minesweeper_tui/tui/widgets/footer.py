"""The bottom line: the few keys that matter. Most can be clicked too."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from textual.strip import Strip

from minesweeper_tui.tui.look import pen
from minesweeper_tui.tui.widgets.painted import Painted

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
        return cell_len(f"{self.key} {self.label}".rstrip())


class Footer(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.shortcuts: Sequence[Shortcut] = ()

    def show(self, shortcuts: Sequence[Shortcut]) -> None:
        if shortcuts != self.shortcuts:
            self.shortcuts = shortcuts
            self.refresh()

    def action_at(self, x: int) -> str | None:
        under = (item for start, item in self._placed() if start - 1 <= x <= start + item.width)
        return next((shortcut.action for shortcut in under), None)

    def render_line(self, y: int) -> Strip:
        palette = self.look.palette
        key, label = pen(palette.accent, palette.panel, bold=True), pen(palette.text, palette.panel)
        segments, x = [], 0
        for start, shortcut in self._placed():
            segments += [
                Segment(" " * (start - x) + shortcut.key, key),
                Segment(f" {shortcut.label}".rstrip(), label),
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
