from fractions import Fraction

import pytest

from minesweeper_tui import LEVELS, Level, Move, Square, TooTangled, deal
from minesweeper_tui.coach.review.grades import judge
from minesweeper_tui.coach.review.move_review import verdict
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Event, Record
from minesweeper_tui.solver import analysis
from minesweeper_tui.solver.counting.chances import solve
from tests.boards import SMALL, drawn, recorded
from tests.coach.paced_games import COIN_FLIP, NOTHING_SAFE, ONE_ONE, reviewed
from tests.games import winning_moves
from tests.solver.by_brute_force import played_positions


def judge_move(before, move):
    return reviewed(before, move).judgement


def last(drawing, *moves, **fields):
    return pace(recorded(drawing, *moves, **fields)).moves[-1].judgement


@pytest.mark.parametrize(
    ("drawing", "moves", "grade", "chance"),
    [
        (SMALL, ("C5", "F3", "F2"), "safe", 0),
        (SMALL, ("C5", "A3"), "known-mine", 1),
        (NOTHING_SAFE, ("A1", "A4"), "forced-guess", Fraction(1, 5)),
        (NOTHING_SAFE, ("A1", "B3"), "poor-guess", Fraction(1, 2)),
        (ONE_ONE, ("A1", "B3"), "needless-guess", Fraction(1, 2)),
        (NOTHING_SAFE, ("A1", "f C3", "f A3", "B2"), "poor-guess", Fraction(1, 2)),
        (SMALL, ("C5",), "forced-guess", Fraction(4, 36)),
    ],
)
def test_grades(drawing, moves, grade, chance):
    judgement = last(drawing, *moves)
    assert (judgement.grade, judgement.chance) == (grade, chance)
    assert (judgement.better is not None) == judgement.grade.is_mistake


def test_a_first_dig_that_the_rules_protect_is_safe():
    assert last(SMALL, "C5", start=Square.parse("C5")).grade == "safe"


def test_luck_changes_no_grade():
    assert last(NOTHING_SAFE, "A1", "A4") == last("....... .....*. .**.**. *.....*", "A1", "A4")


def test_a_50_50_that_nothing_could_settle_is_forced_even_beside_a_safe_square():
    before = drawn(COIN_FLIP, "A4")
    assert solve(before.position).safe
    judgement = judge_move(before, Move.parse("A1"))
    assert (judgement.grade, verdict(judgement, fatal=True)) == (
        "forced-guess",
        "Bad luck: a true 50/50.",
    )


def test_the_verdict_names_the_safe_square():
    judgement = last(ONE_ONE, "A1", "A3")
    assert verdict(judgement, fatal=True) == "A mistake. C3 was safe: no need to risk 50% on A3."


def test_what_an_undo_hides_again_is_no_longer_known():
    grades = [
        m.judgement.grade
        for m in pace(recorded(NOTHING_SAFE, "A1", "B3", "E3", "undo", "undo", "E3")).moves
    ]
    assert grades[2:] == ["safe", "poor-guess"]


def test_past_the_solvers_bound_the_grade_is_unknown(monkeypatch):
    def tangled(position, known, **bounds):
        raise TooTangled(position.level.shape.none, position.level.shape.none)

    monkeypatch.setattr(analysis, "solve", tangled)
    judgement = last(NOTHING_SAFE, "A1", "B3")
    assert (judgement.grade, judgement.chance) == ("unknown", None)


@pytest.fixture(scope="module")
def long_game():
    level, first = LEVELS["expert"], Square(3, 3)
    events = tuple(Event.of(n * 100, move) for n, move in enumerate(winning_moves(level, first, 5)))
    return Record(deal(level, first, 5).mines, first, events=events)


def test_the_quick_way_through_a_game_grades_as_each_move_alone_does(long_game):
    steps = list(long_game.steps())
    graded = pace(long_game).moves
    assert len({move.judgement.grade for move in graded}) > 1
    for move in graded:
        assert move.judgement == judge_move(steps[move.place].before, steps[move.place].event.move)


def test_playback_winds_to_any_moment(long_game):
    playback, steps = Playback(long_game), list(long_game.steps())
    for place in (len(steps) - 1, 0, 31, 32, 33, 100):
        assert playback.board(place) == steps[place].before
    assert (playback.board(len(playback)).status, playback.place_at(250)) == ("won", 3)


def test_a_moves_review_marks_the_better_square_and_its_evidence():
    page = reviewed(drawn(ONE_ONE, "A1"), Move.parse("A3")).pages()[0]
    assert page.text.startswith("A mistake. C3 was safe")
    assert (page.safe, len(page.numbers)) == ((Square.parse("C3"),), 2)


def test_a_certain_mine_is_explained_once():
    found = reviewed(drawn("..... ..... ...*. ....* ...*.", "A1"), Move.parse("D3"))
    assert " ".join(found.reasons()).count("so D3 is a mine") == 1


def test_a_forced_guess_has_a_reason_beside_its_verdict():
    pair = reviewed(drawn(COIN_FLIP, "A4"), Move.parse("A1")).pages()[0].text
    assert pair.startswith("Bad luck: a true 50/50.")
    sound = reviewed(drawn(NOTHING_SAFE, "A1"), Move.parse("A4")).pages()[0].text
    assert sound.endswith("a risk of 20% was reasonable. No square was much safer than A4.")


def test_a_chord_that_digs_one_safe_square_and_one_mine_is_not_safe():
    # The 1 at B2 touches A3, B3 and C3. Only C3 is provably safe.
    judgement = last(ONE_ONE, "A1", "f B3", "B2")
    assert (judgement.grade, judgement.chance) == ("needless-guess", Fraction(1, 2))


def test_a_guess_is_poor_from_just_over_five_points_above_the_lowest():
    excesses = {"forced-guess": [], "poor-guess": []}
    for position in played_positions(Level(9, 9, 18), range(40)):
        found = analysis.Analysis(position)
        for square in () if found.safe else position.hidden - found.mines:
            if not found.fifty_fifty(square) and square != found.guess():
                grade = judge(found, position.level.shape.only(square)).grade
                excesses[grade].append(found.chance(square) - found.odds.lowest)
    assert 0.04 < max(excesses["forced-guess"]) <= Fraction(5, 100)
    assert Fraction(5, 100) < min(excesses["poor-guess"]) < 0.06


def test_a_move_is_reviewed_with_one_solve(monkeypatch):
    solved = []
    monkeypatch.setattr(
        analysis, "solve", lambda *given, **bounds: solved.append(1) or solve(*given)
    )
    found = reviewed(drawn(ONE_ONE, "A1"), Move.parse("A3"))
    solved.clear()
    assert found.pages()
    assert found.reasons()
    assert len(solved) == 1


def test_the_hints_guess_is_no_mistake_even_well_above_the_lowest_risk():
    bold = 0
    for position in played_positions(Level(9, 9, 18), range(60)):
        found = analysis.Analysis(position)
        if not found.safe and not found.fifty_fifty(guess := found.guess()):
            bold += found.chance(guess) - found.odds.lowest > Fraction(5, 100)
            assert judge(found, position.level.shape.only(guess)).grade == "forced-guess"
    assert bold
