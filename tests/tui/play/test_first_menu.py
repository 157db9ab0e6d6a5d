import re
from datetime import date

import pytest
from textual import events
from textual.geometry import Size

from minesweeper_tui import LEVELS, Level
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.game.captions import share_message
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch, Training, start
from tests.boards import SMALL, drawn, recorded
from tests.games import WIN, finish

MENU = Launch(resume=True)
ROWS_IN_1_2 = 12


async def test_the_level_modal_opens_at_launch_on_the_last_level(playing, game_store):
    game_store.remember_level(LEVELS["large"])
    async with playing(MENU) as player:
        assert player.screen == "LevelModal"
        await player.press("down", "enter", "space")
        assert (player.game.board.level, player.game.moves) == (LEVELS["intermediate"], 1)


async def test_the_no_guess_switch_is_remembered_and_a_seed_is_used(playing):
    async with playing(MENU) as player:
        await player.press("8", "8")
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
        assert "from 1 to 141" in player.text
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


async def test_quit_on_a_named_key_takes_no_letter_in_the_menu(playing, write_settings):
    write_settings('[keys]\nquit = "delete"')
    async with playing(MENU) as player:
        await player.press("d")
        assert player.app.return_code is None


@pytest.mark.parametrize("begun", [False, True])
async def test_the_no_guess_switch_rules_the_next_board_after_esc(playing, begun):
    async with playing(Setup(LEVELS["medium"])) as player:
        await player.press(*["space"] * begun, "m", "8", "8", "escape", *["n"] * begun, "space")
        assert player.game.record.dealing is Dealing.NORMAL


async def test_the_switch_shows_what_the_command_line_chose(playing, game_store):
    game_store.remember_dealing(Dealing.NORMAL)
    async with playing(Setup(LEVELS["medium"])) as player:
        await player.press("m")
        assert "random mines" in player.text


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


async def test_the_menu_says_when_the_daily_is_done_and_a_win_gives_the_streak(playing, time):
    async with playing(MENU) as player:
        assert "Medium (Beginner)" in player.text
        await player.press("7")
        await player.win(time)
        assert "Daily streak: 1 day." in player.text
        await player.press("m")
        assert "Today's board won in" in player.text


@pytest.mark.parametrize("size", [(50, 15), (60, 16), (80, 24), (200, 55)])
async def test_everything_is_in_view_in_all_but_the_smallest_window(playing, size):
    async with playing(MENU, size) as player:
        text = player.text.lower()
    wanted = ("small", "expert", "custom", "kind", "variant", "journey", "today", "train", "games")
    assert [word for word in (*wanted, "settings", "paste", "quit") if word not in text] == []
    assert "▄" in text or "minesweeper" in text


@pytest.mark.parametrize("size", [(60, 16), (80, 24)])
async def test_every_kind_of_board_shows_from_the_easiest(playing, size):
    async with playing(MENU, size) as player:
        assert "Kind of board easy no-guess hard fair classic" in player.text


@pytest.mark.parametrize("by_wheel", [False, True])
async def test_a_short_menu_scrolls_to_its_last_item_and_back(playing, by_wheel):
    async with playing(MENU, (40, 12)) as player:
        for way, seen, unseen in (("Down", "Settings", "Small"), ("Up", "Small", "Settings")):
            assert seen not in player.text
            for _ in range(12):
                await (
                    player.mouse(f"Scroll{way}", (9, 5)) if by_wheel else player.press(way.lower())
                )
            assert (seen in player.text, unseen in player.text) == (True, False)


async def test_pointing_at_an_item_of_a_short_menu_does_not_move_it(playing):
    async with playing(MENU, (40, 12)) as player:
        await player.click("Training")
        assert player.screen == "TrainingScreen"


async def test_a_message_pasted_on_the_menu_is_played_at_once(playing):
    record = recorded(SMALL, *WIN)
    async with playing(MENU) as player:
        await player.paste(f"try this!\n> {share_message(record)}\n")
        assert (player.screen, player.game.board) == ("GameScreen", record.shared_board)
        assert "The time to beat is 4.00 s." in player.text


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("hello", "is not a share code"),
        ("Minesweeper, Small: I won in 4.00 s. Same", "cut short"),
        ("x" * 50_000, "too long for a code"),
    ],
    ids=["words", "cut", "long"],
)
async def test_a_bad_paste_on_the_menu_says_why(playing, text, why):
    async with playing(MENU) as player:
        await player.paste(text)
        assert (player.screen, why in player.text) == ("CodeModal", True)
        await player.press("escape")
        assert player.screen == "LevelModal"


