"""The engine against a slow and obvious model of the rules."""

from contextlib import suppress

import ms_toollib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_tui import Board, IllegalMove, Move, Square, deal
from minesweeper_tui.engine.level import PRESETS
from minesweeper_tui.engine.record import UndoStack
from minesweeper_tui.engine.shape import shape_of
from tests.neighbours import NAMES, around


@st.composite
def games(draw):
    rows, cols = draw(st.integers(1, 7)), draw(st.integers(2, 7))
    square = st.builds(Square, st.integers(0, rows - 1), st.integers(0, cols - 1))
    mines = draw(st.sets(square, min_size=1, max_size=max(1, rows * cols // 4)))
    move = st.one_of(square.map(Move.dig), square.map(Move.flag))
    shape = shape_of(rows, cols, draw(st.sampled_from([None, *NAMES])))
    return Board.laid(shape.of(mines)), draw(st.lists(move, max_size=40))


class Model:
    def __init__(self, board):
        self.all, self.mines = set(board.hidden), set(board.mines)
        self.opened, self.flags, self.lost = set(), set(), False
        self.level = board.level

    def around(self, at):
        return around(self.level, at)

    def dig(self, at):
        if at in self.mines:
            self.lost = True
        elif at not in self.opened:
            self.opened.add(at)
            if not self.around(at) & self.mines:
                for other in self.around(at) - self.flags:
                    self.dig(other)

    def play(self, move):
        at, around = move.square, self.around(move.square)
        if not move.digs:
            self.flags ^= {at} - self.opened
        elif at not in self.opened | self.flags:
            self.dig(at)
        elif at in self.opened and len(around & self.flags) == len(around & self.mines):
            for other in around - self.flags:
                self.dig(other)


@settings(max_examples=400)
@given(games())
def test_any_moves_do_what_the_model_does(game):
    board, moves = game
    model = Model(board)
    for move in moves:
        if board.over:
            break
        model.play(move)
        with suppress(IllegalMove):
            board = board.apply(move)
        assert (board.opened, board.flags) == (model.opened, model.flags)
        assert (board.status == "lost") == model.lost
        assert (board.status == "won") == (
            not model.lost and model.opened == model.all - model.mines
        )
    assert all(board.number(at) == len(model.around(at) & model.mines) for at in board.opened)


@given(games(), st.data())
def test_square_sets_act_as_sets_do(game, data):
    everything = game[0].hidden
    one, other = (data.draw(st.frozensets(st.sampled_from(list(everything)))) for _ in "12")
    ours, theirs = everything.shape.of(one), everything.shape.of(other)
    assert (ours & theirs, ours | theirs) == (one & other, one | other)
    assert (ours - other, ours ^ other, one - theirs) == (one - other, one ^ other, one - other)
    assert (list(ours), len(ours), hash(ours)) == (sorted(one), len(one), hash(one))
    assert (ours & {Square(99, 99)}, ours - {Square(99, 99)}) == (set(), one)
    assert Square(-1, 0) not in ours
    assert Square(0, everything.shape.cols + 1) not in ours


def test_a_trail_goes_back_through_every_board():
    undo_stack = UndoStack.starting(deal(PRESETS["expert"], Square(3, 3), 1))
    seen = [(undo_stack.board, 0)]
    while not undo_stack.board.over:
        square = (undo_stack.board.hidden - undo_stack.board.flags).first()
        undo_stack = undo_stack.then(
            Move.flag(square) if square in undo_stack.board.mines else Move.dig(square)
        )
        seen.append((undo_stack.board, undo_stack.moves))
    assert len(seen) > 200
    for expected in reversed(seen):
        assert (undo_stack.board, undo_stack.moves) == expected
        undo_stack = undo_stack.back()


@pytest.mark.parametrize("level", PRESETS.values(), ids=PRESETS)
def test_3bv_agrees_with_ms_toollib(level):
    for seed in range(100):
        board = deal(level, level.centre, seed)
        grid = [
            [
                -1 if (row, col) in board.mines else board.number(Square(row, col))
                for col in range(level.cols)
            ]
            for row in range(level.rows)
        ]
        assert board.layout.bbbv == ms_toollib.cal_bbbv(grid)
