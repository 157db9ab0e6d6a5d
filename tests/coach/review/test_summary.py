from dataclasses import replace

import pytest

from minesweeper_tui import Square
from minesweeper_tui.coach.review.progress import how_far
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.record import Event, EventKind
from tests.boards import SMALL, drawn, recorded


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
