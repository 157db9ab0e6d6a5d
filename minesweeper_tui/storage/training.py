"""The first try at each puzzle, and when each of the player's own positions comes back."""

from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from typing import NamedTuple

from minesweeper_tui.storage.database import Database
from minesweeper_tui.storage.rows import DayPlayed, in_zone, minutes_east

_KEPT_FOR_NEW_DRILLS = 2  # places a day, or a backlog would shut out the latest games
_TRY_COLUMNS = "at, day, part, slot, topic, result, ms"
_DRILL_COLUMNS = "key, game, place, cause, wait_ms"
# One that was last tried in the future is due too: that clock was wrong, or this one is.
_DUE_DRILLS = (
    f"SELECT {_DRILL_COLUMNS}, tries, last_tried, stability, difficulty"
    " FROM drill_results CROSS JOIN drills USING (key)"
    " WHERE due < :tomorrow OR last_tried >= :tomorrow"
    " GROUP BY key ORDER BY stability, due LIMIT :limit"
)
_NEW_DRILLS = (
    f"SELECT {_DRILL_COLUMNS} FROM drills WHERE key NOT IN (SELECT key FROM drill_results)"
    " ORDER BY game DESC, place DESC"
)


class Part(StrEnum):
    DAILY = "daily"
    OWN = "own"
    FRESH = "fresh"
    PRACTICE = "practice"
    OTHER_DAY = "other-day"
    """A date's daily five, played on another date."""


class Cause(StrEnum):
    """Why a position of the player's is worth training on."""

    MISTAKE = "mistake"
    POOR_GUESS = "poor-guess"
    PAUSE = "pause"


class TryResult(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    SHOWN = "shown"


class FirstTry(NamedTuple):
    at: datetime
    day: date
    part: Part
    slot: int | None
    topic: str
    """A pattern's id, or `guess`."""
    result: TryResult
    ms: int

    @property
    def right(self) -> bool:
        return self.result is TryResult.RIGHT


class Recall(NamedTuple):
    """How well a drill is remembered, in the scheduler's terms."""

    last_tried: datetime
    stability: float
    difficulty: float


class StoredDrill(NamedTuple):
    key: bytes
    game: int
    place: int
    """The position is the one just before the event at this index in the game's log."""
    cause: Cause
    wait_ms: int
    tries: int = 0
    recall: Recall | None = None


class TrainingStore:
    """This stores tries and drills. Every method raises `StoreError` if the file can't be used."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, first_try: FirstTry) -> FirstTry:
        """Store a try, and return the one that counts: another window may have got there first."""
        at, day, part, slot, *rest = first_try
        with self._database.writing() as db:
            if db.execute(
                f"INSERT OR IGNORE INTO first_tries ({_TRY_COLUMNS}, utc_offset)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (int(at.timestamp()), day.isoformat(), part, slot, *rest, minutes_east(at)),
            ).rowcount:
                return first_try
        return self._tries("day = ? AND part = ? AND slot = ?", day.isoformat(), part, slot)[0]

    def tries_of(self, day: date) -> list[FirstTry]:
        """List the tries of that date's training, in order. Practice is no part of it."""
        return self._tries("day = ? AND slot IS NOT NULL ORDER BY id", day.isoformat())

    def latest_tries(self, limit: int) -> list[FirstTry]:
        """List the latest tries, oldest first."""
        return self._tries("true ORDER BY id DESC LIMIT ?", limit)[::-1]

    def timed_tries(self, limit: int = 2000) -> list[FirstTry]:
        """List the latest tries on small boards, whose times can be compared, oldest first."""
        return self._tries("part != ? ORDER BY id DESC LIMIT ?", Part.OWN, limit)[::-1]

    def daily_fives_played(self, last_slot: int) -> list[DayPlayed]:
        query = "SELECT day, at, utc_offset FROM first_tries WHERE part = ? AND slot = ?"
        with self._database.reading() as db:
            return [
                DayPlayed(
                    date.fromisoformat(day),
                    in_zone(datetime.fromtimestamp(at, UTC), east),
                    kept=True,
                )
                for day, at, east in db.execute(query, (Part.DAILY, last_slot))
            ]

    def waiting_drills(self, today: date, limit: int) -> list[StoredDrill]:
        """List the drills that are due, the least remembered first, and then the newest untried."""
        values = {"tomorrow": (start_of(today) + timedelta(days=1)).timestamp(), "limit": limit}
        new: dict[bytes, StoredDrill] = {}
        with self._database.reading() as db:
            due = [_drill(*row) for row in db.execute(_DUE_DRILLS, values)]
            room = max(limit - len(due), min(limit, _KEPT_FOR_NEW_DRILLS))
            for row in db.execute(_NEW_DRILLS):
                if len(new) == room:
                    break
                new.setdefault(row[0], _drill(*row))
        return [*due[: limit - len(new)], *new.values()]

    def schedule(self, drill: StoredDrill, recall: Recall, due: date) -> None:
        with self._database.writing() as db:
            db.execute(
                "INSERT OR REPLACE INTO drill_results"
                " (due, last_tried, stability, difficulty, key, tries) VALUES (?, ?, ?, ?, ?, ?)",
                (
                    start_of(due).timestamp(),
                    recall.last_tried.timestamp(),
                    *recall[1:],
                    drill.key,
                    drill.tries + 1,
                ),
            )

    def _tries(self, where: str, *values: object) -> list[FirstTry]:
        query = f"SELECT {_TRY_COLUMNS} FROM first_tries WHERE {where}"
        with self._database.reading() as db:
            return [_first_try(*row) for row in db.execute(query, values)]


def start_of(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def _first_try(
    at: int, day: str, part: str, slot: int | None, topic: str, result: str, ms: int
) -> FirstTry:
    when = datetime.fromtimestamp(at, UTC)
    return FirstTry(
        when, date.fromisoformat(day), Part(part), slot, topic, TryResult(result), int(ms)
    )


def _drill(
    key: bytes,
    game: int,
    place: int,
    cause: str,
    wait_ms: int,
    tries: int = 0,
    last_tried: int | None = None,
    *figures: float,
) -> StoredDrill:
    drill = StoredDrill(key, int(game), int(place), Cause(cause), int(wait_ms), int(tries))
    if last_tried is None:
        return drill
    recall = Recall(datetime.fromtimestamp(last_tried, UTC), *map(float, figures))
    return drill._replace(recall=recall)
