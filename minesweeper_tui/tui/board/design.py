"""From what a tile means to its colours, its picture and its characters, for every size at once."""

from typing import NamedTuple

from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.board.scene import Effect, Mark, State, Tile, Triumph
from minesweeper_tui.tui.look import mixed
from minesweeper_tui.tui.themes import Ink, Palette

GAUGE = "▁▃▅▇"
"""A risk, from low to high, where digits would be taken for the board's own numbers."""
_RISK_STEPS = (0.15, 0.35, 0.6)
_SUPPOSED = (Mark.IF_MINE, Mark.IF_SAFE, Mark.THEN_MINE, Mark.THEN_SAFE)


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
    frame: tuple[str, str] | None = None
    """Another sprite, to go around the first, and its colour."""
    quiet: bool = False


def design_of(tile: Tile, palette: Palette, *, pictured: bool = False) -> Design:
    design = _of_face(tile, palette)
    if pictured and design.ink is palette.flag:
        design = design._replace(ink=palette.pole)
    if tile.mark:
        design = _marked(design, tile, _of_mark(tile.mark, palette))
    if tile.risk:
        design = _with_risk(design, tile.mark, tile.risk, palette)
    if tile.played:
        design = _played(design, tile, palette)
    if tile.effect and (tile.state is not State.CURSOR or tile.face == Face.FATAL):
        return _animated(design, tile, palette)
    if tile.state is State.CURSOR:
        return _under_the_cursor(design, tile, palette)
    if tile.state is State.PRESSED:
        return Design(palette.pressed)
    if tile.state is State.HOVERED and tile.covered and not (tile.mark or tile.played):
        return design._replace(ink=_lit(design.ink, palette))
    return design


def _of_face(tile: Tile, palette: Palette) -> Design:
    face = tile.face
    if face.isdigit():
        return Design(Ink(palette.digits[int(face) - 1], palette.ground), face, face)
    if tile.triumph and face == Face.FLAG:
        ink = palette.best if tile.triumph is Triumph.BEST else palette.won
        return Design(ink, "flag", "⚑", detail=palette.banners[tile.triumph is Triumph.BEST])
    faces: dict[str, Design] = {
        Face.HIDDEN: Design(palette.tile),
        Face.EMPTY: Design(Ink(palette.digits[-1], palette.ground), quiet=True),
        Face.QUESTION: Design(palette.tile, "query", "?"),
        Face.FLAG: Design(palette.flag, "flag", "⚑", detail=palette.cloth),
        Face.WRONG_FLAG: Design(palette.wrong_flag, "wrong", "⚑✗", detail=palette.fatal.on),
        Face.MINE: Design(palette.mine, "mine", "✱", detail=palette.fatal.colour),
        Face.FATAL: Design(palette.fatal, "blast", "X", ">X<", detail=palette.fire),
    }
    return faces[face]


def _of_mark(mark: Mark, palette: Palette) -> Design:
    maybe_mine, maybe_safe, taken = palette.supposed_mine, palette.supposed_safe, palette.earlier
    dashes = ("dashes", palette.gap)
    return {
        Mark.START: Design(palette.safe, "arrow", "go", caption="go"),
        Mark.EVIDENCE: Design(palette.evidence),
        Mark.GROUP: Design(palette.group, "dense", "░░", "░░░"),
        Mark.EARLIER: Design(palette.earlier, "sparse", "∙∙", "∙ ∙"),
        Mark.MINE: Design(palette.proved_mine, "bomb", "✱"),
        Mark.SAFE: Design(palette.safe, "tick", "✓"),
        Mark.GUESS: Design(palette.guess, "query", "??"),
        Mark.RIVAL: Design(palette.rival, "", "vs", caption="vs"),
        Mark.IF_MINE: Design(palette.premise, "bomb", "if", "if✱", "if"),
        Mark.IF_SAFE: Design(palette.premise, "tick", "if", "if✓", "if"),
        Mark.THEN_MINE: Design(maybe_mine, "bomb", "✱?", caption="?"),
        Mark.THEN_SAFE: Design(maybe_safe, "tick", "✓?", caption="?"),
        Mark.TAKEN_AS_MINE: Design(taken, "bomb", "✱∙", "(✱)", frame=dashes, quiet=True),
        Mark.TAKEN_AS_SAFE: Design(taken, "tick", "✓∙", "(✓)", frame=dashes, quiet=True),
        Mark.BROKEN: Design(palette.fatal, "", "!", frame=("dashes", palette.fire)),
        Mark.BETTER_FLAG: Design(
            palette.safe, "flag", "+⚑", caption="flag", detail=palette.fatal.on
        ),
        Mark.BETTER_CLICK: Design(palette.safe, "arrow", "go", caption="go"),
    }[mark]


