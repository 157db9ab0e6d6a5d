"""EVF, Metasweeper's replay. Versions 0 to 4 are read, and version 4 is written.

What EVF has no field for, our own files say in the one meant for a device's id, such as
`local-time no-start fair FIRST-BITMAP/FORCED SQUARES/RESCUED SQUARES`. Other programs ignore it.
"""

import re
import struct
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from enum import IntEnum, IntFlag
from typing import NamedTuple

from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.record import Event, EventKind, GameState, Origin, Record, Result
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.formats.binary import ByteStream, bitmap_length, parse_bitmap, write_bitmap
from minesweeper_tui.formats.limits import (
    LONGEST_MS,
    MOST_REPLAY_EVENTS,
    check_count,
    checked_shape,
)
from minesweeper_tui.formats.replays.presses import Button, Press
from minesweeper_tui.formats.replays.replay import (
    EPOCH,
    FairPlay,
    Mode,
    Replay,
    Rules,
    moment,
    player_name,
    written_moment,
)

_NEWEST_VERSION = 4


class SummaryBit(IntFlag):
    WON = 0x80
    UNAIDED = 0x20  # won, and with no help; Metasweeper calls it "fair"
    NO_FLAGS = 0x10  # no mine was flagged: other right clicks achieve nothing
    CONVERTED = 0x08


class EventType(IntEnum):
    """The types of event that aren't buttons."""

    END = 0
    MOVE = 1
    NUMBER_METRIC = 200
    TEXT_METRIC = 201
    GAP = 255  # up to version 3, an end with no checksum


_BUTTONS = {
    2: Button.LEFT_DOWN,
    3: Button.LEFT_UP,
    4: Button.RIGHT_DOWN,
    5: Button.RIGHT_UP,
    6: Button.MIDDLE_DOWN,
    7: Button.MIDDLE_UP,
    8: Button.EARLY_FLAG,
    9: Button.BOTH_DOWN,
    10: Button.LEFT,
    11: Button.RIGHT,
    12: Button.MIDDLE,
}
_LAST_BUTTON = max(_BUTTONS)
# Events that only repeat what the presses imply, and how many bytes follow their time.
_SKIPPED: dict[int, int] = {
    **dict.fromkeys((81, 82, 83, 99), 0),
    **dict.fromkeys(range(100, 122), 2),
    EventType.NUMBER_METRIC: 10,
    EventType.TEXT_METRIC: 2,
}
_NAME_ENCODINGS = ("gbk", "gb2312", "gb18030", "big5", "shift-jis", "cp932", "euc-kr", "latin-1")
# Programs disagree on which way round the question-mark setting is stored, so it is no guide.
_RULES = [*Rules.either_flood(marks=False), *Rules.either_flood(marks=True)]
_HEADER = struct.Struct(">BBBBBHBHHI2sQQ")
_MOUSE_EVENT = struct.Struct(">BBhh")
_OLD_EVENT = struct.Struct(">IHH")  # the type shares four bytes with the time
_GAP = struct.Struct(">BH")
_SOFTWARE = b"minesweeper-tui"
_SQUARE_SIZE = 16
# Their files, and so those converted from them, have a local time and no zone.
_ZONELESS_SOFTWARE = re.compile(rb"(?i)arbiter|freesweeper|clone|^0\.9[0-9]|^200[67]")
_FAIR_NOTE = re.compile(r"fair ((?:[0-9a-f]{2})++)/([A-Z0-9 ]*+)/([A-Z0-9 ]*+)")
_CODES = {button: code for code, button in _BUTTONS.items()}
_LEFT_CLICK = (Button.LEFT_DOWN, Button.LEFT_UP)
_RIGHT_CLICK = (Button.RIGHT_DOWN, Button.RIGHT_UP)
_CHORD = (Button.LEFT_DOWN, Button.BOTH_DOWN, Button.LEFT_UP, Button.RIGHT_UP)


class _Details(NamedTuple):
    software: bytes
    player: str
    started: datetime | None
    device: bytes = b""


def is_evf(data: bytes) -> bool:
    """It has no signature, so each field of its header must be plausible."""
    if len(data) < 16 or data[0] > _NEWEST_VERSION:
        return False
    rows, cols, mines, size, mode = struct.unpack_from(">BBHBH", data, 3 if data[0] >= 3 else 2)
    return bool(0 < mines < rows * cols and size and (mode < 256 or mode == Mode.OTHER_RULES))


