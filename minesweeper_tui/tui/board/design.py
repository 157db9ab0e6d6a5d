"""From what a tile means to its colours, its picture and its characters, for every size at once."""

from functools import cache
from typing import NamedTuple

from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.board.scene import Effect, Mark, State, Tile, Triumph
from minesweeper_tui.tui.look import Look, mixed
from minesweeper_tui.tui.themes import Ink, Palette

GAUGE = "▁▃▅▇"
"""A risk, from low to high, where digits would be taken for the board's own numbers."""
_RISK_STEPS = (0.15, 0.35, 0.6)


class Design(NamedTuple):
    ink: Ink
    sprite: str = ""
    short: str = ""
    """What stands for the sprite in two characters."""
    long: str = ""
    """And in three, if that is more."""
    caption: str = ""
    """Written under the sprite, or in its place."""
    detail: str = ""
    """The sprite's second colour, if it isn't the ink's."""
    quiet: bool = False


def design_of(tile: Tile, look: Look, *, pictured: bool = False) -> Design:
    palette = look.palette
    design = _of_face(tile, look, pictured)
    if tile.mark:
        design = _marked(design, tile, _marks(look)[tile.mark])
        if pictured and design.sprite == "flag" and tile.mark is Mark.MINE:  # Both are red.
            ink = design.ink._replace(colour=palette.pole.colour)
            design = design._replace(ink=ink, detail=palette.best.on)
    if tile.risk:
        design = _with_risk(design, tile.mark, tile.risk, palette)
    if tile.played:
        design = _played(design, tile, palette)
    if tile.state is State.CURSOR and tile.face != Face.FATAL:
        return _under_the_cursor(design, tile, palette)
    if tile.effect:
        return _animated(design, tile, palette)
    if tile.state is State.PRESSED:
        return Design(palette.pressed)
    if tile.state is State.HOVERED and tile.covered:
        return design._replace(ink=_lit(design.ink, palette))
    return design


def _of_face(tile: Tile, look: Look, pictured: bool) -> Design:
    palette = look.palette
    match tile.face:
        case Face.HIDDEN:
            return Design(palette.tile)
        case Face.QUESTION:
            return Design(palette.tile, "query", "?")
        case Face.FLAG if tile.triumph is Triumph.BEST and pictured:
            return Design(palette.cup, "cup", detail=palette.banner)
        case Face.FLAG if tile.triumph:
            ink = palette.best if tile.triumph is Triumph.BEST else palette.won
            return Design(ink, "flag", "⚑", detail=palette.banner)
        case Face.FLAG:
            ink = palette.pole if pictured else palette.flag
            return Design(ink, "flag", "⚑", detail=palette.cloth)
        case Face.WRONG_FLAG:
            return Design(palette.wrong_flag, "flag", "⚑✗", caption="wrong", detail=palette.cloth)
        case Face.MINE:
            ink = palette.mine._replace(on=palette.ground) if pictured else palette.mine
            return Design(ink, "mine", "✱", detail=palette.fatal.colour)
        case Face.FATAL:
            return Design(palette.fatal, "blast", "X", ">X<", detail=palette.fire)
    ground = palette.meadow if tile.triumph and look.true_colour else palette.ground
    if tile.face == Face.EMPTY:
        dot = "∙" if ground == palette.gap else ""  # or nothing would show where the square is
        return Design(Ink(palette.digits[-1], ground), "", dot, caption=dot, quiet=True)
    return Design(Ink(palette.digits[int(tile.face) - 1], ground), tile.face, tile.face)


@cache
def _marks(look: Look) -> dict[Mark, Design]:
    """Each as it is drawn on a hidden square."""
    palette = look.palette
    mine, safe, taken = palette.supposed_mine, palette.supposed_safe, palette.earlier
    go = Design(palette.safe, "arrow", "go", caption="go")
    return {
        Mark.START: go,
        Mark.EVIDENCE: Design(palette.evidence),
        Mark.GROUP: Design(palette.group, "dense", "░░", "░░░"),
        Mark.EARLIER: Design(palette.earlier, "sparse", "∙∙", "∙∙∙", quiet=True),
        Mark.MINE: Design(palette.proved_mine, "bomb", "✱"),
        Mark.SAFE: Design(palette.safe, "tick", "✓"),
        Mark.GUESS: Design(palette.guess, "query", "??"),
        Mark.RIVAL: Design(palette.rival, "", "vs", caption="vs"),
        Mark.MAYBE_MINE: Design(mine, "bomb", "✱?", caption="maybe"),
        Mark.MAYBE_SAFE: Design(safe, "tick", "✓?", caption="maybe"),
        Mark.IF_MINE: Design(palette.premise, "bomb", "if", "if✱", "if"),
        Mark.IF_SAFE: Design(palette.premise, "tick", "if", "if✓", "if"),
        Mark.THEN_MINE: Design(mine, "bomb", "✱?", "so✱", "then"),
        Mark.THEN_SAFE: Design(safe, "tick", "✓?", "so✓", "then"),
        Mark.TAKEN_AS_MINE: Design(taken, "bomb", "✱∙", "(✱)", "then", quiet=True),
        Mark.TAKEN_AS_SAFE: Design(taken, "tick", "✓∙", "(✓)", "then", quiet=True),
        Mark.BROKEN: Design(palette.fatal, "", "!", caption="can't"),
        Mark.BETTER_FLAG: Design(palette.safe, "flag", "+⚑", caption="flag", detail=palette.cloth),
        Mark.BETTER_CLICK: go,
    }


