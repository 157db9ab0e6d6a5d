"""A custom level, as it is typed in."""

import re

from minesweeper_tui.dealer.limits import check_dealable, check_side
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.wording import quoted


def read_side(name: str, text: str) -> int:
    length = _whole_number(name, text)
    check_side(name, length)
    return length


def read_level(rows: str, cols: str, mines: str) -> Level:
    sides = read_side("Rows", rows), read_side("Columns", cols)
    level = Level(*sides, _whole_number("Mines", mines))
    check_dealable(level)
    return level


def _whole_number(name: str, text: str) -> int:
    text = text.strip()
    if not re.fullmatch(r"[-+]?\d{1,30}", text):
        raise BadInput(
            f"{name} must be a whole number" + (f", not {quoted(text)}." if text else ".")
        )
    return int(text)
