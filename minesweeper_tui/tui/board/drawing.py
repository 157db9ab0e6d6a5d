"""A design as a picture, at any size in pixels."""

from PIL import Image, ImageDraw

from minesweeper_tui.tui.board.canvas import Canvas
from minesweeper_tui.tui.board.design import ARROWS, BRACKETS, Design
from minesweeper_tui.tui.board.emblems import draw_emblem
from minesweeper_tui.tui.board.lettering import write_in_pixels
from minesweeper_tui.tui.look import Look, mixed, shadowed
from minesweeper_tui.tui.themes import Palette

_SIDE_FOR_A_SMOOTH_FIGURE = 23
_SIDE_FOR_A_CAPTION = 34
_SIDE_FOR_LESS_ZOOM = 64
_NOTES_FOR_FRAMES = {ARROWS: "<", BRACKETS: "+"}
"""Every frame is the same ring, so a small number needs a note to say which it has."""
_HEXAGON_CENTRES = ((0, -0.5), (1, -0.5), (0, 1.5), (1, 1.5), (0.5, 0.5))


class _Key:
    """A square's outline on an image. It is measured in whole pixels, so its edges are sharp."""

    def __init__(self, width: int, height: int, backdrop: str) -> None:
        self.side = min(width, height)
        self.zoom = 4 if self.side < _SIDE_FOR_LESS_ZOOM else 3
        self.image = Image.new("RGB", (width * self.zoom, height * self.zoom), backdrop)

    def pixels(self, share: float) -> int:
        return max(1, round(self.side * share))

    def fill(self, colour: str, inset: float, *, lip: int = 0, rounded: bool = True) -> None:
        """Fill all but `inset` pixels round the edge, and `lip` more at the foot."""
        (width, height), margin = self.image.size, round(inset * self.zoom)
        box = margin, margin, width - 1 - margin, height - 1 - margin - lip * self.zoom
        radius = max(0, self.side * self.zoom // 5 - margin) if rounded else 0
        ImageDraw.Draw(self.image).rounded_rectangle(box, radius, colour)

    def bevel(self, light: str, dark: str, inset: int) -> None:
        (width, height), draw = self.image.size, ImageDraw.Draw(self.image)
        reach = inset * self.zoom
        draw.rectangle((0, 0, width, height), dark)
        corners = (0, 0), (width, 0), (width - reach, reach), (reach, height - reach), (0, height)
        draw.polygon(corners, light)

    def hexagon(self, colour: str, across: float, down: float) -> None:
        """Draw one whose centre is this share of the way across the image, and down it."""
        (width, height), gap = self.image.size, self.pixels(0.035) * self.zoom
        x, y, reach = across * width - 0.5, down * height - 0.5, width / 2 - gap
        shoulder, tip = height / 3 - gap / 2, height * 2 / 3 - gap
        right = [(0, -tip), (reach, -shoulder), (reach, shoulder)]
        corners = [(x + side * dx, y + side * dy) for side in (1, -1) for dx, dy in right]
        ImageDraw.Draw(self.image).polygon(corners, colour)

    def canvas(self, lip: int = 0) -> Canvas:
        width, height = self.image.size
        # A tall square has some room to spare, which its emblem takes.
        side = min(self.side * self.zoom * 1.15, (width + height) / 2)
        return Canvas(self.image, width / 2, (height - lip * self.zoom) / 2, side)


def draw(design: Design, look: Look, fade: float, width: int, height: int) -> Image.Image:
    """Draw it on the screen's background. `fade` is how far it has sunk into that."""
    palette = look.board_palette
    background = look.as_shown(palette.background)
    key = _Key(width, height, background)
    if design.tips:
        canvas = _hexagonal(key, design, palette)
    elif not design.ink.on:
        canvas = key.canvas()
    elif design.cursor or design.frame or design.counted:
        canvas = _ringed(key, design, palette)
    else:
        canvas = (_bevelled if palette.bevelled else _rounded)(key, design, palette)
    if design.figure and key.side < _SIDE_FOR_A_SMOOTH_FIGURE:
        image = key.image.reduce(key.zoom)
        write_in_pixels(image, design.ink.colour, design.figure)
    else:
        _draw_contents(canvas, design, roomy=key.side >= _SIDE_FOR_A_CAPTION)
        image = key.image.reduce(key.zoom)
    return Image.blend(image, Image.new("RGB", image.size, background), fade) if fade else image


def _rounded(key: _Key, design: Design, palette: Palette) -> Canvas:
    on, gap = design.ink.on, key.pixels(0.035)
    lip = key.pixels(0.07) if design.raised else 0
    if lip:
        key.fill(shadowed(on), gap)
    key.fill(on, gap, lip=lip)
    return key.canvas(lip)


def _bevelled(key: _Key, design: Design, palette: Palette) -> Canvas:
    on = design.ink.on
    if design.raised:
        edge = key.pixels(0.11)
        key.bevel(mixed(on, "#ffffff", 0.9), mixed(on, "#000000", 0.35), edge)
        key.fill(on, edge, rounded=False)
    else:
        key.fill(on, 0, rounded=False)
        line = key.pixels(0.035) * key.zoom - 1
        draw = ImageDraw.Draw(key.image)
        draw.rectangle((0, 0, key.image.width, line), palette.gap)
        draw.rectangle((0, 0, line, key.image.height), palette.gap)
    return key.canvas()


def _rings(design: Design, palette: Palette) -> list[tuple[str, float]]:
    """List each ring's colour and thickness, from the outside in. Only the cursor's is thick."""
    if design.cursor:
        return [(palette.cursor.on, 0.11), (palette.gap, 0.025)]
    if design.frame:
        return [(design.ink.colour, 0.05)]
    return [(mixed(palette.cursor.on, design.ink.on, 0.1), 0.05)] if design.counted else []


def _ringed(key: _Key, design: Design, palette: Palette) -> Canvas:
    rounded, on = not palette.bevelled, design.ink.on
    inset = key.pixels(0.035) if rounded and not design.cursor else 0
    for ring, share in _rings(design, palette):
        key.fill(ring, inset, rounded=rounded)
        inset += key.pixels(share)
    if design.raised and palette.bevelled:
        on = mixed(on, "#ffffff", 0.6)  # The ring has taken the place of its lit edge.
    key.fill(on, inset, rounded=rounded)
    return key.canvas().part(0, 0, 0.92)


def _hexagonal(key: _Key, design: Design, palette: Palette) -> Canvas:
    """Its rings are circles, which keep out of the tips that other tiles have to draw."""
    for colour, centre in zip((*design.tips, design.ink.on), _HEXAGON_CENTRES, strict=True):
        if colour:
            key.hexagon(colour, *centre)
    canvas = key.canvas()._replace(side=key.side * key.zoom)
    radius = 0.5 if design.cursor else 0.45
    for ring, share in _rings(design, palette):
        canvas.disc(ring, radius)
        radius -= key.pixels(share) / key.side
        canvas.disc(design.ink.on, radius)
    return canvas.part(0, 0, 0.9 if design.cursor or design.figure else 1)


def _draw_contents(canvas: Canvas, design: Design, *, roomy: bool) -> None:
    colour, note = design.ink.colour, design.note
    if design.emblem.isdigit():
        note = _NOTES_FOR_FRAMES.get(design.frame, note)
    words = design.caption if roomy else note
    if len(words) == 1:
        canvas = canvas._replace(side=min(canvas.side, canvas.image.width * 0.95))
        canvas.part(0.27, 0, 1).write(colour, words, 0.5, widest=0.26, bold=True)
        canvas = canvas.part(-0.14, 0, 0.9 if design.emblem.isdigit() else 0.75)
    elif words:
        canvas.part(0, -0.26, 1).write(colour, words, 0.22 if roomy else 0.36, widest=0.8)
        canvas = canvas.part(0, 0.14 if roomy else 0.19, 0.74 if roomy else 0.66)
    if design.figure:
        _draw_figure(canvas, design.figure.removesuffix("%"), colour)
    else:
        draw_emblem(canvas, design.emblem, colour, design.detail)


def _draw_figure(canvas: Canvas, digits: str, colour: str) -> None:
    """Draw a percentage: smaller than the board's own numbers, and never without its sign."""
    canvas = canvas._replace(side=min(canvas.side, canvas.image.width))
    half = 0.125 * len(digits)
    canvas.part(-0.13, 0, 1).write(colour, digits, 0.42, widest=2 * half)
    canvas.part(half + 0.02, 0.06, 1).write(colour, "%", 0.3, widest=0.24)
