"""How things are drawn: the player's settings, within what the terminal can do."""

from functools import cache
from typing import NamedTuple

from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet
from rich.style import Style

from minesweeper_tui.storage.settings import Settings
from minesweeper_tui.tui.terminal import capabilities
from minesweeper_tui.tui.themes import PALETTES, Palette


class Look(NamedTuple):
    theme: str
    ascii: bool
    square_size: str
    colours: str | None = "truecolor"
    """Rich's name for the terminal's colour system, or None for no colour."""
    blocks: bool = True
    """Whether the font has the block characters."""

    @classmethod
    def of(cls, settings: Settings, *, colours: str | None) -> "Look":
        ascii_only = settings.glyphs == "ascii" or (
            settings.glyphs == "auto" and not capabilities.has_utf8()
        )
        theme = settings.theme if colours in ("256", "truecolor") else "terminal"
        few_glyphs = ascii_only or (settings.glyphs == "auto" and capabilities.is_linux_console())
        return cls(theme, ascii_only, settings.square_size, colours, blocks=not few_glyphs)

    @property
    def palette(self) -> Palette:
        return PALETTES[self.theme]

    @property
    def true_colour(self) -> bool:
        """Whether near shades can be used. Among 256 colours, they round to very different ones."""
        return self.colours == "truecolor" and self.palette.fixed

    @property
    def sprites(self) -> bool:
        """Whether pictures can be drawn in half blocks. If not, characters take their place."""
        return self.blocks and self.colours is not None

    def cursor_style(self) -> Style:
        """For the chosen row of a list."""
        if self.palette.fixed:
            return cached_style(*self.palette.cursor, bold=True)
        return cached_style("default", "default", bold=True, reverse=True)


@cache
def cached_style(colour: str, on: str, **effects: bool) -> Style:
    return Style(color=colour, bgcolor=on) + Style.parse(" ".join(e for e in effects if effects[e]))


@cache
def mixed(colour: str, other: str, share: float) -> str:
    """`share` of the way from one colour to the other."""
    start, end = Color.parse(colour).get_truecolor(), Color.parse(other).get_truecolor()
    return blend_rgb(start, end, share).hex


@cache
def shadowed(colour: str) -> str:
    """Darker and richer. Mixed with black, a pale colour would only turn grey."""
    channels = Color.parse(colour).get_truecolor().normalized
    return ColorTriplet(*(round(205 * channel**1.7) for channel in channels)).hex
