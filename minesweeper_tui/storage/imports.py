"""Adding games that were played elsewhere, each only once."""

from collections.abc import Sequence
from hashlib import blake2b
from sqlite3 import Connection
from typing import NamedTuple

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.record import Origin, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.storage.database import Database
from minesweeper_tui.storage.rows import GameSummary, NewGame

# Times are compared to the second, as text: "~" sorts after whatever follows the seconds.
_PLAYED_HERE = (
    "SELECT id FROM games WHERE started BETWEEN substr(:started, 1, 19)"
    f" AND substr(:started, 1, 19) || '~' AND origin != '{Origin.IMPORTED}'"
    " AND (SELECT bitmap FROM layouts WHERE game = id) = :bitmap ORDER BY id"
)
_HAS_DIG = "SELECT 1 FROM events WHERE game = ? AND kind = 'dig' AND row = ? AND col = ?"


class IncomingGame(NamedTuple):
    """A game that is ready to store. A worker process can make it."""

    game: NewGame
    fingerprint: bytes
    first_dig: Square | None

    @classmethod
    def of(cls, record: Record, end: Board, summary: GameSummary) -> "IncomingGame":
        """The fingerprint has only what every format keeps, so a converted file has the same.

        Fingerprints are stored, so the way that they are made must never change.
        """
        game = NewGame.of(record, summary)
        facts = (
            [game.columns[name] for name in ("rows", "cols", "bitmap", "player")],
            record.started and record.started.isoformat(timespec="seconds"),
            [hex(squares.bits) for squares in (end.opened, end.exploded)],
            0 if summary.moves < 2 else record.ms if end.over else _last_dig_ms(record),
        )
        fingerprint = blake2b(ascii(facts).encode(), digest_size=16).digest()
        return cls(game, fingerprint, record.first_dig)


def _last_dig_ms(record: Record) -> int:
    return max(event.ms for event in record.kept_events() if (move := event.move) and move.digs)


class Stored(NamedTuple):
    id: int
    is_new: bool


def add_imported(database: Database, games: Sequence[IncomingGame]) -> list[Stored]:
    """In one transaction. A game that is there already, imported or played here, is left out."""
    with database.writing() as db:
        return [_add(db, game) for game in games]


def _add(db: Connection, incoming: IncomingGame) -> Stored:
    imported = db.execute("SELECT game FROM imports WHERE fingerprint = ?", (incoming.fingerprint,))
    for (game,) in imported.fetchall():
        return Stored(game, is_new=False)
    # Our own export names no player, and may be of any moment of its game.
    if incoming.first_dig and not incoming.game.columns["player"]:
        for (game,) in db.execute(_PLAYED_HERE, incoming.game.columns).fetchall():
            if db.execute(_HAS_DIG, (game, *incoming.first_dig)).fetchall():
                return Stored(game, is_new=False)
    game = incoming.game.insert(db, turn=0)
    db.execute("INSERT INTO imports VALUES (?, ?)", (incoming.fingerprint, game))
    return Stored(game, is_new=True)
