"""How a tile is drawn: as a picture, in blocks of colour, or with neither.

Blocks make a chequerboard with no gaps, so that every cell belongs to the square that it shows.
"""

from functools import cache, lru_cache, partial

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size

from minesweeper_tui.tui.board.design import Design, design_of
from minesweeper_tui.tui.board.pixels import Lines, half_blocks, sextants
from minesweeper_tui.tui.board.scene import Tile
from minesweeper_tui.tui.board.signs import rules_of, sign_of
from minesweeper_tui.tui.board.sprites import sprite_within
from minesweeper_tui.tui.board.viewport import Scale
from minesweeper_tui.tui.look import Look, cached_style, mixed
from minesweeper_tui.tui.terminal.pictures import Picture
from minesweeper_tui.tui.themes import Ink

_WORDS = {"bomb": "mine", "tick": "safe"}
"""These stand in where the sprites don't fit."""


@lru_cache(maxsize=4096)
def paint(tile: Tile, scale: Scale, look: Look) -> Lines:
    design = design_of(tile, look)
    if look.cell:
        return pictured(design, scale, look)
    if design.cursor:
        design = _as_the_cursor(design, tile, look)
    elif tile.counted and look.colours == "truecolor" and look.palette.fixed:
        on = mixed(design.ink.on, look.palette.cursor.on, 0.16)
        design = design._replace(ink=design.ink._replace(on=on))
    elif tile.shade and look.sprites:
        design = _shaded(design, tile.shade, look)
    lines = _in_blocks(design, scale, look) if look.sprites else _outlined(design, scale, look)
    return _between_bars(lines, look) if tile.counted and not design.cursor else lines


@cache
def pictured(design: Design, scale: Scale, look: Look, fade: float = 0) -> Lines:
    # Pillow is slow to load, and many terminals have no use for it.
    from minesweeper_tui.tui.board.drawing import draw

    return Picture(partial(draw, design, look, fade), Size(*scale), look.palette.background).lines


def _as_the_cursor(design: Design, tile: Tile, look: Look) -> Design:
    if tile.mark and not tile.covered:
        # The words are about this number, so it keeps its colours, the other way round.
        return design._replace(ink=Ink(design.ink.on, design.ink.colour))
    emblem = design.emblem or ("box" if design.raised else "dot")
    return design._replace(ink=look.palette.cursor, emblem=emblem, detail="", quiet=False)


def _shaded(design: Design, shade: int, look: Look) -> Design:
    palette, (colour, on) = look.palette, design.ink
    if not palette.fixed:
        # The terminal's own colours have no near shades, so a texture does the work.
        plain = design.ink == palette.tile and not design.emblem
        ink = Ink("black" if shade == 1 else "white", on)
        return design._replace(ink=ink, emblem="texture") if plain else design
    shades = dict(zip((palette.tile.on, palette.ground), palette.shades, strict=True))
    if on not in shades and look.colours == "truecolor":
        shades[on] = mixed(on, "#000000", 0.07)
    if shade == 2 and on in shades:  # Offset rows need a third.
        shades[on] = mixed(on, palette.tile.colour, 0.1)
    return design._replace(ink=Ink(colour, shades.get(on, on)))


def _between_bars(lines: Lines, look: Look) -> Lines:
    """Outline a square's sides, in each cell at its edge that has nothing else to show."""
    ring = Style(color=look.palette.cursor.on, underline=False)
    barred = []
    for line in lines:
        cells = [Segment(character, style) for text, style, _ in line for character in text]
        for place, bar in ((0, "▏"), (-1, "▕")):
            if cells[place].text in " ░":
                cells[place] = Segment(bar, Style.chain(cells[place].style or ring, ring))
        barred.append(tuple(Segment.simplify(cells)))
    return tuple(barred)


def _in_blocks(design: Design, scale: Scale, look: Look) -> Lines:
    width, height = scale
    if design.emblem == "texture":
        return ((Segment("░" * width, _style(design._replace(quiet=True))),),) * height
    if not design.emblem and design.ink.on == look.palette.gap:
        design = design._replace(emblem="speck")  # or nothing would show where the square is
    # A sprite has no room for the note or frame that stands in for a caption.
    whole = None if design.caption else _drawn(design, scale, look)
    word = design.caption or ("" if whole or design.quiet else _WORDS.get(design.emblem, ""))
    if not word or height == 1 or len(word) > width:
        return whole or _written(design, scale)
    bare, rest = design._replace(note="", frame=""), Scale(width, height - 1)
    caption = (Segment(f"{word:^{width}}", _style(design._replace(quiet=False))),)
    return caption, *(_drawn(bare, rest, look) or _written(bare, rest))


def _drawn(design: Design, scale: Scale, look: Look) -> Lines | None:
    """Draw the emblem as a sprite, or give None if it has none that fits."""
    (width, height), (colour, on) = scale, design.ink
    if design.figure:
        return None
    if rows := sprite_within(design.emblem, width, 2 * height):
        if design.quiet and look.palette.fixed:
            colour = mixed(colour, on, 0.3)
        colours = {"#": colour, "+": design.detail or colour, ".": on}
        return half_blocks([[colours[dot] for dot in row] for row in rows])
    if look.sextants and (rows := sprite_within(design.emblem, 2 * width, 3 * height)):
        texts = sextants([[dot != "." for dot in row] for row in rows])
        return tuple((Segment(text, cached_style(colour, on)),) for text in texts)
    return None


def _written(design: Design, scale: Scale) -> Lines:
    (width, height), style = scale, _style(design)
    sign, (rule, rule_after) = sign_of(design, width), rules_of(design, width)
    left = (width - len(sign)) // 2
    parts = (
        Segment(" " * left, style),
        Segment(sign, style + rule),
        Segment(" " * (width - left - len(sign)), style + rule_after),
    )
    lines: list[tuple[Segment, ...]] = [(Segment(" " * width, style),)] * height
    lines[(height - 1) // 2] = tuple(Segment.simplify(part for part in parts if part.text))
    return tuple(lines)


def _outlined(design: Design, scale: Scale, look: Look) -> Lines:
    """Shapes alone tell the squares apart."""
    (width, height), gap = scale, cached_style(look.palette.gap, look.palette.gap)
    style = _style(design) + Style(
        reverse=(design.cursor and not look.colours) or None,
        dim=(design.quiet and not look.colours) or None,
    )
    boxed = design.raised and height > 2
    if not (design.emblem or boxed):
        design = design._replace(emblem="box" if design.raised else "speck")
    inner = width - 1 if width > 2 and width % 2 == 0 else width
    rows = [" " * inner] * height
    rows[(height - 1) // 2] = f"{sign_of(design, width):^{inner}}"
    if boxed:
        edge = "─" * (inner - 2)
        rows = [f"╭{edge}╮", *(f"│{row[1:-1]}│" for row in rows[1:-1]), f"╰{edge}╯"]
    elif design.ink.on == look.palette.ground:
        style += Style(bgcolor=look.palette.gap)  # or the squares of a column would run together
    rule, rule_after = rules_of(design, width)
    if width == 2:
        return ((Segment(rows[0][0], style + rule), Segment(" ", style + rule_after)),)
    between = (Segment(" ", gap),) if inner < width else ()
    lines = [(Segment(row, style + rule), *between) for row in rows]
    return (lines[0], (Segment(" " * width, gap),)) if height == 2 else tuple(lines)


def _style(design: Design) -> Style:
    # In 16 colours, bold black is drawn as grey.
    return cached_style(*design.ink, bold=not design.quiet and design.ink.colour != "black")
