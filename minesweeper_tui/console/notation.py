"""The two ways to name a square. A move must use the one that the labels show."""

import re
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import quoted

_ROW_COL = re.compile(r"\(?\s*(-?[0-9]{1,9})\s*[, ]\s*(-?[0-9]{1,9})\s*\)?")


class Notation(NamedTuple):
    numbered: bool = False

    @property
    def example(self) -> str:
        return self.name(Square(2, 1))

    def name(self, square: Square) -> str:
        return f"{square.row},{square.col}" if self.numbered else str(square)

    def read(self, text: str) -> Square:
        if pair := _ROW_COL.fullmatch(text):
            if self.numbered:
                return Square(int(pair[1]), int(pair[2]))
            raise BadInput(f"Squares here are a column letter, then a row number. {self._forms}")
        try:
            square = Square.parse(text)
        except BadInput:
            raise BadInput(f"I don't understand {quoted(text)}. {self._forms}") from None
        if self.numbered:
            raise BadInput(f"Squares here are row,col, counted from 0. {self._forms}")
        return square

    @property
    def _forms(self) -> str:
        return f"Type {self.example} to dig, f {self.example} to flag, or help."
