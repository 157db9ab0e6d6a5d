"""Every claim that a lesson makes is checked against the solver, or by trying every layout."""

import re
from fractions import Fraction
from itertools import product

import pytest

from minesweeper_tui import LEVELS, Position, Square, hint, mine_chances
from minesweeper_tui.learn.exercises import is_only_way
from minesweeper_tui.learn.guessing import chance_of_progress, chance_of_winning
from minesweeper_tui.learn.lessons import LESSONS, lesson_on
from minesweeper_tui.learn.puzzle import Attempt, AttemptState
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.guessing.guess import GuessRule
from minesweeper_tui.solver.proof.patterns import Pattern
from tests.boards import squares
from tests.learn.answers import at_chance, right_moves, solving_digs, tried
from tests.neighbours import around, each_variant

BY_TITLE = {lesson.title: lesson for lesson in LESSONS}
EACH = pytest.mark.parametrize("lesson", LESSONS, ids=BY_TITLE)
DIGS = {
    "Reading numbers": "E3 D4",
    "One number at a time": "E3 D4",
    "The 1-1 pattern": "C3",
    "The 1-2 pattern": "B3",
    "Reduction": "C3",
    "The 1-2-1 pattern": "B2 D2 F2",
    "The 1-2-2-1 pattern": "D1 D4",
    "The 1-1 at a corner": "C1 C2",
    "The 1-2 at a corner": "A1 A2",
    "Holes": "B4 C4 D4",
    "Any two numbers": "E1 E2 E3",
    "Triangles": "E3",
    "Chains": "D1 F1",
    "Supposing": "C4",
    "Counting mines": "C1 C2 A3 B3 C3 D3 E3",
    "Choosing a guess": "C1 D1 C2 D2 A3 B3 C3 D3 E3 F3",
    "Counting the ways": "D1 C2 D2",
    "A guess that leads on": "A1",
    "A true 50/50": "D3 D4",
    "The last guess": "A1 C1",
}
# The mines in the shaded squares of each step that shades some.
GROUPS = {
    "Reading numbers": [1],
    "Flags": [1, 1],
    "Chording": [0, 0, 0],
    "One number at a time": [0],
    "The 1-1 pattern": [1, 1, 1],
    "The 1-2 pattern": [1, 1, 1],
    "Reduction": [1, 1, 1],
    "The 1-2-1 pattern": [1],
    "The 1-2-2-1 pattern": [1],
    "The 1-1 at a corner": [1, 1, 1],
    "The 1-2 at a corner": [1, 1, 1],
    "Holes": [1, 1, 1],
    "Any two numbers": [1, 1, 1],
    "Triangles": [1, 1, 2],
    "Chains": [1, 1, 1],
    "Counting mines": [1, 1, 2],
    "Choosing a guess": [1, 2, 2],
    "A true 50/50": [1, 1, 1, 1],
    "The last guess": [1],
}


def layouts(board):
    """Every way to fill the squares beside the numbers that leaves the total possible."""
    edge = list(board.opened.spread() & board.hidden)
    far = len(board.hidden) - len(edge)
    needs = [(set(board.level.neighbours(at)), board.number(at)) for at in board.opened]
    for choice in product((False, True), repeat=len(edge)):
        mines = {at for at, mine in zip(edge, choice, strict=True) if mine}
        fits = 0 <= board.level.mines - len(mines) <= far
        if fits and all(len(mines & around) == number for around, number in needs):
            yield mines


def test_released_lessons_keep_the_titles_that_progress_is_stored_under():
    assert set(BY_TITLE) >= {
        *("Reading numbers", "Flags", "Chording", "One number at a time", "Reduction"),
        *(f"The {name} pattern" for name in ("1-1", "1-2", "1-2-1", "1-2-2-1")),
        *("The 1-1 at a corner", "The 1-2 at a corner", "Holes", "Any two numbers"),
        *("Triangles", "Chains", "Supposing", "Counting mines", "Choosing a guess"),
        *("A true 50/50", "Flag, then chord", "When not to flag"),
    }
    assert len(BY_TITLE) == len(LESSONS)


@pytest.mark.parametrize("rule", [rule for rule in GuessRule if rule != "best-endgame"])
def test_a_rules_lesson_is_on_a_board_where_the_hint_follows_that_rule(rule):
    assert Analysis(lesson_on(rule).puzzle.board.position).chosen_guess.rule is rule


@pytest.mark.parametrize("pattern", Pattern)
def test_a_patterns_lesson_is_on_a_board_where_the_solver_names_it_and_no_other(pattern):
    board = lesson_on(pattern).puzzle.board
    assert hint(board.position).pattern is pattern
    if pattern is not Pattern.ONE_NUMBER:
        assert is_only_way(pattern, Analysis(board.position), board)


