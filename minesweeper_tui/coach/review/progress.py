"""How far a game has got, in the one phrase that every screen uses."""

from minesweeper_tui.engine.board import Board


def how_far(board: Board) -> str:
    """Give the share of safe squares dug, as `92% cleared`, rounded down so only a win is 100%."""
    percent = 100 * len(board.opened) // max(1, board.level.area - board.level.mines)
    return f"{'under 1' if board.opened and not percent else percent}% cleared"
