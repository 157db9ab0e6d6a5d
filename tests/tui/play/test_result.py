import pytest
from textual import events

from minesweeper_tui import LEVELS
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from tests.boards import SMALL, drawn
from tests.games import WIN

MENU = Launch(resume=True)


async def test_a_win_is_announced_and_a_held_space_bar_does_not_dismiss_it(playing):
    async with playing() as player:
        await player.play(*WIN)
        await player.press(*["space"] * 20, "f")
        assert player.screen == "ResultModal"
        for words in (
            "cleared in 4 moves",
            "3BV 4",
            "80% efficiency",
            "Play again",
            "Change level",
            "Quit",
        ):
            assert words in player.text
        await player.press("escape", "space")
        assert (player.screen, player.text.count("⚑")) == ("GameScreen", 4)


@pytest.mark.parametrize("name", ["small", "medium", "large", "intermediate", "expert"])
async def test_the_loss_modal_covers_no_square_at_80x24(playing, name):
    async with playing(Setup(LEVELS[name], seed=1)) as player:
        await player.press("space")
        mine, grid = player.game.board.mines.first(), player.app.screen.view.grid
        await player.play(str(mine))
        assert f"Boom! {mine} was a mine" in player.text
        assert player.app.screen.query_one("#strip").region.y >= grid.region.bottom
        assert len(grid.view.rows) == LEVELS[name].rows


async def test_the_loss_modal_gives_the_verdict_with_the_reason_one_key_away(playing):
    async with playing() as player:
        await player.play("C5", "F3", "E1")
        assert "F2 was safe" in player.text
        await player.press("i")
        assert "so F2 is safe" in player.text


async def test_a_fatal_move_is_undone_from_the_modal(playing):
    async with playing() as player:
        await player.play("C5", "E1")
        await player.press("u")
        assert (player.screen, "Press u again" in player.text) == ("ResultModal", True)
        await player.press("u")
        assert (player.screen, player.game.board.status) == ("GameScreen", "playing")


@pytest.mark.parametrize(
    ("size", "label", "screen"),
    [
        ((80, 24), "Play again", "GameScreen"),
        ((80, 24), "Change level", "LevelModal"),
        ((40, 12), "Again", "GameScreen"),
        ((80, 24), "Review", "ReviewScreen"),
    ],
)
async def test_the_result_modals_buttons(playing, size, label, screen):
    async with playing(size=size) as player:
        await player.play("E1")
        await player.click(label)
        assert (player.screen, player.game.begun) == (screen, screen != "GameScreen")


async def test_one_key_copies_and_shows_the_share_code(playing):
    async with playing() as player:
        await player.play(*WIN)
        await player.press("c")
        assert player.app.clipboard.endswith(write_code(drawn(SMALL, start="C5")))
        assert player.app.clipboard in player.text


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (120, 40)])
async def test_a_board_that_scrolls_keeps_the_fatal_mine_clear_of_the_modal(playing, size):
    rows = ["." * 60] * 59 + ["*" * 60]
    async with playing(Setup.of(drawn(" ".join(rows))), size) as player:
        await player.press("pagedown", "space")
        grid = player.app.game_screen.view.grid
        assert player.app.screen.query_one("#strip").region.y >= grid.region.bottom
        assert (grid.view.shows(grid.cursor), player.text.count("Boom")) == (True, 1)


async def test_enter_as_the_dig_key_does_not_dismiss_the_result(playing, write_settings):
    write_settings('[keys]\ndig = ["enter"]')
    async with playing() as player:
        await player.press("right", "pageup", "enter", "enter", "enter", "space")
        assert player.screen == "ResultModal"


async def test_a_win_flags_the_mines_and_the_header_agrees(playing):
    async with playing() as player:
        await player.play(*WIN)
        assert "Flags: 4 Left: 0" in player.text
        assert (player.text.count("⚑"), player.text.count("✱")) == (4, 0)


async def test_the_results_buttons_survive_a_resize(playing):
    async with playing() as player:
        await player.play("E1")
        before = player.lines
        await player.resize(1, 1)
        await player.resize(40, 12)
        assert "Again Level Review Undo Close" in player.text
        await player.resize(80, 24)
        assert player.lines == before


async def test_no_warning_covers_the_results_buttons(playing, write_settings):
    write_settings('theme = "drak"')
    async with playing(size=(80, 24)) as player:
        await player.until(lambda: "drak" in player.text)
        await player.play("E1")
        await player.until(lambda: "drak" in player.text)
        assert "Play again" in player.text


@pytest.mark.parametrize("size", [(80, 21), (80, 22), (80, 23), (66, 21), (66, 24)])
async def test_a_board_that_fitted_still_fits_under_the_result(playing, size):
    async with playing(Setup(LEVELS["expert"], seed=1), size) as player:
        await player.press("space")
        grid = player.app.screen.view.grid
        before = grid.view
        await player.play(str(player.game.board.mines.first()))
        assert (grid.view, len(before.rows)) == (before, 16)
        assert player.app.screen.query_one("#strip").region.y >= grid.region.bottom
        assert ("Boom!" in player.text, "Review" in player.text) == (True, True)


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(3, "You beat their 5.00 s!"), (5, "A tie"), (8, "They were faster: 5.00 s.")],
)
async def test_a_shared_message_is_a_race_even_after_a_quit(playing, time, seconds, words):
    async with playing() as player:
        await player.play("C5")
        time.wait(5)
        await player.play(*WIN[1:])
        await player.press("c")
        message = player.app.clipboard
    async with playing(MENU) as player:
        await player.press("9")
        player.app.post_message(events.Paste(f"try this!\n> {message}\n"))
        await player.press("enter")
        assert "The time to beat is 5.00 s." in player.text
        await player.play("C5")
    async with playing(MENU) as player:
        await player.press("p")
        time.wait(seconds)
        await player.play(*WIN[1:])
        assert words in player.text


@pytest.mark.parametrize(
    ("keys", "listed", "not_listed"),
    [
        ("r", "Next move", "Put a flag on"),
        ("escape", "Put a flag on", "Next move"),
        ("m", "Choose", "Put a flag on"),
    ],
)
async def test_help_opens_on_the_keys_of_the_screen_that_called_it(
    playing, keys, listed, not_listed
):
    async with playing() as player:
        await player.play("E1")
        await player.press(keys, "?")
        assert player.text.startswith("Help Keys on this screen")
        assert (listed in player.text, not_listed in player.text) == (True, False)


@pytest.mark.parametrize("moves", [("E1",), ("f F3", "E4")])
async def test_a_loss_says_how_far_it_got_however_long_its_headline(playing, time, moves):
    async with playing() as player:
        await player.play("C5")
        time.wait(200)
        await player.play(*moves)
        assert "25% done, on pace to win in 800 s." in player.text
        assert player.app.screen.query_one("#strip").region.height == 4
