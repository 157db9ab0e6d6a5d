from dataclasses import replace

import pytest

from minesweeper_tui import Square
from minesweeper_tui.coach.review.progress import how_far
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.record import Event, EventKind
from tests.boards import SMALL, drawn, recorded
from tests.coach.paced_games import ONE_ONE, logical_game, timed


def text_of(record, patterns=16):
    lines = summary_lines(Summary.of(record), Room(76, patterns, 3, bars=False))
    return " ".join(" ".join("".join(span.text for span in line) for line in lines).split())


def test_clicks_are_split_by_what_they_did_and_add_up():
    record = recorded(SMALL, "C5", "f A3", "f E1", "f E1", "f F4", "E4", "undo", "F3")
    extra = (Event(8000, EventKind.WASTED), Event(8000, EventKind.SWEPT, Square.parse("A3")))
    summary = Summary.of(replace(record, events=record.events + extra))
    assert summary.clicks._asdict() == {"dig": 2, "flag": 4, "chord": 1, "wasted": 1}
    assert sum(summary.clicks) == summary.score.clicks


@pytest.mark.parametrize(
    ("drawing", "moves", "words"),
    [
        (SMALL, (), "0% cleared"),
        (SMALL, ("C5",), "90% cleared"),
        ("." * 200 + "*.", ("A1",), "99% cleared"),
        (".*" + "." * 200, ("A1",), "under 1% cleared"),
    ],
)
def test_progress_is_the_share_of_safe_squares_that_are_open(drawing, moves, words):
    assert how_far(drawn(drawing, *moves)) == words


def test_a_short_game_has_a_short_summary():
    lines = summary_lines(Summary.of(recorded(ONE_ONE, "A1", "A3")), Room(76, 16, 3))
    assert len(lines) <= 9
    assert "Where the time went" in text_of(logical_game(1))


def slow_at_patterns():
    steady = logical_game(1)
    moves = Summary.of(steady).pace.moves[1:]
    return timed(steady, *[100 if move.pattern == "one-number" else 4100 for move in moves])


def test_a_loss_says_what_lost_it_and_what_to_practise():
    text = text_of(recorded(ONE_ONE, "A1", "A3"))
    assert "Move 2 lost it. A mistake. C3 was safe" in text
    assert "Most worth practising: 1-1. Move 2 passed over a safe square." in text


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
    lines = summary_lines(Summary.of(slow_at_patterns()).with_click_losses(), Room(width, 16, 9))
    assert max(sum(len(span.text) for span in line) for line in lines) <= width


def test_a_mode_that_could_move_mines_is_said():
    record = recorded(SMALL, "C5")
    assert "can move mines" not in text_of(record)
    assert "can move mines" in text_of(replace(record, mines_could_move=True))
