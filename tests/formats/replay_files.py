"""Other programs' replays, made up for tests.

A script is a list of steps such as `"left C5"`, a second apart. See `GESTURES`.
"""

import struct
from math import cos, sin, sqrt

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
    script=WIN,
    drawing=SMALL,
    *,
    version=4,
    summary=0,
    mode=0,
    name=b"Ada",
    ms=None,
    extra=b"",
    software=b"test",
    start=1_700_000_000_000_000,
):
    """`extra` is more events, put first in version 4."""
    mines, size = mines_in(drawing), 20
    ms = duration(script) if ms is None else ms
    data = bytes([version, summary]) + bytes(version >= 3)
    data += struct.pack(">BBHBHH", mines.shape.rows, mines.shape.cols, len(mines), size, mode, 999)
    if version < 4:
        texts = [software, name, b"", b"", str(start).encode(), b"0", b"XX", b"device"]
        data += ms.to_bytes(3) + b"\0".join(texts[: 8 if version >= 2 else 7]) + b"\0"
        data += write_bitmap(mines)
        for code, time, x, y in mouse(script, size):
            data += bytes([code]) + time.to_bytes(3) + struct.pack(">HH", x, y)
        return data + (b"\xff" if version % 2 else bytes(33))
    data += struct.pack(">I2sQQ", ms, b"XX", start, 0) + software + b"\0"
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


def mvf(script=WIN, drawing=SMALL, *, version=2007, name=b"Ada", mode=1, key=1234, ms=None):
    """`version` is 96, 97, 2006 or 2007. Only 97 states its result: a win, unless it is `LOSS`."""
    mines, ms = mines_in(drawing), duration(script) if ms is None else ms
    board = struct.pack(">BBH", mines.shape.cols, mines.shape.rows, len(mines))
    board += bytes(n + (version > 96) for row, col in mines for n in (col, row))
    time = struct.pack(">HB", ms // 1000, ms % 1000 // 10)
    left, right, middle = (1, 4, 2) if version == 96 else (4, 1, 2)
    held, states = 0, []
    for code, when, x, y in mouse(script):
        held ^= {2: left, 3: left, 4: right, 5: right, 6: middle, 7: middle}.get(code, 0)
        states.append((held, when, x, y))
    if version == 96:
        events = [struct.pack(">BxBHHx", when // 1000, held, x, y) for held, when, x, y in states]
        ending = b"\0\5\0\1\2\0" + time + name.ljust(100) + b"\0" + b"checksum!!" * 2 + b"\0"
        return board + bytes(2) + b"".join(events) + ending
    head = b"\x11Minesweeper Clone\t2004-" + (b"2005" if version == 97 else b"%d" % version)
    data = head.ljust(74 if version == 97 else 71) + struct.pack(">BBH3B", 11, 14, 2023, 22, 13, 20)
    data += bytes([4, mode])
    data += (
        time + struct.pack(">HH6x", 4, 4 - (script == LOSS)) if version == 97 else ms.to_bytes(3)
    )
    data += b"\0" + board + bytes([len(name)]) + name + key.to_bytes(2) + len(states).to_bytes(3)
    for held, when, x, y in states:
        if version == 97:
            data += _shuffled(held | y << 3 | x << 12 | when // 1000 << 28, 5, key)
        else:
            data += _shuffled(held | y + 32 << 3 | x + 32 << 14 | when << 25, 6, key)
    return data


def _shuffled(event, length, key):
    a, b = sqrt(key), sqrt(key + 1000)
    waves = [cos(sqrt(a + 1000) + 1000), sin(sqrt(b)), cos(sqrt(a + 1000))]
    waves += [sin(sqrt(a) + 1000), cos(sqrt(b + 1000)), sin(sqrt(b + 1000))]
    digits = "".join(f"{abs(wave):.8f}"[2:] for wave in waves[:length])
    places = [at for digit in "0123456789" for at, found in enumerate(digits) if found == digit]
    return sum((event >> bit & 1) << at for bit, at in enumerate(places)).to_bytes(length, "little")


def rawvf(script=WIN, drawing=SMALL, *, name=b"Ada", header="", place="{col} {row} ({x} {y})"):
    mines, kinds = mines_in(drawing), ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr"]
    lines = [
        f"{header}Timestamp: 2023-11-14 22:13:20",
        f"Width: {mines.shape.cols}\nHeight: {mines.shape.rows}\nMines: {len(mines)}\nBoard:",
        *drawing.replace(".", "0").split(),
        "Events:\n0.000 start",
    ]
    for code, time, x, y in mouse(script):
        where = place.format(col=x // 16 + 1, row=y // 16 + 1, x=x, y=y)
        lines += [f"{time / 1000:.2f} {kinds[code]} {where}", "number3 4 2"]
    return b"RawVF_Version: Rev5\nPlayer: " + name + b"\n" + "\n".join(lines[:-1]).encode()


# Release 1.1 imported these into imported-by-1.1.sql. Most had a name, date or help misread.
OLD_IMPORTS = {
    "1-gbk.evf": evf(name="陈玥".encode("gbk")),
    "2-latin.rawvf": rawvf(name="Pää".encode("cp1252")),
    "3-gbk.rawvf": rawvf(name="扫雷".encode("gbk")),
    "4-seconds.evf": evf(name=b"Bo", version=3, software=b"Viennasweeper", start=1_700_000_000),
    "5-text.evf": evf(name=b"Cy", version=3, software=b"Arbiter", start="14.11.2023.22:13:20:5"),
    "6-aided.evf": evf(["right A3", "right A3", *WIN], name=b"Di", summary=0x80),
    "7-local.avf": avf(name="Pääskynen ää".encode("cp1252")),
    "8-zone.rawvf": rawvf(name=b"Ed").replace(b"22:13:20", b"22:13:20+05:30"),
}
