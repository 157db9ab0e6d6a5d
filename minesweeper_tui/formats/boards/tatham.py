"""A game ID from Simon Tatham's Mines, such as `9x9:4,4,m` and a bitmap in hexadecimal."""

import re
from hashlib import sha1

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.square import Square
from minesweeper_tui.formats.binary import parse_bitmap
from minesweeper_tui.formats.limits import check_digits, checked_board, checked_shape

_GAME_ID = re.compile(
    r"(?P<cols>[0-9]{1,9})(?:x(?P<rows>[0-9]{1,9}))?(?:[an][a-z0-9]*)?"
    r"(?:(?P<no_layout>#|:r)|:(?:(?P<x>[0-9]{1,9}),(?P<y>[0-9]{1,9}),)?(?P<mask>[mu]?))"
    r"(?P<digits>.*)"
)


def parse_game_id(text: str) -> Board:
    match = _GAME_ID.fullmatch("".join(text.split()).lower())
    if not match:
        raise BadInput("This is not a game ID, which has a size, a colon and then the mines.")
    if match["no_layout"]:
        raise BadInput(
            "This game ID holds no layout, only a random seed. In Mines, make the first click, "
            "then copy the game ID from Game > Specific."
        )
    cols = int(match["cols"])
    shape = checked_shape(int(match["rows"] or cols), cols)
    area, digits = shape.rows * cols, match["digits"]
    check_digits(digits, "0123456789abcdef", (area + 3) // 4, "game ID")
    bitmap = bytes.fromhex(digits + "0" * (len(digits) % 2))
    mines = parse_bitmap(shape, _unmasked(bitmap, area) if match["mask"] == "m" else bitmap)
    start = Square(int(match["y"]), int(match["x"])) if match["x"] else None
    return checked_board(mines, start)


def _unmasked(bitmap: bytes, area: int) -> bytes:
    """Undo the masking of a bitmap, in which each half was masked with a hash of the other."""
    front, back = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    back = _masked(back, key=front)
    spare_bits = -area % 8
    back = back[:-1] + bytes([back[-1] >> spare_bits << spare_bits])
    return _masked(front, key=back) + back


def _masked(half: bytes, key: bytes) -> bytes:
    blocks = (key + b"%d" % block for block in range(len(half) // 20 + 1))
    stream = b"".join(sha1(block, usedforsecurity=False).digest() for block in blocks)
    return bytes(byte ^ mask for byte, mask in zip(half, stream, strict=False))
