"""What lessons and training share: a board with a task, and the reply to each move."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from minesweeper_tui.coach.page import Page, Reader
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck, Cancelled, MinesweeperError
from minesweeper_tui.engine.level import PRESETS
from minesweeper_tui.engine.move import Move
from minesweeper_tui.learn.puzzle import Attempt, AttemptState, Puzzle
from minesweeper_tui.styled import Tone, in_the_middle, joined, styled
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.input.pointer import LEFT
from minesweeper_tui.tui.kit.footer import Shortcut, click_switch
from minesweeper_tui.tui.kit.header import Header, Heading, counters
from minesweeper_tui.tui.kit.sheet import Sheet
from minesweeper_tui.tui.kit.status import prose
from minesweeper_tui.tui.screens.base import BaseScreen

_NO_PUZZLE = Puzzle(Board.undealt(PRESETS["small"]))
_LEAST_TEXT_ROWS = 4
_ONWARD = " (enter: next)"


class PuzzleScreen(BaseScreen[Any]):
    """This screen shows a puzzle or, between puzzles, a notice."""

    DEFAULT_CSS = "PuzzleScreen #notice { height: 1fr; }"

    def __init__(self, text_rows: int) -> None:
        super().__init__()
        self.header, self.notice = Header(), Sheet(self._draw_notice, id="notice")
        self.puzzle, self.attempt = _NO_PUZZLE, Attempt(_NO_PUZZLE.board)
        self.view = BoardView(
            self.puzzle.board, self.puzzle.focus, self.play, text_rows=text_rows, above=self.header
        )
        self._steps: Sequence[Page] = ()
        self._step = 0
        self._why = Reader()
        """The attempt's explanation, while it is showing."""
        self._notice_text = self._onward = ""
        self._text_is_cut = False

    # What each kind of screen decides

    def heading(self) -> Heading:
        raise NotImplementedError

    def go_on(self) -> None:
        """Move on, after a solved puzzle or from a notice that offers to."""
        raise NotImplementedError

    def judged(self) -> None:
        """Respond to an attempt that has just been judged."""

    def extra_shortcuts(self) -> list[Shortcut]:
        return []

    # What it shows

    @property
    def has_puzzle(self) -> bool:
        return self.puzzle is not _NO_PUZZLE

    @property
    def solved(self) -> bool:
        return self.attempt.state is AttemptState.SOLVED

    @property
    def stage(self) -> object:
        return id(self.puzzle), self.solved

    @property
    def page(self) -> Page:
        """The newest words, whose marks are on the board."""
        attempt, key = self.attempt, self.base_app.keymap.key("hint")
        if not self._why:
            return self._over_the_step(attempt.reply)
        page = self._why.page(key and f"{key}: more")
        if self._why.place == 0 and attempt.state is AttemptState.WRONG and attempt.reply:
            played = attempt.reply.played
            # A proof of one page ends by saying what the reply says.
            repeats = len(attempt.why) == 1 and played in (*page.mines, *page.safe)
            opening = "No." if repeats else attempt.reply.text
            return replace(page, text=f"{opening} {page.text}", played=played)
        return page

    def _over_the_step(self, reply: Page | None) -> Page:
        """A reply's words with the step's marks, which stay until the puzzle is solved."""
        if reply and self.solved:
            return reply
        step, hidden = self._steps[self._step], self.attempt.board.hidden
        step = replace(step, safe=tuple(at for at in step.safe if at in hidden))
        return replace(step, text=reply.text, played=reply.played or step.played) if reply else step

    def compose(self) -> ComposeResult:
        yield from (self.view, self.notice, self.footer)

    def on_resize(self) -> None:
        self.view.arrange_board()
        self.show()

    def pose(self, puzzle: Puzzle, *steps: Page, at_last_step: bool = False) -> None:
        self.puzzle, self.attempt = puzzle, Attempt(puzzle.board)
        self._steps, self._why = steps, Reader()
        self._step = len(steps) - 1 if at_last_step else 0
        self.view.let_go()
        self.view.show_board(puzzle.board)
        self.show()
        self.view.go_to(puzzle.focus)  # After the words, which may cover some rows.

    def show_notice(self, text: str, onward: str = "") -> None:
        """Show a notice in place of the board. `onward` says what Enter does, if anything."""
        self.puzzle, self.attempt = _NO_PUZZLE, Attempt(_NO_PUZZLE.board)
        self._notice_text, self._onward = text, onward
        self.show()

    def show(self, *, reveal: bool = False) -> None:
        self.view.display, self.notice.display = self.has_puzzle, not self.has_puzzle
        self.view.takes_moves = self.has_puzzle and not self.solved
        if self.has_puzzle:
            page = self.page
            explaining = self.attempt.before if self._why else None
            self.view.show_board(explaining or self.attempt.board)
            self.view.show_page(page.saying(self._text(page)))
            if reveal and self.attempt.state is AttemptState.SHOWN and (page.safe or page.guess):
                self.view.go_to((page.safe or page.guess)[0], follow=False)
            if reveal:
                self.view.reveal(page)
        else:
            self.notice.redraw()
        self.show_heading()
        self.footer.show(self._shortcuts())

    def show_heading(self) -> None:
        if self.has_puzzle:
            self.header.show(self.heading(), self.view.above_region)

    @property
    def mines_left(self) -> Text:
        return counters({"Mines left": self.view.board.mines_left})

    def _draw_notice(self, width: int, height: int) -> list[Text]:
        title, gap, rest = self._notice_text.partition("\n")
        words = joined([styled(title, Tone.ACCENT if rest else Tone.TEXT), gap, rest])
        return in_the_middle(prose(words, width, height), height)

    def add_to_reply(self, words: str) -> None:
        if reply := self.attempt.reply:
            self.attempt = replace(self.attempt, reply=reply.saying(f"{reply.text} {words}"))

    def _text(self, newest: Page) -> str:
        """The steps so far, and any reply under them. The oldest are dropped until it fits."""
        paragraphs = [] if self.solved else [step.text for step in self._steps[: self._step + 1]]
        if replying := self.attempt.reply or self._why:
            paragraphs.append(newest.text)
        # Paragraphs run together only to keep the task, or a reply, with what led to it.
        gaps = ("\n\n", "\n") if replying or not self._can_go_on else ("\n\n",)
        layouts = (gap.join(paragraphs[first:]) for first in range(len(paragraphs)) for gap in gaps)
        text = next(filter(self._fits, layouts), paragraphs[-1])
        self._text_is_cut = not text.startswith(paragraphs[0])
        if self._can_go_on and not self._why and self._fits(text + _ONWARD):
            text += _ONWARD
        return self._with_keys(text)

    def _fits(self, text: str) -> bool:
        rows = max(self.view.rows_for_words, _LEAST_TEXT_ROWS)
        return len(prose(self._with_keys(text), self.app.size.width, rows)) <= rows

    def _with_keys(self, text: str) -> str:
        key = self.base_app.keymap.key
        return text.replace("{dig}", key("dig")).replace("{flag}", key("flag"))

    def _shortcuts(self) -> list[Shortcut]:
        item, offered, shown = self.shortcut, self.actions(), []
        if "choose" in offered:
            shown.append(item("choose", "next" if self.has_puzzle else self._onward))
        if self.view.takes_moves:
            shown += [
                item("dig", rank=2)._replace(action=""),
                item("flag", rank=4)._replace(action="switch flag"),
                click_switch(self.view.clicks_flag)._replace(rank=3),
            ]
        if "hint" in offered:
            shown.append(item("hint", self._hint_label, 1))
        if "undo" in offered:
            shown.append(item("undo", "reread", 1))
        return [*shown, *self.extra_shortcuts(), item("help", rank=5), item("back")]

    @property
    def _hint_label(self) -> str:
        if not self._why:
            return "why" if self.attempt.why else "show me"
        if not self._why.at_end:
            return "more"
        return "done" if self.solved else "show me"

    @property
    def _can_go_on(self) -> bool:
        if not self.has_puzzle:
            return bool(self._onward)
        return self.solved or self._step + 1 < len(self._steps)

    # What the player does

    def action_for(self, event: events.Key) -> str | None:
        """Enter reads on while there is more to read, even if it is the dig key too."""
        return "choose" if event.key == "enter" and self._can_go_on else super().action_for(event)

    def actions(self) -> Actions:
        actions = super().actions()
        if self.has_puzzle:
            actions |= self.view.actions() | self.view.switch_actions(self.show)
            actions["previous_page"] = self._turn_back
        if self.has_puzzle and (self.attempt.why or not self.solved):
            actions["hint"] = self._explain
        if self.view.takes_moves and self._text_is_cut:
            actions["undo"] = partial(self._read, 0)
        if self._can_go_on:
            actions["choose"] = self._next
        if self._can_go_on and not self.view.takes_moves:
            actions["dig"] = self._next
        return actions

    async def handle_input(self, event: events.Event) -> bool:
        if await super().handle_input(event) or not (
            self.has_puzzle and isinstance(event, events.MouseEvent)
        ):
            return True
        if self._asks_for_next(event):
            self._next()
        else:
            await self.view.take_mouse(event)
        return True

    def _asks_for_next(self, event: events.MouseEvent) -> bool:
        """Whether a click asks to go on, as one on the words or on a solved board does."""
        if not (isinstance(event, events.MouseDown) and event.button == LEFT and self._can_go_on):
            return False
        on_words = self.view.status.region.contains(event.x, event.y)
        return on_words or (self.solved and self.view.square_under(event) is not None)

    async def play(self, move: Move) -> None:
        await self._judge(partial(self.puzzle.answer, self.attempt, move))

    def _next(self) -> None:
        if self.has_puzzle and not self.solved:
            self._read(self._step + 1)
        else:
            self.go_on()

    def _read(self, step: int) -> None:
        self._step, self._why = step, Reader()
        self.attempt = self.attempt.then(AttemptState.UNSOLVED, None)
        self.show(reveal=True)

    async def _explain(self) -> None:
        """Show the explanation's next page or, after its last, the way to the answer."""
        if self._why and not self._why.at_end:
            self._why.turn()
        elif not self._why and self.attempt.why:
            self._why = Reader(self.attempt.why)
        elif self.solved:
            self._why = Reader()
        else:
            await self._judge(partial(self.puzzle.show_me, self.attempt))
        self.show(reveal=True)

    def _turn_back(self) -> None:
        """Go back a page of the explanation or, if none is showing, a step of the lesson."""
        if self._why:
            self._why.turn(-1)
            self.show(reveal=True)
        elif self._step and not self.solved:
            self._read(self._step - 1)

    async def _judge(self, work: Callable[[CancelCheck], Attempt]) -> None:
        try:
            waiting = partial(self.view.say, "Thinking... Esc cancels.")
            self.attempt = await self.base_app.input_queue.hold_for(
                work, waiting, self.base_app.gives_up
            )
        except Cancelled:
            self.show()
            return
        except MinesweeperError as refusal:
            self.attempt = self.attempt.then(AttemptState.UNSOLVED, Page(str(refusal)))
        miss = self.attempt.state in (AttemptState.WRONG, AttemptState.SHOWN)
        self._why = Reader(self.attempt.why if miss else ())
        beside_the_task = f"{self._steps[self._step].text}\n{self.page.text}"
        if self.attempt.reply and not self._fits(beside_the_task):
            self._why = Reader()  # The proof would push the task off the screen, so it waits.
        self.judged()
        self.show(reveal=True)
