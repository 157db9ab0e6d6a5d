import pytest

from minesweeper_tui import Square
from minesweeper_tui.tui.widgets.cell_button import State
from tests.boards import squares

LEFT, MIDDLE, RIGHT = 1, 2, 3


def state(player, name):
    return player.app.screen.grid.button(Square.parse(name)).state


async def test_left_digs_on_release_and_squares_show_hover_and_press(playing):
    async with playing() as player:
        await player.mouse("Move", "E1")
        assert state(player, "E1") is State.HOVERED
        await player.mouse("Down", "E1", LEFT)
        assert (state(player, "E1"), player.game.moves) == (State.PRESSED, 0)
        await player.mouse("Move", "C5", LEFT)
        await player.mouse("Up", "C5", LEFT)
        assert (player.game.board.status, player.game.moves) == ("playing", 1)


async def test_sliding_off_the_board_cancels_and_sliding_on_does_nothing(playing):
    async with playing() as player:
        await player.mouse("Down", "E1", LEFT)
        await player.mouse("Up", (1, 5), LEFT)
        await player.mouse("Down", (1, 5), LEFT)
        await player.mouse("Up", "E1", LEFT)
        assert not player.game.begun


@pytest.mark.parametrize(
    "presses", ["+1 -1", "+2 -2", "+1 +3 -1 -3", "+1 +3 -3 -1", "+3 +1 -1 -3", "+3 +1 -3 -1"]
)
async def test_every_way_to_chord_chords_exactly_once(playing, presses):
    async with playing() as player:
        await player.click("C5")
        await player.click("F4", RIGHT)
        for press in presses.split():
            await player.mouse("Down" if press[0] == "+" else "Up", "E4", int(press[1]))
        assert Square.parse("F3") in player.game.board.opened
        assert (player.game.moves, player.game.score.clicks) == (2, 3)


async def test_a_chord_on_a_hidden_square_digs_nothing(playing):
    async with playing() as player:
        await player.click("C5")
        await player.click("E1", MIDDLE)
        for kind, button in (("Down", LEFT), ("Down", RIGHT), ("Up", RIGHT), ("Up", LEFT)):
            await player.mouse(kind, "E1", button)
        assert (player.game.moves, player.game.board.flags) == (1, set())


async def test_a_right_press_that_is_never_released_spares_the_left_button(playing):
    async with playing() as player:
        await player.mouse("Down", "A3", RIGHT)
        await player.click("C5")
        await player.mouse("Down", "F4", RIGHT)
        await player.click("F3")
        assert (player.game.moves, player.game.board.flags) == (2, squares("A3 F4"))


async def test_the_switch_lets_left_clicks_alone_win_with_flags(playing):
    async with playing() as player:
        for target in ("C5", "[dig]", "F4", "E4", "E2", "E3", "[flag]", "F1"):
            await player.click(target)
        assert (player.game.board.status, player.game.board.flags) == ("won", squares("F4 E2"))


async def test_the_footer_and_the_clock_can_be_clicked(playing):
    async with playing() as player:
        for target in ("C5", (78, 0)):
            await player.click(target)
        assert player.game.paused
        for target in ("E1", "menu", "Statistics", "back", "Expert"):
            await player.click(target)
        assert (player.screen, player.game.board.level.name) == ("GameScreen", "expert")
