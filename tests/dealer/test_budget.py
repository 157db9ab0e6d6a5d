import pytest

from minesweeper_tui import LEVELS, Level, Square, deal
from minesweeper_tui.dealer.budget import NoBoardFound
from minesweeper_tui.engine.errors import Cancelled

FIRST = Square.parse("D4")


def test_a_hopeless_search_runs_its_progress_to_the_end_and_says_what_to_try():
    shares = []
    with pytest.raises(NoBoardFound, match=r"16x30, 400 mines.*reached its limit.*fewer mines"):
        deal(Level(16, 30, 400), FIRST, seed=1, no_guess=True, progress=shares.append)
    assert len(shares) > 500
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.2
    assert 0.99 < shares[-1] <= 1


def test_progress_follows_the_board_and_leaves_it_unchanged():
    level, shares = Level(100, 100, 3000), []
    board = deal(level, FIRST, seed=1, no_guess=True, progress=shares.append)
    assert shares == sorted(shares)
    assert 0.5 < shares[-1] <= 1
    assert board == deal(level, FIRST, seed=1, no_guess=True)


def test_progress_can_cancel():
    def cancel(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        deal(Level(255, 255, 30_000), FIRST, seed=1, no_guess=True, progress=cancel)


def test_short_work_reports_no_progress():
    shares = []
    deal(LEVELS["medium"], FIRST, seed=1, no_guess=True, progress=shares.append)
    assert shares == []
