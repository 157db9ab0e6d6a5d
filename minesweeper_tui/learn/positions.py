"""Positions from play on small random boards.

The daily five are picked from these, so known-answer tests pin every detail here.
"""

from collections.abc import Iterator
from dataclasses import replace

from minesweeper_tui.dealer.stream import Stream, random_layouts
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Numbers, settle
from minesweeper_tui.solver.counting.clues import Clue, read_clues

_LEAST_OPEN = 10
_LEAST_UNKNOWN = 3


def easy_positions(level: Level, stream: Stream) -> Iterator[Board]:
    """Yield endless positions in which single numbers prove a square safe."""
    return (board for board, safe in _played(level, stream) if safe)


def stalled_positions(level: Level, stream: Stream) -> Iterator[Board]:
    """Yield endless positions in which no single number proves a square safe."""
    return (board for board, safe in _played(level, stream) if not safe)


def clues_of(board: Board) -> list[Clue]:
    """List what each number still needs, taking the flags to be right."""
    return read_clues(board.position, board.hidden - board.flags, board.flags)


def _played(level: Level, stream: Stream) -> Iterator[tuple[Board, SquareSet]]:
    """Each position of game after game, with the squares that single numbers prove safe."""
    while True:
        first = Square(stream.below(level.rows), stream.below(level.cols))
        board = Board.laid(next(random_layouts(level, first, stream)))
        board = _with_open(board, level.shape.only(first))
        while not board.over and len(board.hidden - board.flags) >= _LEAST_UNKNOWN:
            safe = settle(board.position).safe
            if len(board.opened) >= _LEAST_OPEN:
                yield board, safe
            board = _with_open(board, safe or _lucky_dig(board, stream))


def _lucky_dig(board: Board, stream: Stream) -> SquareSet:
    """Pick one safe square, beside what is open if there is one."""
    safe = board.hidden - board.mines
    return safe.shape.at(stream.sample(list((safe & board.opened.spread() or safe).indices()), 1))


def _with_open(board: Board, safe: SquareSet) -> Board:
    """Dig these squares, and put a flag on each mine that one number proves."""
    assert board.layout
    board = replace(board, opened=board.opened | board.layout.flood(safe, board.opened))
    full = Numbers(board.position).met_by(board.hidden)
    return replace(board, flags=full.spread() & board.hidden)
