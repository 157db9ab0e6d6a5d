"""The game screen. It decides nothing: it passes moves to `Game`, and shows what comes back."""

from dataclasses import replace
from datetime import date

from textual import events
from textual.app import ComposeResult

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck, Cancelled, MinesweeperError
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.record import ASSISTS, EventKind, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.game import assists, captions
from minesweeper_tui.game.game import Game, Prepared
from minesweeper_tui.game.journey import after, stage_of
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import start
from minesweeper_tui.styled import Words
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.header import Header
from minesweeper_tui.tui.kit.status import progress_bar
from minesweeper_tui.tui.play import words
from minesweeper_tui.tui.play.hints import HintController
from minesweeper_tui.tui.play.sitting import Sitting
from minesweeper_tui.tui.play.stock import stock_up
from minesweeper_tui.tui.screens.base import BaseScreen

_SECONDS_PER_TICK = 0.2
_SECONDS_PER_SAVE = 3  # of the clock
_WHILE_PAUSED = ("dig", "pause", "new", "menu", "back", "help", "quit")
_ONCE_OVER = ("review", "share", "fair")


class GameScreen(BaseScreen[Setup | Game]):
    BLANK = True  # Its widgets cover it, so Textual need not draw it for each frame.
    CAN_GO_BACK = False

    def __init__(self, game: Game, levels: LevelMenu) -> None:
        super().__init__()
        self.header = Header()
        self.view: BoardView = BoardView(
            game.board, _first_cursor(game), self.play, above=self.header
        )
        self.levels = levels
        self._header_shows: object = None
        self._hints = HintController(self.view, self.show)
        self._note = ""
        self._last_status: Words = ""
        self._warnings_raised = 0
        self._sitting = Sitting()
        self._take(game)

    def _take(self, game: Game) -> None:
        self.game = game
        self.levels.follow(game)
        self._introduction = "" if game.begun else captions.introduction(game)
        self._just_resumed = game.paused
        self._sitting.begin(game)

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def timed(self) -> Game:
        return self.game

    @property
    def stage(self) -> object:
        return self.game, self.game.paused, self.board.over, self._warnings_raised

    def compose(self) -> ComposeResult:
        yield from (self.view, self.footer)

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_PER_SAVE, lambda: self.game.save_clock())
        self.set_interval(_SECONDS_PER_TICK, self._show_header)
        self._stock_up()
        self.show()

    def action_for(self, event: events.Key) -> str | None:
        if event.key == "escape" and self._hints.thinking and not self.game.paused:
            return "stop_thinking"
        return super().action_for(event)

    def action_at(self, x: int, y: int) -> str | None:
        on_cover = self.game.paused and y < self.app.size.height - 1
        return "pause" if on_cover else super().action_at(x, y)

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **self.view.actions(),
            **self.view.switch_actions(self._say_what_clicks_do),
            "new": lambda: self.load(self.levels.again(self.game)),
            "pause": self._switch_pause,
            "undo": self._try_undo,
            "hint": self._hint,
            "previous_page": self._previous_page,
            "choose": self._say_how_to_dig,
            "odds": self._switch_odds,
            "lesson": self._open_lesson,
            "menu": self.choose_level,
            "stop_thinking": self._stop_thinking,
            **dict.fromkeys(_ONCE_OVER, lambda: self.tell("That key works when the game is over.")),
        }

    async def perform(self, action: str) -> bool:
        keymap = self.base_app.keymap
        if self.game.paused and action == "dig":
            self._switch_pause()
        elif self.game.paused and action not in _WHILE_PAUSED:
            self.tell(words.with_key(keymap, "The game is paused", "pause", "first"))
        else:
            if action not in ASSISTS:
                self.game.forget_request()
            if self._note or self.view.status.text != self._last_status:
                self.tell("")
            done = await super().perform(action)
            self._show_odds_figure()
            return done
        return True

    async def handle_input(self, event: events.Event) -> bool:
        if not await super().handle_input(event) and isinstance(event, events.MouseEvent):
            await self.view.take_mouse(event)
            self._show_header()
            self._show_odds_figure()
        return True

    def load(self, choice: Setup | Game | None) -> None:
        """Put another game on the board. None keeps this one."""
        if choice is None or choice is self.game:
            return
        left, app = self.game, self.base_app
        left.leave()
        if isinstance(choice, Setup):
            choice = start(choice, app.game_store, app.clock)
        self._take(choice)
        self._hints.reset()
        self._stock_up()
        kept = left.id not in (None, self.game.id) and not app.game_store.trouble
        self._note = ""
        if kept and not (left.board.over or self.game.begun or self._introduction):
            self._note = 'The game you left is in "Your games", on the menu.'
        self.view.show_board(self.board)
        self.show()
        if self.game.begun or self.board.start or self.board.level != left.board.level:
            self.view.go_to(_first_cursor(self.game))
        self.announce_if_over()

    def _stock_up(self) -> None:
        """Have a board ready for either way that a stage may end."""
        if stage := self.game.setup.stage:
            stock_up(self, self.levels, after(stage), stage)

    # What is on the screen

    def show(self) -> None:
        game, view, hints = self.game, self.view, self._hints
        keymap = self.base_app.keymap
        view.takes_moves = not (game.paused or self.board.over)
        cover = words.cover(game, keymap, just_resumed=self._just_resumed) if game.paused else []
        view.grid.show_cover(cover)
        view.show_board(self.board)
        hide_times = self.base_app.settings.hide_clock or game.assisted  # Help sets no record.
        view.grid.show_margin(self._sitting.lines(hide_times=hide_times))
        # An explanation shows its own squares, so the odds wait until it is over.
        view.show_page(self._page(), None if hints.hinting else hints.risks)
        self._last_status = view.status.text
        self._show_header()
        self.footer.show(words.shortcuts(game, self.shortcut, clicks_flag=view.clicks_flag))

    def _page(self) -> Page:
        hints = self._hints
        if self.game.paused:
            return Page(self._note)
        if self.board.over:
            return Page("")  # The result is about to cover this screen.
        if self._note:
            return Page(self._note, safe=hints.proved_safe)
        if hint := hints.page():
            return hint
        if hints.risks:
            return replace(self.view.odds_page(hints.risks), safe=hints.proved_safe)
        text = words.at_rest(self.game, self.base_app.keymap, self._introduction)
        return Page(text, safe=hints.proved_safe)

    def _show_header(self) -> None:
        app, area = self.base_app, self.view.above_region
        status = words.GameStatus.of(
            self.game, hide_clock=app.settings.hide_clock, pressing=self.view.pressing
        )
        if (status, area, app.look) != self._header_shows:
            self._header_shows = status, area, app.look
            self.header.show(status.heading(area.height, app.look), area)

    def _show_odds_figure(self) -> None:
        if self._hints.risks and self.view.status.text == self._last_status:
            self.view.say(self._page().text)
            self._last_status = self.view.status.text

    def tell(self, note: str) -> None:
        self._note = note
        self.show()

    def _warn(self, warning: str) -> None:
        """Show a warning. The same key confirms it, but not as the second half of a double tap."""
        self._warnings_raised += 1
        self.tell(warning)

    # Moves

    async def play(self, move: Move) -> None:
        game, before = self.game, self.board
        try:
            prepared = await self._prepare(move) if game.may_be_slow(move) else None
            around = self.base_app.settings.flag_neighbours and not move.digs
            if not (around and game.flag_around(move.square)):
                game.play(move, prepared)
        except Cancelled:
            self.tell("Cancelled.")
        except MinesweeperError as refusal:
            self.tell(str(refusal))
        else:
            self._sitting.note_move()
            self._changed_from(before)
            self.announce_if_over()

    async def _prepare(self, move: Move) -> Prepared:
        """Work out a slow deal or fair dig while input waits. It may raise `Cancelled`."""
        done, dealing = 0.0, self.board.needs_deal(move)

        def work(check: CancelCheck) -> Prepared:
            def progress(share: float) -> None:
                nonlocal done
                done = share
                check()

            return self.game.prepare(move, progress)

        def show_progress() -> None:
            doing = f"Dealing {progress_bar(done)}." if dealing else "Digging..."
            self.view.say(f"{doing} Esc cancels.")

        return await self.base_app.input_queue.hold_for(work, show_progress, self.base_app.gives_up)

    def _changed_from(self, before: Board, note: str = "") -> None:
        self._hints.board_changed(before, self.board)
        self.tell(note)

    def _say_how_to_dig(self) -> None:
        """Answer Enter, which is the first key that a newcomer tries."""
        if self.view.takes_moves:
            key = self.base_app.keymap.key("dig")
            self.tell(f"Dig with {key}, or with a click." if key else "Dig with a click.")

    def _say_what_clicks_do(self) -> None:
        self.tell(f"A left click now {'flags' if self.view.clicks_flag else 'digs'}.")

    # The clock

    def _switch_pause(self) -> None:
        if self.game.paused:
            self.game.resume()
            self._just_resumed = False
            self.tell("")
        elif self.game.ticking:
            self.game.pause()
            self.tell("")
        else:
            self.tell("There is nothing to pause: the clock isn't running.")

    def clock_changed(self) -> None:
        self.show()

    def on_screen_resume(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        self.view.arrange_board()
        self.show()

    # Help

    def undo(self) -> str | None:
        """Take back a move, or return the reason why nothing was undone."""
        before, last = self.board, self.game.last_move
        refusal = self._request(EventKind.UNDO)
        if last and not refusal:
            self.view.go_to(last.square, follow=not self.view.grid.view.shows(last.square))
            self._changed_from(before, note=f"Took back {last.square}.")
        return refusal

    def _try_undo(self) -> None:
        if refusal := self.undo():
            self._warn(refusal)

    def _stop_thinking(self) -> None:
        self._hints.stop_thinking()
        self.tell("Stopped.")

    def _hint(self) -> None:
        if self._hints.hinting or self._granted(EventKind.HINT):
            self._hints.press_hint(self.game)

    def _previous_page(self) -> None:
        if self._hints.hinting:
            self._hints.turn_back()
        else:
            self.tell("There is no hint to go back in.")

    def _switch_odds(self) -> None:
        hints = self._hints
        if hints.odds_on or self._granted(EventKind.ODDS):
            # During a hint the odds are out of sight, so the key brings them back.
            hints.switch_odds(self.board, on=hints.hinting or not hints.odds_on)
            hints.drop_hint()
            self.show()

    def _granted(self, kind: EventKind) -> bool:
        if refusal := self._request(kind):
            self._warn(refusal)
        return not refusal

    def _request(self, kind: EventKind) -> str | None:
        key = self.base_app.keymap.key(kind)
        return assists.request(self.game, kind, f"Press {key}" if key else "Ask")

    # Other screens

    def choose_level(self, *, at_launch: bool = False) -> None:
        modal = doors.menu(self.levels, can_go_back=not at_launch)
        self.open(modal, lambda choice: self.load(choice or self.levels.redealt(self.game)))

    def train(self, day: date | None) -> None:
        self.open(doors.training(day=day), self._load_or_choose)

    def open_journey(self) -> None:
        self.open(doors.journey(self.levels), self._load_or_choose)

    def _load_or_choose(self, choice: Setup | None) -> None:
        if choice:
            self.load(choice)
        else:
            self.choose_level(at_launch=True)

    def _open_lesson(self) -> None:
        page = self._page()
        stage = self.game.setup.stage
        if topic := page.pattern or page.rule or (stage and stage_of(stage).taught_by):
            self.open(doors.lesson(topic))
        else:
            self.tell("Ask for a hint first. This key then opens the lesson behind it.")

    def watch_replay(self, record: Record) -> None:
        screen = doors.review(record, playing=True)
        self.open(screen, lambda game: self.load(game) if game else self.app.exit())

    def announce_if_over(self) -> None:
        if self.board.over:
            self.open(doors.result(self), self.load)


def _first_cursor(game: Game) -> Square:
    last, board = game.last_move, game.board
    return last.square if last else board.start or board.level.centre
