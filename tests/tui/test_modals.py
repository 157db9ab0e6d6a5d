import pytest
from textual import events

from minesweeper_tui import LEVELS, Level
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from tests.boards import SMALL, drawn
from tests.games import WIN

MENU = Launch(resume=True)


async def test_the_level_modal_opens_at_launch_on_the_last_level(playing, game_store):
    game_store.remember_level(LEVELS["large"])
    async with playing(MENU) as player:
        assert player.screen == "LevelModal"
        await player.press("down", "enter", "space")
        assert (player.game.board.level, player.game.moves) == (LEVELS["intermediate"], 1)


async def test_the_no_guess_switch_is_remembered_and_a_seed_is_used(playing):
    async with playing(MENU) as player:
        await player.press("8")
    async with playing(Launch(seed=5)) as player:
        await player.press("5")
        assert player.game.setup == Setup(LEVELS["expert"], dealing=Dealing.NORMAL, seed=5)


async def test_repeated_keys_stack_no_modals(playing):
    async with playing() as player:
        await player.press(*["escape"] * 7, *["?"] * 4, "m", "m", "m")
        assert [type(s).__name__ for s in player.app.screen_stack] == ["GameScreen"]


async def test_the_custom_form_checks_as_you_type(playing):
    async with playing(MENU) as player:
        await player.press("6", "3", "enter")
        assert "Rows must be from 4 to 255, not 3." in player.text
        await player.press("0", "tab", "5", "tab", "1", "4", "2")
        assert "from 1 to 141 on a 30x5 board" in player.text
        await player.press("backspace", "enter")
        assert (player.screen, player.game.board.level) == ("GameScreen", Level(30, 5, 14))


async def test_a_code_may_be_pasted_with_line_breaks_and_a_cut_one_is_refused(playing):
    board = drawn(SMALL, start="C5")
    code = write_code(board).upper()
    async with playing(MENU) as player:
        await player.press("9")
        player.app.post_message(events.Paste(f" {code[:6]}\n{code[6:-2]}"))
        await player.press("enter")
        assert (player.screen, bool(player.app.screen.query(".problem"))) == ("CodeModal", True)
        await player.press(*code[-2:], "enter")
        assert player.game.board == board


async def test_the_daily_board(playing):
    async with playing(MENU) as player:
        await player.press("7", "space")
        assert (player.game.moves, "Daily 2026-03-01" in player.text) == (1, True)


async def test_a_win_is_announced_and_a_held_space_bar_does_not_dismiss_it(playing):
    async with playing() as player:
        await player.play(*WIN)
        await player.press(*["space"] * 20, "f", "u", "u")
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
        assert (player.screen, player.text.count("✱")) == ("GameScreen", 3)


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
        await player.press("r")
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
        assert player.app.clipboard == write_code(drawn(SMALL, start="C5"))
        assert player.app.clipboard in player.text


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (120, 40)])
async def test_a_board_that_scrolls_keeps_the_fatal_mine_clear_of_the_modal(playing, size):
    rows = ["." * 60] * 59 + ["*" * 60]
    async with playing(Setup.of(drawn(" ".join(rows))), size) as player:
        await player.press("pagedown", "space")
        grid = player.app.game_screen.view.grid
        assert player.app.screen.query_one("#strip").region.y >= grid.region.bottom
        assert (grid.view.shows(grid.cursor), player.text.count("Boom")) == (True, 1)


async def test_closing_the_opening_menu_keeps_what_the_command_line_asked_for(playing):
    async with playing(Launch(dealing=Dealing.NORMAL, seed=3)) as player:
        await player.press("escape")
        assert player.game.setup == Setup(LEVELS["small"], dealing=Dealing.NORMAL, seed=3)


async def test_quit_on_a_named_key_takes_no_letter_in_the_menu(playing, write_settings):
    write_settings('[keys]\nquit = "delete"')
    async with playing(MENU) as player:
        await player.press("d")
        assert player.app.return_code is None
