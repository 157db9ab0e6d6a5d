"""Games as table rows, and back."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta, timezone
from hashlib import blake2b
from sqlite3 import Connection
from typing import Any, NamedTuple

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.level import LONGEST_SIDE, Dealing, Level
from minesweeper_tui.engine.race import Finish
from minesweeper_tui.engine.record import Event, EventKind, Origin, Record, Result
from minesweeper_tui.engine.score import Score
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.variants import VARIANTS
from minesweeper_tui.engine.wording import printable

Row = Sequence[Any]

DEALING_CODES = {
    Dealing.CLASSIC: 0,
    Dealing.NORMAL: 1,
    Dealing.EASY: 2,
    Dealing.HARD: 3,
    Dealing.FAIR: 4,
}
"""What the `no_guess` column holds. It began as a yes or a no."""
DEALINGS = {code: dealing for dealing, code in DEALING_CODES.items()}
KIND_COLUMNS = "rows, cols, mines, variant, no_guess"
"""These say which games can be compared: those of one level and one kind of board."""
EVENTS_FROM = "SELECT ms, kind, row, col FROM events WHERE game = ? AND place >= ? ORDER BY place"


class GameSummary(NamedTuple):
    """What a game's log adds up to. Its fields are columns of `games`."""

    ms: int
    result: Result
    moves: int
    assisted: bool
    counts_as: Result | None
    ranked: bool
    has_lost: bool = False
    bbbv: int | None = None
    bbbv_solved: int | None = None
    clicks: int | None = None


class Entry(NamedTuple):
    """A line of the history."""

    id: int
    level: Level
    dealing: Dealing
    origin: Origin
    daily: date | None
    started: datetime | None
    ms: int
    result: Result
    moves: int
    assisted: bool
    forked_from: int | None
    counts_as: Result | None
    """The result that the statistics count. They leave the game out if this is None."""
    player: str
    score: Score | None
    """The game's figures. None while it is unfinished, or until an old game has been studied."""
    rescues: int | None
    """A fair game's rescues. None until it ends, since the count would give its guesses away."""
    loss: str | None
    """Why it was lost, once it has been studied."""
    has_lost: bool = False
    stage: int | None = None

    @property
    def finish(self) -> Finish:
        """The game's result for a race. A loss that was undone is still a loss."""
        result = Result.LOST if self.has_lost else self.counts_as or self.result
        return Finish(result, self.ms, self.assisted, self.dealing.fair)

    @property
    def lacks_figures(self) -> bool:
        return self.score is None and not self.can_resume

    @property
    def can_resume(self) -> bool:
        return self.result is Result.UNFINISHED and self.origin is not Origin.IMPORTED


class DayPlayed(NamedTuple):
    """A date whose daily board or daily five was played to its end."""

    date: date
    at: datetime
    """When it was played, in the zone that the player was in."""
    kept: bool
    """Whether it adds to a streak. If not, it ends one."""


ENTRY_COLUMNS = (
    f"id, {KIND_COLUMNS}, origin, daily, started, ms, result, moves, assisted,"
    " forked_from, counts_as, has_lost, stage, player, rescues,"
    " CASE WHEN studied AND figures_for = events THEN loss END,"
    " CASE WHEN figures_for = events THEN clicks END, bbbv, bbbv_solved"
)
_GAME_COLUMNS = (
    *KIND_COLUMNS.split(", "),
    *("origin", "daily", "started", "utc_offset", "stage", "player", "rescues"),
    *("events", "figures_for", "turn", "decided", "forked_from"),
    *GameSummary._fields,
)
_INSERT_GAME = (
    f"INSERT INTO games ({', '.join(_GAME_COLUMNS)}) VALUES (:{', :'.join(_GAME_COLUMNS)})"
)
_LAYOUT_COLUMNS = ("bitmap", "start", "mines_could_move", "latest", "forced", "rescued")
_INSERT_LAYOUT = f"INSERT INTO layouts VALUES (:game, :{', :'.join(_LAYOUT_COLUMNS)})"
_KINDS = {kind.value: kind for kind in EventKind}


def minutes_east(moment: datetime) -> int:
    return (moment.utcoffset() or timedelta()) // timedelta(minutes=1)


def in_zone(moment: datetime, minutes_east: int) -> datetime:
    return moment.astimezone(timezone(timedelta(minutes=minutes_east)))


def read_kind(rows: int, cols: int, mines: int, variant: str, code: int) -> tuple[Level, Dealing]:
    if not (0 < rows <= LONGEST_SIDE and 0 < cols <= LONGEST_SIDE and 0 <= mines <= rows * cols):
        raise ValueError("no such level")
    if variant and variant not in VARIANTS:
        raise ValueError("no such variant")
    return Level(rows, cols, mines, variant or None), DEALINGS[code]


def kind_values(level: Level, dealing: Dealing) -> tuple[int, int, int, str, int]:
    return level.rows, level.cols, level.mines, level.variant or "", DEALING_CODES[dealing]


