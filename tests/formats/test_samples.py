"""Real files, from the folder that MINESWEEPER_SAMPLES names. Its expected.json lists them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from minesweeper_tui.engine.record import Result
from minesweeper_tui.formats.files import export_game, read_board, read_game, read_position
from tests.boards import squares

FOLDER = os.environ.get("MINESWEEPER_SAMPLES")
EXPECTED = json.loads(Path(FOLDER, "expected.json").read_text("utf-8")) if FOLDER else {}
if FOLDER:
    more = json.loads(Path(FOLDER, "more-replays", "expected.json").read_text("utf-8"))
    EXPECTED["replays"] |= {f"more-replays/{name}": values for name, values in more.items()}
# ms-toollib reads no RAWVF, and of MVF only 0.97. It ends the whole process on the rest.
CLICKS = """
import sys, ms_toollib
for name in sys.argv[1:]:
    video = getattr(ms_toollib, name[-3:].title() + "Video")(raw_data=open(name, "rb").read())
    video.parse()
    video.analyse()
    video.current_time = 1e8
    print(video.cl, video.start_time // 1_000_000)
"""
pytestmark = pytest.mark.skipif(not FOLDER, reason="MINESWEEPER_SAMPLES is not set")


def each(kind):
    samples = EXPECTED.get(kind, {})
    return pytest.mark.parametrize(("name", "expected"), samples.items(), ids=list(samples))


def check_layout(board, expected):
    assert (board.level.rows, board.level.cols) == (expected["rows"], expected["cols"])
    assert board.mines == squares(expected["mines"])


@each("replays")
def test_replay(name, expected, saved, tmp_path):
    record = read_game(saved(Path(FOLDER, name).read_bytes(), "no-suffix"))
    for suffix in ("evf", "json"):
        export_game(record, tmp_path / f"again.{suffix}", force=False)
    assert read_game(str(tmp_path / "again.json")) == record
    for game in (record, read_game(str(tmp_path / "again.evf"))):
        board = game.state().board
        check_layout(board, expected)
        assert (Result.of(board), game.ms / 1000) == (expected["result"], expected["seconds"])
        assert board.layout.bbbv == expected["bbbv"]
        assert board.layout.bbbv_done(board.opened) == expected["bbbv_solved"]


def test_clicks_and_dates_are_ms_toollibs(tmp_path):
    pytest.importorskip("ms_toollib")
    known = [name for name in EXPECTED["replays"] if "/" not in name or "097" in name]
    paths = [str(Path(FOLDER, name).resolve()) for name in known]
    lines = subprocess.check_output([sys.executable, "-c", CLICKS, *paths], text=True, cwd=tmp_path)
    games = map(read_game, paths)
    ours = [f"{game.state().clicks} {int(game.started.timestamp())}" for game in games]
    assert ours == lines.splitlines()


@each("boards")
def test_board(name, expected):
    board = read_board(str(Path(FOLDER, name)))
    check_layout(board, expected)
    assert board.layout.bbbv == expected["bbbv"]


@each("positions")
def test_position(name, expected):
    position, _ = read_position(str(Path(FOLDER, name)))
    assert position.hidden == squares(" ".join(expected))
    assert position.level.mines == round(sum(expected.values()))


@each("tatham")
def test_game_id(name, expected):
    for board in map(read_board, (name, expected["plain"])):
        check_layout(board, expected)
        assert str(board.start) == expected["first"]
