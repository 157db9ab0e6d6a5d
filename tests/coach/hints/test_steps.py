import json
import re
from itertools import islice

import pytest

from benchmarks.proofs import checked, stalls
from minesweeper_tui import Square, hint
from minesweeper_tui.coach.hints.hint import hint_json
from minesweeper_tui.coach.hints.pages import hint_pages, pages_of, proof_pages
from minesweeper_tui.coach.page import Page, Reader
from minesweeper_tui.learn.lessons import lesson_on
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.proof import proofs, step_writer
from minesweeper_tui.tui.board.overlay import overlay_of
from tests.boards import squares
from tests.solver.by_brute_force import position_of
from tests.solver.check_steps import check_steps, explain

SUPPOSING = "#?# .*. #.#"
TWO_CASES = "***## #..*?"
HARD_MINE = "#*?* #..."  # A 1-2 finds B1, and then one number frees C1.


@pytest.fixture(scope="module")
def hard():
    return [(position, checked(position)) for position in islice(stalls(0), 60)]


def texts(drawing):
    return [step.text for step in explain(*position_of(drawing)).steps]


def test_hard_hints_are_true_by_brute_force_and_mostly_short(hard):
    assert {claim.pattern for _, claim in hard} >= {"triangle", "chain", "supposing", "mine-count"}
    assert sum(len(claim.steps) <= 8 for _, claim in hard) >= 0.9 * len(hard)


def test_a_step_takes_one_number_unless_it_sums_up_a_supposition(hard):
    for _, claim in hard:
        for before, step in zip((None, *claim.steps), claim.steps, strict=False):
            assert len(step.numbers) + step.uses_total <= 1 or before.contradiction


def test_a_page_fits_three_lines_and_marks_only_what_is_true(hard):
    for position, _ in hard:
        analysis = Analysis(position)
        for page in hint_pages(analysis, position.level.shape.none, None):
            assert len(page.text) <= 200
            assert set(page.safe) <= analysis.safe
            assert {*page.mines, *page.known} <= analysis.mines


def test_a_step_names_only_squares_that_its_page_marks(hard):
    for _, claim in hard:
        for step, page in zip(claim.steps, pages_of(claim, flags=set(claim.mines)), strict=True):
            marked = {*page.numbers, *page.mines, *page.group, *page.earlier}
            named = set(map(Square.parse, re.findall(r"[A-Z]+\d+", step.text.split("ven if")[0])))
            assert named <= marked | set(step.squares), step.text


def test_a_hint_and_the_explanation_of_its_square_give_the_same_steps(hard):
    for position, claim in hard:
        assert explain(position, claim.square).steps == claim.steps


def test_supposing_shows_the_number_that_breaks():
    assert texts(SUPPOSING) == [
        "Suppose that B1 were a mine. Why this square? "
        "That would finish the 1 at A2 and the 1 at C2, and so settle more squares.",
        "With a mine at B1, the 1 at A2 would have all it needs, so A1, B2 and A3 would be safe.",
        "The 1 at B3 needs one mine. "
        "With B2 and A3 safe, the 1's last square, C3, would have to be a mine.",
        "But with mines at B1 and C3, the 1 at C2 would have too many.",
        "If B1 were a mine, the 1 at C2 couldn't be met. So B1 is safe.",
    ]


def test_nothing_supposed_is_marked_as_a_fact():
    *steps, last = pages_of(explain(*position_of(SUPPOSING)))
    assert all(Square.parse("B1") in page.supposed_mines for page in steps)
    assert not any(page.mines or page.safe for page in steps)
    assert (set(last.safe), last.supposed_mines) == (squares("B1"), ())


def test_a_supposition_marks_its_premise_what_each_page_adds_and_the_number_that_breaks():
    pages = pages_of(explain(*position_of(SUPPOSING)))
    assert set(pages[0].numbers) == squares("A2 C2")
    assert [set(page.premise) for page in pages] == [squares("B1")] * 4 + [set()]
    added = ["B1", "A1 B2 A3", "C3", "", ""]
    assert [set(page.newest) for page in pages] == list(map(squares, added))
    assert [set(page.broken) for page in pages] == [set()] * 3 + [squares("C2")] * 2


def test_a_supposition_that_is_not_enough_is_split_into_cases():
    position, square = position_of(TWO_CASES)
    claim = explain(position, square)
    check_steps(position, claim)
    assert [len(step.squares) for step in claim.steps if step.suppose] == [2, 1]


