"""Writing a game as EVF version 4: the mouse presses that would have played it."""

import struct
from collections.abc import Iterator
from datetime import timedelta

from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.record import Event, EventKind, Origin, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.formats.bitmap import write_bitmap
from minesweeper_tui.formats.limits import LONGEST_MS
from minesweeper_tui.formats.replays.evf import BUTTONS, NEWEST_VERSION, Code, Summary
from minesweeper_tui.formats.replays.presses import Button, Press
from minesweeper_tui.formats.replays.replay import EPOCH, Mode

_HEADER = struct.Struct(">BBBBBHBHHI2sQQ")
_MOUSE_EVENT = struct.Struct(">BBhh")
_GAP = struct.Struct(">BH")
_SOFTWARE = b"minesweeper-tui"
_SQUARE_SIZE = 16
_CODES = {button: code for code, button in BUTTONS.items()}
_LEFT_CLICK = (Button.LEFT_DOWN, Button.LEFT_UP)
_RIGHT_CLICK = (Button.RIGHT_DOWN, Button.RIGHT_UP)
_CHORD = (Button.LEFT_DOWN, Button.BOTH_DOWN, Button.LEFT_UP, Button.RIGHT_UP)


def write_evf(record: Record) -> bytes:
    """EVF has no undo, so only the moves that stand are written."""
    level, ms = record.level, min(record.ms, LONGEST_MS)
    presses = list(_presses(record))
    start = max(0, (record.started - EPOCH) // timedelta(microseconds=1)) if record.started else 0
    header = _HEADER.pack(
        *(NEWEST_VERSION, _summary(record, presses), 0),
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
