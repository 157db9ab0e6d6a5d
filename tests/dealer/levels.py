"""Random requests for a board."""

from hypothesis import strategies as st

from minesweeper_tui import Level, Square


@st.composite
def requests(draw, densest):
    """A level with at most this share of its allowed mines, a first square and a seed."""
    rows, cols = draw(st.integers(4, 12)), draw(st.integers(4, 12))
    mines = draw(st.integers(1, int((rows * cols - 9) * densest)))
    first = Square(draw(st.integers(0, rows - 1)), draw(st.integers(0, cols - 1)))
    return Level(rows, cols, mines), first, draw(st.integers(0, 10**6))
