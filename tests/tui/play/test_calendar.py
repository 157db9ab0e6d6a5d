from datetime import date

import pytest

from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch, start
from minesweeper_tui.learn.session import open_session
from tests.games import finish
from tests.learn.few_boards import few_boards
from tests.learn.learner import go_through

__all__ = ["few_boards"]
MENU = Launch()


@pytest.fixture
def daily(game_store, time):
    def played(day, *, win=True):
        finish(start(Setup.of_day(date(2026, 3, day)), game_store, time.clock), time, win=win)

    return played


def marks(player):
    """What stands under each day's number."""
    screen, lines = player.app.screen, player.lines
    cells = {}
    for y, line in enumerate(lines):
        for x, character in enumerate(line):
            if (day := screen.action_at(x, y) or "").startswith("2026") and not character.isdigit():
                cells[int(day[-2:])] = cells.get(int(day[-2:]), "") + character.strip()
    return {day: text for day, text in cells.items() if text}


@pytest.mark.parametrize("size", [(58, 14), (80, 24)])
async def test_days_are_marked_won_lost_trained_and_late(
    playing, daily, game_store, time, few_boards, size
):
    daily(1)
    time.wait(days=1)
    daily(2, win=False)
    go_through(open_session(game_store, time.clock), time)
    time.wait(days=3)
    daily(3)
    async with playing(MENU, size) as player:
        await player.press("c")
        assert marks(player) == {1: "✓", 2: "✗✦", 3: "(✓)"}


async def test_the_menu_and_the_calendar_show_the_streak(playing, daily, time):
    for day in (1, 2):
        daily(day)
        time.wait(days=1)
    async with playing(MENU) as player:
        assert "Today's board one try; 2-day streak" in player.text
        await player.click("calendar")
        assert "Daily streak: 2 days" in player.text


async def test_a_past_day_is_played_late_and_earns_no_streak(playing, time):
    async with playing(MENU) as player:
        await player.press("c", "left")
        assert "Saturday 28 February: play it late, for no streak." in player.text
        await player.press("enter")
        assert "Late daily 2026-02-28" in player.text
        await player.win(time)
        assert "It was played late" in player.text
        await player.press("m", "c")
        assert "Daily streak: 0 days (longest: 0)" in player.text


async def test_today_is_the_daily_itself_and_no_later_day_can_be_reached(playing):
    async with playing(MENU) as player:
        await player.press("c", "right", "down", "pagedown")
        await player.click("17")
        assert (player.screen, player.app.screen.day) == ("CalendarScreen", date(2026, 3, 1))
        await player.press("enter")
        assert (player.game.origin, player.game.setup.daily) == ("daily", date(2026, 3, 1))


async def test_a_day_that_was_played_shows_its_result_and_has_no_second_try(playing, daily, time):
    daily(1, win=False)
    time.wait(days=1)
    async with playing(MENU) as player:
        await player.press("c", "left", "enter")
        assert (player.screen, player.game.board.status) == ("ResultModal", "lost")


async def test_the_months_turn_one_at_a_time_across_years_and_short_months(playing, time):
    time.wait(days=30)
    async with playing(MENU) as player:
        await player.press("c")
        for back in range(1, 15):
            await player.press("pageup")
            day = player.app.screen.day
            assert 12 * day.year + day.month == 12 * 2026 + 3 - back
        await player.click("17")
        assert player.game.setup.daily == date(2025, 1, 17)
