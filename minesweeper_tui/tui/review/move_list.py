"""A game's moves, one a line, beside the board in a wide review."""

from rich.segment import Segment
from textual.geometry import Offset
from textual.strip import Strip

from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.coach.review.summary_lines import kind_of
from minesweeper_tui.engine.wording import seconds
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.tui.look import cached_style
from minesweeper_tui.tui.widgets.painted import Painted

_MARGIN = 3  # moves kept in view on each side of the current one


class MoveList(Painted):
    WIDTH = 50

    def __init__(self) -> None:
        super().__init__()
        self._pace: Pace | None = None
        self._pauses: set[int] = set()
        self._current = self._top = 0

    def show(self, pace: Pace | None, current: int) -> None:
        if pace is not self._pace:
            self._pauses = {move.number for move in pace.pauses} if pace else set()
        elif current == self._current:
            return
        self._pace, self._current = pace, current
        self.on_resize()

    def on_resize(self) -> None:
        """Bring the current move into view: by a line after a step, to the middle after a jump."""
        lowest = self._current + _MARGIN + 1 - self._rows
        shift = max(lowest, min(self._top, self._current - _MARGIN)) - self._top
        self.turn(shift if abs(shift) <= 1 else self._current - self._rows // 2 - self._top)

    def turn(self, rows: int) -> None:
        total = len(self._pace.moves) if self._pace else 0
        self._top = max(0, min(self._top + rows, total - self._rows))
        self.refresh()

    def move_at(self, at: Offset) -> int | None:
        index = self._top + at.y - 1
        return index if self._pace and at.y and index < len(self._pace.moves) else None

    def render_line(self, y: int) -> Strip:
        palette, index = self.look.palette, self.move_at(Offset(0, y))
        if y == 0:
            heading = f"{'Move':>6}  {'Square':<7}{'Wait':>7}    Pattern or grade"
            segments = [Segment(heading, cached_style(palette.muted, palette.background))]
        elif self._pace and index is not None:
            segments = self._segments(self._pace.moves[index])
        else:
            segments = []
        return self.line(segments, palette.background)

    @property
    def _rows(self) -> int:
        return max(1, self.size.height - 1)

    def _segments(self, move: TimedMove) -> list[Segment]:
        palette, mistake = self.look.palette, move.judgement.grade.is_mistake
        long, routine = (
            move.number in self._pauses,
            move.repeat or move.pattern is Pattern.ONE_NUMBER,
        )
        kind = f"  {'!' if mistake else ' '} {kind_of(move)}{', undone' if move.undone else ''}"
        parts = [
            (f"{move.number:>6}  ", palette.muted, False),
            (f"{move.square!s:<7}", palette.text, False),
            (f"{seconds(move.wait_ms):>7}", palette.accent if long else palette.text, long),
            (kind, palette.bad if mistake else palette.muted if routine else palette.text, mistake),
        ]
        if move.number - 1 == self._current:
            text = "".join(text for text, _, _ in parts)
            return [Segment(text.ljust(self.WIDTH - 2), self.look.cursor_style())]
        return [
            Segment(text, cached_style(ink, palette.background, bold=bold))
            for text, ink, bold in parts
        ]
