"""How a tile is drawn: a painter for each size of square, and one that needs no blocks or colour.

A hidden square is a key, with a darker lip at its foot. An open one is flat.
"""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style

from minesweeper_tui.tui.board.design import Design, design_of
from minesweeper_tui.tui.board.pixels import Lines, half_blocks
from minesweeper_tui.tui.board.scene import Mark, State, Tile
from minesweeper_tui.tui.board.sprites import sprites
from minesweeper_tui.tui.board.viewport import Scale
from minesweeper_tui.tui.look import Look, cached_style, mixed, shadowed
from minesweeper_tui.tui.themes import Ink

_NARROWEST_SPRITE = 5
_STAND_INS = {
    "bomb": ("mine", "✱"),
    "tick": ("safe", "✓"),
    "query": ("", "?"),
    "arrow": ("", "▾"),
    "dense": ("", "░░░"),
    "sparse": ("", "∙∙∙"),
}
"""The two lines that are written where a sprite can't be drawn."""


@lru_cache(maxsize=4096)
def paint(tile: Tile, scale: Scale, look: Look) -> Lines:
    pictured = look.sprites and scale.height > 2
    design = design_of(tile, look, pictured=pictured)
    if pictured:
        return _pictured(tile, design, scale, look)
    if not look.sprites:
        return _outlined(tile, design, scale, look)
    if scale.width == 4:
        return _lettered(tile, design, look)
    return _packed(tile, design, scale, look)


def _packed(tile: Tile, design: Design, scale: Scale, look: Look) -> Lines:
    """With no room for gaps, squares are told apart by thin edges and a chequer of shades."""
    palette, (colour, on) = look.palette, design.ink
    if tile.shaded and look.true_colour and on in (palette.tile.on, palette.ground, palette.meadow):
        if on != palette.tile.on:
            on = mixed(on, "#ffffff", 0.05 if palette.dark else 0.6)
        else:
            on = mixed(on, "#000000", 0.09) if palette.dark else mixed(on, "#ffffff", 0.2)
        design = design._replace(ink=Ink(colour, on))
    texts = _rows(design, scale)
    if not _raised(tile):
        return tuple((Segment(text, _style(design)),) for text in texts)
    lines = []
    for y, text in enumerate(texts, 1):
        # A character has no room for a bottom edge too, so an underline plays that part.
        edge = cached_style(_lip(on, look), on, underline=y == scale.height)
        sign, blank = text.strip(), "▕".rjust(scale.width)
        start = text.index(sign)
        parts = (blank[:start], edge), (sign, _style(design)), (blank[start + len(sign) :], edge)
        lines.append(tuple(Segment(*part) for part in parts if part[0]))
    return tuple(lines)


def _lettered(tile: Tile, design: Design, look: Look) -> Lines:
    first, second = half_blocks(_key(tile, design, 3, look))
    if tile.state is not State.PRESSED:
        first = _written(_long(design), design, look)
    return first, second


