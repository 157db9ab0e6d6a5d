"""A board is known by its mines, however it arrived: who has played it, and how they did."""

from collections import defaultdict
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from minesweeper_tui.engine.race import Finish, Race
from minesweeper_tui.engine.record import Origin, Result
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.storage import rows
from minesweeper_tui.storage.rows import ENTRY_COLUMNS, Entry

# A fair game has shown two boards: the one that it began with, and the one that it ended on.
_GAMES = (
    f"SELECT {ENTRY_COLUMNS} FROM games WHERE id IN"
    " (SELECT game FROM layouts WHERE bitmap = :bitmap OR latest = :bitmap)"
    f" AND +rows = :rows AND +cols = :cols AND origin != '{Origin.IMPORTED}' ORDER BY id"
)
_RIVALS = (
    "SELECT result, ms, assisted FROM rivals"
    " WHERE bitmap = :bitmap AND rows = :rows AND cols = :cols ORDER BY id"
)
_ADD_RIVAL = (
    "INSERT OR IGNORE INTO rivals VALUES (NULL, :rows, :cols, :bitmap, :result, :ms, :assisted)"
)


class KnownBoard(NamedTuple):
    games: list[Entry]
    """Those played on it here, oldest first."""
    rivals: list[Finish]
    """What messages have told of it, oldest first."""

    @property
    def seen(self) -> bool:
        """Whether the player has finished it, or had help with it."""
        return any(game.assisted or not game.can_resume for game in self.games)

    @property
    def daily(self) -> date | None:
        """Its date, if it has been played as a daily board."""
        return next((game.daily for game in self.games if game.daily), None)

    @property
    def first_finished(self) -> Entry | None:
        finished = (game for game in self.games if game.finish.result is not Result.UNFINISHED)
        return next(finished, None)

    @property
    def races(self) -> list[Race]:
        first = self.first_finished
        return [Race(rival, first.finish if first else None) for rival in self.rivals]


def known_board(db: Connection, mines: SquareSet) -> KnownBoard:
    return _known(db, _key(mines))


def add_rival(db: Connection, mines: SquareSet, rival: Finish) -> None:
    """The player's own message, or one that was pasted before, adds nothing."""
    own = [(game.result, game.finish.seconds) for game in known_board(db, mines).games]
    if (rival.result, rival.seconds) not in own:
        db.execute(_ADD_RIVAL, _key(mines) | rival._asdict())


def races_by_game(db: Connection) -> dict[int, list[Race]]:
    races: dict[int, list[Race]] = defaultdict(list)
    raced = db.execute("SELECT DISTINCT bitmap, rows, cols FROM rivals").fetchall()
    for bitmap, height, width in raced:
        board = _known(db, {"rows": height, "cols": width, "bitmap": bitmap})
        if first := board.first_finished:
            races[first.id] += board.races
    return dict(races)


def _known(db: Connection, key: dict[str, object]) -> KnownBoard:
    games = list(map(rows.read_entry, db.execute(_GAMES, key)))
    rivals = [
        Finish(Result(result), int(ms), bool(assisted))
        for result, ms, assisted in db.execute(_RIVALS, key)
    ]
    return KnownBoard(games, rivals)


def _key(mines: SquareSet) -> dict[str, object]:
    return {"rows": mines.shape.rows, "cols": mines.shape.cols, "bitmap": rows.bitmap_of(mines)}
