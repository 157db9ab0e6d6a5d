"""Mines as one bit for each square, in reading order from each byte's highest bit."""

from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import Shape, SquareSet


def bitmap_length(shape: Shape) -> int:
    return (shape.rows * shape.cols + 7) // 8


def write_bitmap(mines: SquareSet) -> bytes:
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
