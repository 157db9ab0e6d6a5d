import json
import random
from contextlib import suppress

import pytest

from minesweeper_tui import BadInput, parse_position
from minesweeper_tui.formats.boards.board_file import parse_board
from minesweeper_tui.formats.given import awaits_more, is_paste, read_given, read_paste
from minesweeper_tui.formats.notation.search import Ambiguous
from minesweeper_tui.formats.positions.position_file import parse_view
from tests.boards import SMALL, drawn
from tests.formats.notations import random_board, written_board, written_position

SEEDS = range(400)
BOARD = drawn(SMALL)
PLAYING = drawn(SMALL, "C5", "f A3")
SOLVED = ["0002*2", "1102*2", "*10122", "11001*", "000011", "000000"]
VIEW = ["0002##", "1102##", "F1012#", "11001#", "000011", "000000"]
HEX = "06 06 00 04 04 00 04 01 00 02 05 03"


def text(rows, old="", new="", *, between="", above=()):
    """These rows with some symbols swapped, one for one."""
    swaps = dict(zip(old, new, strict=True))
    return "\n".join([*above, *(between.join(swaps.get(s, s) for s in row) for row in rows), ""])


def copied(real=SOLVED, view=VIEW):
    head = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: Ada 2x2\n"
    head += "rows: 6\ncolumns: 6\nmines: 4\n"
    parts = {"real": text(real), "view": text(view, "#", "U")}
    return head + "".join(f"\n[{name}]\n{rows}" for name, rows in parts.items() if rows)


@pytest.mark.parametrize("smallest", [2, 4])
def test_a_board_in_any_notation_is_the_same_or_ambiguous(smallest):
    read = 0
    for seed in SEEDS:
        board, written = written_board(seed, smallest)
        with suppress(Ambiguous):
            given = parse_board(written)
            assert given.board == board, written
            read += 1
    assert read > 0.98 * len(SEEDS)


@pytest.mark.parametrize("smallest", [2, 4])
def test_a_position_in_any_notation_is_the_same_or_ambiguous(smallest):
    read = 0
    for seed in SEEDS:
        board, written, mines = written_position(seed, smallest)
        with suppress(Ambiguous):
            seen, note = parse_view(written, mines)
            assert seen.position == board.position, written
            # With no note it may be a .mine file, in which m is no flag.
            assert seen.flags == board.flags or ("m" in written and not note), written
            read += 1
    assert read > 0.95 * len(SEEDS)


@pytest.mark.parametrize("between", [",", ";", "\t", "|", " | "])
def test_a_table_with_empty_cells_is_never_read_as_another_board(between):
    read = 0
    for seed in SEEDS[:100]:
        board = random_board(random.Random(seed))
        rows = board.level.shape.lines(board.mines.paint(board.layout.numbers, b"x"))
        blanks = ["", *("12345678" if seed % 2 else [""] * 8)]
        with suppress(BadInput):
            assert (
                parse_board(text(rows, map(chr, range(9)), blanks, between=between)).board == board
            )
            read += 1
    assert read > 50


def test_a_row_that_lost_a_square_is_never_read_as_another_board():
    for seed in SEEDS:
        chance = random.Random(seed)
        rows = [list(row) for row in SOLVED]
        del chance.choice(rows)[chance.randrange(6)]
        zero, mine = chance.choice("0.-_"), chance.choice("*xM#9")
        with pytest.raises(BadInput, match="row has 5 squares"):
            parse_board(text(rows, "0*", zero + mine, between=chance.choice(["", *" ,;|\t"])))