def parse_evf(data: bytes) -> Replay:
    stream = ByteStream(data, "EVF")
    version = stream.number(1)
    if version > _NEWEST_VERSION:
        raise BadInput(f"It is not an EVF replay of version 0 to {_NEWEST_VERSION}.")
    summary = stream.number(1)
    stream.read(1 if version >= 3 else 0)  # settings
    shape = checked_shape(rows=stream.number(1), cols=stream.number(1))
    total, square_size, mode = stream.number(2), stream.number(1), stream.number(2)
    stream.read(2)  # 3BV
    ms = stream.number(4 if version == 4 else 3)
    details = _details(stream, summary) if version == 4 else _old_details(stream, version)
    mines = parse_bitmap(shape, stream.read(bitmap_length(shape)))
    if len(mines) != total or not square_size:
        raise BadInput("This EVF replay is damaged: its header doesn't fit its board.")
    presses = list((_read_presses if version == 4 else _read_old_presses)(stream, square_size))
    notes = details.device.decode("latin-1") if details.software == _SOFTWARE else ""
    won, fair, started = summary & SummaryBit.WON, _fair_play(notes, mines), details.started
    if started and ("local-time" in notes or _ZONELESS_SOFTWARE.search(details.software)):
        started = started.replace(tzinfo=None)
    results = [Result.WON] if won else list(Result)
    if mode > Mode.NO_GUESS and not won:
        results.remove(Result.WON)  # It was lost by a rule that we don't have.
    return Replay(
        mines,
        presses,
        _RULES,
        results,
        ms,
        Mode.STANDARD if fair else mode,
        player=details.player,
        started=started,
        aided=bool(won and not summary & SummaryBit.UNAIDED),
        safe_start="no-start" not in notes,
        fair=fair,
    )


def _details(stream: ByteStream, summary: int) -> _Details:
    stream.read(2)  # country
    start = stream.number(8)
    stream.read(8)  # end
    software, encoding = stream.string(), ""
    if summary & SummaryBit.CONVERTED:
        stream.string()  # converter
        encoding = stream.string().decode("latin-1").lower()
    player, _competition, _id = stream.string(), stream.string(), stream.string()
    name = player_name(player, encoding if encoding in _NAME_ENCODINGS else "utf-8")
    return _Details(software, name, moment(start), stream.read(stream.number(2)))


def _old_details(stream: ByteStream, version: int) -> _Details:
    """A converted file has its start as the first program wrote it."""
    software, player, _competition, _id, start, *_ = (
        stream.string() for _ in range(8 if version >= 2 else 7)
    )
    return _Details(software, player_name(player), written_moment(start.decode("latin-1")))


def _fair_play(notes: str, mines: SquareSet) -> FairPlay | None:
    if not (note := _FAIR_NOTE.search(notes)):
        return None
    first = parse_bitmap(mines.shape, bytes.fromhex(note[1]).ljust(bitmap_length(mines.shape)))
    forced, rescued = (tuple(map(Square.parse, note[part].split())) for part in (2, 3))
    return FairPlay(first, forced, rescued).checked(mines)


def _read_presses(stream: ByteStream, square_size: int) -> Iterator[Press]:
    """The file holds differences. Nearly every event is a movement, so that case comes first."""
    for _ in range(stream.number(2)):
        stream.string()  # a metric's name
    ms = x = y = events = 0
    while True:
        for code, wait, dx, dy in stream.ahead(_MOUSE_EVENT):
            if not 0 < code <= _LAST_BUTTON:
                break
            ms, x, y, events = ms + wait, x + dx, y + dy, events + 1
            stream.at += _MOUSE_EVENT.size
            if code in _BUTTONS:
                check_count(events, MOST_REPLAY_EVENTS, "events")
                yield Press.at_pixel(ms, _BUTTONS[code], x, y, square_size)
        check_count(events, MOST_REPLAY_EVENTS, "events")
        code = stream.number(1)
        if code == EventType.END:
            stream.read(stream.number(2))  # checksum
            return
        ms, events = ms + _skip_event(stream, code), events + 1


def _skip_event(stream: ByteStream, code: int) -> int:
    """Pass over one that isn't the mouse's, and give the time that it adds."""
    if code == EventType.GAP:
        return stream.number(2)
    if code not in _SKIPPED:
        raise stream.cut_short() if code <= _LAST_BUTTON else _unknown(code)
    wait = stream.read(1 + _SKIPPED[code])[0]
    if code == EventType.TEXT_METRIC:
        stream.string()
    return wait


def _read_old_presses(stream: ByteStream, square_size: int) -> Iterator[Press]:
    events = 0
    for head, x, y in stream.ahead(_OLD_EVENT):
        if not 0 < (code := head >> 24) <= _LAST_BUTTON:
            break
        events += 1
        if code in _BUTTONS:
            check_count(events, MOST_REPLAY_EVENTS, "events")
            yield Press.at_pixel(head & 0xFFFFFF, _BUTTONS[code], x, y, square_size)
    check_count(events, MOST_REPLAY_EVENTS, "events")
    stream.read(events * _OLD_EVENT.size)
    code = stream.number(1)
    if code not in (EventType.END, EventType.GAP):
        raise stream.cut_short() if code <= _LAST_BUTTON else _unknown(code)
    stream.read(32 if code == EventType.END else 0)  # checksum


def _unknown(code: int) -> BadInput:
    return BadInput(f"This EVF replay is damaged: it has an event of unknown type {code}.")


