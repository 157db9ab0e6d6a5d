"""Real files, from the folder that MINESWEEPER_SAMPLES names. Its expected.json lists them."""

import json
import os
from pathlib import Path

import pytest

from minesweeper_tui.engine.record import Result
from minesweeper_tui.formats.files import export_game, read_board, read_game, read_position
from tests.boards import squares

FOLDER = os.environ.get("MINESWEEPER_SAMPLES")
EXPECTED = json.loads(Path(FOLDER, "expected.json").read_text("utf-8")) if FOLDER else {}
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
