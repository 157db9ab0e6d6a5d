import pytest
from textual import events

from minesweeper_tui import LEVELS, Level, Move, Square
from minesweeper_tui.dealer.rating import rate
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from tests.boards import SMALL, drawn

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


async def test_closing_the_opening_menu_keeps_what_the_command_line_asked_for(playing):
    async with playing(Launch(dealing=Dealing.NORMAL, seed=3)) as player:
        await player.press("escape")
        assert player.game.setup == Setup(LEVELS["small"], dealing=Dealing.NORMAL, seed=3)


async def test_quit_on_a_named_key_takes_no_letter_in_the_menu(playing, write_settings):
    write_settings('[keys]\nquit = "delete"')
    async with playing(MENU) as player:
        await player.press("d")
        assert player.app.return_code is None


@pytest.mark.parametrize("begun", [False, True])
async def test_the_no_guess_switch_rules_the_next_board_after_esc(playing, begun):
    async with playing(Setup(LEVELS["medium"])) as player:
        await player.press(*["space"] * begun, "m", "8", "escape", *["n"] * begun, "space")
        assert player.game.record.dealing is Dealing.NORMAL


async def test_the_switch_shows_what_the_command_line_chose(playing, game_store):
    game_store.remember_dealing(Dealing.NORMAL)
    async with playing(Setup(LEVELS["medium"])) as player:
        await player.press("m")
        assert "[ ] off" in player.text


async def test_the_switch_goes_round_the_grades(playing):
    async with playing(MENU) as player:
        for key, state in (("8", "normal"), ("8", "hard"), ("right", "easy"), ("left", "hard")):
            await player.press(key)
            assert f"[x] {state}" in player.text
        await player.press("2", "space")
        assert "Medium hard no-guess" in player.lines[0]
        await player.play(str(player.game.board.mines.first()))
        assert rate(player.game.board.mines, Square(4, 4)).sentence in player.text


@pytest.mark.parametrize("target", [(1, 10), "esc: back"])
async def test_the_level_menu_closes_by_mouse(playing, target):
    async with playing() as player:
        await player.play("C5")
        await player.click("menu")
        await player.click(target)
        assert (player.screen, player.game.moves) == ("GameScreen", 1)


async def test_enter_as_the_menu_key_still_chooses(playing, write_settings):
    write_settings('[keys]\nmenu = "enter"')
    async with playing() as player:
        await player.press("enter", "down", "enter")
        assert (player.screen, player.game.board.level.name) == ("GameScreen", "medium")


async def test_the_menus_letters_work_on_a_russian_layout(playing):
    async with playing(MENU) as player:
        await player.press("щ")
        assert player.screen == "SettingsScreen"


async def test_space_presses_the_custom_forms_button(playing):
    async with playing(MENU) as player:
        await player.press("6", "7", "tab", "tab", "tab", "space")
        assert (player.screen, player.game.board.level) == ("GameScreen", Level(7, 6, 4))


async def test_the_menu_says_when_the_daily_is_done_and_a_win_gives_the_streak(playing):
    async with playing(MENU) as player:
        assert "Medium (Beginner)" in player.text
        assert "not played today" in player.text
        await player.press("7")
        screen = player.app.screen
        await screen.play(Move.dig(player.game.board.start))
        while not (board := player.game.board).over:
            await screen.play(Move.dig((board.hidden - board.mines).first()))
        await player.wait()
        assert "Daily streak: 1 day." in player.text
        await player.press("m")
        assert "done today: won in" in player.text
