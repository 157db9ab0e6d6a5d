"""The level menu and its No-guess switch, which are the same in both front ends."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from minesweeper_tui.engine.level import PRESETS, Dealing, Level
from minesweeper_tui.engine.record import Result
from minesweeper_tui.engine.wording import exact_time
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch

# In the order that the switch goes round. Normal is first, since it is what most players want.
_SWITCH = {
    Dealing.CLASSIC: ("[ ] off", "boards that need no luck"),
    Dealing.NORMAL: ("[x] normal", "two numbers; next: hard"),
    Dealing.HARD: ("[x] hard", "deep logic; next: easy"),
    Dealing.EASY: ("[x] easy", "one number; next: off"),
}


class MenuEntry(NamedTuple):
    id: str
    label: str
    note: str
    brief: str
    """The note, for a narrow window."""


class LevelMenu:
    """The switch always says how the next board will be dealt, however that game is started."""

    def __init__(self, game_store: GameStore, launch: Launch) -> None:
        self._game_store, self._seed = game_store, launch.seed
        named = launch.setup and not launch.setup.given and launch.setup.dealing
        self.dealing = named or launch.dealing or game_store.last_dealing()

    def entries(self, today: date) -> list[MenuEntry]:
        """In the order that they are numbered."""
        state, meaning = _SWITCH[self.dealing]
        return [
            *map(self._preset, PRESETS),
            MenuEntry("custom", "Custom", "any size, up to 255x255", "any size"),
            MenuEntry("daily", "Daily board", *self._daily(today)),
            MenuEntry("no-guess", "No-guess", f"{state}  ({meaning})", state),
        ]

    def waiting(self) -> Setup:
        """What is behind the menu at launch."""
        return Setup(self._game_store.last_level(), self.dealing, self._seed)

    def choose(self, level: Level) -> Setup:
        seed, self._seed = self._seed, None
        return Setup(level, self.dealing, seed)

    def follow(self, game: Game) -> None:
        """Another game is on the board. If it was dealt with no guess, so is the one after it."""
        if game.begun:
            self._seed = None
            if game.setup.dealing.no_guess and not game.setup.daily:
                self.dealing = game.setup.dealing

    def redealt(self, game: Game) -> Setup | None:
        """The same game as the switch now says, if it differs and its mines aren't laid yet."""
        if game.board.layout or game.setup.dealing is self.dealing:
            return None
        return replace(game.setup, dealing=self.dealing)

    def turn_switch(self, step: int = 1) -> None:
        order = list(_SWITCH)
        self.dealing = order[(order.index(self.dealing) + step) % len(order)]
        self._game_store.remember_dealing(self.dealing)

    def _preset(self, name: str) -> MenuEntry:
        level = PRESETS[name]
        best = self._game_store.best_time(level, self.dealing)
        record = f"best {exact_time(int(best))}" if 0 < best < float("inf") else ""
        label = "Medium (Beginner)" if name == "medium" else name.capitalize()
        note = f"{level.description:<17}{record}".rstrip()
        return MenuEntry(name, label, note, f"{level.rows}x{level.cols}")

    def _daily(self, today: date) -> tuple[str, str]:
        attempt = None
        with self._game_store.tolerating_errors():
            attempt = self._game_store.store.daily_attempt(today)
        if attempt is None:
            return "not played today; the same for all", "not played"
        if attempt.result is Result.UNFINISHED:
            return "begun today: carry on", "begun"
        if attempt.result is Result.LOST:
            return "done today: lost", "done: lost"
        helped = ", assisted" * attempt.assisted
        return f"done today: won in {exact_time(attempt.ms)}{helped}", "done: won"
