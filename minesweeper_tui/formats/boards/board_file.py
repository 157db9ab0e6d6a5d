"""A board as text. Ours has `*` for a mine, `.` for none, and perhaps `Start: C5`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import PRESETS
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.formats.boards.codes import Given
from minesweeper_tui.formats.boards.readings import A_POSITION, board_readings
from minesweeper_tui.formats.limits import checked_board, checked_shape, safe_start
from minesweeper_tui.formats.notation import metasweeper
from minesweeper_tui.formats.notation.lines import tidy_lines
from minesweeper_tui.formats.notation.search import Reading, only_reading
from minesweeper_tui.formats.notation.statements import check_size
from minesweeper_tui.formats.text_rows import (
    Line,
    Symbols,
    check_alone,
    find_rows,
    lines_of,
    read_rows,
)

_SYMBOLS = Symbols("*.", "* for a mine and . for none")
# Without a colon, only a square's name tells this line from a title such as "Start here".
_START = re.compile(r"\s*start\s*(?:[:=](.*)|\s([a-z]{1,2}\s?[0-9]+)\s*)", re.IGNORECASE)


def write_board(board: Board) -> str:
    shape = board.level.shape
    lines = shape.lines(board.mines.paint(b"." * shape.size, b"*"))
    if start := safe_start(board):
        lines.append(f"Start: {start}")
    return "\n".join(lines) + "\n"


def parse_board(text: str) -> Given:
    if metasweeper.is_copied_board(text):
        if not (layout := metasweeper.part(text, "real")):
            raise BadInput(A_POSITION)
        return Given(_any_notation(layout).value, note=metasweeper.NOTE.format("real"))
    lines = lines_of(text)
    starts = {line: match for line in lines if (match := _START.fullmatch(line.text))}
    if len(starts) > 1:
        raise BadInput(
            f"It has {len(starts):,} boards, each with a Start line. Keep one to a file."
        )
    mines, note = _our_notation([line for line in lines if line not in starts]), ""
    if mines is None:
        reading = _any_notation(
            [line for line in tidy_lines(text) if not _START.fullmatch(line.text)]
        )
        mines, note = reading.value.mines, reading.note
    board = checked_board(mines)
    for line, match in starts.items():
        try:
            board = checked_board(mines, Square.parse((match[1] or match[2] or "").strip()))
        except BadInput as error:
            raise line.fault(str(error)) from None
    return Given(board, note=note)


def _our_notation(lines: Sequence[Line]) -> SquareSet | None:
    """What fits ours is never read another way. If it doesn't, the search names the fault."""
    try:
        rows = find_rows(lines, _SYMBOLS)
        grid = read_rows(rows, _SYMBOLS) if rows else []
    except BadInput:
        return None
    if {*"".join(grid)} != {*_SYMBOLS.allowed}:
        return None
    check_alone(rows, lines, _SYMBOLS.allowed)
    check_size(lines, rows, len(grid[0]))
    _check_one_board(rows, len(grid[0]))
    shape = checked_shape(len(grid), len(grid[0]))
    return shape.of(square for square in shape.all if grid[square.row][square.col] == "*")


def _any_notation(lines: Sequence[Line]) -> Reading[Board]:
    return only_reading(lines, lambda grid: board_readings(grid, lines), "board", _SYMBOLS.legend)


def _check_one_board(rows: Sequence[Line], cols: int) -> None:
    """Blank lines mean nothing, unless they cut an odd size into boards of a usual one."""
    cuts = [at for at, (a, b) in enumerate(pairwise(rows), 1) if b.number > a.number + 1]
    heights = {end - start for start, end in pairwise([0, *cuts, len(rows)])}
    usual = {cols} | {level.rows for level in PRESETS.values() if level.cols == cols}
    if cuts and heights <= usual - {1} and len(rows) not in usual:
        raise rows[cuts[0]].fault(
            "Another board seems to start here. Keep one to a file, or take out the blank lines."
        )
