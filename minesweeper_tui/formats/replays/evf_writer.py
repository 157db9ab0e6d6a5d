"""Writing a game as EVF, version 4."""

import struct
from collections.abc import Iterator
from datetime import UTC, timedelta

from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.record import Event, EventKind, GameState, Origin, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.formats.binary import write_bitmap
from minesweeper_tui.formats.limits import (
    LONGEST_MS,
    check_count,
)
from minesweeper_tui.formats.replays.evf import (
    BUTTONS,
    MOUSE_EVENT,
    NEWEST_VERSION,
    SOFTWARE,
    EventType,
    SummaryBit,
)
from minesweeper_tui.formats.replays.presses import Button, Press
from minesweeper_tui.formats.replays.replay import (
    EPOCH,
    Mode,
)

_HEADER = struct.Struct(">BBBBBHBHHI2sQQ")
_GAP = struct.Struct(">BH")
_SQUARE_SIZE = 16
_CODES = {button: code for code, button in BUTTONS.items()}
_LEFT_CLICK = (Button.LEFT_DOWN, Button.LEFT_UP)
_RIGHT_CLICK = (Button.RIGHT_DOWN, Button.RIGHT_UP)
_CHORD = (Button.LEFT_DOWN, Button.BOTH_DOWN, Button.LEFT_UP, Button.RIGHT_UP)


def write_evf(record: Record) -> bytes:
    """Write a game as EVF. It has no undo, so only the moves that stand are written."""
    level, state, presses = record.level, record.state(), list(_presses(record))
    # A finished game ends at its last press, even if an undo left that as its first.
    ms = presses[-1].ms if state.board.over else min(record.ms, LONGEST_MS)
    started = record.started or EPOCH
    since_1970 = started.replace(tzinfo=started.tzinfo or UTC) - EPOCH
    start = max(0, since_1970 // timedelta(microseconds=1))
    header = _HEADER.pack(
        *(NEWEST_VERSION, _summary(state, presses), 0),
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
            *(text + b"\0" for text in (SOFTWARE, player, competition, player_id)),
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
    if record.origin.is_replayed:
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
    yield MOUSE_EVENT.pack(EventType.MOVE, 0, 0, 0)
    ms = x = y = 0
    for press in presses:
        wait = max(0, press.ms - ms)
        ms += wait
        while wait > 0xFF:
            gap = min(wait, 0xFFFF)
            yield _GAP.pack(EventType.GAP, gap)
            wait -= gap
        next_y, next_x = (line * _SQUARE_SIZE + _SQUARE_SIZE // 2 for line in press.square)
        yield MOUSE_EVENT.pack(_CODES[press.button], wait, next_x - x, next_y - y)
        x, y = next_x, next_y
    yield bytes([EventType.END])
