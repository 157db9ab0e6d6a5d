"""The levels to choose from and the kind of board, which are the same in both front ends."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.level import PRESETS, Dealing, Level, presets
from minesweeper_tui.engine.record import Result
from minesweeper_tui.engine.variants import VARIANTS, variant_named
from minesweeper_tui.engine.wording import counted, exact_time
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.journey import after
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.storage.rows import Entry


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
        self.variant = variant_named(launch.variant or game_store.last_level().variant or "none")
        self._stocked: dict[int, Setup] = {}

    @property
    def kind(self) -> Kind:
        return KINDS[self.dealing]

    @property
    def variants(self) -> list[str | None]:
        return [None, *VARIANTS]

    def entries(self, now: datetime) -> list[MenuEntry]:
        """List the menu's entries in the order that they are numbered."""
        custom = self._game_store.last_custom_level()
        return [
            *map(self._preset, PRESETS),
            MenuEntry("custom", "Custom", custom.description if custom else "any size"),
            MenuEntry("daily", "Today's board", self._daily(now)),
            MenuEntry("kind", "Kind of board", self.kind.label),
            MenuEntry("variant", "Variant", self.variant or ORDINARY_LABEL),
        ]

    @property
    def journey_note(self) -> str:
        """Say where the player is on the journey."""
        progress = self._game_store.journey()
        if not progress.stars:
            return "lessons, and boards to master"
        stars = counted(sum(progress.stars.values()), "star")
        return f"stage {progress.current.number}, {progress.current.chapter}; {stars}"

    def last_level(self) -> Level:
        """Return the last level in the chosen variant, or Small if its size doesn't suit that."""
        level = Setup(self._game_store.last_level()).again(self.dealing, self.variant).level
        return level if level.variant == self.variant else presets(self.variant)["small"]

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

    def stock(self, stage: int, check: CancelCheck | None = None) -> Setup:
        """Have a board ready for this stage. A thread may call it."""
        from minesweeper_tui.game.stages import deal_stage

        ready = self._stocked.get(stage)
        # Only a board that is new goes in, so a late thread can't put back one that was given out.
        return ready or self._stocked.setdefault(stage, deal_stage(stage, check=check))

    def stage(self, number: int) -> Setup:
        """Set up a stage, on a board that has never been given out."""
        setup = self.stock(number)
        del self._stocked[number]
        return setup

    def again(self, game: Game) -> Setup:
        """Set up a fresh board like this game's, or after a stage has been won, the next stage."""
        if stage := game.setup.stage:
            return self.stage(after(stage) if game.stars else stage)
        return game.setup.again(self.dealing, self.variant)

    def fair_again(self, game: Game) -> Setup:
        """Set up a fair game of the same size. The games after it are fair too."""
        self.choose_kind(Dealing.FAIR)
        setup = game.setup.again(self.dealing, self.variant)
        return self.waiting() if setup.given else setup  # Some given sizes can't be dealt.

    def follow(self, game: Game) -> None:
        """Note the game now in play. If the player has never chosen a kind, its kind is kept."""
        if game.setup.stage:
            return
        self.variant = game.setup.level.variant
        if game.begun:
            self._seed = None
            special = game.setup.dealing is not Dealing.CLASSIC and not game.setup.daily
            if special and not self._game_store.recall("dealing"):
                self.dealing = game.setup.dealing

    def redealt(self, game: Game) -> Setup | None:
        """Set up the game again as the menu now has it, if that differs and no mines are laid."""
        wanted = replace(game.setup.again(self.dealing, self.variant), seed=game.setup.seed)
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
        times = self._game_store.best_times(level, self.dealing)
        best = f"best {exact_time(times[0])}" if times else ""
        label = "Medium (Beginner)" if name == "medium" else name.capitalize()
        return MenuEntry(name, label, level.description, best)

    def _daily(self, now: datetime) -> str:
        attempt = self._game_store.daily_attempt(now.date())
        streak = self._game_store.daily_streak(now).current
        if not streak:
            return daily_note(attempt)
        return f"{daily_note(attempt) if attempt else 'one try'}; {streak}-day streak"


def daily_note(attempt: Entry | None) -> str:
    """Say how a day's board stands, given the first try at it."""
    if attempt is None:
        return "one try, the same for everyone"
    # A loss stands, even if it was undone.
    finish = attempt.finish
    if finish.result is Result.LOST:
        return "lost" if attempt.result is Result.LOST else "lost, then undone"
    if finish.result is Result.UNFINISHED:
        return "begun: carry on"
    return f"won in {exact_time(finish.ms)}{', with help' if finish.assisted else ''}"
