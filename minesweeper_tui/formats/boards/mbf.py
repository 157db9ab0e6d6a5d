"""MBF: the width, the height, the mine count, then a column and a row for each mine."""

import re
import struct

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.formats.limits import checked_board, checked_mines, checked_shape

_HEADER = struct.Struct(">BBH")
_HEX = re.compile(r"[\s\[`]*+(?:(?:0x)?[0-9a-f]{2}[\s,]*+){6,}+[\s\]`]*+", re.IGNORECASE)


def hex_bytes(text: str) -> bytes:
    """Decode pairs of hexadecimal digits, as sites show an MBF board. Other text gives b""."""
    return bytes.fromhex(re.sub(r"0[xX]|[\W]", "", text)) if _HEX.fullmatch(text) else b""


def is_mbf(data: bytes) -> bool:
    """Whether the length and every mine fit the header, since MBF has no signature."""
    if len(data) < 6 or len(data) != 4 + 2 * int.from_bytes(data[2:4]):
        return False
    return max(data[4::2]) < data[0] and max(data[5::2]) < data[1]


def write_mbf(board: Board) -> bytes:
    level = board.level
    places = bytes(number for row, col in board.mines for number in (col, row))
    return _HEADER.pack(level.cols, level.rows, level.mines) + places


def parse_mbf(data: bytes) -> Board:
    if len(data) < _HEADER.size:
        raise BadInput("This MBF board is cut short.")
    cols, rows, count = _HEADER.unpack_from(data)
    if len(data) != (needed := _HEADER.size + 2 * count):
        raise BadInput(
            f"This MBF board is cut short or damaged: with {counted(count, 'mine')} "
            f"it should have {needed:,} bytes, not {len(data):,}."
        )
    squares = [Square(row, col) for col, row in struct.iter_unpack("BB", data[_HEADER.size :])]
    return checked_board(checked_mines(checked_shape(rows, cols), squares))
