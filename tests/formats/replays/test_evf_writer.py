import json
import subprocess
import sys
from dataclasses import replace

import pytest

from minesweeper_tui import LEVELS, Level, Square
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.record import Origin, Result
from minesweeper_tui.formats.replays.evf import parse_evf
from minesweeper_tui.formats.replays.evf_writer import write_evf
from tests.boards import SMALL, recorded
from tests.formats.games import evf_ms, random_game

WON = ("C5", "f A3", "F3", "F2", "F1")
GAMES = [
    recorded(SMALL, *WON),
    recorded(SMALL, "E1"),
    recorded(SMALL, "C5", "E1", "undo", "hint", "f E2", "f F4", "E3", "odds", "F1"),
    recorded(SMALL, "C5", "f F3", "c E4"),
    recorded(SMALL, "f A6", "f D1", "C5", "f A6", "B6", "? D1", "D1", "F3", "F2", "F1"),
    recorded(SMALL, "F1", "undo", *WON),
    recorded(SMALL, "C5", "undo"),
    recorded(SMALL, "C5", "undo", "hint", "E1"),
    recorded(SMALL, *WON, dealing=Dealing.FAIR),
    *(random_game(seed) for seed in range(60)),
    random_game(1, LEVELS["expert"]),
    random_game(2, Level(255, 3, 20)),
    random_game(3, Level(3, 255, 20)),
]
# ms-toollib ends the whole process on a file that it can't read.
REFERENCE = """
import json, sys, ms_toollib
for line in sys.stdin:
    video = ms_toollib.EvfVideo(raw_data=bytes.fromhex(line))
    video.parse()
    video.analyse()
    video.current_time = 1e8
    mines = [[r, c] for r, row in enumerate(video.board) for c, n in enumerate(row) if n < 0]
    seen = [[r, c] for r, row in enumerate(video.game_board) for c, n in enumerate(row) if n < 9]
    figures = [video.bbbv, round(video.rtime * 1000), video.is_completed, video.rce == 0]
    print(json.dumps([mines, seen, *figures]))
"""


def test_the_games_end_in_every_way():
    assert {Result.of(record.state().board) for record in GAMES[9:]} == set(Result)


def test_ms_toollib_plays_our_files_to_the_same_end(tmp_path):
    pytest.importorskip("ms_toollib")
    files = "\n".join(write_evf(record).hex() for record in GAMES)
    child = subprocess.run(
        [sys.executable, "-c", REFERENCE], input=files, capture_output=True, text=True, cwd=tmp_path
    )
    assert child.returncode == 0, child.stderr
    for record, line in zip(GAMES, child.stdout.splitlines(), strict=True):
        board = record.state().board
        mines, opened, *figures = json.loads(line)
        assert {Square(*place) for place in mines} == board.mines
        assert {Square(*place) for place in opened} == board.opened
        won, no_flags = Result.of(board) is Result.WON, bool(write_evf(record)[1] & 0x10)
        assert figures == [board.layout.bbbv, evf_ms(record), won, no_flags]


@pytest.mark.parametrize(
    ("record", "summary"),
    [
        (recorded(SMALL, *WON), 0b1010_0000),
        (recorded(SMALL, "C5", "F3", "F2", "F1"), 0b1011_0000),
        (recorded(SMALL, "C5", "hint", *WON[1:]), 0b1000_0000),
        (recorded(SMALL, *WON, origin=Origin.RETRY), 0b1000_0000),
        (recorded(SMALL, "C5", "f A3", "E1"), 0b0000_0000),
        (recorded(SMALL, "C5"), 0b0001_0000),
        (recorded(SMALL, "C5", "f F1", "f F1", "F3", "F2", "F1"), 0b1011_0000),
    ],
)
def test_the_summary_says_won_fair_and_no_flags_but_never_official(record, summary):
    assert write_evf(record)[1] == summary


def test_the_mode_carries_the_start_and_no_guess():
    record = recorded(SMALL, *WON, start=Square.parse("C5"), dealing=Dealing.NORMAL, player="Zoë")
    assert parse_evf(write_evf(record)).record() == record
    unprotected = replace(record, start=None, dealing=Dealing.CLASSIC)
    assert parse_evf(write_evf(unprotected)).record() == unprotected
