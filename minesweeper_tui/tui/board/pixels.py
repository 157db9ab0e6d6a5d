"""Pixels as text: a character is two pixels high."""

from collections.abc import Sequence
from itertools import groupby

from rich.segment import Segment
from rich.text import Text

from minesweeper_tui.tui.look import cached_style

Lines = tuple[tuple[Segment, ...], ...]


def half_blocks(rows: Sequence[Sequence[str]]) -> Lines:
    """Draw an even number of rows of colours in half as many lines."""
    return tuple(_line(upper, lower) for upper, lower in zip(rows[::2], rows[1::2], strict=True))


def _line(upper: Sequence[str], lower: Sequence[str]) -> tuple[Segment, ...]:
    pairs = groupby(zip(upper, lower, strict=True))
    return tuple(_cells(top, bottom, len(list(run))) for (top, bottom), run in pairs)


def _cells(top: str, bottom: str, count: int) -> Segment:
    # In some fonts the upper half block and the full one leave a hairline, so they are avoided.
    if top == bottom:
        return Segment(" " * count, cached_style(bottom, top))
    if bottom == "default":  # The terminal's background is no colour that text can have.
        return Segment("▀" * count, cached_style(top, bottom))
    return Segment("▄" * count, cached_style(bottom, top))


def as_text(lines: Lines) -> list[Text]:
    """Turn drawn lines into `Text`, so that a sheet can show them among words."""
    return [Text.assemble(*((text, style or "") for text, style, _ in line)) for line in lines]
