"""What binary formats share: reading from front to back, and mines as a bitmap."""

from collections.abc import Iterator
from struct import Struct

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.shape import Shape
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet


class ByteStream:
    """A stream that raises at the end of its bytes, rather than give fewer than were asked for."""

    def __init__(self, data: bytes, format_name: str) -> None:
        self.data = data
        self.at = 0
        self._format_name = format_name

    def read(self, length: int) -> bytes:
        start, self.at = self.at, self.at + length
        if self.at > len(self.data):
            raise self.cut_short()
        return self.data[start : self.at]

    def number(self, length: int, *, signed: bool = False) -> int:
        return int.from_bytes(self.read(length), "big", signed=signed)

    def string(self) -> bytes:
        """Read the bytes up to the next zero, and skip the zero."""
        end = self.data.find(0, self.at)
        if end < 0:
            raise self.cut_short()
        return self.read(end + 1 - self.at)[:-1]

    def ahead(self, record: Struct) -> Iterator[tuple[int, ...]]:
        """Unpack the remaining bytes as records of one layout, without moving the stream."""
        rest = memoryview(self.data)[self.at :]
        return record.iter_unpack(rest[: len(rest) - len(rest) % record.size])

    def cut_short(self) -> BadInput:
        return BadInput(f"This {self._format_name} replay is cut short or damaged.")


def bitmap_length(shape: Shape) -> int:
    return (shape.rows * shape.cols + 7) // 8


def write_bitmap(mines: SquareSet) -> bytes:
    """Pack the mines as one bit a square, in reading order from each byte's highest bit."""
    bitmap = bytearray(bitmap_length(mines.shape))
    for row, col in mines:
        byte, bit = divmod(row * mines.shape.cols + col, 8)
        bitmap[byte] |= 0x80 >> bit
    return bytes(bitmap)


def parse_bitmap(shape: Shape, bitmap: bytes) -> SquareSet:
    return shape.of(
        Square(*divmod(place, shape.cols))
        for place in range(shape.rows * shape.cols)
        if bitmap[place // 8] & 0x80 >> place % 8
    )
