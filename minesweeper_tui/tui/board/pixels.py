"""Pixels as text: a character is two pixels high, or with sextants, three high and two wide."""

from collections.abc import Sequence
from itertools import groupby

from rich.segment import Segment
from rich.text import Text

from minesweeper_tui.tui.look import cached_style

Lines = tuple[tuple[Segment, ...], ...]

_FIRST_SEXTANT = 0x1FB00
_OLDER_BLOCKS = {0b000000: " ", 0b010101: "▌", 0b101010: "▐", 0b111111: "█"}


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


def sextants(rows: Sequence[Sequence[bool]]) -> list[str]:
    """Rows of pixels that are on or off, as a third as many lines of half the width."""
    return [
        "".join(
            _sextant([on for row in rows[y : y + 3] for on in row[x : x + 2]])
            for x in range(0, len(rows[0]), 2)
        )
        for y in range(0, len(rows), 3)
    ]


def _sextant(pixels: Sequence[bool]) -> str:
    """Unicode has them in binary order, but leaves out the four that it had already."""
    number = sum(1 << place for place, on in enumerate(pixels) if on)
    left_out = sum(1 for older in _OLDER_BLOCKS if older < number)
    return _OLDER_BLOCKS.get(number) or chr(_FIRST_SEXTANT + number - left_out)


def as_text(lines: Lines) -> list[Text]:
    """Turn drawn lines into `Text`, so that a sheet can show them among words."""
    return [Text.assemble(*((text, style or "") for text, style, _ in line)) for line in lines]
