"""Chooses a square when none is provably safe."""

from contextlib import suppress
from fractions import Fraction

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.chances import MOST_STEPS, solve
from minesweeper_tui.solver.clues import by_square, read_clues
from minesweeper_tui.solver.errors import TooTangled
from minesweeper_tui.solver.odds import Odds
from minesweeper_tui.solver.twins import twin_layouts, witnesses
from minesweeper_tui.solver.work import Check, OutOfWork, Work

_EVEN = Fraction(1, 2)


def first_square(level: Level) -> Square:
    """Near a corner, but far enough in for the opening to show numbers on every side."""
    inset = 3 if min(level.rows, level.cols) >= 16 else 2
    return Square(min(inset, (level.rows - 1) // 2), min(inset, (level.cols - 1) // 2))


def best_guess(position: Position, odds: Odds, check: Check | None = None) -> Square:
    return odds.safest()


def rough_guess(position: Position, mines: SquareSet) -> Square:
    """For when there are no odds: judge each square by the most crowded number that it touches."""
    unknown = position.hidden - mines
    density = (position.level.mines - len(mines)) / len(unknown)
    touching = by_square(read_clues(position, unknown, mines))

    def crowding(square: int) -> float:
        return max((clue.mines / len(clue.squares) for clue in touching[square]), default=density)

    return unknown.shape.square(min(unknown.indices(), key=crowding))


def is_forced_pair(position: Position, square: Square, odds: Odds | None = None) -> bool:
    """Whether the square is half of a two-square 50/50 that nothing could ever settle.

    Past the bound on work that can't be shown, so the answer is no.
    """
    with suppress(TooTangled, OutOfWork):
        odds = odds or solve(position)
        if odds.chance(square) != _EVEN:
            return False
        # Its partner has to be, or to touch, every neighbour that isn't a mine.
        around = position.level.neighbours(square) - odds.mines
        partners = (around.spread() if around else odds.hidden) & odds.hidden
        work = Work(MOST_STEPS)
        for other in partners - odds.mines - odds.safe - {square}:
            work.spend(100)
            if witnesses(odds, square, other):
                continue
            if 2 * twin_layouts(odds, square, other, work) == odds.census.layouts:
                return True
    return False
