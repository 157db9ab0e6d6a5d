import os
import random
from fractions import Fraction

import pytest

from minesweeper_tui import Move, Square
from minesweeper_tui.coach.review.grades import judge
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.formats.files import read_game
from minesweeper_tui.solver.analysis import Analysis
from tests.boards import drawn, recorded, squares
from tests.coach import paced_games
from tests.coach.paced_games import NOTHING_SAFE, ONE_ONE
from tests.solver.by_brute_force import layouts, small_positions

BOTH_HALVES = ("..* ...", "f A2", "A1", "B1")
TWO_THIRDS = (".. .*", "A1", "f A2", "A1")
# The chord digs C3, the only safe square, and A3 with it.
ONLY_SAFE_SQUARE = (ONE_ONE, "A1", "f B3", "B2")


def reviewed(drawing, *moves):
    return paced_games.reviewed(drawn(drawing, *moves[:-1]), Move.parse(moves[-1]))


def test_a_chord_has_the_chance_that_any_square_it_dug_was_a_mine():
    rng = random.Random(1)
    for position in small_positions(300, seed=6, most_hidden=9):
        hidden, fitting = list(position.hidden), layouts(position)
        dug = position.level.shape.of(rng.sample(hidden, rng.randint(2, min(4, len(hidden)))))
        fatal = sum(not mines.isdisjoint(dug) for mines in fitting)
        assert judge(Analysis(position), dug).chance == Fraction(fatal, len(fitting))


def test_a_chord_on_both_halves_of_a_50_50_is_a_certain_loss():
    judgement = pace(recorded(*BOTH_HALVES)).moves[-1].judgement
    assert (judgement.grade, judgement.chance) == ("known-mine", 1)
    assert (
        reviewed(*BOTH_HALVES).verdict()
        == "A mistake. A2 was safe, and the chord was certain to hit a mine."
    )


def test_a_chord_on_two_thirds_of_a_mine_is_a_poor_guess():
    judgement = pace(recorded(*TWO_THIRDS)).moves[-1].judgement
    assert (judgement.grade, judgement.chance) == ("poor-guess", Fraction(2, 3))


def test_a_wrong_flag_is_named_and_marked():
    first = reviewed(*BOTH_HALVES).pages()[0]
    assert first.text.endswith("The chord on B1 trusted the flag at A2, which was provably wrong.")
    assert (set(first.wrong_flags), first.played) == (squares("A2"), Square.parse("B1"))


def test_an_unproved_flag_is_named_but_not_called_wrong():
    (page,) = reviewed(*TWO_THIRDS).pages()
    assert page.text.endswith("The chord on A1 trusted the flag at A2, which nothing proved.")
    assert (set(page.group), page.wrong_flags) == (squares("A2"), ())


def test_flags_on_both_halves_of_a_50_50_cannot_both_be_right():
    found = reviewed(NOTHING_SAFE, "A1", "f A3", "f B3", "B2")
    assert "the flags at A3 and B3, which couldn't both be right" in found.reasons()[0]


def test_the_better_square_is_one_that_the_chord_did_not_dig():
    rng, met = random.Random(2), 0
    for position in small_positions(300, seed=7):
        analysis = Analysis(position)
        unsure = list(position.hidden - analysis.safe)
        if len(analysis.safe) > 1 and unsure:
            risky = rng.choice(unsure)
            dug = position.level.shape.of([risky, analysis.simplest_safe(risky).square])
            if better := judge(analysis, dug).better:
                assert better in analysis.safe - dug
                met += 1
    assert met > 50


def test_if_the_chord_dug_the_only_safe_square_the_advice_is_to_dig_it_alone():
    assert (
        reviewed(*ONLY_SAFE_SQUARE).verdict()
        == "A mistake. C3 alone was safe: no need to risk 50% on A3."
    )


def test_a_safe_chord_marks_all_that_it_dug():
    first = reviewed("..... ..... ...*. ....* ...*.", "A1", "f D3", "D2").pages()[0]
    assert first.text.startswith("The chord on D2 was safe.")
    assert (set(first.safe), first.played) == (squares("E3"), Square.parse("D2"))


@pytest.mark.skipif("MINESWEEPER_SAMPLES" not in os.environ, reason="needs the sample files")
def test_a_real_chord_is_not_told_to_dig_a_square_that_it_dug():
    record = read_game(os.environ["MINESWEEPER_SAMPLES"] + "/arbiter-expert-01.avf")
    before, event, _ = list(record.steps())[pace(record).moves[30].place]
    found = paced_games.reviewed(before, event.move)
    assert Square.parse("L3") in before.targets(event.move)
    assert found.judgement.better in found.analysis.safe - before.targets(event.move)
    assert found.reasons()[0] == "The chord on K3 trusted the flag at J2, which nothing proved."
