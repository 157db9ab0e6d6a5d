"""The fair rules: a forced guess is never a mine.

A dig or chord is judged as a whole, by the position that the player saw. It is *protected* if some
layout spares all its squares, and either no square was provably safe or it risked only 50/50s that
nothing could settle. If a protected move would hit a mine, the hidden mines are drawn again so
that it doesn't: a *rescue*.
"""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.record import GameState, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.counting.chances import MOST_STEPS
from minesweeper_tui.solver.counting.draw import draw_mines
from minesweeper_tui.solver.limits import OverBudget, PinnedBudget

# In a position too tangled to count, how far from the dig the mines that touch numbers may move.
_REACHES = (12, 8, 5, 3, 2, 1)


class Ruling(NamedTuple):
    """What the fair rules make of a move."""

    mines: SquareSet
    """The layout on which to make the move. It is a new one if there was a rescue."""
    forced: tuple[Square, ...]
    rescued: tuple[Square, ...]

    def added_to(self, record: Record) -> Record:
        """The record with this ruling added. A guess that is undone and made again counts once."""
        return replace(
            record,
            mines=self.mines,
            first_mines=record.starting_mines if self.rescued else record.first_mines,
            forced=tuple(dict.fromkeys(record.forced + self.forced)),
            rescued=tuple(dict.fromkeys(record.rescued + self.rescued)),
        )


def _is_forced(analysis: Analysis, guessed: SquareSet) -> bool:
    """Whether the player had nothing better. A position too tangled to judge favours the player."""
    if guessed & analysis.mines:
        return False
    return not analysis.safe or analysis.odds is None or all(map(analysis.fifty_fifty, guessed))


def ruling(state: GameState, move: Move, check: CancelCheck | None = None) -> Ruling:
    """Rule on a move that `may_be_a_guess`. The same board and moves always get the same ruling."""
    board = state.board
    analysis = _analysed(board.position, check)
    guessed = board.targets(move) - analysis.safe
    unprotected = Ruling(board.mines, (), ())
    if not (guessed and _is_forced(analysis, guessed)):
        return unprotected
    hit = guessed & board.mines
    mines = _rescue(board, analysis, guessed, state.seen_before_undo, check) if hit else board.mines
    return unprotected if mines is None else Ruling(mines, tuple(guessed), tuple(hit))


def _analysed(
    position: Position, check: CancelCheck | None, known: Certain | None = None
) -> Analysis:
    return Analysis(position, check, known, budget=PinnedBudget(MOST_STEPS, check))


def _rescue(
    board: Board,
    analysis: Analysis,
    spared: SquareSet,
    seen_before_undo: SquareSet | None,
    check: CancelCheck | None,
) -> SquareSet | None:
    """Mines that spare these squares and agree with all that the game has shown, if any do."""
    mines, none = board.mines, board.mines.shape.none
    shown = board.opened | (seen_before_undo or none)
    exploded, position = shown & mines, analysis.position
    if shown != board.opened:
        position = Layout(mines).position(shown - mines)
        analysis = _analysed(position, check, Certain(none, exploded))

    def drawn(analysis: Analysis) -> SquareSet | None:
        if analysis.odds is None:
            raise OverBudget
        if spared & analysis.mines:
            return None
        stream = Stream(f"rescue {' '.join(map(str, spared))} {mines.bits:x} {shown.bits:x}")
        budget = PinnedBudget(2 * MOST_STEPS, check)
        return draw_mines(analysis.odds, spared - analysis.odds.settled.safe, stream, budget)

    with suppress(OverBudget):
        return drawn(analysis)
    frontier = position.opened.spread() - position.opened
    for reach in _REACHES:
        kept = frontier - spared.within(reach)
        with suppress(OverBudget):
            return drawn(_analysed(position, check, Certain(kept - mines, kept & mines | exploded)))
    return None