def _pictured(tile: Tile, design: Design, scale: Scale, look: Look) -> Lines:
    zoom, size = scale.zoom, scale.face // scale.zoom
    if size == _NARROWEST_SPRITE:
        design = _narrowed(tile, design, look)
    pixels, sprite = _key(tile, design, size, look), sprites(size).get(design.sprite, ())
    colour, on = design.ink
    if design.quiet and look.palette.fixed:
        colour = mixed(colour, on, 0.45)
    colours = {"#": colour, "+": design.detail or colour}
    for row, dots in zip(pixels, sprite, strict=False):
        row[:size] = (colours.get(dot, under) for dot, under in zip(dots, row, strict=False))
    zoomed = [[dot for dot in row for _ in range(zoom)] for row in pixels for _ in range(zoom)]
    lines = list(half_blocks(zoomed))
    if sprite:
        words = {scale.height - zoom: design.caption}
    elif design.sprite:
        word, sign = _STAND_INS.get(design.sprite, ("", tile.face))
        words = {0: design.caption or ("" if design.quiet else word), 1: sign}
    else:
        words = {(scale.height - zoom) // 2: design.caption}
    for y, text in words.items():
        if text:
            lines[y] = _written(f"{text:^{scale.face}}", design._replace(quiet=False), look, zoom)
    return tuple(lines)


def _narrowed(tile: Tile, design: Design, look: Look) -> Design:
    """The narrowest sprites fill their squares to the edge, and so need some changes."""
    palette, (colour, on) = look.palette, design.ink
    if design.sprite == "flag" and tile.state is State.CURSOR:
        return design._replace(sprite="pin")  # The whole flag would hide the cursor.
    if design.sprite.isdigit() and design.caption:
        return design._replace(sprite="number")  # The caption would cut off the sprite's foot.
    if design.sprite.isdigit() and colour == palette.gap:
        # A digit in the gap's colour would run into the gap.
        darker = mixed(shadowed(on), "#000000", 0.2) if palette.fixed else on
        return design._replace(ink=Ink("#ffffff" if palette.fixed else palette.tile.on, darker))
    return design


def _key(tile: Tile, design: Design, size: int, look: Look) -> list[list[str]]:
    """A blank square of `size` pixels, with a gap of one to its right and under it."""
    on, gap = design.ink.on, look.palette.gap
    rows = [on] * size + [gap]
    if _raised(tile):
        rows[size - 1] = _lip(on, look)
    elif tile.state is State.PRESSED:
        rows[0] = gap
    return [[colour] * size + [gap] for colour in rows]


def _lip(colour: str, look: Look) -> str:
    # Of the terminal's own colours, the bright one is the only other shade.
    return shadowed(colour) if look.palette.fixed else f"bright_{colour}"


def _written(text: str, design: Design, look: Look, gap: int = 1) -> tuple[Segment, ...]:
    between = cached_style(look.palette.gap, look.palette.gap)
    return Segment(text, _style(design)), Segment(" " * gap, between)


def _outlined(tile: Tile, design: Design, scale: Scale, look: Look) -> Lines:
    """Shapes alone tell the squares apart."""
    style = _style(design) + Style(
        underline=tile.mark in (Mark.EVIDENCE, Mark.RIVAL) or None,
        reverse=(tile.state is State.CURSOR and not look.colours) or None,
        dim=(design.quiet and not look.colours) or None,
    )
    raised, blank = _raised(tile), not (design.short or design.long)
    if blank and (scale.width < 4 or not raised):
        design = design._replace(short="▢" if raised else "∙")
    if scale.width < 4:
        return tuple((Segment(row, style),) for row in _rows(design, scale))
    inner, text = scale.width - 1, _long(design)
    gap = cached_style(look.palette.gap, look.palette.gap)
    if scale.height == 2:
        text = f"[{design.short or '_'}]" if raised and text[::2] == "  " else text
        return (Segment(text, style), Segment(" ", gap)), (Segment(" " * scale.width, gap),)
    rows = [" " * inner] * scale.height
    rows[(scale.height - 1) // 2] = text.center(inner)
    if design.ink.on == look.palette.ground:
        style += Style(bgcolor=look.palette.gap)  # or the squares of a column would run together
    if raised:
        rule = "─" * (inner - 2)
        rows = [f"╭{rule}╮", *(f"│{row[1:-1]}│" for row in rows[1:-1]), f"╰{rule}╯"]
    return tuple((Segment(row, style), Segment(" ", gap)) for row in rows)


def _raised(tile: Tile) -> bool:
    return tile.covered and tile.state is not State.PRESSED


def _long(design: Design) -> str:
    return f"{design.long or design.short:^3}"


def _rows(design: Design, scale: Scale) -> list[str]:
    """Of a square that is too narrow for a gap."""
    first = f"{design.short:<2}" if scale.width == 2 else _long(design)
    return [first, " " * scale.width][: scale.height]


def _style(design: Design) -> Style:
    # In 16 colours, bold black is drawn as grey.
    return cached_style(*design.ink, bold=not design.quiet and design.ink.colour != "black")
