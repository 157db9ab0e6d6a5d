"""Lessons and drills: a board with a question on it."""

from functools import partial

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
from minesweeper_tui.tui.screens.playable import PlayableScreen
from minesweeper_tui.tui.widgets.header import Heading, counters_of

_NO_BOARD = Board.undealt(PRESETS["small"])


class PuzzleScreen(PlayableScreen[Setup]):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.board, puzzle.focus)
        self.puzzle = puzzle
        self.answer = Answer(puzzle.board, Page(puzzle.question))

    @property
    def board(self) -> Board:
        return self.answer.board

    @property
    def takes_moves(self) -> bool:
        return bool(self.board.opened) and not self.answer.solved

    @property
    def what_is_next(self) -> str:
        return "the next one"

    def pose(self, puzzle: Puzzle) -> None:
        self.puzzle, self.answer = puzzle, Answer(puzzle.board, Page(puzzle.question))
        self.show_board(puzzle.board)
        self.go_to(puzzle.focus)
        self.show()

    def show(self) -> None:
        key, item, (board, page, solved) = self.shell.keymap.key, self.shortcut, self.answer
        text = page.text.replace("{dig}", key("dig")).replace("{flag}", key("flag"))
        self.show_board(board)
        onward = f" Press Enter for {self.what_is_next}." if solved else ""
        self.show_page(page._replace(text=text + onward))
        self.header.show(Heading([self.puzzle.title], counters_of(board) if board.opened else ()))
        moves = [
            self.switch_shortcut(),
            item("dig", rank=2)._replace(action=""),
            item("flag", rank=2)._replace(action="switch"),
        ]
        choices = [*moves, item("hint", "show me", 1), item("new", "skip", 3)]
        if not self.takes_moves:
            choices = [item("choose", "next")] if solved else []
        if self.footer:
            self.footer.show([*choices, item("back")])

    async def play(self, move: Move) -> None:
        await self._solve(partial(self.puzzle.answer, self.board, move))

    async def do_hint(self) -> None:
        if self.takes_moves:
            await self._solve(partial(self.puzzle.solution, self.board))

    def do_choose(self) -> None:
        if self.answer.solved:
            self.do_new()

    def do_new(self) -> None:
        raise NotImplementedError

    async def _solve(self, work: partial[Answer]) -> None:
        try:
            waiting = partial(self.say, "Thinking... Esc cancels.")
            self.answer = await self.shell.input_queue.hold_for(work, waiting, self.shell.gives_up)
        except Cancelled:
            pass
        except MinesweeperError as refusal:
            self.answer = Answer(self.board, Page(f"{refusal} {self.puzzle.question}"))
        self.show()


class LessonScreen(PuzzleScreen):
    STATUS_ROWS = 5

    def __init__(self, number: int) -> None:
        super().__init__(LESSONS[number])
        self._number = number

    @property
    def what_is_next(self) -> str:
        last = self._number + 1 == len(LESSONS)
        return "a real game, which needs no guess" if last else "the next lesson"

    async def play(self, move: Move) -> None:
        await super().play(move)
        if self.answer.solved:
            self.shell.game_store.remember_lesson(self.puzzle.title)

    def do_new(self) -> None:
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

    def do_new(self) -> None:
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
