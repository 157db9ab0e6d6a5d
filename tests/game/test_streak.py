"""A streak follows the player's own date, wherever they are."""

from datetime import datetime

import pytest

from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.streak import streak_of
from minesweeper_tui.storage.rows import DayPlayed
from tests.games import FakeTime, finish


def won_on(*moments):
    """Each as `2026-03-02T15:00-08:00`: the board of that date, at that time and in that zone."""
    return [DayPlayed(at.date(), at, kept=True) for at in map(datetime.fromisoformat, moments)]


@pytest.mark.parametrize(
    ("first", "second", "days"),
    [
        pytest.param("2026-03-02T15:00-08:00", "2026-03-03T17:00-08:00", 2, id="Los Angeles"),
        pytest.param("2026-03-02T23:00-08:00", "2026-03-04T00:30-08:00", 1, id="a missed day"),
        pytest.param("2026-03-02T20:00-08:00", "2026-03-04T09:00+11:00", 2, id="to Sydney"),
        pytest.param("2026-03-02T23:00+00:00", "2026-03-04T20:00+09:00", 2, id="Tokyo upgrades"),
        pytest.param("2026-03-02T09:00+00:00", "2026-03-04T20:00+01:00", 1, id="a day off abroad"),
    ],
)
def test_two_days_in_a_row(first, second, days):
    assert streak_of(won_on(first, second), datetime.fromisoformat(second)).current == days


def test_a_day_that_was_played_further_east_counts_already():
    days = won_on("2026-03-02T01:00+00:00", "2026-03-03T01:00+00:00")
    assert streak_of(days, datetime.fromisoformat("2026-03-02T18:00-08:00")) == (2, 2)


def test_the_store_keeps_the_zone_of_each_day(game_store):
    for moment in map(datetime.fromisoformat, ("2026-03-02T20:00-08:00", "2026-03-04T09:00+11:00")):
        time = FakeTime()
        time.clock.now = lambda moment=moment: moment
        finish(Game(Setup.of_day(time.clock.today()), game_store, time.clock), time)
    assert game_store.daily_streak(moment) == (2, 2)
