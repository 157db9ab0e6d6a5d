"""Metasweeper's copied board: `key: value` lines, the layout under `[real]`, and `[view]`."""

import re

from minesweeper_tui.formats.notation.lines import tidy_lines
from minesweeper_tui.formats.text_rows import Line

NOTE = "Read as Metasweeper's copied board, from its [{}] part."
_HEADER = re.compile(r"minesweeper-board\s", re.IGNORECASE)
_PART = re.compile(r"\[(real|view)\]", re.IGNORECASE)
_KEY = re.compile(r"\b(?:rows|columns|mines)\s*+:\s*+[^\s,;]+", re.IGNORECASE)
_COMMENT = re.compile(r"\s*+#\s++\w\w")
_HIDDEN_EMOJI = "\u2b1c"


def is_copied_board(text: str) -> bool:
    """Whether the text has Metasweeper's header and a part, or a line such as `[real]`."""
    headed = _PART.search(text) and _HEADER.search(text)
    return bool(headed or re.search(r"^\[(?:real|view)\] *$", text, re.MULTILINE))


def is_unfinished(text: str) -> bool:
    """Whether this is the top of one, up to somewhere in its last part."""
    if not _HEADER.search(text + "\n"):
        return False
    rows = re.search(r"rows: *([0-9]{1,3})", text)
    return not rows or len(text.partition("[view]")[2].split()) < int(rows[1])


def part(text: str, name: str) -> list[Line]:
    """Give the size, the total and the rows of the named part, or nothing if it is missing.

    A paste may have spaces where its line breaks were.
    """
    keys: list[Line] = []
    rows: list[Line] = []
    within = None
    for line in tidy_lines(text.replace(_HIDDEN_EMOJI, "U")):
        pieces = _PART.split(line.text)
        for at, piece in enumerate(pieces):
            if at % 2:
                within = piece.lower()
            elif within is None:
                keys += [Line(line.number, key) for key in _KEY.findall(piece)]
            elif within == name and not _COMMENT.match(piece):
                rows += [Line(line.number, row) for row in (piece.split() if at else [piece])]
    rows = [row for row in rows if row.text.strip()]
    if len({line.number for line in [*keys, *rows]}) < len(keys) + len(rows):
        return [Line(at, line.text) for at, line in enumerate([*keys, *rows], 1)] if rows else []
    return [*keys, *rows] if rows else []
