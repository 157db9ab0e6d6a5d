import sys

import pytest

from minesweeper_tui.cli.waiting import Waiting


@pytest.fixture
def seconds(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    return now


def written(capsys, seconds, *calls):
    with Waiting("Reviewing") as waiting:
        for seconds[0], share in calls:
            waiting(share)
    return [line for line in capsys.readouterr().err.split("\r") if line]


@pytest.mark.parametrize(
    ("calls", "line"),
    [
        ([(3, None)], "Reviewing: 3 s. Ctrl+C stops."),
        ([(0.1, 0.25), (1, None)], "Reviewing: 25%. Ctrl+C stops."),
    ],
)
def test_slow_work_shows_a_line_and_then_erases_it(capsys, monkeypatch, seconds, calls, line):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert written(capsys, seconds, *calls) == [line, " " * len(line)]


def test_quick_work_shows_nothing(capsys, monkeypatch, seconds):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert written(capsys, seconds, (0.5, 0.5)) == []


def test_a_pipe_gets_no_progress(capsys, seconds):
    assert written(capsys, seconds, (60, 0.5)) == []
