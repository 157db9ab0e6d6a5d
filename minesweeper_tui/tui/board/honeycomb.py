"""Rows that are offset by half a square. As pictures they are hexagons, which interlock.

A hexagon is a third taller than its row, so each tile shows the tips of four others in its corners.
Each row also has a half tile at one end, for the tips that stick out there.
"""

from functools import lru_cache

from rich.segment import Segment

from minesweeper_tui.engine.square import Square
from minesweeper_tui.tui.board.design import Design, design_of
from minesweeper_tui.tui.board.painters import paint, pictured
from minesweeper_tui.tui.board.pixels import Lines
from minesweeper_tui.tui.board.scene import Scene, Tile
from minesweeper_tui.tui.board.viewport import Viewport
from minesweeper_tui.tui.look import Look, cached_style, mixed
from minesweeper_tui.tui.themes import Ink

_NO_HEXAGON = Design(Ink("", ""))


def at_the_corners(view: Viewport, square: Square) -> list[Square]:
    """List the places above left, above right, below left and below right of a square."""
    left = square.col if view.level.shape.is_shifted(square.row) else square.col - 1
    return [Square(square.row + down, left + right) for down in (-1, 1) for right in (0, 1)]


def paint_in_a_comb(scene: Scene, view: Viewport, look: Look, square: Square) -> Lines:
    """Paint a square, or the half tile that stands in its place just outside the view."""
    width = view.scale.width
    if look.cell:
        design, *others = (
            _as_a_hexagon(scene.tile(at), look) if view.shows(at) else _NO_HEXAGON
            for at in (square, *at_the_corners(view, square))
        )
        tips = tuple(other.ink.on for other in others)
        lines = pictured(design._replace(tips=tips), view.scale, look)
    elif view.shows(square):
        return paint(scene.tile(square), view.scale, look)
    else:
        blank = Segment(" " * width, cached_style(look.palette.text, look.palette.background))
        lines = ((blank,),) * view.scale.height
    if view.shows(square):
        return lines
    half = slice(width - view.shift, width) if square.col < view.cols.start else slice(view.shift)
    return tuple((Segment(text[half], style),) for [(text, style, _)] in lines)


@lru_cache(maxsize=1024)
def _as_a_hexagon(tile: Tile, look: Look) -> Design:
    design = design_of(tile, look)
    if not look.board_palette.bevelled:
        return design
    # With no bevel, only its shade can tell a hidden silver hexagon from an open one.
    towards, share = ("#000000", 0.2) if design.raised else ("#ffffff", 0.6)
    on = mixed(design.ink.on, towards, share)
    return design._replace(ink=design.ink._replace(on=on))
