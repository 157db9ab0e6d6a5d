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
    "SELECT result, ms, assisted, fair FROM rivals"
    " WHERE bitmap = :bitmap AND rows = :rows AND cols = :cols ORDER BY id"
)
_ADD_RIVAL = (
    "INSERT OR IGNORE INTO rivals"
    " VALUES (NULL, :rows, :cols, :bitmap, :result, :ms, :assisted, :fair)"
)
_MOVED_AT = "SELECT 1 FROM events WHERE game = ? AND abs(ms - ?) <= 5"  # to the hundredth


class KnownBoard(NamedTuple):
    games: list[Entry]
    """Those played on it here, oldest first."""
    rivals: list[Finish]
    """What messages have told of it, oldest first."""

    @property
    def seen(self) -> bool:
        """Whether the player knows more of it than its opening."""
        return any(game.assisted or not game.can_resume or game.moves > 1 for game in self.games)

    def attempt(self, *, fair: bool) -> Entry | None:
        """The first game on it, if that is unfinished and has these rules."""
        first = self.games[:1]
        return next((game for game in first if game.can_resume and game.dealing.fair == fair), None)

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
        """A fair game doesn't race a classic one."""
        yours = first.finish if (first := self.first_finished) else None
        return [
            Race(rival, yours) for rival in self.rivals if not yours or yours.fair == rival.fair
        ]


def known_board(db: Connection, mines: SquareSet) -> KnownBoard:
    return _known(db, _key(mines))


def add_rival(db: Connection, mines: SquareSet, rival: Finish) -> None:
    """The player's own message, or one that was pasted before, adds nothing."""
    if not any(_could_tell_of(db, rival, game) for game in known_board(db, mines).games):
        db.execute(_ADD_RIVAL, _key(mines) | rival._asdict())


def _could_tell_of(db: Connection, told: Finish, game: Entry) -> bool:
    if told.result is Result.LOST and game.assisted:  # It may have been shared, and then undone.
        return bool(db.execute(_MOVED_AT, (game.id, told.ms)).fetchall())
    return (told.result, told.seconds) == (game.result, game.finish.seconds)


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
        Finish(Result(result), int(ms), bool(assisted), bool(fair))
        for result, ms, assisted, fair in db.execute(_RIVALS, key)
    ]
    return KnownBoard(games, rivals)


def _key(mines: SquareSet) -> dict[str, object]:
    return {"rows": mines.shape.rows, "cols": mines.shape.cols, "bitmap": rows.bitmap_of(mines)}
