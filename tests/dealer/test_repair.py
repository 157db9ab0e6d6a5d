"""Repaired boards are measured against ordinary ones of the same level."""

from statistics import fmean, pvariance

import pytest

from minesweeper_tui import Level, Square, deal
from minesweeper_tui.dealer.budget import DealBudget
from minesweeper_tui.dealer.clearing import Clearing

LEVEL = Level(16, 30, 170)
FIRST = Square.parse("D4")


@pytest.fixture(scope="module")
def repaired():
    return [deal(LEVEL, FIRST, seed, no_guess=True) for seed in range(60)]


@pytest.fixture(scope="module")
def ordinary():
    return [deal(LEVEL, FIRST, seed) for seed in range(60)]


def mines_beside_a_mine(board):
    return fmean(len(LEVEL.neighbours(mine) & board.mines) for mine in board.mines)


def variance_of_mines(part_of, parts):
    def measure(board):
        homes = [part_of(mine) for mine in board.mines]
        return pvariance([homes.count(part) for part in range(parts)])

    return measure


@pytest.mark.parametrize(
    ("measure", "allowance"),
    [
        pytest.param(mines_beside_a_mine, 1.1, id="touching"),
        pytest.param(
            variance_of_mines(lambda at: at.row // 4 * 6 + at.col // 5, 24), 1.25, id="blocks"
        ),
        pytest.param(variance_of_mines(lambda at: at.row, 16), 1.25, id="rows"),
        pytest.param(variance_of_mines(lambda at: at.col, 30), 1.25, id="columns"),
    ],
)
def test_there_are_no_clumps_or_empty_bands(repaired, ordinary, measure, allowance):
    assert fmean(map(measure, repaired)) < allowance * fmean(map(measure, ordinary))


def test_mines_are_not_herded_away_from_the_first_dig(repaired, ordinary):
    def distance(boards):
        return fmean(mine.distance(FIRST) for board in boards for mine in board.mines)

    assert distance(repaired) == pytest.approx(distance(ordinary), rel=0.02)


def test_repair_leaves_plenty_to_do(repaired):
    assert fmean(board.layout.bbbv for board in repaired) >= 200


@pytest.mark.parametrize("level", [Level(100, 100, 2000), Level(255, 255, 13_000)])
def test_a_large_board_is_repaired(level):
    board = deal(level, FIRST, seed=1, no_guess=True)
    assert board.level == level
    assert Clearing(board.mines, level.shape.only(FIRST), DealBudget(level)).run()
