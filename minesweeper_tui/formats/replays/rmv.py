"""RMV, Viennasweeper's replay, in versions 1 and 2.

sweeping-view decodes it, but from a copy without the text. On the file itself it would fail on a
name with a colon or in an unexpected encoding, and on the oldest files, which state no 3BV.
"""

import logging

from sweeping_view.exceptions import SweepingViewException
from sweeping_view.rmv import RMVReplay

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
from minesweeper_tui.formats.replays.presses import Button, Press, presses_of
from minesweeper_tui.formats.replays.replay import Replay, Rules, moment, player_name

_SIGNATURE = b"*rmv"
_RESULTS = {"win": Result.WON, "blast": Result.LOST, "other": Result.UNFINISHED}
_TIDY_RESULT_TEXT = b"3BV:0#"
_MOST_READS_PER_EVENT = 5

# Or it would print a warning over the screen for each of one old kind of event.
logging.getLogger("sweeping_view").addHandler(logging.NullHandler())


class _Video(RMVReplay):  # type: ignore[misc]
    """A decoder that gives any mode as its number. sweeping-view's own knows only four."""

    MODES = LEVELS = range(256)


class _BoundedStream(ByteStream):
    """A stream that stops sweeping-view before a file with too many events fills the memory."""

    reads = 0

    def read(self, length: int) -> bytes:
        self.reads += 1
        check_count(self.reads // _MOST_READS_PER_EVENT, MOST_REPLAY_EVENTS, "events")
        return super().read(length)


def is_rmv(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def parse_rmv(data: bytes) -> Replay:
    tidy, player = _without_text(data)
    stream = _BoundedStream(tidy, "RMV")
    try:
        video = _Video(stream)
    except (SweepingViewException, IndexError, UnicodeDecodeError):
        raise stream.cut_short() from None
    check_count(len(video.events), MOST_REPLAY_EVENTS, "events")
    if not video.square_size:
        raise stream.cut_short()
    shape = checked_shape(video.rows, video.cols)
    early = [Press(0, Button.EARLY_FLAG, Square(*place)) for place in video.preflags]
    return Replay(
        checked_mines(shape, [Square(*place) for place in video.mines]),
        early + presses_of(video.events, video.square_size),
        Rules.either_flood(video.properties["questionmarks"], vienna=True),
        [_RESULTS[video.events[-1]["how"]]],
        video.timeth,
        video.properties["mode"],
        player,
        moment(video.timestamp_boardgen),
    )


def _without_text(data: bytes) -> tuple[bytes, str]:
    """Copy the file without its player fields or result text, and give the player's name too."""
    stream = ByteStream(data, "RMV")
    if not _SIGNATURE.startswith(data[: len(_SIGNATURE)]):
        raise BadInput("It is not an RMV replay, or its header is damaged.")
    stream.read(len(_SIGNATURE))
    version = stream.number(2)
    if version not in (1, 2):
        raise BadInput(f"It is in version {version} of RMV. This release reads 1 and 2.")
    stream.read(4 if version == 1 else 6)  # the program, from version 2; the file's size
    head = data[: stream.at]
    result_length = stream.number(2) if version == 1 else 0
    lengths = stream.read(16 if version == 1 else 18)
    stream.read(result_length)
    program = stream.read(int.from_bytes(lengths[:2]))
    fields = [stream.read(stream.number(1)) for _ in range(stream.number(2))]
    if version == 1:
        lengths = len(_TIDY_RESULT_TEXT).to_bytes(2) + lengths + _TIDY_RESULT_TEXT
    name = next(filter(None, fields[:2]), b"")  # or else the nickname
    return head + lengths + program + bytes(2) + data[stream.at :], player_name(name)