def read_entry(row: Row) -> Entry:
    game, (level, dealing) = row[0], read_kind(*row[1:6])
    origin, daily, started, *summary = row[6:]
    ms, result, moves, assisted, forked_from, counts_as, has_lost, *rest = summary
    stage, player, rescues, loss, *figures = rest
    ended = result != Result.UNFINISHED or origin == Origin.IMPORTED
    return Entry(
        game,
        level,
        dealing,
        Origin(origin),
        None if daily is None else date.fromisoformat(daily),
        None if started is None else datetime.fromisoformat(started),
        int(ms),
        Result(result),
        int(moves),
        bool(assisted),
        forked_from,
        None if counts_as is None else Result(counts_as),
        printable(player),
        None if None in figures else Score(int(ms), *map(int, figures)),
        int(rescues) if dealing.fair and ended else None,
        None if loss is None else printable(loss),
        bool(has_lost),
        None if stage is None else int(stage),
    )


def read_events(events: Iterable[Row]) -> tuple[Event, ...]:
    return tuple(
        Event(int(ms), _KINDS[kind], None if row is None else Square(int(row), int(col)))
        for ms, kind, row, col in events
    )


def load_record(db: Connection, game: int) -> Record | None:
    row = db.execute(f"SELECT {ENTRY_COLUMNS} FROM games WHERE id = ?", (game,)).fetchone()
    if row is None:
        return None
    entry = read_entry(row)
    bitmap, start, mines_could_move, latest, forced, rescued = db.execute(
        f"SELECT {', '.join(_LAYOUT_COLUMNS)} FROM layouts WHERE game = ?", (game,)
    ).fetchone()
    return Record(
        mines=_read_mines(latest or bitmap, entry.level),
        start=None if start is None else Square.parse(start),
        origin=entry.origin,
        dealing=entry.dealing,
        events=read_events(db.execute(EVENTS_FROM, (game, 0))),
        ms=entry.ms,
        started=entry.started,
        daily=entry.daily,
        player=entry.player,
        mines_could_move=bool(mines_could_move),
        first_mines=_read_mines(bitmap, entry.level) if latest else None,
        forced=tuple(map(Square.parse, forced.split())),
        rescued=tuple(map(Square.parse, rescued.split())),
        stage=entry.stage,
    )


def _read_mines(bitmap: bytes, level: Level) -> SquareSet:
    mines = SquareSet(level.shape, int.from_bytes(bitmap, "little")) & level.shape.all
    if len(mines) != level.mines:
        raise ValueError("the layout doesn't match its level")
    return mines


def drill_key(board: Board) -> bytes:
    """It is the same wherever a position turns up again. Keys are stored, so it never changes."""
    level = board.level.name + (board.level.variant or "")
    position = board.mines.table() + board.opened.table() + level.encode()
    return blake2b(position, digest_size=16).digest()


def bitmap_of(mines: SquareSet) -> bytes:
    """The same mines under other rules are another board, so a variant's name follows the bits."""
    variant = mines.shape.variant or ""
    return mines.bits.to_bytes(mines.shape.size // 8 + 1, "little") + variant.encode()


def fair_columns(record: Record) -> dict[str, object]:
    """The columns of `games` and `layouts` that a forced guess changes."""
    return {
        "latest": bitmap_of(record.mines) if record.first_mines else None,
        "forced": " ".join(map(str, record.forced)),
        "rescued": " ".join(map(str, record.rescued)),
        "rescues": record.rescues,
    }


def fixed_columns(record: Record) -> dict[str, object]:
    """The columns of `games` and `layouts` that no move changes."""
    started, kind = record.started, kind_values(record.level, record.dealing)
    zoned = started and started.tzinfo
    return {
        **dict(zip(KIND_COLUMNS.split(", "), kind, strict=True)),
        "origin": record.origin,
        "daily": record.daily and record.daily.isoformat(),
        "started": started and (started.astimezone(UTC) if zoned else started).isoformat(),
        "utc_offset": minutes_east(started) if started else 0,
        "stage": record.stage,
        "player": record.player,
        "bitmap": bitmap_of(record.starting_mines),
        "start": record.start and str(record.start),
        "mines_could_move": record.mines_could_move,
    }


class NewGame(NamedTuple):
    """A game as plain values, which are quick to send to another process."""

    columns: dict[str, object]
    events: list[Row]

    @classmethod
    def of(cls, record: Record, summary: GameSummary) -> "NewGame":
        length = dict.fromkeys(("events", "figures_for"), len(record.events))
        columns = fixed_columns(record) | fair_columns(record) | summary._asdict() | length
        return cls(columns, event_rows(0, record.events))

    def insert(self, db: Connection, turn: int, forked_from: int | None = None) -> int:
        values = self.columns | {"turn": turn, "decided": turn, "forked_from": forked_from}
        game = db.execute(_INSERT_GAME, values).lastrowid
        assert game is not None
        db.execute(_INSERT_LAYOUT, values | {"game": game})
        insert_events(db, game, self.events)
        return game


def event_rows(first_place: int, events: Iterable[Event]) -> list[Row]:
    return [
        (place, ms, kind.value, *(square or (None, None)))
        for place, (ms, kind, square) in enumerate(events, first_place)
    ]


def log_peek(db: Connection, game: int, place: int, ms: int) -> None:
    """Make a stored game assisted. `place` is the length of its log."""
    db.execute("UPDATE games SET assisted = 1, events = events + 1 WHERE id = ?", (game,))
    insert_events(db, game, [(place, ms, EventKind.PEEK, None, None)])


def insert_events(db: Connection, game: int, events: Iterable[Row]) -> None:
    db.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", [(game, *row) for row in events])
