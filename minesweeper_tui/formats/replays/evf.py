"""EVF, Metasweeper's replay. Versions 0 to 4 are read, and version 4 is written."""

import struct
from collections.abc import Iterator
from datetime import timedelta
from enum import IntEnum, IntFlag
from itertools import count

from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.record import Event, EventKind, Origin, Record, Result
from minesweeper_tui.engine.square import Square
from minesweeper_tui.formats.binary import Cursor, bitmap_length, parse_bitmap, write_bitmap
from minesweeper_tui.formats.limits import (
    LONGEST_MS,
    MOST_REPLAY_EVENTS,
    check_count,
    checked_shape,
)
from minesweeper_tui.formats.replays.presses import Button, Press
from minesweeper_tui.formats.replays.replay import EPOCH, Mode, Replay, Rules, moment, player_name

_NEWEST_VERSION = 4


class Summary(IntFlag):
    WON = 0x80
    UNAIDED = 0x20
    NO_FLAGS = 0x10
    CONVERTED = 0x08


class Code(IntEnum):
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
# Events that only repeat what the presses imply, and how many bytes follow their time.
_SKIPPED: dict[int, int] = {
    **dict.fromkeys((81, 82, 83, 99), 0),
    **dict.fromkeys(range(100, 122), 2),
    Code.NUMBER_METRIC: 10,
    Code.TEXT_METRIC: 2,
}
_NAME_ENCODINGS = ("gbk", "gb2312", "gb18030", "big5", "shift-jis", "cp932", "euc-kr", "latin-1")
# Programs disagree on which way round the question-mark setting is stored, so it is no guide.
_RULES = [Rules(clear, marks) for marks in (False, True) for clear in (False, True)]
_HEADER = struct.Struct(">BBBBBHBHHI2sQQ")
_MOUSE_EVENT = struct.Struct(">BBhh")
_GAP = struct.Struct(">BH")
_SOFTWARE = b"minesweeper-tui"
_SQUARE_SIZE = 16
_CODES = {button: code for code, button in _BUTTONS.items()}
_LEFT_CLICK = (Button.LEFT_DOWN, Button.LEFT_UP)
_RIGHT_CLICK = (Button.RIGHT_DOWN, Button.RIGHT_UP)
_CHORD = (Button.LEFT_DOWN, Button.BOTH_DOWN, Button.LEFT_UP, Button.RIGHT_UP)


def parse_evf(data: bytes) -> Replay:
    cursor = Cursor(data, "EVF")
    version = cursor.number(1)
    if version > _NEWEST_VERSION:
        raise BadInput(f"It is not an EVF replay of version 0 to {_NEWEST_VERSION}.")
    summary = cursor.number(1)
    cursor.read(1 if version >= 3 else 0)  # settings
    shape = checked_shape(rows=cursor.number(1), cols=cursor.number(1))
    total, square_size, mode = cursor.number(2), cursor.number(1), cursor.number(2)
    cursor.read(2)  # 3BV
    ms = cursor.number(4 if version == 4 else 3)
    player, start = _details(cursor, summary) if version == 4 else _old_details(cursor, version)
    mines = parse_bitmap(shape, cursor.read(bitmap_length(shape)))
    if len(mines) != total or not square_size:
        raise BadInput("This EVF replay is damaged: its header doesn't fit its board.")
    presses = [
        Press.at_pixel(time, _BUTTONS[code], x, y, square_size)
        for code, time, x, y in (_mouse(cursor) if version == 4 else _old_mouse(cursor))
        if code != Code.MOVE
    ]
    results = [Result.WON] if summary & Summary.WON else list(Result)
    return Replay(mines, presses, _RULES, results, ms, mode, player, moment(start))


def _details(cursor: Cursor, summary: int) -> tuple[str, int]:
    """The player, and the start in microseconds."""
    cursor.read(2)  # country
    start = cursor.number(8)
    cursor.read(8)  # end
    cursor.string()  # software
    encoding = ""
    if summary & Summary.CONVERTED:
        cursor.string()  # converter
        encoding = cursor.string().decode("latin-1").lower()
    player, _competition, _id = cursor.string(), cursor.string(), cursor.string()
    cursor.read(cursor.number(2))  # device
    return player_name(player, encoding if encoding in _NAME_ENCODINGS else "utf-8"), start


def _old_details(cursor: Cursor, version: int) -> tuple[str, int]:
    _software, player, _competition, _id, start, *_ = (
        cursor.string() for _ in range(8 if version >= 2 else 7)
    )
    return player_name(player), int(start) if start.isdigit() and len(start) < 20 else 0


