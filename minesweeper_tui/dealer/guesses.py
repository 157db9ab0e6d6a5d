"""Which moves the fair rules need to look at. Asking this doesn't load the whole solver."""

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.move import IllegalMove, Move
from minesweeper_tui.solver.certain import settle


def may_be_a_guess(board: Board, move: Move) -> bool:
    """A quick test for a legal dig or chord that single numbers don't prove safe."""
    if not move.digs or board.awaits_start:
        return False
    try:
        board.apply(move)
    except IllegalMove:
        return False
    return bool(board.targets(move) - settle(board.position).safe)
