"""The colours. Tests hold every word, digit and mark of a fixed palette to a contrast of 4.5:1.

Backgrounds are nearly grey, since among 256 colours a dark or pale tint rounds to a loud one.
"""

from typing import NamedTuple

from textual.theme import Theme


class Ink(NamedTuple):
    """A colour to write in, and one to write on."""

    colour: str
    on: str


class Palette(NamedTuple):
    name: str
    dark: bool

    # Screens
    background: str
    panel: str
    text: str
    muted: str
    faint: str
    """This colour is for rules and axes, not for words."""
    accent: str
    good: str
    bad: str
    gold: str
    face: Ink
    """These are the colours of the header's smiley."""

    # The board
    gap: str
    """This is the colour between squares."""
    ground: str
    """This is the colour of an open square."""
    shades: tuple[str, str]
    """Every other square takes these, hidden and open. They differ even among 256 colours."""
    digits: tuple[str, ...]
    tile: Ink
    """These are the colours of a hidden square."""
    hover: Ink
    pressed: Ink
    cursor: Ink
    flag: Ink
    pole: Ink
    """A flag that is drawn as a picture has these colours, and its cloth."""
    cloth: str

    # The end of a game
    mine: Ink
    fatal: Ink
    fire: str
    wrong_flag: Ink
    won: Ink
    best: Ink
    cup: Ink
    """After a best time, flags that are drawn as pictures become cups of these colours."""
    meadow: str
    """This is the colour of open ground, once the board is cleared."""
    banner: str
    """The cloth of a flag on a cleared board."""

    # Explanations
    evidence: Ink
    group: Ink
    earlier: Ink
    safe: Ink
    proved_mine: Ink
    premise: Ink
    supposed_mine: Ink
    supposed_safe: Ink
    guess: Ink
    rival: Ink
    played: Ink
    settled: Ink
    """A proved mine that needs no attention."""
    heat: tuple[Ink, ...]
    """These colours run from a small risk to a large one."""

    bevelled: bool = False
    """Whether pictures have the square corners and lit edges of the first Minesweeper."""

    @property
    def fixed(self) -> bool:
        """Whether we chose the colours. The terminal's own are ones that we can't see."""
        return self.background != "default"


