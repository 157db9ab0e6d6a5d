from dataclasses import replace

import pytest

from minesweeper_tui import LEVELS, Move, Square, hint
from minesweeper_tui.formats.files import read_code
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.storage.settings import CHOICES, Settings
from tests.boards import SMALL, drawn, recorded
from tests.games import WIN, finish, play, small_game

MENU = Launch()
ONE_ONE = "..... ..... *..*. .*..*"
# A lucky needless guess, a safe dig, and a known mine.
BLUNDERS = ("A1", "B3", "C3", "D3")


@pytest.mark.parametrize("key", ["y", "t"])
async def test_history_and_statistics_read_well_when_empty(playing, key):
    async with playing(MENU) as player:
        await player.press(key, "down", "enter", "r", "end")
        assert "No games yet" in player.text


async def test_statistics_show_each_level_and_a_chart(playing, game_store, time):
    small_game(game_store, time, "E1")
    for seconds in (30, 12):
        finish(Game(Setup(LEVELS["medium"]), game_store, time.clock), time, seconds=seconds)
    async with playing(MENU) as player:
        assert "best 12.00 s" in player.text
        await player.press("t")
        assert "Medium 2 0 0 100% 2 2 12.00 s" in player.text
        await player.click("Medium")
        assert "Best times: 12.00 s, 30.00 s" in player.text
        assert "30.00 s │ █" in player.text


async def test_history_resumes_by_keyboard_and_reviews_by_mouse(playing, game_store, time):
    small_game(game_store, time, "C5", "F3").close()
    small_game(game_store, time, *WIN)
    async with playing(MENU) as player:
        await player.press("y")
        await player.click("won")
        assert player.screen == "ReviewScreen"
        await player.press("c", "escape")
        assert read_code(player.app.clipboard) == drawn(SMALL, start="C5")
        await player.press("escape", "down", "enter")
        assert (player.screen, player.game.id, player.game.paused) == ("GameScreen", 1, True)


async def test_history_reaches_its_oldest_game(playing, game_store, time):
    for _ in range(230):
        small_game(game_store, time, "E1")
    async with playing(MENU) as player:
        await player.press("y", "end")
        assert player.lines[-2].split()[0] == "1"


async def test_reviewing_the_game_in_play_asks_first_and_makes_it_assisted(playing, game_store):
    async with playing() as player:
        await player.play("C5", "F3")
        await player.press("m", "y", "r", "n")
        assert (player.screen, player.game.assisted) == ("HistoryScreen", False)
        await player.press("r", "y")
        assert (player.screen, player.game.assisted) == ("ReviewScreen", True)
        await player.press("escape", "escape", "escape")
        await player.play("F2")
        assert (player.game.moves, game_store.store.count()) == (3, 1)


async def test_a_review_steps_jumps_and_retries(playing, game_store):
    async with playing(Setup.of(drawn(ONE_ONE))) as player:
        await player.play(*BLUNDERS)
        await player.press("r")
        assert "Move: 4/4" in player.text
        assert "Grade: known mine" in player.text
        assert player.lines[-2].count("!") == 6
        await player.press("up")
        assert "C3 was safe: no need to risk 50% on B3." in player.text
        assert "50%" in " ".join(player.lines[:-5])
        await player.press("right")
        assert "Move: 3/4 Grade: safe" in player.text
        await player.click((player.lines[-2].rindex("!"), 22))
        await player.press("t")
        assert (player.screen, player.game.moves, player.game.assisted) == ("GameScreen", 3, True)
        assert game_store.store.entry(1).result == "lost"


async def test_a_replay_plays_in_real_time_with_pause_and_speed(playing, time):
    record = replace(recorded(ONE_ONE, *BLUNDERS), player="[b]x\x1b[2J")

    async def after(seconds):
        time.wait(seconds)
        await player.until(lambda: not screen.playing or screen._last_frame == time.seconds)
        await player.wait()
        return player.app.screen.move

    async with playing(record) as player:
        screen = player.app.screen
        assert "by [b]x?[2J" in player.text
        assert await after(1.5) == 2
        await player.press("space")
        assert await after(60) == 2
        await player.press("space", "-")
        assert (await after(1.5), "0.5x" in player.text) == (3, True)
        await after(1)
        assert "The end: lost" in player.text
        await player.press("escape")
        assert player.app.return_code == 0


