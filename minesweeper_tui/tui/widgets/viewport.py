"""Where each square in view is, in characters. Pure arithmetic."""

from __future__ import annotations

from typing import NamedTuple

from textual.geometry import Region

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.tui.widgets.cell_button import SCALES, Scale

_ONE_LETTER_COLUMNS = 26
_RIGHT_MARGIN = 1  # for the arrows that say there is more


def label_rows(level: Level, scale: Scale) -> int:
    """Two-letter names are written downwards when they would run together."""
    return 2 if scale.width == 2 and level.cols > _ONE_LETTER_COLUMNS else 1


def label_width(level: Level) -> int:
    return len(str(level.rows)) + 1


def whole_height(level: Level, scale: Scale) -> int:
    return label_rows(level, scale) + level.rows * scale.height


def choose_scale(level: Level, width: int, height: int, setting: str) -> Scale:
    """The player's choice, or the largest at which the whole board fits."""
    if setting in SCALES:
        return SCALES[setting]
    room = width - label_width(level) - _RIGHT_MARGIN
    fitting = (
        scale
        for scale in SCALES.values()
        if level.cols * scale.width <= room and whole_height(level, scale) <= height
    )
    return next(fitting, SCALES["small"])


class Viewport(NamedTuple):
    level: Level
    scale: Scale
    x: int
    y: int
    """Where the first square in view begins."""
    rows: range
    cols: range

    @classmethod
    def fit(cls, level: Level, scale: Scale, width: int, height: int) -> Viewport:
        """Centred across, and resting on the bottom."""
        margin, labels = label_width(level), label_rows(level, scale)
        cols = max(1, min(level.cols, (width - margin - _RIGHT_MARGIN) // scale.width))
        rows = max(1, min(level.rows, (height - labels) // scale.height))
        x = max(margin, (width - cols * scale.width) // 2)
        y = max(labels, height - rows * scale.height)
        return cls(level, scale, x, y, range(rows), range(cols))

    def square_at(self, x: int, y: int) -> Square | None:
        row = self.rows.start + (y - self.y) // self.scale.height
        col = self.cols.start + (x - self.x) // self.scale.width
        return Square(row, col) if row in self.rows and col in self.cols else None

    def shows(self, square: Square) -> bool:
        return square.row in self.rows and square.col in self.cols

    def region(self, square: Square) -> Region:
        width, height = self.scale
        x = self.x + (square.col - self.cols.start) * width
        return Region(x, self.y + (square.row - self.rows.start) * height, width, height)

    def from_corner(self, row: int, col: int) -> Viewport:
        return self._replace(
            rows=_slid(self.rows, row, self.level.rows), cols=_slid(self.cols, col, self.level.cols)
        )

    def scrolled(self, rows: int, cols: int) -> Viewport:
        return self.from_corner(self.rows.start + rows, self.cols.start + cols)

    def showing(self, square: Square) -> Viewport:
        """With the square and its neighbours in view."""
        return self.from_corner(
            _start_for(self.rows, square.row), _start_for(self.cols, square.col)
        )


def _slid(span: range, start: int, total: int) -> range:
    start = max(0, min(start, total - len(span)))
    return range(start, start + len(span))


def _start_for(span: range, wanted: int) -> int:
    # A scroll repaints everything, so it goes a good way at once, and most keys need none.
    if span.start < wanted < span.stop - 1:
        return span.start
    if not span.start - 1 <= wanted <= span.stop:
        return wanted - len(span) // 2
    lead = len(span) // 3
    return wanted - lead if wanted <= span.start else wanted + lead + 1 - len(span)
