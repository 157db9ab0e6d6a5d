"""The app: what it opens on, where its input goes, and how it ends."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from typing import cast

from textual import events
from textual.worker import WorkerFailed

from minesweeper_tui.engine.record import Record
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.starting import Launch, Training
from minesweeper_tui.history.background import BackgroundStudy
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.base_app import BaseApp
from minesweeper_tui.tui.play.screen import GameScreen
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.terminal import process
from minesweeper_tui.tui.terminal.capabilities import forget_false_colour_claims

_SECONDS_PER_RETRY = 3  # of the writes that an outage has held up
_IN_ORDER = (events.InputEvent, events.Paste, events.AppBlur, events.AppFocus)


class MinesweeperApp(BaseApp):
    TITLE = "Minesweeper"
    CSS_PATH = "app.tcss"

    def __init__(
        self, game_store: GameStore, clock: Clock, opening: Launch | Record | Training
    ) -> None:
        """The app opens on a game, the first menu or training, or plays a `Record` back."""
        forget_false_colour_claims()
        super().__init__(game_store, clock, no_colour="NO_COLOR" in os.environ)
        self._opening = opening
        launch = opening if isinstance(opening, Launch) else Launch()
        game = launch.game(game_store, clock)
        self._has_a_game = game is not None
        # Until a level is chosen, the last one waits behind the menu.
        levels = LevelMenu(game_store, launch)
        self.game_screen = GameScreen(game or Game(levels.waiting(), game_store, clock), levels)
        self._study = BackgroundStudy(game_store, self._a_game_is_ticking)

    def play(self) -> None:
        """Run in the terminal. A crash is raised again once the terminal is restored."""
        process.survive_a_closed_window()
        # By default a busy solver thread holds up each step of a key's handling for 5 ms.
        sys.setswitchinterval(0.001)
        try:
            # Textual's own crash report prints local variables, which would show the mines.
            with redirect_stderr(io.StringIO()):
                self.run()
        finally:
            self._study.stop()
            self.game_screen.game.close()
        if (crash := self.crash) and not process.window_is_closed():
            raise crash.error if isinstance(crash, WorkerFailed) else crash

    @property
    def _top(self) -> BaseScreen[object]:
        return cast(BaseScreen[object], self.screen)

    def get_default_screen(self) -> GameScreen:
        return self.game_screen

    def on_mount(self) -> None:
        self.run_worker(self.input_queue.run(), name="input")
        self.set_interval(_SECONDS_PER_RETRY, self._retry_writes)
        if not self.is_headless:
            process.quit_on_signals(self.exit)
            process.around_suspension(self._suspended)
            self.set_interval(1, self._quit_if_window_is_closed)
            self._study.start()
        if isinstance(self._opening, Record):
            self.game_screen.watch_replay(self._opening)
        elif isinstance(self._opening, Training):
            self.game_screen.train(self._opening.day)
        elif self._opening.journey:
            self.game_screen.open_journey()
        elif not self._has_a_game:
            self.game_screen.choose_level(at_launch=True)
        else:
            self.game_screen.announce_if_over()
        self.show_warnings()
        if self.settings_file.problem:
            self.warn(self.settings_file.problem)

    async def on_event(self, event: events.Event) -> None:
        if self.input_queue.holding and isinstance(event, events.Key) and event.key == "ctrl+z":
            self.suspend_game()
        elif isinstance(event, _IN_ORDER) and not event.is_forwarded:
            self._study.hold()
            if isinstance(event, events.MouseDown) and self.timekeeper.away:
                self.input_queue.put(events.AppFocus())  # Some terminals report it late, or never.
            self.input_queue.put(event)
        else:
            if isinstance(event, events.Resize):
                self.window = event.size
                self.redraw()
            await super().on_event(event)

    async def deliver_input(self, event: events.Event) -> bool:
        if self.return_code is not None:
            return True  # Keys typed after a quit must not make moves.
        key = event.key if isinstance(event, events.Key) else None
        handled = True
        if key == "ctrl+c":
            self.exit()
        elif key == "ctrl+z":
            self.suspend_game()
        elif isinstance(event, events.AppBlur):
            self._set_away(True)
        elif isinstance(event, events.AppFocus):
            if self.timekeeper.away:
                self.input_queue.stray_clicks.window_returned(event.time)
                self._set_away(False)
        elif not (self._only_uncovers(event) or self._only_clears_a_warning(event)):
            handled = await self._top.handle_input(event)
        if not handled:
            await super().on_event(event)
        self.show_warnings()
        return handled

    def _set_away(self, away: bool) -> None:
        self.timekeeper.away = away
        self._top.let_go()
        self.timekeeper.update()

    def _only_uncovers(self, event: events.Event) -> bool:
        """Take a key to mean that the player is back. Return True if it only lifts the cover."""
        if not (isinstance(event, events.Key) and self.timekeeper.away):
            return False
        covered = self.timekeeper.holds(self._top)
        self._set_away(False)
        return covered and self._top.action_for(event) not in ("quit", "menu", "back", "help")

    def _only_clears_a_warning(self, event: events.Event) -> bool:
        if isinstance(event, events.MouseDown) and any(
            toast.region.contains(event.x, event.y) for toast in self.screen.query("Toast")
        ):
            self.clear_notifications()
            return True
        return False

    def _a_game_is_ticking(self) -> bool:
        return any(
            isinstance(screen, GameScreen) and screen.game.ticking for screen in self.screens
        )

    def _retry_writes(self) -> None:
        self.game_store.save_unsaved()
        self.show_warnings()

    def open_help(self) -> None:
        self.push_screen(doors.help_for(self._top))

    def stored_game(self, game_id: int) -> Game:
        # Two `Game`s for one stored game would save over each other.
        if self.game_screen.game.id == game_id:
            return self.game_screen.game
        return Game.resumed(game_id, self.game_store, self.clock)

    def suspend_game(self) -> None:
        self._set_away(True)
        self.action_suspend_process()

    @contextmanager
    def _suspended(self) -> Iterator[None]:
        with self.clock.suspended():
            yield
        self.call_later(self._set_away, True)
        self.call_later(self.redraw)

    def _quit_if_window_is_closed(self) -> None:
        # No SIGHUP comes to a process that the terminal doesn't control.
        if process.window_is_closed():
            self.exit()
