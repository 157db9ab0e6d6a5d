from dataclasses import FrozenInstanceError

import pytest

from minesweeper_tui import LEVELS, BadInput, Board, IllegalMove, Move, Square
from minesweeper_tui.engine.move import Reason
from tests.boards import SMALL, drawn, played, squares


def refusal(board, move):
    with pytest.raises(IllegalMove) as caught:
        played(board, move)
    return caught.value.reason


def test_a_move_makes_a_new_board_and_leaves_the_old_one():
    before = drawn(SMALL)
    after = played(before, "C5")
    assert (len(before.opened), len(after.opened)) == (0, 29)
    with pytest.raises(FrozenInstanceError):
        before.flags = after.opened


def test_boards_with_the_same_state_are_equal_and_hash_alike():
    assert len({drawn(SMALL, "C5", "f A3"), drawn(SMALL, "f A3", "C5")}) == 1


def test_flood_fill_stops_at_a_flag():
    assert drawn(".... ...*", "f A2", "A1").faces() == ["..1#", "F.1#"]


def test_flood_fill_never_wraps_round_an_edge():
    assert drawn("..*.. ..*.. ..*..", "A2").faces() == [".2###", ".3###", ".2###"]


def test_flood_fill_crosses_the_largest_board():
    drawing = " ".join(["." * 255] * 254 + ["." * 254 + "*"])
    assert drawn(drawing, "A1").status == "won"


def test_winning_needs_no_flags_and_flags_the_mines():
    board = drawn(SMALL, "C5", "F3", "F2", "F1")
    assert (board.status, board.mines_left) == ("won", 0)
    assert board.faces()[:3] == ["...2F2", "11.2F2", "F1.122"]


def test_a_loss_marks_the_fatal_mine_and_wrong_flags():
    board = drawn(SMALL, "C5", "f A3", "f F3", "E1")
    assert board.status == "lost"
    assert board.faces()[:4] == ["...2X#", "11.2*#", "F1.12-", "11..1*"]
    assert board.faces(uncover=True)[:4] == ["...2X2", "11.2*2", "*1.12-", "11..1*"]


def test_nothing_is_uncovered_while_the_game_is_on():
    board = drawn(SMALL, "C5")
    assert board.faces(uncover=True) == board.faces()


def test_a_chord_opens_the_other_neighbours():
    board = drawn(SMALL, "C5", "f F4")
    assert played(board, "E4").opened - board.opened == squares("F3")


def test_a_chord_loses_on_a_wrong_flag():
    assert drawn(SMALL, "C5", "f F3", "E4").exploded == squares("F4")


def test_a_blank_chords_what_a_flag_kept_from_the_flood():
    assert Square.parse("A6") in drawn(SMALL, "f A6", "C5", "f A6", "B6").opened


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("A3", Reason.FLAGGED),
        ("C5", Reason.ALREADY_OPEN),
        ("A2", Reason.ALREADY_OPEN),
        ("f C5", Reason.OPEN_TAKES_NO_MARK),
        ("E3", Reason.FLAGS_DO_NOT_MATCH),
        ("c F1", Reason.NOT_A_NUMBER),
        ("G2", Reason.OFF_BOARD),
        ("A0", Reason.OFF_BOARD),
        ("f A7", Reason.OFF_BOARD),
    ],
)
def test_each_refusal_has_its_reason(move, reason):
    assert refusal(drawn(SMALL, "C5", "f A3"), move) is reason


def test_too_many_flags_do_not_chord_either():
    board = drawn(SMALL, "C5", "f E2", "f F2", "f F3")
    assert refusal(board, "E3") is Reason.FLAGS_DO_NOT_MATCH


def test_a_finished_board_takes_no_move():
    assert refusal(drawn(SMALL, "E1"), "f A1") is Reason.GAME_OVER


def test_a_start_square_must_be_dug_first():
    board = drawn(SMALL, start="C5")
    with pytest.raises(IllegalMove, match="starts at C5"):
        played(board, "A1")
    assert played(board, "f A3", "C5", "F3").status == "playing"


def test_only_a_dig_of_a_free_square_needs_a_deal():
    board = played(Board.undealt(LEVELS["small"]), "f A1")
    moves = ("B2", "A1", "f B2", "c B2", "Z9")
    assert [board.needs_deal(Move.parse(move)) for move in moves] == [True, *[False] * 4]


@pytest.mark.parametrize(("question_marks", "faces"), [(False, "F#F#"), (True, "F?#F")])
def test_the_flag_button_cycles(question_marks, faces):
    board, seen = drawn(SMALL), ""
    for _ in faces:
        board = board.apply(board.next_mark(Square(0, 0), question_marks=question_marks))
        seen += board.faces()[0][0]
    assert seen == faces


def test_a_question_mark_protects_nothing():
    assert drawn(SMALL, "? A1", "? C5", "C5").faces() == drawn(SMALL, "C5").faces()


def test_a_position_holds_only_what_is_open():
    one, other = drawn("..*. ..*.", "A1", "f C1"), drawn("..*. ..*.", "A1", "f D2")
    assert one.position == other.position
    assert [one.position.number(Square(0, col)) for col in range(4)] == [0, 2, 0, 0]


def test_unfinished_numbers_are_those_with_an_unflagged_hidden_neighbour():
    assert drawn(".... .... ..*.", "A1", "f C3").unfinished_numbers == squares("C2 D2")


def test_only_a_safe_start_square_that_is_still_hidden_is_awaited():
    boards = drawn(SMALL), drawn(SMALL, start="E1"), drawn(SMALL, "C5", start="C5")
    assert [board.awaits_start for board in boards] == [False] * 3
    assert drawn(SMALL, start="C5").awaits_start


def test_distance_counts_arrow_presses():
    assert Square.parse("B5").distance(Square.parse("E1")) == 7


@pytest.mark.parametrize(
    ("square", "flags"), [("D1", "E1 E2"), ("D2", "E1 E2"), ("E3", ""), ("C5", ""), ("F1", "")]
)
def test_a_number_is_sure_of_its_flags_when_it_has_no_hidden_square_to_spare(square, flags):
    assert drawn(SMALL, "C5").sure_flags(Square.parse(square)) == squares(flags)


def test_a_flag_that_is_there_is_not_placed_again_and_a_wrong_one_proves_nothing():
    board = drawn(SMALL, "C5", "f E1", "f F3")
    assert board.sure_flags(Square.parse("D1")) == squares("E2")
    assert not board.sure_flags(Square.parse("E3"))


@pytest.mark.parametrize("action", ["dig", "flag", "question"])
def test_a_move_may_be_made_of_plain_values(action):
    assert drawn(SMALL).apply(Move(action, (4, 2))) == drawn(SMALL, f"{action} C5")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Move("jump", Square(0, 0)), '`action` must be "dig", .* but it is "jump"'),
        (lambda: Move.dig("B3"), '`square` must be a Square.* but it is "B3"'),
        (lambda: Move.flag(Square("B", 3)), "`square` must be a Square of two whole numbers"),
        (lambda: Move.parse(Square(0, 0)), "`text` must be text.* but it is of type Square"),
        (lambda: Square.parse(None), "`text` must be text"),
        (lambda: drawn(SMALL).apply("B3"), "`move` must be a Move"),
        (lambda: drawn(SMALL).apply(Square(0, 0)), "`move` must be a Move"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(BadInput, match=message):
        call()
