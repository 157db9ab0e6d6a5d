"""Searches for the smallest sets of clues that settle a square."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from minesweeper_tui.solver.clues import Clue, by_square, overlaps
from minesweeper_tui.solver.count import count_all
from minesweeper_tui.solver.limits import SolverBudget


class Step(NamedTuple):
    """These clues settle this square."""

    square: int
    mine: bool
    clues: tuple[Clue, ...]


def smallest_steps(clues: Sequence[Clue], wanted: Set[int], budget: SolverBudget) -> list[Step]:
    """Every step of two or more clues that settles a wanted square with the fewest possible.

    The wanted squares must be ones that the clues do settle.
    """
    if not wanted:
        return []
    steps = [step for step in _by_pairs(clues, budget) if step.square in wanted]
    if steps:
        return steps
    # Numbers that see the same squares say the same thing.
    distinct = list({clue.squares: clue for clue in reversed(clues)}.values())
    touching = by_square(distinct)
    teams = _grown({(clue,) for square in wanted for clue in touching[square]}, touching, budget)
    while teams and not steps:
        teams = _grown(teams, touching, budget)
        steps = [
            Step(square, mine, team)
            for team in sorted(teams)
            for count in count_all(team, budget)
            for square, mine in count.certainties()
            if square in wanted
        ]
    return steps


def _by_pairs(clues: Sequence[Clue], budget: SolverBudget) -> Iterator[Step]:
    for light, heavy, safe, mines in overlaps(clues, budget):
        for square in safe + mines:
            yield Step(square, square in mines, (light, heavy))


def _grown(
    teams: set[tuple[Clue, ...]], touching: dict[int, list[Clue]], budget: SolverBudget
) -> set[tuple[Clue, ...]]:
    """Each team with one more clue. A clue that shares no square with it could add nothing."""
    larger: set[tuple[Clue, ...]] = set()
    for team in teams:
        others = {other for clue in team for square in clue.squares for other in touching[square]}
        budget.spend(4 * len(others))
        larger.update(tuple(sorted((*team, other))) for other in others.difference(team))
    return larger
