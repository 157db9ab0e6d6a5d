import random
from functools import reduce

import pytest

from minesweeper_tui import LEVELS, Board, Level, Move, Square, Status, deal
from minesweeper_tui.engine.errors import Cancelled
from minesweeper_tui.engine.par import par_moves
from tests.boards import mines_in


def random_boards(count):
    """Of any size and density, with no start or with any safe one."""
    rng = random.Random(1)
    for _ in range(count):
        shape = Level(rng.randint(1, 12), rng.randint(2, 12), 0).shape
        squares = list(shape.all)
        mines = shape.of(rng.sample(squares, int(len(squares) * rng.random() ** 2)))
        yield Board.laid(mines, rng.choice([None, rng.choice(list(shape.all - mines))]))


def test_the_engine_plays_par_to_a_win():
    for board in random_boards(400):
        moves = par_moves(board.mines, board.start)
        assert reduce(Board.apply, moves, board).status is Status.WON


def test_par_is_never_above_3bv_but_for_a_start_on_the_edge_of_an_opening():
    for board in random_boards(400):
        blanks = board.layout.blanks
        wasted = board.start in blanks.spread() - blanks
        assert len(par_moves(board.mines, board.start)) <= board.layout.bbbv + wasted


def test_one_flag_serves_several_chords():
    mines = mines_in("... .*. ...")
    moves = par_moves(mines)
    assert len(moves) == 5
    assert moves.count(Move.flag(Square.parse("B2"))) == 1


def test_a_start_on_a_mine_is_ignored():
    mines = mines_in("... .*. ...")
    assert par_moves(mines, Square.parse("B2")) == par_moves(mines)


def test_par_on_expert_is_about_two_thirds_of_3bv():
    boards = [deal(LEVELS["expert"], Square(8, 15), seed) for seed in range(10)]
    par = sum(len(par_moves(board.mines)) for board in boards)
    assert par < 0.68 * sum(board.layout.bbbv for board in boards)


def test_a_check_can_cancel():
    def cancel():
        raise Cancelled

    with pytest.raises(Cancelled):
        par_moves(deal(LEVELS["expert"], Square(0, 0), 1).mines, check=cancel)
