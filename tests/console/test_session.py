import os
import re
import textwrap
from pathlib import Path

import pytest

from tests.command import run

WIN = ("C5", "f A3", "F3", "G2", "F2", "F1")


@pytest.fixture
def typed(small_file):
    def play(*lines, options=(), board=("--board", small_file)):
        ran = run("--plain", *board, *options, typed="".join(f"{line}\n" for line in lines))
        assert (ran.status, ran.err) == (0, "")
        return ran.out

    return play


def answer_to(line, out):
    return out.rpartition(f"> {line}\n")[2].partition("\nMove>")[0]


def test_a_game_is_won_in_four_moves(typed):
    out = typed(*WIN)
    assert answer_to("f A3", out).splitlines()[:4] == [
        "    A B C D E F     Mines: 4  Flags: 1",
        " 1  . . . 2 # #",
        " 2  1 1 . 2 # #",
        " 3  F 1 . 1 2 #",
    ]
    assert "Board cleared in 4 moves" in out
    assert re.search(r"\n3BV 4, .* 3BV/s, 80% efficiency.*\nShare code: ms1", out)
    assert "\x1b" not in out


@pytest.mark.skipif("MINESWEEPER_SAMPLES" not in os.environ, reason="needs the sample files")
def test_the_reference_game_is_reproduced_exactly(typed):
    samples = Path(os.environ["MINESWEEPER_SAMPLES"])
    out = typed(*WIN, board=("--board", samples / "reference-board.txt"))
    middle, end = (samples / "reference-game.md").read_text().split("```")[1::2]
    assert middle in out
    assert end in out


def test_a_loss_uncovers_the_board_and_gives_the_verdict_and_reason(typed):
    out = answer_to("E1", typed("C5", "F3", "f F1", "E1"))
    assert " 1  . . . 2 X -\n 2  1 1 . 2 * 2\n" in out
    assert "Boom! E1" in out
    assert "F2 was safe, and E1 was a certain mine.\nWhy was E1 a mine? The 2 at D1" in out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("C5", "C5 is already open."),
        ("A3", "A3 is flagged."),
        ("G2", "G2 is off the board. It runs from A1 to F6."),
        ("E3", "its neighbours' flags don't match"),
        ("banana", 'I don\'t understand "banana".'),
        ("2,3", "Type B3 to dig"),
        ("f 2, 3", "a column letter, then a row number"),
        ("look", "Look where?"),
        ("look z9", "Z9 is off the board."),
    ],
)
def test_each_refusal_has_its_message_and_is_no_move(typed, line, message):
    out = typed("c 5", "f a3", line, "F3", "F2", "F1")
    assert message in answer_to(line, out)
    assert "4 moves" in out


def test_numbered_coordinates_are_row_then_column_from_0(typed):
    out = typed("4,2", "f 2, 0", "B3", "9,9", "2, 5", "0,4", options=("--coords", "numbers"))
    assert "    0 1 2 3 4 5     Mines: 4  Flags: 1\n 0  . . . 2 # #" in out
    assert "row,col, counted from 0. Type 2,1 to dig" in answer_to("B3", out)
    assert "It runs from 0,0 to 5,5." in out
    assert "Boom! 0,4" in out
    assert not re.search(r"\b[A-F][1-6]\b", out.partition("Boom")[2])


def test_the_menu_is_numbered_and_checks_a_custom_size(typed):
    out = typed("0", "6", "3", "x", "5", "256", "7", "27", "26", board=())
    assert re.search(r"1 Small.*\n.*2 Medium.*\n.*3 Large", out)
    for message in (
        '"0" is not on',
        "Rows must be from 4",
        "whole number",
        "Columns must",
        "1 to 26",
    ):
        assert message in out
    assert "5x7, 26 mines" in out


def test_the_menu_remembers_the_level_and_the_kind_of_board(typed):
    typed("8", "8", "hard", "a1", board=())
    assert "Large no-guess (10x12" in typed("", board=())


