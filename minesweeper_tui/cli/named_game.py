"""The GAME argument: a stored game, or a replay file."""

import re
import sys

from minesweeper_tui.engine.errors import BadInput, MinesweeperError
from minesweeper_tui.engine.record import Record
from minesweeper_tui.formats.files import read_game
from minesweeper_tui.game.assists import PEEK_WARNING
from minesweeper_tui.game.game_store import GameStore


def named_game(name: str, game_store: GameStore, *, shows_mines: bool = True) -> Record:
    """Load the game with this id, `last`, or a file's. If unfinished, it may become assisted."""
    if name.lower() == "last":
        latest = game_store.store.latest()
        if latest is None:
            raise BadInput("There is no last game: none has been played here yet.")
        game_id = latest.id
    elif re.fullmatch("[0-9]{1,30}", name):
        game_id = int(name)
    else:
        return read_game(name)
    entry = game_store.store.entry(game_id)
    if shows_mines and entry and entry.can_resume and not entry.assisted:
        _warn_and_ask()
    record = game_store.revealed(game_id) if shows_mines else game_store.load(game_id)
    game_store.store.replay(record)  # Raises if the log is damaged.
    return record


def _warn_and_ask() -> None:
    print(PEEK_WARNING, file=sys.stderr)
    if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        print("Go on? (y/n) ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise MinesweeperError("The game is left as it was.")
