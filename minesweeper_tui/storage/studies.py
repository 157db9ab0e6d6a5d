"""What is worked out from finished games: their figures, their costs by pattern, their drills."""

import json
from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from minesweeper_tui.engine.record import Origin, Record, Result
from minesweeper_tui.engine.score import Score
from minesweeper_tui.storage import rows
from minesweeper_tui.storage.database import Database

# The 3BV of a game that is still being played is one of its secrets.
_ENDED = f"(result != '{Result.UNFINISHED}' OR origin = '{Origin.IMPORTED}')"
_UNCHANGED = "id = :game AND events = :events"


class PatternCost(NamedTuple):
    """What one pattern cost in one game."""

    pattern: str
    waits: Sequence[int]
    """In milliseconds, one for each time that it was met."""
    lost_ms: int
    mistakes: int


class Cause(StrEnum):
    MISTAKE = "mistake"
    PAUSE = "pause"


class DrillCandidate(NamedTuple):
    place: int
    """In the game's log: the position is the one just before this event."""
    key: bytes
    """The same wherever the position turns up again."""
    cause: Cause
    wait_ms: int


class Studies:
    """A result is dropped if its game was played on while it was being worked out."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def without_figures(self, limit: int) -> list[int]:
        """The newest games that lack them."""
        return self._newest(f"bbbv IS NULL AND studied = 0 AND {_ENDED}", limit)

    def unstudied(
        self, version: int, limit: int, among: Collection[int] | None = None
    ) -> list[int]:
        """The newest games that this version of the study has yet to see."""
        chosen = "" if among is None else f" AND id IN ({', '.join(map(str, among))})"
        return self._newest(f"studied < {version} AND {_ENDED}{chosen}", limit)

    def load(self, game: int) -> Record | None:
        """None if it is gone or makes no sense: one damaged game mustn't stop the rest."""
        with self._database.reading() as db:
            try:
                return rows.load_record(db, game)
            except (ValueError, TypeError, KeyError, AttributeError):
                return None

    def save_figures(self, game: int, events: int, score: Score) -> None:
        with self._database.writing() as db:
            db.execute(
                "UPDATE games SET bbbv = :bbbv, bbbv_solved = :bbbv_done, clicks = :clicks"
                f" WHERE {_UNCHANGED}",
                {"game": game, "events": events} | score._asdict(),
            )

    def save(
        self,
        game: int,
        events: int,
        version: int,
        costs: Sequence[PatternCost],
        drills: Sequence[DrillCandidate],
    ) -> None:
        """Replace whatever an earlier study of this game found."""
        values = {"game": game, "events": events, "version": version}
        with self._database.writing() as db:
            mark = f"UPDATE games SET studied = :version WHERE {_UNCHANGED}"
            if not db.execute(mark, values).rowcount:
                return
            db.execute("DELETE FROM pattern_costs WHERE game = :game", values)
            db.execute("DELETE FROM drills WHERE game = :game", values)
            db.executemany(
                "INSERT INTO pattern_costs VALUES (?, ?, ?, ?, ?)",
                [(game, c.pattern, json.dumps(c.waits), c.lost_ms, c.mistakes) for c in costs],
            )
            db.executemany(
                "INSERT INTO drills (game, place, key, cause, wait_ms) VALUES (?, ?, ?, ?, ?)",
                [(game, d.place, d.key, d.cause, d.wait_ms) for d in drills],
            )
            # The first release knew a solved drill only by its place.
            db.execute(
                "INSERT OR IGNORE INTO drill_results (key)"
                " SELECT key FROM drills JOIN solved_drills USING (game, place) WHERE game = :game",
                values,
            )

    def skip(self, game: int, version: int) -> None:
        """For a game that can't be read or played."""
        with self._database.writing() as db:
            db.execute("UPDATE games SET studied = ? WHERE id = ?", (version, game))

    def _newest(self, where: str, limit: int) -> list[int]:
        query = f"SELECT id FROM games WHERE {where} ORDER BY started DESC, id DESC LIMIT ?"
        with self._database.reading() as db:
            return [game for (game,) in db.execute(query, (limit,))]
