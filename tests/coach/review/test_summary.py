from dataclasses import replace

import pytest

from minesweeper_tui import Square
from minesweeper_tui.coach.review.pace_words import how_far
from minesweeper_tui.coach.review.story import MoveStory
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.coach.review.summary_lines import Room, summary_lines
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Event, EventKind
from minesweeper_tui.engine.score import Score
from minesweeper_tui.engine.wording import seconds
from tests.boards import SMALL, recorded
from tests.coach.paced_games import ONE_ONE, logical_game, mistake_after_a_pause, slow_win, timed


def text_of(record, patterns=16):
    lines = summary_lines(Summary.of(record), Room(76, patterns, 3, bars=False))
    return " ".join(" ".join("".join(span.text for span in line) for line in lines).split())


def pages_at(record, number, pause_first=True):
    pace = Summary.of(record).pace
    move = pace.moves[number - 1]
    return MoveStory(Playback(record).board(move.place), move, pace).pages(pause_first=pause_first)


def test_clicks_are_split_by_what_they_did_and_add_up():
    record = recorded(SMALL, "C5", "f A3", "f E1", "f E1", "f F4", "E4", "undo", "F3")
    extra = (Event(8000, EventKind.WASTED), Event(8000, EventKind.SWEPT, Square.parse("A3")))
    summary = Summary.of(replace(record, events=record.events + extra))
    assert summary.clicks._asdict() == {"dig": 2, "flag": 4, "chord": 1, "wasted": 1}
    assert sum(summary.clicks) == summary.score.clicks


@pytest.mark.parametrize(
    ("score", "words"),
    [
        (Score(30_000, 9, 150, 50), "33% done, on pace to win in 90.0 s"),
        (Score(30_000, 9, 300, 299), "99% done, on pace to win in 30.1 s"),
        (Score(3000, 9, 100, 9), "9% done"),
        (Score(0, 1, 150, 1), "under 1% done"),
        (Score(500, 1, 150, 0), "0% done"),
    ],
)
def test_how_far_a_loss_got(score, words):
    assert how_far(score) == words


def test_seconds_never_round_up_into_a_longer_form():
    times = (310, 994, 996, 4200, 99_960, 1_300_000)
    assert [*map(seconds, times)] == ["0.31 s", "0.99 s", "1.0 s", "4.2 s", "100 s", "21:40"]


def slow_at_patterns():
    steady = logical_game(1)
    moves = Summary.of(steady).pace.moves[1:]
    return timed(steady, *[100 if move.pattern == "one-number" else 4100 for move in moves])


def test_the_pattern_to_practise_is_the_one_that_lost_most_time():
    summary = Summary.of(slow_at_patterns())
    assert summary.to_practise.pattern != "one-number"
    assert summary.to_practise.lost_ms == max(cost.lost_ms for cost in summary.pace.costs)


def test_but_the_one_that_would_have_saved_the_game_comes_first():
    text = text_of(recorded(ONE_ONE, "A1", "A3"))
    assert "Move 2 lost it. C3 was safe" in text
    assert "Most worth practising: 1-1. It would have avoided move 2." in text


def test_with_no_time_lost_it_is_the_one_missed_most():
    assert "1-1. It would have avoided 1 mistake." in text_of(recorded(ONE_ONE, "A1", "B3"))


def test_a_steady_clean_game_has_nothing_to_practise():
    text = text_of(logical_game(1))
    assert "No long pauses. No mistakes found." in text
    assert "practising" not in text


def test_a_short_table_still_accounts_for_every_move():
    record = slow_at_patterns()
    lines = summary_lines(Summary.of(record), Room(76, 2, 3))
    rows = [line for line in lines if len(line) == 5]
    assert rows[-1][0].text.strip() == "Everything else"
    assert sum(int(row[3].text.split()[0]) for row in rows) == len(record.events) - 1


@pytest.mark.parametrize("width", [56, 76, 110])
def test_no_line_is_wider_than_its_room(width):
    lines = summary_lines(Summary.of(slow_at_patterns()), Room(width, 16, 9))
    assert max(sum(len(span.text) for span in line) for line in lines) <= width


def test_a_mode_that_could_move_mines_is_said():
    record = recorded(SMALL, "C5")
    assert "can move mines" not in text_of(record)
    assert "can move mines" in text_of(replace(record, mines_could_move=True))


def test_a_pause_shows_the_easiest_safe_square_near_the_last_move():
    record = logical_game(2)
    waits = [100] * (len(record.events) - 1)
    waits[20] = 6000
    page = pages_at(timed(record, *waits), 22)[0]
    last, (safe,) = record.events[20].square, page.safe
    assert page.text.startswith(f"A pause of 6.0 s, from {last} to {record.events[21].square}.")
    assert f"The easiest safe square near {last} was {safe}." in page.text
    assert max(abs(safe.row - last.row), abs(safe.col - last.col)) <= 4


def test_a_pause_before_a_forced_guess_says_that_nothing_was_safe():
    moves = ("A1", "A4", "undo", "B4", "undo", "C4")
    record = timed(recorded("..... ..... *.**. ....*", *moves), 50, 50, 50, 50, 9000)
    assert pages_at(record, 4)[0].text.endswith("No square was provably safe.")


@pytest.mark.parametrize("pause_first", [False, True])
def test_a_mistake_after_a_pause_proves_the_safe_square_once(pause_first):
    told = " ".join(page.text for page in pages_at(mistake_after_a_pause(), 2, pause_first))
    assert (told.count("A pause of"), told.count("so C3 is safe")) == (1, 1)


def test_a_move_without_a_pause_tells_of_none():
    assert "pause" not in pages_at(slow_win(), 3)[0].text


def test_an_undone_move_says_so():
    record = recorded(ONE_ONE, "A1", "A3", "undo", "C3")
    assert pages_at(record, 2)[0].text.startswith("This move hit a mine, and was undone.")
    assert "undone" not in pages_at(record, 3)[0].text
