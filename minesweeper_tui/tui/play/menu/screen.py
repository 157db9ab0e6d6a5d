"""The first menu: the levels, the kind of board, and the way to every other screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from rich.text import Text
from textual import events
from textual.geometry import Region

from minesweeper_tui.engine.level import PRESETS, Level, presets
from minesweeper_tui.engine.variants import neighbourhood_of
from minesweeper_tui.game.level_menu import KINDS, ORDINARY_LABEL, LevelMenu
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.waiting import waiting
from minesweeper_tui.styled import Tone, blank, styled
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.board.pixels import as_text
from minesweeper_tui.tui.doors import NextGame
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.kit.header import titles
from minesweeper_tui.tui.kit.menu import Item, Menu, Switch
from minesweeper_tui.tui.play.menu.calendar import CalendarScreen
from minesweeper_tui.tui.play.menu.scenery import scenery
from minesweeper_tui.tui.play.menu.title import title
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.screens.settings import SettingsScreen

_ROWS_FOR_THE_TITLE = 6
_OTHER_KEYS = {"8": "kind", "9": "code", "c": "calendar"}


class LevelModal(Menu[NextGame]):
    def __init__(self, levels: LevelMenu, *, can_go_back: bool = True) -> None:
        last = self.base_app.game_store.last_level().name
        self._is_a_newcomer = not self.base_app.game_store.has_a_win()
        super().__init__(highlight=last if last in PRESETS else "custom")
        self.CAN_GO_BACK = can_go_back
        self._levels = levels

    def items(self) -> list[Item]:
        game_store, now, levels = self.base_app.game_store, self.base_app.clock.now(), self._levels
        sized = presets(levels.variant).items()
        choices: Actions = {name: partial(self._start, level) for name, level in sized}
        custom = replace(levels.last_custom(), variant=levels.variant)
        choices["custom"] = lambda: self.open(doors.custom_level(custom), self._start)
        choices["daily"] = lambda: self.close(Setup.of_day(self.base_app.clock.today()))
        *sizes, daily = (
            Item(entry.id, entry.label, choices[entry.id], str(number), entry.note, entry.best)
            for number, entry in enumerate(levels.entries(now), 1)
            if entry.id in choices
        )
        journey = partial(doors.journey, levels)
        start_here = styled("Never played? Start here", Tone.ACCENT)
        journey_note = start_here if self._is_a_newcomer else levels.journey_note
        return [
            *sizes,
            Item("kind", "Kind of board", self._kinds(), starts_group=True),
            Item("variant", "Variant", self._variants(), "v"),
            Item("journey", "Journey", self._opener(journey), "e", journey_note, starts_group=True),
            daily,
            Item(
                "training",
                "Training",
                self._opener(doors.training),
                "t",
                waiting(game_store, now).note,
            ),
            Item(
                "games", "Your games", self._opener(doors.your_games), "y", "history and progress"
            ),
            Item("settings", "Settings", lambda: self.open(SettingsScreen()), "o"),
        ]

    def above(self, width: int, rows: int) -> list[Text]:
        room = min(rows, max(_ROWS_FOR_THE_TITLE, self.app.size.height // 4))
        name = as_text(title(width, room, self.base_app.look))
        return [*blank(), *name][-rows:] if len(name) <= rows else titles("Minesweeper")[:rows]

    def shortcuts(self) -> list[Shortcut | None]:
        leaving = self.shortcut("quit", rank=1)
        return [
            self.shortcut("choose", rank=3),
            Shortcut("right", "◂▸", "change", rank=3),
            Shortcut("code", "9", "paste a friend's board", rank=1),
            Shortcut("calendar", "c", "calendar", rank=2),
            self.shortcut("back", rank=2) if self.CAN_GO_BACK else None,
            self.shortcut("help", rank=4),
            None if any(item.key == leaving.key for item in self._items) else leaving,
        ]

    def on_resize(self) -> None:
        self._draw_scenery()

    def on_screen_resume(self) -> None:
        self._draw_scenery()

    async def handle_input(self, event: events.Event) -> bool:
        if isinstance(event, events.Paste) and not self.too_small:
            self.open(doors.code(event.text), self.pass_on)
        return await super().handle_input(event)

    def action_for(self, event: events.Key) -> str | None:
        action = _OTHER_KEYS.get(self.base_app.keymap.key_of(event)) or super().action_for(event)
        return None if action == "back" and not self.CAN_GO_BACK else action

    def actions(self) -> Actions:
        return super().actions() | {
            "code": self._opener(doors.code),
            "calendar": self._opener(CalendarScreen),
        }

    def _opener(self, door: Callable[[], BaseScreen[Any]]) -> Callable[[], None]:
        return lambda: self.open(door(), self.pass_on)

    def _kinds(self) -> Switch:
        levels, order = self._levels, list(KINDS)
        labels = [kind.label for kind in KINDS.values()]
        on = order.index(levels.dealing)
        return Switch(labels, on, lambda at: levels.choose_kind(order[at]), levels.kind.meaning)

    def _variants(self) -> Switch:
        levels = self._levels
        labels = [variant or ORDINARY_LABEL for variant in levels.variants]
        on = levels.variants.index(levels.variant)
        return Switch(labels, on, levels.choose_variant, neighbourhood_of(levels.variant).rule)

    def _start(self, level: Level | None) -> None:
        if level:
            self.close(self._levels.choose(level))

    def _draw_scenery(self) -> None:
        sheet = self.sheet
        clear = (
            Region(sheet.indent_of(line) - 1, y, line.cell_len + 2, 1)
            for y, line in enumerate(sheet.lines)
            if line
        )
        backdrop = scenery(*sheet.size, clear, sheet.look)
        if backdrop or sheet.backdrop:
            sheet.backdrop = backdrop
            sheet.refresh()
