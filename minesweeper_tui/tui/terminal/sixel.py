"""Pictures as sixel: the pixels are sent to each place where they show, as fast as the link allows.

https://vt100.net/docs/vt3xx-gp/chapter14.html
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import ceil
from operator import itemgetter
from typing import TYPE_CHECKING

from textual.geometry import Offset, Region, Size

from minesweeper_tui.tui.terminal.link import Link
from minesweeper_tui.tui.terminal.output import Run, Writer, written
from minesweeper_tui.tui.terminal.pictures import Picture, place_of

if TYPE_CHECKING:
    from PIL.Image import Image

_BAND = 6  # rows of pixels in a character
_CHARACTERS = bytes(range(ord("?"), ord("~") + 1)).ljust(256)
_REPEATS = re.compile(r"(.)\1{3,}")


class SixelWriter(Writer):
    """Text goes at once. Pictures are owed until the link has room, and the newest go first."""

    _WHOLE_BANDS = False

    def __init__(self, colours: str | None, link: Link, cell: Size) -> None:
        super().__init__(colours, link)
        self._cell = cell
        self._owed: dict[tuple[int, int, Picture], None] = {}
        """Each has its top and left, which one that covers it may share. The last goes next."""

    @property
    def owes(self) -> bool:
        return bool(self._owed)

    def prepare(self, picture: Picture) -> None:
        _sixel_of(picture, picture.size.region, self._cell, self._WHOLE_BANDS)

    def clear(self) -> str:
        self._owed = {}
        return super().clear()

    def more(self) -> str:
        parts, size, room = [], 0, self._link.room
        while self._owed and size < room:
            (top, left, picture), _ = self._owed.popitem()
            corner = Offset(left, top)
            for part in self._uncovered(picture, corner):
                parts.append(self._placed(picture, part, corner + part.offset))
                size += len(parts[-1])
        return self._link.ended("".join(parts)) if parts else ""

    def _written(self, runs: list[Run]) -> str:
        text, changed = [], set()
        for run in runs:
            if not run.pen.picture:
                text.append(run)
                continue
            column, row = place_of(run.text[0])
            changed.add((run.y - row, run.x - column, run.pen.picture))
            if not all(run.covers_pictures()):  # or the old words would show until it is sent
                blank = run.pen._replace(colour=None, picture=None)
                text.append(run._replace(pen=blank, text=" " * len(run.text)))
        for placed in sorted(changed, key=itemgetter(0, 1), reverse=True):
            self._owed.pop(placed, None)
            self._owed[placed] = None
        return written(text)

    def _placed(self, picture: Picture, part: Region, at: Offset) -> str:
        sixel = _sixel_of(picture, part, self._cell, self._WHOLE_BANDS)
        return f"\x1b[{at.y + 1};{at.x + 1}H{sixel}"

    def _uncovered(self, picture: Picture, corner: Offset) -> list[Region]:
        """Find the parts of a picture that still show: all of it, or else strips a line high."""
        x, top = corner
        if all(self._is_showing(line[0], x, y) for y, line in enumerate(picture.lines, top)):
            return [picture.size.region]  # This is the usual case, and far quicker to find.
        strips = [
            strip
            for row in range(picture.size.height)
            for strip in self._strips(picture, corner, row)
        ]
        whole = sum(strip.width for strip in strips) == picture.size.area
        return [picture.size.region] if whole else strips

    def _strips(self, picture: Picture, corner: Offset, row: int) -> Iterator[Region]:
        line, characters = self._showing.get(corner.y + row, []), picture.lines[row][0].text

        def shows(column: int) -> bool:
            x = corner.x + column
            cell = line[x] if 0 <= x < len(line) else None
            return cell is not None and cell[0].picture is picture and cell[1] == characters[column]

        for showing, run in groupby(range(picture.size.width), shows):
            if showing:
                columns = list(run)
                yield Region(columns[0], row, len(columns), 1)


@lru_cache(maxsize=1024)
def _sixel_of(picture: Picture, part: Region, cell: Size, whole_bands: bool) -> str:
    """Encode part of a picture. For `whole_bands` it is stretched, for the terminal to shrink."""
    left, top, right, bottom = part.corners
    box = left * cell.width, top * cell.height, right * cell.width, bottom * cell.height
    image, aspect = picture.image(cell).crop(box), "1;1"
    if whole_bands:
        stretched = ceil(image.height / _BAND) * _BAND
        image, aspect = image.resize((image.width, stretched)), f"{image.height};{stretched}"
    # With the 1, pixels that fill out the last band are left as they were.
    return f'\x1bP0;1q"{aspect};{image.width};{image.height}{_encoded(image)}\x1b\\'


def _encoded(image: "Image") -> str:
    width, pixels, palette = image.width, image.tobytes(), image.getpalette() or []
    rows = [pixels[start : start + width] for start in range(0, len(pixels), width)]
    # The first row of every band, then the second of every band, and so on.
    planes = [b"".join(rows[bit::_BAND]) for bit in range(_BAND)]
    colours, bands = [], [list[str]() for _ in rows[::_BAND]]
    for index in sorted(set(pixels)):
        percents = (round(value * 100 / 255) for value in palette[3 * index : 3 * index + 3])
        colours.append(f"#{index};2;{';'.join(map(str, percents))}")
        # As one large number, each byte of which gathers the six bits of a column.
        only_this = bytes(index) + b"\1" + bytes(255 - index)
        bits = sum(
            int.from_bytes(plane.translate(only_this), "little") << bit
            for bit, plane in enumerate(planes)
        )
        columns = bits.to_bytes(len(planes[0]), "little").translate(_CHARACTERS).decode()
        for number, band in enumerate(bands):
            if drawn := columns[number * width : (number + 1) * width].rstrip("?"):
                band.append(f"#{index}{drawn}")
    body = _REPEATS.sub(lambda run: f"!{len(run[0])}{run[1]}", "-".join(map("$".join, bands)))
    return "".join(colours) + body
