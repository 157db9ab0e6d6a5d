"""The top of every screen: something at the left, in the middle and at the right."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from rich.text import Text
from textual.geometry import Region

from minesweeper_tui.styled import Tone, Words, blank, fitted, joined, styled
from minesweeper_tui.tui.kit.sheet import Sheet

_GAP = 2
_NARROWEST = 72  # over a small board


class Heading(NamedTuple):
    """A header's words. Each side lists versions, longest first; the first that fits is shown."""

    left: Sequence[Words]
    middle: Sequence[Text] = ()
    """The rows of the middle part, which is left out if there is no room."""
    right: Sequence[Words] = ("",)


def titles(*choices: str) -> list[Text]:
    return [styled(choice, Tone.ACCENT) for choice in choices]


def counters(named: Mapping[str, object], gap: str = "  ") -> Text:
    """Write named figures, as in `Mines: 10  Flags: 3`."""
    parts = (
        ((f"{name}: ", Tone.QUIET), (str(value), Tone.STRONG)) for name, value in named.items()
    )
    return joined((Text.assemble(*part) for part in parts), gap)


class Header(Sheet):
    def __init__(self, title: str = "") -> None:
        super().__init__(self._lines)
        self.heading = Heading(titles(title))
        self._over: Region | None = None

    def show(self, heading: Heading, over: Region | None = None) -> None:
        """Show a heading. Given the region of a board's squares, it is as wide as they are."""
        if (heading, over) != (self.heading, self._over):
            self.heading, self._over = heading, over
            self.redraw()

    def _lines(self, columns: int, height: int) -> list[Text]:
        width = columns - 2 if columns >= _NARROWEST else columns
        if self._over:
            width = min(width, max(self._over.width, _NARROWEST))
        left, middle, right = self._fitting(width)
        wide = middle[0].cell_len if middle else 0
        centre = min((width - wide) // 2, width - right.cell_len - wide - 1)
        start = max(left.cell_len + 1, centre)
        lines = [fitted(joined([" " * start, row]), width) for row in middle] or blank()
        words = joined([fitted(left, start), middle[len(middle) // 2] if middle else ""])
        lines[len(lines) // 2] = joined([fitted(words, width - right.cell_len), right])
        # A spare row goes between the header and what is under it.
        return [*blank(height - len(lines) - 1), *lines]

    def _fitting(self, width: int) -> tuple[Text, Sequence[Text], Text]:
        lefts, middle, rights = self.heading
        for rows, left, right in product((middle, ()), map(styled, lefts), map(styled, rights)):
            if left.cell_len + right.cell_len + _GAP + (rows[0].cell_len if rows else 0) <= width:
                return left, rows, right
        return Text(), (), styled(rights[-1])
