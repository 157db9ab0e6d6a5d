"""Chooses a square when none is provably safe."""

from contextlib import suppress
from fractions import Fraction

from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.chances import MOST_STEPS, solve
from minesweeper_tui.solver.clues import by_square, read_clues
from minesweeper_tui.solver.endgame import most_winning
from minesweeper_tui.solver.limits import OverBudget, SolverBudget, TooTangled
from minesweeper_tui.solver.lookahead import most_promising
from minesweeper_tui.solver.odds import Odds
from minesweeper_tui.solver.twins import Twins, likely_twins, twin_share, witnesses

FAIR_EXTRA_RISK = Fraction(5, 100)
"""A review calls a guess poor at more than this above the lowest risk, bar a forced pair."""
# A hint stays inside that, rounding included, so that following one is never marked down.
_MOST_EXTRA_RISK = float(FAIR_EXTRA_RISK) - 1e-9
_MOST_ENDGAME_LAYOUTS = 1_000
_MOST_ENDGAME_STEPS = 300_000
_MOST_LOOKAHEAD_STEPS = 300_000
_MOST_TWIN_STEPS = 100_000
_EVEN = Fraction(1, 2)


def first_square(level: Level) -> Square:
    """Near a corner, but far enough in for the opening to show numbers on every side."""
    inset = 3 if min(level.rows, level.cols) >= 16 else 2
    return Square(min(inset, (level.rows - 1) // 2), min(inset, (level.cols - 1) // 2))


def best_guess(position: Position, odds: Odds, check: Check | None = None) -> Square:
    """The guess that looks likeliest to win the game, in a position with no safe square."""
    # Without the certain mines the components are smaller, and each look ahead is cheaper.
    if odds.mines != odds.settled.mines:
        try:
            odds = solve(position, Certain(odds.safe, odds.mines), check=check)
        except TooTangled:
            return odds.safest()
    limit = float(odds.lowest) + _MOST_EXTRA_RISK
    twins = likely_twins(odds, SolverBudget(_MOST_TWIN_STEPS, check))
    if square := _unavoidable(odds, twins, limit):
        return square

    square_at, risks = position.level.shape.square, odds.risks
    choices = sorted((square for square in risks if risks[square] < limit), key=risks.__getitem__)
    if odds.weights.layouts <= _MOST_ENDGAME_LAYOUTS:
        with suppress(OverBudget):
            return square_at(most_winning(odds, choices, SolverBudget(_MOST_ENDGAME_STEPS, check)))
    return square_at(
        most_promising(odds, choices, twins, SolverBudget(_MOST_LOOKAHEAD_STEPS, check))
    )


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
    with suppress(TooTangled, OverBudget):
        odds = odds or solve(position)
        if odds.chance(square) != _EVEN:
            return False
        # Its partner has to be, or to touch, every neighbour that isn't a mine.
        around = position.level.neighbours(square) - odds.mines
        partners = (around.spread() if around else odds.hidden) & odds.hidden
        budget = SolverBudget(MOST_STEPS)
        for other in partners - odds.mines - odds.safe - {square}:
            budget.spend(100)
            if (
                not witnesses(odds, square, other)
                and twin_share(odds, square, other, budget) == _EVEN
            ):
                return True
    return False


def _unavoidable(odds: Odds, twins: list[Twins], limit: float) -> Square | None:
    """A square that is a mine only where that would mean a 50/50 in the end anyway.

    Waiting can't make it safer, and digging it now may show something.
    """
    for pair in twins:
        forced = pair.share == _EVEN and not pair.witnesses
        for square in pair.squares:
            if odds.chance(square) == pair.share and (forced or odds.risk(square) < limit):
                return square
    return None
