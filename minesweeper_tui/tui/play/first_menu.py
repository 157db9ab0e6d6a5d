"""The first menu: the levels, and the way to every other screen."""

from functools import partial

from textual.app import ComposeResult

from minesweeper_tui.engine.level import PRESETS, Level
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Retry
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.menu import Item, Menu

_ABOUT_CODES = "a shared message, a code or a link"


class LevelModal(Menu[Setup | Game | Retry]):
    def __init__(self, levels: LevelMenu) -> None:
        super().__init__()
        self._levels = levels
        self._newcomer = self.base_app.game_store.is_empty()

    def compose(self) -> ComposeResult:
        self.options.border_title = "Minesweeper: choose a level"
        self.options.border_subtitle = (
            "Never played? Press e to learn" if self._newcomer else "esc: back to the board"
        )
        last = self.base_app.game_store.last_level().name
        self._list(last if last in PRESETS else "custom")
        yield self.options

    def actions(self) -> Actions:
        option = self.options.highlighted_option
        turns: Actions = {"left": partial(self._turn_switch, -1), "right": self._turn_switch}
        return super().actions() | (turns if option and option.id == "no-guess" else {})

    def obey_subtitle(self) -> None:
        (self._learn if self._newcomer else self.close)()

    def _list(self, highlight: str) -> None:
        choices: Actions = {
            **{name: partial(self._start, level) for name, level in PRESETS.items()},
            "custom": self._custom,
            "daily": lambda: self.close(Setup.of_day(self.base_app.clock.today())),
            "no-guess": self._turn_switch,
        }
        levels = [
            Item(
                entry.id,
                str(n),
                entry.label,
                choices[entry.id],
                entry.note,
                entry.id == "custom",
                entry.brief,
            )
            for n, entry in enumerate(self._levels.entries(self.base_app.clock.today()), 1)
        ]
        others = [
            Item("code", "9", "Play a code", self._code, _ABOUT_CODES, True, "paste it"),
            Item(
                "learn", "e", "Learn", self._learn, "lessons, practice and drills", brief="lessons"
            ),
            Item(
                "history",
                "y",
                "History",
                self._history,
                "resume or review a game",
                brief="past games",
            ),
            Item("stats", "t", "Statistics", self._stats),
            Item("settings", "o", "Settings", self._settings),
        ]
        items, quit_key = [*levels, *others], self.base_app.keymap.key("quit")
        free = len(quit_key) == 1 and all(item.key != quit_key for item in items)
        self.fill(
            [*items, Item("quit", quit_key if free else "", "Quit", self.app.exit)], highlight
        )

    def _start(self, level: Level | None) -> None:
        if level:
            self.close(self._levels.choose(level))

    def _turn_switch(self, step: int = 1) -> None:
        self._levels.turn_switch(step)
        self._list("no-guess")

    # This menu is part of the launch, so each screen is loaded when it is first opened.

    def _custom(self) -> None:
        from minesweeper_tui.tui.play.custom import CustomModal

        self.open(CustomModal(self.base_app.game_store.last_level()), self._start)

    def _code(self) -> None:
        from minesweeper_tui.tui.play.code import CodeModal

        self.open(CodeModal(), self.pass_on)

    def _learn(self) -> None:
        from minesweeper_tui.tui.training.course import CourseMenu

        self.open(CourseMenu(), self.pass_on)

    def _history(self) -> None:
        from minesweeper_tui.tui.your_games.screen import YourGamesScreen

        self.open(YourGamesScreen(), self.pass_on)

    def _stats(self) -> None:
        from minesweeper_tui.tui.your_games.screen import YourGamesScreen

        self.open(YourGamesScreen())

    def _settings(self) -> None:
        from minesweeper_tui.tui.screens.settings import SettingsScreen

        self.open(SettingsScreen())
