"""A square as a button: a small value that knows how it looks, not a widget."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment

from minesweeper_tui.coach.odds import two_digits
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.look import Look, heat, mixed, pen
from minesweeper_tui.tui.themes import Ink, Palette

Lines = tuple[tuple[Segment, ...], ...]


class Scale(NamedTuple):
    """A square's size in characters, each about twice as tall as it is wide."""

    width: int
    height: int


SCALES = {"large": Scale(6, 3), "medium": Scale(4, 2), "small": Scale(2, 1)}


class Mark(Enum):
    """What a hint, a lesson or the board itself says about a square."""

    START = auto()
    EVIDENCE = auto()
    MINE = auto()
    SAFE = auto()
    GUESS = auto()


class State(Enum):
    RESTING = auto()
    HOVERED = auto()
    PRESSED = auto()
    CURSOR = auto()


_GLYPHS: dict[str, str] = {Face.HIDDEN: "", Face.EMPTY: "", Face.FLAG: "⚑", Face.MINE: "✱"}
_MARK_TEXTS = {Mark.START: "go", Mark.MINE: "!!", Mark.SAFE: "ok", Mark.GUESS: "??"}
_COVERED = (Face.HIDDEN, Face.FLAG, Face.QUESTION)


class CellButton(NamedTuple):
    face: str
    state: State = State.RESTING
    mark: Mark | None = None
    risk: float | None = None
    shaded: bool = False
    """Every other square is, so that the eye can count along a row."""

    @property
    def raised(self) -> bool:
        return self.face in _COVERED and self.state is not State.PRESSED

    def text(self, scale: Scale) -> str:
        """No more than fits: two characters at the smallest scale, and three at the others."""
        glyph, roomy = _GLYPHS.get(self.face, self.face), scale.width > 2
        if self.mark is Mark.EVIDENCE:
            return f"▸{glyph}◂" if roomy else f"{glyph}◂"
        if self.mark:
            return glyph + _MARK_TEXTS[self.mark][len(glyph) :]
        if self.risk is not None and self.face != Face.FLAG:
            return two_digits(self.risk) + ("%" if roomy and 0 < self.risk < 1 else "")
        if self.state is State.CURSOR:
            if roomy:
                return f"[{glyph or ' '}]" if self.raised else glyph or "∙"
            return glyph or ("[]" if self.raised else "∙")
        return glyph

    def ink(self, palette: Palette) -> Ink:
        if self.state is State.CURSOR and self.face != Face.FATAL:
            return palette.cursor
        if self.state is State.PRESSED:
            return Ink(palette.text, palette.ground)
        if self.mark:
            marks = {Mark.EVIDENCE: palette.evidence, Mark.MINE: palette.heat[-1]}
            return (marks | {Mark.GUESS: palette.wrong_flag}).get(self.mark, palette.safe)
        if self.state is State.HOVERED:
            return palette.hover
        if self.risk is not None and self.face != Face.FLAG:
            return heat(palette, self.risk)
        if self.face.isdigit():
            return Ink(palette.digits[int(self.face) - 1], palette.ground)
        faces: dict[str, Ink] = {
            Face.EMPTY: Ink(palette.muted, palette.ground),
            Face.FLAG: palette.flag,
            Face.MINE: palette.mine,
            Face.FATAL: palette.fatal,
            Face.WRONG_FLAG: palette.wrong_flag,
        }
        return faces.get(self.face, palette.tile)


@lru_cache(maxsize=4096)
def draw(button: CellButton, scale: Scale, look: Look) -> Lines:
    if not look.bevelled:
        return _outlined(button, scale, look)
    colour, on = button.ink(look.palette)
    if scale.height > 1:
        return _tile(button, scale, Ink(colour, on), look.palette.background)
    plain = button.face in (Face.HIDDEN, Face.EMPTY) or button.face.isdigit()
    if button.shaded and button.state is State.RESTING and plain:
        on = shade(on, look.palette)
    text = button.text(scale)
    if button.raised and len(text) < 2:
        # A character has no room for a bottom edge too, so an underline plays that part.
        edge = pen(mixed(on, "#000000", 0.55), on, underline=True)
        glyph = Segment(text, pen(colour, on, bold=True)) if text else Segment(" ", edge)
        return ((glyph, Segment("▕", edge)),)
    return ((Segment(text.ljust(2), pen(colour, on, **_emphasis(button))),),)


def _emphasis(button: CellButton) -> dict[str, bool]:
    """Odds fill their squares and would run together, so only every other one is bold."""
    return {"bold": button.shaded or button.risk is None}


def shade(colour: str, palette: Palette) -> str:
    return mixed(colour, "#000000" if palette.dark else "#ffffff", 0.1 if palette.dark else 0.2)


def _tile(button: CellButton, scale: Scale, ink: Ink, gap: str) -> Lines:
    """A raised square has a dark side below it; an open one is flat."""
    inner = scale.width - 1
    side = mixed(ink.on, "#000000", 0.35) if button.raised else ink.on
    label = Segment(f"{button.text(scale):^{inner}}", pen(*ink, bold=True))
    if scale.height == 2:
        foot = mixed(ink.on, "#000000", 0.22) if button.raised else ink.on
        return (
            (label, Segment("▌", pen(ink.on, gap))),
            (Segment("▀" * inner + "▘", pen(foot, gap)),),
        )
    right = Segment("▌", pen(side, gap))
    return (
        (Segment("▄" * inner, pen(ink.on, gap)), Segment("▖", pen(side, gap))),
        (label, right),
        (Segment("▂" * inner, pen(side, ink.on)), right),
    )


def _outlined(button: CellButton, scale: Scale, look: Look) -> Lines:
    """Shapes alone tell the squares apart, for terminals with few colours or none."""
    text, cursor = button.text(scale), button.state is State.CURSOR
    ink = button.ink(look.palette)
    if cursor:
        style = look.cursor_style()
    elif not text and button.state is State.RESTING:
        style = pen(*ink, dim=not look.palette.fixed)
    else:
        style = pen(*ink, **_emphasis(button))
    if scale.height == 1:
        return ((Segment((text or ("▢" if button.raised else "∙")).ljust(2), style),),)
    inner = scale.width - 1
    if not button.raised:
        rows = [" " * inner] * scale.height
        rows[(scale.height - 1) // 2] = (text or "∙").center(inner)
    elif scale.height == 2:
        rows = [f"{text:^3}" if len(text) > 1 else f"[{text:1}]", "   "]
    else:
        rows = ["╭───╮", f"│{text:^3}│", "╰───╯"]
    gap = Segment(" ", pen(look.palette.text, look.palette.background))
    return tuple((Segment(row, style), gap) for row in rows)
