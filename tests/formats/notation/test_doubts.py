"""What the writer may have meant is read right or refused. No note stands in for that."""

import json
import random

import pytest

from minesweeper_tui import BadInput, Level, mine_chances
from minesweeper_tui.engine.picture import picture
from minesweeper_tui.formats.boards.board_file import parse_board, write_board
from minesweeper_tui.formats.files import read_position
from minesweeper_tui.formats.given import read_given
from minesweeper_tui.formats.positions.position_file import parse_position, parse_view
from tests.boards import drawn
from tests.formats.games import random_game
from tests.formats.notations import random_board

ROWS = "*.....\n....*.\n......\n.....*\n.*...*\n"
BOARD = drawn(" ".join(ROWS.split()))
BITS = ROWS.replace("*", "1").replace(".", "0")
ARRAY = [[int(bit) for bit in row] for row in BITS.split()]
VIEW = "F1.1##\n11.1##\n...1##\n111.##\n######\n"
POSITION = parse_position(VIEW, 5)


def beside(rows, gap):
    return "".join(f"{row}{gap}{row}\n" for row in rows.splitlines())


@pytest.mark.parametrize("hidden", "#x")
@pytest.mark.parametrize(
    "written",
    ["{}abcd", "{}ABCD", "{}ab##", "{}p q r s", "{}#a#b", "ab##\n{}", "pqrs\n{}", "#qq#\n{}"],
)
def test_a_row_of_lettered_squares_is_refused(written, hidden):
    with pytest.raises(BadInput, match=r"lettered squares|is not a square"):
        parse_view(written.format(".1##\n.1##\n####\n").replace("#", hidden), 3)


@pytest.mark.parametrize("title", ["Puzzle", "Help me", "a b c d e f", "ABCDEF", "Hard #1"])
def test_a_title_or_column_letters_as_wide_as_the_rows_are_no_row(title):
    assert parse_view(f"Mines: 5\n{title}\n{VIEW}") == parse_view(VIEW, 5)
    assert parse_board(f"{title}\n{ROWS}").board == BOARD


@pytest.mark.parametrize("form", ["12/25\n{}", "{}:)", "{}f b3", "Boom\n{}", "{}Good luck\n..."])
def test_a_line_that_is_no_row_of_ours_is_passed_over(form):
    assert parse_board(form.format(ROWS)).board == BOARD
    assert parse_position(form.format(VIEW), 5) == POSITION


def test_a_title_made_of_our_symbols_is_not_taken_for_the_position():
    with pytest.raises(BadInput, match="line 1"):
        parse_view("#1\n" + VIEW.replace("#", "x").replace("F", "!").replace(".", "-"), 1)


@pytest.mark.parametrize("remark", ["(2 mines)", "<- look"])
def test_a_last_row_with_a_remark_is_not_dropped(remark):
    with pytest.raises(BadInput, match="line 5"):
        parse_board(f"{ROWS.rstrip()} {remark}")


def test_our_reading_is_taken_although_another_fits():
    view, _ = parse_view("Mines: 1\n?1.\n110")
    assert len(view.position.hidden) == 1


def test_a_wrong_number_in_our_notation_does_not_turn_a_column_into_labels():
    assert parse_position("1 # #\n2 # #", 1).level == Level(2, 3, 1)


def test_a_session_may_be_longer_than_a_position_may():
    shown = picture(["#" * 100] * 100, Level(100, 100, 10), 0)
    assert parse_position(f"{shown}\nMove> board\n" * 40).level == Level(100, 100, 10)


def test_a_capitalised_word_is_a_title_even_if_its_letters_are_neighbours():
    assert parse_board("No. 12\n*....\n.....").board == drawn("*.... .....")


def test_what_we_print_ourselves_gets_no_note():
    for seed in range(150):
        chance = random.Random(seed)
        level = Level(chance.randint(1, 13), chance.randint(2, 30), 1)
        record = random_game(seed, Level(level.rows, level.cols, 1 + level.area // 5))
        board = chance.choice([step.before for step in record.steps() if not step.before.over])
        assert parse_board(write_board(record.shared_board)).note == ""
        for numbered in (False, True):
            text = picture(board.faces(), board.level, len(board.flags), numbered=numbered)
            assert parse_view(text) == ((board.position, board.flags, True), "")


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
        "Total mines: 5",
        "A puzzle\n5",
        "5x6, 5 mines",
        "Mines: 5 Flags: 1",
    ],
)
def test_a_count_in_words_gives_the_total(line, hidden):
    assert parse_position(f"{line}\n{VIEW}".replace("#", hidden)) == POSITION


