"""If a pinned puzzle changes, players of two releases get different puzzles on one date."""

from datetime import date, timedelta
from functools import cache
from hashlib import sha256

import pytest

from minesweeper_tui import hint
from minesweeper_tui.coach.review.grades import judge
from minesweeper_tui.learn.daily import daily_puzzle
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.proof.patterns import Pattern
from tests.learn.answers import at_chance, solving_digs

DAYS = [date(2026, 3, 1) + timedelta(days) for days in range(4)]


@cache
def five(day):
    return [daily_puzzle(day, slot) for slot in range(5)]


def test_a_known_dates_first_puzzle():
    assert five(date(2026, 3, 1))[0].board.faces() == [
        "##########",
        "##########",
        "#####3222#",
        "#####21.1#",
        "#####F1.1#",
    ]


@pytest.mark.parametrize(
    ("day", "digest"),
    [
        ("2026-03-01", "dcbaee6fe4b4f7f1"),
        ("2027-01-01", "87da92c98513eb43"),
        ("2028-02-29", "54f823ea8b6e4a8c"),
        ("1999-12-31", "fdf9c178d017de73"),
    ],
)
def test_known_dates_keep_their_five(day, digest):
    rows = (row for puzzle in five(date.fromisoformat(day)) for row in puzzle.board.faces())
    assert sha256(" ".join(rows).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("day", DAYS, ids=str)
def test_they_rise_from_two_numbers_to_three_with_a_guess_between(day):
    *pairs, guess, last = (hint(puzzle.board.position) for puzzle in five(day))
    assert all(0 < found.pattern.rank <= Pattern.TWO_NUMBERS.rank for found in pairs)
    assert (guess.kind, last.kind, len(last.numbers)) == ("guess", "safe", 3)


@pytest.mark.parametrize("slot", [0, 1, 2, 4])
def test_just_the_provably_safe_squares_are_right(slot):
    puzzle = five(DAYS[0])[slot]
    assert set() < solving_digs(puzzle) == at_chance(puzzle.board, 0)


@pytest.mark.parametrize("day", DAYS[:2], ids=str)
def test_the_guess_is_right_just_when_the_review_would_call_it_sound(day):
    board = (puzzle := five(day)[3]).board
    analysis, choices = Analysis(board.position), set(board.hidden - board.flags)
    grades = {at: judge(analysis, board.level.shape.only(at)).grade for at in choices}
    assert solving_digs(puzzle) == {at for at in choices if not grades[at].is_mistake} < choices
