"""A position as the typed game prints it, with or without its labels."""

import re
from collections.abc import Sequence
from itertools import pairwise

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import LONGEST_SIDE
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import column_name
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted, quoted
from minesweeper_tui.formats.grid import Line, Symbols, find_rows, lines_of, read_rows
from minesweeper_tui.formats.mine_file import is_mine_file, parse_mine_file, position_of

_FLAGS = Face.FLAG + Face.FLAG.lower()
_FINISHED = Face.MINE + Face.FATAL + Face.FATAL.lower() + Face.WRONG_FLAG
_SYMBOLS = Symbols(
    f"{Face.HIDDEN}{_FLAGS}{Face.QUESTION}{Face.EMPTY}012345678",
    "# for hidden, F for a flag, and . or a number up to 8 for open",
    telltale=_FINISHED + "9",
)
_TOTAL = re.compile(r"\bmines\s*+[:=]\s*+(\S*)", re.IGNORECASE)
_COUNTERS = re.compile(r"\b(?:mines|flags)\s*+[:=].*", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"([0-9]{1,9}|[0-9]{1,3},[0-9]{3})[.,;)]?")
_LETTERS = [column_name(col) for col in range(LONGEST_SIDE)]
_NUMBERS = [str(col) for col in range(LONGEST_SIDE)]


def parse_position(text: str, mines: int | None = None) -> Position:
    """Read our text or a `.mine` file's. `mines` supplies the total, or overrides the text's."""
    return parse_flagged_position(text, mines)[0]


def parse_flagged_position(text: str, mines: int | None = None) -> tuple[Position, SquareSet]:
    lines = lines_of(text)
    if is_mine_file(lines):
        return parse_mine_file(lines, mines)
    headings = [at for at, line in enumerate(lines) if _columns_labelled(line)]
    if not headings:
        grid = _grid(lines, None)
    else:
        last = headings[-1]
        grid = _grid(lines[last + 1 :], _columns_labelled(lines[last]))
        if len(headings) > 1:
            _check_whole(lines[headings[-2] : last], lines[last:], len(grid))
        # Earlier boards may be of other games, so the counters nearest to this one come first.
        nearest = (line for line in lines[last::-1] if _TOTAL.search(line.text))
        lines = [own] if (own := next(nearest, None)) else lines
    return position_of(grid, _total(lines) if mines is None else mines, _FLAGS)


def _columns_labelled(line: Line) -> int:
    """How many columns a line of labels names, or 0 for any other line.

    No row of open numbers can count up to its end, so `0 1 2 3` is never a row.
    """
    # Without an echo of what was typed, the board follows the prompt on its line.
    text = line.text.rpartition(">")[2]
    labels = _COUNTERS.sub("", text).upper().split()
    if labels == ["0"] and not text.startswith("    "):
        return 0
    return len(labels) if labels in (_LETTERS[: len(labels)], _NUMBERS[: len(labels)]) else 0


def _rows(lines: Sequence[Line]) -> Sequence[Line]:
    bare = (Line(line.number, _COUNTERS.sub("", line.text)) for line in lines)
    return find_rows([line for line in bare if line.text.strip()], _SYMBOLS)


def _grid(lines: Sequence[Line], width: int | None) -> list[str]:
    rows = _rows(lines)
    if not rows:
        raise BadInput(f"It holds no position. Write a line for each row, with {_SYMBOLS.legend}.")
    if _are_labelled(rows, width):
        for label, row in enumerate(rows, min(rows[0].label or 0, 1)):
            if row.label != label:
                raise row.fault(f"Row {label} should be here.", 0)
        rows = [row.without_label() for row in rows]
    try:
        grid = read_rows(rows, _SYMBOLS._replace(allowed=_SYMBOLS.allowed + _FINISHED), width)
        if any(Face.MINE in row or Face.FATAL in row for row in grid):
            _refuse_finished(rows)
    except BadInput:
        _refuse_finished([row for row in rows if Face.MINE in row.text])
        raise
    return read_rows(rows, _SYMBOLS, width)


def _refuse_finished(rows: Sequence[Line]) -> None:
    for row in rows:
        for at, symbol in enumerate(row.squares):
            if symbol in _FINISHED:
                raise row.fault(
                    f"{quoted(symbol)} belongs to a finished game, whose mines are shown. "
                    "A position is a game still in play.",
                    at,
                )


def _are_labelled(rows: Sequence[Line], width: int | None) -> bool:
    """No column of open numbers can rise all the way down, so one that does holds labels."""
    labels = [row.label for row in rows if row.label is not None]
    if width and rows[0].label is not None and len(rows[0].squares) > width:
        return True
    return len(labels) == len(rows) > 1 and all(a < b for a, b in pairwise(labels))


def _check_whole(earlier: Sequence[Line], last: Sequence[Line], height: int) -> None:
    """The board before shows how tall the last should be, if it is of the same game."""
    if _columns_labelled(earlier[0]) != _columns_labelled(last[0]):
        return
    if _TOTAL.findall(earlier[0].text) != _TOTAL.findall(last[0].text):
        return
    try:
        rows = _rows(earlier[1:])
    except BadInput:
        return
    if height < len(rows) and not any(Face.MINE in row.text for row in rows):
        raise last[0].fault(
            f"The last board is cut short: it has {counted(height, 'row')}, not {len(rows)}."
        )


def _total(lines: Sequence[Line]) -> int:
    total = None
    for line in lines:
        if not (match := _TOTAL.search(line.text)):
            continue
        if not (number := _WHOLE_NUMBER.fullmatch(match[1])):
            raise line.fault(f"{quoted(match[1])} is not a number of mines.")
        stated = int(number[1].replace(",", ""))
        if total not in (None, stated):
            raise line.fault(f"This says {stated} mines, but an earlier line says {total}.")
        total = stated
    if total is None:
        raise BadInput('The number of mines is missing. Add a line like "Mines: 10", or --mines.')
    return total
