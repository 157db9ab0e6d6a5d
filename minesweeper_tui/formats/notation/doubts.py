"""Refusing rows that may not be exactly one board, since reading on could give another."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low
from string import ascii_lowercase

from minesweeper_tui.engine.level import PRESETS
from minesweeper_tui.engine.wording import quoted
from minesweeper_tui.formats.notation.cuts import GAP, PUNCTUATION
from minesweeper_tui.formats.notation.lines import counts_up
from minesweeper_tui.formats.notation.statements import states_size
from minesweeper_tui.formats.text_rows import Line

_Squares = Sequence[Sequence[str]]
_SMALLEST_BOARD = 3  # Fewer rows or columns than this, set apart, are only a group.
# A prompt, a statement, a size, a capitalised word, or a move such as `f b3`.
_NO_ROW = re.compile(r"[>:=]|[0-9][xX][0-9]|[A-Z][a-z]\b|^\s*(?:[fc?] )?[A-Za-z]+[0-9]+\s*$")
_BLANKS = "may stand for squares. Write every square, or state the size."


def check_one_board(
    rows: Sequence[Line], cells: _Squares, lines: Sequence[Line], *, whole: bool, spelled: bool
) -> None:
    """Check the breaks in these rows, and the lines beside them.

    `whole` says that labels or a total show the rows to be one board. `spelled` says that each
    kind of square has a symbol here, so that white space can't stand for one.
    """
    if states_size(lines, rows, len(cells[0])):
        return
    if not whole:
        _check_lines_beside(rows, cells, lines)
        _check_blank_lines(rows, cells, spelled=spelled)
    if len(cells[0]) > 1 and not any(GAP in row for row in cells):
        _check_gaps(rows, cells, whole=whole, spelled=spelled)


def _check_lines_beside(rows: Sequence[Line], cells: _Squares, lines: Sequence[Line]) -> None:
    """Refuse what looks like a title but may be a row, since people letter squares: `ab##`."""
    above = [line for line in lines if line.number < rows[0].number and line.text.strip()]
    below = [line for line in lines if line.number > rows[-1].number and line.text.strip()]
    for line in (*above[-1:], *below[:1]):
        bare = Line(line.number, line.text.translate(PUNCTUATION))
        if line in above and counts_up(bare.squares):
            continue  # column letters
        fits = len(cells[0]) in (len(bare.squares), len(bare.without_label().squares))
        if fits and _is_lettered(line.text, cells):
            raise line.fault(
                f"{quoted(line.text.strip())} may be a row with lettered squares. "
                "Write them as squares, or take the line out."
            )


def _is_lettered(text: str, cells: _Squares) -> bool:
    """Whether its letters name squares, as in `ab##` or `1 p x #`, rather than spell words."""
    symbols = {cell.lower() for row in cells for cell in row}
    letters = "".join(sorted(set(filter(str.isalpha, text.lower())) - symbols))
    if not letters or _NO_ROW.search(text):
        return False
    return letters in ascii_lowercase or not re.search(r"[^\W\d_]{2}", text)


def _check_blank_lines(rows: Sequence[Line], cells: _Squares, *, spelled: bool) -> None:
    steps = [below.number - above.number for above, below in pairwise(rows)]
    usual = min(steps, default=0)  # It may be double-spaced.
    if not (breaks := [at for at, step in enumerate(steps, 1) if step > usual]):
        return
    if _parts_boards(breaks, len(rows), len(cells[0])):
        raise rows[breaks[0]].fault(
            "It seems to hold two boards. Keep one to a file, or take out the blank lines."
        )
    for line, piece in ((rows[0], cells[: breaks[0]]), (rows[breaks[-1]], cells[breaks[-1] :])):
        symbols = {cell for row in piece for cell in row}
        if len(symbols) == 1 and not (symbols < {".", "0"} and _is_usual(len(rows), len(cells[0]))):
            raise line.fault(
                f"{quoted(line.text.strip())} is set apart, and may be a banner or a row. "
                "Take it out, or close the gap."
            )
    if not spelled:
        raise rows[breaks[0]].fault(f"The blank line above this one {_BLANKS}")


def _check_gaps(rows: Sequence[Line], cells: _Squares, *, whole: bool, spelled: bool) -> None:
    gaps = list(map(_gaps, rows, cells))
    # Symbols of unequal length may be padded to line up.
    padding = max(len(cell) for row in cells for cell in row) - 1
    usual = median_low(gap for row in gaps for gap in row) + padding
    indents = [len(line.text) - len(line.text.lstrip()) for line in rows]
    for line, row, indent in () if spelled else zip(rows, gaps, indents, strict=True):
        if max(row) > 2 * usual or (indent - min(indents) > usual and not whole):
            raise line.fault(f"The spaces in this row {_BLANKS}")
    down = [min(column) for column in zip(*gaps, strict=True)]
    breaks = [at for at, gap in enumerate(down, 1) if gap == max(down) > usual + 1]
    if breaks and not whole and _parts_boards(breaks, len(cells[0]), len(rows)):
        raise rows[0].fault(
            "It seems to hold two boards side by side. Keep one to a file, or close the gap."
        )


def _gaps(row: Line, cells: Sequence[str]) -> list[int]:
    """Count the characters between each square of a row and the next."""
    text, end, gaps = row.text.lower().replace("\t", "    "), 0, []
    for cell in cells:
        start = max(end, text.find(cell.lower(), end))
        gaps.append(start - end)
        end = start + len(cell)
    return gaps[1:]


def _parts_boards(breaks: Sequence[int], length: int, across: int) -> bool:
    """Whether each piece between the breaks could be a board, and the whole is an unusual one."""
    pieces = [end - start for start, end in pairwise([0, *breaks, length])]
    smallest = max(2, min(_SMALLEST_BOARD, across))
    return min(pieces) >= smallest and not _is_usual(length, across)


def _is_usual(side: int, other: int) -> bool:
    return side == other or any({side, other} == {one.rows, one.cols} for one in PRESETS.values())
