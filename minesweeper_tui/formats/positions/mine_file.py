"""The `.mine` position of JSMinesweeper and its kin: `WIDTHxHEIGHTxMINES`, then the rows."""

import re
from collections.abc import Sequence

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.formats.limits import checked_shape
from minesweeper_tui.formats.notation.statements import Total
from minesweeper_tui.formats.positions.readings import PlayerView, view_of
from minesweeper_tui.formats.text_rows import TWO_BOARDS, Alphabet, Line, read_sized_rows

_HEADER = re.compile(r"([0-9]{1,9})[xX\u00d7]([0-9]{1,9})[xX\u00d7]([0-9]{1,9})")
_FLAGS = "FfMOo"
_ALPHABET = Alphabet(f"012345678HhmIi?{_FLAGS}", "H for hidden, F for a flag, and 0 to 8 for open")


def write_last_position(record: Record) -> str:
    """Write a game's position. A finished game shows its mines, so its last move is left out."""
    moves = record.state().undo_stack
    return write_mine_file((moves.back() if moves.board.over else moves).board)


def write_mine_file(board: Board) -> str:
    level, shape = board.level, board.level.shape
    digits = board.position.table.translate(bytes.maketrans(bytes(range(9)), b"012345678"))
    rows = shape.lines(board.flags.paint(board.hidden.paint(digits, b"H"), b"F"))
    return "\n".join([f"{level.cols}x{level.rows}x{level.mines}", *rows, ""])


def is_mine_file(lines: Sequence[Line]) -> bool:
    """Whether there is a header such as `9x9x10`, over rows that hide squares with H, not #."""
    for at, line in enumerate(lines):
        if header := _HEADER.fullmatch(line.squares):
            rows = lines[at + 1 : at + 1 + int(header[2])]
            return sum(Face.HIDDEN in row.text for row in rows) <= sum(
                "H" in row.text.upper() for row in rows
            )
    return False


def parse_mine_file(lines: Sequence[Line], mines: int | None, variant: str | None) -> PlayerView:
    at, header = next(
        (at, match) for at, line in enumerate(lines) if (match := _HEADER.fullmatch(line.squares))
    )
    cols, rows, total = map(int, header.groups())
    shape = checked_shape(rows, cols, variant)
    grid = read_sized_rows(lines[at + 1 :], _ALPHABET, shape)
    for line in lines[at + 1 + rows : at + 2 + rows]:
        if _HEADER.fullmatch(line.squares):
            raise line.fault(TWO_BOARDS)
        if len(line.squares) == cols and not line.squares.strip(_ALPHABET.allowed):
            raise line.fault(f"This is row {rows + 1}, but the size says {counted(rows, 'row')}.")
    table = "0".join(grid)
    hidden = shape.at(at for at, symbol in enumerate(table) if not symbol.isdigit())
    flags = shape.at(at for at, symbol in enumerate(table) if symbol in _FLAGS)
    return view_of(grid, hidden, flags, Total(total if mines is None else mines))
