"""Writing frames in few bytes. Textual would write every colour again for every segment."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from rich.cells import cached_cell_len, get_character_cell_size
from rich.color import ColorSystem
from rich.console import COLOR_SYSTEMS
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from minesweeper_tui.tui.terminal.link import Link
from minesweeper_tui.tui.terminal.pictures import Picture, picture_in


class Stretch(NamedTuple):
    """Part of a frame: segments that start at `x` on line `y`, and the columns to take of them."""

    y: int
    x: int
    segments: Iterable[Segment]
    wanted: range


class Pen(NamedTuple):
    """A style, as the numbers of its escape code."""

    effects: str = ""
    background: str = "49"
    colour: str | None = "39"
    """The colour is None for blanks, which any colour can write."""
    picture: Picture | None = None


Cell = tuple[Pen, str]
"""A cell is a pen and a character. The right half of a wide character has no text."""


class Run(NamedTuple):
    pen: Pen
    y: int
    x: int
    text: str
    covered: list[Cell | None]
    """What the terminal showed there."""

    def covers_pictures(self) -> list[bool]:
        """Say, for each of its cells, whether part of a picture was there."""
        return [bool(cell and cell[0].picture) for cell in self.covered]


class Writer:
    """The writer keeps a copy of what the terminal shows, and writes only the cells that differ."""

    def __init__(self, colours: str | None, link: Link) -> None:
        """`colours` is Rich's name for the terminal's colour system."""
        self._colours = COLOR_SYSTEMS[colours or "truecolor"]
        self._showing: dict[int, list[Cell | None]] = {}
        self._link, self._has_pictures = link, False

    @property
    def owes(self) -> bool:
        """Whether part of a frame is waiting for the link."""
        return False

    def more(self) -> str:
        """Encode as much of what is owed as the link has room for."""
        return ""

    def prepare(self, picture: Picture) -> None:
        """Encode a picture that will soon be wanted, so that no key has to wait for it."""

    def clear(self) -> str:
        """Forget what the terminal shows, as after a resize. Returns what takes pictures away."""
        had_pictures, self._has_pictures, self._showing = self._has_pictures, False, {}
        return "\x1b[2J" if had_pictures else ""

    def frame(self, stretches: Iterable[Stretch]) -> str:
        """Encode a frame, a colour at a time, since a jump costs fewer bytes than a new colour."""
        by_pen: dict[Pen, list[Run]] = {}
        for stretch in stretches:
            for run in self._changes(stretch):
                by_pen.setdefault(run.pen, []).append(run)
        self._has_pictures |= any(pen.picture for pen in by_pen)
        codes = self._written(list(chain.from_iterable(by_pen.values())))
        return self._link.tracked(codes) + self.more()

    def _written(self, runs: list[Run]) -> str:
        return written(runs)

    def _is_showing(self, segment: Segment, x: int, y: int) -> bool:
        _, cells = _cells(segment.text, segment.style, self._colours)
        return self._showing.get(y, [])[x : x + len(cells)] == cells

    def _changes(self, stretch: Stretch) -> Iterator[Run]:
        y, end, segments, wanted = stretch
        line = self._showing.setdefault(y, [])
        line += [None] * (wanted.stop - len(line))
        for text, style, _ in segments:
            pen, cells = _cells(text, style, self._colours)
            x, end = end, end + len(cells)
            if x >= wanted.stop:
                break
            if end > wanted.start and (old := line[x:end]) != cells:
                first, last = _differing(old, cells)
                line[x:end] = cells
                characters = "".join(text for _, text in cells[first:last])
                yield Run(pen, y, x + first, characters, old[first:last])


def _differing(old: list[Cell | None], new: list[Cell]) -> tuple[int, int]:
    """The slice of `new` to write. It never parts the halves of a wide character."""
    first, last = 0, len(new)
    while first < len(old) and old[first] == new[first]:
        first += 1
    while len(old) == len(new) and old[last - 1] == new[last - 1]:
        last -= 1
    return (first if new[first][1] else first - 1), last


@lru_cache(maxsize=4096)
def _cells(text: str, style: Style | None, colours: ColorSystem) -> tuple[Pen, list[Cell]]:
    pen, texts = _pen(style, text.isspace(), colours), list[str]()
    if picture := picture_in(text, style):
        # Its number must reach the terminal whole, however few colours that has.
        number = ";".join(map(str, picture.number.to_bytes(3)))
        pen = pen._replace(effects="", colour=f"38;2;{number}", picture=picture)
    for character in text:
        width = get_character_cell_size(character)
        if width:
            texts += [character, ""][:width]
        elif texts:  # An accent joins the letter before it.
            texts[-1 if texts[-1] else -2] += character
    return pen, [(pen, text) for text in texts]


@lru_cache(maxsize=4096)
def _pen(style: Style | None, blank: bool, colours: ColorSystem) -> Pen:
    if style is None:
        return Pen()
    on = ";".join(style.bgcolor.downgrade(colours).get_ansi_codes(False)) if style.bgcolor else "49"
    if blank and not (style.underline or style.reverse or style.strike):
        return Pen(background=on, colour=None)
    colour = ";".join(style.color.downgrade(colours).get_ansi_codes()) if style.color else "39"
    return Pen(Strip.render_ansi(style.without_color, colours), on, colour)


def written(runs: Iterable[Run]) -> str:
    """Encode the runs. The terminal is taken to be in its default style, and is left so."""
    parts, held, at_y, at_x = [], Pen(), -1, -1
    for pen, y, x, text, _ in runs:
        if y != at_y or x < at_x:
            parts.append(f"\x1b[{y + 1};{x + 1}H")
        elif x > at_x:
            parts.append(f"\x1b[{x - at_x}C")
        code, held = _change(held, pen)
        parts += code, text
        at_y, at_x = y, x + cached_cell_len(text)
    return "".join(parts) + "\x1b[0m"


@lru_cache(maxsize=4096)
def _change(held: Pen, wanted: Pen) -> tuple[str, Pen]:
    """The escape code that takes up a pen, and the pen that is then held."""
    effects, colours = [], []
    if wanted.effects != held.effects:
        effects, held = ["0", wanted.effects], Pen()
    colour = wanted.colour or held.colour
    if colour != held.colour:
        colours.append(colour or "")
    if wanted.background != held.background:
        colours.append(wanted.background)
    # Two colours are ten numbers, and mlterm reads no more than that in one code.
    codes = (";".join(filter(None, numbers)) for numbers in (effects, colours) if numbers)
    return "".join(f"\x1b[{code}m" for code in codes), wanted._replace(colour=colour)
