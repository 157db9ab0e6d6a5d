"""What is behind the first menu: a real board, half played, with the menu in its opening."""

from collections.abc import Iterable, Sequence
from functools import cache

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.level import LONGEST_SIDE, Level
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.square import Square
from minesweeper_tui.tui.board.painters import paint
from minesweeper_tui.tui.board.scene import Tile
from minesweeper_tui.tui.board.viewport import SCALES
from minesweeper_tui.tui.look import Look, cached_style, mixed

_SCALE = SCALES["large"]
_LEAST_WIDTH, _LEAST_HEIGHT = 110, 23
_SEED = 1
_ONE_MINE_IN = 3
_FADE = 0.68


def scenery(width: int, height: int, clear: Iterable[Region], look: Look) -> list[Strip]:
    """Draw a board behind the menu, with no number or hidden square in the `clear` regions."""
    # With fewer colours, faded ones round to loud ones.
    can_fade = look.sprites and look.palette.fixed and look.colours == "truecolor"
    if not can_fade or width < _LEAST_WIDTH or height < _LEAST_HEIGHT:
        return []
    rows = min(LONGEST_SIDE, height // _SCALE.height + 1)
    cols = min(LONGEST_SIDE, width // _SCALE.width + 1)
    return [
        Strip(segment for part in line for segment in part)
        for faces in _board(Level(rows, cols, 0), list(clear)).faces()
        for line in zip(*(_faded(face, look) for face in faces), strict=True)
    ]


def _board(level: Level, clear: Sequence[Region]) -> Board:
    def is_clear(square: Square) -> bool:
        place = Region(square.col * _SCALE.width, square.row * _SCALE.height, *_SCALE)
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
def _faded(face: str, look: Look) -> list[list[Segment]]:
    background = look.palette.background

    def fade(segment: Segment) -> Segment:
        style = segment.style
        if not (style and style.color and style.bgcolor):
            return segment
        share = 1 if face == Face.EMPTY else _FADE
        colours = (mixed(colour.name, background, share) for colour in (style.color, style.bgcolor))
        return Segment(segment.text, cached_style(*colours))

    return [[fade(segment) for segment in line] for line in paint(Tile(face), _SCALE, look)]
