"""Where each square in view is, in characters. Pure arithmetic."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.tui.look import Look
from minesweeper_tui.tui.terminal.pictures import LONGEST_SIDE


class Scale(NamedTuple):
    """A square's size in characters, each about twice as tall as it is wide."""

    width: int
    height: int


SCALES = {
    "giant": Scale(10, 5),
    "huge": Scale(8, 4),
    "large": Scale(6, 3),
    "medium": Scale(4, 2),
    "wide": Scale(3, 1),
    "small": Scale(2, 1),
}
"""The sizes that a player can ask for."""
_IN_CHARACTERS = sorted(
    [*SCALES.values(), Scale(16, 8), Scale(5, 2), Scale(3, 2)],
    key=lambda scale: (scale.height, scale.width),
    reverse=True,
)
_TALLEST_PICTURE = 6
_TALLEST_TO_NARROW = 3
_LEAST_ASPECT = 2 / 3

_ONE_LETTER_COLUMNS = 26
_RIGHT_MARGIN = 1  # for the arrows that say there is more
_ARROW_REACH = 3


def label_rows(level: Level, scale: Scale) -> int:
    """Two-letter names are written downwards when they would run together."""
    return 2 if scale.width == 2 and level.cols > _ONE_LETTER_COLUMNS else 1


def label_width(level: Level) -> int:
    return len(str(level.rows)) + 1


def shift_of(level: Level, scale: Scale) -> int:
    """Say how many columns every other row sits to the right."""
    return scale.width // 2 if level.shape.neighbourhood.staggered else 0


def whole_height(level: Level, scale: Scale) -> int:
    return label_rows(level, scale) + level.rows * scale.height


def whole_width(level: Level, scale: Scale) -> int:
    return label_width(level) + level.cols * scale.width + shift_of(level, scale) + _RIGHT_MARGIN


def choose_scale(level: Level, width: int, height: int, look: Look) -> Scale:
    """The player's choice, or the largest at which the whole board fits."""
    scales = _for_pictures(look.cell) if look.cell else _IN_CHARACTERS
    if chosen := SCALES.get(look.square_size):
        scales = [squarest(chosen.height, look.cell) if look.cell and chosen.height > 1 else chosen]
    if look.cell and level.shape.neighbourhood.staggered:
        # Hexagons only interlock if a row can be shifted by exactly half of one.
        scales = [Scale(min(LONGEST_SIDE, width + width % 2), rows) for width, rows in scales]
    fitting = (
        scale
        for scale in scales
        if whole_width(level, scale) <= width and whole_height(level, scale) <= height
    )
    return next(fitting, scales[-1])


def squarest(rows: int, cell: Size) -> Scale:
    return Scale(max(2, min(LONGEST_SIDE, round(rows * cell.height / cell.width))), rows)


def _for_pictures(cell: Size) -> list[Scale]:
    """List the sizes, largest first. A small one may lose a column, as the next is far smaller."""
    scales = []
    for rows in range(_TALLEST_PICTURE, 0, -1):
        scales.append(squarest(rows, cell))
        columns = scales[-1].width - 1
        aspect = columns * cell.width / (rows * cell.height)
        if rows <= _TALLEST_TO_NARROW and columns > 1 and aspect >= _LEAST_ASPECT:
            scales.append(Scale(columns, rows))
    return scales


