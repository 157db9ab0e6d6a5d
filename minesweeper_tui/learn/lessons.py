"""The lessons. `{dig}` and `{flag}` in their text stand for the player's keys."""

from functools import reduce

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import shape_of
from minesweeper_tui.learn.puzzle import Goal, Puzzle


def _board(drawing: str) -> Board:
    """Rows with `*` for a mine and `F` for a flagged one, after a dig at A1."""
    rows = drawing.split()
    shape = shape_of(len(rows), len(rows[0]))
    symbols = {Square(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    mines = shape.of(square for square, symbol in symbols.items() if symbol != ".")
    flags = [Move.flag(square) for square in mines if symbols[square] == "F"]
    return reduce(Board.apply, [Move.dig(Square(0, 0)), *flags], Board.laid(mines))


LESSONS = (
    Puzzle(
        "Reading numbers",
        "Raised squares are hidden, and digging a mine loses. A number counts the mines in the "
        "eight squares around it; a blank has none. The flag at D3 marks a mine, so a 1 that "
        "touches it has no other mine. Move to a safe square with the arrows, and dig it with "
        "{dig}; or click it.",
        _board("..... ..... ...F. ....* ...*."),
        Goal.DIG,
        "Once a number has all its mines, the rest around it are safe. "
        "Dig every safe square to win.",
    ),
    Puzzle(
        "Flags",
        "The 1 at B2 touches just one hidden square, so that is its mine. "
        "Flag it with {flag} or a right click.",
        _board("..... ..... ..*.. ....* .*.*."),
        Goal.FLAG,
        "When a number has as many hidden neighbours as mines, they are all mines. "
        "A flag is only a note to yourself, but it can't be dug by accident.",
    ),
    Puzzle(
        "Chording",
        "The 1 at B2 has its flag. Dig the number itself, with {dig} or a click, "
        "to open all its other neighbours at once.",
        _board("..F... ...... ....*. .*.*.. ......"),
        Goal.CHORD,
        "That is a chord, and it is how fast players play. If a flag is wrong, it hits a mine.",
        focus=Square.parse("B2"),
    ),
    Puzzle(
        "The 1-1 pattern",
        "The 1 at A2 has its mine in A3 or B3. The 1 at B2 touches both of those, "
        "and one square more. Dig a safe square.",
        _board("..... ..... *..*. .*..*"),
        Goal.DIG,
        "The second 1 shares the first one's mine, so its other neighbours are safe.",
    ),
    Puzzle(
        "The 1-2 pattern",
        "The 1 at A2 allows only one mine in A3 and B3, but the 2 at B2 needs two. "
        "Flag the square that must be a mine.",
        _board("..... ..... *.**. .*..*"),
        Goal.FLAG,
        "Along a straight edge of hidden squares, a 1 and then a 2 put a mine one step past the 2.",
    ),
    Puzzle(
        "The 1-2-1 pattern",
        "B2, C2 and D2 read 1-2-1: that is the 1-2 pattern twice, once from each side. "
        "Work out the two mines, then dig a safe square.",
        _board("..... ..... .*.*. *...*"),
        Goal.DIG,
        "Along a straight edge, a 1-2-1 has its mines straight across from the 1s, not the 2.",
    ),
    Puzzle(
        "Counting mines",
        "This board has three mines. One is flagged, one is in A3 or B3, and one is in D3 or E3. "
        "Dig a safe square.",
        _board("..... ..... *.F*. ....."),
        Goal.DIG,
        "When the numbers account for every mine, all the other squares are safe.",
    ),
    Puzzle(
        "Choosing a guess",
        "Here nothing is safe. Of four mines, one is flagged, one is in A3 or B3, one is in "
        "D3 or E3, and the last is somewhere in row 4. Dig where the risk is lowest.",
        _board("..... ..... *.F*. ....*"),
        Goal.GUESS,
        "One mine in five squares beats one in two. On a no-guess board, you never have to choose.",
    ),
)