async def test_the_kinds_go_round_and_each_has_its_own_best_times(playing, game_store, time):
    finish(Game(Setup(LEVELS["expert"], Dealing.HARD), game_store, time.clock), time)
    async with playing(MENU) as player:
        for key, has_best in (("8", False), ("right", False), ("right", True), ("right", False)):
            await player.press(key)
            assert ("99 mines best 10.00 s" in player.text) == has_best
        await player.press("2", "space")
        assert "Medium fair" in player.text


async def test_the_menu_works_by_mouse(playing):
    async with playing() as player:
        await player.play("C5")
        await player.click("menu")
        await player.click("esc back")
        assert (player.screen, player.game.moves) == ("GameScreen", 1)
        await player.press("m")
        for target in ("no-guess", "hard", "Large"):
            await player.click(target)
        assert player.game.setup == Setup(LEVELS["large"], Dealing.HARD)


async def test_at_launch_there_is_nothing_for_esc_to_go_back_to(playing):
    async with playing(MENU) as player:
        await player.press("escape", "m")
        assert (player.screen, "esc" in player.text) == ("LevelModal", False)


async def test_no_guess_stays_off_when_its_game_is_resumed(playing):
    async with playing(MENU) as player:
        await player.press("8", "8", "5", "space", "m", "left", "left", "escape")
    async with playing(MENU) as player:
        assert player.game.setup.dealing is Dealing.NORMAL
        await player.press("n")
        assert player.game.setup.dealing is Dealing.CLASSIC


async def test_custom_keeps_its_size_through_other_games(playing):
    async with playing(MENU) as player:
        await player.press("6", "7", "enter", "m", "5", "space")
    async with playing(MENU) as player:
        await player.press("m", "6", "enter")
        assert player.game.board.level == Level(7, 6, 4)


async def test_a_daily_that_was_lost_and_undone_is_not_called_won(playing, game_store, time):
    game = finish(start(Setup.of_day(date(2026, 3, 1)), game_store, time.clock), time, win=False)
    game.accept_assist(EventKind.UNDO)
    finish(game, time)
    async with playing(MENU) as player:
        assert "Today's board lost, then undone" in player.text


async def test_a_newcomer_is_pointed_to_the_journey_until_they_have_won_something(playing, time):
    async with playing(MENU) as player:
        assert "Journey Never played? Start here" in player.text
        await player.press("5", "space", "m")
        assert "Never played?" in player.text
        await player.press("1")
        await player.win(time)
        await player.press("m")
        assert "Journey lessons, and boards to master" in player.text


@pytest.mark.parametrize("keys", [(), ("e",), ("o",)])
async def test_a_menu_that_was_shrunk_to_nothing_can_be_paged_as_it_grows(playing, keys):
    async with playing(MENU) as player:
        await player.press(*keys)
        screen = player.screen
        await player.resize(1, 1)
        player.app.post_message(events.Resize(Size(80, 24), Size(80, 24)))
        await player.press("pageup", "pagedown", "pageup")
        assert (player.screen, player.app.return_code) == (screen, None)


async def test_training_is_one_key_away_and_the_menu_says_what_waits(playing):
    async with playing(MENU) as player:
        assert re.search(r"Training \d+ puzzles", player.text)
        await player.press("t")
        assert player.screen == "TrainingScreen"


async def test_the_train_command_opens_on_training_and_leads_to_the_menu(playing):
    async with playing(Training()) as player:
        assert player.screen == "TrainingScreen"
        await player.press("escape")
        assert player.screen == "LevelModal"


async def test_the_variants_row_changes_the_presets_and_the_custom_form(playing):
    async with playing(MENU) as player:
        await player.press("v", "right", "right")
        assert "16x30, 130 mines" in player.text
        assert "A number counts the mines a knight's move from it." in player.text
        await player.press("6", "4", "enter")
        assert "Rows must be from 5 to 255 for the knight variant," in player.text
        await player.press("backspace", "7", "enter")
        assert player.game.board.level == Level(7, 6, 4, "knight")


async def test_the_variant_rules_the_next_board_after_esc_but_not_the_daily(playing):
    async with playing(Setup(LEVELS["medium"])) as player:
        await player.press("m", "v", "escape")
        assert player.game.board.level == Level(9, 9, 13, "hexagons")
        await player.press("m", "7")
        assert player.game.board.level == LEVELS["intermediate"]


async def test_the_menu_has_one_row_more_than_release_1_2_and_fits_under_its_title(playing):
    async with playing(MENU) as player:
        assert len(player.app.screen.items()) <= ROWS_IN_1_2 + 1
        assert ("▄" in player.lines[1], "Settings" in player.text) == (True, True)
