"""A terminal's screen that keeps the pixels of each cell. It shares no code with the game.

Sixel is read as https://vt100.net/docs/vt3xx-gp/chapter14.html describes it, and kitty's commands
as https://sw.kovidgoyal.net/kitty/graphics-protocol/ does.
"""

import re
import unicodedata
import zlib
from base64 import b64decode
from functools import cache
from itertools import product
from math import ceil

import pyte
from PIL import Image

_STRING = re.compile(rb"\x1b([P_])([^\x1b]*)\x1b\\")
_UNFINISHED_STRING = re.compile(rb"\x1b(?:[P_][^\x1b]*\x1b?)?\Z")
_SIXEL_HEAD = re.compile(r'\d*;(\d*)q"(\d+);(\d+);(\d+);(\d+)')
_SIXEL_PART = re.compile(r"#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|([$-])|(.)")
_REGISTERS = 16  # of a VT340
_LONGEST_CHUNK = 4096
_PLACEHOLDER = "\U0010eeee"
_COMPOSING_MARKS = {*range(0x300, 0x305), *range(0x306, 0x30D), 0x30F, 0x311, 0x313, 0x314, 0x342}
_DIACRITICS = [
    mark
    for mark in map(chr, sorted(set(range(0x300, 0x370)) - _COMPOSING_MARKS))
    if unicodedata.combining(mark) == 230 and not unicodedata.decomposition(mark)
]


def decode_sixel(text, *, like_konsole=False):
    """Pixels that aren't drawn are transparent. Konsole fills them, and obeys the aspect ratio."""
    head = _SIXEL_HEAD.match(text)
    transparent, tall, wide, width, height = map(int, head.groups())
    rows = 6 * ceil(height / 6)
    blank = (0, 0, 0, 0 if transparent == 1 and not like_konsole else 255)
    pixels, registers, colour, x, top = [blank] * (width * rows), {}, None, 0, 0
    for register, *percents, count, sixel, move, other in _SIXEL_PART.findall(text, head.end()):
        assert not other, f"{other!r} has no place in a sixel."
        if register:
            assert int(register) < _REGISTERS
            if percents[0]:
                registers[int(register)] = (*(round(int(p) * 2.55) for p in percents), 255)
            colour = registers[int(register)]
        elif move:
            x, top = 0, top + 6 if move == "-" else top
        else:
            length = int(count or 1)
            assert x + length <= width
            for y in (top + bit for bit in range(6) if ord(sixel) - 63 >> bit & 1):
                pixels[y * width + x : y * width + x + length] = [colour] * length
            x += length
    image = Image.new("RGBA", (width, rows))
    image.putdata(pixels)
    if like_konsole:
        return image.resize((width, round(rows * tall / wide)), Image.Resampling.NEAREST)
    return image


def cut_into_cells(image, cell):
    """Cells with nothing in them are left out."""
    width, height = cell
    places = product(range(ceil(image.width / width)), range(ceil(image.height / height)))
    parts = {
        (x, y): image.crop((x * width, y * height, (x + 1) * width, (y + 1) * height))
        for x, y in places
    }
    return {place: part for place, part in parts.items() if part.getbbox()}


@cache
def _sixel_cells(text, cell, like_konsole):
    cells = cut_into_cells(decode_sixel(text, like_konsole=like_konsole), cell)
    return [(place, part, part.getextrema()[3][0] == 255) for place, part in cells.items()]


class GraphicsScreen(pyte.Screen):
    """`kind` is "xterm", "Konsole" or "kitty". `cell` is a character's width and height."""

    def __init__(self, size, kind, cell):
        self.kind, self.cell = kind, cell
        self.images = {}
        """These are the pictures that kitty holds, by id, each cut into cells."""
        self._sixels = {}
        self._chunks = []
        super().__init__(*size)

    def pixels_at(self, x, y):
        """The part of a picture that shows in this cell, or None."""
        char = self.buffer[y][x]
        if char.data.startswith(_PLACEHOLDER):
            row, column = map(_DIACRITICS.index, char.data[1:])
            return self.images[int(char.fg, 16)][column, row]
        if self.kind == "Konsole" and char.bg != "default":
            return None
        return self._sixels.get((x, y))

    @property
    def pictured(self):
        """The cells in which any part of a picture shows."""
        places = product(range(self.columns), range(self.lines))
        return {place for place in places if self.pixels_at(*place)}

    def draw(self, data):
        start = min(self.cursor.x, self.columns - 1)
        super().draw(data)
        if self.kind != "Konsole":  # which keeps pictures behind text
            for x in range(start, self.cursor.x):
                self._sixels.pop((x, self.cursor.y), None)

    def erase_in_display(self, how=0, *args, **options):
        super().erase_in_display(how, *args, **options)
        if how == 2:
            self._sixels.clear()

    def show_sixel(self, text):
        assert self.kind != "kitty", "kitty has no sixel."
        for (right, down), part, opaque in _sixel_cells(text, self.cell, self.kind == "Konsole"):
            x, y = self.cursor.x + right, self.cursor.y + down
            assert y < self.lines - 1, "A picture on the last row scrolls the screen."
            under = None if opaque else self._sixels.get((x, y))
            self._sixels[x, y] = Image.alpha_composite(under, part) if under else part
            if self.kind == "Konsole":  # which wipes the text there, and in the column after
                self.buffer[y][x] = self.buffer[y][x + 1] = self.default_char

    def obey_kitty(self, text):
        assert self.kind == "kitty", "Only kitty has these commands."
        control, _, data = text.removeprefix("G").partition(";")
        keys = dict(pair.split("=") for pair in control.split(","))
        assert keys["q"] == "2", "kitty would answer."
        assert len(data) <= _LONGEST_CHUNK
        if keys.get("a") == "d":
            assert keys["d"] == "I", "Only the capital frees the pixels."
            del self.images[int(keys["i"])]
            return
        self._chunks.append((keys, b64decode(data, validate=True)))
        if keys.get("m", "0") == "0":
            self._keep(self._chunks[0][0], b"".join(data for _, data in self._chunks))
            self._chunks = []

    def _keep(self, keys, data):
        assert (keys["a"], keys["U"]) == ("T", "1")
        width, height, columns, rows = (int(keys[key]) for key in "svcr")
        data = zlib.decompress(data) if keys.get("o") == "z" else data
        image = Image.frombytes({"24": "RGB", "32": "RGBA"}[keys["f"]], (width, height), data)
        fitted = image.convert("RGBA").resize((columns * self.cell[0], rows * self.cell[1]))
        self.images[int(keys["i"])] = cut_into_cells(fitted, self.cell)


class GraphicsStream(pyte.ByteStream):
    """It takes out the strings that carry pictures, and gives pyte the rest."""

    def __init__(self, screen):
        super().__init__(screen)
        self._screen, self._held = screen, b""

    def feed(self, data):
        data = self._held + data
        end = unfinished.start() if (unfinished := _UNFINISHED_STRING.search(data)) else len(data)
        first, *rest = _STRING.split(data[:end])
        self._held = data[end:]
        super().feed(first)
        for kind, string, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            (self._screen.show_sixel if kind == b"P" else self._screen.obey_kitty)(string.decode())
            if after:
                super().feed(after)