_BLACK, _WHITE = "#14151a", "#ffffff"
_DARK = Palette(
    name="dark",
    dark=True,
    background="#14151a",
    panel="#262830",
    text="#eceef2",
    muted="#9297a6",
    faint="#444854",
    accent="#ffd24d",
    good="#6fe08f",
    bad="#ff8f8f",
    gold="#ffd24d",
    face=Ink("#5f2f00", "#ffd24d"),
    gap="#14151a",
    ground="#202229",
    shades=("#2560c2", "#2a2c34"),
    digits=("#6cb6ff", "#6fe08f", "#ff7b7b", "#c79bff", "#ffb454", "#4fe0e0", "#ff9ad5", "#d0d3da"),
    tile=Ink(_WHITE, "#2a6be0"),
    hover=Ink(_BLACK, "#7fb2ff"),
    pressed=Ink(_WHITE, "#1d4796"),
    cursor=Ink(_BLACK, "#ffd24d"),
    flag=Ink(_WHITE, "#d42f55"),
    pole=Ink(_WHITE, "#1b3f87"),
    cloth="#ff5566",
    mine=Ink("#c9cdd8", "#5c262b"),
    fatal=Ink("#ffffd7", "#d70000"),
    fire="#ffc933",
    wrong_flag=Ink("#3a3a3a", "#d0d3da"),
    won=Ink(_WHITE, "#0d7036"),
    best=Ink(_BLACK, "#ffd24d"),
    cup=Ink("#ffd24d", "#0b6631"),
    meadow="#1a3327",
    banner="#ff4d5e",
    evidence=Ink(_WHITE, "#7048e8"),
    group=Ink("#4a1d96", "#c9adff"),
    earlier=Ink(_WHITE, "#554d80"),
    safe=Ink("#005a22", "#87e8a0"),
    proved_mine=Ink(_WHITE, "#c41a1a"),
    premise=Ink("#5f0000", "#ffa64d"),
    supposed_mine=Ink("#8f0f0f", "#ffc9c9"),
    supposed_safe=Ink("#0a5228", "#c4f5d3"),
    guess=Ink("#00505f", "#7df7f7"),
    rival=Ink(_BLACK, "#b4b9c6"),
    played=Ink(_BLACK, "#ff9d3c"),
    settled=Ink("#ffd7d7", "#702a2f"),
    heat=tuple(Ink(_WHITE, on) for on in ("#0b7290", "#5f5fd7", "#9440b8", "#bd2a75")),
)
_LIGHT = _DARK._replace(
    name="light",
    dark=False,
    background="#fcfcfc",
    panel="#e7e8eb",
    text="#1d2027",
    muted="#5f6470",
    faint="#c4c6cc",
    accent="#0a55c4",
    good="#0a6b2d",
    bad="#b81414",
    gold="#875700",
    gap="#fcfcfc",
    ground="#eff0f2",
    shades=("#86bfff", "#e6e6e8"),
    digits=("#0a55d7", "#0a6b2d", "#b81414", "#6a1fc4", "#8f4400", "#006470", "#a8126b", "#444444"),
    tile=Ink(_BLACK, "#6cb2ff"),
    hover=Ink(_BLACK, "#b0d7ff"),
    pressed=Ink(_BLACK, "#4f8fdb"),
    cursor=Ink("#ffe27a", "#1c2f6b"),
    flag=Ink("#5f1428", "#ffc2cc"),
    pole=Ink("#2b2e36", "#b0d7ff"),
    cloth="#e0173f",
    mine=Ink("#3a3a3a", "#ffd7c4"),
    won=Ink("#0a4020", "#87e0a0"),
    meadow="#dcf5e2",
    banner="#e0173f",
    evidence=Ink("#2a0a6b", "#b28cff"),
    group=Ink("#4a1d96", "#dccbff"),
    settled=Ink("#5f1428", "#dba9b8"),
    heat=tuple(Ink(_BLACK, on) for on in ("#87d7d7", "#afafff", "#d79bf0", "#ff87af")),
)
# Silver buttons on a teal desktop, with the digits of the game that everyone first played.
_CLASSIC = _LIGHT._replace(
    name="classic",
    dark=True,
    background="#005f5f",
    panel="#004545",
    text=_WHITE,
    muted="#afdcdc",
    faint="#2f8f8f",
    accent="#ffff5f",
    good="#afffaf",
    bad="#ffd0d0",
    gold="#ffe14d",
    face=Ink("#000000", "#ffe600"),
    gap="#dedede",
    ground="#f8f8f8",
    shades=("#a2a2a2", "#e8e8e8"),
    digits=("#0000ff", "#006400", "#b80000", "#000087", "#870000", "#006a6a", "#000000", "#585858"),
    tile=Ink("#000000", "#b0b0b0"),
    hover=Ink("#000000", "#d0d0d0"),
    pressed=Ink("#000000", "#949494"),
    cursor=Ink("#ffff5f", "#0000c4"),
    flag=Ink("#870000", "#ffc2c2"),
    pole=Ink("#000000", "#b0b0b0"),
    cloth="#e00000",
    wrong_flag=Ink("#3a3a3a", "#ffe680"),
    mine=Ink("#000000", "#f8f8f8"),
)
# Blue against orange, and light against dark; never red against green.
_COLOUR_BLIND = _DARK._replace(
    name="colour-blind",
    accent="#f0e442",
    good="#87d7ff",
    bad="#ffaf5f",
    digits=("#56b4e9", "#f0e442", "#f5883c", "#ffffff", "#e69ac4", "#3fd0a8", "#b8b8ff", "#b2b2b2"),
    shades=("#005a92", "#2a2c34"),
    tile=Ink(_WHITE, "#0067a5"),
    hover=Ink(_BLACK, "#56b4e9"),
    pressed=Ink(_WHITE, "#004a78"),
    cursor=Ink(_BLACK, _WHITE),
    flag=Ink(_BLACK, "#e69f00"),
    pole=Ink(_WHITE, "#004a78"),
    cloth="#ffa81f",
    fatal=Ink(_WHITE, "#af3f00"),
    wrong_flag=Ink(_BLACK, "#ffd7af"),
    won=Ink(_WHITE, "#0067a5"),
    best=Ink(_BLACK, "#f0e442"),
    cup=Ink("#f0e442", "#0067a5"),
    meadow="#16303f",
    banner="#ff7f2a",
    safe=Ink(_BLACK, "#87d7ff"),
    proved_mine=Ink(_WHITE, "#af3f00"),
    supposed_mine=Ink("#5f2f00", "#ffd7af"),
    supposed_safe=Ink("#003f6b", "#d7f0ff"),
    guess=Ink(_BLACK, "#3fd0a8"),
    settled=Ink("#ffd7af", "#6b4a2a"),
    heat=(
        *(Ink(_BLACK, "#56b4e9"), Ink(_WHITE, "#4f6b94")),
        *(Ink(_WHITE, "#875f3a"), Ink(_BLACK, "#f5883c")),
    ),
)
# The board brings its own black, since no eight colours can be read on both white and black.
# Words keep to the few that can.
_TERMINAL = Palette(
    name="terminal",
    dark=True,
    background="default",
    panel="default",
    text="default",
    muted="default",
    faint="bright_black",
    accent="bright_blue",
    good="bright_blue",
    bad="bright_red",
    gold="magenta",
    face=Ink("black", "yellow"),
    gap="black",
    ground="black",
    shades=("blue", "black"),
    digits=(
        *("bright_cyan", "bright_green", "bright_red", "bright_magenta"),
        *("bright_yellow", "cyan", "bright_white", "white"),
    ),
    tile=Ink("bright_white", "blue"),
    hover=Ink("black", "cyan"),
    pressed=Ink("bright_white", "bright_black"),
    cursor=Ink("black", "yellow"),
    flag=Ink("bright_white", "red"),
    pole=Ink("bright_white", "blue"),
    cloth="bright_red",
    mine=Ink("white", "black"),
    fatal=Ink("bright_white", "red"),
    fire="bright_yellow",
    wrong_flag=Ink("black", "white"),
    won=Ink("blue", "green"),
    best=Ink("black", "yellow"),
    cup=Ink("bright_yellow", "blue"),
    meadow="black",
    banner="red",
    evidence=Ink("bright_white", "magenta"),
    group=Ink("bright_white", "magenta"),
    earlier=Ink("cyan", "blue"),
    safe=Ink("black", "green"),
    proved_mine=Ink("bright_white", "red"),
    premise=Ink("black", "cyan"),
    supposed_mine=Ink("bright_white", "magenta"),
    supposed_safe=Ink("bright_white", "magenta"),
    guess=Ink("black", "cyan"),
    rival=Ink("black", "white"),
    played=Ink("black", "cyan"),
    settled=Ink("white", "blue"),
    heat=tuple(Ink("bright_white", on) for on in ("blue", "blue", "magenta", "magenta")),
)
PALETTES = {p.name: p for p in (_DARK, _LIGHT, _CLASSIC, _COLOUR_BLIND, _TERMINAL)}

