"""The first menu: the levels, the kind of board, and the way to every other screen."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import ModalScreen

from minesweeper_tui.engine.level import PRESETS, Dealing, Level
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.waiting import has_begun_course, waiting
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.play.menu.page import KIND, MenuPage, Row
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.widgets.bars import Shortcut

NextGame = Setup | Game

_KEYS = {
    **{name: str(number) for number, name in enumerate([*PRESETS, "custom", "daily", KIND], 1)},
    "code": "9",
    "training": "t",
    "games": "y",
    "settings": "o",
    "lessons": "e",
}
_CHOICES = {key: choice for choice, key in _KEYS.items()}
_STEPS = {"up": -1, "down": 1, "previous_number": -1, "next_number": 1}
_ENDS = {"top_edge": 0, "left_edge": 0, "bottom_edge": -1, "right_edge": -1}


class LevelModal(BaseScreen[NextGame], ModalScreen[NextGame]):
    DEFAULT_CSS = "LevelModal { background: $background !important; MenuPage { height: 1fr; } }"

    def __init__(self, levels: LevelMenu, *, can_go_back: bool = True) -> None:
        super().__init__()
        self.CAN_GO_BACK = can_go_back
        self._levels = levels
        self._filled_for: Size | None = None
        last = self.base_app.game_store.last_level().name
        self._page = MenuPage(levels, highlight=last if last in PRESETS else "custom")

    def compose(self) -> ComposeResult:
        yield from (self._page, self.footer)

    def on_screen_resume(self) -> None:
        self._fill()

    def on_resize(self) -> None:
        if self.app.size != self._filled_for:
            self._fill()

    async def handle_input(self, event: events.Event) -> bool:
        if isinstance(event, events.MouseMove):
            self._page.point_at(event.x, event.y)
        await super().handle_input(event)
        return True

    def action_for(self, event: events.Key) -> str | None:
        action = _CHOICES.get(self.base_app.keymap.key_of(event)) or super().action_for(event)
        return None if action == "back" and not self.CAN_GO_BACK else action

    def action_at(self, x: int, y: int) -> str | None:
        return self._page.action_at(x, y) or super().action_at(x, y)

    def actions(self) -> Actions:
        page = self._page
        return {
            **super().actions(),
            **{name: partial(page.step, step) for name, step in _STEPS.items()},
            **{name: partial(page.go_to_row, row) for name, row in _ENDS.items()},
            **dict.fromkeys(("choose", "dig"), lambda: self.perform(page.highlight)),
            **{name: partial(self._start, level) for name, level in PRESETS.items()},
            **{f"{KIND} {kind}": partial(self._choose_kind, kind) for kind in Dealing},
            "left": partial(self._turn_kind, -1),
            "right": self._turn_kind,
            KIND: self._turn_kind,
            "custom": self._custom,
            "daily": lambda: self.close(Setup.of_day(self.base_app.clock.today())),
            "code": self._code,
            "training": self._training,
            "lessons": self._lessons,
            "games": self._your_games,
            "settings": self._settings,
        }

    async def perform(self, action: str) -> bool:
        self._page.go_to(action)
        return await super().perform(action)

    def other_keys(self) -> dict[str, str]:
        return {
            "1 to 6": "Play that level",
            "left right 8": "Change the kind of board",
            "7 t e y o": "Go straight to that entry",
        }

    def _fill(self) -> None:
        self._filled_for = self.app.size
        game_store, today = self.base_app.game_store, self.base_app.clock.today()
        entries = {entry.id: entry for entry in self._levels.entries(today)}
        levels = [Row(*entries[name], key=_KEYS[name]) for name in (*PRESETS, "custom")]
        newcomer = game_store.is_empty() and not has_begun_course(game_store)
        others = [
            Row(*entries["daily"], short="Today"),
            Row(
                "training",
                "Training",
                waiting(game_store, self.base_app.clock.now()).note,
                short="Train",
            ),
            Row(
                "lessons",
                "Lessons",
                "Never played? Start here" if newcomer else "patterns and guessing",
            ),
            Row("games", "Your games", "history and progress", short="Games"),
            Row("settings", "Settings", short="Settings"),
        ]
        self._page.fill(levels, [row._replace(key=_KEYS[row.id]) for row in others])
        leaving = self.shortcut("quit", rank=1)
        self.footer.show(
            [
                self.shortcut("choose", rank=3),
                *[Shortcut("lessons", _KEYS["lessons"], "lessons")] * self._page.is_short,
                Shortcut("code", _KEYS["code"], "play a code", rank=1),
                *([self.shortcut("back", rank=2)] if self.CAN_GO_BACK else []),
                self.shortcut("help", rank=4),
                *([] if leaving.key in _CHOICES else [leaving]),
            ]
        )

    def _start(self, level: Level | None) -> None:
        if level:
            self.close(self._levels.choose(level))

    def _turn_kind(self, step: int = 1) -> None:
        self._levels.turn_kind(step)
        self._fill()

    def _choose_kind(self, dealing: Dealing) -> None:
        self._levels.choose_kind(dealing)
        self._fill()

    # This menu is part of the launch, so each screen is loaded when it is first opened.

    def _custom(self) -> None:
        from minesweeper_tui.tui.play.menu.custom import CustomModal

        self.open(CustomModal(self._levels.last_custom()), self._start)

    def _code(self) -> None:
        from minesweeper_tui.tui.play.menu.code import CodeModal

        self.open(CodeModal(), self.pass_on)

    def _training(self) -> None:
        from minesweeper_tui.tui.training.screen import TrainingScreen

        self.open(TrainingScreen(), self.pass_on)

    def _lessons(self) -> None:
        from minesweeper_tui.tui.training.course import CourseMenu

        self.open(CourseMenu(), self.pass_on)

    def _your_games(self) -> None:
        from minesweeper_tui.tui.your_games.screen import YourGamesScreen

        self.open(YourGamesScreen(), self.pass_on)

    def _settings(self) -> None:
        from minesweeper_tui.tui.screens.settings import SettingsScreen

        self.open(SettingsScreen())
