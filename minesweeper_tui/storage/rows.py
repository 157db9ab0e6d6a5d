"""Games as table rows, and back."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from typing import Any, NamedTuple

from minesweeper_tui.engine.level import LONGEST_SIDE, Dealing, Level
from minesweeper_tui.engine.record import Event, EventKind, Origin, Record, Result
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.storage.database import DamagedData

Row = Sequence[Any]


class GameSummary(NamedTuple):
    """What a game's log adds up to. Its fields are columns of `games`."""

    ms: int
    result: Result
    moves: int
    assisted: bool
    counts_as: Result | None
    ranked: bool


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


ENTRY_COLUMNS = (
    "id, rows, cols, mines, no_guess, origin, daily, started, ms, result, moves, assisted,"
    " forked_from"
)
_KINDS = {kind.value: kind for kind in EventKind}


@contextmanager
def trusting_nothing() -> Iterator[None]:
    """A value that can't be converted means that the file is damaged."""
    try:
        yield
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise DamagedData from error


def read_level(rows: int, cols: int, mines: int) -> Level:
    if not (0 < rows <= LONGEST_SIDE and 0 < cols <= LONGEST_SIDE and 0 <= mines <= rows * cols):
        raise ValueError("no such level")
    return Level(rows, cols, mines)


def read_entry(row: Row) -> Entry:
    game, rows, cols, mines, no_guess, origin, daily, started, *summary = row
    ms, result, moves, assisted, forked_from = summary
    return Entry(
        game,
        read_level(rows, cols, mines),
        Dealing.of(no_guess),
        Origin(origin),
        None if daily is None else date.fromisoformat(daily),
        None if started is None else datetime.fromisoformat(started),
        int(ms),
        Result(result),
        int(moves),
        bool(assisted),
        forked_from,
    )


def read_events(events: Iterable[Row]) -> tuple[Event, ...]:
    return tuple(
        Event(int(ms), _KINDS[kind], None if row is None else Square(int(row), int(col)))
        for ms, kind, row, col in events
    )


def read_record(entry: Entry, layout: Row, events: Iterable[Row]) -> Record:
    bitmap, start = layout
    shape = entry.level.shape
    mines = SquareSet(shape, int.from_bytes(bitmap, "little")) & shape.all
    if len(mines) != entry.level.mines:
        raise ValueError("the layout doesn't match its level")
    return Record(
        mines=mines,
        start=None if start is None else Square.parse(start),
        origin=entry.origin,
        dealing=entry.dealing,
        events=read_events(events),
        ms=entry.ms,
        started=entry.started,
        daily=entry.daily,
    )


def heading_row(record: Record) -> Row:
    level = record.level
    daily = record.daily and record.daily.isoformat()
    started = record.started and record.started.isoformat()
    no_guess = record.dealing.no_guess
    return level.rows, level.cols, level.mines, no_guess, record.origin, daily, started


def layout_row(record: Record) -> Row:
    bitmap = record.mines.bits.to_bytes(record.mines.shape.size // 8 + 1, "little")
    return bitmap, record.start and str(record.start)


def event_rows(game: int, first_place: int, events: Iterable[Event]) -> Iterator[Row]:
    for place, (ms, kind, square) in enumerate(events, first_place):
        yield game, place, ms, kind, *(square or (None, None))
