"""Other programs' replays, made up for tests.

A script is a list of steps such as `"left C5"`, a second apart. See `GESTURES`.
"""

import struct

from minesweeper_tui import Square
from minesweeper_tui.formats.binary import write_bitmap
from tests.boards import SMALL, mines_in

# As EVF and RMV number them.
GESTURES = {
    "left": (2, 3),
    "right": (4, 5),
    "middle": (6, 7),
    "both": (2, 4, 3, 5),
    "right-first": (4, 2, 5, 3),
    "release": (3,),
    "move": (1,),
    "early": (8,),
    "either": (2, 9, 5, 3),
    "left?": (10, 10),
    "right?": (11, 11),
    "middle?": (12, 12),
    "shift": (13, 3),
}
WIN = ["left C5", "right A3", "left F3", "left F2", "left F1"]
LOSS = ["left C5", "left E1"]
_AVF_TYPES = {1: 1, 2: 3, 3: 5, 4: 9, 5: 17, 6: 33, 7: 65, 13: 11}


def mouse(script, size=16):
    """The type, time, x and y of each event."""
    for second, step in enumerate(script):
        gesture, name = step.split()
        row, col = Square.parse(name)
        for code in GESTURES[gesture]:
            yield code, 1000 * second, col * size + 3, row * size + 3


def duration(script):
    return 1000 * (len(script) - 1)


def evf(
    script=WIN, drawing=SMALL, *, version=4, summary=0, mode=0, name=b"Ada", ms=None, extra=b""
):
    """`extra` is more events, put first in version 4."""
    mines, size = mines_in(drawing), 20
    ms = duration(script) if ms is None else ms
    data = bytes([version, summary]) + bytes(version >= 3)
    data += struct.pack(">BBHBHH", mines.shape.rows, mines.shape.cols, len(mines), size, mode, 999)
    if version < 4:
        texts = [b"test", name, b"", b"", b"1700000000000000", b"0", b"XX", b"device"]
        data += ms.to_bytes(3) + b"\0".join(texts[: 8 if version >= 2 else 7]) + b"\0"
        data += write_bitmap(mines)
        for code, time, x, y in mouse(script, size):
            data += bytes([code]) + time.to_bytes(3) + struct.pack(">HH", x, y)
        return data + (b"\xff" if version % 2 else bytes(33))
    data += struct.pack(">I2sQQ", ms, b"XX", 1_700_000_000_000_000, 0) + b"test\0"
    data += b"converter\0big5\0" if summary & 0x08 else b""
    data += name + b"\0\0\0" + b"\0\2id" + write_bitmap(mines) + b"\0\1speed\0" + extra
    before = (0, 0, 0)
    for code, *now in mouse(script, size):
        wait, dx, dy = (new - old for new, old in zip(now, before, strict=True))
        data += struct.pack(">BH", 255, wait) if wait else b""
        data += struct.pack(">BBhh", code, 0, dx, dy)
        before = now
    return data + b"\0\0\3sum"


def avf(script=WIN, drawing=SMALL, *, name=b"Ada", marks=False, version=52, padding=b"\4\3\t"):
    mines = mines_in(drawing)
    data = bytes([version, 1, 2, 3, 4, 6, mines.shape.cols - 1, mines.shape.rows - 1])
    data += len(mines).to_bytes(2) + bytes(n + 1 for square in mines for n in square)
    data += b"\5\6" + (b"\x11" if marks else b"\x7f")
    data += b"[[3|W6H6M4|2.1.2020.10:00:00:000|2.10:00:04:000|B5T5.00]" + padding
    events = list(mouse(script))
    for code, time, x, y in events:
        (x1, x2), (y1, y2), (s1, s2) = (divmod(n, 256) for n in (x, y, time // 1000 + 1))
        data += bytes([_AVF_TYPES[code], x1, s2, x2, 0, y1, s1, y2])
    data += b"\1" + bytes(7) + b"0100\rcs="
    data += b"\r" * (len(events) + 1) if version == 0 else b""
    data += b"sum\r" * 4 + (b"\rRealTime: 4.00\rSkin: 3.1" if version >= 47 else b"")
    data += b"\rmore" if version == 0 else b""
    return data + b"\r" + name + b"\rArbiter"


def rmv(
    script=WIN, drawing=SMALL, *, version=2, end=16, mode=0, name=b"Ada", marks=False, early=()
):
    """`end` is 15 for a loss, 16 for a win and 17 for neither."""
    mines = mines_in(drawing)
    size, left, top = (16, 12, 56) if version == 1 else (24, 0, 0)
    result = b"\nLEVEL:Custom#NAME:" + name + b"#\n"
    player = b"\0\1" + bytes([len(name)]) + name
    board = struct.pack(">IBBH", 1_700_000_000, mines.shape.cols, mines.shape.rows, len(mines))
    board += bytes(n for row, col in mines for n in (col, row))
    flags = bytes(n for row, col in map(Square.parse, early) for n in (col, row))
    flags = len(early).to_bytes(2) + flags if early else b""
    properties = bytes([marks, 0, mode, 3] + ([] if version == 1 else [5, 0, size]))
    events = b"\0\0\0\0\1" if version == 1 else b""
    # The first press comes before the recording starts.
    for code, time, x, y in list(mouse(script, size))[1:]:
        events += bytes([code]) + time.to_bytes(3) + struct.pack(">Bhh", 0, x + left, y + top)
        events += b"\x09\0\0"
    events += bytes([end]) + duration(script).to_bytes(3)
    parts = [b"test", player, board, flags, properties]
    parts = [result, *parts] if version == 1 else [*parts, b"\0\1\1k\1v"]
    head = b"*rmv" + version.to_bytes(2) + bytes(4 if version == 1 else 6)
    head += b"".join(len(part).to_bytes(2) for part in parts) + struct.pack(">IH", len(events), 3)
    return head + b"".join(parts) + events + b"sum"