class Viewport(NamedTuple):
    level: Level
    scale: Scale
    x: int
    y: int
    """Where the first square in view begins."""
    rows: range
    cols: range
    room: int
    """How many rows could show. Fewer do if the view was left scrolled past the last."""

    @classmethod
    def fit(cls, level: Level, scale: Scale, width: int, height: int) -> Viewport:
        """Centred across, with its labels at the top."""
        margin, width = label_width(level), width - shift_of(level, scale)
        cols = max(1, min(level.cols, (width - margin - _RIGHT_MARGIN) // scale.width))
        x, y = max(margin, (width - cols * scale.width) // 2), label_rows(level, scale)
        return cls(level, scale, x, y, range(0), range(cols), 0).ending_at(height)

    def ending_at(self, height: int) -> Viewport:
        """With rows covered or uncovered at the bottom. No square moves."""
        room = max(1, min(self.level.rows, (height - self.y) // self.scale.height))
        rows = range(self.rows.start, min(self.rows.start + room, self.level.rows))
        return self._replace(rows=rows, room=room)

    @property
    def shift(self) -> int:
        return shift_of(self.level, self.scale)

    def indent(self, row: int) -> int:
        return self.shift if self.level.shape.is_shifted(row) else 0

    def drawn_cols(self, row: int) -> range:
        """List the columns in view. An offset row has half of one more, at its short end."""
        start, stop = self.cols.start, self.cols.stop
        if not self.shift:
            return self.cols
        return range(start - 1, stop) if self.indent(row) else range(start, stop + 1)

    @property
    def area(self) -> Region:
        """Of the squares in view."""
        width, height = self.scale
        return Region(self.x, self.y, len(self.cols) * width + self.shift, len(self.rows) * height)

    @property
    def is_whole(self) -> bool:
        return len(self.rows) * len(self.cols) == self.level.area

    def squares(self) -> list[Square]:
        return [Square(row, col) for row in self.rows for col in self.cols]

    def arrow_at(self, x: int, y: int) -> tuple[int, int] | None:
        """The way that the edge arrow here scrolls, in rows and columns. A near miss counts."""
        area = self.area
        if y == area.y - 1 and area.x - _ARROW_REACH <= x < area.x:
            return 0, -1
        if not area.right <= x < area.right + _ARROW_REACH:
            return None
        if y == area.y - 1:
            return 0, 1
        if square := self.square_at(area.x + self.shift, y):
            return {self.rows[0]: (-1, 0), self.rows[-1]: (1, 0)}.get(square.row)
        return None

    def square_at(self, x: int, y: int) -> Square | None:
        row = self.rows.start + (y - self.y) // self.scale.height
        col = self.cols.start + (x - self.x - self.indent(row)) // self.scale.width
        return Square(row, col) if row in self.rows and col in self.cols else None

    def shows(self, square: Square) -> bool:
        return square.row in self.rows and square.col in self.cols

    def region(self, square: Square) -> Region:
        width, height = self.scale
        x = self.x + self.indent(square.row) + (square.col - self.cols.start) * width
        return Region(x, self.y + (square.row - self.rows.start) * height, width, height)

    def from_corner(self, row: int, col: int) -> Viewport:
        level = self.level
        return self._replace(
            rows=_slid(self.room, row, level.rows), cols=_slid(len(self.cols), col, level.cols)
        )

    def scrolled(self, rows: int, cols: int) -> Viewport:
        return self.from_corner(self.rows.start + rows, self.cols.start + cols)

    def showing(self, square: Square) -> Viewport:
        """With the square and its neighbours in view."""
        view = self.scrolled(0, 0)
        return view.from_corner(
            _start_for(view.rows, square.row), _start_for(view.cols, square.col)
        )

    def showing_all(self, squares: Sequence[Square]) -> Viewport:
        """With as many of these in view as fit. The earlier ones matter more."""
        if all(map(self.shows, squares)):
            return self
        rows, cols = zip(*squares, strict=True)
        view = self.scrolled(0, 0)
        return view.from_corner(_start_around(view.rows, rows), _start_around(view.cols, cols))


def _slid(length: int, start: int, total: int) -> range:
    start = max(0, min(start, total - length))
    return range(start, start + length)


def _start_around(span: range, wanted: Sequence[int]) -> int:
    low = high = wanted[0]
    for place in wanted:
        if max(high, place) - min(low, place) < len(span):
            low, high = min(low, place), max(high, place)
    return span.start if low in span and high in span else (low + high + 1 - len(span)) // 2


def _start_for(span: range, wanted: int) -> int:
    # A scroll repaints everything, so it goes a good way at once, and most keys need none.
    if span.start < wanted < span.stop - 1:
        return span.start
    if not span.start - 1 <= wanted <= span.stop:
        return wanted - len(span) // 2
    lead = len(span) // 3
    return wanted - lead if wanted <= span.start else wanted + lead + 1 - len(span)
