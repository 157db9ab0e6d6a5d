"""The whole app, as an emulated terminal that can show pictures sees it."""

from itertools import cycle, product

import pytest

from minesweeper_tui import Level, Move
from minesweeper_tui.game.setup import Setup
from tests.models import DRAWING
from tests.tui.routes import MENU, ROUTES, follow, play_some_games

each_kind = pytest.mark.parametrize("kind", DRAWING)


def cells_of(region):
    return set(product(region.column_range, region.line_range))


def board_cells(player):
    view = player.app.screen.view
    return set().union(*(cells_of(view.region_of(at)) for at in view.grid.view.squares()))


@pytest.mark.parametrize(("name", "kind"), zip(ROUTES, cycle(DRAWING)))
async def test_every_screen_shows_as_it_is_meant_to_with_no_picture_on_the_last_row(
    wired, name, kind, game_store, time
):
    play_some_games(game_store, time)
    async with wired(kind, ROUTES[name].opening) as (player, wire):
        await follow(player, ROUTES[name])
        await wire.answer()
        assert wire.wrong_cells == []
        assert all(y < 23 for _, y in wire.screen.pictured)


async def test_the_menus_scenery_keeps_off_the_last_row(wired):
    async with wired("xterm", MENU, size=(110, 25)) as (_, wire):
        assert max(y for _, y in wire.screen.pictured) == 23
        assert wire.wrong_cells == []


@each_kind
@pytest.mark.parametrize("theme", ["dark", "terminal"])
async def test_a_pause_leaves_no_pixel_of_the_board(wired, write_settings, kind, theme):
    write_settings(f'theme = "{theme}"')
    async with wired(kind) as (player, wire):
        await player.play("C5")
        await wire.answer()
        assert board_cells(player) <= wire.screen.pictured
        await player.press("p")
        await wire.answer()
        assert board_cells(player) & wire.screen.pictured == set()
        await player.press("p")
        await wire.answer()
        assert wire.wrong_cells == []


@each_kind
async def test_a_warning_covers_part_of_a_scrolled_board_and_leaves_no_trace(wired, kind):
    async with wired(kind, Setup(Level(40, 60, 300), seed=1), size=(50, 16)) as (player, wire):
        await player.press("space", "end", "pagedown")
        player.app.warn("The disk is full. " * 10)
        await player.until(lambda: "disk" in "".join(wire.screen.display))
        await wire.answer()
        assert not board_cells(player) <= wire.screen.pictured
        assert wire.wrong_cells == []
        player.app.clear_notifications()
        await player.until(lambda: "disk" not in "".join(wire.screen.display))
        await wire.answer()
        assert wire.wrong_cells == []


@each_kind
async def test_a_new_font_gets_pictures_of_its_size(wired, kind):
    async with wired(kind) as (player, wire):
        wire.screen.cell = (6, 16)
        await player.resize(80, 24)
        await wire.answer()
        assert player.app.screen.view.grid.view.scale == (8, 3)
        assert board_cells(player) <= wire.screen.pictured
        assert wire.wrong_cells == []


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
async def test_a_click_lands_on_the_square_that_is_drawn_under_it(wired, size):
    """The cells that a flag changes on the screen are all clicks on its square."""
    async with wired("xterm", size=size) as (player, wire):
        await player.play("C5")
        await wire.answer()
        before = {at: wire.screen.pixels_at(*at) for at in wire.screen.pictured}
        await player.app.screen.play(Move.parse("f F3"))
        await wire.answer()
        flag = sorted(at for at, pixels in before.items() if wire.screen.pixels_at(*at) != pixels)
        for corner, flags in ((flag[0], []), (flag[-1], ["F3"])):
            await player.click(corner, button=3)
            assert list(map(str, player.game.board.flags)) == flags
        await player.click((flag[0][0], flag[0][1] - 1), button=3)
        assert list(map(str, player.game.board.flags)) == ["F2", "F3"]


@each_kind
async def test_the_setting_turns_pictures_off_and_on_at_once(wired, kind):
    async with wired(kind, MENU) as (player, wire):
        await player.press("o", "down", "down")
        for key, shown in (("right", False), ("left", True)):
            await player.press(key)
            await wire.answer()
            assert (bool(wire.screen.pictured), wire.wrong_cells) == (shown, [])
            assert shown or not wire.screen.images


async def test_with_pictures_off_none_is_sent_and_sextants_are_still_used(
    wired, write_settings, frames
):
    write_settings('pictures = false\nsquare_size = "medium"')
    async with wired("kitty") as (player, wire):
        await player.play("C5")
        await wire.answer()
        assert "\x1b_G" not in "".join(frames)
        assert any("\U0001fb00" <= glyph <= "\U0001fb3b" for glyph in "".join(wire.screen.display))
        assert wire.wrong_cells == []
