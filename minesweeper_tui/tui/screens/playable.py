"""A board that takes moves: the cursor keys and the mouse, for games and puzzles alike."""

from typing import TypeVar

from textual import events

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.tui.input.pointer import Gesture, Pointer
from minesweeper_tui.tui.screens.board import BoardScreen
from minesweeper_tui.tui.widgets.footer import Shortcut

T = TypeVar("T")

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


class PlayableScreen(BoardScreen[T]):
    def __init__(self, board: Board, cursor: Square) -> None:
        super().__init__(board)
        self.cursor = self.grid.cursor = cursor
        self.clicks_flag = False
        self._pointer = Pointer()

    @property
    def board(self) -> Board:
        raise NotImplementedError

    async def play(self, move: Move) -> None:
        raise NotImplementedError

    @property
    def takes_moves(self) -> bool:
        raise NotImplementedError

    def go_to(self, square: Square, *, follow: bool = True) -> None:
        self.cursor = square
        self.grid.show_cursor(square, follow=follow)

    async def perform(self, action: str) -> bool:
        if action not in STEPS:
            return await super().perform(action)
        (row, col), (down, across), level = self.cursor, STEPS[action], self.board.level
        row, col = min(row + down, level.rows - 1), min(col + across, level.cols - 1)
        self.go_to(Square(max(0, row), max(0, col)))
        return True

    def do_next_number(self) -> None:
        if numbers := list(self.board.unfinished_numbers):
            self.go_to(next((at for at in numbers if at > self.cursor), numbers[0]))

    def do_previous_number(self) -> None:
        if numbers := list(self.board.unfinished_numbers):
            self.go_to(next((at for at in reversed(numbers) if at < self.cursor), numbers[-1]))

    async def do_dig(self) -> None:
        await self._play_at_cursor(Move.dig(self.cursor))

    async def do_flag(self) -> None:
        await self._play_at_cursor(self._mark(self.cursor))

    def do_switch(self) -> None:
        self.clicks_flag = not self.clicks_flag
        self.show()

    def switch_shortcut(self) -> Shortcut:
        return Shortcut("switch", "Click", "dig [flag]" if self.clicks_flag else "[dig] flag")

    def on_screen_suspend(self) -> None:
        self._pointer.reset()
        self.grid.show_pointer(None)

    async def take_mouse(self, event: events.MouseEvent) -> None:
        square = self.square_under(event) if self.takes_moves else None
        gesture = None
        if isinstance(event, events.MouseDown) and square:
            gesture = self._pointer.press(event.button, square, square in self.board.opened)
        elif isinstance(event, events.MouseMove):
            self._pointer.move(event.button)
        elif isinstance(event, events.MouseUp):
            gesture = self._pointer.release(event.button)
        if square and gesture:
            # The board must not scroll under the mouse.
            self.go_to(square, follow=False)
            await self.play(self._meaning(gesture, square))
            square = square if self.takes_moves else None
        held = self._pointer.gesture
        move = self._meaning(held, square) if square and held else None
        pressed = set(self.board.targets(move)) if move and move.digs else ()
        self.grid.show_pointer(square, pressed)

    async def _play_at_cursor(self, move: Move) -> None:
        if self.takes_moves:
            if not self.grid.view.shows(self.cursor):
                self.grid.bring_into_view(self.cursor)
            await self.play(move)

    def _meaning(self, gesture: Gesture, square: Square) -> Move:
        if gesture is Gesture.CHORD:
            return Move.chord(square)
        if gesture is Gesture.MARK or (self.clicks_flag and square not in self.board.opened):
            return self._mark(square)
        return Move.dig(square)

    def _mark(self, square: Square) -> Move:
        return self.board.next_mark(square, question_marks=self.shell.settings.question_marks)
