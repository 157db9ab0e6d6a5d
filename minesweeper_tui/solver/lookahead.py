"""Scores guesses by what each could show, and how safe the dig after it would be."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import isclose

from minesweeper_tui.solver.clues import Clue, Neighbours
from minesweeper_tui.solver.limits import OverBudget, SolverBudget
from minesweeper_tui.solver.odds import Odds
from minesweeper_tui.solver.twins import Twins
from minesweeper_tui.solver.weights import Weights

# The method follows github.com/DavidNHill/JSMinesweeper.
_PROGRESS_BONUS = 0.052  # for a next dig that is free of risk
_RUNNER_UP_SHARE = 0.2  # how far the second safest square counts in the next dig's safety
_TWIN_BONUS = 0.9  # for risk that a 50/50 would have cost later anyway

_MOST_LOOSE_TRIED = 10
_NEGLIGIBLE = 1e-4


def most_promising(odds: Odds, choices: list[int], twins: list[Twins], budget: SolverBudget) -> int:
    """The best of these choices, which come safest first. If work runs out, the best so far."""
    around = Neighbours(odds.hidden - odds.mines)
    lost_anyway: dict[int, float] = {}
    for pair in twins:
        for square in (pair.witnesses | set(pair.squares)).indices():
            lost_anyway[square] = max(lost_anyway.get(square, 0), float(pair.share))

    passed_over = set(odds.loose.indices())
    passed_over.difference_update(islice(_telling_loose(odds, around), _MOST_LOOSE_TRIED))
    best, best_score = choices[0], 0.0
    with suppress(OverBudget):
        for square in choices:
            if square not in passed_over and (neighbours := around.of(square)):
                bonus = 1 + _TWIN_BONUS * lost_anyway.get(square, 0)
                score = bonus * _prospects(odds, square, neighbours, best_score / bonus, budget)
                if score > best_score:
                    best, best_score = square, score
    return best


def _telling_loose(odds: Odds, around: Neighbours) -> Iterator[int]:
    """One loose square of each kind. The fewer loose neighbours, the more its number would say."""
    loose, loose_neighbours = odds.loose.table(), odds.loose.neighbour_counts()
    kinds = set()
    for square in sorted(odds.loose.indices(), key=loose_neighbours.__getitem__):
        kind = loose_neighbours[square], *(other for other in around.of(square) if not loose[other])
        if kind not in kinds:
            kinds.add(kind)
            yield square


def _prospects(
    odds: Odds, square: int, neighbours: tuple[int, ...], to_beat: float, budget: SolverBudget
) -> float:
    """About the chance of surviving this dig and the next; 0 as soon as it can't be the best."""
    weights, safety = odds.weights, 1 - odds.risks[square]
    expected = sum(odds.risks[other] for other in neighbours)
    survival, progress, untried = 0.0, 0.0, safety
    # The likeliest numbers go first, since they rule out a poor square soonest.
    for number in sorted(range(len(neighbours) + 1), key=lambda number: abs(number - expected)):
        if _score(survival + untried, progress + untried) <= to_beat:
            return 0
        after = weights.given([Clue.safe(square), Clue(square, neighbours, number)], budget)
        if after is None:
            continue
        chance = after.layouts / weights.layouts
        if isclose(chance, safety):
            return 0  # it can show only this number, so it would be a risk taken for nothing
        next_safety = _next_safety(after, square, budget)
        survival += chance * next_safety
        progress += chance * (next_safety == 1)
        untried -= chance
        if untried < _NEGLIGIBLE:
            break
    return _score(survival, progress)


def _score(survival: float, progress: float) -> float:
    return survival * (1 + _PROGRESS_BONUS * progress)


def _next_safety(after: Weights, dug: int, budget: SolverBudget) -> float:
    """Exactly 1 if a square is then safe or the game is won; else a blend of the two safest."""
    risks = [
        mined / total
        for squares, mined, total in after.shares(budget)
        for square in squares[:2]
        if square != dug
    ]
    if after.loose:
        mined, total = after.loose_share
        risks += [mined / total] * min(after.loose, 2)
    risks = sorted(risk for risk in risks if risk < 1)[:2]
    if not risks or not risks[0]:
        return 1
    return 1 - risks[0] - _RUNNER_UP_SHARE * (risks[-1] - risks[0])
