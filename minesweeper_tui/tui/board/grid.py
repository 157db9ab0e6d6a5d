"""The board on screen: one widget that paints a tile for each square in view."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

from rich.segment import Segment
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Region
from textual.strip import Strip

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.square import Square, column_name
from minesweeper_tui.tui.board.honeycomb import at_the_corners, paint_in_a_comb
from minesweeper_tui.tui.board.painters import paint
from minesweeper_tui.tui.board.pixels import Lines
from minesweeper_tui.tui.board.scene import Effect, Overlay, Scene, Triumph
from minesweeper_tui.tui.board.viewport import SCALES, Scale, Viewport, label_width
from minesweeper_tui.tui.kit.painted import Painted
from minesweeper_tui.tui.look import Look, cached_style

_WIDTH_FOR_A_MARGIN, _LEAST_MARGIN = 100, 15


class Grid(Painted):
    """It keeps what it last drew for each square, and repaints only those that come to differ."""

    def __init__(self, level: Level) -> None:
        super().__init__()
        self.view = Viewport.fit(level, SCALES["small"], 0, 0)
        self.scene = Scene(_all_hidden(level))
        self._cover_lines: Sequence[str] = ()
        self.margin_lines: Sequence[str] = ()
        self._drawn: dict[int, dict[int, Lines]] = {}
        """By row, for the columns in view. A row that is missing is about to be drawn."""
        self._drawn_in: Look | None = None

    @property
    def overlay(self) -> Overlay:
        return self.scene.overlay

    @property
    def cursor(self) -> Square | None:
        return self.scene.cursor

    @cursor.setter
    def cursor(self, square: Square | None) -> None:
        if square != (before := self.cursor):
            self._show(self.scene._replace(cursor=square), [before, square])
            self.outline_neighbours(square)
            if labels := self._labels_of(before) ^ self._labels_of(square):
                self.refresh(*labels)

    def arrange_for(self, level: Level, scale: Scale, width: int, height: int) -> None:
        if level != self.view.level:
            self.scene = self.scene._replace(faces=_all_hidden(level))
        self.scene = self.scene._replace(staggered=level.shape.neighbourhood.staggered)
        view = Viewport.fit(level, scale, width, height)
        view = view.from_corner(self.view.rows.start, self.view.cols.start)
        self.styles.height = height
        if self.cursor and not view.shows(self.cursor):
            view = view.showing(self.cursor)
        self.look_through(view)
        self.outline_neighbours(self.cursor if self.cursor and self.cursor in level.shape else None)

    def end_at(self, height: int) -> None:
        self.styles.height = height
        self.look_through(self.view.ending_at(height))

    def look_through(self, view: Viewport) -> None:
        if view != self.view:
            self.view = view
            self._drawn.clear()
            self.refresh()

    def bring_into_view(self, square: Square) -> None:
        self.look_through(self.view.showing(square))

    def pan(self, rows: int, cols: int) -> None:
        self.look_through(self.view.scrolled(rows, cols))

    def show_cover(self, lines: Sequence[str]) -> None:
        """Words in place of the squares; the first line is a heading. No lines take it off."""
        if lines != self._cover_lines:
            self._cover_lines = lines
            self.refresh()

    def show_margin(self, lines: Sequence[str]) -> None:
        """Show quiet words to the right of the squares, if the window has room to spare."""
        if lines != self.margin_lines:
            self.margin_lines = lines
            self.refresh()

    def show_faces(self, faces: Sequence[str], effects: Mapping[Square, Effect] = {}) -> None:
        """`effects` are what an animation is doing to them."""
        before, old, view = self.scene.faces, self.scene.effects, self.view
        rows = (row for row in view.rows if before[row] != faces[row])
        changed = {Square(r, c) for r in rows for c in view.cols if before[r][c] != faces[r][c]}
        changed.update(at for at in {*effects, *old} if effects.get(at) is not old.get(at))
        self._show(self.scene._replace(faces=faces, effects=effects), changed)

    def show_overlay(self, overlay: Overlay) -> None:
        before = self.overlay
        # Odds for the largest board are too many to compare on every key.
        same_risks = overlay.risks is before.risks or not (overlay.risks or before.risks)
        if not same_risks or overlay._replace(risks={}) != before._replace(risks={}):
            self._show(self.scene._replace(overlay=overlay), self.view.squares())

    def show_triumph(self, triumph: Triumph | None) -> None:
        if triumph is not self.scene.triumph:
            self._show(self.scene._replace(triumph=triumph), self.view.squares())

    def show_pointer(self, hover: Square | None, pressed: Collection[Square] = ()) -> None:
        touched = [self.scene.hover, hover, *self.scene.pressed, *pressed]
        self._show(self.scene._replace(hover=hover, pressed=pressed), touched)

    def outline_neighbours(self, square: Square | None) -> None:
        """Show which squares this one's number counts. The ordinary board needs no such help."""
        level = self.view.level
        if level.variant or self.scene.counted:
            counted = set(level.neighbours(square)) if square and level.variant else set()
            self._show(self.scene._replace(counted=counted), counted ^ {*self.scene.counted})

    def show_cursor(self, square: Square | None) -> None:
        """Scrolling to it if need be."""
        if square:
            self.bring_into_view(square)
        self.cursor = square

    def _show(self, scene: Scene, suspects: Iterable[Square | None]) -> None:
        """Only `suspects` can look different in the new scene."""
        self.scene, view, look = scene, self.view, self._drawn_in
        by_row: dict[int, list[Square]] = {}
        squares = set(filter(None, suspects))
        if view.shift and look and look.cell:
            squares.update(*(at_the_corners(view, square) for square in squares))
        for square in sorted(squares):
            row, col = square
            if look and col in (drawn := self._drawn.get(row, {})):
                lines = self._painted(square, look)
                if drawn[col] != lines:
                    drawn[col] = lines
                    by_row.setdefault(row, []).append(square)
        # One stretch a row is quickest, and the writer leaves out the cells that are the same.
        if runs := by_row.values():
            self.refresh(*(view.region(run[0]).union(view.region(run[-1])) for run in runs))

    def _painted(self, square: Square, look: Look) -> Lines:
        if self.view.shift:
            return paint_in_a_comb(self.scene, self.view, look, square)
        return paint(self.scene.tile(square), self.view.scale, look)

    def get_line_filters(self) -> Sequence[LineFilter]:
        # That one is slow, and only runs under the themes that have no ANSI colour to convert.
        return [each for each in super().get_line_filters() if type(each) is not ANSIToTruecolor]

    def render_line(self, y: int) -> Strip:
        view, look = self.view, self.look
        if look != self._drawn_in:
            self._drawn, self._drawn_in = {}, look
        offset, line = divmod(y - view.y, view.scale.height)
        if self._cover_lines:
            return self.line(self._cover_line(y, look), look.palette.background)
        if y < view.y:
            return self.line(self._column_labels(view.y - y, look), look.palette.background)
        if offset >= len(view.rows):
            return self.line([], look.palette.background)
        return self._squares(view.rows[offset], line, look)

    def _cover_line(self, y: int, look: Look) -> list[Segment]:
        area, palette = self.view.area, look.palette
        if not area.y <= y < area.bottom:
            return []
        width = min(
            self.size.width, max(area.width, *(len(line) + 4 for line in self._cover_lines))
        )
        number = y - area.y - max(0, area.height - len(self._cover_lines)) // 2
        text = self._cover_lines[number] if 0 <= number < len(self._cover_lines) else ""
        style = cached_style(
            palette.text if number else palette.accent, palette.panel, bold=not number
        )
        margin = _label(" " * ((self.size.width - width) // 2), False, look)
        return [margin, Segment(text.center(width), style)]

    def _squares(self, row: int, line: int, look: Look) -> Strip:
        view = self.view
        labelled = line == (view.scale.height - 1) // 2
        current = labelled and self.cursor is not None and self.cursor.row == row
        segments = [_label(f"{row + 1 if labelled else ''} ".rjust(view.x), current, look)]
        if row not in self._drawn:
            cols = view.drawn_cols(row)
            self._drawn[row] = {col: self._painted(Square(row, col), look) for col in cols}
        for lines in self._drawn[row].values():
            segments += lines[line]
        arrow = ""
        if labelled and row == view.rows.start > 0:
            arrow = "▴"
        elif labelled and row + 1 == view.rows.stop < view.level.rows:
            arrow = "▾"
        right = view.area.right
        room, place = self.size.width - right, (row - view.rows.start) * view.scale.height + line
        is_wide = self.size.width >= _WIDTH_FOR_A_MARGIN and room >= _LEAST_MARGIN
        words = "".join(self.margin_lines[place : place + 1]) if is_wide else ""
        margin = (arrow or f"   {words}"[:room]).ljust(max(1, room))
        return Strip([*segments, _label(margin, bool(arrow), look)], right + len(margin))

    def _column_labels(self, height: int, look: Look) -> list[Segment]:
        """`height` is 1 for the line next to the squares, and 2 for the one above it."""
        view, nearest = self.view, height == 1
        names = _column_names(view.cols, view.scale, height)
        start = end = 0
        if nearest and self.cursor and self.cursor.col in view.cols:
            start = view.region(Square(0, self.cursor.col)).x - view.x
            end = start + view.scale.width
        parts = (
            (("◂ " if nearest and view.cols.start else "").rjust(view.x), True),
            (names[:start], False),
            (names[start:end], True),
            (names[end:] + " " * view.shift, False),
            ("▸" if nearest and view.cols.stop < view.level.cols else "", True),
        )
        return [_label(text, current, look) for text, current in parts if text]

    def _labels_of(self, square: Square | None) -> set[Region]:
        """Where its column's name and its row's are, if they are in view."""
        view, margin, labels = self.view, label_width(self.view.level), set()
        if square and square.col in view.cols:
            x = view.region(Square(0, square.col)).x
            labels.add(Region(x, view.y - 1, view.scale.width, 1))
        if square and square.row in view.rows:
            y = view.region(square).y + (view.scale.height - 1) // 2
            labels.add(Region(view.x - margin, y, margin, 1))
        return labels


@lru_cache(maxsize=8)
def _column_names(cols: range, scale: Scale, height: int) -> str:
    """Each is over the middle of its squares. In two columns, letters go downwards."""
    names = map(column_name, cols)
    if scale.width == 2:
        return "".join(f"{name:>2}"[-height] + " " for name in names)
    return "".join(f"{name:^{scale.width}}" for name in names)


def _all_hidden(level: Level) -> list[str]:
    return [Face.HIDDEN * level.cols] * level.rows


def _label(text: str, current: bool, look: Look) -> Segment:
    palette = look.palette
    colour = palette.accent if current else palette.muted
    return Segment(text, cached_style(colour, palette.background, bold=current))