@pytest.mark.parametrize(
    "written",
    [
        text(SOLVED, "012*", ["", "", "", "x"], between=","),
        text(SOLVED, "012*", ["", "", "", "x"], between="\t"),
        text(SOLVED, "012*", "OOOX", above=["6", "6"]),
        text(SOLVED, "012*", "\u2b1c\u2b1c\u2b1c\U0001f4a3"),
        text(SOLVED, "012*", "xxx*", between=" ", above=["6"]),
        text(SOLVED, "012*", ["||:zero:||", "||:one:||", "||:two:||", "||:bomb:||"]),
        text(SOLVED, "012*", ["[ ]", "[1]", "[2]", "[*]"]),
        text(SOLVED, "*", "Q"),
        text(SOLVED, "012*", ["0.0", "0.0", "0.0", "1.0"], between=","),
        text(SOLVED, "012*", ["0.", "1.", "2.", "-1."], between=" "),
        str([row.replace("0", " ") for row in SOLVED]),
        text(SOLVED, "*", ["-1"]),
        text(SOLVED, "0", " "),
        text(SOLVED, above=["6 6"]) + "0 0\n",
        text([f"> {row}" for row in SOLVED]),
        text([f"|{row}|" for row in SOLVED], "012", "   ", above=["+------+"]) + "+------+",
        text([f"{6 - at} {row} {6 - at}" for at, row in enumerate(SOLVED)], above=["  abcdef"]),
        "Title,,,,,,,\n,,,,,,,\n" + "".join(f",{','.join(row)},\n" for row in SOLVED),
        f"board = {SOLVED}",
        str([[symbol == "*" for symbol in row] for row in SOLVED]),
        str([[int(s == "*") for s in row] for row in SOLVED]).replace("[", "{").replace("]", "}"),
        HEX,
        HEX.replace(" ", ""),
        HEX.replace(" 04 01", "\n04 01").replace(" ", ", 0x"),
        copied(),
    ],
    ids=lambda written: written[:12],
)
def test_a_board_as_people_write_it_says_how_it_was_read(saved, written):
    given = read_given(saved(written, "board.json" if written[:2] == "[[" else "board"))
    assert given.board == BOARD
    assert given.note.startswith("Read as")


@pytest.mark.parametrize(
    ("written", "note"),
    [
        (text(VIEW, "0", ".", above=["Mines: 4"]), ""),
        (text(VIEW, "0", ".", above=["Mines: 4  Left: 3"]), ""),
        (text(VIEW, "0", ".", above=["6x6", "Mines: 4", "Mines left: 3"]), ""),
        (text(VIEW, above=["Remaining mines: 3"]), "3 remaining mines and 1 flag as a total of 4"),
        (text(VIEW, above=["Mines: 3 left"]), "a total of 4"),
        (text(VIEW, "#", "x", above=["3 mines to go"]), "a total of 4"),
        (text(VIEW, "#", ".", above=["Mines: 4"]), '"." as hidden and "F" as a flag'),
        (text(VIEW, "#0F", "-_!", above=["4"]), '"_" as empty, "-" as hidden, "!" as a flag and'),
        (text(VIEW, "#F", "X*", above=["6 6 4"]), "line 1 as the size and total"),
        (text(VIEW, "#0", "# ", between="|", above=["Bombs: 4"]), "a gap as empty"),
        (text(VIEW, "#F", ["10", "11"], between=" ", above=["mines=4"]), '"10" as hidden'),
        (copied(), "Metasweeper"),
    ],
    ids=lambda value: value[:16],
)
def test_a_position_says_how_it_was_read_unless_it_is_ours(written, note):
    seen, said = parse_view(written)
    assert seen == (PLAYING.position, PLAYING.flags, True)
    assert note in said
    assert bool(note) == bool(said)


