"""The player's games. Every method raises `StoreError` if the file can't be used."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from minesweeper_tui.engine.level import Dealing, Level
from minesweeper_tui.engine.race import Finish, Race
from minesweeper_tui.engine.record import (
    ASSISTS,
    Event,
    EventKind,
    GameState,
    Origin,
    Record,
    Result,
)
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.storage import boards, rows
from minesweeper_tui.storage.database import Database
from minesweeper_tui.storage.history_view import EVERY_GAME, HistoryView
from minesweeper_tui.storage.rows import (
    ENTRY_COLUMNS,
    KIND_COLUMNS,
    DayPlayed,
    Entry,
    GameSummary,
    NewGame,
    Row,
)

RECORDS_KEPT = 10

_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games)"
_OF_LEVEL = f"({KIND_COLUMNS}) = (?, ?, ?, ?, ?)"
_PLAYED_HERE = f"origin != '{Origin.IMPORTED}'"
_UNFINISHED = f"result = '{Result.UNFINISHED}'"
_SAME_MINES = "(SELECT bitmap FROM layouts WHERE game = id) = :bitmap"
# The forks of one game share its first dig's time, and its mines.
_SAME_GAME = f"started = :started AND {_PLAYED_HERE} AND {_SAME_MINES}"
# Seeing a game's mines spoils any other on the same board, unless chance dealt it the same mines.
_SPOILED_BY_A_LOOK = (
    "SELECT id, events, ms FROM layouts CROSS JOIN games ON id = game WHERE bitmap = :bitmap"
    f" AND {_UNFINISHED} AND NOT assisted AND {_PLAYED_HERE}"
    f" AND (started = :started OR origin != '{Origin.DEALT}')"
)
_RESULTS = {result.value: result.value for result in Result}
_LARGEST_ID = 2**63 - 1

_Value = TypeVar("_Value")


class Store:
    """This keeps the games. Once one ends or takes help, others on its mines become assisted."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = Database(path)

    def close(self) -> None:
        self.database.close()

    def add(
        self,
        record: Record,
        summary: GameSummary,
        forked_from: int | None = None,
    ) -> int:
        """Store a new game, and return its id."""
        with self.database.writing() as db:
            (turn,) = db.execute(f"SELECT {_NEXT_TURN}").fetchone()
            game = NewGame.of(record, summary).insert(db, turn, forked_from)
            if summary.assisted or summary.result is not Result.UNFINISHED:
                _log_peeks(db, rows.fixed_columns(record))
        return game

    def extend(
        self,
        game: int,
        stored: int,
        events: Sequence[Event],
        summary: GameSummary,
        *,
        fair: Record | None = None,
    ) -> bool:
        """Append to a log of `stored` events. False if the stored log is not that long.

        The layout and forced guesses of `fair` are stored in the same transaction.
        """
        kinds = {event.kind for event in events}
        # Looking back at an old game doesn't make it the latest.
        latest = bool(kinds - {EventKind.PEEK})
        values = {"game": game, "stored": stored, "added": len(events), "latest": latest}
        with self.database.writing() as db:
            if not db.execute(
                "UPDATE games SET ms = max(ms, :ms), result = :result, moves = :moves,"
                " assisted = :assisted, counts_as = :counts_as, ranked = :ranked,"
                " has_lost = :has_lost,"
                " events = events + :added, figures_for = events + :added,"
                " bbbv = :bbbv, bbbv_solved = :bbbv_solved, clicks = :clicks, studied = 0,"
                f" turn = CASE WHEN :latest THEN {_NEXT_TURN} ELSE turn END,"
                f" decided = CASE WHEN counts_as IS :counts_as THEN decided ELSE {_NEXT_TURN} END"
                " WHERE id = :game AND events = :stored",
                values | summary._asdict(),
            ).rowcount:
                return False
            rows.insert_events(db, game, rows.event_rows(stored, events))
            if fair:
                _store_guesses(db, game, fair)
            if kinds & ASSISTS or summary.result is not Result.UNFINISHED:
                _log_peeks(db, _identity(db, game))
        return True

    def mark_as_seen(self, record: Record) -> None:
        """Note that a game's mines are shown: each unfinished game it spoils becomes assisted."""
        self._mark_as_seen(rows.fixed_columns(record))

    def mark_stored_as_seen(self, game: int) -> None:
        if 0 < game <= _LARGEST_ID:
            with self.database.reading() as db:
                identity = _identity(db, game)
            self._mark_as_seen(identity)

    def mark_as_shared(self, record: Record) -> None:
        with self.database.writing() as db:
            db.execute(
                f"UPDATE games SET shared = 1 WHERE {_SAME_GAME}", rows.fixed_columns(record)
            )

    def set_aside(self, game: int) -> None:
        """Make a game no longer the latest one, so that a launch doesn't resume it."""
        self._change("UPDATE games SET turn = 0 WHERE id = ?", game)

    def versions_of(self, record: Record) -> list[Entry]:
        """List this game's versions, one for each window that has stored it, oldest first."""
        query = f"SELECT {ENTRY_COLUMNS} FROM games WHERE {_SAME_GAME} ORDER BY id"
        with self.database.reading() as db:
            return list(map(rows.read_entry, db.execute(query, rows.fixed_columns(record))))

    def events_after(self, game: int, stored: int) -> tuple[Event, ...]:
        with self.database.reading() as db:
            return rows.read_events(db.execute(rows.EVENTS_FROM, (game, stored)))

    def clock(self, game: int) -> int:
        return max(self._ask(_number, "SELECT ms FROM games WHERE id = ?", game), default=0)

    def set_clock(self, game: int, ms: int) -> None:
        """Store a game's time, for every version of it that is unfinished."""
        with self.database.writing() as db:
            db.execute(
                f"UPDATE games SET ms = :ms WHERE ms < :ms AND {_UNFINISHED} AND {_SAME_GAME}",
                _identity(db, game) | {"ms": ms},
            )

    def drop(self, game: int, stored: int) -> None:
        """Delete a game, unless another window has played on in it."""
        self._change("DELETE FROM games WHERE id = ? AND events = ?", game, stored)

    def load(self, game: int) -> Record | None:
        if not 0 < game <= _LARGEST_ID:
            return None
        with self.database.reading() as db:
            return rows.load_record(db, game)

    def replay(self, record: Record) -> GameState:
        """Play a stored game's log to its end. If that fails, the file is reported as damaged."""
        with self.database.reading():
            return record.state()

    def entry(self, game: int) -> Entry | None:
        return self._first("WHERE id = ?", game) if 0 < game <= _LARGEST_ID else None

    def latest(self) -> Entry | None:
        """The game that was played last, here."""
        return self._first(f"WHERE {_PLAYED_HERE} ORDER BY turn DESC")

    def count(self, view: HistoryView = EVERY_GAME) -> int:
        return self._ask(_number, f"SELECT count(*) FROM games {view.where}")[0]

    def history(
        self, skip: int = 0, limit: int = -1, view: HistoryView = EVERY_GAME
    ) -> list[Entry]:
        """List a page of games, newest first unless the view says otherwise."""
        # Sorting bare ids is much quicker than sorting whole rows.
        page = f"SELECT id FROM games {view.where} {view.order_by} LIMIT ? OFFSET ?"
        return self._entries(f"WHERE id IN ({page}) {view.order_by}", limit, skip)

    def levels_played(self) -> list[tuple[Level, Dealing]]:
        """List each level and kind of board that has a game, even an imported one."""
        query = f"SELECT DISTINCT {KIND_COLUMNS} FROM games"
        return self._ask(lambda row: rows.read_kind(*row), query)

    def outcomes(self, level: Level, dealing: Dealing) -> list[str]:
        """List what each game of this level and kind counts as, oldest first."""
        # One long row is three times quicker to fetch than a row for each game.
        query = (
            "SELECT coalesce(group_concat(counts_as, ' '), '') FROM (SELECT counts_as FROM games"
            f" WHERE {_OF_LEVEL} AND counts_as NOT NULL ORDER BY decided)"
        )
        return self._ask(_outcomes, query, *rows.kind_values(level, dealing))[0]

    def best_games(self, level: Level, dealing: Dealing, limit: int = RECORDS_KEPT) -> list[Entry]:
        clauses = f"WHERE {_OF_LEVEL} AND ranked ORDER BY ms, id LIMIT ?"
        return self._entries(clauses, *rows.kind_values(level, dealing), limit)

    def has_a_win(self) -> bool:
        # Imported games have turn 0, so the index passes over them.
        return self._first(f"WHERE turn > 0 AND result = '{Result.WON}'") is not None

    def stars(self) -> dict[int, int]:
        """Give the best stars of each stage that has been won, with the latest win last."""
        query = "SELECT stage, stars FROM stars ORDER BY won"
        return dict(self._ask(lambda row: (int(row[0]), int(row[1])), query))

    def add_stars(self, stage: int, stars: int) -> None:
        self._change(
            "INSERT INTO stars VALUES (?, ?, (SELECT coalesce(max(won), 0) + 1 FROM stars))"
            " ON CONFLICT (stage) DO UPDATE"
            " SET stars = max(stars, excluded.stars), won = excluded.won",
            stage,
            stars,
        )

    def daily_attempt(self, day: date) -> Entry | None:
        """The first try at a day's board, whether on its day or late."""
        where = "WHERE daily = ? AND origin IN (?, ?) ORDER BY id"
        return self._first(where, day.isoformat(), Origin.DAILY, Origin.LATE)

    def daily_boards_played(self) -> list[DayPlayed]:
        # With min(), SQLite takes the other columns from the row that holds the minimum.
        query = (
            "SELECT daily, started, utc_offset, counts_as, min(id) FROM games"
            " WHERE daily NOT NULL AND origin = ? GROUP BY daily"
            f" HAVING counts_as IS NOT '{Result.UNFINISHED}'"
        )
        return self._ask(_day_played, query, Origin.DAILY)

    def known_board(self, mines: SquareSet) -> boards.KnownBoard:
        with self.database.reading() as db:
            return boards.known_board(db, mines)

    def add_rival(self, mines: SquareSet, rival: Finish) -> None:
        with self.database.writing() as db:
            boards.add_rival(db, mines, rival)

    def races(self) -> dict[int, list[Race]]:
        """List the races by the id of the game that ran them: the first finished on each board."""
        with self.database.reading() as db:
            return boards.races_by_game(db)

    def recall(self, name: str) -> str:
        query = "SELECT value FROM memory WHERE name = ?"
        return "".join(self._ask(lambda row: str(row[0]), query, name))

    def remember(self, name: str, value: str) -> None:
        self._change("INSERT OR REPLACE INTO memory VALUES (?, ?)", name, value)

    def _mark_as_seen(self, identity: dict[str, object]) -> None:
        with self.database.reading() as db:  # With none to mark, a read-only file will do.
            if not db.execute(_SPOILED_BY_A_LOOK, identity).fetchall():
                return
        with self.database.writing() as db:
            _log_peeks(db, identity)

    def _first(self, clauses: str, *values: object) -> Entry | None:
        return next(iter(self._entries(f"{clauses} LIMIT 1", *values)), None)

    def _entries(self, clauses: str, *values: object) -> list[Entry]:
        return self._ask(rows.read_entry, f"SELECT {ENTRY_COLUMNS} FROM games {clauses}", *values)

    def _ask(self, read: Callable[[Row], _Value], query: str, *values: object) -> list[_Value]:
        with self.database.reading() as db:
            return list(map(read, db.execute(query, values)))

    def _change(self, statement: str, *values: object) -> None:
        with self.database.writing() as db:
            db.execute(statement, values)