_SILVER = "#c0c0c0"
FOR_PICTURES = PALETTES | {
    # With real edges to tell them apart, hidden and open squares can be the same silver.
    "classic": _CLASSIC._replace(
        bevelled=True,
        gap="#808080",
        ground=_SILVER,
        meadow=_SILVER,
        digits=(
            "#0000f0",
            "#005a00",
            "#a00000",
            *_CLASSIC.digits[3:5],
            "#005858",
            "#000000",
            "#484848",
        ),
        tile=Ink("#000000", _SILVER),
        pressed=Ink("#000000", _SILVER),
        pole=Ink("#000000", _SILVER),
        won=Ink("#000000", _SILVER),
        mine=Ink("#000000", _SILVER),
        fatal=Ink("#000000", "#ff2020"),
        cloth="#f00000",
        banner="#f00000",
    ),
    # A picture can't use the terminal's own colours, since we can't see them.
    "terminal": _DARK._replace(gap="#000000", background="#000000"),
}


def textual_theme(palette: Palette) -> Theme:
    """Make a theme of the palette's colours, for Textual's own widgets."""

    def css(colour: str) -> str:
        return colour if palette.fixed else f"ansi_{colour}"

    chosen = "bold" if palette.fixed else "bold reverse"
    tile, cursor = palette.tile, palette.cursor if palette.fixed else Ink("default", "default")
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
            "faint": css(palette.faint),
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
