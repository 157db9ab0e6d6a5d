"""No slip costs a game."""

import asyncio

import pytest
from textual import events

from minesweeper_tui.game.starting import Launch, Training
from minesweeper_tui.solver.analysis import Analysis

A_CLICKS_LENGTH = 0.45


async def leave(player):
    player.app.post_message(events.AppBlur())
    await player.wait()


async def come_back(player):
    player.app.post_message(events.AppFocus())
    await player.wait()


async def test_leaving_the_window_stops_the_clock_until_the_return(playing, time):
    async with playing() as player:
        await player.play("C5")
        await leave(player)
        time.wait(60)
        assert "Paused" in player.text
        await come_back(player)
        assert (player.game.ms, player.game.ticking) == (0, True)


async def test_a_pause_that_the_player_asked_for_outlasts_their_return(playing):
    async with playing() as player:
        await player.play("C5")
        await player.press("p")
        await leave(player)
        await come_back(player)
        assert player.game.paused


async def test_a_resize_while_the_player_is_away_does_not_start_the_clock(playing):
    async with playing() as player:
        await player.play("C5")
        await leave(player)
        await player.resize(100, 30)
        assert player.game.paused


@pytest.mark.parametrize("reported", [True, False])
@pytest.mark.parametrize("opening", [(), ("C5",)])
async def test_the_click_that_brings_the_window_back_digs_nothing(playing, opening, reported):
    async with playing() as player:
        await player.play(*opening)
        await leave(player)
        place = player.place("E1")
        player.app.post_message(events.AppFocus() if reported else events.Idle())
        await player.click(place, times=2)
        assert (player.game.moves, player.game.paused) == (len(opening), False)
        await asyncio.sleep(A_CLICKS_LENGTH)
        await player.click("F3")
        assert player.game.moves == len(opening) + 1


@pytest.mark.parametrize("key", ["space", "f", "x", "up"])
async def test_any_key_goes_on_if_the_return_is_never_reported(playing, key):
    async with playing() as player:
        await player.play("C5")
        await player.press("right", "right", "pageup")
        board = player.game.board
        await leave(player)
        await player.press(key, *["space"] * (key == "space"), gap=0.1)
        assert (player.game.ticking, player.game.board) == (True, board)


@pytest.mark.parametrize(("first_repeat", "repeats"), [(0.1, 0), (0.66, 40)])
async def test_a_double_tap_or_a_held_space_on_the_pause_screen_digs_nothing(
    playing, first_repeat, repeats
):
    async with playing() as player:
        await player.play("C5")
        await player.press("right", "right", "pageup", "p", "space")
        player.send("space", gap=first_repeat)
        await player.press(*["space"] * repeats, gap=0.03)
        assert (player.game.moves, player.game.ticking) == (1, True)
        await player.press("space")
        assert player.game.moves == 2


async def test_a_dig_that_is_aimed_after_a_pause_is_not_held_back(playing):
    async with playing() as player:
        await player.play("C5")
        await player.press("p", "space")
        await player.play("F3")
        assert player.game.moves == 2


async def test_a_double_click_on_the_pause_screen_digs_nothing(playing):
    async with playing() as player:
        await player.play("C5")
        await player.press("p")
        await player.click("E1", times=3)
        assert (player.game.moves, player.game.ticking) == (1, True)


@pytest.mark.parametrize(
    ("moves", "word"),
    [(("C5",), "hint"), (("C5",), "odds"), (("C5", "F3"), "undo"), (("C5", "E1"), "Undo")],
)
async def test_a_double_click_does_not_confirm_its_own_warning(playing, moves, word):
    async with playing(size=(120, 36)) as player:
        await player.play(*moves)
        place = player.place(word)
        await player.click(place, times=2)
        assert ("again" in player.text, player.game.assisted) == (True, False)
        await asyncio.sleep(A_CLICKS_LENGTH)
        await player.click(place)
        assert player.game.assisted


async def test_a_double_tap_in_the_menu_does_not_start_the_daily(playing):
    async with playing(Launch()) as player:
        await player.press("7", "m", *["down"] * 9, "space", "space", gap=0.1)
        assert (player.screen, player.game.origin, player.game.begun) == (
            "GameScreen",
            "daily",
            False,
        )


async def test_a_quick_second_press_that_is_no_double_tap_is_obeyed(playing):
    async with playing(Launch()) as player:
        await player.press("space", "space", gap=0.4)
        assert player.game.begun


async def test_a_double_tap_does_not_confirm_its_own_warning(playing):
    async with playing() as player:
        await player.play("C5", "F3", "F2")
        await player.press("u", "u", gap=0.1)
        assert not player.game.assisted
        player.send("u")
        await player.press("u", gap=0.1)
        assert player.game.moves == 1


async def test_a_double_tap_does_not_skip_a_puzzles_reply(playing):
    async with playing(Training()) as player:
        puzzle = player.app.screen.puzzle
        player.app.screen.view.go_to(Analysis(puzzle.board.position).safe.first())
        await player.press("space", "space", gap=0.1)
        assert (player.app.screen.puzzle, "Right, in" in player.text) == (puzzle, True)
