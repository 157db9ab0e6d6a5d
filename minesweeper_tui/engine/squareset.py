"""Sets of squares, held as one integer so that the largest board stays fast."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from typing import TYPE_CHECKING, Any

from minesweeper_tui.engine.square import Square

if TYPE_CHECKING:
    from minesweeper_tui.engine.shape import Shape

_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")


class SquareSet(Set[Square]):
    """An immutable set of one board's squares. It iterates in reading order.

    >>> from minesweeper_tui.engine.shape import shape_of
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
        return SquareSet(self.shape, self.shape.spread(self.bits) & self.shape.all.bits)

    def within(self, reach: int) -> SquareSet:
        """The squares that are at most `reach` steps, from neighbour to neighbour, from these."""
        return self.spread().within(reach - 1) if reach else self

    def table(self) -> bytes:
        """A table with 1 for these squares and 0 for the rest."""
        return f"{self.bits:0{self.shape.size}b}"[::-1].encode().translate(_DIGITS_TO_BYTES)

    def neighbour_counts(self) -> bytes:
        """A table of how many of these squares each square touches."""
        shape, counts = self.shape, 0
        for place, bits in enumerate(shape.counts(self.bits)):
            if bits := bits & shape.all.bits:
                counts |= int.from_bytes(SquareSet(shape, bits).table(), "little") << place
        return counts.to_bytes(shape.size, "little")

    def paint(self, table: bytes, source: bytes) -> bytes:
        """`table` with these squares overwritten from `source`: one byte, or another table."""
        if not self:
            return table
        size = self.shape.size
        stencil = int.from_bytes(self.table(), "little") * 0xFF
        under = int.from_bytes(table, "little")
        over = int.from_bytes(source * size if len(source) == 1 else source, "little")
        return (under ^ (under ^ over) & stencil).to_bytes(size, "little")
