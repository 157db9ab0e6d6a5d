"""A board as text. Ours has `*` for a mine, `.` for none, and perhaps `Start: C5`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.formats.boards.codes import Given
from minesweeper_tui.formats.boards.readings import A_POSITION, board_readings
from minesweeper_tui.formats.limits import checked_board, checked_shape, safe_start
from minesweeper_tui.formats.notation import metasweeper
from minesweeper_tui.formats.notation.doubts import check_one_board
from minesweeper_tui.formats.notation.lines import tidy_lines, without_comments, without_fences
from minesweeper_tui.formats.notation.search import Reading, only_reading
from minesweeper_tui.formats.notation.statements import (
    bare_numbers,
    check_size,
    stated_meanings,
    stated_total,
)
from minesweeper_tui.formats.text_rows import (
    Alphabet,
    Line,
    check_alone,
    find_rows,
    lines_of,
    read_rows,
)

_ALPHABET = Alphabet("*.", "* for a mine and . for none")
# Without a colon, only a square's name tells this line from a title such as "Start here".
_START = re.compile(r"\s*start\s*(?:[:=](.*)|\s([a-z]{1,2}\s?[0-9]+)\s*)", re.IGNORECASE)


def write_board(board: Board) -> str:
    shape = board.level.shape
    lines = shape.lines(board.mines.paint(b"." * shape.size, b"*"))
    if start := safe_start(board):
        lines.append(f"Start: {start}")
    return "\n".join(lines) + "\n"


def parse_board(text: str) -> Given:
    text = without_fences(text)
    if metasweeper.is_copied_board(text):
        if not (layout := metasweeper.part(text, "real")):
            raise BadInput(A_POSITION)
        return Given(_any_notation(layout).value, note=metasweeper.NOTE.format("real"))
    text = without_comments(text)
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
        rows = find_rows(lines, _ALPHABET)
        grid = read_rows(rows, _ALPHABET) if rows else []
    except BadInput:
        return None
    if {*"".join(grid)} != {*_ALPHABET.allowed}:
        return None
    legend = stated_meanings(lines, rows)
    if legend.get(".") == "a mine" or legend.get("*", "a mine") != "a mine":
        return None
    check_alone(rows, lines, _ALPHABET.allowed)
    check_size(lines, rows, len(grid[0]))
    shape = checked_shape(len(grid), len(grid[0]))
    mines = shape.of(square for square in shape.all if grid[square.row][square.col] == "*")
    totals = set(_totals(lines, rows, {shape.rows, shape.cols}))
    check_one_board(rows, grid, lines, whole=totals == {len(mines)}, spelled=True)
    if wrong := totals - {len(mines)}:
        raise BadInput(f'It says {counted(max(wrong), "mine")}, but "*" marks {len(mines):,}.')
    return mines


def _totals(lines: Sequence[Line], rows: Sequence[Line], sides: set[int]) -> Iterator[int]:
    """Each number that the text seems to give as the total."""
    with suppress(BadInput):  # The rows show the mines, so "Mines: many" does no harm.
        if (total := stated_total(lines, rows)) and not total.after_flags:
            yield total.mines
    for numbers in (bare_numbers(line) for line in lines if line.number < rows[0].number):
        yield from set(numbers) - sides if len(numbers) == 1 else numbers[2:]


def _any_notation(lines: Sequence[Line]) -> Reading[Board]:
    return only_reading(lines, lambda grid: board_readings(grid, lines), "board", _ALPHABET.legend)
