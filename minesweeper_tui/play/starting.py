"""Which game a front end opens."""

from contextlib import suppress
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.play.clock import Clock
from minesweeper_tui.play.game import Game
from minesweeper_tui.play.library import Library
from minesweeper_tui.play.setup import Setup


class Launch(NamedTuple):
    """What the command line asked for. The last two are for a level chosen from the menu."""

    setup: Setup | None = None
    resume: bool = False
    no_guess: bool = False
    seed: int | None = None

    def game(self, library: Library, clock: Clock) -> Game | None:
        """None if the player has to choose a level."""
        latest = library.unfinished_latest()  # Also finds out early if the store is in trouble.
        if self.resume and (game := _resume(latest, library, clock)):
            return game
        return start(self.setup, library, clock) if self.setup else None

    def fallback(self, library: Library) -> Setup:
        return Setup(library.last_level(), self.no_guess or library.no_guess(), self.seed)


def start(setup: Setup, library: Library, clock: Clock) -> Game:
    """A new game. Asking for a daily board that is half played goes back to it."""
    attempt = library.unfinished_daily(setup.daily) if setup.daily else None
    return _resume(attempt, library, clock) or Game(setup, library, clock)


def _resume(game_id: int | None, library: Library, clock: Clock) -> Game | None:
    # BadInput: another window has just dropped it.
    with library.carrying_on(), suppress(BadInput):
        return None if game_id is None else Game.resumed(game_id, library, clock)
    return None
