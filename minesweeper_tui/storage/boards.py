"""A board is known by its mines, however it arrived: who has played it, and how they did."""

from collections import defaultdict
from datetime import date
from math import comb
from sqlite3 import Connection
from typing import NamedTuple

from minesweeper_tui.engine.race import Finish, Race
from minesweeper_tui.engine.record import Origin, Result
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.storage import rows
from minesweeper_tui.storage.rows import ENTRY_COLUMNS, Entry

# A fair game has shown two boards: the one that it began with, and the one that it ended on.
_GAMES = (
    f"SELECT shared, {ENTRY_COLUMNS} FROM games WHERE id IN"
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
_DEALT_SINCE = (
    "SELECT count(*) FROM games WHERE rows = ? AND cols = ? AND mines = ? AND id >= ?"
    f" AND origin = '{Origin.DEALT}'"
)
_ODDS_AGAINST_CHANCE = 1000
_TOO_MANY_LAYOUTS_FOR_CHANCE = 10**10


class KnownBoard(NamedTuple):
    games: list[Entry]
    """The games played on this board here, oldest first."""
    rivals: list[Finish]
    """Friends' results on this board, from their pasted messages, oldest first."""

    @property
    def seen(self) -> bool:
        """Whether the player has seen more of this board than its opening."""
        return any(game.assisted or not game.can_resume or game.moves > 1 for game in self.games)

    def attempt(self, *, fair: bool) -> Entry | None:
        """The first game on this board, if it can be resumed and its rules match `fair`."""
        first = self.games[:1]
        return next((game for game in first if game.can_resume and game.dealing.fair == fair), None)

    @property
    def daily(self) -> date | None:
        """The board's date, if it has been played as a daily board."""
        return next((game.daily for game in self.games if game.daily), None)

    @property
    def first_finished(self) -> Entry | None:
        """The first game to end. An unaided one was first: a finish makes the others assisted."""
        finished = (game for game in self.games if game.finish.result is not Result.UNFINISHED)
        return min(finished, key=lambda game: game.assisted, default=None)

    @property
    def races(self) -> list[Race]:
        """A race against each friend's result. A fair game doesn't race a classic one."""
        yours = first.finish if (first := self.first_finished) else None
        return [
            Race(rival, yours) for rival in self.rivals if not yours or yours.fair == rival.fair
        ]


def known_board(db: Connection, mines: SquareSet) -> KnownBoard:
    return _known(db, _key(mines))


def add_rival(db: Connection, mines: SquareSet, rival: Finish) -> None:
    """Store a friend's result, unless it is the player's own or was pasted before."""
    key = _key(mines)
    games = (rows.read_entry(row[1:]) for row in db.execute(_GAMES, key).fetchall())
    own = [game for game in games if _could_tell_of(db, rival, game)]
    if not own:
        db.execute(_ADD_RIVAL, key | rival._asdict())
    # Later games must not make chance the likelier cause, and take a verdict back.
    known = [(game.id,) for game in own or _known(db, key).games]
    db.executemany("UPDATE games SET shared = 1 WHERE id = ?", known)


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
    found = [(row[0], rows.read_entry(row[1:])) for row in db.execute(_GAMES, key)]
    games = [game for shared, game in found if shared or not _may_be_chance(db, game)]
    rivals = [
        Finish(Result(result), int(ms), bool(assisted), bool(fair))
        for result, ms, assisted, fair in db.execute(_RIVALS, key)
    ]
    return KnownBoard(games, rivals)


def _may_be_chance(db: Connection, game: Entry) -> bool:
    """Whether a board could have the same mines as this game by chance alone.

    Small has 17,550 layouts from its centre. So a board that was never shared is taken for the
    player's own only if it is among the last 17 that were dealt.
    """
    level = game.level
    layouts = comb(max(0, level.area - 9), level.mines)  # No mine is dealt round the first dig.
    if game.origin is not Origin.DEALT or layouts > _TOO_MANY_LAYOUTS_FOR_CHANCE:
        return False
    (since,) = db.execute(_DEALT_SINCE, (level.rows, level.cols, level.mines, game.id)).fetchone()
    return bool(since > max(1, layouts // _ODDS_AGAINST_CHANCE))


def _key(mines: SquareSet) -> dict[str, object]:
    return {"rows": mines.shape.rows, "cols": mines.shape.cols, "bitmap": rows.bitmap_of(mines)}
