"""Text as numbered lines, and the rows of the formats that state their size."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.shape import Shape
from minesweeper_tui.engine.wording import counted, quoted
from minesweeper_tui.formats.limits import MOST_BYTES, MOST_LINES, BadLine, check_count

_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
# Unicode's own normalising can take minutes, and gigabytes, on a file of the right characters.
_PLAIN_FORMS: dict[int, str] = {
    **dict.fromkeys(map(ord, "\x1a\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"), ""),
    **{code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)},  # full width
    ord("\u00a0"): " ",
    ord("\u2026"): "...",
}
_ROW_LABEL = re.compile(r"\s*([0-9]{1,3})\s+(?=\S)")
TWO_BOARDS = "It seems to hold two boards. Keep one to a file."


class Line(NamedTuple):
    number: int
    text: str
    in_array: bool = False

    @property
    def squares(self) -> str:
        return "".join(self.text.split())

    @property
    def label(self) -> int | None:
        """The number that the line starts with, if a space sets it apart."""
        match = _ROW_LABEL.match(self.text)
        return int(match[1]) if match else None

    def without_label(self) -> "Line":
        """Replace the label with spaces, so that messages still name the right column."""
        match = _ROW_LABEL.match(self.text)
        end = match.end() if match else 0
        return Line(self.number, " " * end + self.text[end:])

    def fault(self, cause: str, square: int | None = None) -> BadLine:
        """Make an error that points at this line, or at one of its squares, counted from 0."""
        if square is None:
            return BadLine(f"line {self.number}: {cause}")
        before = re.match(rf"(?:\s*+\S){{0,{square}}}", self.text)
        rest = self.text[before.end() if before else 0 :].rstrip()
        column = len(self.text.rstrip()) - len(rest.lstrip()) + 1
        return BadLine(f"line {self.number}, column {column}: {cause}")


class Alphabet(NamedTuple):
    """The symbols that one format's rows are made of."""

    allowed: str
    legend: str
    """What the symbols mean, for a message: `* for a mine and . for none`."""


def plain(text: str) -> str:
    """Undo what terminals, chat windows and word processors do to text."""
    return _COLOUR.sub("", text).translate(_PLAIN_FORMS)


def all_lines(text: str, most: int = MOST_LINES) -> list[Line]:
    check_count(len(text), MOST_BYTES, "characters")
    lines = re.split(r"\r\n|[\n\r\x85\u2028\u2029]", plain(text), maxsplit=most + 1)
    check_count(len(lines) if lines[-1] else len(lines) - 1, most, "lines")
    return [Line(number, line) for number, line in enumerate(lines, 1)]


def lines_of(text: str, most: int = MOST_LINES) -> list[Line]:
    """Split a text into numbered lines, and leave out the blank ones."""
    return [line for line in all_lines(text, most) if line.text.strip()]


def read_sized_rows(lines: Sequence[Line], alphabet: Alphabet, shape: Shape) -> list[str]:
    """Read the rows that these lines start with, in a format that states its size."""
    rows = lines[: shape.rows]
    for row in rows:
        squares = row.squares
        if rest := squares.lstrip(alphabet.allowed):
            cause = f"{quoted(rest[0])} is not a square. Use {alphabet.legend}."
            raise row.fault(cause, len(squares) - len(rest))
        if len(squares) != shape.cols:
            cause = f"This row has {counted(len(squares), 'square')}, but should have {shape.cols}."
            raise row.fault(cause, min(shape.cols, len(squares)))
    if len(rows) < shape.rows:
        raise BadInput(f"It is cut short: it has {counted(len(rows), 'row')}, not {shape.rows}.")
    return [row.squares for row in rows]
