"""What a reading passed over, and the writer may have meant. It is said aloud, or refused."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median_low

from minesweeper_tui.engine.level import PRESETS
from minesweeper_tui.engine.wording import counted, quoted
from minesweeper_tui.formats.notation.cuts import GAP, PUNCTUATION
from minesweeper_tui.formats.notation.lines import counts_up
from minesweeper_tui.formats.notation.statements import sizes_named
from minesweeper_tui.formats.text_rows import Line

_Squares = Sequence[Sequence[str]]
_SMALLEST_BOARD = 3  # Fewer rows or columns than this, set apart, are only a group.
_NO_ROW = re.compile(r"[>:=]|mines|[0-9]x[0-9]", re.IGNORECASE)


def size_in_words(cells: _Squares) -> str:
    return f"{counted(len(cells), 'row')} of {counted(len(cells[0]), 'square')}"


def note_of(cells: _Squares, remarks: Sequence[str]) -> str:
    """For our own notation, which needs none unless there is something to remark on."""
    return " ".join([f"Read as {size_in_words(cells)}.", *remarks]) if remarks else ""


def doubts(
    rows: Sequence[Line], cells: _Squares, lines: Sequence[Line], *, whole: bool = False
) -> list[str]:
    """A sentence for each. `whole` says that labels or a total show the rows to be one board."""
    sizes = sizes_named(lines, rows)
    size = sorted((len(cells), len(cells[0])))
    others = [(line, named) for line, named in sizes if sorted(named) != size]
    whole = whole or len(others) < len(sizes)
    return [
        *_rows_left_out(rows, len(cells[0]), lines, whole=whole),
        *_blank_lines(rows, len(cells[0]), whole=whole),
        *_wide_gaps(rows, cells, whole=whole),
        *(f"The {a}x{b} in line {line.number} is not its size." for line, (a, b) in others[:1]),
    ]


def _rows_left_out(
    rows: Sequence[Line], cols: int, lines: Sequence[Line], *, whole: bool
) -> Iterator[str]:
    """People letter the squares that they ask about, which makes a row look like a word."""
    above = [line for line in lines if line.number < rows[0].number and line.text.strip()]
    below = [line for line in lines if line.number > rows[-1].number and line.text.strip()]
    for line in (*above[-1:], *below[:1]):
        bare = Line(line.number, line.text.translate(PUNCTUATION))
        fits = cols in (len(bare.squares), len(bare.without_label().squares))
        if fits and whole and counts_up(bare.squares):
            continue  # column letters
        if fits and any(map(str.isalpha, line.text)) and not _NO_ROW.search(line.text):
            yield (
                f"Line {line.number}, {quoted(line.text.strip())}, is as wide as the rows, "
                "but was not read as one."
            )


def _blank_lines(rows: Sequence[Line], cols: int, *, whole: bool) -> Iterator[str]:
    steps = [below.number - above.number for above, below in pairwise(rows)]
    usual = min(steps, default=0)  # It may be double-spaced.
    if not (breaks := [at for at, step in enumerate(steps, 1) if step > usual]):
        return
    heights = _lengths(breaks, len(rows))
    boards = _are_alike(heights) or all(_is_usual(height, cols) for height in heights)
    if boards and not whole and not _is_usual(len(rows), cols):
        raise rows[breaks[0]].fault(
            "Another board seems to start here. Keep one to a file, or take out the blank lines."
        )
    yield f"The break above line {rows[breaks[0]].number} was not taken to start another board."


def _wide_gaps(rows: Sequence[Line], cells: _Squares, *, whole: bool) -> Iterator[str]:
    cols = len(cells[0])
    if len(rows) < 2 or cols < 2 or any(GAP in row for row in cells):
        return
    gaps = [min(column) for column in zip(*map(_gaps, rows, cells), strict=True)]
    # Symbols of unequal length may be padded to line up.
    usual = median_low(gaps) + max(len(cell) for row in cells for cell in row) - 1
    if max(gaps) <= usual:
        return
    breaks = [at for at, gap in enumerate(gaps, 1) if gap == max(gaps)]
    widths = _lengths(breaks, cols)
    boards = _are_alike(widths) or all(_is_usual(len(rows), width) for width in widths)
    if boards and max(gaps) > usual + 1 and not whole and not _is_usual(len(rows), cols):
        raise rows[0].fault(
            "It seems to hold two boards side by side. Keep one to a file, or close the gap."
        )
    yield f"The gap after column {breaks[0]} was not taken to start another board."


def _gaps(row: Line, cells: Sequence[str]) -> list[int]:
    """How many characters lie between each square and the next."""
    text, end, gaps = row.text.lower().replace("\t", "    "), 0, []
    for cell in cells:
        start = max(end, text.find(cell.lower(), end))
        gaps.append(start - end)
        end = start + len(cell)
    return gaps[1:]


def _lengths(breaks: Sequence[int], length: int) -> set[int]:
    return {end - start for start, end in pairwise([0, *breaks, length])}


def _are_alike(lengths: set[int]) -> bool:
    return len(lengths) == 1 and min(lengths) >= _SMALLEST_BOARD


def _is_usual(rows: int, cols: int) -> bool:
    return rows == cols > 1 or any((rows, cols) == (one.rows, one.cols) for one in PRESETS.values())
