"""Our board file: a line for each row, `*` for a mine, `.` for none, and perhaps `Start: C5`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import PRESETS
from minesweeper_tui.engine.square import Square
from minesweeper_tui.formats.limits import checked_board, checked_shape, safe_start
from minesweeper_tui.formats.text_rows import Line, Symbols, find_rows, lines_of, read_rows

_SYMBOLS = Symbols("*.", "* for a mine and . for none")
# Without a colon, only a square's name tells this line from a title such as "Start here".
_START = re.compile(r"\s*start\s*(?:[:=](.*)|\s([a-z]{1,2}\s?[0-9]+)\s*)", re.IGNORECASE)


def write_board(board: Board) -> str:
    shape = board.level.shape
    lines = shape.lines(board.mines.paint(b"." * shape.size, b"*"))
    if start := safe_start(board):
        lines.append(f"Start: {start}")
    return "\n".join(lines) + "\n"


def parse_board(text: str) -> Board:
    lines = lines_of(text)
    starts = {line: match for line in lines if (match := _START.fullmatch(line.text))}
    if len(starts) > 1:
        raise BadInput(
            f"It has {len(starts):,} boards, each with a Start line. Keep one to a file."
        )
    rows = find_rows([line for line in lines if line not in starts], _SYMBOLS)
    if not rows:
        raise BadInput(f"It holds no board. Write a line for each row, with {_SYMBOLS.legend}.")
    grid = read_rows(rows, _SYMBOLS)
    _check_one_board(rows, len(grid[0]))
    mines = checked_shape(len(grid), len(grid[0])).of(
        Square(row, col)
        for row, symbols in enumerate(grid)
        for col, symbol in enumerate(symbols)
        if symbol == "*"
    )
    for line, match in starts.items():
        checked_board(mines)
        try:
            return checked_board(mines, Square.parse((match[1] or match[2] or "").strip()))
        except BadInput as error:
            raise line.fault(str(error)) from None
    return checked_board(mines)


def _check_one_board(rows: Sequence[Line], cols: int) -> None:
    """Blank lines mean nothing, unless they cut an odd size into boards of a usual one."""
    cuts = [at for at, (a, b) in enumerate(pairwise(rows), 1) if b.number > a.number + 1]
    heights = {end - start for start, end in pairwise([0, *cuts, len(rows)])}
    usual = {cols} | {level.rows for level in PRESETS.values() if level.cols == cols}
    if cuts and heights <= usual - {1} and len(rows) not in usual:
        raise rows[cuts[0]].fault(
            "Another board seems to start here. Keep one to a file, or take out the blank lines."
        )
