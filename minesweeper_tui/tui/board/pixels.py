"""Pixels as text: a character is two pixels high."""

from collections.abc import Sequence
from itertools import groupby

from rich.segment import Segment

from minesweeper_tui.tui.look import cached_style

Lines = tuple[tuple[Segment, ...], ...]


def half_blocks(rows: Sequence[Sequence[str]]) -> Lines:
    """An even number of rows of colours, as half as many lines."""
    return tuple(_line(upper, lower) for upper, lower in zip(rows[::2], rows[1::2], strict=True))


def _line(upper: Sequence[str], lower: Sequence[str]) -> tuple[Segment, ...]:
    # Only the lower half block: in some fonts the upper and the full one leave a hairline on top.
    return tuple(
        Segment((" " if top == bottom else "▄") * len(list(run)), cached_style(bottom, top))
        for (top, bottom), run in groupby(zip(upper, lower, strict=True))
    )
