import textwrap
from dataclasses import replace

import pytest

from minesweeper_tui import LEVELS, BadInput, Square, deal
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.race import Finish
from minesweeper_tui.engine.record import Origin, Result
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.formats.boards.share_message import write_message
from minesweeper_tui.formats.given import awaits_more, is_paste, read_given, read_paste
from tests.boards import SMALL, drawn, recorded

WON = ("C5", "f A3", "F3", "F2", "F1")
BOARD = drawn(SMALL, start="C5")
CODE = write_code(BOARD)
RECORD = replace(recorded(SMALL, *WON), ms=47_213)
MESSAGE = write_message(RECORD, "Daily 2030-01-31")
TO_THE_CODE = MESSAGE[: MESSAGE.index(CODE) + len(CODE)]
LINK = "https://llamasweeper.com/#/game/board-editor?b=0606&m=10k0200"


def test_a_message_is_one_line_with_the_title_result_time_code_and_what_to_do():
    assert MESSAGE.split(CODE) == [
        "Minesweeper, Daily 2030-01-31: I won in 47.21 s. Same board: ",
        " (paste all this into the game to play it)",
    ]


def test_a_message_with_figures_has_the_speed_and_reads_the_same():
    message = write_message(RECORD, "Daily 2030-01-31", figures=True)
    assert "I won in 47.21 s, 0.08 3BV/s. Same board" in message
    assert read_paste(message) == read_paste(MESSAGE)


@pytest.mark.parametrize(
    "text",
    [
        MESSAGE,
        TO_THE_CODE,
        MESSAGE.lower(),
        MESSAGE.upper(),
        f"\u201c{MESSAGE}\u201d",
        f"_{MESSAGE}_",
        f"```\n{MESSAGE}\n```",
        MESSAGE.replace("47.21 s", "**47\\.21\u00a0s**"),
        MESSAGE.replace(" ", "\r\n"),
        f"[12:01] Ada: I won in 3.00 s once, with 12 ms 1 click.\n{MESSAGE} see example.org",
        f"Are ms1abc codes safe?\n> {MESSAGE}\nI won in 12.00 s, 3.00 3BV/s!",
    ],
    ids=len,
)
def test_a_message_gives_its_board_and_time_however_it_arrives(saved, text):
    for given in (read_paste(text), read_given(text), read_given(saved(text))):
        assert given == (BOARD, Finish(Result.WON, 47_210), False, "")


@pytest.mark.parametrize("mark", ["", "> ", ">> ", "| "])
def test_a_message_may_be_broken_anywhere(mark):
    for width in range(1, len(MESSAGE)):
        lines = [mark + MESSAGE[at : at + width] for at in range(0, len(MESSAGE), width)]
        for joiner in "\n ":
            given = read_given(joiner.join(lines))
            assert (given.board, given.rival.ms) == (BOARD, 47_210)


@pytest.mark.parametrize(
    ("record", "words", "assisted"),
    [
        (recorded(SMALL, "C5", "E1"), ": I lost after 1.00 s", False),
        (recorded(SMALL, "C5", "hint", *WON[1:]), ": I won with help in 5.00 s", True),
        (recorded(SMALL, "C5", "E1", "undo", *WON[1:]), ": I won with help", True),
        (recorded(SMALL, *WON, origin=Origin.RETRY), ": I won on a retry in 4.00 s", None),
        (recorded(SMALL, "C5", "E1", origin=Origin.RETRY), ": I lost on a retry after", None),
        (recorded(SMALL, "C5", "F3"), ": I stopped after", False),
        (recorded("*..", "C1"), ": I won in 0.00 s.", False),
        (recorded(SMALL, *WON, player="Ada\n L"), ": Ada? L's game, won in", False),
        (recorded(SMALL, *WON, origin=Origin.IMPORTED), ": an imported game, won in", False),
        (recorded(SMALL, "C5", "E1", player="won in 1.00 s. Same board"), "game, lost", False),
        (recorded(SMALL, *WON, dealing=Dealing.FAIR), ". Same board, fair rules: ms1", False),
    ],
)
def test_a_message_tells_whose_game_it_was_and_how_it_ended(record, words, assisted):
    message = write_message(record, "Small")
    assert words in message
    given = read_paste(f"Yesterday I won in 9.00 s, 1.00 3BV/s, by fair rules. {message}")
    finish = Finish(Result.of(record.state().board), record.ms, assisted, record.dealing.fair)
    races = assisted is not None
    assert given == (record.shared_board, finish if races else None, record.dealing.fair, "")


