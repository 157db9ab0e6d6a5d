"""Smooth shapes and words. Pillow's are jagged, so they are drawn several times too large."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]

_FONT_PIXELS = 96


class Canvas(NamedTuple):
    """A square part of an image. Its middle is (0, 0), and its sides are 1 long."""

    image: Image.Image
    x: float
    y: float
    side: float

    def part(self, x: float, y: float, side: float) -> "Canvas":
        return Canvas(self.image, *self._at((x, y)), self.side * side)

    def polygon(self, colour: str, points: Iterable[Point]) -> None:
        ImageDraw.Draw(self.image).polygon([self._at(point) for point in points], colour)

    def box(self, colour: str, left: float, top: float, right: float, bottom: float) -> None:
        self.polygon(colour, [(left, top), (right, top), (right, bottom), (left, bottom)])

    def disc(self, colour: str, radius: float, centre: Point = (0, 0)) -> None:
        (x, y), reach = self._at(centre), radius * self.side
        ImageDraw.Draw(self.image).ellipse((x - reach, y - reach, x + reach, y + reach), colour)

    def line(self, colour: str, width: float, *points: Point) -> None:
        """Draw a line with round ends and corners."""
        path = [self._at(point) for point in points]
        ImageDraw.Draw(self.image).line(path, colour, max(1, round(width * self.side)))
        for point in points:
            self.disc(colour, width / 2, point)

    def star(self, colour: str, spikes: int, *radii: float) -> None:
        """Draw a star. From the top, its corners take each of these distances in turn."""
        corners = spikes * len(radii)
        self.polygon(colour, (around(radii[i % len(radii)], i / corners) for i in range(corners)))

    def write(
        self, colour: str, text: str, height: float, widest: float, *, bold: bool = False
    ) -> None:
        """`height` is that of a digit. Words that would be too wide are squeezed."""
        mask, digit_height = _lettering(text, 3 if bold else 1)
        zoom = height * self.side / digit_height
        width = min(mask.width * zoom, widest * self.side)
        size = max(1, round(width)), max(1, round(mask.height * zoom))
        corner = round(self.x - size[0] / 2), round(self.y - size[1] / 2)
        self.image.paste(colour, corner, mask.resize(size, Image.Resampling.BILINEAR))

    def _at(self, point: Point) -> Point:
        # Pillow names a pixel by its middle.
        return self.x + point[0] * self.side - 0.5, self.y + point[1] * self.side - 0.5


def around(radius: float, turns: float, centre: Point = (0, 0)) -> Point:
    """The point that is so many turns clockwise from straight up."""
    return centre[0] + radius * sin(2 * pi * turns), centre[1] - radius * cos(2 * pi * turns)


@lru_cache(maxsize=1)
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(_FONT_PIXELS)


@lru_cache(maxsize=256)
def _lettering(text: str, stroke: int) -> tuple[Image.Image, float]:
    """Give the text's ink, thickened by `stroke` pixels, and the height of a digit in it."""
    left, top, right, bottom = map(round, _font().getbbox(text, stroke_width=stroke))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, _font(), stroke_width=stroke)
    _, digit_top, _, digit_bottom = _font().getbbox("1", stroke_width=stroke)
    return mask.crop(mask.getbbox()), digit_bottom - digit_top
