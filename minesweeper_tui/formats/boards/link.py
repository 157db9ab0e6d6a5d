"""A link from LlamaSweeper or the PTT ZiNi calculator: `?b=SIZE&m=MINES`. Nothing is fetched."""

import re

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.wording import quoted
from minesweeper_tui.formats.binary import parse_bitmap
from minesweeper_tui.formats.limits import check_digits, checked_board, checked_shape

_SIZES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}  # the width, then the height
_DIGITS = "0123456789abcdefghijklmnopqrstuv"  # each is five squares


def parse_link(text: str) -> Board:
    fields = dict(re.findall(r"(?:^|[?&;])([bm])=([0-9a-z]*)", "".join(text.split()).lower()))
    size, digits = fields.get("b", ""), fields.get("m")
    if digits is None:
        raise BadInput("This link is cut short, or holds no layout: it has no m= in it.")
    if size not in _SIZES and not re.fullmatch("[0-9]{2,6}", size):
        raise BadInput(f"This link is mistyped or cut short: b={quoted(size)} is not a size.")
    # The height is padded to at least the width's digits, so 811 is 8 wide and 11 high.
    cols, rows = _SIZES.get(size) or (int(size[: len(size) // 2]), int(size[len(size) // 2 :]))
    shape = checked_shape(rows, cols)
    needed = (rows * cols + 4) // 5
    check_digits(digits, _DIGITS, needed, "link")
    bits = int(digits, len(_DIGITS)) << -5 * needed % 8
    return checked_board(parse_bitmap(shape, bits.to_bytes((5 * needed + 7) // 8)))
