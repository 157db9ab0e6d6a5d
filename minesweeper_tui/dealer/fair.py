"""The fair rules: a forced guess is never a mine.

A dig is *protected* if its square could be safe, and either no square is provably safe or it is in
a 50/50 that nothing could settle. If a protected square holds a mine, the hidden mines are drawn
again so that it doesn't: a *rescue*. A chord is its digs, one at a time in reading order.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.move import IllegalMove, Move
from minesweeper_tui.engine.record import GameState, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import Certain, settle
from minesweeper_tui.solver.counting.chances import MOST_STEPS
from minesweeper_tui.solver.counting.draw import draw_mines
from minesweeper_tui.solver.limits import OverBudget, SolverBudget

# In a position too tangled to count, how far from the dig the mines that touch numbers may move.
_REACHES = (12, 8, 5, 3, 2, 1)


class Ruling(NamedTuple):
    """What the fair rules make of a move."""

    mines: SquareSet
    """The layout to make it on."""
    forced: tuple[Square, ...]
    rescued: tuple[Square, ...]

    def added_to(self, record: Record) -> Record:
        """A guess that is undone and made again is counted once."""
        return replace(
            record,
            mines=self.mines,
            first_mines=record.starting_mines if self.rescued else record.first_mines,
            forced=tuple(dict.fromkeys(record.forced + self.forced)),
            rescued=tuple(dict.fromkeys(record.rescued + self.rescued)),
        )


def is_protected(analysis: Analysis, square: Square) -> bool:
    """A position that is too tangled to judge favours the player."""
    if square in analysis.safe or square in analysis.mines:
        return False
    return not analysis.safe or analysis.odds is None or bool(analysis.fifty_fifty(square))


def may_be_a_guess(board: Board, move: Move) -> bool:
    """Whether this is a legal dig or chord that single numbers don't prove safe. It is quick."""
    if not move.digs or board.awaits_start:
        return False
    try:
        board.apply(move)
    except IllegalMove:
        return False
    return bool(board.targets(move) - settle(board.position).safe)


def ruling(state: GameState, move: Move, check: CancelCheck | None = None) -> Ruling:
    """For a move that `may_be_a_guess`. The same moves on one board always get the same."""
    board = state.board
    forced, rescued = [], []
    for square in board.targets(move):
        if board.over or square in board.opened:
            continue
        analysis = Analysis(board.position, check)
        if is_protected(analysis, square):
            if square in board.mines:
                mines = _rescue(board, analysis, square, state.seen_before_undo, check)
                if mines is None:
                    break
                board = board.with_layout(Layout(mines))
                rescued.append(square)
            forced.append(square)
        board = board.apply(Move.dig(square))
    return Ruling(board.mines, tuple(forced), tuple(rescued))


def single_digs(before: Board, move: Move) -> Iterator[tuple[Board, Square]]:
    """The digs that a dig or chord comes to, each with the board before it, up to a fatal one."""
    board = before
    for square in before.targets(move):
        if not (board.over or square in board.opened):
            yield board, square
            board = board.apply(Move.dig(square))


def _rescue(
    board: Board,
    analysis: Analysis,
    square: Square,
    seen_before_undo: SquareSet | None,
    check: CancelCheck | None,
) -> SquareSet | None:
    """Mines that spare the square, and agree with all that the game has ever shown."""
    mines, none = board.mines, board.mines.shape.none
    shown = board.opened | (seen_before_undo or none)
    exploded, position = shown & mines, analysis.position
    if shown != board.opened:
        position = Layout(mines).position(shown - mines)
        analysis = Analysis(position, check, Certain(none, exploded))

    def drawn(analysis: Analysis) -> SquareSet | None:
        if analysis.odds is None:
            raise OverBudget
        if square in analysis.mines:
            return None
        stream = Stream(f"rescue {square} {mines.bits:x} {shown.bits:x}")
        return draw_mines(analysis.odds, square, stream, SolverBudget(2 * MOST_STEPS, check))

    with suppress(OverBudget):
        return drawn(analysis)
    frontier = position.opened.spread() - position.opened
    for reach in _REACHES:
        kept = frontier - mines.shape.only(square).within(reach)
        with suppress(OverBudget):
            return drawn(Analysis(position, check, Certain(kept - mines, kept & mines | exploded)))
    return None