def test_the_api_prints_nothing(capsys):
    assert parse_position(text(VIEW, "#", "x"), 4) == PLAYING.position
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("arguments", [(b"1#",), ("1#", "1")])
def test_a_wrong_argument_is_named(arguments):
    with pytest.raises(TypeError, match=r"`(text|mines)` must be"):
        parse_position(*arguments)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("4 4\n..*.\n....\n....\n*...\n" + text(SOLVED, "012", "...", above=["6 6"]), "two boards"),
        ("Field #1:\n*1\n11\n\nField #2:\n" + text(SOLVED), "two boards"),
        ("Easy\n*..\nHard\n" + text(SOLVED, "012", "..."), "two boards"),
        ("2 2\nx.\n..\n3 3\nx..\n...\n...\n", "line 4: It seems to hold two boards"),
        ("x.\n..\n\nx.\n..\n..", "two boards.*or take out the blank lines"),
        ("[[1,0],[0,0]]\n[[0,1],[0,0]]", "two boards"),
        ("[[1,0],[0,0]", "brackets don't match"),
        ("[[1,0],0,0,[0,0]]", "between its rows"),
        (text(SOLVED[:5], "012", "...", above=["6 6"]), "size is 6 by 6, but the board has 5 rows"),
        (text(SOLVED[:5], "012", "...", above=["My 6x6 board"]), "size is 6 by 6"),
        (text(SOLVED, above=["rows: 7"]), "line 1: This says 7 rows"),
        (text(SOLVED, above=["6 rows, 5 columns"]), "This says 5 columns"),
        (text(SOLVED, above=["Mines: 5"]), r'says 5 mines, but "\*" marks 4'),
        (
            text(SOLVED).replace("*1", "*2"),
            r'line 3, column 2: This number is wrong: "2" touches 1',
        ),
        (text(SOLVED, "012*", "###x"), 'ambiguous: "#" may be a mine or none'),
        ("1,1,,\nx,1,,\n1,1,,\n,,,\n", "ambiguous: the gaps at its edges may be squares"),
        ("1,0,0,NaN\n0,0,1,0\n0,0,0,0", 'line 1, column 7: "N" is not a square'),
        ("1,0,0\n0,,1\n0,1,0", "line 2, column 2: a gap is not a square"),
        (text(VIEW), "It is a position"),
        (text(VIEW, "#F", "xx"), "It is a position, or a board with wrong numbers"),
        (copied(real=[]), "It is a position"),
        (copied(real=SOLVED[:5]), "line 5: This says 6 rows"),
        (HEX[:-3], "should have 12 bytes, not 11"),
    ],
    ids=lambda value: value[:16],
)
def test_a_board_is_refused_for_its_real_cause(saved, written, message):
    with pytest.raises(BadInput, match=message):
        read_given(saved(written))


def test_a_total_settles_which_symbol_is_the_mine():
    assert parse_board(text(SOLVED, "012*", "###x", above=["Mines: 4"])).board == BOARD


def test_a_title_that_speaks_of_another_size_is_no_statement():
    assert parse_board(text(SOLVED, "012", "...", above=["A 2x2 trap", "12/25"])).board == BOARD


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (text(VIEW[:5], above=["6x6", "Mines: 4"]), "size is 6 by 6, but the board has 5 rows"),
        (text(VIEW, "#", "H", above=["6x5x4"]), "line 7: This is row 6, but the size says 5 rows"),
        ("Mines: 4\n1#\n##\nNext one\n" + text(VIEW), "two boards"),
        (text(["11##", "F1##", "11##"], "#", " ", above=["2"]), "Spaces seem to stand for squares"),
        (text(VIEW, "#", "x"), "number of mines is missing"),
        (text(VIEW, "#", "x", above=["6"]), "6 above its rows may be the size or the total"),
        (text(VIEW, "#", "x", above=["2"]), 'the total is 2 mines.*"x" as hidden'),
        (text(VIEW, "#", "x", above=["4"]).replace("F", "z"), 'line 4, column 1: "z" is not a'),
        ("Mines: 1\n-1.\n-1.", 'ambiguous: "-" may be hidden or empty. Write # for hidden'),
        (text(SOLVED, above=["4"]), "a board file or a finished game"),
        (text(VIEW, "F", "X", above=["4"]), '"X" belongs to a finished game.*If it is a flag'),
        (str(drawn("*.. ...", "C1", "A1")), "finished game"),
        (copied(view=[]), "a board file"),
        (copied(view=["@@" + row[2:] for row in VIEW]), "finished game"),
    ],
    ids=lambda value: value[:16],
)
def test_a_position_is_refused_for_its_real_cause(written, message):
    with pytest.raises(BadInput, match=message):
        parse_position(written)


def test_x_and_a_star_under_our_own_labels_are_no_finished_game():
    written = str(PLAYING).replace("#", "X").replace("F 1", "* 1")
    assert parse_view(written)[0] == (PLAYING.position, PLAYING.flags, True)