def _marked(face: Design, tile: Tile, mark: Design) -> Design:
    """A number always shows, and so does a flag, unless something is supposed of its square."""
    supposed = tile.covered and mark.caption and mark.sprite in ("bomb", "tick")
    if supposed or not face.sprite or tile.face == Face.QUESTION:
        return mark
    sign = face.short
    if tile.mark is Mark.BETTER_CLICK:
        return Design(mark.ink, face.sprite, f"{sign})", f"({sign})", "chord")
    short = sign if mark.short.isalpha() else (sign + mark.short)[:2]
    caption = mark.caption if tile.mark is Mark.BROKEN else face.caption
    return face._replace(ink=mark.ink, short=short, long="", caption=caption)


def _with_risk(design: Design, mark: Mark | None, risk: float, palette: Palette) -> Design:
    if risk == 1:
        return design if mark else Design(palette.settled, "bomb", "✱", quiet=True)
    step, figure = sum(risk >= step for step in _RISK_STEPS), f"{risk:>3.0%}"
    if mark is Mark.GUESS:
        return design._replace(long=figure, caption=figure)
    if mark:
        return design._replace(sprite="", long=figure, caption=figure)
    return Design(palette.heat[step], "", GAUGE[step], figure, figure, quiet=True)


def _played(design: Design, tile: Tile, palette: Palette) -> Design:
    sign = design.short[:1]
    long = design.long if tile.risk else f"▸{sign or ' '}◂"
    design = design._replace(short=f"{sign or '▸'}◂", long=long)
    if tile.face == Face.FATAL:
        return design
    # A better chord has the caption "chord", so the one that was played needs another.
    caption = design.caption if tile.risk else "dug" if tile.covered else "yours"
    return design._replace(ink=palette.played, caption=caption, quiet=False)


def _under_the_cursor(design: Design, tile: Tile, palette: Palette) -> Design:
    sign = design.short
    if tile.mark and not tile.covered:
        # The words are about this number, so it keeps its colour.
        return design._replace(short=f"[{sign[:1]}", long=f"[{sign[:1]:1}]")
    if tile.covered and len(design.long or sign) < 2:
        design = design._replace(short=sign or "[]", long=f"[{sign:1}]")
    return design._replace(ink=palette.cursor, short=design.short or "∙", quiet=False)


def _lit(ink: Ink, palette: Palette) -> Ink:
    if ink == palette.tile or not palette.fixed:
        return palette.hover
    return Ink(palette.hover.colour, mixed(ink.on, "#ffffff", 0.45))


def _animated(design: Design, tile: Tile, palette: Palette) -> Design:
    colour, on = design.ink
    match tile.effect:
        case Effect.WET:
            return design._replace(ink=palette.pressed)
        case Effect.SPARK:
            ink = Ink(palette.fatal.on, palette.fire)
            return Design(ink, "spark", "+", detail=palette.fatal.colour)
        case Effect.BLAST:
            return Design(palette.fatal, "blast", "✱", detail=palette.fire)
        case Effect.HOIST:
            return design._replace(sprite="hoist", short="∙")
        case Effect.GLITTER if tile.face == Face.EMPTY:
            return Design(Ink(palette.best.on, on), "star", "+", detail=palette.fatal.colour)
        case Effect.GLITTER:
            colour = palette.best.on
        case Effect.DRYING if palette.fixed:
            on = mixed(on, palette.tile.on, 0.22)
        case Effect.SHOCK if palette.fixed:
            on = mixed(on, palette.fatal.on, 0.45)
        case Effect.GLEAM if palette.fixed:
            on = mixed(on, palette.won.on, 0.7)
    return design._replace(ink=Ink(colour, on))
