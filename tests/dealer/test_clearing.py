import random

from minesweeper_tui import Level, Square, deal
from minesweeper_tui.dealer.budget import DealBudget
from minesweeper_tui.dealer.clearing import Clearing
from minesweeper_tui.engine.layout import Layout
from tests.boards import mines_in, squares
from tests.dealer.by_counting import unsettled_by_counting


def run(mines, first):
    clearing = Clearing(mines, mines.shape.only(first), DealBudget(Layout(mines).level))
    assert clearing.run() == (not clearing.unsettled)
    return clearing


def left_of(drawing):
    return run(mines_in(drawing), Square.parse("A1")).unsettled


def random_clearings(count):
    rng = random.Random(1)
    for seed in range(count):
        rows, cols = rng.randint(4, 10), rng.randint(4, 10)
        level = Level(rows, cols, 1 + int((rows * cols - 9) * rng.uniform(0.1, 0.35)))
        first = Square(rng.randrange(rows), rng.randrange(cols))
        yield run(deal(level, first, seed).mines, first), first


def test_one_number_finds_a_mine_and_then_the_safe_squares_beside_it():
    assert not left_of("""
        ....
        ....
        ..*.
        ...*
    """)


def test_two_numbers_settle_a_one_two_one():
    assert not left_of("""
        ...
        ...
        *.*
    """)


def test_the_mine_total_settles_walled_in_squares_that_are_all_safe_or_all_mines():
    assert not left_of("..*. ..*. ..*.")
    assert not left_of("..** ..** ..**")


def test_walled_in_squares_of_both_kinds_are_left():
    assert left_of("..*. ..** ..*.") == squares("D1 D2 D3")


def test_a_fifty_fifty_is_left():
    assert left_of("""
        ...*
        ....
    """) == squares("D1 D2")


def test_it_settles_exactly_what_a_player_would_by_counting():
    cleared = 0
    for clearing, first in random_clearings(600):
        assert clearing.unsettled == unsettled_by_counting(clearing.mines, first)
        cleared += not clearing.unsettled
    assert 150 < cleared < 450


def test_flipping_unsettled_squares_spoils_no_step_already_taken():
    rng = random.Random(1)
    for clearing, first in random_clearings(300):
        flipped = [square for square in clearing.unsettled if rng.random() < 0.3]
        clearing.flip(clearing.mines.shape.of(flipped))
        clearing.run()
        assert clearing.unsettled == run(clearing.mines, first).unsettled