def _mouse(cursor: Cursor) -> Iterator[tuple[int, int, int, int]]:
    """The type, time, x and y of each mouse event. The file holds differences."""
    for _ in range(cursor.number(2)):
        cursor.string()  # a metric's name
    ms = x = y = 0
    for code in _codes(cursor):
        if code == Code.END:
            cursor.read(cursor.number(2))  # checksum
            return
        ms += cursor.number(2 if code == Code.GAP else 1)
        if code == Code.MOVE or code in _BUTTONS:
            x += cursor.number(2, signed=True)
            y += cursor.number(2, signed=True)
            yield code, ms, x, y
        elif code in _SKIPPED:
            cursor.read(_SKIPPED[code])
            if code == Code.TEXT_METRIC:
                cursor.string()
        elif code != Code.GAP:
            raise _unknown(code)


def _old_mouse(cursor: Cursor) -> Iterator[tuple[int, int, int, int]]:
    for code in _codes(cursor):
        if code in (Code.END, Code.GAP):
            cursor.read(32 if code == Code.END else 0)  # checksum
            return
        if code != Code.MOVE and code not in _BUTTONS:
            raise _unknown(code)
        yield code, cursor.number(3), cursor.number(2), cursor.number(2)


def _codes(cursor: Cursor) -> Iterator[int]:
    for events in count():
        check_count(events, MOST_REPLAY_EVENTS, "events")
        yield cursor.number(1)


def _unknown(code: int) -> BadInput:
    return BadInput(f"This EVF replay is damaged: it has an event of unknown type {code}.")


def write_evf(record: Record) -> bytes:
    """EVF has no undo, so only the moves that stand are written."""
    level, ms = record.level, min(record.ms, LONGEST_MS)
    presses = list(_presses(record))
    start = max(0, (record.started - EPOCH) // timedelta(microseconds=1)) if record.started else 0
    header = _HEADER.pack(
        *(_NEWEST_VERSION, _summary(record, presses), 0),
        *(level.rows, level.cols, level.mines, _SQUARE_SIZE),
        *(_mode(record), Layout(record.mines).bbbv, ms),
        *(b"XX", start, start + 1000 * ms),
    )
    player = record.player.replace("\0", "").encode(errors="replace")
    competition = player_id = b""
    no_device = no_metrics = no_checksum = bytes(2)
    return b"".join(
        [
            header,
            *(text + b"\0" for text in (_SOFTWARE, player, competition, player_id)),
            no_device,
            write_bitmap(record.mines),
            no_metrics,
            *_encoded(presses),
            no_checksum,
        ]
    )


def _summary(record: Record, presses: list[Press]) -> Summary:
    progress, summary = record.state(), Summary(0)
    if progress.board.status is Status.WON:
        summary |= Summary.WON
    if not progress.assisted:
        summary |= Summary.UNAIDED
    if all(press.button is not Button.RIGHT_DOWN for press in presses):
        summary |= Summary.NO_FLAGS
    return summary


def _mode(record: Record) -> Mode:
    if record.start is None or record.origin in (Origin.RETRY, Origin.PRACTICE):
        return Mode.SEEN_BEFORE
    if record.dealing.no_guess:
        return Mode.NO_GUESS
    return Mode.STANDARD if record.origin is Origin.FILE else Mode.OPENING_START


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
    square = event.square
    if square is None or square not in before.level.shape:
        return []
    if event.kind is EventKind.WASTED:
        if not before.opened:
            return []
        harmless = square in before.opened or square in before.flags
        return [(square, _LEFT_CLICK if harmless else _CHORD)]
    if event.kind in (EventKind.FLAG, EventKind.QUESTION):
        return [(square, _RIGHT_CLICK)] if before.flags != after.flags else []
    if square not in before.opened:
        return [(square, _LEFT_CLICK)]
    if before.number(square):
        return [(square, _CHORD)]
    # Other programs don't chord on an empty square, as ours does once a wrong flag is gone.
    return [(dug, _LEFT_CLICK) for dug in before.level.neighbours(square) - before.opened]


def _encoded(presses: list[Press]) -> Iterator[bytes]:
    # ms-toollib reads no file that starts with a gap, or has no event at all.
    yield _MOUSE_EVENT.pack(Code.MOVE, 0, 0, 0)
    ms = x = y = 0
    for press in presses:
        wait = max(0, press.ms - ms)
        ms += wait
        while wait > 0xFF:
            gap = min(wait, 0xFFFF)
            yield _GAP.pack(Code.GAP, gap)
            wait -= gap
        next_y, next_x = (line * _SQUARE_SIZE + _SQUARE_SIZE // 2 for line in press.square)
        yield _MOUSE_EVENT.pack(_CODES[press.button], wait, next_x - x, next_y - y)
        x, y = next_x, next_y
    yield bytes([Code.END])