async def test_a_newcomer_gets_from_the_first_launch_to_a_won_game(playing):
    async with playing(Launch(resume=True)) as player:
        assert "Never played? Press e" in player.text
        await player.press("e", "enter")
        await player.play("E4")
        assert "might be a mine" in player.text
        for move in ("D4", "f C3", "B2", "C3", "f C3", "C3", "A4", "A4"):
            await player.play(move)
            assert "Right" in player.text
            await player.press("enter")
        await player.press("space")
        while not player.game.board.over:
            await player.play(str(Move.dig(hint(player.game.board.position).square)))
        assert "cleared" in player.text
        await player.press("m", "e")
        assert player.text.count("done") == 8


async def test_a_drill_comes_from_a_mistake_and_goes_once_solved(playing, game_store, time):
    play(Game(Setup.of(drawn(ONE_ONE)), game_store, time.clock), time, "A1", "A3")
    async with playing(MENU) as player:
        await player.press("e", "9")
        assert "Here you played A3. Find a safe square." in player.text
        await player.play("C3")
        await player.press("escape", "9")
        assert "No drills are waiting" in player.text


async def test_settings_change_at_once_and_keep_comments(playing, write_settings, home):
    write_settings("# my own\n")
    async with playing(MENU) as player:
        await player.press("o", "right")
        await player.click("ascii")
        assert (player.app.theme, player.text.isascii()) == ("light", True)
        await player.press("down", "right", "escape", "1")
        assert (player.app.screen.view.grid.view.scale, player.text.isascii()) == ((2, 1), True)
    text = (home / "settings.toml").read_text()
    assert text == '# my own\ntheme = "light"\nglyphs = "ascii"\nsquare_size = "small"\n'


@pytest.mark.parametrize("keys", ["", "6", "9", "e", "e 1", "y", "y r", "t", "o", "?"])
async def test_every_screen_is_ascii_when_asked_and_survives_shrinking(
    keys, playing, write_settings, game_store, time
):
    write_settings('glyphs = "ascii"\ntheme = "terminal"')
    finish(Game(Setup(LEVELS["medium"]), game_store, time.clock), time)
    async with playing(MENU) as player:
        await player.press(*keys.split())
        before = player.text
        assert (before.isascii(), "Too small" in before) == (True, False)
        await player.resize(1, 1)
        await player.resize(80, 24)
        assert player.text == before


@pytest.mark.parametrize("name", ["medium", "expert"])
async def test_a_review_at_80x24_keeps_the_games_squares_and_the_whole_board(playing, name):
    level = LEVELS[name]
    async with playing(Setup(level, seed=5)) as player:
        await player.press("space")
        scale = player.app.screen.view.grid.view.scale
        await player.play(str(player.game.board.mines.first()))
        for key in "riii":
            await player.press(key)
            view = player.app.screen.view.grid.view
            assert (view.scale, len(view.rows)) == (scale, level.rows)


async def test_the_timelines_cursor_shows_on_a_guess_of_any_risk(playing):
    async with playing(Setup.of(drawn("*.*... ..*... ...... ...... ....*.", start="A4"))) as player:
        await player.play("A4", "A1")
        await player.press("r")
        assert player.lines[-2].split() == ["Risk", "▁▁▁▴▴▴"]
        await player.press("left")
        assert player.lines[-2].split() == ["Risk", "▴▴▴███"]


async def test_the_faster_key_plays_faster(playing, time):
    async with playing(recorded(ONE_ONE, *BLUNDERS)) as player:
        await player.press("+")
        time.wait(1.1)
        await player.until(lambda: player.app.screen.move > 1)
        assert player.app.screen.move == 3


async def test_next_mistake_goes_forward_and_then_round(playing):
    async with playing(recorded(ONE_ONE, *BLUNDERS, start=Square(0, 0))) as player:
        await player.press("home")
        visited = []
        for _ in range(3):
            await player.press("down")
            visited.append(player.app.screen.move + 1)
        assert visited == [2, 4, 2]


async def test_show_me_gives_the_answer_and_leaves_the_move_to_the_player(playing):
    async with playing(MENU) as player:
        await player.press("e", "4", "i")
        assert "dig C3" in player.text
        assert not player.app.screen.answer.solved


async def test_a_skipped_drill_comes_back(playing, game_store, time):
    play(Game(Setup.of(drawn(ONE_ONE)), game_store, time.clock), time, "A1", "A3")
    async with playing(MENU) as player:
        await player.press("e", "9")
        await player.press("n")
        assert "Any that you skipped will be back" in player.text
        await player.press("escape", "9")
        assert "Here you played A3" in player.text


async def test_every_setting_is_in_sight_however_many_there_are(playing, monkeypatch):
    monkeypatch.setitem(CHOICES, "sixth", (False, True))
    monkeypatch.setattr(Settings, "sixth", False, raising=False)
    async with playing(MENU) as player:
        await player.press("o")
        assert "Theme" in player.text
        assert "Sixth [off] on" in player.text
