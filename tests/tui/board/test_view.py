"""Only what the player can see is played, and the board stays where it is."""

import pytest

from minesweeper_tui import LEVELS, Level, Square
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.tui.board.scene import Mark
from tests.boards import drawn, squares

LARGE = Setup(Level(40, 60, 400), seed=3)
ONE_ONE = "..... ..... *..*. .*..*"


def view(player):
    return player.app.screen.view.grid.view


def marks(player):
    return player.app.screen.view.grid.overlay.marks


def corner(player):
    """Where A1 is, or would be."""
    return player.app.game_screen.view.region_of(Square(0, 0)).offset


def find(player, glyph):
    return next((line.index(glyph), y) for y, line in enumerate(player.lines) if glyph in line)


@pytest.mark.parametrize("presses", range(2, 8))
async def test_space_after_a_hint_far_away_never_digs_out_of_view(playing, presses):
    async with playing(LARGE) as player:
        await player.play("A1")
        await player.press("pagedown", "end", *["left"] * 9)
        for _ in range(presses):
            await player.press("i")
        cursor, opened = player.app.screen.view.cursor, player.game.board.opened
        in_view, told_to_dig = view(player).shows(cursor), f"dig {cursor}" in player.text.lower()
        await player.press("space")
        assert view(player).shows(cursor)
        if not in_view:
            assert player.game.board.opened == opened
            assert not player.game.board.over
        assert not (told_to_dig and player.game.board.over)


async def test_a_hint_that_names_a_square_takes_the_cursor_there(playing):
    async with playing(LARGE) as player:
        await player.play("A1")
        await player.press("pagedown", "end", "i")
        board_view = player.app.screen.view
        while Mark.SAFE not in board_view.grid.overlay.marks.values():
            await player.press("i")
        assert board_view.grid.overlay.marks[board_view.cursor] is Mark.SAFE
        assert all(map(view(player).shows, board_view.grid.overlay.marks))


async def test_a_late_hint_leaves_the_cursor_where_the_player_has_moved_it(playing):
    async with playing(Setup.of(drawn("..... ..... *.**. ....*"))) as player:
        await player.play("A1")
        await player.press("i", "i", "right")
        assert "guess" in player.text
        assert str(player.app.screen.view.cursor) == "B1"


@pytest.mark.parametrize("key", ["space", "f"])
async def test_after_the_wheel_a_key_only_brings_the_cursor_back(playing, key, time):
    async with playing(LARGE) as player:
        await player.press("pageup")
        for _ in range(3):
            await player.mouse("ScrollDown", (20, 5))
        await player.press(key, key, gap=0.1)
        assert (player.game.begun, len(player.game.board.flags)) == (False, 0)
        assert "out of view" in player.text
        time.wait(1)
        await player.press(key)
        assert player.game.begun or player.game.board.flags


@pytest.mark.parametrize("where", ["pageup", "pagedown", "up"])
@pytest.mark.parametrize("size", [(80, 24), (40, 12), (100, 41)])
async def test_words_and_other_screens_never_move_the_board(playing, where, size):
    async with playing(LARGE, size) as player:
        await player.press("space", where)
        await player.mouse("ScrollDown", (20, 5))
        before = corner(player)
        for text in ("word " * 50, "", "word " * 20, ""):
            player.app.screen.view.show_page(Page(text))
            await player.wait()
            assert corner(player) == before
        for key in ("?", "escape", "m", "escape", "p", "p"):
            await player.press(key)
            assert corner(player) == before


async def test_a_double_click_as_a_long_hint_clears_digs_one_square(playing):
    async with playing(LARGE) as player:
        await player.press("pagedown", "space", "i")
        while (
            not (marks := player.app.screen.view.grid.overlay.marks)
            or Mark.SAFE not in marks.values()
        ):
            await player.press("i")
        safe = player.app.screen.view.cursor
        place = player.place(str(safe))
        await player.click(place)
        await player.click(place)
        assert {event.square for event in player.game.record.events[-2:]} == {safe}


@pytest.mark.parametrize("held", ["shift", "ctrl", "meta"])
async def test_the_wheel_scrolls_sideways_with_any_modifier(playing, held):
    async with playing(LARGE) as player:
        x, y = corner(player)
        await player.mouse("ScrollDown", (20, 5), **{held: True})
        assert corner(player) == (x - 6, y)


@pytest.mark.parametrize(
    ("arrow", "way"), [("◂", (1, 0)), ("▸", (-1, 0)), ("▴", (0, 1)), ("▾", (0, -1))]
)
async def test_the_edge_arrows_scroll_when_clicked(playing, arrow, way):
    async with playing(LARGE) as player:
        await player.mouse("ScrollRight", (20, 5))
        before = corner(player)
        await player.click(find(player, arrow))
        moved = corner(player) - before
        assert tuple((step > 0) - (step < 0) for step in moved) == way
        assert not player.game.begun


