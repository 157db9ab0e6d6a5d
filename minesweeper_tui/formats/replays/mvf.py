"""MVF, Minesweeper Clone's replay: versions 0.96 and earlier, 0.97, 2006 and 2007.

An event is the state of the buttons, not a change in it.
"""

import struct
from collections.abc import Iterable, Iterator
from datetime import datetime
from math import cos, sin, sqrt
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.record import Result
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.formats.binary import ByteStream
from minesweeper_tui.formats.limits import (
    MOST_REPLAY_EVENTS,
    check_count,
    checked_mines,
    checked_shape,
)
from minesweeper_tui.formats.replays.presses import Button, Press
from minesweeper_tui.formats.replays.replay import CLOCK_SLACK_MS, Mode, Replay, Rules, player_name

_SIGNATURE = b"\x11Minesweeper Clone"
_OLD_HEADERS = (b"\x08\x08\0\x0a", b"\x10\x10\0\x28", b"\x1e\x10\0\x63")  # its three levels
_SQUARE_SIZE = 16
_MODES = {1: Mode.STANDARD, 2: Mode.DENSITY, 3: Mode.SEEN_BEFORE}
_OVER = (Result.WON, Result.LOST)  # Clone saves no game in play.
_RIGHT, _MIDDLE, _LEFT = 1, 2, 4
_OLD_BUTTONS = {1: _LEFT, 2: _MIDDLE, 4: _RIGHT}
_OLD_EVENT = struct.Struct(">BBBHHx")
# After an old file's events come its time, a name and a checksum. The last two vary by version.
_OLD_ENDINGS = ((100, 22), (100, 10), (0, 10))
_TICK_MS = 10


class _State(NamedTuple):
    ms: int
    held: int
    x: int
    y: int


def is_mvf(data: bytes) -> bool:
    """Whether the data has Clone's signature, or an old header with a first event at time 0."""
    if not data.startswith(_OLD_HEADERS):
        return data.startswith(_SIGNATURE)
    events = 6 + 2 * data[3]
    return data[events : events + 1] == b"\0"


def parse_mvf(data: bytes) -> Replay:
    stream = ByteStream(data, "MVF")
    return _parse_new(stream) if data.startswith(_SIGNATURE) else _parse_old(stream)


def _parse_new(stream: ByteStream) -> Replay:
    year = stream.read(71)[27:28]  # the last digit of its copyright
    if year not in (b"5", b"6", b"7"):
        raise BadInput("It is in a version of MVF other than 0.96, 0.97, 2006 and 2007.")
    is_097 = year == b"5"
    stream.read(3 if is_097 else 0)
    started = _date(stream)
    _level, mode = stream.read(2)
    ms = _hundredths(stream.read(3)) if is_097 else stream.number(3)
    results: tuple[Result, ...] = _OVER
    if is_097:
        results = (Result.WON if stream.number(2) == stream.number(2) else Result.LOST,)  # 3BV
        stream.read(6)  # clicks
    rules = Rules.either_flood(bool(stream.number(1)))
    mines = _mines(stream, first=1)
    player = player_name(stream.read(stream.number(1)))
    events = _unshuffled(stream, 5 if is_097 else 6)
    states = [_state_097(event) if is_097 else _state_2006(event) for event in events]
    # The stated time is the player's score. In 0.97, the events may be a tick off at either end.
    ends = {_TICK_MS: 0, ms - _TICK_MS: ms, ms + _TICK_MS: ms} if is_097 else {}
    presses = [press._replace(ms=ends.get(press.ms, press.ms)) for press in _presses(states)]
    return Replay(mines, presses, rules, results, ms, _MODES.get(mode, Mode.CHEAT), player, started)


