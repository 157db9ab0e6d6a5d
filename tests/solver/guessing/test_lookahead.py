from collections import Counter
from math import prod

import pytest

from minesweeper_tui.solver.counting.chances import solve
from minesweeper_tui.solver.guessing.lookahead import Lookahead
from minesweeper_tui.solver.guessing.twins import likely_twins
from minesweeper_tui.solver.limits import SolverBudget
from tests.neighbours import around
from tests.solver.by_brute_force import layouts, showing, small_positions
from tests.solver.guesses import by_number, needing_a_guess


def cost(position, dug, fitting):
    """The cost of being stuck again, as the docs give it, from a list of layouts."""
    mined = Counter(one for mines in fitting for one in mines)
    risks = {one: mined[one] / len(fitting) for one in position.hidden - {dug}}
    doubtful = {one for one, risk in risks.items() if 0 < risk < 1}
    clues = [around(position.level, number) for number in (*position.opened, dug)]
    stuck, guesses = 1, []
    for square, risk in risks.items():
        news = around(position.level, square) & doubtful
        for clue in clues:
            if (counted := clue & doubtful - {square}) <= news:
                news -= counted
        clear = prod(1 - risks[one] for one in news)
        if risk == 1:
            continue
        if not any(square in clue for clue in clues):
            stuck *= risk > 0
            guesses += [risk + 0.05 * 0.75] * 2
        elif news and risk:
            guesses.append(risk + 0.05 * (1 - clear))
        elif news:
            stuck *= 0.7 * (1 - clear)
    best, runner_up, *_ = sorted(guesses) * 2 or [min(map(risks.get, doubtful), default=0)] * 2
    return stuck * (2 * best + runner_up) / 3


def score(position, odds, fitting, twins, index):
    square = position.level.shape.square(index)
    parts = by_number(position, square, fitting)
    if len(parts) < 2:
        return 0
    worth = sum(len(part) * (1 - cost(position, square, part)) for part in parts) / len(fitting)
    lost = max((one.lost for one in twins if index in one.squares), default=0)
    lost += sum(one.lost for one in twins if index in one.witnesses)
    return worth + 0.67 * lost - 0.01 * (square in odds.loose)


def test_the_look_ahead_picks_the_square_with_the_best_score():
    compared = 0
    for position, odds in needing_a_guess(small_positions(1500, seed=5, most_hidden=9)):
        fitting, twins = layouts(position), likely_twins(odds, SolverBudget(10**7))
        scores = {index: score(position, odds, fitting, twins, index) for index in odds.risks}
        choices = sorted(odds.risks, key=odds.risks.get)
        leaders = list(Lookahead(odds, SolverBudget(10**7)).leaders(choices, twins))
        best = scores[leaders[-1]] if leaders else 0
        assert best == pytest.approx(max(scores.values()))
        compared += len(leaders) > 1
    assert compared > 50


def test_a_square_that_can_show_only_one_number_is_passed_over():
    odds = solve(showing("1# 1#", 1))
    assert list(Lookahead(odds, SolverBudget(1000)).leaders(list(odds.risks), [])) == []
