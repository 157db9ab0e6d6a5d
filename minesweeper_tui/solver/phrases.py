"""How the solver's sentences name squares and numbers."""

from collections.abc import Sequence

from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.wording import listed


def some_of(squares: Sequence[Square], most: int, name: Namer = str) -> str:
    """Name squares: `A1, B1 and C1`, or with more than `most`, `A1, B1 and 7 more`."""
    if len(squares) <= most:
        return listed(map(name, sorted(squares)))
    return listed([*map(name, squares[: most - 1]), f"{len(squares) - most + 1:,} more"])


def the_number(position: Position, square: Square, name: Namer = str) -> str:
    """Name an open number: `the 2 at B3`."""
    return f"the {position.number(square) or 'blank'} at {name(square)}"


def the_numbers(position: Position, squares: Sequence[Square], most: int, name: Namer = str) -> str:
    """Name numbers: `the 1 at A1 and the 2 at B1`, or past `most`, `the numbers at A1, ...`."""
    if len(squares) > most:
        return f"the numbers at {some_of(squares, most + 2, name)}"
    return listed(the_number(position, square, name) for square in sorted(squares))


def touches(position: Position) -> str:
    """Give the verb for a number and its neighbours, which on some variants are apart from it."""
    return position.level.shape.neighbourhood.verb
