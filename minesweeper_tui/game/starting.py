"""Which game a front end opens: what the command line asked for, or a choice from the menu."""

from contextlib import suppress
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import PRESETS, Dealing, Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import exact_time
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.setup import Setup


class Launch(NamedTuple):
    """What the command line asked for. The last two are for a level chosen from the menu."""

    setup: Setup | None = None
    resume: bool = False
    dealing: Dealing | None = None
    seed: int | None = None

    def game(self, game_store: GameStore, clock: Clock) -> Game | None:
        """None if the player has to choose a level."""
        latest = game_store.unfinished_latest()  # Also finds out early if the store is in trouble.
        if self.resume and (game := _resume(latest, game_store, clock)):
            return game
        return start(self.setup, game_store, clock) if self.setup else None


class MenuEntry(NamedTuple):
    id: str
    label: str
    note: str


class LevelMenu:
    """What both front ends offer, in the order that they number it."""

    def __init__(self, game_store: GameStore, launch: Launch) -> None:
        self._game_store, self._seed = game_store, launch.seed
        self._dealing = launch.dealing or game_store.last_dealing()

    def entries(self) -> list[MenuEntry]:
        switch = "[x] on " if self._dealing.no_guess else "[ ] off"
        return [
            *(MenuEntry(name, name.capitalize(), self._note(PRESETS[name])) for name in PRESETS),
            MenuEntry("custom", "Custom", "any size, up to 255x255"),
            MenuEntry("daily", "Daily board", "today's, the same for everyone"),
            MenuEntry("no-guess", "No-guess", f"{switch}  (boards that need no luck)"),
        ]

    def setup(self, level: Level) -> Setup:
        return Setup(level, self._dealing, self._seed)

    def switch_dealing(self) -> Dealing:
        self._dealing = Dealing.of(not self._dealing.no_guess)
        self._game_store.remember_dealing(self._dealing)
        return self._dealing

    def _note(self, level: Level) -> str:
        best = self._game_store.best_time(level, self._dealing)
        record = f"best {exact_time(int(best))}" if 0 < best < float("inf") else ""
        return f"{level.description:<17}{record}".rstrip()


class Retry(NamedTuple):
    """A game from the middle of another, and the square that was played there."""

    game: Game
    square: Square


def start(setup: Setup, game_store: GameStore, clock: Clock) -> Game:
    """A new game. Asking for a daily board that is half played goes back to it."""
    attempt = game_store.unfinished_daily(setup.daily) if setup.daily else None
    return _resume(attempt, game_store, clock) or Game(setup, game_store, clock)


def _resume(game_id: int | None, game_store: GameStore, clock: Clock) -> Game | None:
    # BadInput: another window has just dropped it.
    with game_store.tolerating_errors(), suppress(BadInput):
        return None if game_id is None else Game.resumed(game_id, game_store, clock)
    return None
