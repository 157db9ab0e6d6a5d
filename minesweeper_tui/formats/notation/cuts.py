"""Cutting rows into squares."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from minesweeper_tui.formats.text_rows import Line

GAP = " "
"""The symbol of a square that is left empty, between two separators or as a space."""
PUNCTUATION = str.maketrans(dict.fromkeys(",;|\"'[]", " "))
_WORDS, _CHARACTERS, _WITH_MINUS_ONE = (re.compile(cut) for cut in (r"\S+", r"\S", r"-1|\S"))
_LONG_WORD = re.compile(r"\S{3}|(?<!\S)(?!-?[0-9]+(?!\S))\S\S")
_BRACKETS = re.compile(r"(?<=\[.)\] *\[|\](?<=\[.\])|\[(?=.\])")  # around each square: [1][ ][x]

Cells = tuple[tuple[str, ...], ...]


def cuts(
    rows: Sequence[Line], *, labelled: bool, ruled: bool
) -> Iterator[tuple[Sequence[Line], Cells]]:
    """Cut rows into squares in each plausible way, and give the rows kept with their squares.

    A square is a word or a character. Separators matter only where they leave one empty.
    """
    texts = [_BRACKETS.sub("|", line.text) for line in rows]
    plain = " ".join(texts).translate(PUNCTUATION)
    patterns = [_CHARACTERS]
    if not _LONG_WORD.search(plain):
        patterns.insert(0, _WORDS)
    elif "-1" in plain and not re.search("-(?!1)", plain):
        patterns.append(_WITH_MINUS_ONE)
    if ruled and not labelled and re.search(r"[-_]\S|\S[-_]", plain):
        patterns.remove(_CHARACTERS)  # Where a dash is a square, a line of them is a row.
    seen = set()
    for separator, pattern in product(_separators(texts), patterns):
        fields = [
            [pattern.findall(field.translate(PUNCTUATION)) for field in text.split(separator)]
            for text in texts
        ]
        cells = [[cell for field in row for cell in field or [GAP]] for row in fields]
        options = list(_without_margins(rows, cells, labelled=labelled))
        # An empty field is a square only where every field is one.
        if all(len(field) < 2 for row in fields for field in row):
            barred = texts if separator == "|" else []
            options += [(rows, cut) for cut in _unframed(cells, barred, labelled=labelled)]
        for lines, cut in options:
            if cut not in seen and not gaps_are_spacing(cut, white=separator == "\t"):
                seen.add(cut)
                yield lines, cut


def _separators(texts: Sequence[str]) -> list[str]:
    """List the separators to try: the one that most rows have, or `\\n`, which splits no row."""
    common = (mark for mark in ",;|\t" if 2 * sum(mark in text for text in texts) > len(texts))
    mark = next(common, "\n")
    return [mark, "\n"] if mark == "\t" else [mark]  # Tabs may be only white space.


def _without_margins(
    rows: Sequence[Line], cells: list[list[str]], *, labelled: bool
) -> Iterator[tuple[Sequence[Line], Cells]]:
    """Give the table without the empty rows and columns around it, if it has no other gaps."""
    filled = {
        at: [col for col, cell in enumerate(row) if cell != GAP] for at, row in enumerate(cells)
    }
    filled = {at: cols for at, cols in filled.items() if cols}
    left = min((cols[0] for cols in filled.values()), default=0)
    tight = tuple(tuple(cells[at][left : cols[-1] + 1]) for at, cols in filled.items())
    if len(tight) < len(cells) and (labelled or max(map(len, tight), default=0) < 2):
        return  # An empty row that has a label, or is in a lone column, is no margin.
    if not any(GAP in row for row in tight):
        yield [rows[at] for at in filled], tight


def _unframed(cells: list[list[str]], texts: Sequence[str], *, labelled: bool) -> Iterator[Cells]:
    """Give the table with its gaps as squares. `texts` are its lines, if bars may frame them."""
    left = bool(texts) and all(text.lstrip().startswith("|") for text in texts)
    right = left and all(text.rstrip().endswith("|") for text in texts)
    if right:
        yield tuple(tuple(row[1:-1]) for row in cells)
    if not right or any("||" in text or text[-1] == " " for text in texts):
        first = 1 if left and labelled else 0
        yield tuple(tuple(row[first:]) for row in cells)


def gaps_are_spacing(cells: Cells, *, white: bool) -> bool:
    """Whether its gaps can't be squares: it is one column, or every other column is white space."""
    width = max(map(len, cells))
    if width < 2:
        return not width or (GAP,) in cells
    return (
        white
        and width > 2
        and any({cell for row in cells for cell in row[first::2]} == {GAP} for first in (0, 1))
    )
