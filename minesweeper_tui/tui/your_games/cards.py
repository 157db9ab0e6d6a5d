"""What the pages are made of: framed cards of toned lines, and a list with a selected row."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.content import Content
from textual.strip import Strip

from minesweeper_tui.history.charts import MEAN_OF, ChartTone, Line, Point, scatter
from minesweeper_tui.history.columns import Columns, Row
from minesweeper_tui.tui.look import Look, cached_style
from minesweeper_tui.tui.widgets.bars import wrapped
from minesweeper_tui.tui.widgets.painted import Painted

Drawing = Callable[[int, int], Sequence[Line]]
"""Lines for a width and a height."""

_MARGIN = 2  # on each side of a row; the left one holds the pointer


def style_of(tone: ChartTone, look: Look, *, selected: bool = False) -> Style:
    palette = look.palette
    if selected and not palette.fixed:
        return cached_style(palette.text, palette.background, reverse=True)
    colours = {
        ChartTone.QUIET: palette.muted,
        ChartTone.RULE: palette.faint,
        ChartTone.ACCENT: palette.accent,
        ChartTone.GOOD: palette.good,
        ChartTone.BAD: palette.bad,
        ChartTone.COOL: palette.digits[0] if palette.fixed else palette.text,
        ChartTone.WARM: palette.gold,
    }
    return cached_style(
        colours.get(tone & ~ChartTone.SOLID, palette.text),
        palette.panel if selected else palette.background,
        bold=selected or tone in (ChartTone.STRONG, ChartTone.ACCENT),
        reverse=ChartTone.SOLID in tone,
    )


def centred(line: Line, width: int) -> Line:
    return [(" " * ((width - sum(cell_len(text) for text, _ in line)) // 2), ChartTone.TEXT), *line]


def words(*paragraphs: tuple[str, ChartTone]) -> Drawing:
    """Wrapped, in the middle of the card."""

    def draw(width: int, height: int) -> list[Line]:
        lines = [
            centred([(line, tone)], width)
            for text, tone in paragraphs
            for line in (wrapped(text, width) if text else ())
        ]
        return [*[[]] * ((height - len(lines)) // 2), *lines]

    return draw


class Card(Painted):
    DEFAULT_CSS = """
    Card {
        height: 1fr;
        border: round $faint;
        border-title-color: $foreground;
        border-title-style: bold;
        border-subtitle-color: $muted;
        &.bare { border: none; }
    }
    """

    def __init__(self, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._drawing: Drawing = words()
        self._drawn: tuple[object, Sequence[Line]] = None, ()

    def show(self, drawing: Drawing, title: str = "", note: str = "") -> None:
        self._drawing, self._drawn = drawing, (None, ())
        self.border_title, self.border_subtitle = Content(title) or None, Content(note) or None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        if self._drawn[0] != self.size:
            self._drawn = self.size, self._drawing(*self.size)
        lines, selected = self._drawn[1], self.is_selected(y)
        runs = groupby(lines[y] if y < len(lines) else (), key=itemgetter(1))
        segments = (
            Segment("".join(text for text, _ in run), style_of(tone, self.look, selected=selected))
            for tone, run in runs
        )
        return Strip(segments).adjust_cell_length(
            self.size.width, style_of(ChartTone.TEXT, self.look, selected=selected)
        )

    def is_selected(self, y: int) -> bool:
        return False


class ScatterCard(Card):
    def plot(
        self,
        title: str,
        points: Sequence[Point],
        tick: Callable[[float], str],
        *,
        dot: str,
        above: str = "",
    ) -> None:
        """`dot` is what a point stands for, and `above` a line to put over the chart."""

        def draw(width: int, height: int) -> list[Line]:
            head = [centred([(above, ChartTone.TEXT)], width)] if above else []
            if len(points) < 2:
                waiting = words((f"The chart starts with the second {dot}.", ChartTone.QUIET))
                return [*head, *waiting(width, height - len(head))]
            return [*head, *scatter(points, tick, width - 2, height - len(head))]

        line = f"  ── mean of {MEAN_OF}" if len(points) >= MEAN_OF else ""
        self.show(draw, title, f"• each {dot}{line}" if len(points) > 1 else "")


class RowList(Card):
    """Headings, and under them as many rows as fit. It asks only for the rows near those."""

    PAGE = 100

    def __init__(
        self,
        spare: Iterable[str] = (),
        tone: Callable[[str, str], ChartTone] = lambda *_: ChartTone.TEXT,
    ) -> None:
        """`spare` are the columns to drop first, and `tone` is of a heading and its cell."""
        super().__init__()
        self.total = self.selected = self._top = 0
        self._spare, self._tone = spare, tone
        self._read_page: Callable[[int], Sequence[Row]] = lambda page: ()
        self._fitted: tuple[object, Sequence[Row], Columns] | None = None

    @property
    def in_view(self) -> range:
        """It scrolls no further than it must to show the selected row."""
        rows = max(1, self.size.height - 1)
        top = max(self.selected - rows + 1, min(self._top, self.selected, self.total - rows), 0)
        return range(top, min(self.total, top + rows))

    def fill(self, total: int, read_page: Callable[[int], Sequence[Row]]) -> None:
        self.total, self._read_page, self._fitted = total, read_page, None
        self.select(self.selected)

    def fill_with(self, rows: Sequence[Row], most: int) -> None:
        """The card becomes as tall as the rows, but shows at most `most` at a time."""
        self.styles.height = min(len(rows), most) + 3
        self.fill(len(rows), lambda page: rows[page * self.PAGE : (page + 1) * self.PAGE])

    def select(self, index: int) -> None:
        self.selected = max(0, min(index, self.total - 1))
        self._drawing, self._drawn = self._draw, (None, ())
        self.refresh()

    def row_at(self, x: int, y: int) -> int | None:
        """Of a place on the screen."""
        index = self.in_view.start + y - self.content_region.y - 1
        return index if self.region.contains(x, y) and index in self.in_view else None

    def is_selected(self, y: int) -> bool:
        return self.total > 0 and y - 1 == self.selected - self.in_view.start

    def _draw(self, width: int, height: int) -> list[Line]:
        shown = self.in_view
        self._top = shown.start
        # Columns are fitted to whole pages, so that they change little as the list scrolls.
        pages = range(shown.start // self.PAGE, (shown.stop - 1) // self.PAGE + 1)
        if not self._fitted or self._fitted[0] != (pages, width):
            read = [row for page in pages for row in self._read_page(page)]
            self._fitted = (pages, width), read, Columns.fit(read, width - 2 * _MARGIN, self._spare)
        _, rows, columns = self._fitted
        indent = " " * ((width - len(columns.headings)) // 2 - _MARGIN)
        lines: list[Line] = [[(f"{indent}  {columns.headings}", ChartTone.QUIET)]]
        for index, row in zip(shown, rows[shown.start % self.PAGE :], strict=False):
            more = "▴" if 0 < index == shown.start else " "
            more = "▾" if shown.stop - 1 == index < self.total - 1 else more
            pointer = ("▸", ChartTone.ACCENT) if index == self.selected else (more, ChartTone.QUIET)
            cells = [
                (cell + " " * columns.gap, self._tone(heading, cell))
                for heading, cell in columns.cells(row).items()
            ]
            lines.append([(indent, ChartTone.TEXT), pointer, (" ", ChartTone.TEXT), *cells])
        return lines
