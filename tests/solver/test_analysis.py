import random
from unittest.mock import Mock

import pytest

from minesweeper_tui import ImpossiblePosition, Level, Position
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.errors import Cancelled
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.square import Square
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.counting import count
from minesweeper_tui.solver.limits import SolverBudget
from tests.solver.by_brute_force import lattice, proves, scattered, showing


def test_a_person_gets_odds_that_a_review_would_give_up_on_and_sees_progress():
    position, shares = lattice(13), []
    assert Analysis(position).odds is None
    odds = Analysis.patient(position, progress=shares.append).odds
    assert sum(odds.chances().values()) == position.level.mines
    assert shares == sorted(set(shares))
    assert 0 < shares[0] < shares[-1] <= 1


def test_an_ordinary_position_shows_no_progress():
    assert Analysis.patient(showing("1## ### ###", 2), progress=pytest.fail).odds


def test_a_long_wait_can_be_stopped():
    def stop(_):
        raise Cancelled

    with pytest.raises(Cancelled):
        Analysis.patient(lattice(41), progress=stop)


def test_patience_ends_before_one_sweep_fills_the_memory(monkeypatch):
    monkeypatch.setattr(count, "_MOST_SWEEP_STEPS", 10_000)
    shares = [0]
    assert Analysis.patient(lattice(41), progress=shares.append).odds is None
    assert max(shares) < 0.1


def test_with_no_total_just_what_the_numbers_prove_is_certain():
    rng = random.Random(1)
    for _ in range(150):
        numbers = scattered(Level(3, 5, 4), 6, rng).numbers
        position = Position.showing(Level(3, 5, 0), numbers)
        analysis = Analysis(position, use_total=False)
        assert analysis.odds is None
        for square in position.hidden:
            assert (square in analysis.safe) == proves(position, square, False, numbers)
            assert (square in analysis.mines) == proves(position, square, True, numbers)


def test_with_no_total_numbers_that_disagree_are_still_refused():
    with pytest.raises(ImpossiblePosition, match="can't both be right"):
        Analysis(showing("1# 2#", 0), use_total=False)


def test_a_budget_checks_once_for_every_2000_steps_however_they_are_spent():
    calls = []
    SolverBudget(100_000, lambda: calls.append(None)).spend(20_000)
    assert len(calls) == 10


def test_turning_a_position_hardly_changes_the_work():
    shape = Level(9, 21, 0).shape
    opened = shape.of(at for at in shape.all if at.row % 2 and at.col % 2)
    mines = shape.at(Stream(1).sample(list((shape.all - opened).indices()), 47))
    numbers, work = Layout(mines).position(opened).numbers, []
    for level, turn in (
        (Level(9, 21, 47), lambda row, col: Square(row, col)),
        (Level(9, 21, 47), lambda row, col: Square(8 - row, 20 - col)),
        (Level(21, 9, 47), lambda row, col: Square(col, row)),
    ):
        position = Position.showing(level, {turn(*at): number for at, number in numbers.items()})
        check = Mock()
        assert Analysis(position, check).odds
        work.append(check.call_count)
    assert max(work) < 2 * min(work)
