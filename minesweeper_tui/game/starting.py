"""Which game a front end opens."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.square import Square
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
        game_store.store.database.prepare_to_write()
        if self.resume and (game := _resume(latest, game_store, clock)):
            return game
        return start(self.setup, game_store, clock) if self.setup else None


class Training(NamedTuple):
    """What `minesweeper train` opens on: today's session, or another date's five puzzles."""

    day: date | None = None


class Retry(NamedTuple):
    """A game from the middle of another, and the square that was played there."""

    game: Game
    square: Square


def start(setup: Setup, game_store: GameStore, clock: Clock) -> Game:
    """A new game. A half-played daily board is resumed, and so is a race that is pasted again."""
    attempt = None
    if setup.given and setup.rival:
        game_store.add_rival(setup.given.mines, setup.rival)
        entry = game_store.known_board(setup.given.mines).attempt(fair=setup.dealing.fair)
        attempt = entry.id if entry else None
    if setup.given and not setup.daily:
        setup = _as_a_daily(setup.given, game_store, clock.today()) or setup
    if setup.daily:
        attempt = game_store.unfinished_daily(setup.daily)
    return _resume(attempt, game_store, clock) or Game(setup, game_store, clock)


def _as_a_daily(board: Board, game_store: GameStore, today: date) -> Setup | None:
    """If these mines are today's board, or the board of a day that the player has begun."""
    from minesweeper_tui.dealer import daily

    if board.level != daily.LEVEL:
        return None
    setup = Setup.of_day(game_store.known_board(board.mines).daily or today)
    return setup if setup.given and setup.given.mines == board.mines else None


def _resume(game_id: int | None, game_store: GameStore, clock: Clock) -> Game | None:
    # BadInput: another window has just dropped it.
    with game_store.tolerating_errors(), suppress(BadInput):
        return None if game_id is None else Game.resumed(game_id, game_store, clock)
    return None
