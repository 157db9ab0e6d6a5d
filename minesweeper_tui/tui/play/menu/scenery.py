"""What is behind the first menu: a real board, half played, with the menu in its opening."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.level import LONGEST_SIDE, Level
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.square import Square
from minesweeper_tui.tui.board.design import design_of
from minesweeper_tui.tui.board.painters import paint, pictured
from minesweeper_tui.tui.board.pixels import Lines
from minesweeper_tui.tui.board.scene import Scene, Tile
from minesweeper_tui.tui.board.viewport import SCALES, Scale, squarest
from minesweeper_tui.tui.look import Look, cached_style, mixed

_LEAST_WIDTH, _LEAST_HEIGHT = 110, 23
_SEED = 1
_ONE_MINE_IN = 3
_FADE = 0.68


def scenery(width: int, height: int, clear: Iterable[Region], look: Look) -> list[Strip]:
    """Draw a board behind the menu, with no number or hidden square in the `clear` regions."""
    # With fewer colours, faded ones round to loud ones.
    can_fade = look.cell or (look.sprites and look.colours == "truecolor")
    if not (can_fade and look.palette.fixed) or width < _LEAST_WIDTH or height < _LEAST_HEIGHT:
        return []
    scale = squarest(SCALES["large"].height, look.cell) if look.cell else SCALES["large"]
    rows = min(LONGEST_SIDE, height // scale.height + 1)
    cols = min(LONGEST_SIDE, width // scale.width + 1)
    scene = Scene(_board(Level(rows, cols, 0), scale, list(clear)).faces())
    strips = []
    for row in range(rows):
        tiles = (_faded(scene.tile(Square(row, col)), scale, look) for col in range(cols))
        strips += [Strip(chain.from_iterable(line)) for line in zip(*tiles, strict=True)]
    return strips


def _board(level: Level, scale: Scale, clear: Sequence[Region]) -> Board:
    def is_clear(square: Square) -> bool:
        place = Region(square.col * scale.width, square.row * scale.height, *scale)
        return any(map(place.overlaps, clear))

    shape, stream = level.shape, Stream(_SEED)
    opening = shape.at(shape.index(square) for square in shape.all if is_clear(square))
    beyond = shape.all - opening.spread()
    mines = shape.at(index for index in beyond.indices() if not stream.below(_ONE_MINE_IN))
    board = Board.laid(mines).apply(Move.dig(opening.first()))
    for number in board.unfinished_numbers:
        for mine in board.sure_flags(number):
            board = board.apply(Move.flag(mine))
    return board


@cache
def _faded(tile: Tile, scale: Scale, look: Look) -> Lines:
    background = look.palette.background
    if tile.face == Face.EMPTY:
        return ((Segment(" " * scale.width, cached_style(background, background)),),) * scale.height
    if look.cell:
        return pictured(design_of(tile, look), scale, look, _FADE)

    def fade(segment: Segment) -> Segment:
        style = segment.style
        if not (style and style.color and style.bgcolor):
            return segment
        colours = (mixed(colour.name, background, _FADE) for colour in (style.color, style.bgcolor))
        return Segment(segment.text, cached_style(*colours))

    return tuple(tuple(map(fade, line)) for line in paint(tile, scale, look))
