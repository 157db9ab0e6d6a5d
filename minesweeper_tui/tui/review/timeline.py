"""The wait before each move of a game and the risk that it took, from left to right."""

from functools import cached_property
from typing import NamedTuple

from rich.segment import Segment
from textual.geometry import Offset
from textual.strip import Strip

from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.engine.wording import seconds
from minesweeper_tui.tui.look import cached_style
from minesweeper_tui.tui.themes import Palette
from minesweeper_tui.tui.widgets.painted import Painted

_LEFT, _RIGHT = 6, 11  # columns for the labels
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_MOVE = 4
_TALLEST_RISK = 0.5


def bar_colour(palette: Palette) -> str:
    """That of a hidden square, unless the terminal chooses the colours."""
    return palette.tile.on if palette.fixed else palette.muted


class _Column(NamedTuple):
    moves: range
    slowest: TimedMove
    riskiest: TimedMove
    first: bool
    """A move may be several columns wide, but it has one mark, in the first."""


class _Chart:
    """The columns of one game at one width."""

    def __init__(self, pace: Pace, width: int) -> None:
        self.pace, self.width = pace, width
        self.pauses = {move.number for move in pace.pauses}
        self.longest = max(move.wait_ms for move in pace.moves)

    @cached_property
    def columns(self) -> list[_Column]:
        moves, room = self.pace.moves, max(1, self.width - _LEFT - _RIGHT)
        count = min(room, len(moves) * max(1, min(_WIDEST_MOVE, room // len(moves))))
        columns: list[_Column] = []
        for column in range(count):
            start = column * len(moves) // count
            span = range(start, max(start + 1, (column + 1) * len(moves) // count))
            shown = moves[span.start : span.stop]
            slowest = max(shown, key=lambda move: move.wait_ms)
            first = not columns or columns[-1].moves != span
            columns.append(_Column(span, slowest, max(shown, key=_danger), first))
        return columns

    @property
    def start(self) -> int:
        return _LEFT + (self.width - _LEFT - _RIGHT - len(self.columns)) // 2


class Timeline(Painted):
    """Bars of waits, over a line of risks: a bar for a sound guess, and `!` for a mistake."""

    def __init__(self) -> None:
        super().__init__()
        self._pace: Pace | None = None
        self._drawn: _Chart | None = None
        self._current: int | None = None

    def show(self, pace: Pace | None, current: int | None) -> None:
        if pace is not self._pace or current != self._current:
            self._pace, self._current = pace, current
            self.refresh()

    def move_at(self, at: Offset) -> int | None:
        """A column may stand for several moves. This is the one whose bar or mark it shows."""
        chart = self._chart()
        if chart is None or not 0 <= at.x - chart.start < len(chart.columns):
            return None
        column = chart.columns[at.x - chart.start]
        on_a_mark = at.y == self.size.height - 1 and any(_danger(column.riskiest))
        return (column.riskiest if on_a_mark else column.slowest).number - 1

    def render_line(self, y: int) -> Strip:
        palette, chart = self.look.palette, self._chart()
        rows = self.size.height - 1
        blank = rows > 2  # A tall one can spare a row to stand clear of the board.
        if chart is None or y < blank:
            return self.line([], palette.background)
        if not rows:
            label, scale = "Wait ", f" max {seconds(chart.longest)}"
            cells = [self._mark_or_wait(chart, at) for at in chart.columns]
        elif y == rows:
            label, cells, scale = "Risk ", [self._risk(at) for at in chart.columns], ""
        else:
            label = "Wait " if y == rows - 1 else ""
            cells = [self._wait(chart, at, rows - 1 - y, rows - blank) for at in chart.columns]
            scale = f" max {seconds(chart.longest)}" if y == blank else ""
        quiet = cached_style(palette.muted, palette.background)
        segments = [Segment(label.rjust(chart.start), quiet), *cells, Segment(scale, quiet)]
        return self.line(segments, palette.background)

    def _wait(self, chart: _Chart, column: _Column, row: int, rows: int) -> Segment:
        palette, move = self.look.palette, column.slowest
        eighths = max(1, round(8 * rows * move.wait_ms / max(1, chart.longest))) - 8 * row
        # A single row touches the board, and would merge with its hidden squares.
        usual = bar_colour(palette) if rows > 1 else palette.muted
        colour = palette.accent if move.number in chart.pauses else usual
        gap = len(chart.columns) > 2 * len(chart.pace.moves) and not column.first
        if eighths > 8 and not gap and self.look.sprites:
            # In some fonts a full block leaves a hairline, and a coloured space doesn't.
            return Segment(" ", cached_style(colour, colour))
        glyph = " " if gap else _EIGHTHS[max(0, min(8, eighths))]
        return Segment(glyph, cached_style(colour, palette.background))

    def _mark_or_wait(self, chart: _Chart, column: _Column) -> Segment:
        """With only one row, mistakes and the current move stand among the waits."""
        mark = self._risk(column)
        return mark if mark.text in "!▴" else self._wait(chart, column, 0, 1)

    def _risk(self, column: _Column) -> Segment:
        palette, (mistake, risk) = self.look.palette, _danger(column.riskiest)
        glyph, colour = "─", palette.faint
        if column.first and mistake:
            glyph, colour = "!", palette.bad
        elif column.first and column.riskiest.judgement.chance is None:
            glyph, colour = "?", palette.muted
        elif column.first and risk:
            glyph, colour = _EIGHTHS[min(8, 2 + int(6 * risk / _TALLEST_RISK))], palette.text
        if column.first and self._current in column.moves:
            # A tall bar would hide the cursor's colour, which lies behind it.
            return Segment("!" if mistake else "▴", self.look.cursor_style())
        return Segment(glyph, cached_style(colour, palette.background, bold=glyph == "!"))

    def _chart(self) -> _Chart | None:
        pace, drawn = self._pace, self._drawn
        if not (pace and pace.moves):
            return None
        if not (drawn and drawn.pace is pace and drawn.width == self.size.width):
            self._drawn = _Chart(pace, self.size.width)
        return self._drawn


def _danger(move: TimedMove) -> tuple[bool, float]:
    """Whether it was a mistake, and its risk. One that isn't known counts as the highest."""
    chance = move.judgement.chance
    return move.judgement.grade.is_mistake, 1 if chance is None else float(chance)
