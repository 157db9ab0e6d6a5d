"""How things are drawn: the player's settings, within what the terminal can do."""

import locale
import os
import sys
from functools import cache, lru_cache
from typing import NamedTuple

from rich.color import Color, blend_rgb
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as TextualColor
from textual.filter import LineFilter

from minesweeper_tui.storage.settings import Settings
from minesweeper_tui.tui.themes import PALETTES, Ink, Palette


class Look(NamedTuple):
    theme: str
    ascii: bool
    square_size: str

    @classmethod
    def of(cls, settings: Settings, *, many_colours: bool) -> "Look":
        ascii_only = settings.glyphs == "ascii" or (settings.glyphs == "auto" and not _has_utf8())
        return cls(settings.theme if many_colours else "terminal", ascii_only, settings.square_size)

    @property
    def palette(self) -> Palette:
        return PALETTES[self.theme]

    @property
    def bevelled(self) -> bool:
        """Raised squares take block characters and shades of colour. Others are outlined."""
        return self.palette.fixed and not self.ascii

    def cursor_style(self) -> Style:
        return pen(*self.palette.cursor, bold=True, reverse=not self.palette.fixed)


@cache
def pen(colour: str, on: str, **effects: bool) -> Style:
    return Style(color=colour, bgcolor=on) + Style.parse(" ".join(e for e in effects if effects[e]))


@cache
def mixed(colour: str, other: str, share: float) -> str:
    """`share` of the way from one colour to the other."""
    start, end = Color.parse(colour).get_truecolor(), Color.parse(other).get_truecolor()
    return blend_rgb(start, end, share).hex


def heat(palette: Palette, risk: float) -> Ink:
    if risk == 0:
        return palette.safe
    return palette.heat[sum(risk >= step for step in (0.15, 0.3, 0.55, 1))]


def _has_utf8() -> bool:
    if sys.platform == "win32":
        return True
    witnesses = [locale.getencoding(), sys.__stderr__.encoding if sys.__stderr__ else "utf-8"]
    if sys.flags.utf8_mode:
        # In the C locale, or one that isn't installed, Python switches itself to UTF-8.
        witnesses.append(os.environ.get("LC_ALL") or os.environ.get("LANG") or "utf-8")
    return all("utf" in witness.lower() for witness in witnesses)


_STAND_INS = str.maketrans("▢⚑✱◂▸▴▾∙─━│┃▁▂▃▔▕▏▎▊…", "#F*<>^v.--||__.-||||.")


@lru_cache(maxsize=4096)
def in_ascii(text: str) -> str:
    def stand_in(character: str) -> str:
        if "─" <= character <= "╿":
            return "+"
        return "#" if "▀" <= character <= "▟" else "?" * Segment(character).cell_length

    return "".join(c if c.isascii() else stand_in(c) for c in text.translate(_STAND_INS))


class AsciiFilter(LineFilter):
    """Catches every glyph on its way out, Textual's own borders and scrollbars too."""

    def apply(self, segments: list[Segment], background: TextualColor) -> list[Segment]:
        return [Segment(in_ascii(text), style) for text, style, _ in segments]
