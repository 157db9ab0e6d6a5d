"""Time, 3BV/s and efficiency over the wins: side by side where there is room, or one at a time."""

from rich.segment import Segment
from textual.strip import Strip

from minesweeper_tui.history.chart import KEY, Part, chart
from minesweeper_tui.history.progress import MEASURES, Measure, ProgressReport
from minesweeper_tui.tui.look import cached_style
from minesweeper_tui.tui.widgets.painted import Painted

_WIDTH_FOR_ONE = 56
_WIDEST = 110
_GAP = 2


class Charts(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.progress: ProgressReport | None = None
        self.measure = 0
        self._lines: list[list[Segment]] | None = None

    @property
    def shows_all(self) -> bool:
        return self.app.size.width >= len(MEASURES) * _WIDTH_FOR_ONE

    def show(self, progress: ProgressReport) -> None:
        self.progress = progress
        self.on_resize()

    def turn(self, step: int) -> None:
        self.measure = (self.measure + step) % len(MEASURES)
        self.on_resize()

    def on_resize(self) -> None:
        self._lines = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        if self._lines is None:
            self._lines = self._drawn()
        return self.line(
            self._lines[y] if y < len(self._lines) else [], self.look.palette.background
        )

    def _drawn(self) -> list[list[Segment]]:
        palette, (width, height) = self.look.palette, self.size
        quiet = cached_style(palette.muted, palette.background)
        if self.progress is None or len(self.progress.wins) < 2 or height < 6:
            words = "The charts start with the second unaided win."
            return [*[[]] * (height // 2), [Segment(words.center(width), quiet)]]
        shown = MEASURES if self.shows_all else MEASURES[self.measure : self.measure + 1]
        each = min(_WIDEST, width // len(shown))
        panels = [self._panel(self.progress, measure, each - _GAP, height - 1) for measure in shown]
        margin = Segment(" " * ((width - each * len(shown)) // 2), quiet)
        lines = [
            [margin, *(s for line in row for s in Segment.adjust_line_length(line, each, quiet))]
            for row in zip(*panels, strict=True)
        ]
        return [*lines, [Segment(KEY.center(width), quiet)]]

    def _panel(
        self, progress: ProgressReport, measure: Measure, width: int, height: int
    ) -> list[list[Segment]]:
        palette, points = self.look.palette, progress.points(measure)
        styles = {
            Part.AXIS: cached_style(palette.muted, palette.background),
            Part.WIN: cached_style(palette.text, palette.background),
            Part.MEAN: cached_style(palette.accent, palette.background, bold=True),
        }
        means = f"  {progress.means(measure)}"
        name = measure.name.rjust((width + len(measure.name) - len(means)) // 2)
        heading = [Segment(name, styles[Part.MEAN]), Segment(means, styles[Part.WIN])]
        if len(points) < 2:
            return [heading, *[[]] * (height - 1)]
        lines = chart(points, measure, width, height - 1)
        return [heading, *([Segment(text, styles[part]) for text, part in line] for line in lines)]
