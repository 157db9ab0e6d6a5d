"""Boards and games drawn in tests."""

from functools import reduce

from minesweeper_tui import Board, Move, Square
from minesweeper_tui.engine.record import Event, EventKind, Record
from minesweeper_tui.engine.shape import shape_of

# Dig C5, flag A3, then dig F3, F2 and F1 to win.
SMALL = """
    ....*.
    ....*.
    *.....
    .....*
    ......
    ......
"""


def mines_in(drawing, variant=None):
    rows = drawing.split()
    return shape_of(len(rows), len(rows[0]), variant).of(
        Square(row, col)
        for row, line in enumerate(rows)
        for col, symbol in enumerate(line)
        if symbol == "*"
    )


def drawn(drawing, *moves, start=None, variant=None):
    """The board with these mines, after these moves."""
    return played(Board.laid(mines_in(drawing, variant), start and Square.parse(start)), *moves)


def played(board, *moves):
    return reduce(Board.apply, map(Move.parse, moves), board)


def recorded(drawing, *moves, **fields):
    """A record of these moves a second apart. A move may also be `undo`, `hint` or `odds`."""
    events = tuple(
        Event(1000 * n, EventKind(text)) if text.isalpha() else Event.of(1000 * n, Move.parse(text))
        for n, text in enumerate(moves)
    )
    return Record(mines_in(drawing), events=events, ms=events[-1].ms if events else 0, **fields)


def squares(names):
    return {Square.parse(name) for name in names.split()}
