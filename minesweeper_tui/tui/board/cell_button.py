"""A square as a button: a small value that knows how it looks, not a widget."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from minesweeper_tui.coach.hints.odds import two_digits
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.look import Look, cached_style, mixed
from minesweeper_tui.tui.themes import Ink, Palette

Lines = tuple[tuple[Segment, ...], ...]


class Scale(NamedTuple):
    """A square's size in characters, each about twice as tall as it is wide."""

    width: int
    height: int


SCALES = {"large": Scale(6, 3), "medium": Scale(4, 2), "small": Scale(2, 1)}


class Mark(Enum):
    """What an explanation, the odds or the board itself says about a square."""

    START = auto()
    EVIDENCE = auto()
    GROUP = auto()
    EARLIER = auto()  # a group from an earlier step, which this one uses
    IF_MINE = auto()  # under a supposition
    IF_SAFE = auto()
    MINE = auto()
    SAFE = auto()
    GUESS = auto()


class State(Enum):
    RESTING = auto()
    HOVERED = auto()
    PRESSED = auto()
    CURSOR = auto()


_GLYPHS: dict[str, str] = {
    Face.HIDDEN: "",
    Face.EMPTY: "",
    Face.FLAG: "⚑",
    Face.MINE: "✱",
    Face.WRONG_FLAG: "⚑✗",
}
_MARK_TEXTS = {
    Mark.START: "go",
    Mark.GROUP: "░░",
    Mark.EARLIER: "::",
    Mark.IF_MINE: "✱?",
    Mark.IF_SAFE: "✓?",
    Mark.MINE: "✱",
    Mark.SAFE: "✓",
    Mark.GUESS: "??",
}
GAUGE = "▁▃▅▇"
"""A risk, from low to high, where digits would be taken for the board's own numbers."""
_RISK_STEPS = (0.15, 0.35, 0.6)
_KEEP_THEIR_COLOUR = (Mark.EVIDENCE, Mark.SAFE, Mark.GUESS)
"""Under the cursor, which is then a bracket: the words are about these squares."""
_COVERED = (Face.HIDDEN, Face.FLAG, Face.QUESTION)


class CellButton(NamedTuple):
    face: str
    state: State = State.RESTING
    mark: Mark | None = None
    risk: float | None = None
    """Only of a square that may or may not be a mine, or at 1, of a mine to draw quietly."""
    shaded: bool = False
    """Every other square is, so that the eye can count along a row."""
    played: bool = False

    @property
    def raised(self) -> bool:
        return self.face in _COVERED and self.state is not State.PRESSED

    @property
    def plain(self) -> bool:
        return not (self.mark or self.played or self.risk) and self.state is State.RESTING

    def text(self, scale: Scale) -> str:
        """No more than fits: two characters at the smallest scale, and three at the others."""
        text, roomy = self._meaning(scale), scale.width > 2
        if roomy and self.face == Face.WRONG_FLAG and not self.played:
            return " ".join(text)
        if self.played:
            return f"▸{text[:1] or ' '}◂" if roomy else f"{text[:1] or '▸'}◂"
        if self.state is not State.CURSOR:
            return text + text[0] if roomy and text in ("░░", "::") else text
        if self.mark in _KEEP_THEIR_COLOUR:
            return f"[{text[:1] or ' '}]"[: scale.width]
        if roomy and self.raised and len(text) < 2:
            return f"[{text or ' '}]"
        return text or ("[]" if self.raised else "∙")

    def ink(self, palette: Palette) -> Ink:
        if (
            self.state is State.CURSOR
            and self.face != Face.FATAL
            and self.mark not in _KEEP_THEIR_COLOUR
        ):
            return palette.cursor
        if self.state is State.PRESSED:
            return Ink(palette.text, palette.ground)
        if self.played:
            return palette.played
        if self.mark:
            return {
                Mark.EVIDENCE: palette.evidence,
                Mark.GROUP: palette.group,
                Mark.EARLIER: palette.earlier,
                Mark.IF_MINE: palette.group,
                Mark.IF_SAFE: palette.group,
                Mark.MINE: palette.proved_mine,
                Mark.GUESS: palette.guess,
            }.get(self.mark, palette.safe)
        if self.state is State.HOVERED:
            return palette.hover
        if self.risk:
            return palette.settled if self.risk == 1 else palette.heat[_step(self.risk)]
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

    def style(self, ink: Ink) -> Style:
        return cached_style(
            *ink,
            # Odds give way to the board's numbers. In 16 colours, bold black is drawn as grey.
            bold=not self.risk and ink.colour != "black",
            strike=self.face == Face.WRONG_FLAG,
        )

    def _meaning(self, scale: Scale) -> str:
        if self.mark is Mark.GROUP and self.face == Face.FLAG:
            return "⚑░"
        if self.mark in (Mark.IF_MINE, Mark.IF_SAFE):
            return _MARK_TEXTS[self.mark]
        if self.mark in _MARK_TEXTS and self.face not in (Face.FLAG, Face.WRONG_FLAG):
            return _MARK_TEXTS[self.mark]
        if self.risk == 1:
            return _MARK_TEXTS[Mark.MINE]
        if self.risk:
            return f"{int(two_digits(self.risk))}%" if scale.width > 2 else GAUGE[_step(self.risk)]
        return _GLYPHS.get(self.face, self.face)


