"""A board with words under it. It owns the grid, the cursor, scrolling and the pointer."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import cast

from textual import events
from textual.app import ComposeResult
from textual.widget import Widget

from minesweeper_tui.coach.odds import Risks
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import percent
from minesweeper_tui.tui.base_app import BaseApp
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.input.pointer import Gesture, Pointer
from minesweeper_tui.tui.widgets.bars import Shortcut, StatusLine, wrapped
from minesweeper_tui.tui.widgets.cell_button import Mark
from minesweeper_tui.tui.widgets.grid import Grid, Overlay
from minesweeper_tui.tui.widgets.viewport import choose_scale, whole_height

_HEADER_ROWS = _FOOTER_ROWS = 1
_SQUARES_PER_NOTCH = 3
_LEAST_GRID_ROWS = 4
_WHEEL = {
    events.MouseScrollUp: (-1, 0),
    events.MouseScrollDown: (1, 0),
    events.MouseScrollLeft: (0, -1),
    events.MouseScrollRight: (0, 1),
}
_EDGE = 1000
STEPS = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "jump_up": (-5, 0),
    "jump_down": (5, 0),
    "jump_left": (0, -5),
    "jump_right": (0, 5),
    "top_edge": (-_EDGE, 0),
    "bottom_edge": (_EDGE, 0),
    "left_edge": (0, -_EDGE),
    "right_edge": (0, _EDGE),
}


class BoardView(Widget):
    """It lays itself out by arithmetic, so a click is right even before the next frame is."""

    def __init__(
        self,
        board: Board,
        cursor: Square,
        play: Callable[[Move], Awaitable[None]] | None = None,
        *,
        extra: Widget | None = None,
        text_rows: int = 3,
    ) -> None:
        """`extra` takes the bottom row. Squares only grow if that leaves `text_rows` for words."""
        super().__init__()
        self.board, self.cursor = board, cursor
        self.grid, self.status = Grid(board.level), StatusLine()
        self.grid.cursor = cursor
        self.takes_moves = self.clicks_flag = False
        self.least_text_rows = 1
        self._play, self._extra, self._text_rows = play, extra, text_rows
        self._pointer = Pointer()
        self._status_rows = self._grid_rows = 1

    def compose(self) -> ComposeResult:
        yield from filter(None, (self.grid, self.status, self._extra))
        self.arrange_board()

    def actions(self) -> Actions:
        return {
            **{name: partial(self._step, *step) for name, step in STEPS.items()},
            "next_number": partial(self._go_to_number, backwards=False),
            "previous_number": partial(self._go_to_number, backwards=True),
            "dig": lambda: self._play_at_cursor(Move.dig(self.cursor)),
            "flag": lambda: self._play_at_cursor(self._mark(self.cursor)),
        }

    def show_board(self, board: Board) -> None:
        before, self.board = self.board, board
        if board.level != before.level:
            self.arrange_board()
        self.grid.show_faces(board.faces())

    def show_page(self, page: Page, risks: Risks | None = None) -> None:
        """Words under the board, with their marks and the odds on it."""
        board = self.board
        groups = {
            Mark.EVIDENCE: page.numbers,
            Mark.MINE: page.mines,
            Mark.SAFE: page.safe,
            Mark.GUESS: page.guess,
            Mark.START: [board.start]
            if self.takes_moves and board.start and not board.opened
            else [],
        }
        marks = {square: mark for mark, squares in groups.items() for square in squares}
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

    def go_to(self, square: Square, *, follow: bool = True) -> None:
        self.cursor = square
        self.grid.show_cursor(square, follow=follow)

    def switch_shortcut(self) -> Shortcut:
        return Shortcut("switch", "Click", "dig [flag]" if self.clicks_flag else "[dig] flag")

    @property
    def rows_below_board(self) -> int:
        return self.app.size.height - _HEADER_ROWS - self._grid_rows

    def arrange_board(self) -> None:
        (width, height), level = self.app.size, self.board.level
        room, extra = height - _HEADER_ROWS - _FOOTER_ROWS, int(self._extra is not None)
        size = cast(BaseApp, self.app).look.square_size
        scale = choose_scale(level, width, room - self._text_rows, size)
        whole = whole_height(level, scale)
        spare = room - extra - whole
        self._status_rows = max(self.least_text_rows, len(wrapped(self.status.text, width)))
        if self._extra:
            # Long words take its row if that keeps the board whole. Otherwise the board scrolls.
            self._extra.display = room - whole != self._status_rows
            room -= self._extra.display
        above = max(0, min(spare // 2, spare - self._text_rows - 1))
        self._grid_rows = max(_LEAST_GRID_ROWS, min(above + whole, room - self._status_rows))
        self.grid.arrange_for(level, scale, width, self._grid_rows)

    def square_under(self, event: events.MouseEvent) -> Square | None:
        return self.grid.view.square_at(event.x, event.y - _HEADER_ROWS)

    def let_go(self) -> None:
        """Forget the held buttons: their release will go to another screen."""
        self._pointer.reset()
        self.grid.show_pointer(None)

    async def take_mouse(self, event: events.MouseEvent) -> None:
        if direction := _WHEEL.get(type(event)):
            self._turn_wheel(*direction, sideways=event.shift)
        square = self.square_under(event) if self.takes_moves else None
        gesture = None
        if isinstance(event, events.MouseDown) and square:
            gesture = self._pointer.press(event.button, square, square in self.board.opened)
        elif isinstance(event, events.MouseMove):
            self._pointer.move(event.button)
        elif isinstance(event, events.MouseUp):
            gesture = self._pointer.release(event.button)
        if square and gesture and self._play:
            # The board must not scroll under the mouse.
            self.go_to(square, follow=False)
            await self._play(self._meaning(gesture, square))
            square = square if self.takes_moves else None
        held = self._pointer.gesture
        move = self._meaning(held, square) if square and held else None
        pressed = set(self.board.targets(move)) if move and move.digs else ()
        self.grid.show_pointer(square, pressed)

    def _turn_wheel(self, rows: int, cols: int, *, sideways: bool) -> None:
        if rows and (sideways or len(self.grid.view.rows) == self.board.level.rows):
            rows, cols = 0, rows
        self.grid.pan(rows * _SQUARES_PER_NOTCH, cols * _SQUARES_PER_NOTCH)

    def _step(self, down: int, across: int) -> None:
        (row, col), level = self.cursor, self.board.level
        row, col = min(row + down, level.rows - 1), min(col + across, level.cols - 1)
        self.go_to(Square(max(0, row), max(0, col)))

    def _go_to_number(self, *, backwards: bool) -> None:
        if numbers := sorted(self.board.unfinished_numbers, reverse=backwards):
            onward = (at for at in numbers if (at < self.cursor if backwards else at > self.cursor))
            self.go_to(next(onward, numbers[0]))

    async def _play_at_cursor(self, move: Move) -> None:
        if self.takes_moves and self._play:
            if not self.grid.view.shows(self.cursor):
                self.grid.bring_into_view(self.cursor)
            await self._play(move)

    def _meaning(self, gesture: Gesture, square: Square) -> Move:
        if gesture is Gesture.CHORD:
            return Move.chord(square)
        if gesture is Gesture.MARK or (self.clicks_flag and square not in self.board.opened):
            return self._mark(square)
        return Move.dig(square)

    def _mark(self, square: Square) -> Move:
        question_marks = cast(BaseApp, self.app).settings.question_marks
        return self.board.next_mark(square, question_marks=question_marks)