def test_play_again(typed):
    out = typed(*WIN, "maybe", "y", "menu", "2")
    assert "Type y, n" in out
    assert out.count("Small (6x6, 4 mines). Type") == 2
    assert "Medium (9x9" in out
    assert typed(*WIN, "n", "help").endswith("(y/n) n\n")


def test_undo_takes_back_a_fatal_move_when_asked_twice(typed):
    out = typed("C5", "E1", "undo", "undo", "F3", "F2", "F1")
    assert "Type undo again" in out
    assert re.search(r"cleared in 4 moves.*\nYou had help", out)


def test_hints_climb_to_the_square(typed):
    out = typed("hint", "C5", "F3", *["hint"] * 4)
    assert re.search(r"(?s)hint again.*is a safe square.*Look at the.*Dig F2", out)


def test_help_before_a_protected_first_dig_is_free(typed):
    assert "always safe" in typed("hint", "odds", "A1", board=("--level", "expert"))
    assert run("history", "--json").objects[0]["assisted"] is False


def test_odds(typed):
    assert "  3  *   1   .   1   2  ok\n" in typed("C5", "odds", "odds")


def test_resume_goes_back_to_an_unfinished_game(typed):
    assert "no unfinished game" in typed(options=["--resume"], board=())
    typed("C5", "f A3", "quit")
    out = typed("F3", "F2", "F1", options=["--resume"], board=())
    assert out.startswith("Resumed: Small")
    assert "4 moves" in out


def test_look_and_brief_say_the_board_in_words(typed):
    out = typed("C5", "f A3", "look a2", "F3", options=["--brief"])
    assert "#" not in out
    assert answer_to("f A3", out).startswith("A3 is flagged.")
    assert answer_to("look a2", out).startswith("A2 is 1. Above, A1 is empty. Above right, B1")
    assert answer_to("F3", out).startswith("Opened 1 square. F3 is 2.")


def test_a_start_square_is_announced_and_required(typed, small_file):
    small_file.write_text(small_file.read_text() + "Start: C5\n")
    out = typed("E1")
    assert "Start at C5." in out
    assert "starts at C5" in answer_to("E1", out)


def test_a_share_code_plays_the_same_board_from_the_same_square(typed):
    code = re.search(r"Share code: (\S+)", typed(*WIN))[1]
    out = typed(*WIN, board=("--board", code.upper()))
    assert "Start at C5." in out
    assert f"Share code: {code}" in out


def test_odd_input_is_only_nonsense(small_file):
    typed = b"\xef\xbb\xbfC5\r\n\xff\x1b[2J\x00\n" + b"x" * 100_000 + b"\n\nF3\nF2\nF1"
    ran = run("--board", small_file, typed=typed)
    assert (ran.out.count("don't understand"), "\x1b" in ran.out) == (2, False)
    assert "4 moves" in ran.out


def test_a_board_that_cannot_be_found_is_never_swapped_for_an_ordinary_one(typed):
    out = typed("C3", board=("--rows", 16, "--cols", 30, "--mines", 400, "--no-guess", "--seed", 1))
    assert "no-guess" in answer_to("C3", out).lower()
    assert run("history", "--json").objects == []


def test_with_a_damaged_store_the_game_plays_and_says_what_was_not_saved(home, small_file):
    home.mkdir()
    (home / "games.sqlite3").write_text("junk" * 100)
    ran = run("--board", small_file, typed="\n".join(WIN))
    assert (ran.status, "cleared" in ran.out, ran.err.count("not being saved")) == (1, True, 1)
    assert "moves were not saved" in ran.err.splitlines()[-1]


def test_another_command_in_between_makes_the_first_assist_ask_again(typed):
    assert typed("C5", "hint", "look a1", "hint").count("Type hint again") == 2


def test_rows_numbers_and_odds_can_be_heard(typed):
    out = typed(
        "C5",
        "look row 1",
        "look row 7",
        "numbers",
        "odds f3",
        "odds f3",
        "odds",
        options=["--brief"],
    )
    assert answer_to("look row 1", out) == "A1 to C1 are empty. D1 is 2. E1 to F1 are hidden."
    assert answer_to("look row 7", out) == "There is no row 7."
    assert answer_to("numbers", out).startswith("Unfinished numbers: D1 is 2, A2 is 1,")
    assert answer_to("odds f3", out) == "F3 is safe."
    assert "0%: F1, F2 and F3. 100%: E1, E2, A3 and F4." in answer_to("odds", out)


