"""The drills that studies have found, and how the player has done at them."""

from datetime import datetime
from typing import NamedTuple

from minesweeper_tui.storage.database import Database
from minesweeper_tui.storage.studies import Cause

_COLUMNS = "key, game, place, cause, wait_ms"
_DUE = (
    f"SELECT {_COLUMNS} FROM drill_results CROSS JOIN drills USING (key)"
    " WHERE due <= ? ORDER BY due, game DESC"
)
_UNTRIED = (
    f"SELECT {_COLUMNS} FROM drills WHERE key NOT IN (SELECT key FROM drill_results)"
    " ORDER BY game DESC, place DESC"
)


class StoredDrill(NamedTuple):
    key: bytes
    game: int
    place: int
    """In the game's log: the position is the one just before this event."""
    cause: Cause
    wait_ms: int


class DrillStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def waiting(self, now: datetime, limit: int) -> list[StoredDrill]:
        """Failed ones that are due again, then untried ones, newest first. No position twice."""
        found: dict[bytes, StoredDrill] = {}
        with self._database.reading() as db:
            for query, values in ((_DUE, [now.timestamp()]), (_UNTRIED, [])):
                for key, game, place, cause, wait in db.execute(query, values):
                    if len(found) == limit:
                        break
                    drill = StoredDrill(key, int(game), int(place), Cause(cause), int(wait))
                    found.setdefault(key, drill)
        return list(found.values())

    def count_later(self, now: datetime) -> int:
        """How many failed drills aren't due yet."""
        query = (
            "SELECT count(*) FROM drill_results WHERE due > ? AND key IN (SELECT key FROM drills)"
        )
        with self._database.reading() as db:
            return int(db.execute(query, (now.timestamp(),)).fetchone()[0])

    def solve(self, key: bytes) -> None:
        self._record(key, None)

    def fail(self, key: bytes, due: datetime) -> None:
        """It waits again from `due` on."""
        self._record(key, int(due.timestamp()))

    def _record(self, key: bytes, due: int | None) -> None:
        with self._database.writing() as db:
            db.execute("INSERT OR REPLACE INTO drill_results (key, due) VALUES (?, ?)", (key, due))
