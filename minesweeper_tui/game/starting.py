"""Which game a front end opens."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from minesweeper_tui.dealer import daily
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.game.clock import Clock, latest_date_anywhere
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.setup import Setup


class Launch(NamedTuple):
    """What the command line asked for. `dealing`, `seed` and `variant` are for the menu."""

    setup: Setup | None = None
    resume: bool = False
    dealing: Dealing | None = None
    seed: int | None = None
    variant: str | None = None
    """A variant's name, or "ordinary". With None, the menu keeps that of the last game."""
    journey: bool = False
    """Whether to open the journey's map in place of the menu."""

    def game(self, game_store: GameStore, clock: Clock) -> Game | None:
        """Return the game to open, or None if the player has to choose a level."""
        latest = game_store.unfinished_latest()  # Also finds out early if the store is in trouble.
        if self.resume and (game := _resume(latest, game_store, clock)):
            return game
        return start(self.setup, game_store, clock) if self.setup else None


class Training(NamedTuple):
    """What `minesweeper train` opens on: today's session, or another date's five puzzles."""

    day: date | None = None


def start(setup: Setup, game_store: GameStore, clock: Clock) -> Game:
    """A new game, or the one that the player already has on this daily board or in this race.

    A daily board has one try, so if that is over, the game that is returned is over too.
    """
    attempt = None
    if setup.given and setup.rival:
        game_store.add_rival(setup.given.mines, setup.rival)
        attempt = game_store.known_board(setup.given.mines).attempt(fair=setup.dealing.fair)
    if setup.given and not setup.daily:
        setup = _as_a_daily(setup.given, game_store, clock.now()) or setup
    if setup.daily:
        attempt = game_store.daily_attempt(setup.daily)
    resumed = _resume(attempt.id, game_store, clock) if attempt else None
    return resumed or Game(setup, game_store, clock)


def _as_a_daily(board: Board, game_store: GameStore, now: datetime) -> Setup | None:
    """Find the day whose board this is: a day already begun, today, or a friend's today."""
    if board.level != daily.LEVEL:
        return None
    today, begun = now.date(), game_store.known_board(board.mines).daily
    days = [begun] if begun else [today + timedelta(days) for days in (0, 1, -1, 2)]
    setups = (Setup.of_day(day) for day in days if begun or day <= latest_date_anywhere(now))
    return next((day for day in setups if day.given and day.given.mines == board.mines), None)


def _resume(game_id: int | None, game_store: GameStore, clock: Clock) -> Game | None:
    game_store.save_unsaved()
    # BadInput: another window has just dropped it.
    with game_store.reading(), suppress(BadInput):
        return None if game_id is None else Game.resumed(game_id, game_store, clock)
    return None
