"""What every reader refuses, whatever the format."""

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import LONGEST_SIDE
from minesweeper_tui.engine.shape import Shape, shape_of
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted, quoted

MOST_BYTES = 8_000_000
MOST_LINES = 100_000
MOST_CHARACTERS = 1_000_000
"""The longest text that is searched for a board or a position."""
MOST_EVENTS = 200_000
"""The most clicks and other entries that a game's log may have."""
MOST_REPLAY_EVENTS = 500_000
"""The most entries in another program's replay, where most are movements of the mouse."""
LONGEST_MS = 2**32 - 1


class BadLine(BadInput):
    """A fault at one place in a text. Its message starts with the line's number."""


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise BadInput(f"It has more than {most:,} {things}, which is the limit.")


def checked_shape(rows: int, cols: int, variant: str | None = None) -> Shape:
    for name, length in (("rows", rows), ("columns", cols)):
        if not 1 <= length <= LONGEST_SIDE:
            raise BadInput(f"A board has from 1 to {LONGEST_SIDE} {name}, not {length:,}.")
    return shape_of(rows, cols, variant)


def checked_mines(shape: Shape, squares: list[Square]) -> SquareSet:
    """Make a set of listed mines, and refuse one that is off the board or listed twice."""
    if not all(square in shape for square in squares):
        raise BadInput(f"It has a mine off its {shape.rows}x{shape.cols} board.")
    mines = shape.of(squares)
    if len(mines) != len(squares):
        raise BadInput("It has two mines on one square.")
    return mines


def checked_board(mines: SquareSet, start: Square | None = None) -> Board:
    shape = mines.shape
    if not mines:
        raise BadInput("The board has no mines.")
    if mines == shape.all:
        raise BadInput("The board has no safe square.")
    if start and start not in shape:
        raise BadInput(f"The start square, {start}, is off the {shape.rows}x{shape.cols} board.")
    if start in mines:
        raise BadInput(f"The start square, {start}, is a mine.")
    return Board.laid(mines, start)


def safe_start(board: Board) -> Square | None:
    """Give the start square to write down, or None if it is a mine, which readers refuse."""
    return None if board.start in board.mines else board.start


def check_digits(digits: str, allowed: str, needed: int, code_name: str) -> None:
    """Refuse a layout's digits if one is not allowed, or if there are too many or too few."""
    if stray := digits.lstrip(allowed):
        raise BadInput(f"This {code_name} is mistyped: no layout has {quoted(stray[0])} in it.")
    if len(digits) != needed:
        raise BadInput(
            f"This {code_name} is mistyped or cut short: its layout has "
            f"{counted(len(digits), 'digit')}, and needs {needed:,}."
        )
