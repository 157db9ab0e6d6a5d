"""What a wide window shows beside the board."""

import pytest

from minesweeper_tui import LEVELS, Square
from minesweeper_tui.game.setup import Setup
from tests.game.stages import ONE_ONE_STAGE
from tests.tui.routes import play_some_games

MEDIUM, WIDE = Setup(LEVELS["medium"], seed=5), (140, 30)


def margin(player):
    view = player.app.screen.view
    lines = player.lines[view.region_of(Square(0, 0)).y :][: view.grid.view.area.height]
    return " ".join(word for line in lines for word in line[view.above_region.right :].split())


async def lose(player):
    await player.press("space")
    await player.play(str(player.game.board.mines.first()))


@pytest.mark.parametrize(("size", "words"), [(WIDE, "Best 14.00 s"), ((80, 24), "")])
async def test_only_a_wide_window_shows_the_best_time(playing, game_store, time, size, words):
    play_some_games(game_store, time)
    async with playing(MEDIUM, size) as player:
        assert margin(player) == words


async def test_a_stage_shows_the_time_for_its_third_star(playing):
    async with playing(ONE_ONE_STAGE, WIDE) as player:
        assert margin(player) == "Third star 35 s"
        await player.press("space", "o", "o", "o")
        assert (player.game.assisted, margin(player)) == (True, "")


async def test_hide_clock_hides_the_times_and_keeps_the_tally(
    playing, game_store, time, write_settings
):
    write_settings("hide_clock = true")
    play_some_games(game_store, time)
    async with playing(MEDIUM, WIDE) as player:
        await lose(player)
        await player.press("n")
        assert margin(player) == "This sitting 0 won 1 lost"


async def test_a_loss_that_is_undone_and_won_stays_one_loss(playing, time):
    async with playing(MEDIUM, WIDE) as player:
        await lose(player)
        await player.press("u", "u")
        await player.win(time)
        await player.press("n")
        await player.win(time)
        assert margin(player) == "This sitting 1 won 1 lost"


@pytest.mark.parametrize("figures", [False, True])
async def test_a_loss_gives_its_pace_only_with_expert_figures(
    playing, time, write_settings, figures
):
    write_settings(f"expert_figures = {str(figures).lower()}")
    async with playing(size=WIDE) as player:
        await player.play("C5", "F3")
        time.wait(3)
        await player.play("E1")
        assert ("That pace would have made 6.00 s." in player.text) == figures
