import random
import re
from fractions import Fraction
from itertools import combinations

import pytest

from minesweeper_tui import LEVELS, BadInput, Level, Square
from minesweeper_tui.coach.hints.hint import best_hint, hint
from minesweeper_tui.engine.errors import Cancelled
from minesweeper_tui.solver import limits
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.counting import chances
from minesweeper_tui.solver.counting.chances import solve
from minesweeper_tui.solver.limits import ImpossiblePosition
from minesweeper_tui.solver.proof import proofs
from tests.boards import squares
from tests.solver import by_brute_force
from tests.solver.by_brute_force import (
    lattice,
    played_positions,
    proves,
    scattered,
    showing,
    small_positions,
)
from tests.solver.check_steps import check_pattern, check_steps, explain


def assert_sound(position, claim, *, best_name=True):
    """Each step follows from its own evidence alone, and the steps can be put in order."""
    steps = {step.square: step for step in claim.because}
    assert len(steps) == len(claim.because)
    assert all(step.kind == "mine" for step in claim.because)
    waiting, proved = [*claim.because, claim], set()
    while waiting:
        ready = [step for step in waiting if proved.issuperset(step.mines)]
        assert ready, "circular, or relies on a mine that has no reason"
        waiting = [step for step in waiting if not proved.issuperset(step.mines)]
        for step in ready:
            mine = step.kind == "mine"
            assert step.square in position.hidden
            assert step.square not in step.mines
            assert set(step.numbers) <= position.opened
            assert proves(
                position, step.square, mine, step.numbers, step.mines, use_total=step.uses_total
            )
            assert (step.chance, step.exact) == (int(mine), True)
            assert step.reason.isascii()
            assert str(step.square) in step.reason
            for number, name in re.findall(r"he (\d) at (\w+)", step.reason):
                assert Square.parse(name) in step.numbers
                assert position.number(Square.parse(name)) == int(number)
            check_steps(position, step)
            if best_name:
                check_pattern(position, step)
            proved.add(step.square)


def test_a_hint_is_a_sound_safe_square_whenever_there_is_one_and_otherwise_a_true_guess():
    for position in small_positions(2500, seed=1, most_hidden=10):
        right, given = by_brute_force.chances(position), hint(position)
        assert given.chance == right[given.square]
        if 0 in right.values():
            assert given.kind == "safe"
            assert_sound(position, given)
        else:
            assert given.kind == "guess"
            assert "true guess" in given.reason or not position.opened


def test_every_certain_square_is_explained_soundly_and_no_other():
    for position in small_positions(500, seed=2):
        for square, chance in by_brute_force.chances(position).items():
            claim = explain(position, square)
            assert (claim and claim.kind) == {0: "safe", 1: "mine"}.get(chance)
            if claim:
                assert claim.square == square
                assert_sound(position, claim)


def test_hints_in_real_games_are_sound():
    sizes = set()
    for position in played_positions(LEVELS["expert"], range(25)):
        if solve(position).safe:
            claim = hint(position, Square(8, 15))
            assert_sound(position, claim)
            sizes.add("total" if claim.uses_total else len(claim.numbers))
    assert sizes >= {1, 2, 3, 4, "total"}


@pytest.mark.parametrize("steps", [0, 300])
def test_reasons_stay_sound_when_the_search_for_the_simplest_gives_up(monkeypatch, steps):
    monkeypatch.setattr(proofs, "_MOST_SEARCH_STEPS", steps)
    monkeypatch.setattr(proofs, "_MOST_TRIMMING_STEPS", 2 * steps)
    for position in small_positions(300, seed=3):
        odds = solve(position)
        for square in odds.safe | odds.mines:
            assert_sound(position, explain(position, square), best_name=False)


def test_no_safe_square_has_a_proof_whose_hardest_step_is_easier():
    rng, hardest_seen = random.Random(4), set()
    for _ in range(400):
        position = scattered(Level(4, 5, 6), 6, rng)
        if not (odds := solve(position)).safe:
            continue
        claim = hint(position)
        hardest = max(len(step.numbers) for step in (claim, *claim.because))
        hardest_seen.add("total" if claim.uses_total else hardest)
        easier = len(position.opened) if claim.uses_total else hardest - 1
        clue_sets = list(combinations(position.opened, easier))
        mines = set()
        while more := {
            square
            for square in set(odds.mines) - mines
            if any(proves(position, square, True, cited, mines) for cited in clue_sets)
        }:
            mines |= more
        assert not any(
            proves(position, square, False, cited, mines)
            for square in odds.safe
            for cited in clue_sets
        )
    assert hardest_seen >= {1, 2, 3, 4, "total"}


