"""The level modal, which also leads to everything that isn't the game."""

from textual.app import ComposeResult

from minesweeper_tui.engine.level import PRESETS, Dealing, Level
from minesweeper_tui.engine.wording import exact_time
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.tui.screens.menu import Item, Menu


class LevelModal(Menu[Setup | Game]):
    def __init__(self, launch: Launch) -> None:
        super().__init__()
        self._seed = launch.seed
        self._dealing = launch.dealing or self.shell.game_store.last_dealing()

    def compose(self) -> ComposeResult:
        game_store = self.shell.game_store
        self.options.border_title = "Minesweeper: choose a level"
        self.options.border_subtitle = (
            "Never played? Press e to learn" if game_store.is_empty() else "esc: back to the board"
        )
        last = game_store.last_level().name
        self._list(last if last in PRESETS else "custom")
        yield self.options

    def choose(self, item: str) -> None:
        if item in PRESETS:
            self._start(PRESETS[item])
        else:
            getattr(self, f"_choose_{item}")()

    def _list(self, highlight: str) -> None:
        levels = [
            Item(
                name, str(number), name.capitalize(), f"{level.description:<17}{self._best(level)}"
            )
            for number, (name, level) in enumerate(PRESETS.items(), 1)
        ]
        quit_key = self.shell.keymap.key("quit")
        switch = "[x] on " if self._dealing.no_guess else "[ ] off"
        self.fill(
            [
                *levels,
                Item("custom", "6", "Custom", "any size, up to 255x255", ends_group=True),
                Item("daily", "7", "Daily board", "today's, the same for everyone"),
                Item("no_guess", "8", "No-guess", f"{switch}  (boards that need no luck)"),
                Item("code", "9", "Play a code", "a share code, or a game ID", ends_group=True),
                Item("learn", "e", "Learn", "lessons and drills"),
                Item("history", "y", "History", "resume or review a game"),
                Item("stats", "t", "Statistics"),
                Item("settings", "o", "Settings"),
                Item("quit", quit_key if len(quit_key) == 1 else "", "Quit"),
            ],
            highlight,
        )

    def _best(self, level: Level) -> str:
        best = self.shell.game_store.best_time(level, self._dealing)
        return f"best {exact_time(int(best))}" if 0 < best < float("inf") else ""

    def _start(self, level: Level | None) -> None:
        if level:
            self.close(Setup(level, self._dealing, self._seed))

    def _choose_custom(self) -> None:
        from minesweeper_tui.tui.screens.custom import CustomModal

        self.open(CustomModal(self.shell.game_store.last_level()), self._start)

    def _choose_daily(self) -> None:
        self.close(Setup.of_day(self.shell.clock.today()))

    def _choose_no_guess(self) -> None:
        self._dealing = Dealing.of(not self._dealing.no_guess)
        self.shell.game_store.remember_dealing(self._dealing)
        self._list("no_guess")

    def _choose_code(self) -> None:
        from minesweeper_tui.tui.screens.code import CodeModal

        self.open(CodeModal(), self.pass_on)

    def _choose_learn(self) -> None:
        from minesweeper_tui.tui.screens.learn import LearnModal

        self.open(LearnModal(), self.pass_on)

    def _choose_history(self) -> None:
        from minesweeper_tui.tui.screens.history import HistoryScreen

        self.open(HistoryScreen(), self.pass_on)

    def _choose_stats(self) -> None:
        from minesweeper_tui.tui.screens.stats import StatsScreen

        self.open(StatsScreen())

    def _choose_settings(self) -> None:
        from minesweeper_tui.tui.screens.settings import SettingsScreen

        self.open(SettingsScreen())

    def _choose_quit(self) -> None:
        self.do_quit()
