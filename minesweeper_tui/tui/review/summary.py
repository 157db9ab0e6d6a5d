"""A game's summary, with as much detail as the window has room for."""

from rich.cells import cell_len
from rich.segment import Segment
from textual.app import ComposeResult
from textual.geometry import Offset, Region
from textual.strip import Strip

from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.coach.review.summary_lines import (
    NARROWEST,
    Line,
    Link,
    Room,
    Span,
    Tone,
    is_short,
    summary_lines,
)
from minesweeper_tui.tui.board.pixels import Lines
from minesweeper_tui.tui.look import cached_style
from minesweeper_tui.tui.review.captions import not_ready
from minesweeper_tui.tui.review.thumbnail import thumbnail
from minesweeper_tui.tui.review.timeline import Timeline, bar_colour
from minesweeper_tui.tui.widgets.painted import Painted

_WIDEST, _GAP = 76, 4
# From the most detail to the least, as the fields of a `Room` after its width.
_DETAIL = (
    (16, 10, True, True),
    (10, 6, True, True),
    (7, 4, True, True),
    (5, 3, True, True),
    (5, 3, True, False),
    (4, 3, True, False),
    (3, 3, True, False),
    (4, 3, False, False),
    (2, 3, False, False),
    (0, 3, False, False),
    (0, 1, False, False),
)
_TIMELINE_ROWS, _LEAST_TIMELINE_ROWS = 12, 6


class SummaryPage(Painted):
    DEFAULT_CSS = "SummaryPage { height: 1fr; }"

    def __init__(self) -> None:
        super().__init__()
        self._summary: Summary | None = None
        self._share = 0.0
        self._lines: list[Line] = []
        self._picture: Lines = ()
        self._origin, self._width = Offset(), 0
        self._pointed: Span | None = None
        self._timeline, self._timeline_at = Timeline(), Region()

    def compose(self) -> ComposeResult:
        yield self._timeline

    def show(self, summary: Summary | None, share: float) -> None:
        """Until there is a summary, it shows what `share` of the work is done."""
        if summary is None or summary is not self._summary:
            self._summary, self._share = summary, share
            self._timeline.show(summary.pace if summary else None, None)
            self.lay_out()

    def point_at(self, at: Offset) -> Link | None:
        """What a click here would lead to. The words that lead there are underlined."""
        if self._summary and self._timeline_at.contains_point(at):
            move = self._timeline.move_at(at - self._timeline_at.offset)
            return None if move is None else self._summary.pace.moves[move]
        x, y = at - self._origin
        pointed = None
        for span in self._lines[y] if 0 <= y < len(self._lines) and x >= 0 else ():
            if (x := x - cell_len(span.text)) < 0:
                pointed = span
                break
        if pointed is not self._pointed:
            self._pointed = pointed
            self.refresh()
        return pointed.link if pointed else None

    def render_line(self, y: int) -> Strip:
        palette, y = self.look.palette, y - self._origin.y
        segments = [Segment(" " * self._origin.x, cached_style(palette.text, palette.background))]
        for span in self._lines[y] if 0 <= y < len(self._lines) else ():
            segments += self._segments(span)
        if 0 <= y < len(self._picture):
            gap = self._origin.x + self._width + _GAP - Segment.get_line_length(segments)
            segments += [Segment(" " * gap, segments[0].style), *self._picture[y]]
        return self.line(segments, palette.background)

    def _segments(self, span: Span) -> list[Segment]:
        palette = self.look.palette
        colours = {
            Tone.QUIET: palette.muted,
            Tone.FAINT: bar_colour(palette),
            Tone.SLOW: palette.accent,
            Tone.GOOD: palette.good,
            Tone.BAD: palette.bad,
        }
        colour, strong = colours.get(span.tone, palette.text), span.tone in (Tone.STRONG, Tone.GOOD)
        under = span is self._pointed and span.link is not None
        before, words, after = span.text.partition(span.text.strip() or " ")
        plain = cached_style(colour, palette.background)
        style = cached_style(colour, palette.background, bold=strong, underline=under)
        return [Segment(before, plain), Segment(words, style), Segment(after, plain)]

    def lay_out(self) -> None:
        """The words; and if there is room, the board beside them and the timeline below."""
        columns, rows = self.app.size
        rows -= 2  # the header and the footer
        if self._summary:
            width = max(NARROWEST, min(_WIDEST, columns - 4))
            for detail in _DETAIL:
                self._lines = summary_lines(self._summary, Room(width, *detail))
                if len(self._lines) <= rows - detail[2]:
                    break
            room = columns - width - 2 * _GAP, max(len(self._lines), rows * 2 // 3)
            drawn = self.look.sprites
            self._picture = thumbnail(self._summary, self.look.palette, *room) if drawn else ()
        else:
            self._lines = [[Span(not_ready(self._share), Tone.QUIET)]]
        self._width = width = max(sum(cell_len(span.text) for span in line) for line in self._lines)
        if self._picture:
            width += _GAP + max(map(Segment.get_line_length, map(list, self._picture)))
        height = max(len(self._lines), len(self._picture))
        chart = min(_TIMELINE_ROWS, rows - height - 3)
        moves = len(self._summary.pace.moves) if self._summary else 0
        chart *= chart >= _LEAST_TIMELINE_ROWS and not is_short(moves)
        left, top = (columns - width) // 2, max(0, (rows - height - chart + 1) // 2)
        self._origin = Offset(left, top)
        self._timeline_at = Region(left - 1, top + height, width + 2, chart)
        styles = self._timeline.styles
        styles.offset, (styles.width, styles.height) = self._timeline_at.offset, (width + 2, chart)
        self.refresh()
