from dataclasses import replace

import pytest

from minesweeper_tui import Square
from minesweeper_tui.coach.review.moments import ending, moments, overall
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.level import Dealing
from tests.boards import SMALL, recorded
from tests.coach.paced_games import (
    NOTHING_SAFE,
    ONE_ONE,
    mistake_after_a_pause,
    slip,
    slow_at_patterns,
    with_pauses,
)
from tests.games import WIN


def summed_up(record):
    return Summary.of(record).with_click_losses()


def from_a1(drawing, *moves, **fields):
    return recorded(drawing, "A1", *moves, start=Square(0, 0), **fields)


def listed(record):
    return [(moment.move.number, moment.words) for moment in moments(summed_up(record))]


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (WIN, "Won in 4.00 s."),
        (("C5", "hint", *WIN[1:]), "Won in 5.00 s, with help."),
        (("C5", "E1"), "Lost after 1.00 s, 90% cleared."),
        (("C5", "F3"), "Unfinished after 1.00 s, 93% cleared."),
    ],
)
def test_how_a_game_ended(moves, words):
    assert ending(summed_up(recorded(SMALL, *moves))) == words


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (from_a1(ONE_ONE, "C3"), "No mistakes."),
        (from_a1(ONE_ONE, "B3"), "1 mistake."),
        (from_a1(ONE_ONE, "A3"), "A mistake lost it."),
        (from_a1(ONE_ONE, "B3", "C3", "D3"), "A mistake lost it. 1 earlier mistake."),
        (from_a1(NOTHING_SAFE, "A3"), "A poor guess lost it."),
        (from_a1(NOTHING_SAFE, "E4"), "Bad luck: you had to guess."),
        (from_a1(NOTHING_SAFE, "A4"), "No mistakes. You survived 1 forced guess."),
        (from_a1(NOTHING_SAFE, "E4", "undo"), "No mistakes."),
        (
            from_a1(NOTHING_SAFE, "B3", dealing=Dealing.FAIR, forced=(Square.parse("B3"),)),
            "No mistakes. The fair rules protected 1 forced guess.",
        ),
    ],
)
def test_the_verdict(record, words):
    assert overall(summed_up(record)) == words


def test_a_mode_that_could_move_mines_is_said():
    record = recorded(SMALL, "C5")
    assert "can move mines" not in overall(summed_up(record))
    assert "can move mines" in overall(summed_up(replace(record, mines_could_move=True)))


def test_the_losing_move_comes_before_an_earlier_mistake():
    assert listed(from_a1(ONE_ONE, "B3", "C3", "D3")) == [
        (4, "dug a certain mine"),
        (2, "passed over a safe square"),
    ]


def test_a_mistake_after_a_pause_is_listed_once_as_the_mistake():
    found = listed(mistake_after_a_pause())
    assert [words for number, words in found if number == 2] == ["passed over a safe square"]


def test_pauses_come_longest_first_and_then_lost_clicks():
    assert listed(with_pauses(move_9=4000, move_30=7000)) == [
        (30, "7.0 s on one number"),
        (9, "4.0 s on one number"),
        (10, "2 clicks could be saved"),
    ]


def test_the_moment_behind_the_advice_takes_the_last_place_from_a_pause():
    summary = summed_up(with_pauses(move_5=2000, move_9=7000, move_30=4000))
    assert (summary.advice.topic, len(summary.pace.pauses)) == ("clicks", 3)
    assert [(m.move.number, bool(m.clicks)) for m in moments(summary)] == [
        (9, False),
        (30, False),
        (10, True),
    ]


def test_a_pattern_to_practise_is_that_of_a_moment():
    summary = summed_up(slow_at_patterns())
    topics = [moment.move.topic for moment in moments(summary)]
    assert (len(topics), summary.advice.topic in topics) == (3, True)


def test_a_move_to_try_again_is_the_first_moment():
    summary = summed_up(slip())
    assert moments(summary)[0].move == summary.advice.move


def test_a_forced_guess_is_a_moment_if_nothing_went_wrong():
    assert listed(from_a1(NOTHING_SAFE, "A4")) == [(2, "a forced guess: 20% risk")]


def test_a_plain_short_win_has_no_moments():
    assert listed(recorded(SMALL, *WIN, start=Square.parse("C5"))) == []


def test_a_mistake_marks_the_move_and_the_safe_square_that_it_passed_over():
    marks = moments(summed_up(from_a1(ONE_ONE, "A3")))[0].marks
    assert (marks.played, marks.safe) == (Square.parse("A3"), (Square.parse("C3"),))
