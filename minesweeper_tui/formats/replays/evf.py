"""EVF, Metasweeper's replay. Versions 0 to 4 are read; `evf_writer` writes version 4.

What EVF has no field for, our own files say in the one meant for a device's id, such as
`local-time no-start fair FIRST-BITMAP/FORCED SQUARES/RESCUED SQUARES`. Other programs ignore it.
"""

import re
import struct
from collections.abc import Iterator
from datetime import datetime
from enum import IntEnum, IntFlag
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.record import Result
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.formats.binary import ByteStream, bitmap_length, parse_bitmap
from minesweeper_tui.formats.limits import (
    MOST_REPLAY_EVENTS,
    check_count,
    checked_shape,
)
from minesweeper_tui.formats.replays.presses import Button, Press
from minesweeper_tui.formats.replays.replay import (
    FairPlay,
    Mode,
    Replay,
    Rules,
    moment,
    player_name,
    written_moment,
)

NEWEST_VERSION = 4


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
_LAST_BUTTON = max(BUTTONS)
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
MOUSE_EVENT = struct.Struct(">BBhh")
_OLD_EVENT = struct.Struct(">IHH")  # the type shares four bytes with the time
SOFTWARE = b"minesweeper-tui"
# Their files, and so those converted from them, have a local time and no zone.
_ZONELESS_SOFTWARE = re.compile(rb"(?i)arbiter|freesweeper|clone|^0\.9[0-9]|^200[67]")
_FAIR_NOTE = re.compile(r"fair ((?:[0-9a-f]{2})++)/([A-Z0-9 ]*+)/([A-Z0-9 ]*+)")


class _Details(NamedTuple):
    software: bytes
    player: str
    started: datetime | None
    device: bytes = b""


def is_evf(data: bytes) -> bool:
    """Whether each field of the header is plausible, since EVF has no signature."""
    if len(data) < 16 or data[0] > NEWEST_VERSION:
        return False
    rows, cols, mines, size, mode = struct.unpack_from(">BBHBH", data, 3 if data[0] >= 3 else 2)
    return bool(0 < mines < rows * cols and size and (mode < 256 or mode == Mode.OTHER_RULES))


def parse_evf(data: bytes) -> Replay:
    stream = ByteStream(data, "EVF")
    version = stream.number(1)
    if version > NEWEST_VERSION:
        raise BadInput(f"It is not an EVF replay of version 0 to {NEWEST_VERSION}.")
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
    notes = details.device.decode("latin-1") if details.software == SOFTWARE else ""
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
    """Read the details of versions 0 to 3. A converted file keeps its first program's date."""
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
    """Read version 4's events, each of which holds its change in time and place.

    Nearly every event is a movement, so that case comes first.
    """
    for _ in range(stream.number(2)):
        stream.string()  # a metric's name
    ms = x = y = events = 0
    while True:
        for code, wait, dx, dy in stream.ahead(MOUSE_EVENT):
            if not 0 < code <= _LAST_BUTTON:
                break
            ms, x, y, events = ms + wait, x + dx, y + dy, events + 1
            stream.at += MOUSE_EVENT.size
            if code in BUTTONS:
                check_count(events, MOST_REPLAY_EVENTS, "events")
                yield Press.at_pixel(ms, BUTTONS[code], x, y, square_size)
        check_count(events, MOST_REPLAY_EVENTS, "events")
        code = stream.number(1)
        if code == EventType.END:
            stream.read(stream.number(2))  # checksum
            return
        ms, events = ms + _skip_event(stream, code), events + 1


def _skip_event(stream: ByteStream, code: int) -> int:
    """Pass over an event that isn't the mouse's, and give the time that it adds."""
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
        if code in BUTTONS:
            check_count(events, MOST_REPLAY_EVENTS, "events")
            yield Press.at_pixel(head & 0xFFFFFF, BUTTONS[code], x, y, square_size)
    check_count(events, MOST_REPLAY_EVENTS, "events")
    stream.read(events * _OLD_EVENT.size)
    code = stream.number(1)
    if code not in (EventType.END, EventType.GAP):
        raise stream.cut_short() if code <= _LAST_BUTTON else _unknown(code)
    stream.read(32 if code == EventType.END else 0)  # checksum


def _unknown(code: int) -> BadInput:
    return BadInput(f"This EVF replay is damaged: it has an event of unknown type {code}.")
