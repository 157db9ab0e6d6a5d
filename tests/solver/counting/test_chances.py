import random
import re
from fractions import Fraction

import ms_toollib
import pytest

from minesweeper_tui import LEVELS, Level, Position, Square
from minesweeper_tui.engine.errors import Cancelled
from minesweeper_tui.solver.certain import settle
from minesweeper_tui.solver.counting import chances as chances_module
from minesweeper_tui.solver.counting.chances import mine_chances, solve
from minesweeper_tui.solver.counting.clues import Clue, read_clues
from minesweeper_tui.solver.counting.count import count_all
from minesweeper_tui.solver.counting.odds import as_risk
from minesweeper_tui.solver.counting.weights import Weights
from minesweeper_tui.solver.limits import ImpossiblePosition, SolverBudget, TooTangled
from tests.boards import squares
from tests.solver import by_brute_force
from tests.solver.by_brute_force import (
    can_be,
    lattice,
    layouts,
    played_positions,
    scattered,
    showing,
    small_positions,
)


def test_chances_agree_with_brute_force():
    for position in small_positions(1200, seed=1):
        assert mine_chances(position) == by_brute_force.chances(position)


def test_trying_pairs_first_changes_no_chance(monkeypatch):
    monkeypatch.setattr(chances_module, "_MANY_CLUES", 0)
    for position in small_positions(400, seed=2):
        assert mine_chances(position) == by_brute_force.chances(position)


def test_chances_agree_with_ms_toollib_on_expert():
    positions = list(played_positions(LEVELS["expert"], range(25)))
    assert len(positions) > 300
    for position in positions:
        view = [[10] * 30 for _ in range(16)]
        for square in position.opened:
            view[square.row][square.col] = position.number(square)
        theirs, _ = ms_toollib.cal_probability_onboard(view, 99)
        for (row, col), chance in mine_chances(position).items():
            assert abs(chance - theirs[row][col]) < 1e-9


def test_odds_answer_every_question_as_the_chances_do():
    for position in small_positions(300, seed=3):
        odds, right = solve(position), by_brute_force.chances(position)
        assert odds.weights.layouts == len(layouts(position))
        assert odds.safe == {square for square in right if right[square] == 0}
        assert odds.mines == {square for square in right if right[square] == 1}
        assert odds.lowest == min(right.values())
        for square, chance in right.items():
            assert (odds.chance(square), odds.risk(square)) == (chance, float(chance))
        assert odds.safest() == min(right, key=right.get)


def test_the_total_weighs_the_ways():
    assert mine_chances(showing("#1#1####", 2))[Square.parse("C1")] == Fraction(3, 4)
    assert mine_chances(showing("#1#1####", 1))[Square.parse("C1")] == 1


def test_a_chance_too_close_to_certain_for_a_float_is_still_not_certain():
    huge = 10**400
    assert as_risk(0, huge) < as_risk(1, huge) < as_risk(huge - 1, huge) < as_risk(huge, huge)


def test_the_largest_board_is_solved():
    odds = solve(scattered(Level(255, 255, 13_000), 30_000, random.Random(6)))
    assert sum(odds.chances().values()) == 13_000


def test_a_cleared_board_has_no_chances():
    assert mine_chances(showing("..", 0)) == {}


@pytest.mark.parametrize(
    ("drawing", "mines", "message"),
    [
        ("3# .#", 2, "the 3 at A1 touches 2 hidden squares, which is too few"),
        ("1. ..", 0, "the 1 at A1 touches 0 hidden squares"),
        ("1# 2#", 2, "the 1 at A1 and the 2 at A2 can't both be right"),
        (".#1", 1, "the blank at A1 and the 1 at C1 can't both be right"),
        ("#2#", 1, "the total is 1 mine, but the numbers need at least 2"),
        ("#1##", 3, "the total is 3 mines, but there is room for at most 2"),
    ],
)
def test_an_impossible_position_says_what_is_wrong(drawing, mines, message):
    with pytest.raises(ImpossiblePosition, match=message):
        solve(showing(drawing, mines))


def test_a_changed_number_is_refused_exactly_when_no_layout_fits():
    rng, named = random.Random(4), 0
    for true in small_positions(1200, seed=4, most_hidden=10):
        numbers = {at: true.number(at) for at in true.opened}
        if numbers:
            at = rng.choice(list(numbers))
            numbers[at] = abs(numbers[at] + rng.choice((-1, 1)))
        position = Position.showing(true.level, numbers)
        if layouts(position):
            assert mine_chances(position) == by_brute_force.chances(position)
            continue
        with pytest.raises(ImpossiblePosition) as refusal:
            solve(position)
        if blamed := squares(" ".join(re.findall(r"[A-Z]\d", str(refusal.value)))):
            named += 1
            assert not can_be(position, blamed, {})
            assert all(can_be(position, blamed - {spare}, {}) for spare in blamed)
        else:
            assert "total" in str(refusal.value)
    assert named > 300


def test_a_tangle_is_refused_with_what_is_certain():
    tangle = lattice(61)
    numbers = dict.fromkeys(tangle.opened, 2) | {Square(1, 1): 0}
    with pytest.raises(TooTangled, match="too tangled") as refusal:
        solve(Position.showing(tangle.level, numbers))
    assert squares("A1 B1 C1 A2 C2 A3 B3 C3") <= refusal.value.safe


def test_whatever_the_bound_what_is_reported_as_certain_is(monkeypatch):
    position = scattered(Level(16, 30, 99), 150, random.Random(5))
    odds, reported = solve(position), set()
    for bound in (0, 1_000, 3_000, 4_000, 5_000):
        monkeypatch.setattr(chances_module, "MOST_STEPS", bound)
        with pytest.raises(TooTangled) as refusal:
            solve(position)
        assert refusal.value.safe <= odds.safe
        assert refusal.value.mines <= odds.mines
        reported.add(len(refusal.value.safe))
    assert len(reported) > 1


def test_long_work_can_be_cancelled():
    calls = []

    def check():
        calls.append(None)
        if len(calls) == 20:
            raise Cancelled

    with pytest.raises(Cancelled):
        mine_chances(lattice(61), check=check)


def test_the_layouts_that_leave_a_square_safe_are_counted_exactly():
    for position in small_positions(60, seed=6, most_hidden=9):
        odds, total = solve(position), len(layouts(position))
        for at in position.hidden - odds.settled.safe - odds.settled.mines:
            safe = Clue.safe(position.level.shape.index(at))
            given = odds.weights.given([safe], SolverBudget(10**6))
            assert (given.layouts if given else 0) == total * (1 - odds.chance(at))


def test_counting_is_charged_the_same_steps_as_ever(monkeypatch):
    """The charges decide which positions are too tangled, so they change only on purpose."""
    position = scattered(Level(100, 100, 2000), 800, random.Random(7))
    settled, spent = settle(position), []
    unknown = position.hidden - settled.safe - settled.mines
    budget = SolverBudget(0)
    monkeypatch.setattr(SolverBudget, "spend", lambda _, steps: spent.append(steps))
    counts = count_all(read_clues(position, unknown, settled.mines), budget)
    loose = len(unknown) - sum(len(count.squares) for count in counts)
    list(Weights(counts, loose, 2000 - len(settled.mines), budget).shares(budget))
    assert sum(spent) == 973_305
