"""A game's moves, one a line, beside the board in a wide review."""

from rich.text import Text

from minesweeper_tui.coach.review.figures import kind_of
from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.engine.wording import seconds
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.styled import Tone, clickable, fitted, styled
from minesweeper_tui.tui.kit.sheet import Sheet

_MARGIN = 3  # moves kept in view on each side of the current one


class MoveList(Sheet):
    WIDTH = 50

    def __init__(self) -> None:
        super().__init__(self._lines)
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
        self.redraw()

    @property
    def _rows(self) -> int:
        return max(1, self.size.height - 1)

    def _lines(self, width: int, height: int) -> list[Text]:
        heading = styled(f"{'Move':>6}  {'Square':<7}{'Wait':>7}    Pattern or grade", Tone.QUIET)
        moves = self._pace.moves[self._top : self._top + height - 1] if self._pace else ()
        return [fitted(heading, width - 2), *(self._row(move, width - 2) for move in moves)]

    def _row(self, move: TimedMove, width: int) -> Text:
        mistake = move.judgement.grade.is_mistake
        routine = move.repeat or move.pattern is Pattern.ONE_NUMBER
        kind = f"  {'!' if mistake else ' '} {kind_of(move)}{', undone' if move.undone else ''}"
        row = Text.assemble(
            (f"{move.number:>6}  ", Tone.QUIET),
            f"{move.square!s:<7}",
            (f"{seconds(move.wait_ms):>7}", Tone.ACCENT if move.number in self._pauses else ""),
            (kind, Tone.BAD if mistake else Tone.QUIET if routine else ""),
        )
        row = fitted(row, width)
        chosen = move.number - 1 == self._current
        return clickable(styled(row.plain, Tone.CHOSEN) if chosen else row, f"move {move.number}")
