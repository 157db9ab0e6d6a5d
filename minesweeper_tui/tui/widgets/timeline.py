"""The risk taken on each move of a game, from left to right."""

from collections.abc import Sequence

from rich.segment import Segment
from textual.strip import Strip

from minesweeper_tui.coach.review import GradedMove
from minesweeper_tui.tui.look import pen
from minesweeper_tui.tui.widgets.painted import Painted

_LABEL = "Risk "
_BARS = "▂▃▄▅▆▇█"
_WIDEST_MOVE = 3


class Timeline(Painted):
    """A safe move is a low line, a guess a bar as tall as its risk, and a mistake a `!`."""

    def __init__(self, total: int) -> None:
        super().__init__()
        self._total = total
        self._moves: Sequence[GradedMove] = ()
        self._current = 0

    def show(self, moves: Sequence[GradedMove], current: int) -> None:
        self._moves, self._current = moves, current
        self.refresh()

    def move_at(self, x: int) -> int | None:
        start, columns = self._extent()
        if not 0 <= x - start < columns:
            return None
        return max(self._span(x - start, columns), key=self._weight)

    def render_line(self, y: int) -> Strip:
        palette = self.look.palette
        start, columns = self._extent()
        segments = [Segment(_LABEL.rjust(start), pen(palette.muted, palette.background))]
        for column in range(columns):
            span = self._span(column, columns)
            mistake, risk = max(map(self._weight, span))
            glyph, colour = "▁", palette.muted
            if mistake:
                glyph, colour = "!", palette.bad
            elif risk > 0:
                glyph, colour = _BARS[min(len(_BARS) - 1, int(risk * 12))], palette.accent
            elif risk < 0:
                glyph = "?"
            if self._current in span:
                # A tall bar would hide the cursor's colour, which lies behind it.
                segments.append(Segment("!" if mistake else "▴", self.look.cursor_style()))
            else:
                segments.append(Segment(glyph, pen(colour, palette.background, bold=mistake)))
        return self.line(segments, palette.background)

    def _extent(self) -> tuple[int, int]:
        width = self.app.size.width
        room = max(1, width - 2 * len(_LABEL))
        columns = min(room, self._total * max(1, min(_WIDEST_MOVE, room // max(1, self._total))))
        return (width - columns) // 2, columns

    def _span(self, column: int, columns: int) -> range:
        first = column * self._total // columns
        return range(first, max(first + 1, (column + 1) * self._total // columns))

    def _weight(self, move: int) -> tuple[bool, float]:
        """Whether it was a mistake, and its risk: below zero if that isn't known."""
        if move >= len(self._moves):
            return False, -1
        judgement = self._moves[move].judgement
        risk = -1 if judgement.chance is None else float(judgement.chance)
        return judgement.grade.is_mistake, risk