def _marked(face: Design, tile: Tile, mark: Design) -> Design:
    """A number always shows, and so does a flag, unless something is supposed of its square."""
    if tile.face in (Face.HIDDEN, Face.QUESTION, Face.EMPTY):
        return mark
    if tile.covered and tile.mark in _SUPPOSED:
        return mark
    sign = face.short
    if tile.mark is Mark.BETTER_CLICK:
        frame = ("pincers", mark.ink.colour)
        return Design(mark.ink, face.sprite, f"{sign})", f"({sign})", frame=frame)
    short = (sign + mark.short)[:2]
    return face._replace(ink=mark.ink, short=short, long="", frame=mark.frame)


def _with_risk(design: Design, mark: Mark | None, risk: float, palette: Palette) -> Design:
    if risk == 1:
        return design if mark else Design(palette.settled, "bomb", "✱", quiet=True)
    step, figure = sum(risk >= step for step in _RISK_STEPS), f"{risk:.0%}"
    if mark is Mark.GUESS:
        return design._replace(long=figure.replace("%", "?"), caption=figure)
    if mark:
        return design._replace(sprite="", long=figure, caption=figure)
    return Design(palette.heat[step], "", GAUGE[step], figure, figure)


def _played(design: Design, tile: Tile, palette: Palette) -> Design:
    sign = design.short[:1]
    long = design.long if tile.risk else f"▸{sign or ' '}◂"
    design = design._replace(short=f"{sign or '▸'}◂", long=long)
    if tile.face == Face.FATAL:
        return design
    sprite = design.sprite or ("" if design.caption else "arrow")
    frame = None if tile.covered else ("ring", palette.fatal.colour)
    return design._replace(ink=palette.played, sprite=sprite, frame=frame, quiet=False)


def _under_the_cursor(design: Design, tile: Tile, palette: Palette) -> Design:
    if tile.face == Face.FATAL:
        return design
    sign = design.short
    if tile.mark and not tile.covered:
        # The words are about this number, so it keeps its colour.
        frame = ("ring", palette.cursor.on)
        return design._replace(short=f"[{sign[:1]}", long=f"[{sign[:1]}]", frame=frame)
    if tile.covered:
        long = design.long or (sign if len(sign) > 1 else f"[{sign:1}]")
        design = design._replace(short=sign or "[]", long=long)
    short, frame = design.short or "∙", ("corners", palette.gap)
    return design._replace(ink=palette.cursor, short=short, frame=frame, quiet=False)


def _lit(ink: Ink, palette: Palette) -> Ink:
    if ink == palette.tile or not palette.fixed:
        return palette.hover
    return Ink(palette.hover.colour, mixed(ink.on, "#ffffff", 0.45))


def _animated(design: Design, tile: Tile, palette: Palette) -> Design:
    effect, (colour, on) = tile.effect, design.ink
    if effect is Effect.SPARK:
        return Design(
            Ink(palette.fatal.on, palette.fire), "spark", "+", detail=palette.fatal.colour
        )
    if effect is Effect.BLAST:
        return Design(palette.fatal, "blast", "✱", detail=palette.fire)
    if effect is Effect.HOIST:
        return design._replace(sprite="hoist", short="∙")
    if effect is Effect.GLITTER and tile.face == Face.EMPTY:
        return Design(Ink(palette.gold, on), "star", "+", detail=palette.fire)
    if effect is Effect.WET:
        return design._replace(ink=palette.pressed)
    triumph = palette.best if tile.triumph is Triumph.BEST else palette.won
    tints = {Effect.DRYING: palette.tile.on, Effect.SHOCK: palette.fire, Effect.GLEAM: triumph.on}
    if effect in tints and palette.fixed:
        return design._replace(ink=Ink(colour, mixed(on, tints[effect], 0.22)))
    return design
