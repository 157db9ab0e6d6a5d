"""How things are drawn: the player's settings, within what the terminal can do."""

from functools import cache, lru_cache
from typing import NamedTuple

from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet
from rich.console import COLOR_SYSTEMS, Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from rich.theme import Theme
from textual.geometry import Size

from minesweeper_tui.storage.settings import Settings
from minesweeper_tui.styled import Tone
from minesweeper_tui.tui.terminal import capabilities
from minesweeper_tui.tui.terminal.abilities import Abilities
from minesweeper_tui.tui.themes import FOR_PICTURES, PALETTES, Palette


class Look(NamedTuple):
    theme: str
    ascii: bool
    square_size: str
    colours: str | None = "truecolor"
    """Rich's name for the terminal's colour system, or None for no colour."""
    blocks: bool = True
    """Whether the font has the block characters."""
    sextants: bool = False
    cell: Size | None = None
    """A character's size in pixels, if squares are drawn as pictures."""

    @classmethod
    def of(cls, settings: Settings, *, colours: str | None, abilities: Abilities) -> "Look":
        ascii_only = settings.glyphs == "ascii" or (
            settings.glyphs == "auto" and not capabilities.has_utf8()
        )
        theme = settings.theme if colours in ("256", "truecolor") else "terminal"
        few_glyphs = ascii_only or (settings.glyphs == "auto" and capabilities.is_linux_console())
        look = cls(theme, ascii_only, settings.square_size, colours, blocks=not few_glyphs)
        if not look.sprites:
            return look
        cell = abilities.cell if settings.pictures else None
        return look._replace(sextants=abilities.sextants, cell=cell)

    @property
    def palette(self) -> Palette:
        return PALETTES[self.theme]

    @property
    def board_palette(self) -> Palette:
        return FOR_PICTURES[self.theme] if self.cell else self.palette

    @property
    def sprites(self) -> bool:
        """Whether blocks of colour can be drawn. If not, letters and lines take their place."""
        return self.blocks and self.colours is not None

    def as_shown(self, colour: str) -> str:
        """What the terminal makes of a colour in text, so that a picture can match it."""
        system = COLOR_SYSTEMS[self.colours or "truecolor"]
        return Color.parse(colour).downgrade(system).get_truecolor().hex

    def segments(self, line: Text) -> list[Segment]:
        """A styled line in this look's colours."""
        base, parts = self.style(Tone.TEXT), line.render(_console_of(self))
        return [Segment(text, _over(base, style)) for text, style, _ in parts]

    def style(self, tone: Tone) -> Style:
        return _console_of(self).get_style(tone)


@cache
def _console_of(look: Look) -> Console:
    palette = look.palette
    chosen = cached_style(*palette.cursor, bold=True)
    styles = {
        Tone.TEXT: cached_style(palette.text, palette.background),
        Tone.STRONG: Style(color=palette.text, bold=True),
        Tone.QUIET: Style(color=palette.muted),
        Tone.RULE: Style(color=palette.faint),
        Tone.ACCENT: Style(color=palette.accent, bold=True),
        Tone.GOOD: Style(color=palette.good, bold=True),
        Tone.BAD: Style(color=palette.bad, bold=True),
        Tone.WARM: Style(color=palette.gold),
        Tone.COOL: Style(color=palette.digits[0] if palette.fixed else palette.text),
        Tone.CHOSEN: chosen if palette.fixed else Style(color="default", bold=True, reverse=True),
        Tone.BUTTON: cached_style(*palette.tile),
        Tone.TRACK: cached_style(palette.muted, palette.panel),
    }
    return Console(theme=Theme({str(tone): style for tone, style in styles.items()}))


@lru_cache(maxsize=4096)
def _over(base: Style, style: Style | None) -> Style:
    """Lay a style over a base, without its metadata, which Textual would take for a link."""
    return (base + style).clear_meta_and_links()


@cache
def cached_style(colour: str, on: str, **effects: bool) -> Style:
    return Style(color=colour, bgcolor=on) + Style.parse(" ".join(e for e in effects if effects[e]))


@cache
def mixed(colour: str, other: str, share: float) -> str:
    """Return the colour that is `share` of the way from one to the other."""
    start, end = Color.parse(colour).get_truecolor(), Color.parse(other).get_truecolor()
    return blend_rgb(start, end, share).hex


@cache
def shadowed(colour: str) -> str:
    """Make a colour darker and richer. Mixed with black, a pale one would only turn grey."""
    channels = Color.parse(colour).get_truecolor().normalized
    return ColorTriplet(*(round(205 * channel**1.7) for channel in channels)).hex
