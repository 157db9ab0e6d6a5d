"""What every screen shares: the settings, the keys, the look, and input in order."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from textual import events
from textual.filter import LineFilter

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.storage.paths import settings_file
from minesweeper_tui.storage.settings import SettingsFile, Value
from minesweeper_tui.tui.input.keymap import Keymap, Where
from minesweeper_tui.tui.input.queue import InputQueue
from minesweeper_tui.tui.look import Look
from minesweeper_tui.tui.terminal.capabilities import AsciiFilter, ConsoleFilter, is_linux_console
from minesweeper_tui.tui.terminal.internals import TerminalApp
from minesweeper_tui.tui.themes import PALETTES, textual_theme
from minesweeper_tui.tui.timekeeper import Timekeeper

if TYPE_CHECKING:
    from minesweeper_tui.tui.screens.base import BaseScreen

_ASCII, _CONSOLE = AsciiFilter(), ConsoleFilter()
_SECONDS_FOR_A_WARNING = 15


class BaseApp(TerminalApp):
    """The part of the app that imports no screen, so that every screen can import it."""

    ENABLE_COMMAND_PALETTE = False

    def __init__(self, game_store: GameStore, clock: Clock, *, no_colour: bool) -> None:
        super().__init__(ansi_color=True if no_colour else None)
        self.game_store = game_store
        self.clock = clock
        self.timekeeper = Timekeeper(lambda: self.screens)
        self.input_queue = InputQueue(self, self.deliver_input, lambda: self.screens[-1].scene)
        self.settings_file = SettingsFile(settings_file(), lambda keys: Keymap(keys).problems)
        self.settings = self.settings_file.read()
        self.keymap = Keymap(self.settings.keys)
        for palette in PALETTES.values():
            self.register_theme(textual_theme(palette))
        self.look = self._wanted_look()
        self.theme = self.look.theme
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def screens(self) -> "list[BaseScreen[object]]":
        return cast("list[BaseScreen[object]]", self.screen_stack)

    async def deliver_input(self, event: events.Event) -> bool:
        """Hand an event to the top screen. Return False if it was left to Textual's queues."""
        raise NotImplementedError

    def open_help(self) -> None:
        raise NotImplementedError

    def stored_game(self, game_id: int) -> Game:
        raise NotImplementedError

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        if self.look.ascii:
            return [*filters, _ASCII]
        few_glyphs = self.settings.glyphs == "auto" and is_linux_console()
        return [*filters, _CONSOLE] if few_glyphs else filters

    def change_setting(self, name: str, value: Value) -> str | None:
        """Apply a setting at once and save it. Return the reason if it couldn't be saved."""
        change: dict[str, Any] = {name: value}
        self.settings = replace(self.settings, **change)
        self._update_look()
        try:
            self.settings_file.change(name, value)
        except MinesweeperError as error:
            return str(error)
        return None

    def warn(self, message: str) -> None:
        self.notify(message, severity="warning", timeout=_SECONDS_FOR_A_WARNING, markup=False)

    def show_warnings(self) -> None:
        while warning := self.game_store.take_warning():
            self.warn(warning)

    def gives_up(self, key: events.Key) -> bool:
        """Whether this key cancels slow work. If it is a quit, the app exits as well."""
        action = self.keymap.action(Where.GAME, key)
        if key.key == "ctrl+c" or action == "quit":
            self.exit()
        return key.key in ("ctrl+c", "escape") or action in ("quit", "menu", "new")

    def on_reply(self) -> None:
        if self.abilities != self.survey.abilities:
            self.abilities = self.survey.abilities
            self._update_look()
        self.send(self.writer.more())

    def redraw(self) -> None:
        """Start afresh, since the terminal may have lost what we wrote, or have a new font."""
        self.send(self.writer.clear())
        # A terminal that prints what it doesn't understand is only asked if the answer matters.
        if self.look.blocks and self.look.colours and not self.is_web:
            self.ask_the_terminal()
        if self.screen_stack:
            self.refresh(layout=True)

    def _wanted_look(self) -> Look:
        colours = None if self.no_color else self.console.color_system
        return Look.of(self.settings, colours=colours, abilities=self.abilities)

    def _update_look(self) -> None:
        self.look = self._wanted_look()
        self.theme = self.look.theme
        self.write_with(self.abilities.graphics if self.look.cell else None)
        for screen in self.screens:
            screen.look_changed()
