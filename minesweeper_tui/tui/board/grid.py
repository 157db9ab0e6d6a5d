"""The board on screen: one widget that paints a `CellButton` for each square in view."""

from collections.abc import Collection, Iterable, Sequence

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.square import Square, column_name
from minesweeper_tui.tui.board.cell_button import SCALES, CellButton, Mark, Scale, State, draw
from minesweeper_tui.tui.board.overlay import Overlay
from minesweeper_tui.tui.board.viewport import Viewport, label_rows, label_width
from minesweeper_tui.tui.look import Look, cached_style
from minesweeper_tui.tui.widgets.painted import Painted


class Grid(Painted):
    """It holds only what it is told to show, and repaints only what that changes."""

    def __init__(self, level: Level) -> None:
        super().__init__()
        self.view = Viewport.fit(level, SCALES["small"], 0, 0)
        self.faces = [Face.HIDDEN * level.cols] * level.rows
        self.overlay = Overlay()
        self.cover: Sequence[str] = ()
        self.cursor: Square | None = None
        self.hover: Square | None = None
        self.pressed: Collection[Square] = ()

    def arrange_for(
        self, level: Level, scale: Scale, width: int, height: int, top: int = 0
    ) -> None:
        if level != self.view.level:
            self.faces = [Face.HIDDEN * level.cols] * level.rows
        view = Viewport.fit(level, scale, width, height, top)
        view = view.from_corner(self.view.rows.start, self.view.cols.start)
        self.styles.height = height
        if self.cursor and not view.shows(self.cursor):
            view = view.showing(self.cursor)
        self.look_through(view)

    def end_at(self, height: int) -> None:
        self.styles.height = height
        self.look_through(self.view.ending_at(height))

    def show_cover(self, lines: Sequence[str]) -> None:
        """Words in place of the squares; the first line is a heading. No lines take it off."""
        if lines != self.cover:
            self.cover = lines
            self.refresh()

    def show_faces(self, faces: list[str]) -> None:
        before, self.faces = self.faces, faces
        for row in self.view.rows:
            if before[row] != faces[row]:
                changed = [col for col in self.view.cols if before[row][col] != faces[row][col]]
                if changed:
                    ends = (self.view.region(Square(row, changed[end])) for end in (0, -1))
                    self.refresh(Region.from_union(list(ends)))

    def show_overlay(self, overlay: Overlay) -> None:
        # Odds for the largest board are too many to compare on every key.
        same_risks = overlay.risks is self.overlay.risks or not (
            overlay.risks or self.overlay.risks
        )
        if not same_risks or overlay._replace(risks={}) != self.overlay._replace(risks={}):
            self.overlay = overlay
            self.refresh()

    def show_pointer(self, hover: Square | None, pressed: Collection[Square] = ()) -> None:
        if (hover, pressed) != (self.hover, self.pressed):
            self._repaint([self.hover, hover, *self.pressed, *pressed])
            self.hover, self.pressed = hover, pressed

    def show_cursor(self, square: Square | None, *, follow: bool = True) -> None:
        before, self.cursor = self.cursor, square
        if square and follow:
            self.bring_into_view(square)
        if before != square:
            self._repaint([before, square])
            self._repaint_labels(before, square)

    def bring_into_view(self, square: Square) -> None:
        self.look_through(self.view.showing(square))

    def pan(self, rows: int, cols: int) -> None:
        self.look_through(self.view.scrolled(rows, cols))

    def button(self, square: Square) -> CellButton:
        state = State.RESTING
        if square in self.pressed:
            state = State.PRESSED
        elif square == self.cursor:
            state = State.CURSOR
        elif square == self.hover:
            state = State.HOVERED
        (row, col), overlay = square, self.overlay
        face, mark, risk = (
            self.faces[row][col],
            overlay.marks.get(square),
            overlay.risks.get(square),
        )
        if risk == 0:
            mark = Mark.SAFE
        if face == Face.FLAG and (mark is Mark.SAFE or square in overlay.wrong_flags):
            face, mark = Face.WRONG_FLAG, None
        if mark or face not in (Face.HIDDEN, Face.QUESTION):
            risk = None
        return CellButton(face, state, mark, risk, (row + col) % 2 == 1, square == overlay.played)

    def render_line(self, y: int) -> Strip:
        view, look = self.view, self.look
        offset, line = divmod(y - view.y, view.scale.height)
        segments: list[Segment] = []
        if self.cover:
            segments = self._cover_line(y, look)
        elif -label_rows(view.level, view.scale) <= y - view.y < 0:
            segments = self._column_labels(view.y - y, look)
        elif 0 <= offset < len(view.rows):
            segments = self._squares(view.rows[offset], line, look)
        return self.line(segments, look.palette.background)

    def _cover_line(self, y: int, look: Look) -> list[Segment]:
        area, palette = self.view.area, look.palette
        if not area.y <= y < area.bottom:
            return []
        width = min(self.size.width, max(area.width, *(len(line) + 4 for line in self.cover)))
        number = y - area.y - max(0, area.height - len(self.cover)) // 2
        text = self.cover[number] if 0 <= number < len(self.cover) else ""
        style = cached_style(
            palette.text if number else palette.accent, palette.panel, bold=not number
        )
        margin = _label(" " * ((self.size.width - width) // 2), False, look)
        return [margin, Segment(text.center(width), style)]

    def _squares(self, row: int, line: int, look: Look) -> list[Segment]:
        view = self.view
        labelled = line == (view.scale.height - 1) // 2
        current = labelled and self.cursor is not None and self.cursor.row == row
        segments = [_label(f"{row + 1 if labelled else ''} ".rjust(view.x), current, look)]
        for col in view.cols:
            segments += draw(self.button(Square(row, col)), view.scale, look)[line]
        more_above = row == view.rows.start > 0
        if labelled and (more_above or row + 1 == view.rows.stop < view.level.rows):
            segments.append(_label("▴" if more_above else "▾", True, look))
        return segments

    def _column_labels(self, height: int, look: Look) -> list[Segment]:
        """`height` is 1 for the line next to the squares, and 2 for the one above it."""
        view = self.view
        before = "◂ " if view.cols.start and height == 1 else ""
        segments = [_label(before.rjust(view.x), True, look)]
        for col in view.cols:
            name = column_name(col)
            if view.scale.width == 2:
                name = name.rjust(2)[-height]
            current = height == 1 and self.cursor is not None and self.cursor.col == col
            segments.append(_label(name.center(view.scale.width - 1) + " ", current, look))
        if view.cols.stop < view.level.cols and height == 1:
            segments.append(_label("▸", True, look))
        return segments

    def look_through(self, view: Viewport) -> None:
        if view != self.view:
            self.view = view
            self.refresh()

    def _repaint(self, squares: Iterable[Square | None]) -> None:
        if regions := [self.view.region(at) for at in squares if at and self.view.shows(at)]:
            self.refresh(*regions)

    def _repaint_labels(self, before: Square | None, after: Square | None) -> None:
        view, margin = self.view, label_width(self.view.level)
        for square in filter(None, (before, after)):
            x, y, width, height = view.region(square)
            if square.col in view.cols and not (before and after and before.col == after.col):
                self.refresh(Region(x, view.y - 1, width, 1))
            if square.row in view.rows and not (before and after and before.row == after.row):
                self.refresh(Region(view.x - margin, y + (height - 1) // 2, margin, 1))


def _label(text: str, current: bool, look: Look) -> Segment:
    palette = look.palette
    colour = palette.accent if current else palette.muted
    return Segment(text, cached_style(colour, palette.background, bold=current))
