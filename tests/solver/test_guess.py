import random
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import permutations

import pytest

from minesweeper_tui import LEVELS, Level, Square
from minesweeper_tui.coach.grades import judge
from minesweeper_tui.coach.hints import hint
from minesweeper_tui.solver import guess
from minesweeper_tui.solver.chances import solve
from minesweeper_tui.solver.endgame import most_winning
from minesweeper_tui.solver.guess import is_forced_pair
from minesweeper_tui.solver.limits import SolverBudget
from minesweeper_tui.solver.twins import likely_twins
from tests.boards import squares
from tests.solver.by_brute_force import (
    around,
    layouts,
    played_positions,
    scattered,
    showing,
    small_positions,
)


def wins_by_first_dig(position):
    """How many layouts perfect play wins after each dig, trying every order of digs."""
    neighbours = {square: around(position.level, square) for square in position.hidden}

    def after(square, possible, hidden):
        by_number = defaultdict(list)
        for mines in possible:
            if square not in mines:
                by_number[len(neighbours[square] & mines)].append(mines)
        return sum(wins(tuple(part), hidden - {square}) for part in by_number.values())

    @cache
    def wins(possible, hidden):
        return 1 if len(possible) == 1 else max(after(one, possible, hidden) for one in hidden)

    fitting, hidden = layouts(position), frozenset(position.hidden)
    return {square: after(square, fitting, hidden) for square in hidden}


def needing_a_guess(positions):
    for position in positions:
        odds = solve(position)
        if not odds.safe:
            yield position, odds


def test_the_endgame_search_plays_perfectly():
    beats_the_safest = 0
    for position, odds in needing_a_guess(small_positions(2500, seed=1, most_hidden=8)):
        wins = wins_by_first_dig(position)
        best = position.level.shape.square(
            most_winning(odds, list(odds.risks), SolverBudget(10**7))
        )
        assert wins[best] == max(wins.values())
        beats_the_safest += wins[best] > wins[odds.safest()]
    assert beats_the_safest > 20


def test_no_guess_of_nearly_the_lowest_risk_wins_more_endgames_than_the_hint():
    for position, odds in needing_a_guess(small_positions(2500, seed=2, most_hidden=8)):
        if position.opened:
            wins = wins_by_first_dig(position)
            rivals = [one for one in wins if odds.chance(one) - odds.lowest < Fraction(1, 20)]
            assert wins[hint(position).square] >= max(wins[one] for one in rivals)


def test_a_guess_is_nearly_the_safest_or_forced_and_ignores_the_cursor():
    guesses = list(needing_a_guess(played_positions(LEVELS["expert"], range(30))))
    assert len(guesses) > 50
    for position, odds in guesses:
        given = hint(position)
        assert given == hint(position, Square(15, 29))
        assert given.chance == odds.chance(given.square)
        assert given.chance - odds.lowest <= Fraction(1, 20) or is_forced_pair(
            position, given.square, odds
        )


def test_with_no_work_to_spare_the_guess_is_the_safest(monkeypatch):
    for bound in ("_MOST_ENDGAME_STEPS", "_MOST_LOOKAHEAD_STEPS", "_MOST_TWIN_STEPS"):
        monkeypatch.setattr(guess, bound, 0)
    for position, odds in needing_a_guess(small_positions(300, seed=3)):
        assert hint(position).chance == odds.lowest


def test_far_from_the_numbers_a_corner_is_the_best_guess():
    rows = ["#" * 9] * 4
    position = showing(" ".join([*rows, "####4####", *rows]), 14)
    assert hint(position).square in squares("A1 I1 A9 I9")


def test_a_forced_pair_is_taken_before_safer_guesses():
    position = showing("1##### 1#####", 2)
    given = hint(position)
    assert solve(position).lowest == Fraction(1, 8)
    assert given.square in squares("B1 B2")
    assert "50/50" in given.reason


def test_a_forced_pair_is_exactly_two_squares_whose_mine_can_always_swap_unseen():
    rng, found = random.Random(4), 0
    for _ in range(500):
        position = scattered(Level(3, 4, rng.randint(2, 5)), rng.randint(4, 6), rng)
        fitting, odds = layouts(position), solve(position)
        neighbours = {square: around(position.level, square) for square in position.level.shape.all}

        def swaps_unseen(pair, mines, neighbours=neighbours):
            return len(pair & mines) == 1 and all(
                len(neighbours[square] & mines) == len(neighbours[square] & (mines ^ pair))
                for square in neighbours.keys() - mines - pair
            )

        for square in position.hidden:
            forced = any(
                all(swaps_unseen({square, other}, mines) for mines in fitting)
                for other in position.hidden - {square}
            )
            assert is_forced_pair(position, square, odds) == forced
            found += forced
    assert found > 50


def test_an_even_chance_that_a_later_number_could_settle_is_not_forced():
    position = showing("1## 1## ###", 2)
    assert solve(position).chance(Square.parse("B1")) == Fraction(1, 2)
    assert not is_forced_pair(position, Square.parse("B1"))


def test_of_endgame_digs_that_win_equally_often_the_first_is_chosen():
    odds = solve(showing("1# 1#", 1))
    for choices in permutations(odds.risks):
        assert most_winning(odds, choices, SolverBudget(1000)) == choices[0]


@pytest.mark.parametrize("drawing", ["1##### 1#####", "11 ## ## ## ## ##"])
def test_a_forced_pair_is_found_lying_either_way(drawing):
    assert hint(showing(drawing, 2)).chance == Fraction(1, 2)


def test_a_rough_guess_keeps_away_from_crowded_numbers():
    position = showing("### #7# ### ### #1# ###", 8)
    assert guess.rough_guess(position, position.level.shape.none).row >= 3


def test_a_pairs_share_is_the_layouts_in_which_its_mine_could_move_unseen():
    with_witnesses = 0
    for position, odds in needing_a_guess(small_positions(600, seed=6, most_hidden=9)):
        fitting = layouts(position)
        for pair in likely_twins(odds, SolverBudget(10**6)):
            one, other = pair.squares
            watching = around(position.level, one) ^ around(position.level, other)
            movable = [
                mines for mines in fitting if other not in mines and watching - {other} <= mines
            ]
            assert pair.share == Fraction(len(movable), len(fitting))
            with_witnesses += bool(pair.witnesses)
    assert with_witnesses > 20


def test_no_hinted_guess_is_graded_a_mistake():
    for position, _ in needing_a_guess(small_positions(2500, seed=7)):
        dug = position.level.shape.only(hint(position).square)
        assert not judge(position, dug).grade.is_mistake