def test_the_reduction_lesson_is_a_1_1_only_once_its_flag_is_taken_off():
    board = BY_TITLE["Reduction"].puzzle.board
    found = hint(board.position)
    assert (found.pattern, set(found.mines)) == (Pattern.ONE_ONE, board.flags)


@EACH
def test_a_lessons_board_could_come_up_in_play(lesson):
    board = lesson.puzzle.board
    assert (board.layout.blanks & board.opened).spread() <= board.opened
    assert board.flags <= at_chance(board, 1)


@EACH
def test_what_a_step_says_of_a_number_or_marks_on_a_square_is_true(lesson):
    board = lesson.puzzle.board
    for step in lesson.steps:
        for number, name in re.findall(r"\b(\d) at ([A-H]\d)", step.text):
            assert Square.parse(name) in board.opened
            assert board.number(Square.parse(name)) == int(number)
        assert set(step.numbers) <= board.opened
        assert set(step.mines) <= at_chance(board, 1)
        assert set(step.safe) <= at_chance(board, 0)


@pytest.mark.parametrize("title", GROUPS)
def test_each_shaded_group_holds_the_mines_that_its_step_says(title):
    lesson = BY_TITLE[title]
    board = lesson.puzzle.board
    edge, possible = board.opened.spread(), list(layouts(board))

    def held(group):
        if edge.isdisjoint(group):
            assert group == board.hidden - edge
            return {board.level.mines - len(mines) for mines in possible}
        return {len(mines & group) for mines in possible}

    groups = [set(step.group) for step in lesson.steps if step.group]
    assert list(map(held, groups)) == [{mines} for mines in GROUPS[title]]


def test_the_supposing_lesson_takes_the_steps_that_show_me_does():
    def marks(page):
        names = ("numbers", "supposed_mines", "supposed_safe", "premise", "newest", "broken")
        return [set(getattr(page, name)) for name in names]

    lesson = BY_TITLE["Supposing"]
    _, *shown, _ = lesson.puzzle.show_me(Attempt(lesson.puzzle.board)).why
    assert list(map(marks, lesson.steps[:-1])) == list(map(marks, shown))


def test_the_risks_of_the_guessing_lesson_are_the_ones_that_it_gives():
    chances = mine_chances(BY_TITLE["Choosing a guess"].puzzle.board.position)
    found = [chances[Square.parse(name)] for name in ("B1", "E1", "C3")]
    assert found == [Fraction(1, 3), Fraction(2, 3), Fraction(1, 5)]


def figures(figure, title, names):
    analysis = Analysis(BY_TITLE[title].puzzle.board.position)
    return [figure(analysis, Square.parse(name)) for name in names.split()]


def test_the_ways_that_the_lesson_counts_are_all_the_ways():
    found = layouts(BY_TITLE["Counting the ways"].puzzle.board)
    assert {frozenset(mines) for mines in found} == {
        frozenset(squares(names)) for names in ("B1", "B2", "A2 D1", "A2 C2", "A2 D2")
    }


def test_the_weights_of_those_ways_give_the_exact_risks():
    *near, far = figures(Analysis.chance, "Counting the ways", "B1 A2 C2 H4")
    assert near == [Fraction(4, 11), Fraction(3, 11), Fraction(1, 11)]
    assert round(1 / far) == 5


def test_a_way_with_one_mine_fewer_is_about_four_times_likelier_on_expert():
    expert = LEVELS["expert"]
    assert round((expert.area - expert.mines) / expert.mines) == 4


def test_the_figures_of_the_lesson_on_leading_on_are_the_solvers():
    risks = figures(Analysis.chance, "A guess that leads on", "A1 H4 F3")
    leads = figures(chance_of_progress, "A guess that leads on", "A1 H4 F3")
    assert [round(100 * figure) for figure in risks + leads] == [20, 15, 15, 80, 49, 16]


@pytest.mark.parametrize(("shown", "safe"), [(0, "A2 B2"), (1, "C1 C2")])
def test_each_number_that_a1_could_show_proves_what_the_lesson_says(shown, safe):
    position = BY_TITLE["A guess that leads on"].puzzle.board.position
    after = Position.showing(position.level, position.numbers | {Square.parse("A1"): shown})
    assert set(Analysis(after).safe) == squares(safe)


def test_the_figures_of_the_last_guess_are_the_solvers():
    assert figures(Analysis.chance, "The last guess", "A1 B1 C1") == [Fraction(1, 3)] * 3
    assert figures(chance_of_winning, "The last guess", "A1 B1") == [Fraction(2, 3), Fraction(1, 3)]


@pytest.mark.parametrize("title", DIGS)
def test_just_these_digs_solve_it(title):
    assert solving_digs(BY_TITLE[title].puzzle) == squares(DIGS[title])