def write_evf(record: Record) -> bytes:
    """EVF has no undo, so only the moves that stand are written."""
    level, state, presses = record.level, record.state(), list(_presses(record))
    # A finished game ends at its last press, even if an undo left that as its first.
    ms = presses[-1].ms if state.board.over else min(record.ms, LONGEST_MS)
    started = record.started or EPOCH
    since_1970 = started.replace(tzinfo=started.tzinfo or UTC) - EPOCH
    start = max(0, since_1970 // timedelta(microseconds=1))
    header = _HEADER.pack(
        *(_NEWEST_VERSION, _summary(state, presses), 0),
        *(level.rows, level.cols, level.mines, _SQUARE_SIZE),
        *(_mode(record), Layout(record.mines).bbbv, ms),
        *(b"XX", start, start + 1000 * ms),
    )
    player = record.player.replace("\0", "").encode(errors="replace")
    competition = player_id = b""
    no_metrics = no_checksum = bytes(2)
    notes = _notes(record).encode()
    check_count(len(notes), 0xFFFF, "bytes of forced guesses")
    return b"".join(
        [
            header,
            *(text + b"\0" for text in (_SOFTWARE, player, competition, player_id)),
            len(notes).to_bytes(2) + notes,
            write_bitmap(record.mines),
            no_metrics,
            *_encoded(presses),
            no_checksum,
        ]
    )


def _notes(record: Record) -> str:
    notes = []
    if record.started and not record.started.tzinfo:
        notes.append("local-time")
    if record.start is None:
        notes.append("no-start")
    if record.dealing.fair:
        forced, rescued = (" ".join(map(str, part)) for part in (record.forced, record.rescued))
        notes.append(f"fair {write_bitmap(record.starting_mines).hex()}/{forced}/{rescued}")
    return " ".join(notes)


def _summary(state: GameState, presses: list[Press]) -> SummaryBit:
    board, summary = state.board, SummaryBit(0)
    if board.status is Status.WON:
        summary |= SummaryBit.WON if state.assisted else SummaryBit.WON | SummaryBit.UNAIDED
    if not any(
        press.button is Button.RIGHT_DOWN and press.square in board.mines for press in presses
    ):
        summary |= SummaryBit.NO_FLAGS
    return summary


def _mode(record: Record) -> int:
    if record.mines_could_move or record.dealing.fair:
        return Mode.OTHER_RULES
    if record.origin is Origin.RETRY:
        return Mode.SEEN_BEFORE
    if record.dealing.no_guess:
        return Mode.NO_GUESS
    dealt_here = record.origin not in (Origin.FILE, Origin.IMPORTED)
    return Mode.OPENING_START if dealt_here else Mode.STANDARD


def _presses(record: Record) -> Iterator[Press]:
    board = record.beginning().board
    for event in record.kept_events():
        if board.over:
            return
        after = board.apply(event.move) if event.move else board
        # A reader's clock runs from the first dig that it sees to the last.
        ms = 0 if not board.opened else record.ms if after.over else min(event.ms, record.ms)
        for square, buttons in _clicks(board, event, after):
            yield from (Press(min(ms, LONGEST_MS), button, square) for button in buttons)
        board = after


def _clicks(before: Board, event: Event, after: Board) -> list[tuple[Square, tuple[Button, ...]]]:
    square, level = event.square, before.level
    if event.kind is EventKind.WASTED and not before.opened:
        return []
    if square is None or square not in level.shape:
        return [(Square(level.rows, level.cols), _LEFT_CLICK)]  # how EVF says "off the board"
    if event.kind is EventKind.WASTED:
        harmless = square in before.opened or square in before.flags
        return [(square, _LEFT_CLICK if harmless else _CHORD)]
    if event.move and not event.move.digs:
        return [(square, _RIGHT_CLICK)] if before.flags != after.flags else []
    if square not in before.opened:
        return [(square, _LEFT_CLICK)]
    if before.number(square):
        return [(square, _CHORD)]
    # Other programs don't chord on an empty square, as ours does once a wrong flag is gone.
    return [(dug, _LEFT_CLICK) for dug in level.neighbours(square) - before.opened]


def _encoded(presses: list[Press]) -> Iterator[bytes]:
    # ms-toollib reads no file that starts with a gap, or has no event at all.
    yield _MOUSE_EVENT.pack(EventType.MOVE, 0, 0, 0)
    ms = x = y = 0
    for press in presses:
        wait = max(0, press.ms - ms)
        ms += wait
        while wait > 0xFF:
            gap = min(wait, 0xFFFF)
            yield _GAP.pack(EventType.GAP, gap)
            wait -= gap
        next_y, next_x = (line * _SQUARE_SIZE + _SQUARE_SIZE // 2 for line in press.square)
        yield _MOUSE_EVENT.pack(_CODES[press.button], wait, next_x - x, next_y - y)
        x, y = next_x, next_y
    yield bytes([EventType.END])