def _store_guesses(db: Connection, game: int, record: Record) -> None:
    values = rows.fair_columns(record) | {"game": game}
    db.execute("UPDATE games SET rescues = :rescues WHERE id = :game", values)
    db.execute(
        "UPDATE layouts SET latest = :latest, forced = :forced, rescued = :rescued"
        " WHERE game = :game",
        values,
    )


def _identity(db: Connection, game: int) -> dict[str, object]:
    """The values for `_SAME_GAME`. For a game that was dropped, they match none."""
    query = "SELECT started, bitmap FROM games JOIN layouts ON game = id WHERE id = ?"
    started, bitmap = db.execute(query, (game,)).fetchone() or (None, None)
    return {"started": started, "bitmap": bitmap}


def _log_peeks(db: Connection, identity: dict[str, object]) -> None:
    """Log a look at the mines in each game that it spoils. A window sees it at its next save."""
    for game, place, ms in db.execute(_SPOILED_BY_A_LOOK, identity).fetchall():
        rows.log_peek(db, game, place, ms)


def _number(row: Row) -> int:
    return int(row[0])


def _day_played(row: Row) -> DayPlayed:
    day, started, utc_offset, counts_as, _ = row
    at = rows.in_zone(datetime.fromisoformat(started), utc_offset)
    return DayPlayed(date.fromisoformat(day), at, kept=counts_as == Result.WON)


def _outcomes(row: Row) -> list[str]:
    return [_RESULTS[word] for word in row[0].split()]