def test_a_mine_count_shows_its_groups_and_adds_them_up():
    assert texts("..... ..... *#**# ##?##") == [
        "The 1 at A2 has its mine in A3 or B3. Count so far: 1.",
        "With a mine at C3, the 2 at D2 needs one more, in D3 or E3. Count so far: 2.",
        "Of 3 mines, 1 is known, with 2 still to find. The two groups hold 1 + 1 = 2. "
        "That leaves none for any other square, so C4 is safe.",
    ]


def test_a_mine_count_keeps_the_known_mines_and_the_counted_groups_in_view():
    pages = pages_of(explain(*position_of("..... ..... *#**# ##?##")), flags=squares("C3"))
    assert [set(page.known) for page in pages] == [squares("C3")] * 3
    assert set(pages[1].earlier) == squares("A3 B3")
    assert overlay_of(pages[-1], None, None).risks == {Square.parse("C3"): 1}


def test_a_square_supposed_safe_is_not_offered_as_a_place_for_a_mine():
    # An early step limits G3, E4 and G4 together, and a later one makes E4 safe.
    assert texts("....*** ..*.?.# ..*...* ...*#.* .*.###* *.**.*# ....##*")[-2] == (
        "But the 3 at F4 needs three mines. "
        "With E4, E5 and F5 safe, the 3 could get only one from G3 or G4 and one from G5."
    )


def test_two_groups_that_one_step_uses_are_shaded_differently():
    last = pages_of(hint(lesson_on("triangle").puzzle.board.position))[-1]
    marks = overlay_of(last, None, None).marks
    shown = [marks[Square.parse(name)].name for name in ("E1", "E2", "C3", "D3", "E3")]
    assert shown == ["EARLIER", "EARLIER", "GROUP", "GROUP", "SAFE"]


@pytest.mark.parametrize(
    ("module", "bound"), [(step_writer, "MOST_SHOWN"), (proofs, "_MOST_WRITING_STEPS")]
)
@pytest.mark.parametrize("drawing", [SUPPOSING, TWO_CASES])
def test_past_a_bound_a_proof_says_that_it_is_too_long(monkeypatch, module, bound, drawing):
    monkeypatch.setattr(module, bound, 1)
    position, square = position_of(drawing)
    claim = explain(position, square)
    check_steps(position, claim)
    assert "too long to show" in claim.reason


def test_a_hard_mine_is_proved_before_it_is_used():
    position, square = position_of(HARD_MINE)
    look, _, mine, safe = proof_pages(Analysis(position), square)
    assert look.text == "Find a mine first. Look at the 2 at C2 and the 1 at D2: a 1-2."
    assert (mine.pattern, set(mine.mines)) == ("1-2", squares("B1"))
    assert (safe.pattern, safe.safe[0]) == ("one-number", square)


def test_a_hard_mine_that_is_flagged_gets_no_page_but_stays_in_because():
    position, square = position_of(HARD_MINE)
    assert len(proof_pages(Analysis(position), square, squares("B1"))) == 1
    assert [mine.pattern for mine in explain(position, square).because] == ["1-2"]


def test_a_no_guess_board_does_not_say_that_there_is_a_safe_square():
    analysis = Analysis(position_of(HARD_MINE)[0])
    asked = (analysis, analysis.safe.shape.none, None)
    assert [Page("There is a safe square."), *hint_pages(*asked, no_guess=True)] == hint_pages(
        *asked
    )


def test_pages_are_counted():
    reader = Reader([Page("One."), Page("Two.")])
    assert reader.page("i: more").text == "One. (1 of 2, i: more)"
    reader.turn()
    assert reader.page("i: more").text == "Two. (2 of 2)"
    assert Reader([Page("One.")]).page("i: more").text == "One."


def test_json_has_the_steps_of_every_page():
    claim = explain(*position_of(HARD_MINE))
    found = json.loads(json.dumps(hint_json(claim)))
    steps = [step for proof in (*found["first"], found) for step in proof["steps"]]
    assert [set(map(Square.parse, step["squares"])) for step in steps] == [
        set(page.group) for page in pages_of(claim)
    ]
    assert steps[0] == {
        "text": "The 1 at D2 has its mine in C1 or D1.",
        "squares": ["C1", "D1"],
        "least": 1,
        "most": 1,
        "numbers": ["D2"],
        "uses_total": False,
        "suppose": False,
        "contradiction": False,
    }
