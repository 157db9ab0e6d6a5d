"""Rows of cells as lines of text, in as many columns as fit."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from minesweeper_tui.history.listing import TEXT_COLUMNS

Row = Mapping[str, str]

_WIDEST_GAP = 3
_WIDEST_CELL = 34


def fitting_widths(
    rows: Sequence[Row], width: int, spare: Iterable[str], gap: int, most: int = sys.maxsize
) -> dict[str, int]:
    """Empty columns are left out, and then the `spare` ones in order, until the rest fit."""
    widths = {
        heading: min(most, max(widest, len(heading)))
        for heading in (rows[0] if rows else ())
        if (widest := max(cell_len(row[heading]) for row in rows))
    }
    for heading in spare:
        if sum(widths.values()) + gap * (len(widths) - 1) > width:
            widths.pop(heading, None)
    return widths


class Columns(NamedTuple):
    widths: Mapping[str, int]
    gap: int

    @classmethod
    def fit(
        cls, rows: Sequence[Row], width: int, spare: Iterable[str] = (), gap: int = 1
    ) -> "Columns":
        widths = fitting_widths(rows, width - 2, spare, gap, _WIDEST_CELL)
        room = (width - 2 - sum(widths.values())) // max(1, len(widths) - 1)
        return cls(widths, max(1, min(_WIDEST_GAP, room)))

    @property
    def width(self) -> int:
        return cell_len(self.headings)

    @property
    def headings(self) -> str:
        return self.line({heading: heading for heading in self.widths})

    def line(self, row: Row) -> str:
        cells = (
            set_cell_size(row[name], width) if name in TEXT_COLUMNS else row[name].rjust(width)
            for name, width in self.widths.items()
        )
        return f" {(' ' * self.gap).join(cells)} "
