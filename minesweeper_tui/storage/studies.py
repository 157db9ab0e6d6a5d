"""What is worked out from stored games: their figures, luck, costs and drills."""

import json
from collections.abc import Collection, Sequence
from typing import NamedTuple

from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.score import Score
from minesweeper_tui.storage import rows
from minesweeper_tui.storage.database import Database
from minesweeper_tui.storage.training import Cause

_FIRST_TRIES = "origin NOT IN ('retry', 'practice', 'late', 'imported')"
COUNTED = f"{_FIRST_TRIES} AND origin != 'journey'"
"""SQL for the games that the player's own statistics count."""
STUDIED = "studied AND figures_for = events"
"""SQL for the games whose study describes their whole log."""
# Abandoned games are studied too: without the guesses that they survived, luck would look bad.
_IN_PLAY = (
    "result = 'unfinished' AND origin != 'imported' AND counts_as IS NOT 'lost'"
    " AND turn = (SELECT max(turn) FROM games)"
)


class StoredCost(NamedTuple):
    """What one pattern, or guessing, cost in one game."""

    topic: str
    waits: Sequence[int]
    """The wait in milliseconds, for each time that the topic was met."""
    lost_ms: int
    mistakes: int


class DrillCandidate(NamedTuple):
    place: int
    """The position is the one just before the event at this index in the game's log."""
    key: bytes
    """The key is the same wherever the position turns up again."""
    cause: Cause
    wait_ms: int


class Study(NamedTuple):
    events: int
    """The length of the log that was studied."""
    score: Score | None
    """The score is None for a game that can be resumed, whose 3BV is still a secret."""
    loss: str | None = None
    guesses: int = 0
    luck: float = 0
    luck_variance: float = 0
    costs: Sequence[StoredCost] = ()
    drills: Sequence[DrillCandidate] = ()


class Studies:
    def __init__(self, database: Database, version: int) -> None:
        """A game that an earlier `version` studied counts as unstudied."""
        self._database = database
        self._version = version

    def unstudied(self, limit: int, among: Collection[int] | None, *, own: bool) -> list[int]:
        """List the unstudied games, newest first. `own` keeps the player's own first tries."""
        terms = ["(studied < ? OR figures_for IS NOT events)", f"NOT ({_IN_PLAY})"]
        if among is not None:
            terms.append(f"id IN ({', '.join(map(str, among))})")
        if own:
            terms.append(_FIRST_TRIES)
        query = (
            f"SELECT id FROM games WHERE {' AND '.join(terms)}"
            " ORDER BY started DESC, id DESC LIMIT ?"
        )
        with self._database.reading() as db:
            return [game for (game,) in db.execute(query, (self._version, limit))]

    def load(self, game: int) -> Record | None:
        """Load a game, or return None if it is gone or damaged, so that it can't stop the rest."""
        with self._database.reading() as db:
            try:
                return rows.load_record(db, game)
            except (ValueError, TypeError, KeyError, AttributeError):
                return None

    def save(self, game: int, study: Study) -> None:
        """Replace the game's last study, unless the game went on while this one was made."""
        figures = study.score._asdict() if study.score else dict.fromkeys(Score._fields)
        values = study._asdict() | figures | {"game": game, "version": self._version}
        with self._database.writing() as db:
            if not db.execute(
                "UPDATE games SET studied = :version, figures_for = events, bbbv = :bbbv,"
                " bbbv_solved = :bbbv_done, clicks = :clicks, loss = :loss, guesses = :guesses,"
                " luck = :luck, luck_variance = :luck_variance"
                " WHERE id = :game AND events = :events",
                values,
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

    def skip(self, game: int) -> None:
        """Give up on a damaged game, so that it isn't tried again."""
        statement = "UPDATE games SET studied = ?, figures_for = events WHERE id = ?"
        with self._database.writing() as db:
            db.execute(statement, (self._version, game))
