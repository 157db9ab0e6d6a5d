from itertools import islice

import pytest

from minesweeper_tui import Level, hint
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.errors import Cancelled, MinesweeperError
from minesweeper_tui.learn import exercises
from minesweeper_tui.learn.exercises import Exercise, of_pattern
from minesweeper_tui.learn.lessons import LESSONS
from minesweeper_tui.learn.positions import stalled_positions
from minesweeper_tui.learn.puzzle import Attempt, AttemptState, Puzzle
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.solver.proof.reasoning import easiest
from tests.learn.answers import at_chance, right_moves, solving_digs, tried


def test_a_position_could_come_up_in_play():
    for board in islice(stalled_positions(Level(5, 8, 9), Stream(1)), 200):
        assert not board.opened & board.mines
        assert (board.layout.blanks & board.opened).spread() <= board.opened
        assert board.flags <= at_chance(board, 1)


@pytest.mark.parametrize("pattern", Pattern)
def test_in_practice_the_pattern_is_the_only_way_forward(pattern):
    puzzle = of_pattern(pattern).find(1)
    board = puzzle.board
    safe, mines = at_chance(board, 0), at_chance(board, 1) - board.flags
    assert set() < safe == solving_digs(puzzle) < board.hidden - board.flags
    for square in safe | mines:
        assert easiest(board.position, board.level.shape.only(square)).pattern is pattern
        assert hint(board.position, square).pattern is pattern


@pytest.mark.parametrize("reduced", [False, True])
def test_a_board_needs_reduction_just_when_that_is_asked(reduced):
    for seed in range(5):
        board = of_pattern(Pattern.ONE_ONE, reduced=reduced).find(seed).board
        assert bool(hint(board.position).mines) == reduced


def test_a_pattern_comes_facing_all_four_ways():
    def facing(seed):
        found = hint(of_pattern(Pattern.ONE_ONE).find(seed).board.position)
        one, other = found.numbers
        if one.row == other.row:
            return "down" if found.square.row > one.row else "up"
        return "right" if found.square.col > one.col else "left"

    assert set(map(facing, range(25))) == {"up", "down", "left", "right"}


@pytest.mark.parametrize(
    "lesson", [x for x in LESSONS if x.teaches not in list(Pattern)], ids=lambda x: x.title
)
def test_the_other_lessons_fresh_boards_can_be_solved_and_shown(lesson):
    for seed, exercise in enumerate(lesson.exercises):
        puzzle = exercise.find(seed)
        assert type(puzzle) is type(lesson.puzzle)
        assert tried(puzzle, *right_moves(puzzle)).state is AttemptState.SOLVED
        assert puzzle.show_me(Attempt(puzzle.board)).why


@pytest.mark.parametrize(
    ("exercise", "rule"),
    [
        (exercises.SEPARATE_GROUPS, "lowest-risk"),
        (exercises.OVERLAPPING_GROUPS, "lowest-risk"),
        (exercises.PROGRESS, "most-progress"),
        (exercises.FIFTY_FIFTY, "fifty-fifty"),
    ],
)
def test_on_a_guessing_lessons_fresh_boards_the_hint_follows_its_rule(exercise, rule):
    for seed in range(2, 5):
        puzzle = exercise.find(seed)
        assert puzzle.show_me(Attempt(puzzle.board)).why[-1].rule == rule


def test_no_square_could_tell_a_fifty_fifty_apart():
    for seed in range(2, 5):
        puzzle = exercises.FIFTY_FIFTY.find(seed)
        board, pair = puzzle.board, solving_digs(puzzle)
        one, other = map(board.level.neighbours, pair)
        assert (one ^ other) - pair <= at_chance(board, 1)


def test_a_search_ends_with_a_message_if_nothing_qualifies(monkeypatch):
    monkeypatch.setattr(exercises, "_MOST_POSITIONS", 50)
    with pytest.raises(MinesweeperError, match="No board"):
        Exercise(Puzzle, lambda board: False).find(1)


def test_a_search_can_be_cancelled():
    def check():
        raise Cancelled

    with pytest.raises(Cancelled):
        Exercise(Puzzle, lambda board: False).find(1, check)
