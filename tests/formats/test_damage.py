"""Whatever is done to a file, it gives a playable value or a one-line message."""

import random

import pytest

from minesweeper_tui import BadInput
from minesweeper_tui.formats import disk
from minesweeper_tui.formats.boards.board_file import write_board
from minesweeper_tui.formats.boards.mbf import write_mbf
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.formats.boards.share_message import write_message
from minesweeper_tui.formats.files import read_game, read_position
from minesweeper_tui.formats.given import read_given
from minesweeper_tui.formats.positions.mine_file import write_mine_file
from minesweeper_tui.formats.replays.evf_writer import write_evf
from minesweeper_tui.formats.replays.game_json import write_game
from tests.boards import SMALL, drawn, recorded
from tests.formats.notation.test_notations import HEX, copied
from tests.formats.replay_files import avf, evf, mvf, rawvf, rmv
from tests.formats.test_exports import FAIR

BOARD = drawn(SMALL, "C5", "f A3", start="C5")
FILES = {
    "board.txt": write_board(BOARD).encode(),
    "notepad.txt": write_board(BOARD).encode("utf-16"),
    "code.txt": write_code(BOARD).encode(),
    "game-id.txt": b"6x6:2,4,u082801000",
    "position.txt": str(BOARD).encode(),
    "position.mine": write_mine_file(BOARD).encode(),
    "table.csv": b"6,6,4\n,1,2,3\n1,x,1,0\n2,1,1,0\n3,,,\n",
    "array.txt": b"[[-1, 1, 0],\n [1, 1, 0]]",
    "bars.txt": b"Remaining mines: 1\n    0 1 2\n    -----\n0 | * 2 x\n1 | 1 x x\n",
    "copied.board": copied().encode(),
    "hex.txt": HEX.encode(),
    "link.txt": b"https://example.org/?b=0606&m=10k02000",
    "message.txt": write_message(recorded(SMALL, "C5", "F3", "F2", "F1"), "Small").encode(),
    "board.mbf": write_mbf(BOARD),
    "game.json": write_game(recorded(SMALL, "C5", "f A3", "hint", "E1")).encode(),
    "fair.evf": write_evf(FAIR),
    "fair.json": write_game(FAIR).encode(),
    "comments.txt": b"#\n# A title\n#\n.1#\n# and a remark\n.1#\n",
    "old.evf": evf(version=3),
    "new.evf": evf(),
    "game.avf": avf(),
    "old.rmv": rmv(version=1),
    "new.rmv": rmv(early=["A6"]),
    "096.mvf": mvf(version=96),
    "097.mvf": mvf(version=97),
    "2007.mvf": mvf(),
    "game.rawvf": rawvf(header="Time: 4.00\n"),
}


def damaged(data, chance):
    for _ in range(chance.randint(1, 3)):
        at, other = chance.randint(0, len(data)), chance.randint(0, len(data))
        patch = chance.choice([b"", b"\0", b"\xff", chance.randbytes(1), data[other : other + 9]])
        data = data[:at] + patch + data[at + chance.choice([0, 1, len(patch), len(data)]) :]
    return data


def refusals(name):
    """Try every reader, and use whatever it gives."""
    for use in (
        lambda: str(read_given(name).board),
        lambda: read_position(name)[0].position.hidden,
        lambda: read_game(name).state(),
    ):
        try:
            use()
        except BadInput as error:
            yield str(error)


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_read_or_refused_in_one_line(name, monkeypatch):
    chance = random.Random(name)
    for _ in range(200):
        data = damaged(FILES[name], chance)
        monkeypatch.setattr(disk, "read_file", lambda _, data=data: data)
        for message in refusals(name):
            assert message.startswith(name), data
            assert message.isprintable(), data
            assert len(message) < 300, data
