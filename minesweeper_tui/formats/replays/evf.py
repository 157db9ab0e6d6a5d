"""Reading EVF, Metasweeper's replay, in versions 0 to 4."""

from collections.abc import Iterator
from enum import IntEnum, IntFlag
from itertools import count

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.record import Result
from minesweeper_tui.formats.bitmap import bitmap_length, parse_bitmap
from minesweeper_tui.formats.byte_reader import Cursor
from minesweeper_tui.formats.limits import MOST_REPLAY_EVENTS, check_count, checked_shape
from minesweeper_tui.formats.replays.presses import Button, Press
from minesweeper_tui.formats.replays.replay import Replay, Rules, moment, player_name

NEWEST_VERSION = 4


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


BUTTONS = {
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


def parse_evf(data: bytes) -> Replay:
    cursor = Cursor(data, "EVF")
    version = cursor.number(1)
    if version > NEWEST_VERSION:
        raise BadInput(f"It is not an EVF replay of version 0 to {NEWEST_VERSION}.")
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
        Press.at_pixel(time, BUTTONS[code], x, y, square_size)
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
        if code == Code.MOVE or code in BUTTONS:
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
        if code != Code.MOVE and code not in BUTTONS:
            raise _unknown(code)
        yield code, cursor.number(3), cursor.number(2), cursor.number(2)


def _codes(cursor: Cursor) -> Iterator[int]:
    for events in count():
        check_count(events, MOST_REPLAY_EVENTS, "events")
        yield cursor.number(1)


def _unknown(code: int) -> BadInput:
    return BadInput(f"This EVF replay is damaged: it has an event of unknown type {code}.")
