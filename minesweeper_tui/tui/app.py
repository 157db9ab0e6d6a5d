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
from minesweeper_tui.tui.base_app import BaseApp
from minesweeper_tui.tui.play.screen import GameScreen
from minesweeper_tui.tui.play.slips import StrayClicks
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.terminal import process
from minesweeper_tui.tui.terminal.textual_fixes import apply_fixes

_IN_ORDER = (events.InputEvent, events.Paste, events.AppBlur, events.AppFocus)


class MinesweeperApp(BaseApp):
    TITLE = "Minesweeper"
    CSS_PATH = "app.tcss"

    def __init__(
        self, game_store: GameStore, clock: Clock, opening: Launch | Record | Training
    ) -> None:
        """It opens on a game, the first menu or training, or plays a `Record` back."""
        super().__init__(game_store, clock, no_colour="NO_COLOR" in os.environ)
        self._opening = opening
        self._input_error: BaseException | None = None
        self._stray_clicks = StrayClicks()
        launch = opening if isinstance(opening, Launch) else Launch()
        game = launch.game(game_store, clock)
        self._has_a_game = game is not None
        # Until a level is chosen, the last one waits behind the menu.
        levels = LevelMenu(game_store, launch)
        self.game_screen = GameScreen(game or Game(levels.waiting(), game_store, clock), levels)
        self._study = BackgroundStudy(game_store, lambda: self.game_screen.game.ticking)

    def play(self) -> None:
        """Run in the terminal. A crash is raised again once the terminal is restored."""
        apply_fixes(self._input_crashed)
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
        if (crash := self._input_error or self._exception) and not process.window_is_closed():
            raise crash.error if isinstance(crash, WorkerFailed) else crash

    @property
    def _top(self) -> BaseScreen[object]:
        return cast(BaseScreen[object], self.screen)

    def get_default_screen(self) -> GameScreen:
        return self.game_screen

    def on_mount(self) -> None:
        self.run_worker(self.input_queue.run(), name="input")
        if not self.is_headless:
            process.quit_on_signals(self.exit)
            process.around_suspension(self._suspended)
            self.set_interval(1, self._quit_if_window_is_closed)
            self._study.start()
        if isinstance(self._opening, Record):
            self.game_screen.watch_replay(self._opening)
        elif isinstance(self._opening, Training):
            self.game_screen.train(self._opening.day)
        elif not self._has_a_game:
            self.game_screen.choose_level(at_launch=True)
        self.show_warnings()
        if self.settings_file.problem:
            self.warn(self.settings_file.problem)

    async def on_event(self, event: events.Event) -> None:
        if self.input_queue.holding and isinstance(event, events.Key) and event.key == "ctrl+z":
            self.suspend_game()
        elif isinstance(event, _IN_ORDER) and not event.is_forwarded:
            self._study.hold()
            self.input_queue.put(event)
        else:
            await super().on_event(event)

    def _window_returned(self, time: float) -> None:
        if self.player_is_away:
            self.player_is_away = False
            self._stray_clicks.window_returned(time)
            self.game_screen.window_focus_changed()

    def _swallows(self, press: events.MouseDown) -> bool:
        """Whether a press is kept from the screen, because it was aimed at something else."""
        self._window_returned(press.time)  # Some terminals report that late, or never.
        if self._stray_clicks.includes(press, self._top.scene):
            return True
        if any(toast.region.contains(press.x, press.y) for toast in self.screen.query("Toast")):
            self.clear_notifications()
            return True
        return False

    async def deliver_input(self, event: events.Event) -> bool:
        if self.return_code is not None:
            return True  # Keys typed after a quit must not make moves.
        key = event.key if isinstance(event, events.Key) else None
        if key:
            self._stray_clicks.key_pressed()
            self.player_is_away = False
        if key == "ctrl+c":
            self.exit()
        elif key == "ctrl+z":
            self.suspend_game()
        elif isinstance(event, events.AppBlur):
            self.player_is_away = True
            self.game_screen.window_focus_changed()
        elif isinstance(event, events.AppFocus):
            self._window_returned(event.time)
        elif isinstance(event, events.MouseDown) and self._swallows(event):
            pass
        elif not await self._top.handle_input(event):
            await super().on_event(event)
            return False
        self.show_warnings()
        return True

    def open_help(self) -> None:
        from minesweeper_tui.tui.screens.help import HelpScreen

        self.push_screen(HelpScreen(self._top))

    def stored_game(self, game_id: int) -> Game:
        # Two `Game`s for one stored game would save over each other.
        if self.game_screen.game.id == game_id:
            return self.game_screen.game
        return Game.resumed(game_id, self.game_store, self.clock)

    def suspend_game(self) -> None:
        self.game_screen.pause()
        self.action_suspend_process()

    @contextmanager
    def _suspended(self) -> Iterator[None]:
        with self.game_screen.game.suspended():
            yield
        self.call_later(self._redraw)

    def _quit_if_window_is_closed(self) -> None:
        # No SIGHUP comes to a process that the terminal doesn't control.
        if process.window_is_closed():
            self.exit()

    def _redraw(self) -> None:
        self.game_screen.pause()
        self.refresh(layout=True)

    def _input_crashed(self, error: Exception) -> None:
        self._input_error = self._input_error or error
        self.call_later(self.exit)
