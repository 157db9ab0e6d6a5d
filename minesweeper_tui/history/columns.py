"""Rows of cells as lines of text, in as many columns as fit."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

Row = Mapping[str, str]
"""Each heading, with its cell."""

_SET_LEFT = {"Date", "At", "Level", "Player", "Result", "Race", "Pattern"}
_GAP, _WIDEST_GAP = 2, 4
_ELASTIC = "Player"
_WIDEST_NAME = 30


class Columns(NamedTuple):
    widths: Mapping[str, int]
    gap: int

    @classmethod
    def fit(cls, rows: Sequence[Row], width: int, spare: Iterable[str] = ()) -> "Columns":
        """Empty columns are left out, and then the `spare` ones in order, until the rest fit.

        Players' names get only the room that is left over, so a long one costs no column.
        """
        wanted = {
            heading: max(widest, len(heading))
            for heading in (rows[0] if rows else ())
            if (widest := max(cell_len(row[heading]) for row in rows))
        }
        widths = {name: len(name) if name == _ELASTIC else wanted[name] for name in wanted}

        def room() -> int:
            return width - sum(widths.values()) - _GAP * (len(widths) - 1)

        for heading in spare:
            if room() < 0:
                widths.pop(heading, None)
        if _ELASTIC in widths:
            most = widths[_ELASTIC] + max(0, room())
            widths[_ELASTIC] = min(wanted[_ELASTIC], _WIDEST_NAME, most)
        return cls(widths, max(1, min(_WIDEST_GAP, _GAP + room() // max(1, len(widths) - 1))))

    @property
    def headings(self) -> str:
        return self.line({heading: heading for heading in self.widths})

    def cells(self, row: Row) -> dict[str, str]:
        """Each as wide as its column."""
        return {
            heading: _cut(row[heading], width)
            if heading in _SET_LEFT
            else row[heading].rjust(width)
            for heading, width in self.widths.items()
        }

    def line(self, row: Row) -> str:
        return (" " * self.gap).join(self.cells(row).values())


def _cut(text: str, width: int) -> str:
    if cell_len(text) > width:
        return f"{set_cell_size(text, width - 1)}…"
    return set_cell_size(text, width)
