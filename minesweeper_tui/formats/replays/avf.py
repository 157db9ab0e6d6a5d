"""AVF, Minesweeper Arbiter's replay.

sweeping-view decodes the mines and the events, but from a tidied copy. On the file itself it would
loop for ever at a cut, fail on a name with a colon or in Chinese, and miss the first events of a
game that starts right of the 16th column.
"""

import re

from sweeping_view.avf import AVFReplay

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.record import Result
from minesweeper_tui.engine.square import Square
from minesweeper_tui.formats.binary import ByteStream
from minesweeper_tui.formats.limits import (
    MOST_REPLAY_EVENTS,
    check_count,
    checked_mines,
    checked_shape,
)
from minesweeper_tui.formats.replays.presses import Button, presses_of
from minesweeper_tui.formats.replays.replay import Replay, Rules, player_name, written_moment

_MINES_BY_LEVEL = {3: 10, 4: 40, 5: 99}
_CUSTOM_LEVEL = 6
_SQUARE_SIZE = 16
_QUESTION_MARKS_ON = 17
_FREESWEEPER_VERSION = 0
_CHECKSUM_LENGTH = 16
_MOST_PADDING = 64
_TIME_LIMIT_MS = 998_000  # Arbiter ends a game when its clock, which starts at 1, shows 999.

# An event is 8 bytes: its type, then x, y and the seconds (from 1) in interleaved halves.
_EVENT_LENGTH = 8
_TYPE = b"[%s]" % re.escape(bytes(AVFReplay.MOUSE_EVENT_TYPES))
_END_OF_EVENTS = rb"..\0...\0."
_EVENTS = re.compile(
    rb"(?=..\x01...\0)((?:(?!%s)%s.{7})++)%s" % (_END_OF_EVENTS, _TYPE, _END_OF_EVENTS), re.DOTALL
)
_SUMMARY = re.compile(rb"\[[0-9]\|[^\]]{0,250}\]")

_TIDY_SUMMARY = b"\0\0[0|1.0:0:0:0|1.0:0:0:0]"
_TIDY_FIRST_EVENT = b"\x01\0\x01\0\0\0\0\0"
_TIDY_ENDING = b"\x01\0\0\0\0\0\0\0\0\0cs=" + bytes(_CHECKSUM_LENGTH) + b"\rname\rprogram"


def is_avf(data: bytes) -> bool:
    """Whether the data has a level, that level's mines, and soon after them a summary."""
    if len(data) < 10 or data[5] not in (*_MINES_BY_LEVEL, _CUSTOM_LEVEL):
        return False
    end = 6 + 2 * _MINES_BY_LEVEL.get(data[5], 2 + int.from_bytes(data[8:10]))
    return bool(re.search(rb"\[[0-9]\|[ -~]{8}", data[end : end + 64]))


def parse_avf(data: bytes) -> Replay:
    stream = ByteStream(data, "AVF")
    _skip_board(stream)
    summary = _SUMMARY.search(data, stream.at)
    events = summary and _events(data, summary.end())
    if not summary or not events:
        raise stream.cut_short()
    check_count(len(events[1]) // _EVENT_LENGTH, MOST_REPLAY_EVENTS, "events")
    player = _player(stream, events)
    parts = (b"\x01", data[1 : stream.at], _TIDY_SUMMARY, _TIDY_FIRST_EVENT, events[1])
    video = AVFReplay.from_bytes(b"".join(parts) + _TIDY_ENDING)
    shape = checked_shape(video.rows, video.cols)
    mines = checked_mines(shape, [Square(row - 1, col - 1) for row, col in video.mines])
    presses = presses_of(video.events, _SQUARE_SIZE)
    # The file states no result, but Arbiter saves a game only once it is over.
    ms = video.timeth - next((press.ms for press in presses if press.button is Button.LEFT_UP), 0)
    results = list(Result) if ms >= _TIME_LIMIT_MS else [Result.WON, Result.LOST]
    marks = data[summary.start() - 2] == _QUESTION_MARKS_ON
    rules = Rules.either_flood(marks)
    started = written_moment(summary[0].decode("latin-1"))
    return Replay(mines, presses, rules, results, max(ms, 0), player=player, started=started)


def _skip_board(stream: ByteStream) -> None:
    level = stream.read(6)[5]
    if level == _CUSTOM_LEVEL:
        stream.read(2)  # size
        stream.read(2 * stream.number(2))
    elif level in _MINES_BY_LEVEL:
        stream.read(2 * _MINES_BY_LEVEL[level])
    else:
        raise BadInput("It is not an AVF replay, or its header is damaged.")


def _events(data: bytes, start: int) -> re.Match[bytes] | None:
    """Find the events. Padding of no fixed length comes first, so the longest run is taken."""
    runs = (_EVENTS.match(data, at) for at in range(start, start + _MOST_PADDING))
    return max(filter(None, runs), key=lambda run: len(run[0]), default=None)


def _player(stream: ByteStream, events: re.Match[bytes]) -> str:
    """Read the player's name, which follows the checksum and a few labelled lines."""
    _, found, footer = stream.data[events.end() :].partition(b"cs=")
    if stream.data[0] == _FREESWEEPER_VERSION:
        footer = footer[len(events[0]) // _EVENT_LENGTH + 1 :]  # a byte for each event
    lines = footer[_CHECKSUM_LENGTH:].split(b"\r", 8)[1:]
    lines = [line for line in lines if not line.startswith((b"RealTime:", b"Skin:"))]
    if not found or len(lines) < 2:
        raise stream.cut_short()
    return player_name(lines[0])
