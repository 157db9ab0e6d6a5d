"""The game screen. It decides nothing: it passes moves to `Game`, and shows what comes back."""

from textual import events
from textual.app import ComposeResult

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck, Cancelled, MinesweeperError
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.record import ASSISTS, EventKind, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.game import assists, captions
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Retry, start
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.play import words
from minesweeper_tui.tui.play.hints import HintController
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.widgets.bars import Header

_SECONDS_PER_TICK = 0.2
_SECONDS_PER_CLOCK_SAVE = 5  # so that a kill during a long think loses little of the clock
_BAR_WIDTH = 10
_WHILE_PAUSED = ("pause", "new", "menu", "help", "quit")


class GameScreen(BaseScreen[None]):
    CAN_GO_BACK = False

    def __init__(self, game: Game, levels: LevelMenu) -> None:
        super().__init__()
        self.header, self.view = Header(), BoardView(game.board, _first_cursor(game), self.play)
        self.game, self._levels = game, levels
        levels.follow(game)
        self._hints = HintController(self.view, self.show)
        self._note = self._last_status = ""
        self._just_resumed = game.paused
        self._paused_while_hidden = False  # and not by the player

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def scene(self) -> object:
        return self, self.game.paused

    def compose(self) -> ComposeResult:
        yield from (self.header, self.view, self.footer)

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_PER_CLOCK_SAVE, lambda: self.game.save_clock())
        self.set_interval(_SECONDS_PER_TICK, self._show_header)
        self.show()

    def action_for(self, event: events.Key) -> str | None:
        unbound = "choose" if event.key == "enter" else None
        return self.base_app.keymap.action(self.WHERE, event) or unbound

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **self.view.actions(),
            "switch": self._switch_clicks,
            "new": lambda: self.load(self.game.setup.again(self._levels.dealing)),
            "pause": self._switch_pause,
            "undo": lambda: self._tell(self._undo() or self._note),
            "hint": self._hint,
            "previous_page": self._previous_page,
            "choose": self._say_how_to_dig,
            "odds": self._switch_odds,
            "lesson": self._open_lesson,
            "menu": self.choose_level,
            "review": self._review,
            "share": self._share,
        }

    async def perform(self, action: str) -> bool:
        key = self.base_app.keymap.key
        if self.game.paused and action not in _WHILE_PAUSED:
            if action == "dig":
                self._switch_pause()
            else:
                self._tell(f"The game is paused: press {key('pause')} first.")
        elif self.board.over and action in ("dig", "flag"):
            self._tell(f"The game is over: press {key('new')} for a new one.")
        else:
            if action not in ASSISTS:
                self.game.forget_request()
            if self._note or self.view.status.text != self._last_status:
                self._tell("")
            done = await super().perform(action)
            self._show_odds_figure()
            return done
        return True

    async def handle_input(self, event: events.Event) -> bool:
        if not await super().handle_input(event) and isinstance(event, events.MouseEvent):
            clock_starts = self.app.size.width - len(self.header.heading.clock) - 2
            on_clock = event.y == 0 and event.x >= clock_starts
            on_cover = self.game.paused and 0 < event.y < self.app.size.height - 1
            if isinstance(event, events.MouseDown) and (on_clock or on_cover):
                self._switch_pause()
            else:
                await self.view.take_mouse(event)
                self._show_odds_figure()
        return True

    def load(self, choice: Setup | Game | Retry | None) -> None:
        """Put another game on the board. None keeps this one."""
        if choice is None or choice is self.game:
            return
        left, app, focus = self.game, self.base_app, None
        if isinstance(choice, Retry):
            choice, focus = choice
        left.leave()
        self.game = (
            start(choice, app.game_store, app.clock) if isinstance(choice, Setup) else choice
        )
        self._levels.follow(self.game)
        self._hints.drop_hint()
        self._hints.switch_odds(self.board, on=False)
        self._just_resumed, self._paused_while_hidden = self.game.paused, False
        self._note = "Your move again: try another square." if self.game.ticking else ""
        menu = app.keymap.key("menu")
        kept = left.id not in (None, self.game.id) and not app.game_store.trouble
        if kept and not (left.board.over or self.game.begun):
            self._note = f"The game you left is in the history. Press {menu} to find it."
        self.view.show_board(self.board)
        self.show()
        if self.game.begun or self.board.start or self.board.level != left.board.level:
            self.view.go_to(focus or _first_cursor(self.game))

    # What is on the screen

    def show(self) -> None:
        game, view, hints = self.game, self.view, self._hints
        view.takes_moves = not (game.paused or self.board.over)
        cover = words.cover(game, self.base_app.keymap, self._just_resumed) if game.paused else []
        view.grid.show_cover(cover)
        view.show_board(self.board)
        # An explanation shows its own squares, so the odds wait until it is over.
        view.show_page(self._page(), None if hints.hinting else hints.risks)
        self._last_status = view.status.text
        self._show_header()
        self.footer.show(words.shortcuts(game, self.shortcut, view.switch_shortcut()))

    def _page(self) -> Page:
        if self._note or self.game.paused:
            return Page(self._note)
        if self.board.over:
            # The result modal says the same while it is up.
            return Page(captions.headline(self.game) if self.is_active else "")
        if hint := self._hints.page():
            return hint
        if self._hints.risks:
            return self.view.odds_page(self._hints.risks)
        return Page(words.before_the_first_dig(self.game, self.base_app.keymap))

    def _show_header(self) -> None:
        self.header.show(words.heading(self.game, self.base_app.settings.hide_clock))

    def _show_odds_figure(self) -> None:
        if self._hints.risks and self.view.status.text == self._last_status:
            self.view.say(self._page().text)
            self._last_status = self.view.status.text

    def _tell(self, note: str) -> None:
        self._note = note
        self.show()

    # Moves

    async def play(self, move: Move) -> None:
        game, before, dealt = self.game, self.board, None
        try:
            if before.needs_deal(move) and game.setup.may_be_slow:
                dealt = await self._deal(move.square)
            around = self.base_app.settings.flag_neighbours and not move.digs
            if not (around and game.flag_around(move.square)):
                game.play(move, dealt)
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

        def work(check: CancelCheck) -> Board:
            def progress(share: float) -> None:
                nonlocal done
                done = share
                check()

            return self.game.deal(first, progress)

        def show_progress() -> None:
            bar = ("█" * int(done * _BAR_WIDTH)).ljust(_BAR_WIDTH, "▁")
            self.view.say(f"Dealing {bar} {done:.0%}. Esc cancels.")

        return await self.base_app.input_queue.hold_for(work, show_progress, self.base_app.gives_up)

    def _changed_from(self, before: Board, note: str = "") -> None:
        self._hints.board_changed(before, self.board)
        self._tell(note)

    def _say_how_to_dig(self) -> None:
        """Enter is the first key that a newcomer tries."""
        if self.view.takes_moves:
            self._tell(f"Dig with {self.base_app.keymap.key('dig')}, or with a click.")

    def _switch_clicks(self) -> None:
        flags = self.view.clicks_flag = not self.view.clicks_flag
        self._tell(f"A left click now {'flags' if flags else 'digs'}.")

    # The clock

    def pause(self) -> None:
        self.game.pause()
        self.show()

    def _switch_pause(self) -> None:
        if self.game.paused:
            self.game.resume()
            self._just_resumed = False
            self._tell("")
        elif self.game.ticking:
            self.game.pause()
            self._tell("")
        else:
            self._tell("There is nothing to pause: the clock isn't running.")

    def on_screen_suspend(self) -> None:
        self.view.let_go()
        self._pause_if_hidden()

    def on_screen_resume(self) -> None:
        self.view.least_text_rows = 1
        self._pause_if_hidden()

    def on_resize(self) -> None:
        self._pause_if_hidden()

    def _pause_if_hidden(self) -> None:
        """The clock doesn't run while the board can't be seen."""
        self.view.arrange_board()
        if not self.is_active or self.too_small:
            self._paused_while_hidden |= self.game.ticking
            self.game.pause()
        elif self._paused_while_hidden:
            self._paused_while_hidden = False
            self.game.resume()
        self.show()

    # Help

    def _undo(self) -> str | None:
        """Returns the reason if nothing was undone."""
        before, last = self.board, self.game.last_move
        refusal = self._request(EventKind.UNDO)
        if last and not refusal:
            self.view.go_to(last.square, follow=not self.view.grid.view.shows(last.square))
            self._changed_from(before, note=f"Took back {last.square}.")
        return refusal

    def _hint(self) -> None:
        if self.board.over:
            self._review(summary=False)
        elif self._hints.hinting or self._granted(EventKind.HINT):
            self._hints.press_hint(self.game)

    def _previous_page(self) -> None:
        if self._hints.hinting:
            self._hints.turn_back()
        else:
            self._tell("There is no hint to go back in.")

    def _switch_odds(self) -> None:
        hints = self._hints
        if hints.odds_on or self._granted(EventKind.ODDS):
            # During a hint the odds are out of sight, so the key brings them back.
            hints.switch_odds(self.board, on=hints.hinting or not hints.odds_on)
            hints.drop_hint()
            self.show()

    def _granted(self, kind: EventKind) -> bool:
        if refusal := self._request(kind):
            self._tell(refusal)
        return not refusal

    def _request(self, kind: EventKind) -> str | None:
        return assists.request(self.game, kind, f"Press {self.base_app.keymap.key(kind)}")

    # Other screens, each loaded when it is first opened

    def choose_level(self) -> None:
        from minesweeper_tui.tui.play.first_menu import LevelModal

        modal = LevelModal(self._levels)
        self.open(modal, lambda choice: self.load(choice or self._levels.redealt(self.game)))

    def _open_lesson(self) -> None:
        from minesweeper_tui.tui.training.lesson import LessonScreen

        if pattern := self._page().pattern:
            self.open(LessonScreen.of_pattern(pattern))
        else:
            self._tell("No pattern is named here. A hint names one, and this key opens its lesson.")

    def _review(self, *, summary: bool = True) -> None:
        from minesweeper_tui.tui.review.screen import ReviewScreen

        if self.board.over:
            self.open(ReviewScreen(self.game.record, summary=summary), self.load)
        else:
            self._tell("The review opens when the game is over.")

    def watch_replay(self, record: Record) -> None:
        from minesweeper_tui.tui.review.screen import ReviewScreen

        screen = ReviewScreen(record, playing=True)
        self.open(screen, lambda retry: self.load(retry) if retry else self.app.exit())

    def _share(self) -> None:
        from minesweeper_tui.tui.screens.share import ShareModal

        if self.board.over:
            self.open(ShareModal(self.game.record))
        else:
            self._tell("A board can be shared when the game is over: its code shows the mines.")

    def _announce(self, before: Board, last: Move) -> None:
        from minesweeper_tui.tui.play.result import ResultModal

        result = ResultModal(self.game, before, last, self.view, self._undo)
        self.open(result, lambda action: action and self.perform(action))


def _first_cursor(game: Game) -> Square:
    last, board = game.last_move, game.board
    return last.square if last else board.start or board.level.centre
