"""The wait before each move of a game and the risk that it took, from left to right."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from rich.text import Text

from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.engine.wording import seconds
from minesweeper_tui.styled import Tone, blank, joined, styled
from minesweeper_tui.tui.kit.sheet import Sheet

_LEFT, _RIGHT = 6, 11  # columns for the labels
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_MOVE = 4
_TALLEST_RISK = 0.5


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


class Timeline(Sheet):
    """Bars of waits, over a line of risks: a bar for a sound guess, and `!` for a mistake."""

    def __init__(self) -> None:
        super().__init__(self._lines)
        self._pace: Pace | None = None
        self._last_chart: _Chart | None = None
        self._current: int | None = None

    def show(self, pace: Pace | None, current: int | None) -> None:
        if pace is not self._pace or current != self._current:
            self._pace, self._current = pace, current
            self.redraw()

    def _lines(self, _width: int, height: int) -> list[Text]:
        if (chart := self._chart()) is None:
            return []
        columns, scale = chart.columns, f" max {seconds(chart.longest)}"
        if height == 1:
            cells = (self._mark(at) or self._wait(chart, at, 0, 1) for at in columns)
            return [_labelled("Wait ", cells, scale)]
        gap = 1 if height > 3 else 0  # A tall one can spare a row to stand clear of the board.
        rows = height - 1 - gap
        waits = [
            _labelled(
                "" if row else "Wait ",
                (self._wait(chart, at, row, rows) for at in columns),
                scale if row == rows - 1 else "",
            )
            for row in reversed(range(rows))
        ]
        risks = _labelled("Risk ", (self._mark(at) or self._risk(at) for at in columns), "")
        return [*blank(gap), *waits, risks]

    def _wait(self, chart: _Chart, column: _Column, row: int, rows: int) -> Text:
        move = column.slowest
        eighths = max(1, round(8 * rows * move.wait_ms / max(1, chart.longest))) - 8 * row
        tone = Tone.ACCENT if move.number in chart.pauses else Tone.COOL
        if len(chart.columns) > 2 * len(chart.pace.moves) and not column.first:
            eighths = 0
        if eighths > 8:  # In some fonts a full block leaves a hairline, and a solid space doesn't.
            return styled(" ", tone, f"move {move.number}", solid=True)
        return styled(_EIGHTHS[max(0, eighths)], tone, f"move {move.number}")

    def _mark(self, column: _Column) -> Text | None:
        """Draw the mark of a mistake or of the current move, if this column has either."""
        move = column.riskiest
        mistake = move.judgement.grade.is_mistake
        if column.first and self._current in column.moves:
            return styled("!" if mistake else "▴", Tone.CHOSEN)
        return styled("!", Tone.BAD, f"move {move.number}") if column.first and mistake else None

    def _risk(self, column: _Column) -> Text:
        move, chance = column.riskiest, column.riskiest.judgement.chance
        if not column.first or chance == 0:
            return styled("─", Tone.RULE, f"move {column.slowest.number}")
        glyph = "?" if chance is None else _EIGHTHS[min(8, 2 + int(6 * chance / _TALLEST_RISK))]
        return styled(glyph, Tone.TEXT, f"move {move.number}")

    def _chart(self) -> _Chart | None:
        pace, drawn = self._pace, self._last_chart
        if not (pace and pace.moves):
            return None
        if not (drawn and drawn.pace is pace and drawn.width == self.size.width):
            self._last_chart = _Chart(pace, self.size.width)
        return self._last_chart


def _danger(move: TimedMove) -> tuple[bool, float]:
    """Whether it was a mistake, and its risk. One that isn't known counts as the highest."""
    chance = move.judgement.chance
    return move.judgement.grade.is_mistake, 1 if chance is None else float(chance)


def _labelled(label: str, cells: Iterable[Text], scale: str) -> Text:
    return joined(
        [styled(label.rjust(_LEFT), Tone.QUIET), *cells, styled(scale.ljust(_RIGHT), Tone.QUIET)]
    )