async def test_the_board_scrolls_in_the_result(playing):
    def first_label():
        return player.lines[player.app.screen.view.grid.region.y + 2].split()[0]

    async with playing(LARGE) as player:
        await player.press("space")
        await player.play(str(player.game.board.mines.first()))
        for scroll in (player.mouse("ScrollDown", (20, 5)), player.press("pagedown")):
            top = view(player).rows.start
            await scroll
            assert view(player).rows.start > top
            await player.until(lambda: first_label() == str(view(player).rows.start + 1))
        assert player.screen == "ResultModal"


async def test_long_words_shrink_the_squares_until_the_next_game(playing):
    async with playing(Setup(LEVELS["large"], seed=1)) as player:
        await player.press("space")
        assert view(player).scale == (5, 2)
        for text in ("word " * 40, ""):
            player.app.screen.view.show_page(Page(text))
            assert (view(player).scale, len(view(player).rows)) == ((3, 1), 10)
        await player.press("n")
        assert view(player).scale == (5, 2)


async def test_long_words_take_the_footers_row_and_then_a_whole_row_of_squares(playing):
    async with playing(Setup(LEVELS["expert"], seed=1), (120, 36)) as player:
        board_view, seen = player.app.screen.view, []
        for lines in (1, 2, 3, 1):
            board_view.say("\n".join(["word"] * lines))
            await player.wait()
            assert view(player).area.bottom <= board_view.grid.size.height
            assert player.text.count("word") == lines
            seen.append((view(player).scale, len(view(player).rows), "help" in player.text))
        assert seen == [((3, 2), 16, True), ((3, 2), 16, False), ((3, 2), 15, True), seen[0]]


@pytest.mark.parametrize("height", range(24, 40, 3))
async def test_the_last_row_is_never_cut_in_half(playing, height):
    async with playing(Setup(LEVELS["expert"], seed=1), (120, height)) as player:
        board_view = player.app.screen.view
        for lines in range(1, 6):
            board_view.say("\n".join(["word"] * lines))
            await player.wait()
            last = board_view.region_of(Square(view(player).rows[-1], 0))
            assert last.bottom <= find(player, "word")[1]


async def test_a_press_where_the_squares_have_just_shrunk_digs_nothing(playing):
    async with playing(Setup(LEVELS["large"], seed=1)) as player:
        place = player.place("G6")
        await player.mouse("Move", place)
        player.app.screen.view.show_page(Page("word " * 40))
        for digs in (False, True):
            await player.mouse("Down", place, 1)
            await player.mouse("Up", place, 1)
            assert player.game.begun == digs


async def test_the_cursor_follows_the_pointer_only_if_asked(playing, write_settings):
    for setting, flags in (("false", "D4"), ("true", "A3")):
        write_settings(f"cursor_follows_pointer = {setting}")
        async with playing() as player:
            await player.mouse("Move", "A3")
            await player.press("f")
            assert player.game.board.flags == squares(flags)


async def test_the_flag_key_on_a_number_flags_around_it_only_if_asked(playing, write_settings):
    for setting, flags in (("false", ""), ("true", "E1 E2")):
        write_settings(f"flag_neighbours = {setting}")
        async with playing() as player:
            await player.play("C5", "f D1")
            assert player.game.board.flags == squares(flags)
            assert player.game.score.clicks == (3 if flags else 2)


async def test_the_odds_give_the_figure_under_the_pointer_and_mark_the_best_guess(playing):
    async with playing(Setup.of(drawn("..... ..... *.**. ....*"))) as player:
        await player.play("A1")
        await player.press("o", "o")
        await player.mouse("Move", "B3")
        assert "B3: 50% chance of a mine." in player.text
        (best,) = (at for at, mark in marks(player).items() if mark is Mark.GUESS)
        assert f"best guess: {best}" in player.text


async def test_an_explanation_shows_without_the_odds(playing):
    async with playing(Setup.of(drawn(ONE_ONE))) as player:
        await player.play("A1")
        await player.press("o", "o")
        await player.press("i")
        assert "%" not in player.text
        await player.press("o")
        assert "50%" in player.text


async def test_a_wrong_flag_is_crossed_out_in_a_hint(playing):
    async with playing(Setup.of(drawn(ONE_ONE))) as player:
        await player.play("A1", "f C3")
        await player.press("i", "i")
        assert player.app.screen.view.grid.scene.tile(Square.parse("C3")).face == Face.WRONG_FLAG


async def test_scrolling_by_key_cancels_a_held_click(playing):
    async with playing(LARGE) as player:
        await player.mouse("Down", (30, 10), 1)
        await player.press("pagedown")
        await player.mouse("Up", (30, 10), 1)
        assert not player.game.begun
