import random

from minesweeper_tui import LEVELS, Level, Square, deal
from minesweeper_tui.solver.certain import Certain, Numbers, settle
from minesweeper_tui.solver.counting.chances import solve
from tests.boards import squares
from tests.neighbours import around
from tests.solver.by_brute_force import dug, scattered, showing, small_positions


def settled_slowly(position):
    safe, mines, before = set(), set(), None
    while before != (len(safe), len(mines)):
        before = len(safe), len(mines)
        for at in position.opened:
            hidden = around(position.level, at) & set(position.hidden)
            if len(hidden - safe) == position.number(at):
                mines |= hidden - safe
            if len(hidden & mines) == position.number(at):
                safe |= hidden - mines
    return safe, mines


def test_numbers_are_met_by_exactly_their_count_from_0_to_8():
    rng, seen = random.Random(1), set()
    for mines in range(0, 64, 2):
        position = scattered(Level(8, 8, mines), 12, rng)
        for size in (len(position.hidden), mines):
            some = set(rng.sample(list(position.hidden), size))
            met = Numbers(position).met_by(position.level.shape.of(some))
            assert met == {
                at
                for at in position.opened
                if len(around(position.level, at) & some) == position.number(at)
            }
            seen |= {position.number(at) for at in met}
    assert seen == set(range(9))


def test_settle_finds_all_that_single_numbers_give_and_no_more():
    for position in small_positions(500, seed=2, most_hidden=20):
        assert tuple(settle(position)) == settled_slowly(position)


def test_settle_carries_on_from_what_is_known():
    position = showing("#1#1#", 2)
    shape = position.level.shape
    assert not settle(position).safe
    assert settle(position, Certain(shape.none, shape.of(squares("A1")))) == (
        squares("C1"),
        squares("A1 E1"),
    )


def test_carrying_knowledge_through_a_game_stays_true_and_changes_no_odds():
    for seed in range(10):
        first = Square(3, 3)
        board, known = dug(deal(LEVELS["intermediate"], first, seed), [first]), None
        while not board.over:
            known = settle(board.position, known)
            assert known.mines <= board.mines
            assert known.safe <= board.hidden - board.mines
            odds = solve(board.position, known)
            assert odds.chances() == solve(board.position).chances()
            known = Certain(odds.safe, odds.mines)
            board = dug(board, list(odds.safe)[:4] or [odds.safest()])
