import random
from functools import reduce

from minesweeper_tui import Level, Move, Square, Status, deal
from minesweeper_tui.coach.hints.odds import Risks, two_digits
from minesweeper_tui.coach.hints.pages import hint_pages, proof_pages
from minesweeper_tui.coach.page import Page, Told, hardest
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.proof.reasoning import easiest
from tests.boards import drawn, squares
from tests.solver.by_brute_force import played_positions, showing, small_positions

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
    position = showing("1## ### ###", 2)
    first, *_ = hint_pages(Analysis(position), position.level.shape.none, None)
    assert first.text.endswith("true guess. The best is C1, where the risk of a mine is 20%.")
    assert first.guess == (Square.parse("C1"),)


def after_reading(told, read):
    return reduce(Told.after, read, told)


def test_a_proof_is_told_once_and_its_squares_wait_until_they_are_dug():
    board = drawn("..... ..... .*.*. *****", "A1")
    proof = pages(board)
    told = after_reading(Told(), proof)
    assert set(proof[-1].safe) == squares("A3 C3 E3")
    assert proof[-1].text.endswith("From the other end, the same goes for E3. Dig A3.")
    board = board.apply(Move.parse("A3"))
    assert set(told.to_dig(board.position)) == squares("C3 E3")
    (page,) = hint_pages(Analysis(board.position), board.flags, Square.parse("E1"), told=told)
    assert page.text == "C3 and E3 are safe, as an earlier hint proved. Dig E3."
    assert page.safe[0] == Square.parse("E3")


def test_a_hint_that_is_left_half_read_gives_nothing_away():
    board = drawn(ONE_ONE, "A1")
    assert after_reading(Told(), pages(board)[:-1]).to_dig(board.position) == ()


def test_a_mine_count_clears_every_square_that_it_leaves_no_mine_for():
    position = showing("#1####", 1)
    last = hint_pages(Analysis(position), position.level.shape.none, None)[-1]
    assert set(last.safe) == squares("D1 E1 F1")


def test_following_hints_no_mine_is_proved_twice_and_only_safe_squares_are_marked():
    hard = 0
    for seed in range(4):
        board = deal(Level(10, 10, 22), Square(3, 3), seed, logic="hard").apply(Move.parse("D4"))
        told, proved = Told(), set()
        while board.status is Status.PLAYING:
            read = hint_pages(Analysis(board.position), board.flags, None, told=told)
            told = after_reading(told, read)
            assert told.safe.isdisjoint(board.mines)
            assert told.mines <= board.mines
            mines = {
                square
                for page in read
                if page.pattern != "one-number"
                for square in set(page.mines) & set(page.group)
            }
            assert proved.isdisjoint(mines)
            proved |= mines
            board = board.apply(Move.dig(read[-1].safe[0]))
        hard += len(proved)
    assert hard > 3


def test_an_explanation_has_the_pattern_that_easiest_finds_from_the_same_mines():
    rng = random.Random(1)
    played = played_positions(Level(12, 12, 32), range(12))
    for position in (*small_positions(200, seed=8), *played):
        analysis, shape = Analysis(position), position.level.shape
        certain = list(analysis.safe | analysis.mines)
        for square in rng.sample(certain, min(4, len(certain))):
            known = shape.of(mine for mine in analysis.mines - {square} if rng.random() < 0.3)
            told = proof_pages(analysis, square, analysis.mines, known=known)
            assert hardest(told) is easiest(position, shape.only(square), known).pattern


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
