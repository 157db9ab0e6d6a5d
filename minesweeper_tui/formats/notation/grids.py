"""Every way to cut some lines into a rectangle of squares.

The choices are whether the first lines give a size or total, whether dashes are rules, whether
rows and columns are labelled, and where one square ends and the next begins.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import dropwhile
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import LONGEST_SIDE
from minesweeper_tui.engine.shape import shape_of
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted, quoted
from minesweeper_tui.formats.limits import check_count
from minesweeper_tui.formats.notation.cuts import GAP, PUNCTUATION, Cells, cuts, gaps_are_spacing
from minesweeper_tui.formats.notation.lines import (
    RULE,
    counts_up,
    first_words_among,
    labels_columns,
)
from minesweeper_tui.formats.notation.statements import bare_numbers, check_size, states_size
from minesweeper_tui.formats.text_rows import TWO_BOARDS, Line

_LABEL = re.compile(r"""[\s|\["']*+([0-9]{1,3}|[A-Za-z]{1,2})["']?(?: *[|,;:)\]\t]|\.?(?= ))""")


class ReadingStage(IntEnum):
    """How far a reading got. The one that got furthest knows the real cause."""

    SHAPE = 0
    SYMBOLS = 1
    NUMBERS = 2
    STATEMENTS = 3


class Misfit(NamedTuple):
    """Why one way of reading the text fails."""

    stage: ReadingStage
    error: BadInput
    choices: int = 0
    """How many choices, such as labels, rules or a size, the reading had made."""


class TextGrid(NamedTuple):
    """One way to cut the text into squares."""

    rows: Sequence[Line]
    cells: Cells
    heading: tuple[int, ...]
    """The bare numbers above the rows: `5 6` is a size, `5 6 4` adds a total, `4` may be either."""
    remarks: tuple[str, ...]
    """The choices that gave this grid, in words, such as "line 1 as the size"."""
    column_labels: Line | None
    sized: bool
    """Whether row labels or a bare size show that its rows belong together."""
    plain: bool
    """Whether it is laid out as ours are: only white space between squares, and our labels."""
    variant: str | None = None

    @property
    def symbols(self) -> Counter[str]:
        return Counter(cell for row in self.cells for cell in row)

    def squares(self, *symbols: str) -> SquareSet:
        shape = shape_of(len(self.cells), len(self.cells[0]), self.variant)
        return shape.at(
            row * shape.stride + col
            for row, cells in enumerate(self.cells)
            for col, cell in enumerate(cells)
            if cell in symbols
        )

    def fault(self, square: Square, cause: str) -> BadInput:
        return _fault(self.rows[square.row], self.cells[square.row], square.col, cause)

    def misfit(self, stage: ReadingStage, error: BadInput | str) -> Misfit:
        return Misfit(
            stage, BadInput(error) if isinstance(error, str) else error, len(self.remarks)
        )


class _Rows(NamedTuple):
    """Lines that are still to be cut."""

    lines: Sequence[Line]
    heading: Line | None = None
    remarks: tuple[str, ...] = ()
    columns: int | None = None
    """The number of columns, if a line of labels names them."""
    column_labels: Line | None = None
    labelled: bool = False
    ruled: bool = False
    foreign: bool = False
    """Whether it has labels of a kind that the typed game doesn't print."""

    def choosing(self, remark: str, lines: Sequence[Line]) -> "_Rows":
        return self._replace(lines=lines, remarks=(*self.remarks, remark))


def grids(candidates: Sequence[Line], lines: Sequence[Line]) -> Iterator[TextGrid | Misfit]:
    """Cut the `candidates`, which may be rows, in every way. `lines` is the whole text."""
    choices: list[_Rows | Misfit] = [_Rows(candidates)]
    for choose in (_headings, _rules, _column_labels, _row_labels):
        sound = [rows for rows in choices if isinstance(rows, _Rows) and rows.lines]
        if choose in (_column_labels, _row_labels):  # An array holds nothing but squares.
            sound = [rows for rows in sound if not rows.lines[0].in_array]
        choices += [choice for rows in sound for choice in choose(rows)]
    for rows in choices:
        if isinstance(rows, Misfit):
            yield rows
        elif rows.lines:
            for cut in cuts(rows.lines, labelled=rows.labelled, ruled=rows.ruled):
                yield _checked(rows, *cut, lines)


def spaced_grids(candidates: Sequence[Line], lines: Sequence[Line]) -> Iterator[TextGrid]:
    """Give the grids in which a space is a square.

    Editors add and drop spaces, so the edges of the rows must show.
    """
    unheaded = _Rows(candidates)
    for rows in (unheaded, *_headings(unheaded)):
        if not rows.lines:
            continue
        spaces = [line for line in lines if line.text.isspace()]
        block = sorted([*rows.lines, *spaces])
        framed = all(re.fullmatch(r"\|.*\|", line.text) for line in block)
        cells = tuple(tuple(line.text[1:-1] if framed else line.text) for line in block)
        whole = block[-1].number - block[0].number + 1 == len(block)
        indented = all(line.text.startswith(" ") for line in block)
        padded = all(line.text.endswith(" ") for line in block) or (
            indented and not states_size(lines, block, len(cells[0]))
        )
        if (
            whole
            and not padded
            and len(set(map(len, cells))) == 1
            and not gaps_are_spacing(cells, white=True)
        ):
            grid = _checked(rows, block, cells, lines)
            if isinstance(grid, TextGrid) and GAP in grid.symbols:
                yield grid


def _headings(rows: _Rows) -> Iterator[_Rows]:
    numbers: tuple[int, ...] = ()
    for taken, line in enumerate(rows.lines[:3], 1):
        numbers += (more := bare_numbers(line))
        if not more or len(numbers) > 3 or line.in_array:
            return
        rest = rows.lines[taken:]
        if (
            len(numbers) > 1
            and rest
            and rest[-1].text.split() == ["0", "0"]
            and 2 not in numbers[:2]
        ):
            rest = rest[:-1]  # how a list of boards ends, in programming exercises
        meaning = ("the total", "the size", "the size and total")[len(numbers) - 1]
        heading = Line(rows.lines[0].number, " ".join(map(str, numbers)))
        yield rows.choosing(f"line {heading.number} as {meaning}", rest)._replace(heading=heading)


def _rules(rows: _Rows) -> Iterator[_Rows]:
    kept = [line for line in rows.lines if not RULE.fullmatch(line.text)]
    if len(kept) < len(rows.lines):
        yield rows.choosing("lines of dashes as rules", kept)._replace(ruled=True)


def _column_labels(rows: _Rows) -> Iterator[_Rows]:
    # A spreadsheet may have empty rows above its labels.
    filled = dropwhile(lambda line: not line.text.strip(",;\t "), rows.lines)
    top, *rest = list(filled) or rows.lines
    if rest and rest[-1].squares == top.squares:
        rest.pop()  # They are repeated below.
    words = top.text.translate(PUNCTUATION).replace(":", " ").split()
    # The corner above the row labels may hold anything.
    options = (words if counts_up(words) else words[1:], list("".join(words)))
    fewest = 1 if labels_columns(top.text) else 2
    for width in {len(labels) for labels in options if len(labels) >= fewest and counts_up(labels)}:
        yield rows.choosing(f"line {top.number} as column labels", rest)._replace(
            columns=width, column_labels=top, foreign=top.squares[0] not in "Aa0"
        )


def _row_labels(rows: _Rows) -> Iterator[_Rows | Misfit]:
    found = [match for line in rows.lines if (match := _LABEL.match(line.text))]
    labels = [match[1] for match in found]
    in_order = counts_up(labels) or (len(labels) > 2 and counts_up(labels[::-1]))
    if in_order and len(found) == len(rows.lines) and (len(found) > 1 or rows.columns):
        texts = [_without_label(match) for match in found]
        twice = [
            re.fullmatch(rf"(.*)[\s|]{label}\s*", text)
            for label, text in zip(labels, texts, strict=True)
        ]
        if len(twice) > 2 and all(twice):
            texts = [match[1] for match in twice if match]
        bare = [Line(line.number, text) for line, text in zip(rows.lines, texts, strict=True)]
        # Without column labels, a first column of only 1 and 2 may well be squares.
        ours = all(line.label is not None for line in rows.lines) and (
            rows.columns or len(bare) > 2
        )
        yield rows.choosing("the first column as row labels", bare)._replace(
            labelled=True, foreign=rows.foreign or not ours
        )
    elif _has_lost_a_label(rows, [int(label) for label in labels if label.isdigit()]):
        for number, line in enumerate(rows.lines, 0 if labels[:1] == ["0"] else 1):
            if not (label := _LABEL.match(line.text)) or label[1].zfill(3) != f"{number:03}":
                yield Misfit(
                    ReadingStage.STATEMENTS, line.fault(f"Row {number} should be here.", 0)
                )
                return


def _has_lost_a_label(rows: _Rows, numbers: Sequence[int]) -> bool:
    """Whether the rows were meant to be labelled, although these first numbers don't count up."""
    first = rows.lines[0]
    if first.label is not None and len(first.without_label().squares) == rows.columns:
        return True
    if len(numbers) < max(3, len(rows.lines)) or (not rows.columns and any(_column_labels(rows))):
        return False
    return numbers[-3] < numbers[-2] < numbers[-1]  # No layout gives such numbers in a corner.


def _without_label(label: re.Match[str]) -> str:
    """Replace a row's label with spaces, so that messages name the right column.

    A bar after the label stays, as part of the row's frame.
    """
    end = label.end() - 1 if label[0].endswith("|") else label.end()
    return " " * end + label.string[end:]


def _checked(
    rows: _Rows, lines: Sequence[Line], cells: Cells, text: Sequence[Line]
) -> TextGrid | Misfit:
    plain = not rows.foreign and all(
        row == tuple(line.squares) and not line.in_array
        for line, row in zip(lines, cells, strict=True)
    )
    spelling: dict[str, str] = {}
    cells = tuple(tuple(spelling.setdefault(cell.lower(), cell) for cell in row) for row in cells)
    heading = bare_numbers(rows.heading) if rows.heading else ()
    sized = len(heading) > 1 or rows.labelled
    grid = TextGrid(lines, cells, heading, rows.remarks, rows.column_labels, sized, plain)
    width = rows.columns or Counter(map(len, cells)).most_common(1)[0][0]
    try:
        _check_nothing_between(grid, width, text)
        _check_rectangle(grid, width)
    except BadInput as error:
        return grid.misfit(ReadingStage.SHAPE, error)
    try:
        wordy = [line for line in text if not bare_numbers(line) or line.number > lines[-1].number]
        check_size([*filter(None, [rows.heading]), *wordy], lines, width)
    except BadInput as error:
        # A line as wide as the rows is more likely one of them than a wrong size.
        return grid.misfit(
            ReadingStage.SHAPE if len(grid.heading) == width else ReadingStage.STATEMENTS, error
        )
    return grid


def _check_nothing_between(grid: TextGrid, width: int, text: Sequence[Line]) -> None:
    rows = grid.rows
    if words := first_words_among(rows, text):
        cause = f"{quoted(words.text.strip())} is not a row, but has rows above and below it."
        raise words.fault(f"{cause} {TWO_BOARDS}", 0)
    widths = list(map(len, grid.cells))
    for at, line in enumerate(rows[1:-1], 1):
        odd = widths[at] != width or widths[at - 1] != widths[at + 1]
        if odd and len(bare_numbers(line)) == len(grid.heading) > 1:
            raise line.fault(TWO_BOARDS)


def _check_rectangle(grid: TextGrid, width: int) -> None:
    check_count(len(grid.cells), LONGEST_SIDE, "rows")
    check_count(width, LONGEST_SIDE, "columns")
    for line, cells in zip(grid.rows, grid.cells, strict=True):
        if len(cells) == width:
            continue
        known = {cell for row in grid.cells if len(row) == width for cell in row}
        for col, cell in enumerate(cells):
            if cell.isalpha() and cell not in known and sum(map(str.isalpha, {*cells} - known)) > 1:
                raise _fault(line, cells, col, f"{quoted(cell)} is not a square.")
        cause = f"This row has {counted(len(cells), 'square')}, but should have {width}."
        raise _fault(line, cells, min(width, len(cells)), cause)


def _fault(line: Line, cells: Sequence[str], col: int, cause: str) -> BadInput:
    """Make an error that points at one square of a row, or just past its last."""
    end = 0
    for cell in cells[:col]:
        end = max(end, line.text.find(cell.strip(), end) + len(cell.strip()))
    start = line.text.find(cells[col].strip(), end) if col < len(cells) else end
    return line.fault(cause, len("".join(line.text[: max(start, end)].split())))