def test_the_menu_takes_a_code_and_can_be_left(typed):
    code = re.search(r"Share code: (\S+)", typed(*WIN))[1]
    out = typed(code[:-1], code, "C5", "menu", "back", *WIN[1:], board=())
    assert (out.count("Level ("), "4 moves" in out) == (3, True)


def test_a_chord_that_loses_names_the_wrong_flag(typed):
    assert "Boom! F4 was a mine: the flag at F3 was wrong." in typed("C5", "f F3", "E4")


def test_bad_luck_is_printed_with_its_reason(typed, small_file):
    small_file.write_text(".....\n.....\n*.**.\n....*\n")
    assert "Bad luck: nothing was safe, and a risk of 20% was reasonable." in typed("A1", "E4")


def test_bad_luck_offers_a_fair_game(typed, small_file):
    small_file.write_text(".....\n.....\n*.**.\n....*\n")
    assert "Type fair" in answer_to("E4", out := typed("A1", "E4", "fair"))
    assert "fair (4x5" in out.rpartition("(y/n) fair")[2]


def test_in_a_fair_game_the_same_guess_is_no_mine(typed, small_file):
    small_file.write_text(".....\n.....\n*.**.\n....*\n")
    assert "Boom" not in typed("A1", "E4", options=["--fair"])


def test_training_is_on_the_menu(typed):
    assert "1 of 5" in typed("t", board=())


def test_help_gives_the_rules_and_each_command_in_the_notation_in_use(typed):
    said = answer_to("help", typed("help", options=("--coords", "numbers")))
    assert said.startswith("Dig every square that isn't a mine")
    assert re.search(r"^  f 2,1 +put a flag", said, re.MULTILINE)
    for command in ("hint", "odds", "undo", "pause", "numbers", "board", "quit"):
        assert f"\n  {command} " in said


def test_the_typed_game_and_the_review_explain_a_loss_alike(typed, tmp_path):
    board = tmp_path / "coin.txt"
    board.write_text("*.*...\n..*...\n......\n......\n....*.\n")
    why = "Bad luck: a true 50/50. There are just two ways."
    assert why in " ".join(typed("A4", "A1", board=("--board", board)).split())
    assert why in " ".join(run("review", "last").out.split())


def test_new_follows_the_kind_of_board_after_going_back(typed):
    out = typed(
        "C5", "menu", "8", "8", "8", "back", "new", board=("--level", "medium", "--seed", 1)
    )
    assert "Medium hard no-guess (9x9" in out


@pytest.mark.parametrize("pasted", [True, False])
def test_a_shared_message_gives_the_board_and_the_time_to_beat(typed, pasted):
    code = run("generate", "--seed", 1, "--json").objects[0]["code"]
    message = f"Minesweeper, Medium: won in 5.00 s, 2.00 3BV/s. Same board: {code}"
    out = typed(message, board=()) if pasted else typed(board=("--board", message))
    assert "The time to beat is 5.00 s." in out


def test_a_message_for_a_finished_board_is_compared_with_the_first_try_at_once(typed):
    message = re.search("For a chat: (.*)", typed(*WIN))[1]
    message = re.sub(r"[0-9.]+ s\.", "500.00 s.", message)
    verdict = r"You win\. On your first try you took [0-9.]+ s, and they took 500\.00 s\."
    assert re.search(verdict, typed(message, board=()))


@pytest.mark.parametrize("width", [60, 70, 80, 90, 100, 110])
def test_no_line_of_a_wrapped_message_is_taken_for_a_move(typed, width):
    message = re.search("For a chat: (.*)", typed(*WIN))[1]
    out = typed(*textwrap.wrap(message, width), board=())
    assert out.endswith("Move> \n")
    assert out.count("Move>") == 1
