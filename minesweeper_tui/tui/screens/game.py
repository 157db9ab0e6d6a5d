"""The game screen. It decides nothing: it passes moves to `Game`, and shows what comes back."""

from __future__ import annotations

from textual import events
from textual.app import ComposeResult

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import Cancelled, Check, MinesweeperError
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.record import ASSISTS, EventKind, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.game import assists, captions
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch, Retry, start
from minesweeper_tui.tui import game_text
from minesweeper_tui.tui.hint_controller import HintController
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.widgets.bars import Header
from minesweeper_tui.tui.widgets.board_view import BoardView

_SECONDS_PER_TICK = 0.2
_SECONDS_PER_CLOCK_SAVE = 5  # for a process that is killed while the player thinks
_RESULT_ROWS = 3  # and the footer's
_BAR_WIDTH = 10
_NARROW = 70  # columns, below which the result's lines wrap
_WHILE_PAUSED = ("pause", "new", "menu", "help", "quit", "switch")


class GameScreen(BaseScreen[None]):
    CAN_GO_BACK = False

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.header, self.view = Header(), BoardView(game.board, _first_cursor(game), self.play)
        self.game = game
        self._hints = HintController(self, self._help_arrived)
        self._note = ""
        self._just_resumed = game.paused
        self._covered = False  # paused only because something else is on top

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def scene(self) -> object:
        return self, self.game.paused

    def compose(self) -> ComposeResult:
        yield from (self.header, self.view, self.footer)

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **self.view.actions(),
            "switch": self._switch_clicks,
            "new": lambda: self.load(self.game.setup.again()),
            "pause": self._switch_pause,
            "undo": lambda: self._tell(self._undo() or self._note),
            "hint": self._hint,
            "odds": self._switch_odds,
            "menu": lambda: self.choose_level(Launch()),
            "review": self._review,
            "share": self._share,
        }

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_PER_CLOCK_SAVE, lambda: self.game.save_clock())
        self.set_interval(_SECONDS_PER_TICK, self._show_header)
        self.show()

    def load(self, choice: Setup | Game | Retry | None) -> None:
        """Put another game on the board. None keeps this one."""
        if choice is None or choice is self.game:
            return
        focus = None
        if isinstance(choice, Retry):
            choice, focus = choice
        before = self.board
        self.game.leave()
        shell = self.shell
        self.game = (
            start(choice, shell.game_store, shell.clock) if isinstance(choice, Setup) else choice
        )
        self._hints.drop_hint()
        self._hints.switch_odds(self.board, on=False)
        self._just_resumed, self._covered = self.game.paused, False
        self._note = "Your move again: try another square." if self.game.ticking else ""
        self.view.show_board(self.board)
        self._arrange()
        if self.game.begun or self.board.start or self.board.level != before.level:
            self.view.go_to(focus or _first_cursor(self.game))
        self.show()

    def show(self) -> None:
        game, keymap = self.game, self.shell.keymap
        self.view.takes_moves = not (game.paused or self.board.over)
        if game.paused:
            self.view.show_board(Board.undealt(self.board.level))
            self.view.grid.show_cursor(None)
            self.view.show_page(game_text.paused(game, keymap, self._just_resumed))
        else:
            self.view.show_board(self.board)
            self.view.grid.show_cursor(self.view.cursor, follow=False)
            self.view.show_page(self._page(), self._hints.risks)
        self._show_header()
        self.footer.show(
            game_text.shortcuts(game, self.shortcut, self.view.switch_shortcut(), keymap)
        )

    def _page(self) -> Page:
        hints = self._hints
        if self._note:
            return Page(self._note)
        if self.board.over:
            # The result modal says the same while it is up.
            return Page(captions.headline(self.game) if self.is_active else "")
        if hint := hints.page(self.shell.keymap.key("hint")):
            return hint
        if hints.risks:
            return self.view.odds_page(hints.risks)
        return Page(assists.why_no_help(self.board) or "")

    def _arrange(self) -> None:
        """A board that scrolls makes way for the result, and so keeps the last move in view."""
        result_rows = _RESULT_ROWS + (self.app.size.width < _NARROW)
        self.view.least_text_rows = result_rows if self.board.over else 1
        self.view.arrange_board()

    def _show_header(self) -> None:
        self.header.show(game_text.heading(self.game, self.shell.settings.hide_clock))

    def _help_arrived(self) -> None:
        self.show()
        page = self._page()
        if squares := page.safe or page.guess or page.numbers or page.mines:
            self.view.grid.bring_into_view(squares[0])

    async def perform(self, action: str) -> bool:
        if self.game.paused and action not in _WHILE_PAUSED:
            if action == "dig":
                self._switch_pause()
            return True
        if action not in ASSISTS:
            self.game.forget_request()
        noted, self._note = self._note, ""
        done = await super().perform(action)
        if noted or self._hints.risks:
            self.show()
        return done

    async def take(self, event: events.Event) -> bool:
        if not await super().take(event) and isinstance(event, events.MouseEvent):
            clock_starts = self.app.size.width - len(self.header.heading.clock) - 2
            on_clock = event.y == 0 and event.x >= clock_starts
            on_paused_board = self.game.paused and self.view.square_under(event)
            if isinstance(event, events.MouseDown) and (on_clock or on_paused_board):
                self._switch_pause()
            else:
                await self.view.take_mouse(event)
        return True

    async def play(self, move: Move) -> None:
        before, dealt = self.board, None
        try:
            if before.needs_deal(move) and self.game.setup.may_be_slow:
                dealt = await self._deal(move.square)
            self.game.play(move, dealt)
        except Cancelled:
            self._tell("Cancelled.")
        except MinesweeperError as refusal:
            self._tell(str(refusal))
        else:
            self._changed_from(before)
            if self.board.over:
                self._announce(before, move)

    async def _deal(self, first: Square) -> Board:
        """Input waits its turn meanwhile. Raises `Cancelled` if the player gives up."""
        done = 0.0

        def work(check: Check) -> Board:
            def progress(share: float) -> None:
                nonlocal done
                done = share
                check()

            return self.game.deal(first, progress)

        def show_progress() -> None:
            bar = ("█" * int(done * _BAR_WIDTH)).ljust(_BAR_WIDTH, "▁")
            self.view.say(f"Dealing {bar} {done:.0%}. Esc cancels.")

        return await self.shell.input_queue.hold_for(work, show_progress, self.shell.gives_up)

    def _switch_clicks(self) -> None:
        self.view.clicks_flag = not self.view.clicks_flag
        self.show()

    def _switch_pause(self) -> None:
        if self.game.paused:
            self.game.resume()
            self._just_resumed = False
            self.show()
        else:
            self.pause()

    def pause(self) -> None:
        self.game.pause()
        self.show()

    def _undo(self) -> str | None:
        """Returns the reason if nothing was undone."""
        before, last = self.board, self.game.last_move
        refusal = self._request(EventKind.UNDO)
        if last and not refusal:
            self.view.go_to(last.square)
            self._changed_from(before, note=f"Took back {last.square}.")
        return refusal

    def _hint(self) -> None:
        if self.board.over:
            self._review()
        elif self._hints.hinting or self._granted(EventKind.HINT):
            self._hints.press_hint(self.board, self.view.cursor)
            self._help_arrived()

    def _switch_odds(self) -> None:
        if self._hints.odds_on or self._granted(EventKind.ODDS):
            self._hints.switch_odds(self.board, on=not self._hints.odds_on)
            self.show()

    def _granted(self, kind: EventKind) -> bool:
        if refusal := self._request(kind):
            self._tell(refusal)
        return not refusal

    def _request(self, kind: EventKind) -> str | None:
        return assists.request(self.game, kind, f"Press {self.shell.keymap.key(kind)}")

    def _tell(self, note: str) -> None:
        self._note = note
        self.show()

    def _changed_from(self, before: Board, note: str = "") -> None:
        self._hints.board_changed(before, self.board)
        if before.over != self.board.over:
            self._arrange()
        self._tell(note)

    # Other screens, each loaded when it is first opened

    def choose_level(self, launch: Launch) -> None:
        from minesweeper_tui.tui.screens.level import LevelModal

        self.open(LevelModal(launch), self.load)

    def _review(self) -> None:
        from minesweeper_tui.tui.screens.review import ReviewScreen

        if self.board.over:
            self.open(ReviewScreen(self.game.record), self.load)
        else:
            self._tell("The review opens when the game is over.")

    def watch_replay(self, record: Record) -> None:
        from minesweeper_tui.tui.screens.review import ReviewScreen

        screen = ReviewScreen(record, playing=True)
        self.open(screen, lambda retry: self.load(retry) if retry else self.app.exit())

    def _share(self) -> None:
        from minesweeper_tui.tui.screens.share import ShareModal

        if self.board.over:
            self.open(ShareModal(self.game.record))

    def _announce(self, before: Board, last: Move) -> None:
        from minesweeper_tui.tui.screens.result import ResultModal

        result = ResultModal(self.game, before, last, self.view, self._undo)
        self.open(result, lambda action: action and self.perform(action))

    def on_screen_suspend(self) -> None:
        self.view.let_go()
        self._pause_if_hidden()

    def on_screen_resume(self) -> None:
        self._pause_if_hidden()

    def on_resize(self) -> None:
        self._pause_if_hidden()

    def _pause_if_hidden(self) -> None:
        """The clock doesn't run while the board can't be seen."""
        self._arrange()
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
