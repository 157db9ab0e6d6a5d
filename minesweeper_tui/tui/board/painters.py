"""How a tile is drawn: one painter for each size of square."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style

from minesweeper_tui.coach.hints.odds import two_digits
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.board.scene import Mark, State, Tile
from minesweeper_tui.tui.board.viewport import Scale
from minesweeper_tui.tui.look import Look, cached_style, mixed
from minesweeper_tui.tui.themes import Ink, Palette

Lines = tuple[tuple[Segment, ...], ...]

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


@lru_cache(maxsize=4096)
def paint(tile: Tile, scale: Scale, look: Look) -> Lines:
    if not look.bevelled:
        return _outlined(tile, scale, look)
    return {1: _small, 2: _medium, 3: _large}[scale.height](tile, look)


def _small(tile: Tile, look: Look) -> Lines:
    colour, on = _ink(tile, look.palette)
    plain = not (tile.mark or tile.played or tile.risk) and tile.state is State.RESTING
    # Among 256 colours, two near shades can round to very different ones.
    if tile.shaded and plain and look.true_colour and tile.face in "#.12345678":
        on = mixed(on, "#000000", 0.1) if look.palette.dark else mixed(on, "#ffffff", 0.2)
    text, style = _short_label(tile), _style(tile, Ink(colour, on))
    if tile.raised and len(text) < 2:
        # A character has no room for a bottom edge too, so an underline plays that part.
        edge = cached_style(mixed(on, "#000000", 0.55), on, underline=not text)
        return ((Segment(text, style) if text else Segment(" ", edge), Segment("▕", edge)),)
    return ((Segment(text.ljust(2), style),),)


def _medium(tile: Tile, look: Look) -> Lines:
    ink, gap = _ink(tile, look.palette), look.palette.background
    foot = mixed(ink.on, "#000000", 0.22) if tile.raised else ink.on
    return (
        (Segment(f"{_label(tile):^3}", _style(tile, ink)), Segment("▌", cached_style(ink.on, gap))),
        (Segment("▀▀▀▘", cached_style(foot, gap)),),
    )


def _large(tile: Tile, look: Look) -> Lines:
    ink, gap = _ink(tile, look.palette), look.palette.background
    side = mixed(ink.on, "#000000", 0.35) if tile.raised else ink.on
    right = Segment("▌", cached_style(side, gap))
    return (
        (Segment("▄▄▄▄▄", cached_style(ink.on, gap)), Segment("▖", cached_style(side, gap))),
        (Segment(f"{_label(tile):^5}", _style(tile, ink)), right),
        (Segment("▂▂▂▂▂", cached_style(side, ink.on)), right),
    )


def _outlined(tile: Tile, scale: Scale, look: Look) -> Lines:
    """Shapes alone tell the squares apart, for terminals with few colours or none."""
    text = _label(tile) if scale.height > 1 else _short_label(tile)
    ink = _ink(tile, look.palette)
    if tile.state is State.CURSOR:
        style = look.cursor_style()
    elif (not (text or tile.raised) or tile.risk == 1) and tile.state is State.RESTING:
        style = cached_style(*ink, dim=not look.palette.fixed)
    else:
        style = _style(tile, ink) + Style(underline=tile.mark is Mark.EVIDENCE)
    if scale.height == 1:
        return ((Segment((text or ("▢" if tile.raised else "∙")).ljust(2), style),),)
    inner = scale.width - 1
    if not tile.raised:
        rows = [" " * inner] * scale.height
        rows[(scale.height - 1) // 2] = (text or "∙").center(inner)
    elif scale.height == 2:
        rows = [f"{text:^3}" if len(text) > 1 else f"[{text:1}]", "   "]
    else:
        rows = ["╭───╮", f"│{text:^3}│", "╰───╯"]
    gap = Segment(" ", cached_style(look.palette.text, look.palette.background))
    return tuple((Segment(row, style), gap) for row in rows)


def _label(tile: Tile) -> str:
    """At most three characters."""
    text = _sign(tile) or (f"{int(two_digits(tile.risk))}%" if tile.risk else "")
    if tile.played:
        return f"▸{text[:1] or ' '}◂"
    if tile.face == Face.WRONG_FLAG:
        return " ".join(text)
    if tile.state is not State.CURSOR:
        return text + text[0] if text in ("░░", "::") else text
    if tile.mark in _KEEP_THEIR_COLOUR or (tile.raised and len(text) < 2):
        return f"[{text[:1] or ' '}]"
    return text or "∙"


def _short_label(tile: Tile) -> str:
    """At most two characters."""
    text = _sign(tile) or (GAUGE[_step(tile.risk)] if tile.risk else "")
    if tile.played:
        return f"{text[:1] or '▸'}◂"
    if tile.state is not State.CURSOR:
        return text
    if tile.mark in _KEEP_THEIR_COLOUR:
        return f"[{text[:1] or ' '}"
    return text or ("[]" if tile.raised else "∙")


def _sign(tile: Tile) -> str:
    """Nothing for an uncertain risk, which is written differently at each size."""
    flagged = tile.face in (Face.FLAG, Face.WRONG_FLAG)
    if tile.mark is Mark.GROUP and tile.face == Face.FLAG:
        return "⚑░"
    if tile.mark in _MARK_TEXTS and (not flagged or tile.mark in (Mark.IF_MINE, Mark.IF_SAFE)):
        return _MARK_TEXTS[tile.mark]
    if tile.risk:
        return _MARK_TEXTS[Mark.MINE] if tile.risk == 1 else ""
    return _GLYPHS.get(tile.face, tile.face)


def _ink(tile: Tile, palette: Palette) -> Ink:
    if (
        tile.state is State.CURSOR
        and tile.face != Face.FATAL
        and tile.mark not in _KEEP_THEIR_COLOUR
    ):
        return palette.cursor
    if tile.state is State.PRESSED:
        return Ink(palette.text, palette.ground)
    if tile.played:
        return palette.played
    if tile.mark:
        return {
            Mark.EVIDENCE: palette.evidence,
            Mark.GROUP: palette.group,
            Mark.EARLIER: palette.earlier,
            Mark.IF_MINE: palette.group,
            Mark.IF_SAFE: palette.group,
            Mark.MINE: palette.proved_mine,
            Mark.GUESS: palette.guess,
        }.get(tile.mark, palette.safe)
    if tile.state is State.HOVERED:
        return palette.hover
    if tile.risk:
        return palette.settled if tile.risk == 1 else palette.heat[_step(tile.risk)]
    if tile.face.isdigit():
        return Ink(palette.digits[int(tile.face) - 1], palette.ground)
    faces: dict[str, Ink] = {
        Face.EMPTY: Ink(palette.muted, palette.ground),
        Face.FLAG: palette.flag,
        Face.MINE: palette.mine,
        Face.FATAL: palette.fatal,
        Face.WRONG_FLAG: palette.wrong_flag,
    }
    return faces.get(tile.face, palette.tile)


def _style(tile: Tile, ink: Ink) -> Style:
    return cached_style(
        *ink,
        # Odds give way to the board's numbers. In 16 colours, bold black is drawn as grey.
        bold=not tile.risk and ink.colour != "black",
        strike=tile.face == Face.WRONG_FLAG,
    )


def _step(risk: float) -> int:
    return sum(risk >= step for step in _RISK_STEPS)
