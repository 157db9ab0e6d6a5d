"""Each variant's neighbours, and what the engine works out from them."""

import random
from functools import reduce
from itertools import product

import pytest

from minesweeper_tui import LEVELS, BadInput, Board, Level, Square, deal
from minesweeper_tui.engine.level import PRESETS, presets
from minesweeper_tui.engine.par import par_moves
from minesweeper_tui.engine.shape import Shape, shape_of
from minesweeper_tui.engine.variants import VARIANTS, variant_named
from tests.boards import SMALL, drawn, squares
from tests.neighbours import NAMES, around, each_variant

SIZES = [*product(range(1, 8), repeat=2), (12, 5), (5, 13)]


def random_boards(variant, count):
    rng = random.Random(variant)
    for _ in range(count):
        shape = shape_of(rng.randint(2, 9), rng.randint(2, 9), variant)
        everything = list(shape.all)
        yield Board.laid(shape.of(rng.sample(everything, int(len(everything) * rng.random() / 3))))


def test_the_tests_know_every_variant():
    assert tuple(VARIANTS) == NAMES


@pytest.mark.parametrize(
    ("variant", "square", "neighbours"),
    [
        ("hexagons", "C3", "B2 C2 B3 D3 B4 C4"),
        ("hexagons", "C2", "C1 D1 B2 D2 C3 D3"),
        ("torus", "A1", "F6 A6 B6 F1 B1 F2 A2 B2"),
        ("knight", "C3", "B1 D1 A2 E2 A4 E4 B5 D5"),
        ("cross", "B3", "B1 B2 A3 C3 D3 B4 B5"),
    ],
)
def test_some_neighbours_by_name(variant, square, neighbours):
    assert Level(6, 6, 1, variant).neighbours(Square.parse(square)) == squares(neighbours)


@pytest.mark.parametrize("variant", [None, *NAMES])
def test_every_square_of_every_size_has_the_neighbours_of_the_rules(variant):
    for size in SIZES:
        level = Level(*size, 0, variant)
        shape = level.shape
        for square in shape.all:
            index = shape.index(square)
            by_steps = [shape.square(index + step) for step in shape.steps[index]]
            assert by_steps == list(level.neighbours(square)) == sorted(around(level, square))


@each_variant
def test_every_number_counts_its_neighbours(variant):
    for board in random_boards(variant, 60):
        for mines in (board.mines, board.hidden - board.mines):
            counts, index = mines.neighbour_counts(), mines.shape.index
            assert all(
                counts[index(at)] == len(around(board.level, at) & mines) for at in board.hidden
            )


def test_the_ordinary_boards_short_cuts_agree_with_the_general_way():
    rng = random.Random(1)
    for size in SIZES:
        quick, general = shape_of(*size), Shape(*size)
        on_board = quick.all.bits
        for bits in (on_board, *(rng.getrandbits(quick.size) & on_board for _ in range(5))):
            ours, theirs = (
                [place & on_board for place in (shape.spread(bits), *shape.counts(bits))]
                for shape in (quick, general)
            )
            assert ours == theirs


def fewest_digs(board):
    """One for each opening, and one for each safe square that no opening shows."""
    level, hidden = board.level, set(board.hidden - board.mines)
    blanks, digs = {at for at in hidden if not around(level, at) & board.mines}, 0
    while blanks:
        opening, digs = [blanks.pop()], digs + 1
        for at in opening:
            opening += around(level, at) & blanks
            blanks -= around(level, at)
            hidden -= {at, *around(level, at)}
    return digs + len(hidden)


@each_variant
def test_3bv_is_the_fewest_digs(variant):
    for board in random_boards(variant, 100):
        assert board.layout.bbbv == fewest_digs(board)


@each_variant
def test_par_wins_in_no_more_clicks_than_that(variant):
    saved = 0
    for board in random_boards(variant, 100):
        moves = par_moves(board.mines)
        assert reduce(Board.apply, moves, board).status == "won"
        assert len(moves) <= board.layout.bbbv
        saved += board.layout.bbbv - len(moves)
    assert saved > 30


@pytest.mark.parametrize("variant", [None, *NAMES])
def test_the_symmetries_are_just_the_turns_that_keep_every_neighbour(variant):
    for rows, cols in product(range(4, 9), repeat=2):
        level = Level(rows, cols, 0, variant)
        everything, kept = list(level.shape.all), set()
        for flip, mirror, swap in product((False, True), repeat=3):
            moved = {}
            for at in everything:
                row = rows - 1 - at.row if flip else at.row
                col = cols - 1 - at.col if mirror else at.col
                moved[at] = Square(col, row) if swap else Square(row, col)
            if set(moved.values()) == set(everything) and all(
                {moved[other] for other in around(level, at)} == around(level, moved[at])
                for at in everything
            ):
                kept.add(tuple(moved.values()))
        assert {tuple(map(turn, everything)) for turn in level.shape.symmetries()} == kept
        assert len(kept) > 1


def test_the_same_mines_under_other_rules_are_another_board():
    assert len({drawn(SMALL, variant=variant) for variant in (None, *NAMES)}) == 5


@each_variant
def test_a_preset_keeps_its_name_and_size_and_has_mines_of_its_own(variant):
    for name, level in presets(variant).items():
        assert (level.name, level.shape.all) == (name, PRESETS[name].shape.all)
        assert PRESETS[name].with_variant(variant) == level
        assert level.with_variant(None) == PRESETS[name]
    assert presets(variant)["medium"].mines > PRESETS["medium"].mines


def test_a_custom_level_keeps_its_mines():
    assert Level(7, 8, 9).with_variant("knight") == Level(7, 8, 9, "knight")


@pytest.mark.parametrize(
    ("typed", "variant"), [(" Knight ", "knight"), ("hex", "hexagons"), ("ordinary", None)]
)
def test_a_name_may_be_typed_loosely(typed, variant):
    assert variant_named(typed) == variant


def test_an_unknown_variant_is_refused_with_the_choices():
    with pytest.raises(BadInput, match="Choose hexagons, torus, knight or cross"):
        deal(Level(9, 9, 10, "spiral"), LEVELS["medium"].centre)
