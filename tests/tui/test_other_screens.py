import pytest

from minesweeper_tui.game.setup import Setup
from minesweeper_tui.storage.settings import CHOICES, Settings
from tests.boards import drawn
from tests.tui.routes import MENU, ROUTES, follow, play_some_games

ONE_ONE = "..... ..... *..*. .*..*"


async def test_the_lesson_key_opens_the_hints_pattern_and_comes_back(playing):
    async with playing(Setup.of(drawn(ONE_ONE))) as player:
        await player.play("A1")
        await player.press("i", "i")
        await player.press("i")
        hint = player.text
        assert "e: lesson" in hint
        await player.press("e")
        assert (player.screen, "1-1" in player.text) == ("LessonScreen", True)
        await player.press("escape")
        assert player.text == hint


async def test_settings_change_at_once_and_keep_comments(playing, write_settings, home):
    write_settings("# my own\n")
    async with playing(MENU) as player:
        await player.press("o", "right")
        await player.click("ascii")
        assert (player.app.theme, player.text.isascii()) == ("light", True)
        await player.press("down", "down", "right", "escape", "1")
        assert (player.app.screen.view.grid.view.scale, player.text.isascii()) == ((2, 1), True)
    text = (home / "settings.toml").read_text()
    assert text == '# my own\ntheme = "light"\nglyphs = "ascii"\nsquare_size = "small"\n'


@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
async def test_every_screen_is_ascii_when_asked_and_survives_shrinking(
    route, playing, write_settings, game_store, time
):
    write_settings('glyphs = "ascii"\ntheme = "terminal"')
    play_some_games(game_store, time)
    async with playing(route.opening) as player:
        await follow(player, route)
        before = player.text
        assert (before.isascii(), "Too small" in before) == (True, False)
        await player.resize(1, 1)
        await player.resize(80, 24)
        assert player.text == before


async def test_every_setting_is_in_sight_however_many_there_are(playing, monkeypatch):
    monkeypatch.setitem(CHOICES, "sixth", (False, True))
    monkeypatch.setattr(Settings, "sixth", False, raising=False)
    async with playing(MENU) as player:
        await player.press("o")
        assert "Theme" in player.text
        assert "Sixth off on" in player.text
