"""From what a tile means to its colours and what is on it, for every painter and size at once."""

from functools import cache
from typing import NamedTuple

from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.board.scene import Effect, Mark, State, Tile, Triumph
from minesweeper_tui.tui.look import Look, mixed
from minesweeper_tui.tui.themes import Ink, Palette

GAUGE = "▁▃▅▇"
"""A risk, from low to high, where digits would be taken for the board's own numbers."""
_RISK_STEPS = (0.15, 0.35, 0.6)

# Frames, named as characters draw them.
UNDERLINE, BRACKETS, ARROWS = "_", "()", "▸◂"


class Design(NamedTuple):
    ink: Ink
    emblem: str = ""
    """A digit, or the name of something that each painter can draw."""
    detail: str = ""
    """The emblem's second colour, if it isn't the ink's."""
    figure: str = ""
    """A percentage. It takes the emblem's place wherever it fits."""
    caption: str = ""
    """A word for under the emblem."""
    note: str = ""
    """What stands for the caption on a small square."""
    frame: str = ""
    quiet: bool = False
    raised: bool = False
    cursor: bool = False
    counted: bool = False
    tips: tuple[str, ...] = ()
    """For a hexagon, these are the colours of the four that reach into its corners, if any do."""


def design_of(tile: Tile, look: Look) -> Design:
    palette = look.board_palette
    design = _of_face(tile, look)
    if tile.mark:
        design = _marked(design, tile, look)
    if tile.risk:
        design = _with_risk(design, tile.mark, tile.risk, palette)
    if tile.played:
        design = _played(design, tile, palette)
    design = design._replace(raised=tile.covered)
    if tile.effect:
        design = _animated(design, tile, palette)
    if tile.state is State.PRESSED:
        design = Design(palette.pressed)
    design = design._replace(counted=tile.counted)
    if tile.state is State.HOVERED and tile.covered:
        return design._replace(ink=_lit(design.ink, palette))
    return design._replace(cursor=tile.state is State.CURSOR and tile.face != Face.FATAL)


def _of_face(tile: Tile, look: Look) -> Design:
    palette, pictured = look.board_palette, look.cell is not None
    match tile.face:
        case Face.HIDDEN:
            return Design(palette.tile)
        case Face.QUESTION:
            return Design(palette.tile, "query")
        case Face.FLAG:
            return _flag(tile.triumph, palette, pictured=pictured)
        case Face.WRONG_FLAG:
            return Design(palette.wrong_flag, "crossed", palette.cloth, caption="wrong")
        case Face.MINE:
            return Design(palette.mine, "mine")
        case Face.FATAL:
            return Design(palette.fatal, "fatal", palette.fire)
    # Among 256 colours, a faint tint rounds to a loud one.
    can_tint = pictured or look.colours == "truecolor"
    ground = palette.meadow if tile.triumph and can_tint else palette.ground
    if tile.face == Face.EMPTY:
        return Design(Ink(palette.digits[-1], ground), quiet=True)
    return Design(Ink(palette.digits[int(tile.face) - 1], ground), tile.face)


def _flag(triumph: Triumph | None, palette: Palette, *, pictured: bool) -> Design:
    if not pictured:
        # In so few pixels, only the square's own colour tells a flag from a 1 at a glance.
        inks = {None: palette.flag, Triumph.WIN: palette.won, Triumph.BEST: palette.best}
        return Design(inks[triumph], "flag")
    if triumph is Triumph.BEST:
        return Design(palette.cup, "cup")
    if triumph:
        return Design(palette.won, "flag", palette.banner)
    return Design(palette.pole, "flag", palette.cloth)


