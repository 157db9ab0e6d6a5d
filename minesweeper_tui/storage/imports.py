"""Adding games that were played elsewhere, each only once."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from sqlite3 import Connection
from typing import NamedTuple

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.record import Origin, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.storage.database import Database
from minesweeper_tui.storage.rows import GameSummary, NewGame, load_record, log_peek

# Times are compared to the second, as text: "~" sorts after whatever follows the seconds.
_PLAYED_HERE = (
    "SELECT id FROM games WHERE started BETWEEN substr(:started, 1, 19)"
    f" AND substr(:started, 1, 19) || '~' AND origin != '{Origin.IMPORTED}'"
    " AND (SELECT bitmap FROM layouts WHERE game = id) = :bitmap ORDER BY id"
)
_HAS_DIG = "SELECT 1 FROM events WHERE game = ? AND kind = 'dig' AND row = ? AND col = ?"
_IMPORTED_ON_THE_BOARD = (
    "SELECT id, player, started FROM layouts CROSS JOIN games ON id = game WHERE bitmap = :bitmap"
    f" AND origin = '{Origin.IMPORTED}' AND rows = :rows AND cols = :cols"
)
_CLOCK_TICK_MS = 10  # of the programs that count hundredths
_ZONE_STEP, _WIDEST_ZONE = timedelta(minutes=15), timedelta(hours=14)
_NAME_ENCODINGS = ("utf-8", "gb18030", "cp1252", "latin-1", "big5", "cp932", "euc-kr")


def player_key(name: str) -> str:
    """A name without its case or spaces, so that its spellings count as one player."""
    return "".join(name.casefold().split())


class _Ending(NamedTuple):
    """How a game ended, in the facts that survive conversion to any format."""

    squares: list[str]
    """The opened squares and the exploded ones, each as a bitmap in hex."""
    ms: int

    @classmethod
    def of(cls, record: Record, board: Board, moves: int) -> "_Ending":
        squares = [hex(squares.bits) for squares in (board.opened, board.exploded)]
        if moves < 2:
            return cls(squares, 0)
        if board.over:
            return cls(squares, record.ms)
        digs = (event.ms for event in record.kept_events() if event.move and event.move.digs)
        return cls(squares, max(digs, default=0))


class IncomingGame(NamedTuple):
    """A game that is ready to store. A worker process can make it."""

    game: NewGame
    fingerprint: bytes
    first_dig: Square | None
    player: str
    started: datetime | None
    ending: _Ending

    @classmethod
    def of(cls, record: Record, end: Board, summary: GameSummary) -> "IncomingGame":
        """Prepare a game. Fingerprints are stored, so how they are made must never change."""
        game, ending = NewGame.of(record, summary), _Ending.of(record, end, summary.moves)
        started = record.started and _comparable(record.started)
        facts = (
            [game.columns[name] for name in ("rows", "cols", "bitmap", "player")],
            started and started.isoformat(),
            *ending,
        )
        fingerprint = blake2b(ascii(facts).encode(), digest_size=16).digest()
        return cls(game, fingerprint, record.first_dig, record.player, started, ending)


class Stored(NamedTuple):
    id: int
    is_new: bool


def add_imported(database: Database, games: Sequence[IncomingGame]) -> list[Stored]:
    """Store games in one transaction, skipping any that were imported or played here before."""
    with database.writing() as db:
        return [_add(db, game) for game in games]


def _add(db: Connection, incoming: IncomingGame) -> Stored:
    if game := _imported_before(db, incoming) or _imported_in_another_form(db, incoming):
        _mend(db, game, incoming)
        return Stored(game, is_new=False)
    if game := _played_here(db, incoming):
        return Stored(game, is_new=False)
    game = incoming.game.insert(db, turn=0)
    db.execute("INSERT INTO imports VALUES (?, ?)", (incoming.fingerprint, game))
    return Stored(game, is_new=True)


def _mend(db: Connection, game: int, incoming: IncomingGame) -> None:
    """Correct an earlier release's import: a missed aid, a garbled name or a false time zone."""
    new, query = incoming.game.columns, "SELECT player, started, assisted, events, ms FROM games"
    player, started, assisted, events, ms = db.execute(f"{query} WHERE id = ?", (game,)).fetchone()
    if new["assisted"] and not assisted:
        log_peek(db, game, events, ms)
    if _is_garbled(player, incoming.player):
        db.execute("UPDATE games SET player = ? WHERE id = ?", (incoming.player, game))
    if new["started"] and started in (None, f"{new['started']}+00:00"):
        db.execute("UPDATE games SET started = ? WHERE id = ?", (new["started"], game))


def _is_garbled(stored: str, name: str) -> bool:
    """Whether the stored name looks like this name's bytes, misread as one character each."""
    return len(stored) > len(name) and not name.isascii()


def _imported_before(db: Connection, incoming: IncomingGame) -> int | None:
    query = "SELECT game FROM imports WHERE fingerprint = ?"
    found = db.execute(query, (incoming.fingerprint,)).fetchall()
    return int(found[0][0]) if found else None


def _played_here(db: Connection, incoming: IncomingGame) -> int | None:
    """Find the game that this was exported from, at any moment. Our exports name no player."""
    if incoming.first_dig and not incoming.player:
        for (game,) in db.execute(_PLAYED_HERE, incoming.game.columns).fetchall():
            if db.execute(_HAS_DIG, (game, *incoming.first_dig)).fetchall():
                return int(game)
    return None


def _imported_in_another_form(db: Connection, incoming: IncomingGame) -> int | None:
    """Find an earlier import of this game whose name, date or last clock tick may differ."""
    key, garbled = player_key(incoming.player), _decodings(incoming.player)
    for game, player, started in db.execute(_IMPORTED_ON_THE_BOARD, incoming.game.columns):
        same_name = player_key(player) in garbled or (
            not player.isascii() and key in _decodings(player)
        )
        if not same_name or not _may_be_one_start(incoming, started):
            continue
        record = load_record(db, game)
        assert record
        moves = record.state().undo_stack
        squares, ms = _Ending.of(record, moves.board, moves.moves)
        if squares == incoming.ending.squares and abs(ms - incoming.ending.ms) <= _CLOCK_TICK_MS:
            return int(game)
    return None


def _decodings(name: str) -> set[str]:
    """The name, and what its bytes in any code page would become if they were misread."""
    names = {name}
    for encoding in () if name.isascii() else _NAME_ENCODINGS:
        with suppress(UnicodeEncodeError):
            raw = name.encode(encoding)
            names |= {printable(raw.decode(other, "replace").strip()) for other in _NAME_ENCODINGS}
    return set(map(player_key, names))


def _may_be_one_start(incoming: IncomingGame, stored: str | None) -> bool:
    """Whether two start times could be one game's. If it was timed, allow a lost date or zone."""
    other = _comparable(datetime.fromisoformat(stored)) if stored else None
    if incoming.started == other or not incoming.ending.ms:
        return incoming.started == other
    if incoming.started is None or other is None:
        return True
    apart = abs(incoming.started - other)
    return apart <= _WIDEST_ZONE and not apart % _ZONE_STEP


def _comparable(moment: datetime) -> datetime:
    """The moment to the second, taken as UTC if it names no zone."""
    return moment.replace(microsecond=0, tzinfo=moment.tzinfo or UTC)
