"""Small boards cut from real deals, part of the way through play.

A cut is a whole board of its own: its numbers and its total count only the mines inside it. So
nothing that it shows is false, and nothing outside it is ever needed.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, count
from random import Random

from minesweeper_tui.dealer.deal import deal
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet, shape_of
from minesweeper_tui.solver.certain import Numbers, settle

WINDOW = shape_of(5, 8)
"""It leaves room for words in the smallest terminal."""

_EDGE_SQUARES_PER_CUT = 4
_LEAST_OPEN = 12
_LEAST_UNKNOWN = 6


def positions(level: Level, random: Random) -> Iterator[Board]:
    """Endless positions from play on cuts. The mines that one number proves are flagged."""
    while True:
        for game in _stalls(level, random):
            for cut in _cuts(game, random):
                yield from _played(cut, random)


def plain_mines(board: Board) -> SquareSet:
    """The mines beside a number that has no hidden square to spare."""
    return Numbers(board.position).met_by(board.hidden).spread() & board.hidden


def _stalls(level: Level, random: Random) -> Iterator[Board]:
    """A new game, each time that single numbers run out."""
    first = Square(random.randrange(level.rows), random.randrange(level.cols))
    board = _with_open(deal(level, first, random.getrandbits(64)), level.shape.only(first))
    while not board.over:
        if not (safe := settle(board.position).safe):
            yield board
        board = _with_open(board, safe or _lucky_dig(board, random))


def _cuts(game: Board, random: Random) -> Iterator[Board]:
    """Windows on the edge of what is open, at some of the safe squares there."""
    level, opened, mines = game.level, game.opened.table(), game.mines.table()
    edge = list(game.opened.spread() - game.opened - game.mines)
    for row, col in random.sample(edge, len(edge) // _EDGE_SQUARES_PER_CUT):
        top = _start(row + random.randint(-1, 1), WINDOW.rows, level.rows)
        left = _start(col + random.randint(-2, 2), WINDOW.cols, level.cols)
        corner, stride = level.shape.index(Square(top, left)), level.shape.stride
        if len(shown := _window(opened, corner, stride)) >= _LEAST_OPEN:
            # A number whose mines were all outside is a blank now, so it opens its neighbours.
            yield _with_open(Board.laid(_window(mines, corner, stride)), shown)


def _played(board: Board, random: Random) -> Iterator[Board]:
    while not board.over:
        board = replace(board, flags=plain_mines(board))
        if len(board.hidden - board.flags) < _LEAST_UNKNOWN:
            return
        yield board
        board = _with_open(board, settle(board.position).safe or _lucky_dig(board, random))


def _lucky_dig(board: Board, random: Random) -> SquareSet:
    """One safe square, beside what is open if there is one."""
    safe = board.hidden - board.mines
    return safe.shape.at([random.choice(list((safe & board.opened.spread() or safe).indices()))])


def _with_open(board: Board, safe: SquareSet) -> Board:
    """With these squares open too, and all that their blanks open."""
    assert board.layout
    return replace(board, opened=board.opened | board.layout.flood(safe, board.opened))


def _start(middle: int, length: int, total: int) -> int:
    return max(0, min(middle - length // 2, total - length))


def _window(table: bytes, corner: int, stride: int) -> SquareSet:
    starts = range(corner, corner + WINDOW.rows * stride, stride)
    inside = b"\0".join([table[start : start + WINDOW.cols] for start in starts])
    return WINDOW.at(compress(count(), inside))
