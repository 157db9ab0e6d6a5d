"""A board's squares, and who touches whom. Nothing else knows that."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache, partial
from itertools import product, starmap

from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.variants import neighbourhood_of

Steps = tuple[int, ...]
Binary = tuple[int, int, int, int]
"""A count for every square at once: the bits of its ones, its twos, its fours and its eights."""


class Shape:
    """A board's size and variant, and the index of each square.

    Each row ends in a spare index, so a shift sideways never wraps into another row:

             A  B  C  spare
        1    0  1  2  (3)
        2    4  5  6  (7)

    A `SquareSet` has a bit for each index, and a *table* has a byte for each.

    >>> shape_of(4, 4, "knight").neighbours(Square.parse("A1"))
    {C2, B3}
    """

    def __init__(self, rows: int, cols: int, variant: str | None = None) -> None:
        self.rows, self.cols, self.variant = rows, cols, variant
        self.neighbourhood = neighbourhood_of(variant)
        self.stride = cols + 1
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

    def is_shifted(self, row: int) -> bool:
        """Whether this row sits half a square to the right."""
        return self.neighbourhood.staggered and row % 2 == 1

    def symmetries(self) -> list[Callable[[Square], Square]]:
        """List the ways to turn the board that keep its rules. The first leaves it as it is."""
        ends = product((0, self.rows - 1), (0, self.cols - 1))
        # The neighbours repeat every two rows, so the squares near the corners stand for all.
        tried = self.of(starmap(Square, ends)).within(2)
        turns = [partial(self._turned, way) for way in range(8 if self.rows == self.cols else 4)]
        return [
            turn
            for turn in turns
            if all({*map(turn, self.neighbours(at))} == self.neighbours(turn(at)) for at in tried)
        ]

    @cached_property
    def steps(self) -> list[Steps]:
        """For each index, what to add to it to reach each of its neighbours, in reading order."""
        reach = max(abs(down) for down, _ in self.neighbourhood.offsets)
        alike: dict[object, list[Steps]] = {}
        steps: list[Steps] = []
        for row in range(self.rows):
            # Away from the top and the bottom, every other row is the same.
            kind = row % 2, min(row, reach), min(self.rows - 1 - row, reach)
            if kind not in alike:
                alike[kind] = [self._steps_from(Square(row, col)) for col in range(self.cols)]
            steps += *alike[kind], ()
        return steps

    def spread(self, bits: int) -> int:
        """These squares and all their neighbours. There may be stray bits off the board too."""
        reached = bits
        for moved in self._moved(bits):
            reached |= moved
        return reached

    def counts(self, bits: int) -> Binary:
        """How many of these squares each square touches. There may be stray bits off the board."""
        ones = twos = fours = eights = 0
        for carry in self._moved(bits):
            ones, carry = ones ^ carry, ones & carry
            twos, carry = twos ^ carry, twos & carry
            fours, eights = fours ^ carry, eights | fours & carry
        return ones, twos, fours, eights

    def _turned(self, way: int, square: Square) -> Square:
        mirrored, upside_down, on_its_side = way & 1, way & 2, way & 4
        row = self.rows - 1 - square.row if upside_down else square.row
        col = self.cols - 1 - square.col if mirrored else square.col
        return Square(col, row) if on_its_side else Square(row, col)

    def _steps_from(self, square: Square) -> Steps:
        (row, col), rules, reached = square, self.neighbourhood, set()
        for down, right in rules.offsets:
            shifted = self.is_shifted(row) and down % 2 == 1
            to = Square(row + down, col + right + (1 if shifted else 0))
            reached.add(Square(to.row % self.rows, to.col % self.cols) if rules.wraps else to)
        own = self.index(square)
        return tuple(sorted(self.index(to) - own for to in reached - {square} if to in self))

    def _moved(self, bits: int) -> Iterator[int]:
        """These squares, moved by each step in turn."""
        for step, takers in self._takers.items():
            yield (bits & takers) << step if step > 0 else (bits & takers) >> -step

    @cached_property
    def _takers(self) -> dict[int, int]:
        """For each step, the bits of the squares that can take it."""
        alike: dict[Steps, list[int]] = defaultdict(list)
        for index, steps in enumerate(self.steps):
            alike[steps].append(index)
        takers: dict[int, int] = defaultdict(int)
        for steps, indices in alike.items():
            bits = self.at(indices).bits
            for step in steps:
                takers[step] |= bits
        return takers


class _Ordinary(Shape):
    """A block of three by three is three across and then three down, which takes fewer shifts."""

    def spread(self, bits: int) -> int:
        wide = bits | bits << 1 | bits >> 1
        return wide | wide << self.stride | wide >> self.stride

    def counts(self, bits: int) -> Binary:
        left, right, row = bits << 1, bits >> 1, self.stride
        low, high = _add(left, bits, right)
        ones, carried_twos = _add(low << row, left ^ right, low >> row)
        twos, fours = _add(high << row, left & right, high >> row)
        carried_fours = twos & carried_twos
        return ones, twos ^ carried_twos, fours ^ carried_fours, fours & carried_fours


def _add(a: int, b: int, c: int) -> tuple[int, int]:
    """The sum and the carry of three bits, for every square at once."""
    either = a ^ b
    return either ^ c, (a & b) | (either & c)


def shape_of(rows: int, cols: int, variant: str | None = None) -> Shape:
    """The one shape of this size and variant, so that its tables are worked out once."""
    return _shape_of(rows, cols, variant)


@lru_cache(maxsize=64)
def _shape_of(rows: int, cols: int, variant: str | None) -> Shape:
    return Shape(rows, cols, variant) if variant else _Ordinary(rows, cols)
