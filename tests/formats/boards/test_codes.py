import re
import shutil
import string
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_tui import LEVELS, BadInput, Board, Square, deal
from minesweeper_tui.engine.shape import shape_of
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.formats.given import read_given, read_paste
from tests.boards import SMALL, drawn

BOARD = drawn(SMALL, start="C5")
CODE = write_code(BOARD)
STRIPES = " ".join(("*...." * 7)[row % 5 :][:30] for row in range(16))
# These codes have been released. They must open for ever.
RELEASED = {
    "ms16g180gv98vt6pwy0": drawn(SMALL),
    "ms16g18ckv98rf4wa40": BOARD,
    "ms11g0j1p5kt7p3": drawn("*.", start="B1"),
    "ms1gg7062ytsc4pw8pb4437a2w9h8rap73qb069181kb5p9j0n2cffhm74rpr25r47zbmy5ve3q5et11j4vst1": drawn(
        STRIPES, start="AD15"
    ),
}
SGT_MINES = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")


@pytest.mark.parametrize(("code", "board"), RELEASED.items())
def test_released_codes_never_change(code, board):
    assert read_paste(code).board == board
    assert write_code(board) == code


@given(st.integers(1, 40), st.integers(2, 40), st.randoms(use_true_random=True), st.booleans())
def test_any_board_comes_back_from_one_plain_word(rows, cols, chance, has_start):
    shape = shape_of(rows, cols)
    start, *mines = chance.sample(list(shape.all), chance.randint(2, rows * cols))
    board = Board.laid(shape.of(mines), start if has_start else None)
    code = write_code(board)
    assert re.fullmatch("[a-z0-9]+", code)
    assert read_paste(code).board == board


def test_the_longest_code_opens_though_no_file_could_have_its_name():
    board = drawn(" ".join(["*." * 127 + "*"] * 255), start="IT255")
    assert read_given(write_code(board)).board == board


@pytest.mark.parametrize(("level", "length"), [("medium", 25), ("expert", 87)])
def test_codes_are_short(level, length):
    assert len(write_code(deal(LEVELS[level], Square(0, 0), seed=1))) == length


def test_a_game_lost_on_its_first_dig_has_a_code_with_no_start():
    assert read_paste(write_code(drawn(SMALL, "E1", start="E1"))).board == drawn(SMALL)


@pytest.mark.parametrize(
    "text",
    [
        CODE.upper(),
        " ".join(CODE),
        f" {CODE[:9]}\r\n{CODE[9:]}\n",
        f"`{CODE}`",
        f"{CODE[:9]}\u200b{CODE[9:]}.",
        f"Share code: {CODE}",
    ],
)
def test_what_a_chat_window_does_to_a_code_is_harmless(text):
    assert read_paste(text).board == read_given(text).board == BOARD


def test_every_slip_of_one_key_is_refused():
    slips = set()
    for at in range(len(CODE) + 1):
        before, after = CODE[:at], CODE[at:]
        slips |= {before, after, before + after[1:], before + after[1::-1] + after[2:]}
        for key in string.ascii_lowercase + string.digits:
            slips |= {before + key + after, before + key + after[1:]}
    for slip in slips - {CODE}:
        with pytest.raises(BadInput, match="code"):
            read_paste(slip)


def test_a_code_of_a_later_version_says_so():
    with pytest.raises(BadInput, match="newer version"):
        read_paste("ms2" + CODE[3:])


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        f"Try this one!\n\n{CODE[:8]}\n{CODE[8:]}\nGood luck\n".encode("utf-16"),
        f'{{"rows": 6, "mines": ["E1"], "code": "{CODE}"}}\n',
        "From Mines:\n6x6:2,4,u0828\n01000\n",
    ],
)
def test_a_code_may_be_saved_in_a_file(saved, text):
    assert read_given(saved(text)).board == BOARD


def test_a_file_of_several_codes_or_a_cut_one_is_refused(saved):
    with pytest.raises(BadInput, match="several codes"):
        read_given(saved(f"{CODE}\n{CODE}\n"))
    with pytest.raises(BadInput, match="cut short"):
        read_given(saved(f"Try this\n{CODE[:-1]}\n"))


@pytest.mark.parametrize(
    ("game_id", "board"),
    [
        ("6x6:2,4,u082801000", BOARD),
        ("6X6N4A:2,4,082801000", BOARD),
        ("6n4:082801000", drawn(SMALL)),
        ("https://example.org/mines.html#6x6%3A2%2C4%2Cu082801000", BOARD),
        ("3x2:2,0,u84", drawn("*.. ..*", start="C1")),
        ("5x5:4,1,m0a33b38", drawn("..... ..... *.... *.*.. ..*..", start="E2")),
    ],
)
def test_a_game_id_gives_its_layout_and_start(game_id, board):
    assert read_given(game_id).board == board


@pytest.mark.parametrize(
    ("game_id", "message"),
    [
        ("9x9n10#12345", "no layout.*first click"),
        ("9x9:r10,u,0123abcd", "no layout.*first click"),
        ("6x6:2,4,u08280100", "8 digits, and needs 9"),
        ("6x6:2,4,u08280100z", 'no layout has "z"'),
        ("6x6:4,0,u082801000", "E1, is a mine"),
        ("6x6:6,0,u082801000", "G1, is off"),
        ("256x6:u0", "from 1 to 255 columns"),
        ("9" * 5000 + ":u0", "not a game ID"),
        ("hello", "not a share code"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_game_id_is_refused(game_id, message):
    with pytest.raises(BadInput, match=message):
        read_paste(game_id)


@pytest.mark.skipif(not SGT_MINES, reason="needs Simon Tatham's Mines")
@pytest.mark.parametrize(("rows", "cols", "mines"), [(9, 9, 10), (5, 7, 6), (16, 30, 99)])
def test_masked_ids_from_mines_itself_have_their_mines_and_an_opening(rows, cols, mines):
    command = [SGT_MINES, "--generate", "5", f"{cols}x{rows}n{mines}#1"]
    game_ids = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert len(game_ids) == 5
    for board in (read_paste(game_id).board for game_id in game_ids):
        assert (board.level.rows, board.level.cols, board.level.mines) == (rows, cols, mines)
        assert board.number(board.start) == 0
