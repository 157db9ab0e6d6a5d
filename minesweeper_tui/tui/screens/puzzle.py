"""Lessons and drills: a board with a question on it."""

from functools import partial

from textual import events
from textual.app import ComposeResult

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import Cancelled, MinesweeperError
from minesweeper_tui.engine.level import PRESETS, Dealing
from minesweeper_tui.engine.move import Move
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.drills import Drills, missed_safe_squares
from minesweeper_tui.learn.lessons import LESSONS
from minesweeper_tui.learn.puzzle import Answer, Puzzle
from minesweeper_tui.tui import background
from minesweeper_tui.tui.background import in_thread
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.widgets.bars import Header, Heading, counters_of
from minesweeper_tui.tui.widgets.board_view import BoardView

_NO_BOARD = Board.undealt(PRESETS["small"])


class PuzzleScreen(BaseScreen[Setup]):
    def __init__(self, puzzle: Puzzle, text_rows: int = 3) -> None:
        super().__init__()
        self.header = Header()
        self.view = BoardView(puzzle.board, puzzle.focus, self.play, text_rows=text_rows)
        self.puzzle = puzzle
        self.answer = Answer(puzzle.board, Page(puzzle.question))

    @property
    def board(self) -> Board:
        return self.answer.board

    @property
    def what_is_next(self) -> str:
        return "the next one"

    def compose(self) -> ComposeResult:
        yield from (self.header, self.view, self.footer)

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **self.view.actions(),
            "switch": self._switch_clicks,
            "hint": self._show_me,
            "new": self.go_on,
            "choose": lambda: self.go_on() if self.answer.solved else None,
        }

    async def take(self, event: events.Event) -> bool:
        if not await super().take(event) and isinstance(event, events.MouseEvent):
            await self.view.take_mouse(event)
        return True

    def on_resize(self) -> None:
        self.view.arrange_board()
        self.show()

    def on_screen_suspend(self) -> None:
        self.view.let_go()

    def pose(self, puzzle: Puzzle) -> None:
        self.puzzle, self.answer = puzzle, Answer(puzzle.board, Page(puzzle.question))
        self.view.show_board(puzzle.board)
        self.view.go_to(puzzle.focus)
        self.show()

    def show(self) -> None:
        key, item, (board, page, solved) = self.shell.keymap.key, self.shortcut, self.answer
        text = page.text.replace("{dig}", key("dig")).replace("{flag}", key("flag"))
        self.view.takes_moves = bool(board.opened) and not solved
        self.view.show_board(board)
        onward = f" Press Enter for {self.what_is_next}." if solved else ""
        self.view.show_page(page.saying(text + onward))
        self.header.show(Heading([self.puzzle.title], counters_of(board) if board.opened else ()))
        moves = [
            self.view.switch_shortcut(),
            item("dig", rank=2)._replace(action=""),
            item("flag", rank=2)._replace(action="switch"),
        ]
        choices = [*moves, item("hint", "show me", 1), item("new", "skip", 3)]
        if not self.view.takes_moves:
            choices = [item("choose", "next")] if solved else []
        self.footer.show([*choices, item("back")])

    async def play(self, move: Move) -> None:
        await self._solve(partial(self.puzzle.answer, self.board, move))

    async def _show_me(self) -> None:
        if self.view.takes_moves:
            await self._solve(partial(self.puzzle.solution, self.board))

    def _switch_clicks(self) -> None:
        self.view.clicks_flag = not self.view.clicks_flag
        self.show()

    def go_on(self) -> None:
        raise NotImplementedError

    async def _solve(self, work: partial[Answer]) -> None:
        try:
            waiting = partial(self.view.say, "Thinking... Esc cancels.")
            self.answer = await self.shell.input_queue.hold_for(work, waiting, self.shell.gives_up)
        except Cancelled:
            pass
        except MinesweeperError as refusal:
            self.answer = Answer(self.board, Page(f"{refusal} {self.puzzle.question}"))
        self.show()


class LessonScreen(PuzzleScreen):
    def __init__(self, number: int) -> None:
        super().__init__(LESSONS[number], text_rows=5)
        self._number = number

    @property
    def what_is_next(self) -> str:
        last = self._number + 1 == len(LESSONS)
        return "a real game, which needs no guess" if last else "the next lesson"

    async def play(self, move: Move) -> None:
        await super().play(move)
        if self.answer.solved:
            self.shell.game_store.remember_lesson(self.puzzle.title)

    def go_on(self) -> None:
        if self._number + 1 == len(LESSONS):
            self.close(Setup(PRESETS["small"], Dealing.NORMAL))
        else:
            self._number += 1
            self.pose(LESSONS[self._number])


class DrillScreen(PuzzleScreen):
    def __init__(self) -> None:
        super().__init__(_notice("Looking through your games..."))

    def on_mount(self) -> None:
        self._posed = False
        self._drills = Drills(self.shell.game_store.store)
        background.start(self, "find", self._find)

    async def play(self, move: Move) -> None:
        await super().play(move)
        if self.answer.solved:
            with self.shell.game_store.tolerating_errors():
                self._drills.solve()

    def go_on(self) -> None:
        if self._drills.current:
            self._drills.advance()
            self.pose(_notice("Looking through your games..."))
            background.start(self, "find", self._find)

    async def _find(self) -> None:
        drills = self._drills
        try:
            while drills.current is None and (record := drills.next_game()):
                drills.load(record, await in_thread(partial(missed_safe_squares, record)))
        except MinesweeperError as error:
            self.pose(_notice(str(error)))
            return
        done = (
            "That was the last drill. Any that you skipped will be back."
            if self._posed
            else "No drills are waiting. They come from moves where you missed a safe square."
        )
        self._posed = True
        self.pose(drills.current.puzzle if drills.current else _notice(done))


def _notice(text: str) -> Puzzle:
    return Puzzle("Drills", text, _NO_BOARD)
