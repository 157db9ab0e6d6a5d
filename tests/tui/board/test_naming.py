"""The key that goes to a square by its name."""

import pytest

from minesweeper_tui import LEVELS, Level, Square
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from tests.boards import squares

EXPERT = Setup(LEVELS["expert"], seed=1)


def cursor(player):
    return str(player.app.screen.view.cursor)


@pytest.mark.parametrize(
    ("keys", "square"),
    [("k 1 2", "K12"), ("K 1 2", "K12"), ("a a 1 1", "AA11"), ("q 3 backspace 4", "Q4")],
)
async def test_the_cursor_follows_the_name_as_it_is_typed(playing, keys, square):
    async with playing(EXPERT) as player:
        await player.press("/")
        assert "Go to: type a square" in player.text
        await player.press(*keys.split(), gap=0.1)
        assert (cursor(player), f"Go to: {square}_" in player.text) == (square, True)


async def test_space_after_a_name_digs_there(playing):
    async with playing() as player:
        await player.press(*"/c5", "space")
        assert (str(player.game.last_move), "Go to" in player.text) == ("C5", False)


async def test_f_after_a_name_flags_there(playing):
    async with playing() as player:
        await player.play("C5")
        await player.press(*"/f4f")
        assert player.game.board.flags == squares("F4")


@pytest.mark.parametrize("name", ["z9", "a66", "b"])
async def test_space_after_a_name_that_is_off_the_board_digs_nothing(playing, name):
    async with playing() as player:
        await player.press("/", *name, "space")
        assert f"{name.upper()} is not on this board." in player.text
        assert not player.game.begun


@pytest.mark.parametrize("name", ["", "a3"])
@pytest.mark.parametrize("key", ["escape", "enter"])
async def test_esc_or_enter_only_ends_the_name_and_then_f_flags(playing, key, name):
    async with playing() as player:
        await player.play("C5")
        await player.press("pageup", "end", "/", *name, key)
        assert (player.screen, "Go to" in player.text) == ("GameScreen", False)
        await player.press("f")
        assert player.game.board.flags == squares(name.upper() or "F1")


async def test_a_click_ends_the_name_and_takes_its_prompt_away(playing):
    async with playing() as player:
        await player.play("C5")
        await player.press(*"/a")
        await player.click((0, 12))
        assert "Go to" not in player.text
        await player.press("pageup", "end", "f")
        assert player.game.board.flags == squares("F1")


async def test_the_hint_that_named_the_square_comes_back(playing):
    async with playing() as player:
        await player.play("C5", "F3")
        await player.press("i", "i", "i", "i")
        hint = player.lines[-3:]
        await player.press(*"/a1", "enter")
        assert (cursor(player), player.lines[-3:]) == ("A1", hint)


async def test_a_far_square_is_scrolled_into_view(playing):
    async with playing(Setup(Level(255, 255, 9000))) as player:
        await player.press(*"/b250")
        assert player.app.screen.view.grid.view.shows(Square.parse("B250"))


async def test_it_works_in_a_lesson(playing):
    async with playing(Launch()) as player:
        await player.press("e", "enter", "enter", "enter", "enter", *"/d4", "space")
        assert "Right! D4" in player.text
