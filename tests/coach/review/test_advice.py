import os
from dataclasses import replace
from pathlib import Path

import pytest

from minesweeper_tui import Move, Square
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.record import Event
from minesweeper_tui.formats.files import read_game
from tests.boards import SMALL, recorded
from tests.coach.paced_games import (
    NOTHING_SAFE,
    ONE_ONE,
    logical_game,
    paced_by,
    slip,
    slow_traveller,
    timed,
)


def advice(record):
    return Summary.of(record).advice


@pytest.mark.parametrize(
    ("drawing", "moves", "topic", "step"),
    [
        (ONE_ONE, ("A1", "A3"), "1-1", "practise the 1-1"),
        (ONE_ONE, ("A1", "B3"), "1-1", "practise the 1-1"),
        (SMALL, ("C5", "A3"), "one-number", "practise reading a single number"),
        (NOTHING_SAFE, ("A1", "A3"), "guess", "practise guessing"),
        (NOTHING_SAFE, ("A1", "B3"), "guess", "practise guessing"),
    ],
)
def test_a_mistake_is_what_to_work_on(drawing, moves, topic, step):
    found = advice(recorded(drawing, *moves))
    assert (found.topic, found.step) == (topic, step)


def test_bad_luck_is_nothing_to_work_on():
    assert advice(recorded(NOTHING_SAFE, "A1", "E4", start=Square(0, 0))) is None


def test_a_steady_clean_game_has_nothing_to_work_on():
    assert advice(paced_by(logical_game(1), lambda move: 1)) is None


def test_the_pattern_that_lost_most_time_is_named():
    record = paced_by(logical_game(1), lambda move: 100 if move.pattern == "one-number" else 4100)
    assert advice(record).topic == pace(record).costs[0].topic != "one-number"


def test_a_pattern_that_is_only_as_uneven_as_the_easy_moves_is_not():
    record = paced_by(logical_game(1), lambda move: 1000 if move.number % 3 == 0 else 200)
    assert pace(record).costs[0].topic == "one-number"
    assert advice(record).topic in ("clicks", "travel")


def test_slow_jumps_across_the_board_are_travel():
    assert advice(slow_traveller()).topic == "travel"


def test_needless_flags_are_clicks():
    record = logical_game(1)
    flags = [Event.of(0, Move.flag(mine)) for mine in record.mines]
    events = (*record.events[:-1], *flags, record.events[-1])
    assert (
        advice(timed(replace(record, events=events), *[200] * (len(events) - 1))).topic == "clicks"
    )


def test_a_quick_player_who_digs_a_plain_mine_has_slipped():
    found = advice(slip())
    assert (found.topic, found.step) == ("slips", "try move 31 again")
    assert advice(timed(slip(), *[3000] * 30)).topic == "one-number"


def test_guessing_has_a_row_of_its_own_among_the_costs():
    paced = pace(recorded(NOTHING_SAFE, "A1", "A3", start=Square(0, 0)))
    assert [(cost.topic, cost.met, cost.mistakes) for cost in paced.costs] == [("guess", 1, 1)]


@pytest.mark.skipif("MINESWEEPER_SAMPLES" not in os.environ, reason="needs the sample files")
def test_a_real_experts_needless_guesses_are_named_as_their_pages_name_them():
    files = Path(os.environ["MINESWEEPER_SAMPLES"]).glob("*-expert-*")
    records = [record for file in files if pace(record := read_game(str(file))).mistakes]
    assert records
    for record in records:
        assert advice(record).topic in {"slips", *(move.topic for move in pace(record).mistakes)}
