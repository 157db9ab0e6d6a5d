"""Typing a square's name, to send the cursor there."""

import re
from contextlib import suppress
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square

_LONGEST = 5


class Naming(NamedTuple):
    """What has been typed so far, such as `K1`."""

    text: str = ""

    def after(self, key: str) -> "Naming | None":
        """Add a key to the name. Return None if the key is no part of a name, and so ends it."""
        if key == "backspace":
            return Naming(self.text[:-1])
        text = self.text + key.upper()
        fits = len(key) == 1 and re.fullmatch("[A-Z]+[0-9]*", text)
        return Naming(text[:_LONGEST]) if fits else None

    def square_on(self, level: Level) -> Square | None:
        with suppress(BadInput):
            square = Square.parse(self.text)
            return square if square in level.shape else None
        return None

    @property
    def prompt(self) -> str:
        return f"Go to: {self.text}_" if self.text else "Go to: type a square, such as B3."
