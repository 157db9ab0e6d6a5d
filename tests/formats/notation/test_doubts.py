"""Nothing that the writer may have meant is passed over in silence."""

import json

import pytest

from minesweeper_tui import BadInput, Level
from minesweeper_tui.formats.boards.board_file import parse_board
from minesweeper_tui.formats.files import read_position
from minesweeper_tui.formats.given import read_given
from minesweeper_tui.formats.positions.position_file import parse_view
from tests.boards import drawn

ROWS = "*.....\n....*.\n......\n.....*\n.*...*\n"
BOARD = drawn(" ".join(ROWS.split()))
BITS = ROWS.replace("*", "1").replace(".", "0")
ARRAY = [[int(bit) for bit in row] for row in BITS.split()]
VIEW = "F1.1##\n11.1##\n...1##\n111.##\n######\n"


def beside(rows, gap):
    return "".join(f"{row}{gap}{row}\n" for row in rows.splitlines())


@pytest.mark.parametrize("hidden", "#x")
@pytest.mark.parametrize("letters", ["abcd", "ABCD", "ab##"])
@pytest.mark.parametrize("form", ["Mines: 3\n{0}{1}\n", "Mines: 3\n{1}\n{0}"])
def test_a_row_of_letters_is_mentioned(form, letters, hidden):
    seen, note = parse_view(form.format(".1##\n.1##\n####\n", letters).replace("#", hidden))
    assert seen.position.level == Level(3, 4, 3)
    assert "3 rows of 4 squares" in note
    assert "as wide as the rows" in note or "column labels" in note


def test_a_row_of_spaced_letters_is_refused():
    with pytest.raises(BadInput, match='line 5, column 1: "p" is not a square'):
        parse_view("Mines: 3\n.1##\n.1##\n####\np q r s")


def test_column_letters_are_mentioned_only_if_the_rows_have_no_labels():
    assert "Line 2 was read as column labels" in parse_view(f"Mines: 5\na b c d e f\n{VIEW}")[1]
    assert not parse_view(str(drawn("*... .... ...*", "C1")))[1]


@pytest.mark.parametrize("hidden", "#x")
@pytest.mark.parametrize(
    "line",
    [
        "4 mines are left",
        "There are 4 mines still remaining",
        "4 more mines",
        "Remaining number of mines: 4",
        "Only 4 mines not flagged",
        "Mines: 4 (not counting the flag)",
        "4 mines (excluding flags)",
        "Mines: 4 of 5",
        "Mines: 1 out of 5 found",
        "Remaining mines: 4 of 5",
        "Remaining: 4 of 5 mines",
        "4 of 5 mines left",
        "Mines: 5 (or so I think)",
        "Mines: 5\n(one left of the 1s)",
    ],
)
def test_a_count_in_words_gives_the_total_and_says_so(line, hidden):
    seen, note = parse_view(f"{line}\n{VIEW}".replace("#", hidden))
    assert seen.position.level.mines == 5
    assert "a total of 5" in note or "5 mines as the total" in note


@pytest.mark.parametrize(
    "line", ["Mines: 5", "Total mines: 5", "5x6, 5 mines", "Mines: 5 Flags: 1"]
)
def test_a_plain_total_needs_no_note(line):
    assert parse_view(f"{line}\n{VIEW}")[1] == ""


@pytest.mark.parametrize(
    ("parse", "written"),
    [
        (parse_view, "Mines: 10\n" + "\n".join(["1########\n" + "#########\n" * 8] * 2)),
        (parse_view, f"Mines: 10\n{VIEW}\n{VIEW}"),
        (parse_view, "Mines: 10\n" + beside(VIEW, "    ")),
        (parse_board, f"{ROWS}\n{ROWS}"),
        (parse_board, f"{ROWS}\n{ROWS}".replace("\n", "\n\n")),
        (parse_board, beside(ROWS, "    ")),
        (parse_board, beside(ROWS, "\t")),
        (parse_board, beside(BITS, "    ")),
        (parse_board, beside("\n".join(map(" ".join, ROWS.split())), "    ")),
    ],
)
def test_two_grids_are_refused_as_two(parse, written):
    with pytest.raises(BadInput, match=r"two boards|Another board"):
        parse(written)


