"""Chooses separate groups to add up against the mine total."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from minesweeper_tui.solver.limits import SolverBudget
from minesweeper_tui.solver.proof.steps import Step

_Choice = tuple[int, int, tuple[Step, ...]]
"""What some groups add up to, how easy they are (never above zero), and the groups."""


def most_mines(steps: Iterable[Step], budget: SolverBudget) -> list[Step]:
    """The groups, no two sharing a square, that account for the most mines."""
    return _heaviest({step: step.least for step in steps}, budget)


def most_safe(steps: Iterable[Step], budget: SolverBudget) -> list[Step]:
    """The groups, no two sharing a square, that account for the most safe squares."""
    return _heaviest({step: len(step.squares) - step.most for step in steps}, budget)


def _heaviest(weights: dict[Step, int], budget: SolverBudget) -> list[Step]:
    """Sweep the squares, keeping the best choice for each set of squares taken further on."""
    useful = [step for step, weight in weights.items() if weight]
    best: dict[frozenset[int], _Choice] = {frozenset(): (0, 0, ())}
    for square, starting in _sweep(useful):
        budget.spend(2 * len(best) * (1 + len(starting)))
        choices = list(best.items())
        choices += [
            (taken | step.squares, (total + weights[step], ease - step.effort, (*chosen, step)))
            for step in starting
            for taken, (total, ease, chosen) in best.items()
            if taken.isdisjoint(step.squares)
        ]
        best = {}
        for taken, choice in choices:
            ahead = taken - {square}
            if ahead not in best or choice[:2] > best[ahead][:2]:
                best[ahead] = choice
    return list(best[frozenset()][2])


def _sweep(steps: list[Step]) -> Iterator[tuple[int, list[Step]]]:
    """Each square, with the groups that are first met there. Linked squares come together."""
    holding = defaultdict(list)
    for step in steps:
        for square in step.squares:
            holding[square].append(step)
    met: set[Step] = set()
    for start in sorted(holding):
        queue = [start]
        for square in queue:
            if square in holding:
                starting = [step for step in holding.pop(square) if step not in met]
                met.update(starting)
                queue += [other for step in starting for other in sorted(step.squares)]
                yield square, starting
