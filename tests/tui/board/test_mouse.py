import pytest

from minesweeper_tui import Level, Square
from minesweeper_tui.tui.board.scene import State
from tests.boards import squares

LEFT, MIDDLE, RIGHT = 1, 2, 3


def state(player, name):
    return player.app.screen.view.grid.scene.tile(Square.parse(name)).state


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
        x, y = player.place("click")
        dig, flag = (x + 8, y), (x + 13, y)
        for target in ("C5", flag, flag, "F4", "E4", "E2", "E3", dig, dig, "F1"):
            await player.click(target)
        assert (player.game.board.status, player.game.board.flags) == ("won", squares("F4 E2"))


async def test_the_footer_and_the_clock_can_be_clicked(playing):
    async with playing() as player:
        for target in ("C5", "0:00"):
            await player.click(target)
        assert player.game.paused
        for target in ("E1", "menu", "Your games", "back", "Expert"):
            await player.click(target)
        assert (player.screen, player.game.board.level.name) == ("GameScreen", "expert")


async def test_left_clicks_while_the_right_button_is_dragged_only_chord(playing):
    async with playing() as player:
        await player.click("C5")
        await player.mouse("Down", "F4", RIGHT)
        for square in ("E1", "E4", "E1"):
            await player.mouse("Move", square, RIGHT)
            await player.mouse("Down", square, LEFT)
            await player.mouse("Up", square, LEFT)
        await player.mouse("Up", "E1", RIGHT)
        assert (player.game.board.status, player.game.moves) == ("playing", 2)
        await player.click("F2")
        assert player.game.moves == 3


async def test_the_footer_stays_put_under_the_mouse(playing):
    async with playing() as player:
        before = player.place("m menu"), player.place("i hint")
        await player.play("C5", "F3")
        await player.press("i", "i", "i")
        assert (player.place("m menu"), player.place("i hint")) == before


async def test_a_double_click_on_the_result_does_not_reach_the_footer_under_it(playing):
    async with playing() as player:
        await player.play("C5", "E1")
        await player.click("Play again", times=2)
        assert player.screen == "GameScreen"
        assert not player.game.begun
        assert "Arrows" in player.text


async def test_a_chord_presses_the_neighbours_that_it_would_dig(playing):
    async with playing() as player:
        await player.play("C5", "f F4")
        await player.mouse("Down", "E4", LEFT)
        assert player.app.screen.view.grid.scene.pressed == squares("F3")
        assert state(player, "F3") is State.PRESSED


async def test_sliding_off_onto_the_clock_does_not_pause(playing):
    async with playing() as player:
        await player.click("C5")
        await player.mouse("Down", "E1", LEFT)
        await player.mouse("Up", "0:00", LEFT)
        assert player.game.ticking


async def test_a_click_on_a_warning_clears_it_and_digs_nothing(playing, write_settings):
    write_settings('theme = "drak"')
    async with playing() as player:
        await player.until(lambda: "drak" in player.text)
        await player.click((40, player.app.screen.query_one("Toast").region.y))
        await player.until(lambda: "drak" not in player.text)
        assert not player.game.begun


async def test_a_custom_level_by_mouse_alone(playing):
    async with playing() as player:
        for target in ("menu", "Custom", "+10", "+10", "-1 ", "Play"):
            await player.click(target)
        assert player.game.board.level == Level(6, 6, 23)
