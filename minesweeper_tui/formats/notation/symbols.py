"""What people write for each kind of square. Many symbols can mean several things."""

from collections.abc import Collection, Iterator
from itertools import product

from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.formats.notation.cuts import GAP
from minesweeper_tui.formats.notation.grids import TextGrid

_DOTS = {*".-_\u00b7\u2022", GAP}
_TILES = {*"\u2b1c\u2b1b\u25fb\u25fc\u25fd\u25fe\u25aa\u25ab\u25a0\u25a1\u2588\u2591\u2592\u2593"}
_TILES |= {*"\U0001f7e6\U0001f7e9\U0001f7eb\U0001f532\U0001f533"}
QUESTION = {"?", "\u2753", "\u2754"}
BOMB, EXPLOSION = "\U0001f4a3", "\U0001f4a5"

# All in lower case. 10 and 11 are from Metasweeper's arrays.
DIGITS = {*"012345678"}
EMPTY = {*"0oe", *_DOTS, *_TILES}
HIDDEN = {*"#xhue9", "10", "-1", *QUESTION, *_DOTS, *_TILES}
FLAG = {*"f!*m", "11", "\U0001f6a9", "\u26f3", "\u2691", BOMB}
MINE = {*"*xm#19b@", "-1", BOMB, EXPLOSION, *_TILES}
_MEANINGS = {"hidden": HIDDEN, "a flag": FLAG, "empty": EMPTY}
_MOST_SYMBOLS = 4  # one of each, and a question mark


def meanings_in_a_position(symbols: Collection[str]) -> Iterator[dict[str, str]]:
    """Give each way to assign the symbols distinct meanings, those with hidden squares first."""
    signs = [symbol for symbol in symbols if symbol not in DIGITS - {"0"}]
    if len(signs) > _MOST_SYMBOLS:
        return
    options = [
        [name for name, known in _MEANINGS.items() if sign.lower() in known] for sign in signs
    ]
    ways = [dict(zip(signs, way, strict=True)) for way in product(*options)]
    apart = [way for way in ways if len({*way.values()}) == len(way)]
    # A question mark is a second kind of hidden square, but only if it has to be.
    for way in sorted(apart or ways, key=lambda way: "hidden" not in way.values()):
        others = [meaning for sign, meaning in way.items() if sign not in QUESTION]
        if len({*others}) == len(others):
            yield {sign: meaning for sign, meaning in way.items() if sign != "0"}


def wrong_numbers(grid: TextGrid, mines: Collection[str], zeros: Collection[str]) -> SquareSet:
    """Find the squares whose number is wrong, if the symbols in `mines` mark every mine."""
    squares = grid.squares(*mines)
    shape, counts = squares.shape, squares.neighbour_counts()
    numbers = {digit: int(digit) for digit in DIGITS} | dict.fromkeys(zeros, 0)
    return shape.at(
        index
        for row, cells in enumerate(grid.cells)
        for index, cell in enumerate(cells, row * shape.stride)
        if numbers.get(cell, counts[index]) != counts[index]
    )