EMOJI = {ord(d): f"{d}\ufe0f\u20e3" for d in "012"} | {ord("*"): "\U0001f4a3", ord("#"): "\u2b1c"}
PASTES = [
    copied(),
    copied(*([row.translate(EMOJI) for row in rows] for rows in (SOLVED, VIEW))),
    str([[-1 if s == "*" else int(s) for s in row] for row in SOLVED]).replace("], ", "],\n "),
    HEX,
]


@pytest.mark.parametrize("paste", PASTES, ids=len)
def test_what_another_program_copied_may_be_pasted_whole_or_on_one_line(paste):
    for written in (paste, " ".join(paste.split())):
        assert is_paste(written)
        assert read_paste(written).board == read_given(written).board == BOARD


@pytest.mark.parametrize("paste", PASTES, ids=len)
def test_a_prompt_can_tell_where_a_paste_ends(paste):
    lines = paste.splitlines()
    waits = [awaits_more("\n".join(lines[: at + 1])) for at in range(len(lines))]
    assert waits == [True] * (len(lines) - 1) + [False]


FENCES = [
    "```\n{}\n```",
    "```{}```",
    "```{}\n```\n",
    "```text\n{}```",
    "```c\n{}\n```",
    "Try this:\n```{}```\nGood luck",
    "`{}`",
]


def spoilers(rows, *, opened="", mine="boom"):
    """A chat's board, with the symbols in `opened` left out of their spoilers."""
    names = {"0": ":zero:", "1": ":one:", "2": ":two:", "*": f":{mine}:"}
    squares = [name if s in opened else f"|| {name} ||" for s, name in names.items()]
    return text(rows, names, squares, between=" ")


@pytest.mark.parametrize("fence", FENCES)
@pytest.mark.parametrize(
    "written",
    [
        text(SOLVED, "012", "..."),
        text(SOLVED, "012*", "ooox"),
        text(SOLVED, "0", " "),
        spoilers(SOLVED),
        json.dumps(SOLVED),
    ],
    ids=lambda written: written[:6],
)
def test_a_board_may_be_in_a_chats_fence(saved, fence, written):
    assert read_given(saved(fence.format(written.rstrip("\n")))).board == BOARD


@pytest.mark.parametrize("fence", FENCES)
@pytest.mark.parametrize(
    "written",
    [str(PLAYING), text(VIEW), text(VIEW, "#", "x"), text(VIEW, "#", "H", above=["6x6x4"])],
    ids=lambda written: written[:6],
)
def test_a_position_may_be_in_a_chats_fence(fence, written):
    assert parse_position(fence.format(written.rstrip("\n")), 4) == PLAYING.position


def test_each_row_or_square_may_have_backticks_of_its_own():
    assert read_paste(text(f"`{row}`" for row in SMALL.split())).board == BOARD
    assert parse_board(text([f"||`{s}`||" for s in row] for row in SOLVED)).board == BOARD


def test_two_fenced_boards_are_not_joined():
    with pytest.raises(BadInput, match="line 3: It seems to hold two boards"):
        parse_board("```*..\n...```\n```.*.\n...```")


def test_a_chats_board_may_have_squares_outside_spoilers():
    assert parse_board(spoilers(SOLVED, opened="01")).board == BOARD


def test_an_unknown_emoji_is_named():
    with pytest.raises(BadInput, match='line 1: ":tada:" is not an emoji that stands for a square'):
        parse_board(spoilers(SOLVED, mine="tada"))


def test_a_title_may_have_any_emoji():
    assert parse_board(f":tada: Round :one: | easy\n{spoilers(SOLVED)}").board == BOARD


def test_rows_of_0_and_1_are_no_hexadecimal(saved):
    assert read_given(saved("1010\n0001\n0000")).board == drawn("*.*. ...* ....")


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("x,0\n" * 600, "255 rows"),
        ("x," * 9000, "255 columns"),
        ("x," * 500_001, "1,000,000 characters"),
    ],
    ids=len,
)
def test_the_limits_hold_in_any_notation(written, message):
    for parse in (parse_board, parse_position):
        with pytest.raises(BadInput, match=message):
            parse(written)
