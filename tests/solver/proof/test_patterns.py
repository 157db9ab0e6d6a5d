from dataclasses import replace

import pytest

from benchmarks.proofs import patterns_met
from minesweeper_tui import Level
from minesweeper_tui.coach.hints.hint import hint
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.solver.proof.reasoning import easiest, ways_forward
from tests.boards import squares
from tests.solver.by_brute_force import played_positions, position_of, small_positions
from tests.solver.check_steps import check_pattern, check_steps, explain

# Each name has a plain drawing, and most have another that needs reduction.
SHAPES = [
    ("one-number", "*#? .#."),
    ("1-1", "#*? ..."),
    ("1-1", "#*? ... *.."),
    ("1-2", "#?*#*# #....#"),
    ("1-2", "**#*? *...* .*..."),
    ("1-2-1", "#?*#*## #.....#"),
    ("1-2-1", "*?* ... ..*"),
    ("1-2-2-1", "?**# ...."),
    ("1-2-2-1", "?**# .... .*.*"),
    ("1-1-corner", "#*# ?.."),
    ("1-1-corner", "#?# *.# ..*"),
    ("1-2-corner", "#*#* ?..."),
    ("1-2-corner", "**?## .#*.. ..#.. .#***"),
    ("hole", "##? ... #.*"),
    ("hole", "**# ..# *.. ?.*"),
    ("two-numbers", "?#* .*."),
    ("triangle", "#*? ..# ..*"),
    ("triangle", "*#*? #..* #..."),
    ("chain", "*#*?# ..#.#"),
    ("supposing", "#?# .*. #.#"),
    ("mine-count", "?*# .#."),
]


def turned(drawing):
    """The drawing in all eight rotations and reflections."""
    rows = drawing.split()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        yield " ".join(rows)
        yield " ".join(reversed(rows))


@pytest.mark.parametrize(("pattern", "drawing"), SHAPES)
def test_a_shape_has_its_name_in_every_rotation_and_reflection(pattern, drawing):
    for view in turned(drawing):
        position, square = position_of(view)
        assert explain(position, square).pattern == pattern


def test_the_numbers_1_2_1_are_no_1_2_1_where_the_wall_turns():
    position, square = position_of("#*?*# #...#")
    claim = explain(position, square)
    assert [position.number(at) for at in position.opened] == [1, 2, 1]
    assert {proof.pattern for proof in (claim, *claim.because)} == {"one-number", "1-2-corner"}


def test_a_name_says_which_mine_was_taken_off():
    position, square = position_of("*?* ... ..*")
    assert explain(position, square).reason.startswith("A 1-2-1, once the mine at C3 is taken off.")


def test_every_pattern_comes_up_in_hints_on_dealt_boards_with_its_shape_really_there():
    # Supposing is rare, so the test of hard hints looks for it.
    assert set(patterns_met(0, games=25)) >= set(Pattern) - {Pattern.ONE_NUMBER, Pattern.SUPPOSING}


def test_the_check_of_shapes_refuses_a_wrong_name():
    for pattern, drawing in SHAPES:
        position, square = position_of(drawing)
        for other in set(Pattern) - {pattern}:
            with pytest.raises(AssertionError):
                check_pattern(position, replace(explain(position, square), pattern=other))


def test_the_check_of_steps_refuses_a_step_without_its_number_or_with_a_tighter_bound():
    position, square = position_of("#?*#*## #.....#")
    claim = explain(position, square)
    first, *rest = claim.steps
    for wrong in (replace(first, numbers=()), replace(first, most=first.most - 1)):
        with pytest.raises(AssertionError):
            check_steps(position, replace(claim, steps=(wrong, *rest)))


def test_the_easiest_reasoning_is_the_hardest_proof_in_the_explanation():
    for position in small_positions(300, seed=5):
        analysis, shape = Analysis(position), position.level.shape
        for square in position.hidden:
            found, argument = easiest(position, shape.only(square)), analysis.prove(square)
            assert (found is None) == (argument is None)
            if found:
                proofs = (argument.claim, *argument.supports)
                assert found.pattern.rank == max(proof.pattern.rank for proof in proofs)
                assert found.mines <= analysis.mines
                assert found.safe <= analysis.safe


def test_a_mine_that_is_known_already_costs_nothing_again():
    position, square = position_of("#*?* #...")
    goal = position.level.shape.only(square)
    first = easiest(position, goal)
    again = easiest(position, goal, first.mines)
    assert first.pattern == "1-2"
    assert again.pattern == "one-number"


def test_a_pattern_can_be_the_only_way_forward():
    position, _ = position_of("?**# ....")
    assert ways_forward(position) == {"1-2-2-1": squares("A1 B1 C1 D1")}


def test_a_1_2_1_settles_all_five_of_its_squares():
    position, square = position_of("#?*#*## #.....#")
    found = easiest(position, position.level.shape.only(square))
    assert set(found.mines) == squares("C1 E1")
    assert set(found.safe) == squares("B1 D1 F1")


def test_the_ways_forward_are_true_and_empty_only_when_nothing_new_is_certain():
    for position in played_positions(Level(9, 9, 18), range(25)):
        analysis, ways = Analysis(position), ways_forward(position)
        assert all(settled <= analysis.safe | analysis.mines for settled in ways.values())
        assert ways or not analysis.safe
        if Pattern.ONE_NUMBER in ways:
            assert (list(ways), hint(position).pattern) == (["one-number"], "one-number")
