"""A square, and its name."""

from __future__ import annotations

import re
from collections.abc import Callable
from operator import index
from typing import Any, NamedTuple

from minesweeper_tui.engine.errors import BadInput, WrongArgument, check_argument
from minesweeper_tui.engine.wording import quoted

_NAME = re.compile(r"([A-Za-z]{1,3})\s*([0-9]{1,9})")


def column_name(col: int) -> str:
    """The letters of a zero-based column: A to Z and then AA, as in a spreadsheet."""
    name = ""
    while col >= 0:
        col, letter = divmod(col, 26)
        name = chr(ord("A") + letter) + name
        col -= 1
    return name


class Square(NamedTuple):
    """A zero-based row and column, written `B3`. Squares sort in reading order.

    >>> Square.parse("B3")
    Square(row=2, col=1)
    >>> print(Square(0, 26))
    AA1
    """

    row: int
    col: int

    @classmethod
    def parse(cls, text: str) -> Square:
        check_argument("text", text, str, 'text, such as "B3"')
        match = _NAME.fullmatch(text.strip())
        if not match:
            raise BadInput(f"{quoted(text)} is not a square. Write the column, then the row: B3.")
        col = 0
        for letter in match[1].upper():
            col = col * 26 + ord(letter) - ord("A") + 1
        return cls(int(match[2]) - 1, col - 1)

    def __str__(self) -> str:
        return f"{column_name(self.col)}{self.row + 1}"

    def distance(self, other: Square) -> int:
        """How many arrow presses apart two squares are."""
        return abs(self.row - other.row) + abs(self.col - other.col)


def square_argument(name: str, value: Any) -> Square:
    """Make a `Square` of a square or a plain `(row, col)`, or raise `WrongArgument`."""
    try:
        row, col = value
        return Square(index(row), index(col))
    except (TypeError, ValueError):
        wanted = 'a Square of two whole numbers, such as Square.parse("B3")'
        raise WrongArgument.of(name, value, wanted) from None


Namer = Callable[[Square], str]
"""How a message writes a square: `str`, unless the labels on screen are numbers."""
