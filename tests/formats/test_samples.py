"""Real files, from the folder that MINESWEEPER_SAMPLES names. Its expected.json lists them."""

import json
import os
import re
import subprocess
import sys
from datetime import UTC
from pathlib import Path

import pytest

from minesweeper_tui import BadInput, mine_chances
from minesweeper_tui.engine.record import Result
from minesweeper_tui.formats.files import export_game, read_game, read_position
from minesweeper_tui.formats.given import read_given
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
    ours = [
        f"{game.state().clicks} {int(game.started.replace(tzinfo=UTC).timestamp())}"
        for game in games
    ]
    assert ours == lines.splitlines()


@each("boards")
def test_board(name, expected):
    board = read_given(str(Path(FOLDER, name))).board
    check_layout(board, expected)
    assert board.layout.bbbv == expected["bbbv"]


@each("positions")
def test_position(name, expected):
    position = read_position(str(Path(FOLDER, name)))[0].position
    assert position.hidden == squares(" ".join(expected))
    assert position.level.mines == round(sum(expected.values()))


def as_written(*patterns):
    paths = [path for it in patterns for path in Path(FOLDER or "", "as-written").glob(it)]
    return pytest.mark.parametrize("path", sorted(paths), ids=lambda path: path.name)


@as_written("board-[!s]*", "*.board", "*vf")
def test_a_board_as_written(path):
    check_layout(read_given(str(path)).board, {"rows": 5, "cols": 6, "mines": "A1 E2 F4 B5 F5"})


@as_written("position-*[!n].txt", "position-[dx]*", "*.board")
def test_a_position_as_written(path):
    has_total = re.search(r"(?i)mines:|^5$", path.read_text("utf-8"), re.MULTILINE)
    position = read_position(str(path), None if has_total else 5)[0].position
    chances = {str(square): float(chance) for square, chance in mine_chances(position).items()}
    risky = dict.fromkeys(["A1", "E2", "B5"], 1) | {f"F{row}": 0.4 for row in range(1, 6)}
    assert {name: chance for name, chance in chances.items() if chance} == risky


@as_written("position-space*")
def test_spaces_for_hidden_squares_are_refused_with_advice(path):
    with pytest.raises(BadInput, match="Write # for hidden"):
        read_position(str(path), 5)


@as_written("two-*", "board-shorter*")
def test_a_board_that_would_be_misread_is_refused(path):
    with pytest.raises(BadInput, match=r"two boards|the size is 5 by 6"):
        read_given(str(path))


@as_written("*vf")
def test_a_game_as_written(path):
    record = read_game(str(path))
    assert (Result.of(record.state().board), record.ms) == (Result.LOST, 1500)


@each("tatham")
def test_game_id(name, expected):
    for board in (read_given(text).board for text in (name, expected["plain"])):
        check_layout(board, expected)
        assert str(board.start) == expected["first"]


MISREAD = json.loads(Path(FOLDER, "misread", "expected.json").read_text("utf-8")) if FOLDER else {}


def misread(key):
    cases = [(str(Path(FOLDER, "misread", n)), it[key]) for n, it in MISREAD.items() if key in it]
    return pytest.mark.parametrize(("path", "expected"), cases, ids=lambda it: str(it)[-16:])


@misread("mines")
def test_a_board_that_was_misread(path, expected):
    assert read_given(path).board.mines == squares(" ".join(expected))


@misread("chances")
def test_a_position_that_was_misread(path, expected):
    if "banner" in path:
        with pytest.raises(BadInput, match="banner"):
            read_position(path)
    else:
        assert read_position(path)[0].position.hidden == squares(" ".join(expected))


@misread("impossible_with_mines")
def test_an_impossible_position(path, expected):
    with pytest.raises(BadInput, match="impossible"):
        read_position(path, expected)


@misread("assisted")
def test_a_win_with_or_without_help(path, expected):
    state = read_game(path).state()
    assert (Result.of(state.board), state.assisted) == (Result.WON, expected)


@misread("player")
def test_a_players_name(path, expected):
    assert read_game(path).player == expected


@misread("shown")
def test_a_time_with_no_zone(path, expected):
    assert f"{read_game(path).started.astimezone():%Y-%m-%d %H:%M}" == expected
