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
from minesweeper_tui.tui.look import Look, cached_style, mixed
from minesweeper_tui.tui.themes import Ink

_NARROWEST_SPRITE = 5


@lru_cache(maxsize=4096)
def paint(tile: Tile, scale: Scale, look: Look) -> Lines:
    pictured = look.sprites and scale.height > 2
    design = design_of(tile, look.palette, pictured=pictured)
    if pictured:
        return _pictured(tile, design, scale, look)
    if not look.sprites or (scale.width < 4 and not look.palette.fixed):
        return _outlined(tile, design, scale, look)
    if scale.width < 4:
        return _packed(tile, design, scale, look)
    return _lettered(tile, design, look)


def _packed(tile: Tile, design: Design, scale: Scale, look: Look) -> Lines:
    """With no room for gaps, squares are told apart by thin edges and a chequer of shades."""
    colour, on = design.ink
    # Among 256 colours, two near shades can round to very different ones.
    if (
        tile.shaded
        and look.colours == "truecolor"
        and on in (look.palette.tile.on, look.palette.ground)
    ):
        on = mixed(on, "#000000", 0.09) if look.palette.dark else mixed(on, "#ffffff", 0.2)
    text, style = _text(design, scale.width), _style(design, Ink(colour, on))
    if not _raised(tile):
        lines = [Segment(text, style), Segment(" " * scale.width, style)]
        return tuple((line,) for line in lines[: scale.height])
    edge = mixed(on, "#000000", 0.5)

    def keyed(text: str, *, foot: bool) -> tuple[Segment, ...]:
        # A character has no room for a bottom edge too, so an underline plays that part.
        blank = cached_style(edge, on, underline=foot)
        sign, indent = text.strip(), len(text) - len(text.lstrip())
        if not sign:
            return (Segment("▕".rjust(scale.width), blank),)
        rest = "▕".rjust(scale.width)[indent + len(sign) :]
        parts = Segment(" " * indent, blank), Segment(sign, style), Segment(rest, blank)
        return tuple(part for part in parts if part.text)

    if scale.height == 1:
        return (keyed(text, foot=True),)
    return keyed(text, foot=False), keyed("", foot=True)


def _lettered(tile: Tile, design: Design, look: Look) -> Lines:
    first, second = half_blocks(_key(tile, design, 3, look))
    if tile.state is not State.PRESSED:
        first = _written(_text(design, 3), design, design.ink, look)
    if design.sprite and design.caption.endswith("%"):
        first = _written(design.short.center(3), design, design.ink, look)
        second = _written(design.caption.rjust(3), design, design.ink, look)
    return first, second


def _pictured(tile: Tile, design: Design, scale: Scale, look: Look) -> Lines:
    zoom, size = scale.zoom, scale.face // scale.zoom
    pixels = _key(tile, design, size, look)
    sprite, (colour, on) = sprites(size).get(design.sprite, ()), design.ink
    if size == _NARROWEST_SPRITE and colour == look.palette.gap != on:
        # These touch the gap, and in its colour would run into it.
        colour = mixed(on, "#4a1000", 0.75) if look.palette.fixed else "bright_black"
    if design.frame:
        name, frame_colour = design.frame
        _stamp(pixels, sprites(size)[name], {"#": frame_colour})
    _stamp(pixels, sprite, {"#": colour, "+": design.detail or colour})
    zoomed = [[dot for dot in row for _ in range(zoom)] for row in pixels for _ in range(zoom)]
    lines = list(half_blocks(zoomed))
    if design.sprite and not sprite:
        lines[0 if design.caption else 1] = _written(
            design.short.center(size), design, design.ink, look
        )
    if design.caption:
        at = scale.height - zoom if sprite else (scale.height - zoom) // 2
        text = design.caption.center(size * zoom)
        lines[at] = _written(text, design, design.ink, look, gap=zoom)
    return tuple(lines)


def _stamp(pixels: list[list[str]], sprite: tuple[str, ...], colours: dict[str, str]) -> None:
    for row, dots in zip(pixels, sprite, strict=False):
        for x, dot in enumerate(dots):
            row[x] = colours.get(dot, row[x])


def _key(tile: Tile, design: Design, size: int, look: Look) -> list[list[str]]:
    """A blank square of `size` pixels, with a gap of one to its right and under it."""
    on, gap = design.ink.on, look.palette.gap
    rows = [on] * size + [gap]
    if _raised(tile):
        rows[size - 1] = mixed(on, "#000000", 0.36) if look.palette.fixed else "bright_black"
    elif tile.state is State.PRESSED:
        rows[0] = gap
    return [[colour] * size + [gap] for colour in rows]


def _written(text: str, design: Design, ink: Ink, look: Look, gap: int = 1) -> tuple[Segment, ...]:
    between = cached_style(look.palette.gap, look.palette.gap)
    return Segment(text, _style(design, ink)), Segment(" " * gap, between)


def _outlined(tile: Tile, design: Design, scale: Scale, look: Look) -> Lines:
    """Shapes alone tell the squares apart."""
    style = _style(design, design.ink) + Style(
        underline=tile.mark in (Mark.EVIDENCE, Mark.RIVAL) or None,
        reverse=(tile.state is State.CURSOR and not look.colours) or None,
        dim=(design.quiet and not look.colours) or None,
    )
    raised, blank = _raised(tile), not (design.short or design.long)
    if blank and (scale.height == 1 or scale.width < 4 or not raised):
        design = design._replace(short="▢" if raised else "∙")
    if scale.width < 4:
        rows = [_text(design, scale.width), " " * scale.width]
        return tuple((Segment(row, style),) for row in rows[: scale.height])
    inner, text = scale.width - 1, _text(design, 3)
    gap = cached_style(look.palette.gap, look.palette.gap)
    if scale.height == 2:
        text = f"[{design.short:1}]" if raised and text[::2] == "  " else text
        return (Segment(text, style), Segment(" ", gap)), (Segment(" " * scale.width, gap),)
    rows = [" " * inner] * scale.height
    rows[(scale.height - 1) // 2] = text.center(inner)
    if raised:
        rule = "─" * (inner - 2)
        rows = [f"╭{rule}╮", *(f"│{row[1:-1]}│" for row in rows[1:-1]), f"╰{rule}╯"]
    return tuple((Segment(row, style), Segment(" ", gap)) for row in rows)


def _raised(tile: Tile) -> bool:
    return tile.covered and tile.state is not State.PRESSED


def _text(design: Design, width: int) -> str:
    return f"{design.short:<2}" if width == 2 else f"{design.long or design.short:^3}"


def _style(design: Design, ink: Ink) -> Style:
    # Odds give way to the board's numbers. In 16 colours, bold black is drawn as grey.
    light = design.quiet or design.caption.endswith("%") or ink.colour == "black"
    return cached_style(*ink, bold=not light)
