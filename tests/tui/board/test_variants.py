"""Variants on the screen: outlines, offset rows, and hexagons as pictures."""

import pytest

from minesweeper_tui import LEVELS, Level, Square
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.variants import VARIANTS
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from tests.models import DRAWING
from tests.neighbours import around, each_variant
from tests.tui.terminal.conftest import wired, wrong_cells

__all__ = ["wired"]
LARGE_HEXAGONS = Setup(Level(40, 60, 300, "hexagons"), seed=1)


def medium(variant):
    return Setup(LEVELS["medium"].with_variant(variant), seed=1)


def outlined(player):
    """The squares that have a bar at each side, as they are on the screen."""
    view, lines = player.app.screen.view, player.lines
    regions = {square: view.region_of(square) for square in view.grid.view.squares()}
    return {
        square
        for square, at in regions.items()
        if (lines[at.y][at.x], lines[at.y][at.right - 1]) == ("▏", "▕")
    }


@each_variant
async def test_the_outline_follows_the_cursor_and_then_the_pointer(playing, variant):
    async with playing(medium(variant)) as player:
        level = player.game.board.level
        for keys in ((), ("up",), ("home", "pageup"), ("end", "down")):
            await player.press(*keys)
            assert outlined(player) == around(level, player.app.screen.view.cursor)
        await player.mouse("Move", "B9")
        assert outlined(player) == around(level, Square.parse("B9")) - {
            player.app.screen.view.cursor
        }
        await player.mouse("Move", (0, 0))
        assert outlined(player) == around(level, Square.parse("I2"))


async def test_the_ordinary_board_has_no_outline_even_after_a_variant(playing):
    async with playing(medium("knight")) as player:
        await player.press("m", "v", "right", "2", "right")
        await player.mouse("Move", "B2")
        assert (player.game.board.level, outlined(player)) == (LEVELS["medium"], set())


async def test_a_smaller_board_of_the_same_variant_is_outlined_afresh(playing):
    async with playing(Setup(LEVELS["expert"].with_variant("torus"))) as player:
        await player.press("end", "pagedown", "m", "1")
        assert outlined(player) == around(player.game.board.level, player.app.screen.view.cursor)


async def test_a_hints_page_outlines_what_its_number_counts_until_the_hint_is_gone(playing):
    async with playing(Setup(LEVELS["medium"].with_variant("knight"), Dealing.NORMAL, 1)) as player:
        view, level = player.app.screen.view, player.game.board.level
        await player.press("space", "i", "i", "i")
        assert "The 1 at B8 has its mine" in player.text
        assert view.grid.scene.counted == around(level, Square.parse("B8"))
        await player.press("o")
        assert view.grid.scene.counted == around(level, view.cursor)


@pytest.mark.parametrize(("variant", "name"), [("torus", "I9"), ("cross", "A1")])
async def test_only_on_a_torus_does_the_cursor_cross_an_edge(playing, variant, name):
    async with playing(medium(variant)) as player:
        await player.press("home", "pageup", "left", "up")
        assert str(player.app.screen.view.cursor) == name


async def test_up_and_down_keep_their_column_on_hexagons(playing):
    async with playing(medium("hexagons")) as player:
        for key, name in (("up", "E4"), ("up", "E3"), ("down", "E4")):
            await player.press(key)
            assert str(player.app.screen.view.cursor) == name


@each_variant
async def test_the_help_gives_the_variants_rule_and_no_other(playing, variant):
    async with playing(medium(variant), (100, 120)) as player:
        await player.press("?")
        assert VARIANTS[variant].rule in player.text
        assert "around" not in player.text.replace(VARIANTS[variant].rule, "")


@pytest.mark.parametrize("size", ["small", "medium"])
@pytest.mark.parametrize("keys", [(), ("end", "pagedown"), ("home", "shift+down")])
async def test_a_click_on_an_offset_row_lands_where_its_flag_is_drawn(
    playing, write_settings, size, keys
):
    write_settings(f'square_size = "{size}"\nglyphs = "ascii"')
    async with playing(LARGE_HEXAGONS, (60, 20)) as player:
        await player.press(*keys)
        view = player.app.screen.view
        shown, seen = view.grid.view, set()
        for square in (
            Square(row, col) for row in shown.rows[:2] for col in (shown.cols[0], shown.cols[-1])
        ):
            region = view.region_of(square)
            seen.add(region.x)
            await player.click(region.offset, button=3)
            assert list(player.game.board.flags) == [square]
            top = view.region_of(Square(shown.rows[0], 0)).y
            rows = enumerate(player.lines[top : top + shown.area.height], top)
            drawn = [(line.index("F"), y) for y, line in rows if "F" in line]
            assert [region.contains(*at) for at in drawn] == [True]
            await player.click((region.right - 1, region.bottom - 1), button=3)
            assert not player.game.board.flags
        assert len(seen) == 4


async def test_the_gap_at_the_short_end_of_an_offset_row_is_no_square(playing):
    async with playing(medium("hexagons")) as player:
        view = player.app.screen.view
        for name, outside in (("A2", -1), ("I1", view.grid.view.scale.width)):
            x, y = player.place(name)
            await player.click((x + outside, y), button=3)
        assert not player.game.board.flags


@pytest.mark.parametrize("kind", DRAWING)
@pytest.mark.parametrize("setup", [medium("hexagons"), LARGE_HEXAGONS], ids=["whole", "scrolled"])
async def test_hexagons_as_pictures_are_right_after_each_partial_frame(wired, kind, setup):
    """A change to one hexagon changes the tips that four other tiles show."""
    async with wired(kind, setup, size=(50, 22)) as (player, wire):
        grid = player.app.screen.view.grid
        for keys in (["space"], ["home", "f"], ["down", "f"], ["end", "pagedown", "f"], ["o", "o"]):
            await player.press(*keys)
            await wire.answer()
            screen = wire.screen
            grid._drawn.clear()  # The screen is compared with tiles that are all painted afresh.
            grid.refresh()
            assert screen.pictured
            assert wrong_cells(screen, wire.lines) == []


async def test_a_lessons_page_outlines_its_own_number_until_the_player_moves(playing):
    async with playing(Launch(journey=True)) as player:
        await player.press(*["down"] * 8, "enter")
        view = player.app.screen.view
        assert (view.cursor, "The 1 at A1 reaches" in player.text) == (Square.parse("E1"), True)
        assert view.grid.scene.counted == {Square.parse("B3"), Square.parse("C2")}
        await player.press("left")
        assert view.grid.scene.counted == around(view.board.level, Square.parse("D1"))


@pytest.mark.parametrize("variant", [None, "cross"])
async def test_only_a_variants_help_explains_the_outlines(playing, variant):
    async with playing(Setup(LEVELS["medium"].with_variant(variant)), (120, 60)) as player:
        await player.press("?")
        assert ("are outlined" in player.text) == bool(variant)
