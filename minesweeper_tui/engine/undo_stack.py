"""A board that remembers the way back."""

from __future__ import annotations

from functools import reduce
from typing import NamedTuple

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.move import Move

# Keeping every board of a 255x255 game would take hundreds of megabytes.
_MOVES_PER_CHECKPOINT = 32


class UndoStack(NamedTuple):
    """A board, the checkpoint before it, and the moves from one to the other."""

    board: Board
    moves: int
    """How many digs and chords led here."""
    checkpoint: Board
    recent: tuple[Move, ...]
    earlier: UndoStack | None

    @classmethod
    def starting(cls, board: Board) -> UndoStack:
        return cls(board, 0, board, (), None)

    @property
    def last_move(self) -> Move | None:
        return self.recent[-1] if self.recent else None

    def then(self, move: Move) -> UndoStack:
        board, moves = self.board.apply(move), self.moves + move.digs
        if len(self.recent) == _MOVES_PER_CHECKPOINT:
            return UndoStack(board, moves, self.board, (move,), self)
        return UndoStack(board, moves, self.checkpoint, (*self.recent, move), self.earlier)

    def back(self) -> UndoStack:
        """Without the last move. At the start, there is none to take back."""
        if not self.recent:
            return self
        kept, undone = self.recent[:-1], self.recent[-1]
        if self.earlier and not kept:
            return self.earlier
        board = reduce(Board.apply, kept, self.checkpoint)
        return UndoStack(board, self.moves - undone.digs, self.checkpoint, kept, self.earlier)
