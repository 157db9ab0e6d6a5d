"""Who touches whom, written out from the rules. It shares nothing with `Shape`."""

from functools import cache
from itertools import product, starmap

import pytest

from minesweeper_tui import Square

NAMES = ("hexagons", "torus", "knight", "cross")
each_variant = pytest.mark.parametrize("variant", NAMES)


def _touch(level, one, other):
    down, across = abs(one.row - other.row), abs(one.col - other.col)
    match level.variant:
        case None:
            return max(down, across) == 1
        case "hexagons":
            halves = abs((2 * one.col + one.row % 2) - (2 * other.col + other.row % 2))
            return (down, halves) in ((0, 2), (1, 1))
        case "torus":
            return max(min(down, level.rows - down), min(across, level.cols - across)) == 1
        case "knight":
            return down * across == 2
        case "cross":
            return down * across == 0 and down + across in (1, 2)
    raise ValueError(level.variant)


@cache
def around(level, square):
    rows = ((square.row + down) % level.rows for down in range(-2, 3))
    cols = ((square.col + across) % level.cols for across in range(-2, 3))
    nearby = starmap(Square, product(rows, cols))
    return frozenset(other for other in nearby if _touch(level, square, other))
