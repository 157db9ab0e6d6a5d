"""The colours. Tests hold every digit and mark of a fixed palette to a contrast of 4.5:1."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from textual.theme import Theme


class Ink(NamedTuple):
    """A colour to write in, and one to write on."""

    colour: str
    on: str


@dataclass(frozen=True)
class Palette:
    name: str
    dark: bool
    background: str
    panel: str
    text: str
    muted: str
    accent: str
    good: str
    bad: str
    ground: str
    """An open square."""
    digits: tuple[str, ...]
    tile: Ink
    """A hidden square."""
    hover: Ink
    cursor: Ink
    flag: Ink
    mine: Ink
    fatal: Ink
    wrong_flag: Ink
    evidence: Ink
    safe: Ink
    guess: Ink
    group: Ink
    earlier: Ink
    played: Ink
    proved_mine: Ink
    """One that an explanation is about."""
    settled: Ink
    """A proved mine among the odds, which needs no attention."""
    heat: tuple[Ink, ...]
    """From a small risk to a large one."""

    @property
    def fixed(self) -> bool:
        """False for the terminal's own colours, which we can't see."""
        return self.background != "default"


_BLACK, _WHITE = "#121212", "#ffffff"
_DARK = Palette(
    name="dark",
    dark=True,
    background="#16171b",
    panel="#292b32",
    text="#e8e8e8",
    muted="#a2a6b3",
    accent="#ffd75f",
    good="#87d787",
    bad="#ff9494",
    ground="#23252b",
    digits=("#7db8ff", "#7fdc8c", "#ff8f8f", "#cfa8ff", "#ffb86b", "#5fdcdc", "#ff9ad5", "#d0d3da"),
    tile=Ink(_WHITE, "#5d6478"),
    hover=Ink(_BLACK, "#9aa3bb"),
    cursor=Ink(_BLACK, "#ffd75f"),
    flag=Ink(_WHITE, "#8c2f2f"),
    mine=Ink(_BLACK, "#b4b9c6"),
    fatal=Ink(_WHITE, "#d70000"),
    wrong_flag=Ink("#870000", "#ffd7d7"),
    evidence=Ink(_WHITE, "#005fd7"),
    safe=Ink(_BLACK, "#87d787"),
    guess=Ink(_BLACK, "#5fd7d7"),
    group=Ink("#ffd7ff", "#5f00af"),
    earlier=Ink(_WHITE, "#5f5f87"),
    played=Ink(_BLACK, "#ffaf5f"),
    proved_mine=Ink(_WHITE, "#d70000"),
    settled=Ink("#b2b2b2", "#3a3a3a"),
    heat=tuple(Ink(colour, "#3a3a3a") for colour in ("#87d7af", "#d7d787", "#ffaf5f", "#ffafaf")),
)
_LIGHT = replace(
    _DARK,
    name="light",
    dark=False,
    background="#fbfbfc",
    panel="#e6e8ec",
    text="#1d2027",
    muted="#575c68",
    accent="#0050a8",
    good="#005f00",
    bad="#af0000",
    ground="#eeeff2",
    digits=("#0048c8", "#006414", "#b80000", "#5f00af", "#843c00", "#005f5f", "#a0005f", "#3a3a3a"),
    tile=Ink(_BLACK, "#b4bac7"),
    hover=Ink(_BLACK, "#d5d8df"),
    cursor=Ink(_WHITE, "#1c2f6b"),
    flag=Ink("#870000", "#f0b6b6"),
    mine=Ink(_WHITE, "#3d414b"),
    wrong_flag=Ink(_WHITE, "#870000"),
    evidence=Ink(_BLACK, "#5fafff"),
    group=Ink("#5f00af", "#d7afff"),
    earlier=Ink("#5f0087", "#d7d7ff"),
    settled=Ink("#585858", "#dadada"),
    heat=tuple(Ink(colour, "#dadada") for colour in ("#005f00", "#444444", "#5f2f00", "#af0000")),
)
_CLASSIC = replace(
    _LIGHT,
    name="classic",
    background="#d9d9d9",
    panel="#c6c6c6",
    text="#000000",
    muted="#444444",
    accent="#000087",
    bad="#870000",
    ground="#e4e4e4",
    digits=("#0000ff", "#005f00", "#b40000", "#000087", "#870000", "#005f5f", "#000000", "#585858"),
    tile=Ink(_BLACK, "#b2b2b2"),
    hover=Ink(_BLACK, "#d0d0d0"),
    cursor=Ink(_WHITE, "#000087"),
    flag=Ink("#5f0000", "#d7afaf"),
    mine=Ink("#000000", "#e4e4e4"),
)
# Blue against orange, and light against dark; never red against green.
_COLOUR_BLIND = replace(
    _DARK,
    name="colour-blind",
    accent=_WHITE,
    good="#87d7ff",
    bad="#ffaf5f",
    digits=("#56b4e9", "#f0e442", "#f5883c", "#ffffff", "#e69ac4", "#3fd0a8", "#b8b8ff", "#b2b2b2"),
    cursor=Ink(_BLACK, _WHITE),
    flag=Ink(_BLACK, "#e69f00"),
    fatal=Ink(_BLACK, "#ff7f2a"),
    wrong_flag=Ink("#5f2f00", "#ffd7af"),
    evidence=Ink(_BLACK, "#d7af00"),
    safe=Ink(_BLACK, "#87d7ff"),
    guess=Ink(_BLACK, "#d7afff"),
    group=Ink("#afd7ff", "#005f87"),
    proved_mine=Ink(_WHITE, "#af3f00"),
    heat=tuple(Ink(colour, "#3a3a3a") for colour in ("#87d7ff", "#dadada", "#ffd787", "#ffaf5f")),
)


def _own(colour: str) -> Ink:
    return Ink(colour, "default")


_TERMINAL = Palette(
    name="terminal",
    dark=True,
    background="default",
    panel="default",
    text="default",
    muted="default",
    accent="cyan",
    good="green",
    bad="bright_red",
    ground="default",
    digits=("bright_blue", "green", "bright_red", "magenta", "yellow", "cyan", "red", "default"),
    tile=_own("default"),
    hover=_own("cyan"),
    cursor=_own("yellow"),
    flag=_own("bright_red"),
    mine=_own("default"),
    fatal=Ink("bright_white", "red"),
    wrong_flag=_own("bright_red"),
    evidence=Ink("black", "cyan"),
    safe=Ink("black", "green"),
    guess=Ink("black", "cyan"),
    group=_own("bright_magenta"),
    earlier=_own("magenta"),
    played=Ink("bright_white", "magenta"),
    proved_mine=Ink("bright_white", "red"),
    settled=_own("default"),
    heat=tuple(map(_own, ("green", "yellow", "yellow", "red"))),
)
PALETTES = {p.name: p for p in (_DARK, _LIGHT, _CLASSIC, _COLOUR_BLIND, _TERMINAL)}


def textual_theme(palette: Palette) -> Theme:
    """The same colours, for Textual's own widgets."""

    def css(colour: str) -> str:
        return colour if palette.fixed else f"ansi_{colour}"

    chosen = "bold" if palette.fixed else "bold reverse"
    tile, cursor = palette.tile, palette.cursor if palette.fixed else palette.tile
    return Theme(
        name=palette.name,
        dark=palette.dark,
        ansi=not palette.fixed,
        primary=css(palette.accent),
        accent=css(palette.accent),
        warning=css(palette.accent),
        success=css(palette.good),
        error=css(palette.bad),
        foreground=css(palette.text),
        background=css(palette.background),
        surface=css(palette.panel),
        panel=css(palette.panel),
        variables={
            "muted": css(palette.muted),
            "tile": css(tile.on),
            "tile-text": css(tile.colour),
            "block-cursor-foreground": css(cursor.colour),
            "block-cursor-background": css(cursor.on),
            "block-cursor-text-style": chosen,
            "input-selection-background": css(cursor.on if palette.fixed else "blue"),
            "input-selection-foreground": css(cursor.colour if palette.fixed else "bright_white"),
            "scrollbar": css(palette.muted if palette.fixed else palette.accent),
            "scrollbar-background": css(palette.panel),
            "ansi-background": "ansi_default",
            "ansi-foreground": "ansi_default",
        },
    )
