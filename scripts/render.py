"""A pyte screen as a picture, drawn the way a terminal draws it."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT, MARGIN = 10, 20, 10
_DEFAULTS = {"fg": "#d8d8d8", "bg": "#16171b"}
_NAMES = ("black", "red", "green", "brown", "blue", "magenta", "cyan", "white")
_NORMAL = ("#16171b", "#cd3131", "#0dbc79", "#e5e510", "#2472c8", "#bc3fbc", "#11a8cd", "#e5e5e5")
_BRIGHT = ("#666666", "#f14c4c", "#23d18b", "#f5f543", "#3b8eea", "#d670d6", "#29b8db", "#ffffff")
_ANSI = dict(zip([*_NAMES, *(f"bright{name}" for name in _NAMES)], _NORMAL + _BRIGHT, strict=True))

# Terminals draw block characters as exact rectangles: left, top, right and bottom, in eighths.
_BLOCKS = {
    **{block: (0, 7 - n, 8, 8) for n, block in enumerate("▁▂▃▄▅▆▇█")},
    **{block: (0, 0, 7 - n, 8) for n, block in enumerate("▉▊▋▌▍▎▏")},
    "▀": (0, 0, 8, 4),
    "▔": (0, 0, 8, 1),
    "▐": (4, 0, 8, 8),
    "▕": (7, 0, 8, 8),
    "▖": (0, 4, 4, 8),
    "▘": (0, 0, 4, 4),
}
_BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))


@cache
def _font(bold):
    name = "DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf"
    try:
        return ImageFont.truetype(name, 16.6)
    except OSError:
        raise SystemExit(f"{name} is missing. On Debian: apt install fonts-dejavu-core") from None


def _colour(name, role):
    return _DEFAULTS[role] if name == "default" else _ANSI.get(name, f"#{name}")


@cache
def _cell(character):
    ink, paper = _colour(character.fg, "fg"), _colour(character.bg, "bg")
    if character.reverse:
        ink, paper = paper, ink
    image = Image.new("RGB", (WIDTH, HEIGHT), paper)
    draw = ImageDraw.Draw(image)
    if block := _BLOCKS.get(character.data):
        left, top, right, bottom = (
            round(eighths * size / 8)
            for eighths, size in zip(block, (WIDTH, HEIGHT) * 2, strict=True)
        )
        draw.rectangle((left, top, right - 1, bottom - 1), ink)
    elif "\u2800" <= character.data <= "\u28ff":
        for bit, (col, row) in enumerate(_BRAILLE_DOTS):
            if ord(character.data) >> bit & 1:
                x, y = 1 + col * WIDTH // 2, 1 + row * HEIGHT // 4
                draw.ellipse((x, y, x + 2, y + 2), ink)
    else:
        draw.text((0, 15), character.data, ink, _font(character.bold), anchor="ls")
    if character.underscore:
        draw.line((0, HEIGHT - 2, WIDTH, HEIGHT - 2), ink)
    if character.strikethrough:
        draw.line((0, HEIGHT // 2, WIDTH, HEIGHT // 2), ink)
    return image


def render(terminal):
    screen = terminal.lines and terminal.screen
    size = (screen.columns * WIDTH + 2 * MARGIN, screen.lines * HEIGHT + 2 * MARGIN)
    picture = Image.new("RGB", size, _colour(screen.buffer[1][0].bg, "bg"))
    for row in range(screen.lines):
        for col in range(screen.columns):
            picture.paste(
                _cell(screen.buffer[row][col]), (MARGIN + col * WIDTH, MARGIN + row * HEIGHT)
            )
    return picture
