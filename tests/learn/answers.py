"""Finding a puzzle's answers without the code that judges them."""

from minesweeper_tui import Move, hint, mine_chances
from minesweeper_tui.learn.clicks import ClicksPuzzle
from minesweeper_tui.learn.puzzle import (
    Attempt,
    AttemptState,
    ChordPuzzle,
    FlagPuzzle,
    ready_to_chord,
)


def at_chance(board, wanted):
    return {at for at, chance in mine_chances(board.position).items() if chance == wanted}


def right_moves(puzzle):
    """Moves that solve it, in order."""
    board = puzzle.board
    if isinstance(puzzle, ClicksPuzzle):
        return [Move.dig(move.square) if move.digs else move for move in puzzle.plan]
    if isinstance(puzzle, FlagPuzzle):
        return [Move.flag(at) for at in sorted(at_chance(board, 1))]
    if isinstance(puzzle, ChordPuzzle):
        return [Move.dig(ready_to_chord(board)[0])]
    return [Move.dig(hint(board.position).square)]


def wrong_move(puzzle):
    chances = mine_chances(puzzle.board.position)
    return Move.dig(max(puzzle.board.hidden - puzzle.board.flags, key=chances.get))


def tried(puzzle, *moves):
    attempt = Attempt(puzzle.board)
    for move in moves:
        attempt = puzzle.answer(attempt, Move.parse(str(move)))
    return attempt


def solving_digs(puzzle):
    hidden = puzzle.board.hidden - puzzle.board.flags
    return {at for at in hidden if tried(puzzle, at).state is AttemptState.SOLVED}
