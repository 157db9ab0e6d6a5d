"""Which levels can be dealt."""

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import LONGEST_SIDE, Level

SHORTEST_SIDE = 4
_OPENING = 9  # the first square and its neighbours


def most_mines(rows: int, cols: int) -> int:
    return rows * cols - _OPENING


def check_side(name: str, length: int) -> None:
    if not SHORTEST_SIDE <= length <= LONGEST_SIDE:
        raise BadInput(f"{name} must be from {SHORTEST_SIDE} to {LONGEST_SIDE}, not {length}.")


def check_dealable(level: Level) -> None:
    check_side("Rows", level.rows)
    check_side("Columns", level.cols)
    most = most_mines(level.rows, level.cols)
    if not 1 <= level.mines <= most:
        raise BadInput(
            f"Mines must be from 1 to {most} on a {level.rows}x{level.cols} board, "
            f"not {level.mines}."
        )