def test_a_count_that_may_leave_the_flags_out_is_refused():
    with pytest.raises(BadInput, match="line 1: It may or may not count the flagged mines"):
        parse_view(f"Left for me are 4 mines\n{VIEW}")


@pytest.mark.parametrize("hidden", "#x")
def test_a_position_with_no_total_says_so(hidden):
    view, _ = parse_view(VIEW.replace("#", hidden))
    assert (view.has_total, view.position.numbers) == (False, POSITION.numbers)


@pytest.mark.parametrize(
    ("parse", "written"),
    [
        (parse_view, "Mines: 10\n" + "\n".join(["1########\n" + "#########\n" * 8] * 2)),
        (parse_view, f"Mines: 10\n{VIEW}\n{VIEW}"),
        (parse_view, f"Mines: 10\n{VIEW}# The next one\n{VIEW}"),
        (parse_view, "Mines: 10\n" + beside(VIEW, "    ")),
        (parse_board, f"{ROWS}\n{ROWS}"),
        (parse_board, f"{ROWS}\n{ROWS[7:]}"),
        (parse_board, f"{ROWS}\n{ROWS}".replace("\n", "\n\n")),
        (parse_board, beside(ROWS, "    ")),
        (parse_board, beside(ROWS, "\t")),
        (parse_board, beside(BITS, "    ")),
        (parse_board, beside("\n".join(map(" ".join, ROWS.split())), "    ")),
    ],
)
def test_two_grids_are_refused_as_two(parse, written):
    with pytest.raises(BadInput, match="two boards"):
        parse(written)


@pytest.mark.parametrize(
    ("written", "size"),
    [
        (ROWS.replace("\n", "\n\n"), (5, 6)),
        (f"5 6 5\n{ROWS}5x6\nMove> 3x3", (5, 6)),
        (f"5\n6\n{ROWS}", (5, 6)),
        (f"Mind the top 2 rows\n{ROWS}", (5, 6)),
        (f"Corner of a 30x16 game\n{ROWS}", (5, 6)),
        (f"10x6\n{ROWS}\n{ROWS}", (10, 6)),
        (beside(ROWS, " "), (5, 12)),
    ],
)
def test_one_board_in_our_notation_is_read_with_no_note(written, size):
    given = parse_board(written)
    assert (given.board.level.rows, given.board.level.cols, given.note) == (*size, "")


@pytest.mark.parametrize("written", ["1,0,0,\n0,0,1,\n", "*,.,.,\n.,.,*,\n"])
def test_a_comma_at_each_rows_end_adds_no_column(written):
    assert parse_board(written).board == drawn("*.. ..*")


@pytest.mark.parametrize("heading", ["Mines: 7", "5 6 7"])
def test_a_wrong_total_is_refused(heading):
    with pytest.raises(BadInput, match=r'It says 7 mines, but "\*" marks 5'):
        parse_board(f"{heading}\n{ROWS}")


def test_a_blank_column_among_numbers_is_a_column():
    assert parse_board("*1 11\n11 1*\n11 11\n*1 11\n11 1*").board == drawn(
        "*.... ....* ..... *.... ....*"
    )


@pytest.mark.parametrize("between", ["", " "])
def test_spaces_for_empty_squares_never_give_another_board(between):
    read = 0
    for seed in range(400):
        board = random_board(random.Random(seed))
        rows = board.level.shape.lines(board.mines.paint(board.layout.numbers, b"*"))
        rows = [between.join(row.translate(dict(enumerate(" 12345678")))) for row in rows]
        # White space around a board is its margin.
        edges = [rows[0], rows[-1], *("".join(row[at] for row in rows) for at in (0, -1))]
        if all(map(str.strip, edges)):
            try:
                assert parse_board("\n".join(rows)).board == board, rows
                read += 1
            except BadInput:
                pass
    assert read > (0 if between else 100)


