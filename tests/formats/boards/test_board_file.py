import pytest

from minesweeper_tui import BadInput
from minesweeper_tui.formats.boards.board_file import parse_board, write_board
from tests.boards import SMALL, drawn

BOARD = drawn(SMALL, start="C5")
ROWS = "....*.\n....*.\n*.....\n.....*\n......\n......\n"
TEXT = ROWS + "Start: C5\n"


def test_a_board_is_written_as_rows_and_a_start():
    assert write_board(BOARD) == TEXT
    assert write_board(drawn(SMALL)) == ROWS


def test_a_start_on_a_mine_is_not_written():
    assert write_board(drawn(SMALL, start="E1")) == ROWS


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.rstrip(),
        TEXT.lower(),
        TEXT.upper(),
        "Start C5\n" + ROWS,
        "start = c 5\n" + ROWS,
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\n\n"),
        TEXT.replace("*.....\n", "*.....\n \n"),
        TEXT.replace(".", ". ").replace("*", "*\t"),
        TEXT.replace(".", ".\xa0"),
        TEXT.replace("...", "\u2026"),
        TEXT.replace("*", "\uff0a\u200b").replace(":", "\uff1a"),
        "\u0301\u0316" * 200_000 + f"\n{TEXT}",
        f"Start here. It's hard...\n======\n\n{TEXT}Code: ms1abc\nMove> f b3\n$ ",
        f"Board1\n{TEXT}",
        f"# 6x6, 4 mines\n```\n{TEXT}```\n",
        f"********** My best **********\n{TEXT}",
        f"2030-01-31\n{TEXT}",
    ],
    ids=lambda text: text[:20],
)
def test_text_as_people_save_it_reads_like_the_clean_file(text):
    assert parse_board(text).board == BOARD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("..x.\n.*..\n....", 'line 1, column 3: "x" is not a square'),
        ("....\n.*..\n. . o .", 'line 3, column 5: "o" is not a square'),
        ("0010\n.*..\n....", 'line 1, column 1: "0" is not a square'),
        ("..ab...\n.*....\n......", 'line 1, column 3: "a" is not a square'),
        ("....\n.*..\n.... the end", 'line 3, column 6: "t" is not a square'),
        ("Board: . . * .\n.*..\n....", 'line 1, column 1: "B" is not a square'),
        ("..\x1b.\n.*..", r'line 1, column 3: "\?" is not a square'),
        ("...\n.*..\n....", "line 1, column 4: This row has 3 squares, but should have 4"),
        ("Title\n\n....\n.*...\n....", "line 4, column 5: This row has 5 squares"),
        ("....\n.*..\n.", "line 3, column 2: This row has 1 square"),
        ("....\nand then\n.*..", 'line 2, column 1: "and then" is not a row'),
        (ROWS + "Start: E1", "line 7: The start square, E1, is a mine"),
        (ROWS + "Start: G1", "line 7: The start square, G1, is off the 6x6 board"),
        (ROWS + "Start: soon", 'line 7: "soon" is not a square'),
        (f"{TEXT}\n{TEXT}\n{TEXT}", "It has 3 boards"),
        (f"{ROWS}\n{ROWS}", "line 8: It seems to hold two boards"),
        ("....\n....", "no mines"),
        ("**\n**", "no safe square"),
        ("Dear all, hello.", "holds no board"),
        ("*" + "." * 255, "more than 255 columns"),
        ("*.\n" * 256, "more than 255 rows"),
        ("\n" * 100_001, "more than 100,000 lines"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named_and_placed(text, message):
    with pytest.raises(BadInput, match=message):
        parse_board(text)


@pytest.mark.parametrize("drawing", ["*.", "* . .", " ".join(["*" + "." * 254] * 255)], ids=len)
def test_any_size_up_to_the_limit_is_read(drawing):
    assert parse_board(write_board(drawn(drawing))).board == drawn(drawing)
