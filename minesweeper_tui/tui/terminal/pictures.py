"""Pictures that pass through Textual as text, so that it clips and covers them like any other.

Each cell of a picture is a private-use character that says which cell it is, in a colour that says
which picture. The frame writer finds those that are left, and sends their pixels.
"""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Size

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 16  # cells
_FIRST_CELL = 0x100000
_MOST_COLOURS = 16  # what the plainest sixel terminal has

_by_colour: dict[str, "Picture"] = {}


class Picture:
    """It lasts for as long as the process, so make one for each thing that there is to draw."""

    def __init__(self, draw: Callable[[int, int], "Image"], size: Size, on: str) -> None:
        """`draw` is given a width and a height in pixels. `size` is in cells."""
        self._draw, self.size = draw, size
        self.number = len(_by_colour) + 1
        colour = f"#{self.number:06x}"
        _by_colour[colour] = self
        style = Style(color=colour, bgcolor=on)
        starts = range(_FIRST_CELL, _FIRST_CELL + size.height * LONGEST_SIDE, LONGEST_SIDE)
        self.lines = tuple(
            (Segment("".join(map(chr, range(start, start + size.width))), style),)
            for start in starts
        )

    def image(self, cell: Size) -> "Image":
        """Draw it with a palette of a few colours, which makes it small to send."""
        drawn = self._draw(self.size.width * cell.width, self.size.height * cell.height)
        return drawn.quantize(_MOST_COLOURS)


def picture_in(text: str, style: Style | None) -> Picture | None:
    if style and style.color and text >= chr(_FIRST_CELL):
        return _by_colour.get(style.color.name)
    return None


@cache
def place_of(character: str) -> Offset:
    """Which of its picture's cells this is."""
    row, column = divmod(ord(character) - _FIRST_CELL, LONGEST_SIDE)
    return Offset(column, row)