@pytest.mark.parametrize("written", ["#1 1#\n11 11", "# 1   1 #\n1 1   1 1", "#1\n\n11\n1#"])
def test_blanks_in_a_position_with_no_empty_square_are_not_dropped(written):
    try:
        assert parse_position(written, written.count("#")).level.area == 10
    except BadInput as error:
        assert "may stand for squares" in str(error)  # noqa: PT017 (either is right)


@pytest.mark.parametrize("form", ["{0}\n\n{1}", "{1}\n{0}", "{0}\n{0}\n\n{1}", "{0}\n# Mine\n{1}"])
def test_a_banner_as_wide_as_the_rows_is_refused(form):
    with pytest.raises(BadInput, match=r"may be a banner or a row|is not a row"):
        parse_view(form.format("######", VIEW), 5)
    with pytest.raises(BadInput, match=r"may be a banner or a row|is not a row"):
        parse_board(form.format("******", ROWS))


@pytest.mark.parametrize(
    "form",
    [
        "#\n# From the back page\n#\n{}",
        "# Puzzle 1\n{}# The end\n#\n",
        "## A title\n\n{}",
        "#Tricky\n{}",
        "######\n# Boxed\n######\n{}",
        "############\n## Puzzle ##\n############\n\n{}",
        "# Mines: 5\n# 5x6\n#\n{}",
    ],
)
def test_comments_are_passed_over(form):
    assert parse_position(form.format(VIEW), 5) == POSITION
    assert parse_position(form.format(VIEW.replace("#", "x")), 5) == POSITION
    assert parse_board(form.format(ROWS)).board == BOARD
    assert parse_board(form.format(ROWS.replace("*", "#"))).board == BOARD


def test_a_comment_may_lie_among_the_rows_and_may_state_the_total():
    assert parse_position("# Mines: 5\n" + VIEW.replace("...1", "# look here\n...1")) == POSITION


def test_a_hidden_row_under_a_comment_is_a_row():
    upside_down = "\n".join(VIEW.split()[::-1])
    assert parse_position(f"# A title\n{upside_down}", 5).level == Level(5, 6, 5)


@pytest.mark.parametrize("row", ["###### last row", "# # # # # # last row"])
def test_a_hidden_row_with_a_remark_is_no_comment(row):
    with pytest.raises(BadInput, match="line 5"):
        parse_view(VIEW.replace("######", row), 5)


def test_an_array_may_have_a_rule_below_it():
    assert parse_board(f"{ARRAY}\n-----").board == BOARD


def test_an_array_has_no_labels():
    array = [[0, 0, 1, 9], [1, 1, 2, 9], [2, 9, 9, 9], [3, 9, 9, 9]]
    for rows in (array, [list(column) for column in zip(*array, strict=True)]):
        with pytest.raises(BadInput, match="impossible"):
            mine_chances(parse_position(json.dumps(rows), 3))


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


def test_a_legend_outranks_our_notation():
    assert parse_board(". = mine\n.**\n***").board == drawn("*.. ...")
    with pytest.raises(BadInput, match='with "#" as a flag, as its legend asks'):
        parse_view(f"# = flag\n{VIEW}", 5)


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


@pytest.mark.parametrize("between", [",", " ", "\t"])
@pytest.mark.parametrize("cell", ["#DIV/0!", "#NAME", "# oops"])
def test_a_spreadsheets_error_is_no_comment(cell, between):
    table = "\n".join(map(between.join, BITS.split()))
    with pytest.raises(BadInput, match="line 1"):
        parse_board(cell + table[1:])


def test_a_table_is_read_as_a_spreadsheet_saves_it(saved):
    assert parse_board("1E+00,0,0\n0E+00,0,1.0E+00").board == drawn("*.. ..*")
    table = "\n".join(map(",".join, ["ABCDEF", *VIEW.split()]))
    assert parse_position(f"My puzzle,,,,,\n,,,,,\n{table}", 5) == POSITION


@pytest.mark.parametrize("fence", ["```json\n{}\n```", "```{}```\n", "`{}`"])
def test_a_json_object_may_come_from_a_chat(saved, fence):
    assert read_given(saved(fence.format(json.dumps({"board": ARRAY})))).board == BOARD
