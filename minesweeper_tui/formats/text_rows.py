"""Finding the rows of our own notation in text that may have a title above and a prompt below.

A line that might be a damaged row is always taken for one, and so reported: skipping it would
quietly give another board.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import LONGEST_SIDE
from minesweeper_tui.engine.squareset import Shape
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
# Two different letters, a prompt, or a date or time.
_WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]|> |[0-9]{2}[-/:][0-9]{2}")
TWO_BOARDS = "It seems to hold two boards. Keep one to a file."
_RULE = re.compile(r"([-=_~*])\1++")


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
        """The label gives way to spaces, so that messages still name the right column."""
        match = _ROW_LABEL.match(self.text)
        end = match.end() if match else 0
        return Line(self.number, " " * end + self.text[end:])

    def fault(self, cause: str, square: int | None = None) -> BadLine:
        """An error in this line, or at one of its squares, counted from 0."""
        if square is None:
            return BadLine(f"line {self.number}: {cause}")
        before = re.match(rf"(?:\s*+\S){{0,{square}}}", self.text)
        rest = self.text[before.end() if before else 0 :].rstrip()
        column = len(self.text.rstrip()) - len(rest.lstrip()) + 1
        return BadLine(f"line {self.number}, column {column}: {cause}")


class Alphabet(NamedTuple):
    """What the rows of one format are made of."""

    allowed: str
    legend: str
    telltale: str = ""
    """Symbols that aren't allowed, but that show a line to be a row."""


def plain(text: str) -> str:
    """Without what terminals, chat windows and word processors do to text."""
    return _COLOUR.sub("", text).translate(_PLAIN_FORMS)


def all_lines(text: str, most: int = MOST_LINES) -> list[Line]:
    check_count(len(text), MOST_BYTES, "characters")
    lines = re.split(r"\r\n|[\n\r\x85\u2028\u2029]", plain(text), maxsplit=most + 1)
    check_count(len(lines) - (not lines[-1]), most, "lines")
    return [Line(number, line) for number, line in enumerate(lines, 1)]


def lines_of(text: str, most: int = MOST_LINES) -> list[Line]:
    """The lines that aren't blank."""
    return [line for line in all_lines(text, most) if line.text.strip()]


def find_rows(lines: Sequence[Line], alphabet: Alphabet) -> Sequence[Line]:
    """The run of lines that holds the grid. It is empty if there is none."""
    looks = [_Likeness.of(line, alphabet) for line in lines]
    votes: Counter[int] = Counter()
    for look in looks:
        if look.is_row:
            votes[look.width] += look.width
    if not votes:
        return []
    [(width, _)] = votes.most_common(1)
    maybe = [look.could_be_row(width) for look in looks]
    full = [at for at, look in enumerate(looks) if look.width == width and look.is_row]
    first, last = full[0], full[-1]
    while first > 0 and maybe[first - 1]:
        first -= 1
    while last + 1 < len(lines) and maybe[last + 1]:
        last += 1
    for at in range(first, last):
        if not maybe[at] and looks[at].wordy and looks[at].width != width:
            raise lines[at].fault(
                f"{quoted(lines[at].text.strip())} is not a row, but has rows above and below it. "
                + TWO_BOARDS,
                0,
            )
    return lines[first : last + 1]


def check_alone(rows: Sequence[Line], lines: Sequence[Line], symbols: str) -> None:
    """Refuse a second board above or below the rows. A lone `****` or `...` is decoration."""
    others = [line for line in lines if not rows[0].number <= line.number <= rows[-1].number]
    for above, line in pairwise([Line(0, ""), *others]):
        if line.squares.strip(symbols) or line.squares.isdigit():
            continue
        follows = above.number == line.number - 1 and bool(above.text)
        sized = follows and re.fullmatch(r"\s*[0-9]+\s+[0-9]+\s*", above.text)
        stacked = (
            follows and len(above.squares) == len(line.squares) and not above.squares.strip(symbols)
        )
        if sized or stacked or (len(set(line.squares)) > 1 and not re.search("[0-9]", line.text)):
            raise (rows[0] if line.number < rows[0].number else line).fault(TWO_BOARDS)


def read_rows(rows: Sequence[Line], alphabet: Alphabet, width: int | None = None) -> list[str]:
    """Each row's symbols. All must be `width` long, or else as long as most are."""
    check_count(len(rows), LONGEST_SIDE, "rows")
    grid = [row.squares for row in rows]
    if width is None:
        [(width, _)] = Counter(map(len, grid)).most_common(1)
    check_count(width, LONGEST_SIDE, "columns")
    for row, squares in zip(rows, grid, strict=True):
        if rest := squares.lstrip(alphabet.allowed):
            cause = f"{quoted(rest[0])} is not a square. Use {alphabet.legend}."
            raise row.fault(cause, len(squares) - len(rest))
        if len(squares) != width:
            cause = f"This row has {counted(len(squares), 'square')}, but should have {width}."
            raise row.fault(cause, min(width, len(squares)))
    return grid


def read_sized_rows(lines: Sequence[Line], alphabet: Alphabet, shape: Shape) -> list[str]:
    """The rows that these lines start with, in a format that states its size."""
    grid = read_rows(lines[: shape.rows], alphabet, shape.cols)
    if len(grid) < shape.rows:
        raise BadInput(f"It is cut short: it has {counted(len(grid), 'row')}, not {shape.rows}.")
    return grid


class _Likeness(NamedTuple):
    """How much a line looks like a row. A row's label counts as one square, however long."""

    width: int
    symbols: int
    at_an_end: int
    """The longer run of symbols, of those that start and end the line."""
    wordy: bool

    @classmethod
    def of(cls, line: Line, alphabet: Alphabet) -> "_Likeness":
        squares, label = line.without_label().squares, line.label is not None
        if _RULE.fullmatch(line.text.strip()) and squares[0] not in alphabet.allowed:
            return cls(0, 0, 0, wordy=True)
        found = sum(map(squares.count, alphabet.allowed + alphabet.telltale))
        leading = len(squares) - len(squares.lstrip(alphabet.allowed))
        wordy = leading < len(squares) and bool(_WORD.search(line.text))
        ending = squares[len(squares.rstrip(alphabet.allowed)) :]
        trailing = 0 if ending.isdigit() else len(ending)  # Many a title ends in a number.
        return cls(len(squares) + label, found, max(leading + label, trailing), wordy)

    @property
    def is_row(self) -> bool:
        return not self.wordy and self.symbols > 0 and 2 * self.symbols >= self.width - 1

    def could_be_row(self, width: int) -> bool:
        """Whether it may be a damaged row of a grid this wide."""
        if not self.wordy:
            return self.is_row or self.width == width
        nearly_whole = abs(self.width - width) <= 2 and 3 * self.symbols >= 2 * self.width
        beside_words = width > 3 and width <= self.at_an_end <= width + 1
        return nearly_whole or beside_words