@pytest.mark.parametrize(
    ("words", "finish"),
    [
        ("Small: won in 4.20 s, 0.95 3BV/s", (Result.WON, 4200, False)),
        ("Small retry: won with help in 4.20 s, 0.95 3BV/s", (Result.WON, 4200, True)),
        ("Practice 2030-01-31: won in 4.20 s, 0.95 3BV/s", None),
        ("Small no-guess: lost after 61.00 s, 0.02 3BV/s", (Result.LOST, 61_000, False)),
        ("Small: stopped after 0.00 s", (Result.UNFINISHED, 0, False)),
    ],
)
def test_released_messages_still_read(words, finish):
    given = read_paste(f"Minesweeper, {words}. Same board: {CODE}")
    assert given == (BOARD, finish and Finish(*finish), False, "")


@pytest.mark.parametrize(
    ("words", "finish", "fair"),
    [
        ("Small: won in 4.20 s, 0.95 3BV/s. Same board, fair rules", (Result.WON, 4200), True),
        ("Daily 2030-01-31: won in 4.20 s, 0.95 3BV/s. Same board", (Result.WON, 4200), False),
        (
            "Small: Ada's game, lost after 1.00 s, 1.00 3BV/s. Same board",
            (Result.LOST, 1000),
            False,
        ),
        ("Small: won on a retry in 4.20 s, 0.95 3BV/s. Same board", None, False),
    ],
)
def test_messages_of_release_1_2_still_read_and_end_at_their_code(words, finish, fair):
    message = f"Minesweeper, {words}: {CODE}"
    assert read_paste(message) == (BOARD, finish and Finish(*finish, fair=fair), fair, "")
    assert not awaits_more(message)


def test_a_plain_code_has_no_time_to_beat():
    assert read_paste(CODE).rival is None


@pytest.mark.parametrize(
    "text",
    [
        TO_THE_CODE[:-1],
        TO_THE_CODE[: -len(CODE)],
        *(MESSAGE.replace(CODE, code) for code in (CODE[:-1], CODE[:-5] + "00000", "")),
    ],
)
def test_a_damaged_message_says_so(text):
    with pytest.raises(BadInput, match="cut short"):
        read_given(text)


@pytest.mark.parametrize("width", [50, 70, len(TO_THE_CODE), 100])
def test_a_prompt_can_tell_when_a_message_has_more_lines(width):
    lines = textwrap.wrap(MESSAGE, width)
    lines[-1:] = lines[-1][:-9], lines[-1][-9:]
    waits = [awaits_more("\n".join(lines[:count])) for count in range(1, len(lines) + 1)]
    assert waits == [True] * (len(lines) - 1) + [False]


@pytest.mark.parametrize("text", ["1", "expert", "minesweeper", f"{CODE}.txt", "my ms1abc.txt"])
def test_a_name_is_no_paste(text):
    assert not is_paste(text)
    assert not awaits_more(text)


@pytest.mark.parametrize(
    "text",
    [
        LINK + "0",
        "https://example.org/zini/?b=66&m=10k02000&zini=4",
        "https://example.org/?m=10K02000&b=006006",
        "https://example.org/?b=0606&amp;m=10k02000",
        f"Try <{LINK}0>, it is hard.",
        f"Try {LINK}\n0 today",
    ],
)
def test_a_link_gives_its_layout(saved, text):
    for given in (read_paste(text), read_given(text), read_given(saved(text))):
        assert (given.board, "link" in given.note) == (drawn(SMALL), True)


@pytest.mark.parametrize(
    ("size", "rows", "cols"), [("611", 11, 6), ("1106", 6, 11), ("6011", 11, 60)]
)
def test_a_links_height_has_at_least_as_many_digits_as_its_width(size, rows, cols):
    level = read_paste(f"?b={size}&m=g{'0' * ((rows * cols - 1) // 5)}").board.level
    assert (level.rows, level.cols) == (rows, cols)


@pytest.mark.parametrize(("size", "level"), [(1, "medium"), (2, "intermediate"), (3, "expert")])
def test_a_link_may_name_a_level(size, level):
    mines = deal(LEVELS[level], Square(0, 0), seed=size).mines
    bits = "".join(str(int(square in mines)) for square in mines.shape.all)
    fives = (bits[at : at + 5].ljust(5, "0") for at in range(0, len(bits), 5))
    digits = "".join("0123456789abcdefghijklmnopqrstuv"[int(five, 2)] for five in fives)
    assert read_paste(f"https://example.org/?b={size}&m={digits}").board.mines == mines


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LINK, "has 7 digits, and needs 8"),
        (LINK + "z", 'no layout has "z"'),
        (LINK.partition("&")[0], "no m="),
        (LINK.replace("0606", "6") + "0", "not a size"),
        (LINK.replace("0606", "999999"), "from 1 to 255"),
        (f"{LINK}0\n{LINK}0", "several codes"),
    ],
)
def test_a_bad_link_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        read_given(text)
