"""Searches for the smallest teams of three or more clues that settle a square."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from minesweeper_tui.solver.counting.clues import Clue, by_square, distinct
from minesweeper_tui.solver.counting.count import count_all
from minesweeper_tui.solver.limits import SolverBudget

ClueSet = tuple[Clue, ...]


class Settled(NamedTuple):
    """This team settles this square."""

    square: int
    mine: bool
    team: ClueSet


def smallest_teams(clues: Sequence[Clue], wanted: Set[int], budget: SolverBudget) -> list[Settled]:
    """Every team that settles a wanted square with the fewest clues possible.

    The wanted squares must be ones that the clues do settle, and that no two clues do.
    """
    touching = by_square(distinct(clues))
    teams = _grown({(clue,) for square in wanted for clue in touching[square]}, touching, budget)
    found: list[Settled] = []
    while teams and not found:
        teams = _grown(teams, touching, budget)
        found = [
            Settled(square, mine, team)
            for team in sorted(teams)
            for count in count_all(team, budget)
            for square, mine in count.certainties()
            if square in wanted
        ]
    return found


def _grown(
    teams: set[ClueSet], touching: dict[int, list[Clue]], budget: SolverBudget
) -> set[ClueSet]:
    """Each team with one more clue. A clue that shares no square with it could add nothing."""
    larger: set[ClueSet] = set()
    for team in teams:
        others = {other for clue in team for square in clue.squares for other in touching[square]}
        budget.spend(4 * len(others))
        larger.update(tuple(sorted((*team, other))) for other in others.difference(team))
    return larger
