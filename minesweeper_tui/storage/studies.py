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


class StoredCost(NamedTuple):
    """What one pattern cost in one game."""

    pattern: str
    waits: Sequence[int]
    """In milliseconds, one for each time that it was met."""
    lost_ms: int
    mistakes: int


class Cause(StrEnum):
    MISTAKE = "mistake"
    POOR_GUESS = "poor-guess"
    PAUSE = "pause"


class DrillCandidate(NamedTuple):
    place: int
    """In the game's log: the position is the one just before this event."""
    key: bytes
    """The same wherever the position turns up again."""
    cause: Cause
    wait_ms: int


class Study(NamedTuple):
    events: int
    """The length of the log that was studied."""
    score: Score
    costs: Sequence[StoredCost] = ()
    drills: Sequence[DrillCandidate] = ()


class Studies:
    def __init__(self, database: Database, version: int) -> None:
        """A game that an earlier `version` studied counts as unstudied."""
        self._database = database
        self._version = version

    def unstudied(self, limit: int, among: Collection[int] | None = None) -> list[int]:
        """Newest first."""
        chosen = "" if among is None else f" AND id IN ({', '.join(map(str, among))})"
        query = (
            f"SELECT id FROM games WHERE (studied < ? OR figures_for IS NOT events) AND {_ENDED}"
            f"{chosen} ORDER BY started DESC, id DESC LIMIT ?"
        )
        with self._database.reading() as db:
            return [game for (game,) in db.execute(query, (self._version, limit))]

    def load(self, game: int) -> Record | None:
        """None if it is gone or damaged: one bad game mustn't stop the rest."""
        with self._database.reading() as db:
            try:
                return rows.load_record(db, game)
            except (ValueError, TypeError, KeyError, AttributeError):
                return None

    def save(self, game: int, study: Study) -> None:
        """Replace the game's last study, unless the game went on while this one was made."""
        values = {"game": game, "events": study.events, "version": self._version}
        with self._database.writing() as db:
            if not db.execute(
                "UPDATE games SET studied = :version, figures_for = events, bbbv = :bbbv,"
                " bbbv_solved = :bbbv_done, clicks = :clicks WHERE id = :game AND events = :events",
                values | study.score._asdict(),
            ).rowcount:
                return
            db.execute("DELETE FROM pattern_costs WHERE game = :game", values)
            db.execute("DELETE FROM drills WHERE game = :game", values)
            db.executemany(
                "INSERT INTO pattern_costs VALUES (?, ?, ?, ?, ?)",
                [(game, name, json.dumps(waits), *rest) for name, waits, *rest in study.costs],
            )
            db.executemany(
                "INSERT INTO drills (game, place, key, cause, wait_ms) VALUES (?, ?, ?, ?, ?)",
                [(game, *drill) for drill in study.drills],
            )
            # Version 1.0 stored a solved drill by its game and place, not by its key.
            db.execute(
                "INSERT OR IGNORE INTO drill_results (key)"
                " SELECT key FROM drills JOIN solved_drills USING (game, place) WHERE game = :game",
                values,
            )

    def skip(self, game: int) -> None:
        """Give up on a damaged game, so that it isn't tried again."""
        statement = "UPDATE games SET studied = ?, figures_for = events WHERE id = ?"
        with self._database.writing() as db:
            db.execute(statement, (self._version, game))
