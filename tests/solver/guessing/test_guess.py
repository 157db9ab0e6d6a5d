import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations

import pytest

from minesweeper_tui import LEVELS, Level, Square, hint
from minesweeper_tui.coach.review.grades import judge
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.counting.chances import solve
from minesweeper_tui.solver.guessing import guess
from minesweeper_tui.solver.guessing.endgame import Endgame
from minesweeper_tui.solver.guessing.guess import GainKind, choose_guess
from minesweeper_tui.solver.guessing.twins import fifty_fifty, fifty_fifty_chance, likely_twins
from minesweeper_tui.solver.limits import SolverBudget
from tests.boards import squares
from tests.solver.by_brute_force import (
    layouts,
    played_positions,
    position_of,
    scattered,
    showing,
    small_positions,
)
from tests.solver.guesses import (
    fifty_fifties,
    needing_a_guess,
    proved_safe,
    swaps_unseen,
    wins_by_first_dig,
)


def test_the_endgame_search_plays_perfectly():
    beats_the_safest = 0
    for position, odds in needing_a_guess(small_positions(2500, seed=1, most_hidden=8)):
        wins = wins_by_first_dig(position)
        for index, chance in Endgame(odds, SolverBudget(10**7)).leaders(list(odds.risks)):
            best = wins[position.level.shape.square(index)]
            assert chance == Fraction(best, odds.weights.layouts)
        assert best == max(wins.values())
        beats_the_safest += best > wins[odds.safest()]
    assert beats_the_safest > 20


@pytest.mark.parametrize(
    ("drawing", "mines"),
    [("### ### ###", 3), ("#### #2## ####", 3), ("##### 1###2", 4), ("2### #### ###1", 5)],
)
def test_deep_in_an_endgame_every_dig_has_its_true_chance_of_winning(drawing, mines):
    position = showing(drawing, mines)
    odds = solve(position)
    endgame, wins = Endgame(odds, SolverBudget(10**7)), wins_by_first_dig(position)
    # The full search leaves lines that it cut short, which must not pass for answers.
    list(endgame.leaders(list(odds.risks)))
    for index in odds.risks:
        chance = Fraction(wins[position.level.shape.square(index)], odds.weights.layouts)
        assert dict(endgame.leaders([index])) == {index: chance}


def figure(kind, position, square):
    fitting = layouts(position)
    match kind:
        case GainKind.WIN:
            total = wins_by_first_dig(position)[square]
        case GainKind.SAFE_SQUARE:
            total = sum(map(bool, proved_safe(position, square, fitting)))
        case GainKind.SAFE_SQUARES:
            total = sum(proved_safe(position, square, fitting))
        case GainKind.FIFTY_FIFTY:
            total = max(map(len, fifty_fifties(position, square, fitting)), default=0)
        case GainKind.UNAVOIDABLE:
            total = sum(square not in mines for mines in fitting)
    return Fraction(total, len(fitting))


def check_the_gain(position, odds):
    chosen = choose_guess(position, odds)
    assert (chosen.gain is None) == (odds.chance(chosen.square) == odds.lowest)
    if not (gain := chosen.gain):
        return None
    assert odds.chance(gain.safest) == odds.lowest
    assert gain.figure == figure(gain.kind, position, chosen.square)
    assert gain.safest_figure == figure(gain.kind, position, gain.safest)
    if gain.kind is GainKind.UNAVOIDABLE:
        in_a_50_50 = figure(GainKind.FIFTY_FIFTY, position, chosen.square)
        assert in_a_50_50 == 2 * odds.chance(chosen.square)
    else:
        assert gain.figure > gain.safest_figure
    return gain.kind


@pytest.fixture
def no_endgames(monkeypatch):
    """Any position small enough for brute force is an endgame."""
    monkeypatch.setattr(guess, "_MOST_ENDGAME_LAYOUTS", 0)


def test_an_endgame_guess_that_is_not_the_safest_has_its_true_chance_of_winning():
    position = showing("1### #### ####", 4)
    assert check_the_gain(position, solve(position)) is GainKind.WIN


@pytest.mark.parametrize(
    ("drawing", "mines", "kind"),
    [
        ("#### #### #1##", 2, GainKind.SAFE_SQUARE),
        ("#### 1### ###2 ##1#", 4, GainKind.SAFE_SQUARES),
        ("#2## ###4 ####", 5, GainKind.FIFTY_FIFTY),
        ("##1# ####", 2, GainKind.UNAVOIDABLE),
    ],
)
def test_each_kind_of_gain_has_true_figures(drawing, mines, kind, no_endgames):
    position = showing(drawing, mines)
    assert check_the_gain(position, solve(position)) is kind


def test_extra_risk_is_taken_only_for_a_true_gain(no_endgames):
    rng = random.Random(8)
    positions = [scattered(Level(3, 4, rng.randint(2, 4)), 1, rng) for _ in range(150)]
    met = Counter(check_the_gain(position, odds) for position, odds in needing_a_guess(positions))
    assert met[GainKind.SAFE_SQUARE] > 5


@pytest.mark.parametrize(("name", "value"), [("_MOST_FIGURE_STEPS", 0), ("_LEAST_GAIN", 100)])
def test_with_no_gain_to_show_the_guess_is_the_safest(name, value, no_endgames, monkeypatch):
    monkeypatch.setattr(guess, name, value)
    position = showing("#### #### #1##", 2)
    assert hint(position).chance == solve(position).lowest


