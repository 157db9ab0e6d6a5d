from collections import Counter, defaultdict

import pytest

from minesweeper_tui.solver.chances import solve
from minesweeper_tui.solver.limits import SolverBudget
from minesweeper_tui.solver.lookahead import most_promising
from minesweeper_tui.solver.twins import likely_twins
from tests.solver.by_brute_force import around, layouts, small_positions


def score(position, fitting, square):
    """The look-ahead's score, from a list of every layout."""
    by_number = defaultdict(list)
    for mines in fitting:
        if square not in mines:
            by_number[len(around(position.level, square) & mines)].append(mines)
    if len(by_number) < 2:
        return 0
    survival = progress = 0
    for part in by_number.values():
        mined = Counter(one for mines in part for one in mines)
        risks = sorted(mined[one] / len(part) for one in position.hidden - {square})
        risks = [risk for risk in risks if risk < 1][:2]
        free = not risks or risks[0] == 0
        survival += len(part) / len(fitting) * (1 if free else 1 - 0.8 * risks[0] - 0.2 * risks[-1])
        progress += len(part) / len(fitting) * free
    return survival * (1 + 0.052 * progress)


def test_the_look_ahead_picks_the_best_chance_of_surviving_two_digs():
    compared = 0
    for position in small_positions(1500, seed=5, most_hidden=9):
        odds = solve(position)
        if odds.safe or odds.mines != odds.settled.mines or not odds.risks:
            continue
        fitting, shape = layouts(position), position.level.shape
        twins = likely_twins(odds, SolverBudget(10**7))
        scores = {}
        for index in odds.risks:
            square = shape.square(index)
            shares = [pair.share for pair in twins if square in {*pair.squares, *pair.witnesses}]
            scores[index] = score(position, fitting, square) * (1 + 0.9 * max(shares, default=0))
        choices = sorted(odds.risks, key=odds.risks.get)
        best = most_promising(odds, choices, twins, SolverBudget(10**7))
        assert scores[best] == pytest.approx(max(scores.values()))
        compared += 1
    assert compared > 200