@EACH
def test_a_lesson_can_be_solved(lesson):
    assert tried(lesson.puzzle, *right_moves(lesson.puzzle)).state is AttemptState.SOLVED


@pytest.mark.parametrize("title", DIGS)
def test_show_me_ends_at_a_right_answer(title):
    puzzle = BY_TITLE[title].puzzle
    last = puzzle.show_me(Attempt(puzzle.board)).why[-1]
    assert set() < {*last.safe, *last.guess} <= squares(DIGS[title])


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Flags", "Flag C3."),
        ("Chording", "Dig B2 itself."),
        ("Flag, then chord", "Flag D1, then chord on D2."),
        ("When not to flag", "Dig E1 and E3."),
    ],
)
def test_show_me_names_the_move_that_the_task_asks_for(title, words):
    puzzle = BY_TITLE[title].puzzle
    assert puzzle.show_me(Attempt(puzzle.board)).why[-1].text.endswith(words)


@pytest.mark.parametrize(
    ("title", "move", "words", "state"),
    [
        ("Chording", "f C1", "it stays", AttemptState.UNSOLVED),
        ("Chording", "C2", "dig the number instead", AttemptState.UNSOLVED),
        ("The 1-1 pattern", "B3", "B3 might be a mine: the risk is 50%", AttemptState.WRONG),
        ("The 1-1 pattern", "f C3", "C3 is safe", AttemptState.WRONG),
        ("The 1-2 pattern", "E3", "E3 is a mine", AttemptState.WRONG),
        ("The 1-2 pattern", "f C3", "might be safe", AttemptState.WRONG),
        ("Choosing a guess", "B1", "B1 has a risk of 33.3%", AttemptState.WRONG),
        ("A guess that leads on", "H4", "48.9%. You can get 80%", AttemptState.WRONG),
        ("The last guess", "B1", "wins 33.3% of the time", AttemptState.WRONG),
        ("A true 50/50", "E3", "not one of the two", AttemptState.WRONG),
    ],
)
def test_a_move_that_is_not_the_answer_is_explained_and_changes_nothing(title, move, words, state):
    puzzle = BY_TITLE[title].puzzle
    attempt = tried(puzzle, move)
    assert (attempt.state, attempt.board) == (state, puzzle.board)
    assert words in attempt.reply.text


def test_the_right_guess_is_right_even_on_a_mine():
    attempt = tried(BY_TITLE["Choosing a guess"].puzzle, "B3")
    assert (attempt.state, attempt.board.status) == (AttemptState.SOLVED, "lost")
    assert "bad luck" in attempt.reply.text


@pytest.mark.parametrize(
    ("title", "moves"), [("Flag, then chord", ["E1", "E2"]), ("When not to flag", ["f D1", "f D3"])]
)
def test_running_out_of_clicks_starts_the_board_again(title, moves):
    puzzle = BY_TITLE[title].puzzle
    attempt = tried(puzzle, *moves)
    assert (attempt.state, attempt.board, attempt.clicks) == (AttemptState.WRONG, puzzle.board, 0)


def test_show_me_starts_again_once_too_few_clicks_are_left():
    puzzle = BY_TITLE["Flag, then chord"].puzzle
    shown = puzzle.show_me(tried(puzzle, "E1"))
    assert (shown.board, shown.why[0].text[:14]) == (puzzle.board, "From the start")
    assert puzzle.show_me(tried(puzzle, "f D1")).why[0].text == "Chord on D2."


@pytest.mark.parametrize(
    ("variant", "number", "counted", "mine"),
    [
        ("hexagons", "C2", "C1 D1 B2 D2 C3 D3", "C3"),
        ("torus", "A2", "G1 G2 G3 A1 B1 B2 A3 B3", "G2"),
        ("knight", "A1", "B3 C2", "C2"),
        ("knight", "E1", "C2 D3", "C2"),
        ("cross", "A1", "B1 C1 A2 A3", "C1"),
        ("cross", "B1", "A1 C1 D1 B2 B3", "C1"),
    ],
)
def test_a_variants_lesson_names_the_squares_that_its_numbers_count(variant, number, counted, mine):
    board = lesson_on(variant).puzzle.board
    assert board.level.variant == variant
    assert around(board.level, Square.parse(number)) == squares(counted)
    assert squares(counted) & board.mines == squares(mine) <= board.flags


@each_variant
def test_each_square_that_a_variants_lesson_asks_for_solves_it(variant):
    puzzle = lesson_on(variant).puzzle
    board, (number,) = puzzle.board, lesson_on(variant).steps[-1].numbers
    asked_for = around(board.level, number) & (board.hidden - board.flags)
    assert number == puzzle.focus
    assert set() < asked_for <= solving_digs(puzzle) == at_chance(board, 0)