def _parse_old(stream: ByteStream) -> Replay:
    """Read version 0.96 or earlier. Of the possible endings, the right one fits the last event."""
    mines, rules = _mines(stream, first=0), Rules.either_flood(bool(stream.number(1)))
    stream.read(1)
    body = stream.data[stream.at :]
    check_count(len(body) // _OLD_EVENT.size, MOST_REPLAY_EVENTS, "events")
    readings = []
    for name_length, checksum_length in _OLD_ENDINGS:
        end = max(0, len(body) - checksum_length - name_length - 3)
        ms = _hundredths(body[end : end + 3])
        states = list(_old_states(body[: end - end % _OLD_EVENT.size], ms))
        if states and ms - states[-1].ms <= CLOCK_SLACK_MS:
            readings.append((states, ms, player_name(body[end + 3 : end + 3 + name_length])))
    if not readings:
        raise stream.cut_short()
    states, ms, player = max(readings, key=lambda reading: len(reading[0]))
    presses = list(_presses([*states, states[-1]._replace(held=0)]))
    return Replay(mines, presses, rules, _OVER, ms, player=player)


def _date(stream: ByteStream) -> datetime | None:
    month, day, year, hour, minute, second = struct.unpack(">BBHBBB", stream.read(7))
    try:
        # Version 2007 sometimes writes the day as 0.
        return datetime(year, month, day or 1, hour, minute, second)
    except ValueError:
        return None


def _hundredths(time: bytes) -> int:
    return 1000 * int.from_bytes(time[:2]) + 10 * int.from_bytes(time[2:])


def _mines(stream: ByteStream, first: int) -> SquareSet:
    cols, rows = stream.read(2)
    places = struct.iter_unpack("BB", stream.read(2 * stream.number(2)))
    squares = [Square(row - first, col - first) for col, row in places]
    return checked_mines(checked_shape(rows, cols), squares)


def _unshuffled(stream: ByteStream, length: int) -> Iterator[int]:
    """Read each event as one integer, with its shuffled bits back in order."""
    digits = _digits(key=stream.number(2))
    order = sorted(range(8 * length), key=digits.__getitem__)
    # For each byte of an event, what each of its values adds to the integer.
    tables = [[0] for _ in range(length)]
    for bit in range(8 * length):
        table, worth = tables[bit // 8], 1 << order.index(bit)
        table += [value | worth for value in table]
    count = stream.number(3)
    check_count(count, MOST_REPLAY_EVENTS, "events")
    data = stream.read(count * length)
    columns = (map(table.__getitem__, data[at::length]) for at, table in enumerate(tables))
    return map(sum, zip(*columns, strict=True))


def _digits(key: int) -> str:
    """Derive a digit for each bit of an event. Sorting the bits by these undoes the shuffle."""
    low, high = sqrt(key), sqrt(key + 1000)
    lower, higher = sqrt(low + 1000), sqrt(high + 1000)
    waves = (
        *(cos(lower + 1000), sin(sqrt(high)), cos(lower)),
        *(sin(sqrt(low) + 1000), cos(higher), sin(higher)),
    )
    return "".join(f"{round(abs(wave) * 10**8):08}" for wave in waves)


def _state_097(event: int) -> _State:
    """Unpack an event of version 0.97.

    From its lowest bit, it has buttons (3), y (9), x (9), hundredths (7) and seconds (10).
    """
    ms = 1000 * (event >> 28 & 0x3FF) + 10 * (event >> 21 & 0x7F)
    return _State(ms, event & 7, event >> 12 & 0x1FF, event >> 3 & 0x1FF)


def _state_2006(event: int) -> _State:
    """Unpack an event of version 2006 or 2007.

    From its lowest bit, it has buttons (3), y + 32 (11), x + 32 (11) and milliseconds (22).
    """
    x, y = (event >> 14 & 0x7FF) - 32, (event >> 3 & 0x7FF) - 32
    return _State(event >> 25 & 0x3FFFFF, event & 7, x, y)


def _old_states(events: bytes, last_ms: int) -> Iterator[_State]:
    """Read an old file's events, until one's time goes back or passes `last_ms`."""
    before = 0
    for seconds, hundredths, buttons, x, y in _OLD_EVENT.iter_unpack(events):
        ms = 1000 * seconds + 10 * hundredths
        if not before <= ms <= last_ms:
            return
        held = sum(button for bit, button in _OLD_BUTTONS.items() if buttons & bit)
        yield _State(before := ms, held, x, y)


def _presses(states: Iterable[_State]) -> Iterator[Press]:
    held = 0
    for state in states:
        if state.held == held:
            continue
        down, up, held = state.held & ~held, held & ~state.held, state.held
        for changed, button in (
            (down & _LEFT, Button.LEFT_DOWN),
            (down & _RIGHT, Button.RIGHT_DOWN),
            (down & _MIDDLE, Button.MIDDLE_DOWN),
            (up & _LEFT, Button.LEFT_UP),
            (up & _RIGHT, Button.RIGHT_UP),
            (up & _MIDDLE, Button.MIDDLE_UP),
        ):
            if changed:
                yield Press.at_pixel(state.ms, button, state.x, state.y, _SQUARE_SIZE)
