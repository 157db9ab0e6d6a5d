import re

import pytest

from minesweeper_tui import LEVELS
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.formats.given import read_paste
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from tests.boards import SMALL, drawn
from tests.games import WIN, finish, play, small_game

MENU = Launch()
ONE_ONE = "..... ..... *..*. .*..*"


@pytest.mark.parametrize("key", ["y", "t"])
async def test_history_and_statistics_read_well_when_empty(playing, key):
    async with playing(MENU) as player:
        await player.press(key, "down", "enter", "r", "end")
        assert "No games yet" in player.text


async def test_statistics_show_each_level_and_its_charts(playing, game_store, time):
    for seconds in (30, 12):
        finish(Game(Setup(LEVELS["medium"]), game_store, time.clock), time, seconds=seconds)
    small_game(game_store, time, "E1")
    async with playing(MENU) as player:
        assert "best 12.00 s" in player.text
        await player.press("t")
        assert "Medium 2 0 100% 0 2 2 12.00 s" in player.text
        await player.click("Medium")
        assert "Best times: 12.00 s, 30.00 s" in player.text
        assert "Time Mean of the last 2: 21.0 s 30.0 s ┤" in player.text
        assert "Too few wins" in player.text
        await player.click("next chart")
        assert "3BV/s Mean of" in player.text
        await player.resize(200, 55)
        assert player.text.count("Mean of the last 2") == 3


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_the_costliest_pattern_is_a_key_from_its_practice(
    playing, game_store, time, by_mouse
):
    play(Game(Setup.of(drawn(ONE_ONE)), game_store, time.clock), time, "A1", "A3")
    async with playing(MENU) as player:
        await player.press("t")
        assert "1 1-1 0 - - 1" in player.text
        await (player.click("1-1") if by_mouse else player.press("1"))
        assert player.screen == "PracticeScreen"
        assert "1-1" in player.lines[0]


async def test_a_hinted_win_shows_in_both_screens_and_says_why(playing, game_store, time):
    game = small_game(game_store, time, "C5")
    game.accept_assist(EventKind.HINT)
    play(game, time, *WIN[1:])
    async with playing(MENU) as player:
        await player.press("t")
        assert "Rate Assisted Streak Longest Best Small 0 0 - 1" in player.text
        await player.press("escape", "y")
        assert "count it under Assisted" in player.text


async def test_history_is_filtered_and_sorted(playing, game_store, time):
    for seconds, win in ((30, True), (12, True), (1, False), (20, True)):
        finish(
            Game(Setup(LEVELS["medium"]), game_store, time.clock), time, seconds=seconds, win=win
        )
    small_game(game_store, time, *WIN)
    async with playing(MENU) as player:
        await player.press("y")
        assert "Small won 4.00 s 4 1.00 80%" in player.text
        await player.press("1", "1", "2")
        await player.click("Sort")
        assert re.findall(r"([0-9]+)\.00 s", player.text) == ["12", "20", "30"]
        assert "3 of 5 games" in player.text
        await player.press("2", "2", "2")
        assert re.findall(r"([0-9]+)\.00 s", player.text) == ["12", "20", "30", "1"]


async def test_history_cuts_no_name_short(playing, game_store, time):
    setup = Setup(LEVELS["intermediate"], Dealing.NORMAL)
    lost = finish(Game(setup, game_store, time.clock), time, win=False)
    Game.retry(lost.record, 1, game_store, time.clock).close()
    async with playing(MENU) as player:
        await player.press("y")
        assert "Intermediate no-guess retry unfinished, assisted" in player.text
        assert "3BV 3BV/s Eff." in player.text


async def test_history_resumes_by_keyboard_and_reviews_by_mouse(playing, game_store, time):
    small_game(game_store, time, "C5", "F3").close()
    small_game(game_store, time, *WIN)
    async with playing(MENU) as player:
        await player.press("y")
        await player.click("won")
        assert player.screen == "ReviewScreen"
        await player.press("c", "escape")
        assert read_paste(player.app.clipboard).board == drawn(SMALL, start="C5")
        await player.press("escape", "down", "enter")
        assert (player.screen, player.game.id, player.game.paused) == ("GameScreen", 1, True)


async def test_history_reaches_its_oldest_game(playing, game_store, time):
    for _ in range(230):
        small_game(game_store, time, "E1")
    async with playing(MENU) as player:
        await player.press("y", "end")
        assert player.lines[-4].split()[0] == "1"


async def test_reviewing_the_game_in_play_asks_first_and_makes_it_assisted(playing, game_store):
    async with playing() as player:
        await player.play("C5", "F3")
        await player.press("m", "y", "r", "n")
        assert (player.screen, player.game.assisted) == ("HistoryScreen", False)
        await player.press("r", "y")
        assert (player.screen, player.game.assisted) == ("ReviewScreen", True)
        await player.press("escape", "escape", "escape")
        await player.play("F2")
        assert (player.game.moves, game_store.store.count()) == (3, 1)
