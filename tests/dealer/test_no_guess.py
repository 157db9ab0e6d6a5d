import os
import subprocess
import sys
import zlib
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given

from benchmarks.clearable import DENSE
from minesweeper_tui import LEVELS, Board, Level, Move, Square, Status, deal
from minesweeper_tui.dealer.deal import won_at_once
from minesweeper_tui.dealer.stream import Stream, random_layouts
from minesweeper_tui.engine.level import PRESETS
from tests.boards import played, squares
from tests.dealer.by_counting import unsettled_by_counting
from tests.dealer.evenness import looks_uniform
from tests.dealer.levels import requests

A1 = Square.parse("A1")


def name(level):
    return level.name


@given(requests(densest=0.45))
def test_a_board_is_cleared_from_the_first_dig_by_the_three_steps(asked):
    level, first, seed = asked
    board = deal(level, first, seed, no_guess=True)
    assert board.level == level
    assert not board.opened
    assert not board.mines & {first, *level.neighbours(first)}
    assert not unsettled_by_counting(board.mines, first)


@pytest.mark.parametrize("level", [*PRESETS.values(), *DENSE], ids=name)
def test_a_player_who_counts_clears_it(level):
    assert not unsettled_by_counting(deal(level, A1, 1, no_guess=True).mines, A1)


def test_every_clearable_layout_is_equally_likely():
    level = Level(4, 4, 3)
    triples = combinations(level.shape.all - squares("A1 B1 A2 B2"), 3)
    layouts = [
        mines
        for mines in map(level.shape.of, triples)
        if not unsettled_by_counting(mines, A1) and not played(Board.laid(mines), "A1").over
    ]
    dealt = Counter(deal(level, A1, seed, no_guess=True).mines for seed in range(4000))
    assert looks_uniform(dealt, layouts)


@pytest.mark.parametrize("level", [*PRESETS.values(), Level(24, 24, 99)], ids=name)
def test_at_preset_densities_the_first_good_layout_is_taken_untouched(level):
    for seed in range(2):
        expected = next(
            mines
            for mines in random_layouts(level, A1, Stream(seed))
            if not unsettled_by_counting(mines, A1) and not won_at_once(mines, A1)
        )
        assert deal(level, A1, seed, no_guess=True).mines == expected


@pytest.mark.parametrize("level", [Level(6, 6, 1), LEVELS["small"], Level(4, 4, 7)], ids=name)
def test_a_layout_that_the_first_dig_would_win_is_dealt_again(level):
    boards = [deal(level, A1, seed, no_guess=True) for seed in range(50)]
    assert {board.apply(Move.dig(A1)).status for board in boards} == {Status.PLAYING}


def test_a_level_with_only_one_layout_gets_it():
    board = deal(Level(4, 4, 7), Square.parse("B2"), seed=1, no_guess=True)
    assert played(board, "B2").status is Status.WON


@pytest.mark.parametrize("mines", range(1, 8))
def test_the_smallest_board_is_dealt_from_every_square(mines):
    level = Level(4, 4, mines)
    for first in level.shape.all:
        assert not unsettled_by_counting(deal(level, first, 1, no_guess=True).mines, first)


@pytest.mark.parametrize("level", [Level(4, 255, 160), Level(255, 4, 280)], ids=name)
def test_a_long_thin_board_is_dealt(level):
    assert not unsettled_by_counting(deal(level, A1, 1, no_guess=True).mines, A1)


def test_a_seed_gives_the_same_board_in_another_process():
    script = (
        "from minesweeper_tui import Level, Square, deal;"
        "print(deal(Level(16, 30, 170), Square(0, 0), 1, True).mines)"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.strip() == str(deal(Level(16, 30, 170), A1, 1, no_guess=True).mines)


@pytest.mark.parametrize(
    ("level", "checksum"),
    [
        (Level(16, 30, 99), 3501936443),
        (Level(16, 30, 170), 542069642),
        (Level(100, 100, 2000), 1462486481),
    ],
)
def test_a_seed_gives_the_same_board_in_every_release(level, checksum):
    assert zlib.crc32(str(deal(level, A1, 1, no_guess=True).mines).encode()) == checksum
