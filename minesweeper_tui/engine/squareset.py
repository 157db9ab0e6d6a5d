"""Sets of squares, held as one integer so that the largest board stays fast."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from typing import Any

from minesweeper_tui.engine.square import Square

_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")


class Shape:
    """A board's size, and the index of each square.

    Each row ends in a spare index, so a step sideways never wraps into another row:

             A  B  C  spare
        1    0  1  2  (3)
        2    4  5  6  (7)

    A `SquareSet` has a bit for each index, and a *table* has a byte for each.
    """

    __slots__ = ("all", "cols", "none", "rows", "size", "steps", "stride")

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.stride = row = cols + 1
        self.steps = (-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1)
        """What to add to an index to reach each of its eight neighbours."""
        self.size = rows * self.stride
        self.none = SquareSet(self, 0)
        self.all = SquareSet(self, int(("0" + "1" * cols) * rows, 2))

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.rows and 0 <= square[1] < self.cols

    def index(self, square: Square) -> int:
        return square[0] * self.stride + square[1]

    def square(self, index: int) -> Square:
        return Square(*divmod(index, self.stride))

    def lines(self, table: bytes) -> list[str]:
        """A table of characters, as one string for each row."""
        text = table.decode()
        return [text[row : row + self.cols] for row in range(0, self.size, self.stride)]

    def only(self, square: Square) -> SquareSet:
        return SquareSet(self, 1 << self.index(square))

    def at(self, indices: Iterable[int]) -> SquareSet:
        packed = bytearray(self.size // 8 + 1)
        for index in indices:
            packed[index >> 3] |= 1 << (index & 7)
        return SquareSet(self, int.from_bytes(packed, "little"))

    def of(self, squares: Iterable[Square]) -> SquareSet:
        """The set of these squares, which must all be on the board."""
        chosen = list(squares)
        for square in chosen:
            if square not in self:
                raise ValueError(f"{square} is off the board")
        return self.at(map(self.index, chosen))

    def neighbours(self, square: Square) -> SquareSet:
        centre = self.only(square)
        return centre.spread() - centre


@lru_cache(maxsize=64)
def shape_of(rows: int, cols: int) -> Shape:
    return Shape(rows, cols)


class SquareSet(Set[Square]):
    """An immutable set of one board's squares. It iterates in reading order.

    >>> shape = shape_of(rows=2, cols=3)
    >>> corner = shape.only(Square.parse("A1"))
    >>> corner.spread()
    {A1, B1, A2, B2}
    >>> shape.all - corner.spread()
    {C1, C2}
    """

    __slots__ = ("bits", "shape")

    def __init__(self, shape: Shape, bits: int) -> None:
        self.shape = shape
        self.bits = bits

    def __contains__(self, square: Any) -> bool:
        if not isinstance(square, tuple):
            return False
        row, col, shape = square[0], square[1], self.shape
        on_board = 0 <= row < shape.rows and 0 <= col < shape.cols
        return bool(on_board and self.bits >> (row * shape.stride + col) & 1)

    def __iter__(self) -> Iterator[Square]:
        return map(self.shape.square, self.indices())

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __bool__(self) -> bool:
        return self.bits != 0

    def __repr__(self) -> str:
        return f"{{{', '.join(map(str, self))}}}"

    def __eq__(self, other: object) -> bool:
        if type(other) is SquareSet and other.shape.stride == self.shape.stride:
            return self.bits == other.bits
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __and__(self, other: Set[Any]) -> SquareSet:
        return SquareSet(self.shape, self.bits & self._bits_of(other, clip=True))

    def __or__(self, other: Set[Any]) -> SquareSet:
        return SquareSet(self.shape, self.bits | self._bits_of(other))

    def __xor__(self, other: Set[Any]) -> SquareSet:
        return SquareSet(self.shape, self.bits ^ self._bits_of(other))

    def __sub__(self, other: Set[Any]) -> SquareSet:
        return SquareSet(self.shape, self.bits ^ (self.bits & self._bits_of(other, clip=True)))

    def _bits_of(self, other: Set[Any], *, clip: bool = False) -> int:
        if type(other) is SquareSet and other.shape.stride == self.shape.stride:
            return other.bits
        return self.shape.of(at for at in other if not clip or at in self).bits

    @classmethod
    def _from_iterable(cls, squares: Iterable[Any]) -> frozenset[Any]:
        # What `Set` builds when a plain set is on the left of an operator.
        return frozenset(squares)

    def indices(self) -> Iterator[int]:
        # Dropping the low zeros first keeps a small set quick, wherever it is on a large board.
        low = max(0, (self.bits & -self.bits).bit_length() - 1)
        digits = bin(self.bits >> low)[:1:-1]
        index = digits.find("1")
        while index >= 0:
            yield low + index
            index = digits.find("1", index + 1)

    def first(self) -> Square:
        """The first square in reading order. The set must not be empty."""
        return self.shape.square((self.bits & -self.bits).bit_length() - 1)

    def spread(self) -> SquareSet:
        """These squares and all their neighbours."""
        stride = self.shape.stride
        wide = self.bits | self.bits << 1 | self.bits >> 1
        return SquareSet(self.shape, (wide | wide << stride | wide >> stride) & self.shape.all.bits)

    def within(self, reach: int) -> SquareSet:
        """The squares that are at most `reach` rows and columns from one of these."""
        return self.spread().within(reach - 1) if reach else self

    def table(self) -> bytes:
        """A table with 1 for these squares and 0 for the rest."""
        return f"{self.bits:0{self.shape.size}b}"[::-1].encode().translate(_DIGITS_TO_BYTES)

    def neighbour_counts(self) -> bytes:
        """A table of how many of these squares each square touches."""
        size, row = self.shape.size, 8 * self.shape.stride
        # No sum passes 9, so adding whole tables as integers never carries between bytes.
        own = int.from_bytes(self.table(), "little")
        wide = own + (own << 8) + (own >> 8)
        counts = wide + (wide << row) + (wide >> row) - own
        return counts.to_bytes(size + self.shape.stride + 1, "little")[:size]

    def paint(self, table: bytes, source: bytes) -> bytes:
        """`table` with these squares overwritten from `source`: one byte, or another table."""
        if not self:
            return table
        size = self.shape.size
        stencil = int.from_bytes(self.table(), "little") * 0xFF
        under = int.from_bytes(table, "little")
        over = int.from_bytes(source * size if len(source) == 1 else source, "little")
        return (under ^ (under ^ over) & stencil).to_bytes(size, "little")