def _step(risk: float) -> int:
    return sum(risk >= step for step in _RISK_STEPS)


@lru_cache(maxsize=4096)
def draw(button: CellButton, scale: Scale, look: Look) -> Lines:
    if not look.bevelled:
        return _outlined(button, scale, look)
    colour, on = button.ink(look.palette)
    if scale.height > 1:
        return _tile(button, scale, Ink(colour, on), look.palette.background)
    # Among 256 colours, two near shades can round to very different ones.
    if button.shaded and button.plain and look.true_colour and button.face in "#.12345678":
        on = shade(on, look.palette)
    text, style = button.text(scale), button.style(Ink(colour, on))
    if button.raised and len(text) < 2:
        # A character has no room for a bottom edge too, so an underline plays that part.
        edge = cached_style(mixed(on, "#000000", 0.55), on, underline=not text)
        return ((Segment(text, style) if text else Segment(" ", edge), Segment("▕", edge)),)
    return ((Segment(text.ljust(2), style),),)


def shade(colour: str, palette: Palette) -> str:
    return mixed(colour, "#000000" if palette.dark else "#ffffff", 0.1 if palette.dark else 0.2)


def _tile(button: CellButton, scale: Scale, ink: Ink, gap: str) -> Lines:
    """A raised square has a dark side below it; an open one is flat."""
    inner = scale.width - 1
    side = mixed(ink.on, "#000000", 0.35) if button.raised else ink.on
    label = Segment(f"{button.text(scale):^{inner}}", button.style(ink))
    if scale.height == 2:
        foot = mixed(ink.on, "#000000", 0.22) if button.raised else ink.on
        return (
            (label, Segment("▌", cached_style(ink.on, gap))),
            (Segment("▀" * inner + "▘", cached_style(foot, gap)),),
        )
    right = Segment("▌", cached_style(side, gap))
    return (
        (Segment("▄" * inner, cached_style(ink.on, gap)), Segment("▖", cached_style(side, gap))),
        (label, right),
        (Segment("▂" * inner, cached_style(side, ink.on)), right),
    )


def _outlined(button: CellButton, scale: Scale, look: Look) -> Lines:
    """Shapes alone tell the squares apart, for terminals with few colours or none."""
    text, cursor = button.text(scale), button.state is State.CURSOR
    ink = button.ink(look.palette)
    if cursor:
        style = look.cursor_style()
    elif (not (text or button.raised) or button.risk == 1) and button.state is State.RESTING:
        style = cached_style(*ink, dim=not look.palette.fixed)
    else:
        style = button.style(ink) + Style(underline=button.mark is Mark.EVIDENCE)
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
    gap = Segment(" ", cached_style(look.palette.text, look.palette.background))
    return tuple((Segment(row, style), gap) for row in rows)
