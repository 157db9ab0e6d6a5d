"""The player's games. Every method raises `StoreError` if the file can't be used."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from minesweeper_tui.engine.level import Dealing, Level
from minesweeper_tui.engine.record import Event, EventKind, GameState, Origin, Record, Result
from minesweeper_tui.storage import rows
from minesweeper_tui.storage.database import Database
from minesweeper_tui.storage.rows import ENTRY_COLUMNS, Entry, GameSummary, Row

_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games)"
_OF_LEVEL = "rows = ? AND cols = ? AND mines = ? AND no_guess = ?"
_EVENTS_FROM = "SELECT ms, kind, row, col FROM events WHERE game = ? AND place >= ? ORDER BY place"
_LARGEST_ID = 2**63 - 1


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = Database(path)

    def close(self) -> None:
        self._database.close()

    def add(self, record: Record, summary: GameSummary, forked_from: int | None = None) -> int:
        """Store a new game, and return its id."""
        with self._database.writing() as db:
            game = db.execute(
                "INSERT INTO games (rows, cols, mines, no_guess, origin, daily, started,"
                " ms, result, moves, assisted, counts_as, ranked, events, forked_from,"
                f" turn, decided) VALUES ({'?, ' * 15}{_NEXT_TURN}, {_NEXT_TURN})",
                (*rows.heading_row(record), *summary, len(record.events), forked_from),
            ).lastrowid
            assert game is not None
            db.execute("INSERT INTO layouts VALUES (?, ?, ?)", (game, *rows.layout_row(record)))
            _add_events(db, game, 0, record.events)
        return game

    def extend(self, game: int, stored: int, events: Sequence[Event], summary: GameSummary) -> bool:
        """Append to a log of `stored` events. False if the stored log is not that long."""
        # Looking back at an old game doesn't make it the latest.
        played = any(event.kind is not EventKind.PEEK for event in events)
        values = {"game": game, "stored": stored, "added": len(events), "played": played}
        with self._database.writing() as db:
            ours = db.execute(
                "UPDATE games SET ms = :ms, result = :result, moves = :moves, assisted = :assisted,"
                " counts_as = :counts_as, ranked = :ranked, events = events + :added, drilled = 0,"
                f" turn = CASE WHEN :played THEN {_NEXT_TURN} ELSE turn END,"
                f" decided = CASE WHEN counts_as IS :counts_as THEN decided ELSE {_NEXT_TURN} END"
                " WHERE id = :game AND events = :stored",
                values | summary._asdict(),
            ).rowcount
            if ours:
                _add_events(db, game, stored, events)
        return bool(ours)

    def events_after(self, game: int, stored: int) -> tuple[Event, ...]:
        with self._database.reading() as db, rows.trusting_nothing():
            return rows.read_events(db.execute(_EVENTS_FROM, (game, stored)))

    def set_clock(self, game: int, stored: int, ms: int) -> None:
        self._change(
            "UPDATE games SET ms = max(ms, ?) WHERE id = ? AND events = ?", ms, game, stored
        )

    def drop(self, game: int, stored: int) -> None:
        """Delete a game, unless another window has played on in it."""
        self._change("DELETE FROM games WHERE id = ? AND events = ?", game, stored)

    def load(self, game: int) -> Record | None:
        if not 0 < game <= _LARGEST_ID:
            return None
        with self._database.reading() as db, rows.trusting_nothing():
            row = db.execute(f"SELECT {ENTRY_COLUMNS} FROM games WHERE id = ?", (game,)).fetchone()
            if row is None:
                return None
            layout = db.execute("SELECT bitmap, start FROM layouts WHERE game = ?", (game,))
            events = db.execute(_EVENTS_FROM, (game, 0))
            return rows.read_record(rows.read_entry(row), layout.fetchone(), events)

    def replay(self, record: Record) -> GameState:
        """Of a stored game. A log that can't be played means that the file is damaged."""
        with self._database.reading(), rows.trusting_nothing():
            return record.state()

    def entry(self, game: int) -> Entry | None:
        return next(iter(self._entries("WHERE id = ?", game)), None)

    def latest(self) -> Entry | None:
        """The game that was played last."""
        return next(iter(self._entries("ORDER BY turn DESC LIMIT 1")), None)

    def count(self) -> int:
        return int(self._ask("SELECT count(*) FROM games")[0][0])

    def history(self, skip: int = 0, limit: int = -1) -> list[Entry]:
        """Newest first."""
        return self._entries("ORDER BY id DESC LIMIT ? OFFSET ?", limit, skip)

    def levels_played(self) -> list[tuple[Level, Dealing]]:
        found = self._ask("SELECT DISTINCT rows, cols, mines, no_guess FROM games")
        return [(Level(*row[:3]), Dealing.of(row[3])) for row in found]

    def outcomes(self, level: Level, dealing: Dealing) -> list[str]:
        """What each game counts as, oldest first."""
        query = (
            f"SELECT counts_as FROM games WHERE {_OF_LEVEL} AND counts_as NOT NULL ORDER BY decided"
        )
        return self._column(query, level, dealing)

    def best_times(self, level: Level, dealing: Dealing, limit: int) -> list[int]:
        query = f"SELECT ms FROM games WHERE {_OF_LEVEL} AND ranked ORDER BY ms LIMIT {limit}"
        return self._column(query, level, dealing)

    def recent_times(self, level: Level, dealing: Dealing, limit: int) -> list[int]:
        """Of games won, oldest first."""
        query = (
            f"SELECT ms FROM games WHERE {_OF_LEVEL} AND counts_as = 'won' ORDER BY decided DESC"
        )
        return self._column(f"{query} LIMIT {limit}", level, dealing)[::-1]

    def daily_attempt(self, day: date) -> Entry | None:
        """The attempt at a day's board that counts."""
        where = "WHERE daily = ? AND origin = ? ORDER BY id LIMIT 1"
        return next(iter(self._entries(where, day.isoformat(), Origin.DAILY)), None)

    def has_played_daily(self, day: date) -> bool:
        return bool(self._ask("SELECT 1 FROM games WHERE daily = ? LIMIT 1", day.isoformat()))

    def daily_outcomes(self) -> dict[date, str | None]:
        """What each day's attempt counts as."""
        # With min(), SQLite takes the other columns from the row that holds the minimum.
        query = (
            "SELECT daily, counts_as, min(id) FROM games"
            " WHERE daily NOT NULL AND origin = ? GROUP BY daily"
        )
        with self._database.reading() as db, rows.trusting_nothing():
            attempts = db.execute(query, (Origin.DAILY,))
            return {date.fromisoformat(day): outcome for day, outcome, _ in attempts}

    def next_to_drill(self, before: int | None) -> int | None:
        """The newest finished game that may still hold an unsolved mistake."""
        found = self._ask(
            "SELECT id FROM games WHERE id < ? AND NOT drilled AND result != ? AND origin != ?"
            " ORDER BY id DESC LIMIT 1",
            before or _LARGEST_ID,
            Result.UNFINISHED,
            Origin.RETRY,
        )
        return found[0][0] if found else None

    def solved_drills(self, game: int) -> set[int]:
        return {row[0] for row in self._ask("SELECT place FROM solved_drills WHERE game = ?", game)}

    def solve_drill(self, game: int, place: int) -> None:
        self._change("INSERT OR IGNORE INTO solved_drills VALUES (?, ?)", game, place)

    def mark_drilled(self, game: int) -> None:
        self._change("UPDATE games SET drilled = 1 WHERE id = ?", game)

    def recall(self, name: str) -> str:
        found = self._ask("SELECT value FROM memory WHERE name = ?", name)
        return str(found[0][0]) if found else ""

    def remember(self, name: str, value: str) -> None:
        self._change("INSERT OR REPLACE INTO memory VALUES (?, ?)", name, value)

    def _entries(self, clauses: str, *values: object) -> list[Entry]:
        with self._database.reading() as db, rows.trusting_nothing():
            found = db.execute(f"SELECT {ENTRY_COLUMNS} FROM games {clauses}", values)
            return [rows.read_entry(row) for row in found]

    def _column(self, query: str, level: Level, dealing: Dealing) -> list[Any]:
        found = self._ask(query, level.rows, level.cols, level.mines, dealing.no_guess)
        return [row[0] for row in found]

    def _ask(self, query: str, *values: object) -> list[Row]:
        with self._database.reading() as db:
            return db.execute(query, values).fetchall()

    def _change(self, statement: str, *values: object) -> None:
        with self._database.writing() as db:
            db.execute(statement, values)


def _add_events(db: Connection, game: int, first_place: int, events: Sequence[Event]) -> None:
    insert = "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)"
    db.executemany(insert, rows.event_rows(game, first_place, events))