@pytest.mark.parametrize(
    ("written", "size", "note"),
    [
        (ROWS.replace("\n", "\n\n"), (5, 6), ""),
        (f"5 6 5\n{ROWS}5x6\nMove> 3x3", (5, 6), ""),
        (f"5\n6\n{ROWS}", (5, 6), ""),
        (f"Mind the top 2 rows\n{ROWS}", (5, 6), ""),
        (f"10x6\n{ROWS}\n{ROWS}", (10, 6), "The break above line 8"),
        (f"{ROWS}\n{ROWS[7:]}", (9, 6), "The break above line 7"),
        (beside(ROWS, " "), (5, 12), "The gap after column 6"),
        (f"{ROWS}abcdef", (5, 6), 'Line 6, "abcdef", is as wide'),
        (f"Mines: 7\n{ROWS}", (5, 6), "It has 5 mines, though its text says 7"),
        (f"5 6 7\n{ROWS}", (5, 6), "It has 5 mines, though its text says 7"),
        (f"Corner of a 30x16 game\n{ROWS}", (5, 6), "The 30x16 in line 1 is not its size"),
        (f". = mine\n{ROWS}", (5, 6), "Despite its legend"),
        ("1,0,0,\n0,0,1,\n", (2, 3), "Read as 2 rows of 3 squares"),
        ("*,.,.,\n.,.,*,\n", (2, 3), "Read as 2 rows of 3 squares"),
    ],
)
def test_one_board_is_read_with_a_note_of_any_doubt(written, size, note):
    given = parse_board(written)
    assert (given.board.level.rows, given.board.level.cols) == size
    assert note in given.note
    assert bool(note) == bool(given.note)


@pytest.mark.parametrize(
    "form", ["6\n6\n{}", "6 rows\n{}", "7 columns\n{}", "My board (7x7)\n{}", "{}6x6", "{}6 rows"]
)
def test_a_wrong_size_is_an_error_wherever_it_is_stated(form):
    with pytest.raises(BadInput, match=r"This says .*but the board has 5 rows of 6"):
        parse_board(form.format(ROWS))
    with pytest.raises(BadInput, match=r"This says .*but the board has 5 rows of 6"):
        parse_view(form.format(VIEW), 5)


@pytest.mark.parametrize(
    "legend", ["0 = mine, 1 = safe", "mine=0 safe=1", "0: mine", "'0' is a bomb", "1 means safe"]
)
def test_a_legend_says_which_symbol_is_the_mine(legend):
    assert parse_board(f"{legend}\n" + ROWS.replace("*", "0").replace(".", "1")).board == BOARD


def test_a_legend_settles_a_position_or_refuses_it():
    assert len(parse_view("- = hidden\nMines: 1\n-1.\n-1.")[0].position.hidden) == 2
    with pytest.raises(BadInput, match='with "x" as a flag, as its legend asks'):
        parse_view("x = flag\nMines: 5\n" + VIEW.replace("#", "x"))


def test_the_one_array_of_a_json_object_is_read(saved):
    given = read_given(saved(json.dumps({"rows": 5, "cols": 6, "id": 9, "board": ARRAY})))
    assert given.board == BOARD
    assert given.note.startswith("Read as 5 rows of 6")
    seen, _ = read_position(saved(json.dumps({"minesLeft": 4, "grid": VIEW.split()}, indent=2)))
    assert seen == parse_view(VIEW, 5)[0]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"rows": 6, "board": ARRAY}, "This says 6 rows"),
        ({"num_mines": 6, "board": ARRAY}, "It says 6 mines"),
        ({"board": ARRAY, "open": ARRAY}, 'more than one array of rows: "board" and "open"'),
        ({"mines": [[0, 1], [1, 0]]}, '"mines" seems to list squares'),
    ],
)
def test_a_json_object_is_refused_for_its_real_cause(saved, fields, message):
    with pytest.raises(BadInput, match=message):
        read_given(saved(json.dumps(fields)))