@cache
def _marks(look: Look) -> dict[Mark | None, Design]:
    """Give each mark as it is drawn on a hidden square."""
    palette = look.board_palette
    mine, safe, taken = palette.supposed_mine, palette.supposed_safe, palette.earlier
    return {
        Mark.START: Design(palette.safe, "arrow"),
        Mark.EVIDENCE: Design(palette.evidence, frame=UNDERLINE),
        Mark.GROUP: Design(palette.group, "dense"),
        Mark.EARLIER: Design(palette.earlier, "sparse", quiet=True),
        Mark.MINE: Design(palette.proved_mine, "bomb"),
        Mark.SAFE: Design(palette.safe, "tick"),
        Mark.GUESS: Design(palette.guess, "query", frame=UNDERLINE),
        Mark.RIVAL: Design(palette.rival, "versus"),
        Mark.MAYBE_MINE: Design(mine, "bomb", caption="maybe", note="?"),
        Mark.MAYBE_SAFE: Design(safe, "tick", caption="maybe", note="?"),
        Mark.IF_MINE: Design(palette.premise, "bomb", caption="if", note="if"),
        Mark.IF_SAFE: Design(palette.premise, "tick", caption="if", note="if"),
        Mark.THEN_MINE: Design(mine, "bomb", caption="then", note="so"),
        Mark.THEN_SAFE: Design(safe, "tick", caption="then", note="so"),
        Mark.TAKEN_AS_MINE: Design(taken, "bomb", caption="then", note="so", quiet=True),
        Mark.TAKEN_AS_SAFE: Design(taken, "tick", caption="then", note="so", quiet=True),
        Mark.BROKEN: Design(palette.fatal, caption="can't", note="!"),
        Mark.BETTER_FLAG: Design(palette.safe, "flag", caption="flag", note="+"),
        Mark.BETTER_CLICK: Design(palette.safe, "arrow"),
    }


def _marked(face: Design, tile: Tile, look: Look) -> Design:
    """A number always shows, and so does a flag, unless something is supposed of its square."""
    mark = _marks(look)[tile.mark]
    supposed = tile.covered and mark.note and mark.emblem in ("bomb", "tick")
    if supposed or not face.emblem or tile.face == Face.QUESTION:
        return mark
    if tile.mark is Mark.BETTER_CLICK:
        return Design(mark.ink, face.emblem, caption="chord", frame=BRACKETS)
    if tile.mark is Mark.BROKEN:
        return mark._replace(emblem=face.emblem)
    return Design(mark.ink, face.emblem, caption=face.caption, frame=UNDERLINE)


def _with_risk(design: Design, mark: Mark | None, risk: float, palette: Palette) -> Design:
    if risk == 1:
        return design if mark else Design(palette.settled, "bomb", quiet=True)
    step, figure = sum(risk >= step for step in _RISK_STEPS), f"{risk:.0%}"
    if mark:
        caption = {Mark.GUESS: "guess", Mark.RIVAL: "vs"}.get(mark, "")
        return design._replace(figure=figure, caption=caption)
    return Design(palette.heat[step], GAUGE[step], figure=figure, quiet=True)


def _played(design: Design, tile: Tile, palette: Palette) -> Design:
    if tile.face == Face.FATAL:
        return design._replace(frame=ARROWS)
    # A better chord has the caption "chord", so the one that was played needs another.
    caption = "dug" if tile.covered else "yours"
    emblem = design.emblem or "pointer"
    return Design(palette.played, emblem, figure=design.figure, caption=caption, frame=ARROWS)


def _lit(ink: Ink, palette: Palette) -> Ink:
    if ink == palette.tile or not palette.fixed:
        return palette.hover
    return Ink(palette.hover.colour, mixed(ink.on, "#ffffff", 0.45))


def _animated(design: Design, tile: Tile, palette: Palette) -> Design:
    (colour, on), red = design.ink, palette.fatal.on
    match tile.effect:
        case Effect.WET:
            return design._replace(ink=palette.pressed)
        case Effect.SPARK:
            return Design(Ink(red, palette.fire), "spark")
        case Effect.BLAST:
            return Design(palette.fatal, "blast", palette.fire)
        case Effect.FIRE | Effect.SMOKE if tile.face == Face.MINE:
            if tile.effect is Effect.FIRE:
                return Design(Ink(palette.fire, on), "fire", red)
            return Design(design.ink, "smoke", palette.muted)
        case Effect.HOIST:
            return design._replace(emblem="hoist")
        case Effect.GLITTER if tile.face == Face.EMPTY:
            return Design(Ink(palette.best.on, on), "star")
        case Effect.GLITTER:
            colour = palette.best.on
        case Effect.DRYING if palette.fixed:
            on = mixed(on, palette.tile.on, 0.22)
        case Effect.SHOCK if palette.fixed:
            on = mixed(on, red, 0.45)
        case Effect.GLEAM if palette.fixed:
            on = mixed(on, palette.safe.on, 0.35)
    return design._replace(ink=Ink(colour, on))
