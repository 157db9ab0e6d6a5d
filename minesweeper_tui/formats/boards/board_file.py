"""A board as text. Ours has `*` for a mine, `.` for none, and perhaps `Start: C5`."""

import re
from collections.abc import Sequence
from functools import partial

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.square import Square
from minesweeper_tui.formats.boards.codes import Given
from minesweeper_tui.formats.boards.readings import A_POSITION, OURS, board_readings
from minesweeper_tui.formats.limits import checked_board, safe_start
from minesweeper_tui.formats.notation import metasweeper
from minesweeper_tui.formats.notation.lines import tidy_lines, without_comments, without_fences
from minesweeper_tui.formats.notation.search import Reading, only_reading
from minesweeper_tui.formats.notation.variant import stated_variant
from minesweeper_tui.formats.text_rows import Line

# Without a colon, only a square's name tells this line from a title such as "Start here".
_START = re.compile(r"\s*start\s*(?:[:=](.*)|\s([a-z]{1,2}\s?[0-9]+)\s*)", re.IGNORECASE)
# Earlier versions would pass over a variant's line, and play the wrong board. This stops them.
_NEEDS = "(version 1.3 or later)"
_ANYWHERE = "anywhere"


def write_board(board: Board) -> str:
    shape = board.level.shape
    lines = shape.lines(board.mines.paint(b"." * shape.size, b"*"))
    start = safe_start(board)
    if shape.variant:
        lines += f"Variant: {shape.variant}", f"Start: {start or _ANYWHERE} {_NEEDS}"
    elif start:
        lines.append(f"Start: {start}")
    return "\n".join(lines) + "\n"


def parse_board(text: str) -> Given:
    variant, text = stated_variant(without_fences(text))
    if metasweeper.is_copied_board(text):
        if not (layout := metasweeper.part(text, "real")):
            raise BadInput(A_POSITION)
        return Given(_search(layout, variant).value, note=metasweeper.NOTE.format("real"))
    lines = tidy_lines(without_comments(text))
    starts = {line: match for line in lines if (match := _START.fullmatch(line.text))}
    if len(starts) > 1:
        raise BadInput(
            f"It has {len(starts):,} boards, each with a Start line. Keep one to a file."
        )
    reading = _search([line for line in lines if line not in starts], variant)
    mines = reading.value.mines
    board = checked_board(mines)
    for line, match in starts.items():
        name = (match[1] or match[2] or "").replace(_NEEDS, "").strip()
        try:
            board = checked_board(mines, None if name == _ANYWHERE else Square.parse(name))
        except BadInput as error:
            raise line.fault(str(error)) from None
    return Given(board, note=reading.note)


def _search(lines: Sequence[Line], variant: str | None) -> Reading[Board]:
    return only_reading(lines, partial(board_readings, lines=lines), "board", OURS, variant)