def test_no_guess_wins_more_endgames_than_the_hint():
    for position, _ in needing_a_guess(small_positions(2500, seed=2, most_hidden=8)):
        if position.opened:
            wins = wins_by_first_dig(position)
            assert wins[hint(position).square] == max(wins.values())


def test_a_guess_in_an_expert_game_is_no_mistake_and_ignores_the_cursor():
    guesses = list(needing_a_guess(played_positions(LEVELS["expert"], range(20))))
    assert len(guesses) > 30
    for position, odds in guesses:
        given = hint(position)
        assert given == hint(position, Square(15, 29))
        assert given.chance == odds.chance(given.square)
        assert not judge(Analysis(position), odds.hidden.shape.only(given.square)).grade.is_mistake


def test_with_no_work_to_spare_the_guess_is_the_safest(monkeypatch):
    for bound in ("_MOST_ENDGAME_STEPS", "_MOST_LOOKAHEAD_STEPS", "_MOST_TWIN_STEPS"):
        monkeypatch.setattr(guess, bound, 0)
    for position, odds in needing_a_guess(small_positions(300, seed=3)):
        assert hint(position).chance == odds.lowest


def test_far_from_the_numbers_a_corner_is_the_best_guess():
    rows = ["#" * 9] * 4
    position = showing(" ".join([*rows, "####4####", *rows]), 14)
    assert hint(position).square in squares("A1 I1 A9 I9")


def test_a_true_50_50_is_taken_before_safer_guesses():
    position = showing("1##### 1#####", 2)
    given = hint(position)
    assert solve(position).lowest == Fraction(1, 8)
    assert given.square in squares("B1 B2")
    assert "50/50" in given.reason


def test_a_true_50_50_is_exactly_some_squares_whose_mines_can_always_swap_unseen():
    rng, sizes = random.Random(4), Counter()
    for _ in range(900):
        position = scattered(Level(3, 4, rng.randint(2, 6)), rng.randint(3, 6), rng)
        fitting, odds = layouts(position), solve(position)
        doubtful = position.hidden - odds.safe - odds.mines
        swapping = [
            chosen
            for size in range(2, len(doubtful) + 1, 2)
            for chosen in map(set, combinations(doubtful, size))
            if all(swaps_unseen(position, chosen, mines) for mines in fitting)
            and len({mines & chosen for mines in fitting}) == 2
        ]
        for square in position.hidden:
            found = fifty_fifty(odds, square)
            right = [chosen for chosen in swapping if square in chosen]
            assert right == ([set(found.squares)] if found else [])
            sizes.update(map(len, right))
    assert sizes[2] > 50
    assert sizes[4] > 5


def test_where_the_total_rules_nothing_out_leaving_it_out_finds_the_same_50_50s():
    found = 0
    for position in played_positions(Level(12, 12, 34), range(25)):
        quick, full = solve(position), solve(position)
        full.weights.total_is_slack = False
        if quick.weights.total_is_slack:
            for square in quick.at_chance(Fraction(1, 2)):
                assert fifty_fifty(quick, square) == fifty_fifty(full, square)
                found += bool(fifty_fifty(quick, square))
    assert found > 20


def test_a_box_is_a_true_50_50():
    position, _ = position_of("*#. ?*. ..*")
    assert fifty_fifty(solve(position), Square(0, 0)) == (squares("A1 B2"), squares("B1 A2"))


def test_an_even_chance_that_a_later_number_could_settle_is_not_forced():
    position = showing("1## 1## ###", 2)
    assert solve(position).chance(Square.parse("B1")) == Fraction(1, 2)
    assert not fifty_fifty(solve(position), Square.parse("B1"))


def test_of_endgame_digs_that_win_equally_often_the_first_is_chosen():
    odds = solve(showing("1# 1#", 1))
    for choices in permutations(odds.risks):
        assert dict(Endgame(odds, SolverBudget(1000)).leaders(choices)) == {
            choices[0]: Fraction(1, 2)
        }


@pytest.mark.parametrize("drawing", ["1##### 1#####", "11 ## ## ## ## ##"])
def test_a_true_50_50_is_found_lying_either_way(drawing):
    assert hint(showing(drawing, 2)).chance == Fraction(1, 2)


def test_a_rough_guess_keeps_away_from_crowded_numbers():
    position = showing("### #7# ### ### #1# ###", 8)
    assert guess.rough_guess(position, position.level.shape.none).row >= 3


def test_the_chance_of_a_50_50_is_the_share_of_layouts_whose_mines_could_swap_unseen():
    for position, odds in needing_a_guess(small_positions(300, seed=6, most_hidden=9)):
        for index in odds.risks:
            expected = figure(GainKind.FIFTY_FIFTY, position, position.level.shape.square(index))
            assert fifty_fifty_chance(odds, index, SolverBudget(10**6)) == expected


def test_a_box_in_a_far_corner_is_a_likely_50_50():
    position = showing("1#### ##### ##### ##### #####", 7)
    found = likely_twins(solve(position), SolverBudget(10**6))
    corner = position.level.shape.of(squares("D4 E4 D5 E5"))
    assert corner in [corner.shape.at(one.squares) for one in found]


def test_no_hinted_guess_is_graded_a_mistake():
    for position, _ in needing_a_guess(small_positions(2500, seed=7)):
        dug = position.level.shape.only(hint(position).square)
        assert not judge(Analysis(position), dug).grade.is_mistake
