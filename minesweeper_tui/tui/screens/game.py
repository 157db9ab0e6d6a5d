"""The game screen. It decides nothing: it passes moves to `Game`, and shows what comes back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual import events

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import Cancelled, MinesweeperError
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.record import ASSISTS, EventKind, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.game import captions
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch, start
from minesweeper_tui.tui import game_text
from minesweeper_tui.tui.dealing import deal_patiently
from minesweeper_tui.tui.hint_controller import HintController
from minesweeper_tui.tui.screens.playable import PlayableScreen

if TYPE_CHECKING:
    from minesweeper_tui.tui.screens.result import Next

_SECONDS_PER_TICK = 0.2
_SECONDS_PER_CLOCK_SAVE = 5  # for a process that is killed while the player thinks
_RESULT_ROWS = 3  # and the footer's
_NARROW = 70  # columns, below which the result's lines wrap
_WHILE_PAUSED = ("pause", "new", "menu", "help", "quit", "switch")


class GameScreen(PlayableScreen[None]):
    CAN_GO_BACK = False

    def __init__(self, game: Game) -> None:
        super().__init__(game.board, _first_cursor(game))
        self.game = game
        self._helping = HintController(self, self._help_arrived)
        self._note = ""
        self._just_resumed = game.paused
        self._covered = False  # paused only because something else is on top

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def takes_moves(self) -> bool:
        return not (self.game.paused or self.board.over)

    @property
    def scene(self) -> object:
        return self, self.game.paused

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_PER_CLOCK_SAVE, lambda: self.game.save_clock())
        self.set_interval(_SECONDS_PER_TICK, self._show_header)

    def load(self, choice: Setup | Game | None) -> None:
        """Put another game on the board. None keeps this one."""
        if choice is None or choice is self.game:
            return
        before = self.board
        self.game.leave()
        shell = self.shell
        self.game = (
            start(choice, shell.game_store, shell.clock) if isinstance(choice, Setup) else choice
        )
        self._helping.drop_hint()
        self._helping.switch_odds(self.board, on=False)
        self._just_resumed, self._covered = self.game.paused, False
        self._note = "Your move again: try another square." if self.game.ticking else ""
        self.show_board(self.board)
        self.arrange_board()
        if self.game.begun or self.board.start or self.board.level != before.level:
            self.go_to(_first_cursor(self.game))
        self.show()

    def show(self) -> None:
        game, keymap = self.game, self.shell.keymap
        if game.paused:
            self.show_board(Board.undealt(self.board.level))
            self.grid.show_cursor(None)
            self.show_page(game_text.paused(game, keymap, self._just_resumed))
        else:
            self.show_board(self.board)
            self.grid.show_cursor(self.cursor, follow=False)
            start = None if self.board.opened else self.board.start
            self.show_page(self._page(), self._helping.risks, start)
        self._show_header()
        if self.footer:
            self.footer.show(
                game_text.shortcuts(game, self.shortcut, self.switch_shortcut(), keymap)
            )

    def _page(self) -> Page:
        helping = self._helping
        if self._note:
            return Page(self._note)
        if self.board.over:
            # The result modal says the same while it is up.
            return Page(captions.headline(self.game) if self.is_active else "")
        if hint := helping.page(self.shell.keymap.key("hint")):
            return hint
        if helping.risks:
            return Page(helping.risks.sentence(self.cursor))
        return Page(captions.why_no_help(self.board) or "")

    def least_status_rows(self) -> int:
        """A board that scrolls makes way for the result, and so keeps the last move in view."""
        return _RESULT_ROWS + (self.app.size.width < _NARROW) if self.board.over else 1

    def _show_header(self) -> None:
        self.header.show(game_text.heading(self.game, self.shell.settings.hide_clock))

    def _help_arrived(self) -> None:
        self.show()
        page = self._page()
        if squares := page.safe or page.guess or page.numbers or page.mines:
            self.grid.bring_into_view(squares[0])

    async def perform(self, action: str) -> bool:
        if self.game.paused and action not in _WHILE_PAUSED:
            if action == "dig":
                self.do_pause()
            return True
        if action not in ASSISTS:
            self.game.forget_request()
        noted, self._note = self._note, ""
        done = await super().perform(action)
        if noted or self._helping.risks:
            self.show()
        return done

    async def take_mouse(self, event: events.MouseEvent) -> None:
        clock_starts = self.app.size.width - len(self.header.heading.clock) - 2
        on_clock = event.y == 0 and event.x >= clock_starts
        on_paused_board = self.game.paused and self.square_under(event)
        if isinstance(event, events.MouseDown) and (on_clock or on_paused_board):
            self.do_pause()
        else:
            await super().take_mouse(event)

    async def play(self, move: Move) -> None:
        before, dealt = self.board, None
        try:
            if before.needs_deal(move) and self.game.setup.may_be_slow:
                dealt = await deal_patiently(self.game, move.square, self.shell, self.say)
            self.game.play(move, dealt)
        except Cancelled:
            self._tell("Cancelled.")
        except MinesweeperError as refusal:
            self._tell(str(refusal))
        else:
            self._changed_from(before)
            if self.board.over:
                self._announce(before, move)

    def do_new(self) -> None:
        self.load(self.game.setup.again())

    def do_pause(self) -> None:
        if self.game.paused:
            self.game.resume()
            self._just_resumed = False
            self.show()
        else:
            self.pause()

    def pause(self) -> None:
        self.game.pause()
        self.show()

    def do_undo(self) -> None:
        before, last = self.board, self.game.last_move
        if not (self.game.can_undo and last):
            self._tell(captions.why_no_undo(self.game))
        elif self._assist(EventKind.UNDO):
            self.go_to(last.square)
            self._changed_from(before, note=f"Took back {last.square}.")

    def do_hint(self) -> None:
        if self.board.over:
            self.do_review()
        elif self._helping.hinting or self._may_ask(EventKind.HINT):
            self._helping.press_hint(self.board, self.cursor)
            self._help_arrived()

    def do_odds(self) -> None:
        if self._helping.odds_on or self._may_ask(EventKind.ODDS):
            self._helping.switch_odds(self.board, on=not self._helping.odds_on)
            self.show()

    def _may_ask(self, kind: EventKind) -> bool:
        if needless := captions.why_no_help(self.board):
            self._tell(needless)
        return not needless and self._assist(kind)

    def _assist(self, kind: EventKind) -> bool:
        if agreed := self.game.assist(kind):
            return agreed
        self._tell(captions.assist_warning(kind, f"Press {self.shell.keymap.key(kind)}"))
        return False

    def _tell(self, note: str) -> None:
        self._note = note
        self.show()

    def _changed_from(self, before: Board, note: str = "") -> None:
        self._helping.board_changed(before, self.board)
        if before.over != self.board.over:
            self.arrange_board()
        self._tell(note)

    # Other screens, each loaded when it is first opened

    def do_menu(self) -> None:
        self.choose_level(Launch())

    def choose_level(self, launch: Launch) -> None:
        from minesweeper_tui.tui.screens.level import LevelModal

        self.open(LevelModal(launch), self.load)

    def do_review(self) -> None:
        from minesweeper_tui.tui.screens.review import ReviewScreen

        if self.board.over:
            self.open(ReviewScreen(self.game.record), self.load)
        else:
            self._tell("The review opens when the game is over.")

    def watch_replay(self, record: Record) -> None:
        from minesweeper_tui.tui.screens.review import ReviewScreen

        screen = ReviewScreen(record, playing=True)
        self.open(screen, lambda retry: self.load(retry) if retry else self.app.exit())

    def do_share(self) -> None:
        from minesweeper_tui.tui.screens.share import ShareModal

        if self.board.over:
            self.open(ShareModal(self.game.record))

    def _announce(self, before: Board, last: Move) -> None:
        from minesweeper_tui.tui.screens.result import ResultModal

        self.open(ResultModal(self.game, before, last, lambda: self.rows_below_board), self._go_on)

    async def _go_on(self, choice: Next | None) -> None:
        if choice:
            await self.perform(choice)

    def on_screen_suspend(self) -> None:
        self._pause_if_hidden()

    def on_screen_resume(self) -> None:
        self._pause_if_hidden()

    def on_resize(self) -> None:
        self._pause_if_hidden()

    def _pause_if_hidden(self) -> None:
        """The clock doesn't run while the board can't be seen."""
        if not self.is_active or self.too_small:
            self._covered |= self.game.ticking
            self.game.pause()
        elif self._covered:
            self._covered = False
            self.game.resume()
        self.show()


def _first_cursor(game: Game) -> Square:
    last, board = game.last_move, game.board
    return last.square if last else board.start or board.level.centre
