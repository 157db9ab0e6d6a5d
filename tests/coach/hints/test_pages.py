from minesweeper_tui import Move, Square
from minesweeper_tui.coach.hints.odds import Risks, two_digits
from minesweeper_tui.coach.hints.pages import hint_pages
from minesweeper_tui.coach.page import Page
from minesweeper_tui.solver.analysis import Analysis
from tests.boards import drawn, squares

ONE_ONE = "..... ..... *..*. .*..*"


def pages(board):
    return hint_pages(Analysis(board.position), board.flags, Square(0, 0))


def test_each_page_of_a_hint_gives_a_little_more():
    exists, look, group, why = pages(drawn(ONE_ONE, "A1"))
    assert exists == Page("There is a safe square.")
    assert (look.text, look.safe) == ("Look at the 1 at A2 and the 1 at B2: a 1-1.", ())
    assert (set(group.numbers), set(group.group)) == (squares("A2"), squares("A3 B3"))
    assert (set(why.numbers), set(why.safe)) == (squares("B2"), squares("C3"))


def test_a_mine_that_one_number_proves_gets_no_page():
    _, _, why = pages(drawn("..... ..... ...*. ....* ...*.", "A1"))
    assert why.mines == (Square.parse("D3"),)


def test_but_until_it_is_flagged_the_page_says_which_number_proves_it():
    drawing = "..... ..... ...*. ....* ...*."
    bare, flagged = (pages(drawn(drawing, "A1", *flag))[-1] for flag in ((), ("f D3",)))
    assert bare.text == (
        f"The 1 at C2 touches only one hidden square, so D3 is a mine. {flagged.text}"
    )
    assert set(bare.numbers) - set(flagged.numbers) == squares("C2")


def test_a_wrong_flag_is_explained_before_the_square_to_dig():
    board = drawn("..... ..... ...*. ....* ...*.", "A1")
    dig = pages(board)[-1]
    (flag, *_) = Analysis(board.position).safe - board.level.shape.of(dig.safe)
    _, why, *_, last = pages(board.apply(Move.flag(flag)))
    assert why.text.startswith(f"Why is the flag at {flag} wrong?")
    assert last == dig


def test_a_flag_on_a_safe_square_is_pointed_out_and_misleads_nothing():
    first, *steps, last = pages(drawn(ONE_ONE, "A1", "f C3"))
    assert "Your flag at C3 is wrong" in first.text
    assert steps == pages(drawn(ONE_ONE, "A1"))[1:-1]
    assert last.text.endswith("so C3 is safe. Take your flag off C3, and dig it.")


def test_a_wrong_flag_that_cannot_be_proved_wrong_is_not_given_away():
    assert "flag" not in pages(drawn(ONE_ONE, "A1", "f B3"))[0].text


def test_a_true_guess_is_said_at_once_with_its_risk():
    (page,) = pages(drawn("..... ..... *.**. ....*", "A1"))
    assert "guess" in page.text
    assert "E3, with a risk of 50%. A4 risks only 20%, but E3 wins this endgame 50%" in page.text
    assert page.guess[0] == Square.parse("E3")


def test_risks_keep_the_far_squares_apart():
    risks = Risks.from_analysis(Analysis(drawn("..... ..... *.**. ....*", "A1").position))
    assert (len(risks.of), len(risks.near), risks.far) == (10, 5, 0.2)
    assert risks.sentence(Square.parse("A3")) == "A3: 50% chance of a mine."
    assert Risks({Square(0, 0): 0}, {}).sentence(Square(0, 0)) == "A1 is safe."


def test_a_small_risk_is_never_rounded_to_safe():
    assert [two_digits(risk) for risk in (0, 0.001, 0.5, 0.999, 1)] == [
        "ok",
        "01",
        "50",
        "99",
        "**",
    ]
