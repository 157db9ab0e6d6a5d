"""A screen with a board on it: a header, the grid, a status line and a footer."""

from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.widget import Widget

from minesweeper_tui.coach.odds import Risks
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import percent
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.widgets.cell_button import Mark
from minesweeper_tui.tui.widgets.grid import Grid, Overlay
from minesweeper_tui.tui.widgets.header import Header
from minesweeper_tui.tui.widgets.status_line import StatusLine, wrapped
from minesweeper_tui.tui.widgets.viewport import choose_scale, whole_height

T = TypeVar("T")

_HEADER_ROWS = 1
_SQUARES_PER_NOTCH = 3
_LEAST_GRID_ROWS = 4
_WHEEL = {
    events.MouseScrollUp: (-1, 0),
    events.MouseScrollDown: (1, 0),
    events.MouseScrollLeft: (0, -1),
    events.MouseScrollRight: (0, 1),
}


def _marks_of(page: Page) -> dict[Square, Mark]:
    groups = zip((Mark.EVIDENCE, Mark.MINE, Mark.SAFE, Mark.GUESS), page[1:], strict=True)
    return {square: mark for mark, squares in groups for square in squares}


class BoardScreen(BaseScreen[T]):
    """It lays itself out by arithmetic, so a click is right even before the next frame is."""

    STATUS_ROWS: ClassVar = 3
    """Squares only grow if that leaves this many rows for words."""

    def __init__(self, board: Board, *extras: Widget) -> None:
        """Each of `extras` takes a row above the footer."""
        super().__init__()
        self.header = Header()
        self.grid = Grid(board.level)
        self.status = StatusLine()
        self._extras = extras
        self._level = board.level
        self._status_rows = 1

    def compose(self) -> ComposeResult:
        yield from (self.header, self.grid, self.status, *self._extras, self.with_footer())
        self.arrange_board()
        self.show()

    def show(self) -> None:
        """Bring the widgets up to date."""

    def on_resize(self) -> None:
        self.arrange_board()

    def on_screen_resume(self) -> None:
        self.arrange_board()

    def show_board(self, board: Board) -> None:
        if board.level != self._level:
            self._level = board.level
            self.arrange_board()
        self.grid.show_faces(board.faces())

    def show_page(
        self, page: Page, risks: Risks | None = None, start: Square | None = None
    ) -> None:
        """Words under the board, with their marks and the odds on it."""
        marks = _marks_of(page) | ({start: Mark.START} if start else {})
        text, shown = page.text, risks.of if risks else {}
        # In the smallest squares, a wall of one figure would bury those that matter.
        if risks and risks.far is not None and self.grid.view.scale.height == 1:
            text, shown = f"{text} Other hidden squares: {percent(risks.far)}.", risks.near
        self.grid.show_overlay(Overlay(marks, shown))
        self.say(text)

    def say(self, text: str) -> None:
        if text != self.status.text:
            self.status.show(text)
            if self._status_rows > 1 or len(wrapped(text, self.app.size.width)) > 1:
                self.arrange_board()

    @property
    def rows_below_board(self) -> int:
        return self.app.size.height - _HEADER_ROWS - self._grid_rows

    def least_status_rows(self) -> int:
        return 1

    def arrange_board(self) -> None:
        width, height = self.app.size
        room = height - _HEADER_ROWS - 1
        scale = choose_scale(
            self._level, width, room - self.STATUS_ROWS, self.shell.look.square_size
        )
        whole = whole_height(self._level, scale)
        self._status_rows = max(self.least_status_rows(), len(wrapped(self.status.text, width)))
        # Long words take the extras' rows if that keeps the board whole. Otherwise it scrolls.
        crowded = 0 <= room - whole - self._status_rows < len(self._extras)
        for extra in self._extras:
            extra.display = not crowded
        room -= 0 if crowded else len(self._extras)
        spare = height - _HEADER_ROWS - 1 - len(self._extras) - whole
        above = max(0, min(spare // 2, spare - self.STATUS_ROWS - 1))
        self._grid_rows = max(_LEAST_GRID_ROWS, min(above + whole, room - self._status_rows))
        self.grid.arrange_for(self._level, scale, width, self._grid_rows)

    def square_under(self, event: events.MouseEvent) -> Square | None:
        return self.grid.view.square_at(event.x, event.y - _HEADER_ROWS)

    async def take(self, event: events.Event) -> bool:
        if not await super().take(event) and isinstance(event, events.MouseEvent):
            if direction := _WHEEL.get(type(event)):
                self._turn_wheel(*direction, sideways=event.shift)
            await self.take_mouse(event)
        return True

    async def take_mouse(self, event: events.MouseEvent) -> None:
        pass

    def _turn_wheel(self, rows: int, cols: int, *, sideways: bool) -> None:
        if rows and (sideways or len(self.grid.view.rows) == self._level.rows):
            rows, cols = 0, rows
        self.grid.pan(rows * _SQUARES_PER_NOTCH, cols * _SQUARES_PER_NOTCH)
