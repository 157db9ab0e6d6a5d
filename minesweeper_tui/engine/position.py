"""What the player knows for a fact."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet


@dataclass(frozen=True, slots=True)
class Position:
    """The size, the mine total and the open numbers.

    Flags are the player's opinion, so they are no part of it.

    >>> position = Position.showing(Level(2, 2, 1), {Square.parse("A1"): 1})
    >>> position.number(Square.parse("A1")), position.hidden
    (1, {B1, A2, B2})
    """

    level: Level
    opened: SquareSet
    table: bytes
    """The open squares' numbers by index (see `Shape`), with 0 everywhere else."""

    @classmethod
    def showing(cls, level: Level, numbers: Mapping[Square, int]) -> Position:
        shape = level.shape
        opened = shape.of(numbers)
        table = bytearray(shape.size)
        for square, number in numbers.items():
            table[shape.index(square)] = number
        return cls(level, opened, bytes(table))

    @property
    def hidden(self) -> SquareSet:
        return self.opened.shape.all - self.opened

    def number(self, square: Square) -> int:
        return self.table[self.opened.shape.index(square)]

    @property
    def numbers(self) -> dict[Square, int]:
        """Each open square's number."""
        return {square: self.number(square) for square in self.opened}

    def neighbours(self, square: Square) -> SquareSet:
        return self.level.neighbours(square)
