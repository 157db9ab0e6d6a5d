"""Rows of cells as lines of text, in as many columns as fit."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from minesweeper_tui.styled import Words, fitted, joined

_GAP, _WIDEST_GAP = 2, 4
_WIDEST_NAME = 30


class Column(Enum):
    """A column of any table. Its value is its heading, which is only ever shown."""

    ID = "Id"
    RANK = "Rank"
    DATE = "Date"
    AT = "At"
    LEVEL = "Level"
    PLAYER = "Player"
    RESULT = "Result"
    RACE = "Race"
    TIME = "Time"
    BBBV = "3BV"
    SPEED = "3BV/s"
    EFFICIENCY = "Efficiency"
    MOVES = "Moves"
    WON = "Won"
    LOST = "Lost"
    RATE = "Win rate"
    ASSISTED = "Assisted"
    UNFINISHED = "Unfinished"
    STREAK = "Streak"
    LONGEST = "Longest"
    BEST = "Best"
    MEAN = "Mean"
    MEAN_OF = "Mean of"
    LOST_BY_MISTAKE = "By mistake"
    LOST_BY_POOR_GUESS = "By poor guess"
    LOST_BY_BAD_LUCK = "By bad luck"
    GUESSES = "Guesses"
    LUCK = "Luck"
    PATTERN = "Pattern"
    SOLVED = "Solved"
    MISSED = "Missed"
    USUAL_WAIT = "Usual time"
    TIME_LOST = "Time lost"
    PUZZLES = "Puzzles"
    RIGHT = "Right first time"
    AT_FIRST = "At first"
    LATELY = "Lately"


_SET_LEFT = {
    Column.DATE,
    Column.AT,
    Column.LEVEL,
    Column.PLAYER,
    Column.RESULT,
    Column.RACE,
    Column.PATTERN,
}

Row = Mapping[Column, Words]


class Columns(NamedTuple):
    widths: Mapping[Column, int]
    gap: int

    @classmethod
    def fit(cls, rows: Sequence[Row], width: int, spare: Iterable[Column] = ()) -> "Columns":
        """Empty columns are left out, and then the `spare` ones in order, until the rest fit.

        Players' names get only the room that is left over, so a long one costs no column.
        """
        wanted = {
            column: max(widest, len(column.value))
            for column in (rows[0] if rows else ())
            if (widest := max(cell_len(str(row[column])) for row in rows))
        }
        widths = dict(wanted)
        if Column.PLAYER in widths:
            widths[Column.PLAYER] = len(Column.PLAYER.value)

        def room() -> int:
            return width - sum(widths.values()) - _GAP * (len(widths) - 1)

        for column in spare:
            if room() < 0:
                widths.pop(column, None)
        if Column.PLAYER in widths:
            most = widths[Column.PLAYER] + max(0, room())
            widths[Column.PLAYER] = min(wanted[Column.PLAYER], _WIDEST_NAME, most)
        return cls(widths, max(1, min(_WIDEST_GAP, _GAP + room() // max(1, len(widths) - 1))))

    @property
    def headings(self) -> Text:
        return self.line({column: column.value for column in self.widths})

    def line(self, row: Row) -> Text:
        cells = (
            fitted(row[at], width, right=at not in _SET_LEFT) for at, width in self.widths.items()
        )
        return joined(cells, " " * self.gap)
