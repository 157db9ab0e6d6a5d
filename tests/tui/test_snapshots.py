"""The look. After a change to it, `make snapshots` draws these again."""

import time as system_time
from pathlib import Path

import pytest

from minesweeper_tui.tui.app import MinesweeperApp
from tests.tui.conftest import Player
from tests.tui.routes import ROUTES, follow, play_some_games

SCENES = ROUTES | {"ascii": ROUTES["expert"]}
SETTINGS = {
    "won": 'theme = "light"',
    "lost": 'theme = "classic"\nsquare_size = "medium"',
    "review": 'theme = "colour-blind"',
    "ascii": 'glyphs = "ascii"',
}


@pytest.fixture(autouse=True)
def in_utc(monkeypatch):
    """The list of games gives local times."""
    tzset = getattr(system_time, "tzset", lambda: None)  # Windows has none.
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "UTC")
        tzset()
        yield
    tzset()


@pytest.mark.parametrize("scene", SCENES)
def test_scene(scene, snap_compare, game_store, time, write_settings):
    write_settings(SETTINGS.get(scene, ""))
    play_some_games(game_store, time)

    async def set_the_scene(pilot):
        player = Player(pilot)
        await player.wait()
        await follow(player, SCENES[scene])

    app = MinesweeperApp(game_store, time.clock, SCENES[scene].opening)
    app.settings_file.path = Path("settings.toml")  # Screens show it, and its length varies.
    assert snap_compare(app, run_before=set_the_scene)
