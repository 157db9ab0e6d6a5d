import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_tui import BadInput, Level
from minesweeper_tui.engine.picture import picture
from minesweeper_tui.formats.positions.mine_file import write_mine_file
from minesweeper_tui.formats.positions.position_file import parse_position, parse_view
from tests.boards import SMALL, drawn, played
from tests.formats.games import random_game

BOARD = drawn(SMALL, "C5", "f A3", "? F1")
LABELLED = str(BOARD)
ROWS = "\n".join(BOARD.faces())
MINE_FILE = "6x6x4\n0002HH\n1102HH\nF1012H\n11001H\n000011\n000000\n"
ODDS = "     A  B  C  D  E  F\n  1  .  .  .  2 ** 50\n  2  1  1  .  2 ** ok\n"


def shown(board, **options):
    return picture(board.faces(), board.level, len(board.flags), **options)


@pytest.mark.parametrize(
    "text",
    [
        LABELLED,
        LABELLED.lower(),
        LABELLED.replace(" ", "\t"),
        LABELLED.replace("\n", "\r\n\r\n"),
        LABELLED.strip(),
        LABELLED.replace(".", "0"),
        shown(BOARD, colour=lambda face: f"\x1b[1;31m{face}\x1b[0m"),
        "Mines: 4\n" + LABELLED.partition("\n")[2],
        f"Mines: 4\nA B C D E F\n{ROWS}",
        f"Mines: 4\n{ROWS}",
        f"{ROWS}\nmines = 4",
        f"Stuck here (Mines: 4)\n------\n{ROWS}\nMove> f b3",
        f"2030-01-31\n{ROWS}\n> f b3\nMines: 4",
        f"6x6x4\n{LABELLED}",
        f"{LABELLED}\nf b3",
        f"{shown(BOARD, numbered=True)}\n2,3",
        f"Move> {LABELLED}\nMove> ",
        f"1 Small\n2 Medium\nLevel> 1\n{drawn(SMALL)}\nMove> c5\n{LABELLED}\n2,3 is no square.",
        f"{drawn('*. ..', 'A1')}\nBoom! A1\nPlay again? (y/n) y\n{LABELLED}",
        f" 6  # # # # # #\nMove> c5\n{LABELLED}",
        f"{LABELLED}\nMove> odds\n{ODDS}",
        f"{LABELLED}\nMove> help\n# hidden, F flag, . empty, * mine.\nMove>",
        MINE_FILE,
        MINE_FILE.lower(),
        f"From a friend\n\n{MINE_FILE}Game created by a solver\n".replace("\n", "\r\n"),
        MINE_FILE.replace("H", " m ", 2).replace("H", "?", 1).replace("H", "I").replace("F", "O"),
    ],
)
def test_a_position_is_read_however_it_was_pasted(text):
    assert parse_view(text)[0] == (BOARD.position, BOARD.flags, True)


@given(
    st.integers(0, 999),
    st.sampled_from([(1, 5), (5, 1), (2, 2), (4, 4), (12, 13), (3, 60), (101, 4)]),
    st.booleans(),
    st.sampled_from([None, 10]),
)
def test_whatever_the_game_prints_is_read_back(seed, size, numbered, width):
    record = random_game(seed, Level(*size, 1 + size[0] * size[1] // 6))
    boards = [step.before for step in record.steps() if not step.before.over][:40]
    board = boards[seed % len(boards)]
    for text in (
        f"Move> b3\n{shown(board, numbered=numbered, width=width)}\nMove> f 2,3",
        "\n".join([f"Mines: {board.level.mines}", *map(" ".join, board.faces())]),
        write_mine_file(board),
    ):
        assert parse_view(text)[0] == (board.position, board.flags, True)


def test_a_mine_file_is_written_with_its_width_first():
    assert write_mine_file(BOARD) == MINE_FILE
    assert write_mine_file(drawn("*.. ...", "B1")) == "3x2x1\nH1H\nHHH\n"


@pytest.mark.parametrize("text", [LABELLED, ROWS, MINE_FILE])
def test_a_total_that_is_given_wins(text):
    assert parse_position(text, mines=3).level == Level(6, 6, 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROWS, "number of mines is missing"),
        (f"Mines: 4.5\n{ROWS}", 'line 1: "4.5" is not a number of mines'),
        (f"Mines: {'9' * 5000}\n{ROWS}", "not a number of mines"),
        (f"Mines: 4\n{ROWS}\nMines: 5", "line 8: This says 5 mines"),
        (f"Mines: 9\n{ROWS}", "9 mines can't lie in 7 hidden squares"),
        (str(played(BOARD, "E1")), "finished game, which shows the mines"),
        (str(played(BOARD, "F1", "F2", "F3")), "finished game"),
        (LABELLED.replace("F 1", "F 9"), 'line 4, column 7: "9" is not a square'),
        (LABELLED.replace("F 1", "F"), "line 4, column 14: This row has 5 squares"),
        (LABELLED.replace(" 3  F 1 . 1 2 #\n", ""), "line 4, column 2: Row 3 should be here"),
        (LABELLED.split("\n", 3)[3], "line 1, column 2: Row 1 should be here"),
        (shown(BOARD, numbered=True, width=9).replace("3 4", "33 4"), "line 3.*Row 1 should be"),
        (LABELLED[:-4], "line 7, column 12: This row has 4 squares"),
        (f"{LABELLED}\n{LABELLED[:-16]}", "line 8: The last board is cut short"),
        (
            f"{LABELLED}\nMove> f f1\n{LABELLED.replace('C D', 'C')}",
            "line 10: This row has no column",
        ),
        ("A B\n1\u2003# #\n2\u2003# z", "Row 1 should be here"),
        (f"{LABELLED}\n{LABELLED.partition(' #')[0]}", "line 8: The last board is cut short"),
        ("Mines: 1\n#z#\n###", 'line 2, column 2: "z" is not a square'),
        ("Mines: 4", "holds no position"),
        (MINE_FILE[:-7], "cut short: it has 5 rows, not 6"),
        (MINE_FILE.replace("F", "Z"), 'line 4, column 1: "Z" is not a square'),
        (MINE_FILE.replace("F", ""), "line 4, column 6: This row has 5 squares"),
        ("999999999x1x1\nH", "from 1 to 255 columns"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_is_named_and_placed(text, message):
    with pytest.raises(BadInput, match=message):
        parse_position(text)
