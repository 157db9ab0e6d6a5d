"""The levels to choose from and the kind of board, which are the same in both front ends."""

import math
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from minesweeper_tui.engine.level import PRESETS, Dealing, Level, presets
from minesweeper_tui.engine.record import Result
from minesweeper_tui.engine.variants import VARIANTS
from minesweeper_tui.engine.wording import exact_time
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch


class Kind(NamedTuple):
    label: str
    meaning: str


KINDS = {
    Dealing.EASY: Kind("easy", "no guessing; one number at a time"),
    Dealing.NORMAL: Kind("no-guess", "logic alone can clear it"),
    Dealing.HARD: Kind("hard", "no guessing, but deep logic"),
    Dealing.FAIR: Kind("fair", "a forced guess is never a mine"),
    Dealing.CLASSIC: Kind("classic", "random mines: luck plays a part"),
}
"""The kinds of board run from the easiest to win to the hardest."""

ORDINARY_LABEL = "ordinary"


class MenuEntry(NamedTuple):
    id: str
    label: str
    note: str
    best: str = ""
    """A level's best time on the chosen kind of board."""


class LevelMenu:
    """The menu's state. `dealing` and `variant` are the next board's, however it is started."""

    def __init__(self, game_store: GameStore, launch: Launch) -> None:
        self._game_store, self._seed = game_store, launch.seed
        named = launch.setup and not launch.setup.given and launch.setup.dealing
        self.dealing = named or launch.dealing or game_store.last_dealing()
        self.variant = launch.variant or game_store.last_level().variant

    @property
    def kind(self) -> Kind:
        return KINDS[self.dealing]

    @property
    def variants(self) -> list[str | None]:
        return [None, *VARIANTS]

    def entries(self, today: date) -> list[MenuEntry]:
        """List the menu's entries in the order that they are numbered."""
        custom = self._game_store.last_custom_level()
        return [
            *map(self._preset, PRESETS),
            MenuEntry("custom", "Custom", custom.description if custom else "any size"),
            MenuEntry("daily", "Today's board", self._daily(today)),
            MenuEntry("kind", "Kind of board", self.kind.label),
            MenuEntry("variant", "Variant", self.variant or ORDINARY_LABEL),
        ]

    def last_level(self) -> Level:
        """Return the level that was played last, in the chosen variant if it can be."""
        return Setup(self._game_store.last_level()).again(self.dealing, self.variant).level

    def last_custom(self) -> Level:
        """Return the size that the form for a custom level starts from."""
        return self._game_store.last_custom_level() or self._game_store.last_level()

    def waiting(self) -> Setup:
        """Return the game that waits behind the menu at launch."""
        return Setup(self.last_level(), self.dealing, self._seed)

    def choose(self, level: Level) -> Setup:
        if level.name not in PRESETS:
            self._game_store.remember_custom_level(level)
        seed, self._seed = self._seed, None
        return Setup(level, self.dealing, seed)

    def again(self, game: Game) -> Setup:
        return game.setup.again(self.dealing, self.variant)

    def fair_again(self, game: Game) -> Setup:
        """Set up a fair game of the same size. The games after it are fair too."""
        self.choose_kind(Dealing.FAIR)
        setup = self.again(game)
        return self.waiting() if setup.given else setup  # Some given sizes can't be dealt.

    def follow(self, game: Game) -> None:
        """Note the game now in play. If the player has never chosen a kind, its kind is kept."""
        self.variant = game.setup.level.variant
        if game.begun:
            self._seed = None
            special = game.setup.dealing is not Dealing.CLASSIC and not game.setup.daily
            if special and not self._game_store.recall("dealing"):
                self.dealing = game.setup.dealing

    def redealt(self, game: Game) -> Setup | None:
        """Set up the game again as the menu now has it, if that differs and no mines are laid."""
        wanted = replace(self.again(game), seed=game.setup.seed)
        return None if game.board.layout or wanted == game.setup else wanted

    def choose_variant(self, place: int) -> None:
        self.variant = self.variants[place % len(self.variants)]

    def turn_kind(self, step: int = 1) -> None:
        order = list(KINDS)
        self.choose_kind(order[(order.index(self.dealing) + step) % len(order)])

    def choose_kind(self, dealing: Dealing) -> None:
        self.dealing = dealing
        self._game_store.remember_dealing(dealing)

    def _preset(self, name: str) -> MenuEntry:
        level = presets(self.variant)[name]
        ms = self._game_store.best_time(level, self.dealing)
        best = f"best {exact_time(int(ms))}" if 0 < ms < math.inf else ""
        label = "Medium (Beginner)" if name == "medium" else name.capitalize()
        return MenuEntry(name, label, level.description, best)

    def _daily(self, today: date) -> str:
        attempt = self._game_store.daily_attempt(today)
        if attempt is None:
            return "one try, the same for everyone"
        # A loss stands, even if it was undone.
        finish = attempt.finish
        if finish.result is Result.LOST:
            return "lost" if attempt.result is Result.LOST else "lost, then undone"
        if finish.result is Result.UNFINISHED:
            return "begun: carry on"
        return f"won in {exact_time(finish.ms)}{', with help' if finish.assisted else ''}"