def test_among_equals_the_nearest_wins():
    position = showing("#1#1#1#.#####.#", 2)
    assert hint(position, Square.parse("J1")).square == Square.parse("I1")
    assert hint(position, Square.parse("L1")).square == Square.parse("M1")


def test_one_far_number_wins_over_two_near_ones():
    position = showing("11#####. ########", 2)
    assert explain(position, Square.parse("C2")).numbers == (Square(0, 0), Square(0, 1))
    assert hint(position, Square.parse("C2")).numbers == (Square.parse("H1"),)


@pytest.mark.parametrize(
    ("drawing", "mines", "square", "reason"),
    [
        ("1#1#", 1, "B1", "The 1 at A1 touches only one hidden square, so B1 is a mine."),
        ("1#1#", 1, "D1", "The 1 at C1 already has its mine at B1, so D1 is safe."),
        (
            "111 ###",
            1,
            "C2",
            "A 1-1. The 1 at A1 has its mine in A2 or B2. "
            "With one mine in A2 or B2, the 1 at B1 has all it needs, so C2 is safe.",
        ),
        (
            "121 ###",
            2,
            "C2",
            "A 1-2-1. The 1 at A1 has its mine in A2 or B2. The 2 at B1 needs two mines. "
            "It can get at most one from A2 or B2, so its last square, C2, must be a mine.",
        ),
        (
            "#13# ####",
            3,
            "A2",
            "Two numbers that share squares. The 3 at C1 needs three mines. "
            "Even if D1 and D2 are mines, at least one is in B2 or C2. "
            "With at least one mine in B2 or C2, the 1 at B1 has all it needs, "
            "so A1 and A2 are safe.",
        ),
        (
            "#1##",
            1,
            "D1",
            "A mine count. The 1 at B1 has its mine in A1 or C1. The board has one mine. "
            "A1 and C1 hold one. That leaves none for any other square, so D1 is safe.",
        ),
        ("#2##", 2, "D1", "A mine count. All 2 mines are accounted for, so D1 is safe."),
    ],
)
def test_reasons_name_the_numbers(drawing, mines, square, reason):
    assert explain(showing(drawing, mines), Square.parse(square)).reason == reason


def test_mines_come_with_their_own_reasons_nearest_the_claim_first():
    position = showing("1#2#1#", 2)
    claim = explain(position, Square.parse("F1"))
    assert (claim.mines, claim.numbers) == ((Square.parse("D1"),), (Square.parse("E1"),))
    assert [(step.square, *step.numbers) for step in claim.because] == [((0, 3), (0, 2))]
    for position in played_positions(LEVELS["intermediate"], range(20)):
        claim = hint(position)
        assert tuple(step.square for step in claim.because[: len(claim.mines)]) == claim.mines


def test_squares_can_be_named_another_way():
    claim = best_hint(Analysis(showing("1#1#", 1)), name=lambda at: f"{at.row},{at.col}")
    assert claim.reason == ("The 1 at 0,2 already has its mine at 0,1, so 0,3 is safe.")


def test_a_guess_gives_its_risk():
    guess = hint(showing("1## ### ###", 2))
    assert guess.chance == Fraction(1, 5)
    assert "20%" in guess.reason


def test_the_first_dig_is_on_the_board():
    assert hint(showing(" ".join(["#" * 30] * 16), 99)).square == Square.parse("D4")
    assert hint(showing("##", 1)).square in squares("A1 B1")


def test_a_cleared_board_has_no_hint():
    with pytest.raises(BadInput, match="nothing left to dig"):
        hint(showing("1#", 1))


def test_an_impossible_position_has_no_hint():
    with pytest.raises(ImpossiblePosition):
        hint(showing(".#1", 1))


def test_an_open_square_has_no_explanation():
    assert explain(showing("1#", 1), Square.parse("A1")) is None


def test_past_the_bound_a_certain_square_is_still_given(monkeypatch):
    monkeypatch.setattr(chances, "MOST_STEPS", 0)
    monkeypatch.setattr(limits, "_MOST_PATIENT_STEPS", 0)
    position = showing("1#1#1###", 3)
    assert hint(position).square == Square.parse("D1")
    assert_sound(position, explain(position, Square.parse("F1")))


def test_past_the_bound_a_guess_is_called_an_estimate(monkeypatch):
    monkeypatch.setattr(limits, "_MOST_PATIENT_STEPS", 100_000)
    position = lattice(41)
    guess = hint(position)
    assert (guess.kind, guess.exact, guess.chance) == ("guess", False, None)
    assert guess.square in position.hidden
    assert "estimate" in guess.reason
    assert "a safe square may exist" in guess.reason


def test_a_hint_can_be_cancelled():
    def check():
        raise Cancelled

    with pytest.raises(Cancelled):
        hint(showing("1## ### ###", 2), check=check)
