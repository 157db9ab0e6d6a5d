"""Seeded keys, clicks and resizes, on every screen. Nothing may crash."""

import os
import pkgutil
from importlib import import_module
from random import Random

import pytest
from textual import events
from textual.geometry import Size

from minesweeper_tui import tui
from minesweeper_tui.tui.input.keymap import ACTIONS
from minesweeper_tui.tui.screens.base import BaseScreen
from tests.tui.routes import ROUTES, follow, play_some_games

# For a longer hunt: MINESWEEPER_RANDOM_SEEDS=50 pytest tests/tui/test_random_input.py
SEEDS = range(int(os.environ.get("MINESWEEPER_RANDOM_SEEDS", 1)))
STEPS = 40
KEYS = sorted(
    {key for action in ACTIONS for key in action.keys.split()} | {*"0123456789y", "enter"}
)
SIZES = [(1, 1), (3, 40), (30, 24), (40, 12), (41, 13), (80, 23), (80, 24), (100, 5), (120, 36)]
MOUSE = ["Move", "Down", "Up", "ScrollUp", "ScrollDown"]


def random_events(random, size):
    x, y, roll = random.randrange(size.width), random.randrange(size.height), random.random()
    if roll < 0.5:
        key = random.choice(KEYS)
        return [events.Key(key, " " if key == "space" else key if len(key) == 1 else None)]
    if roll < 0.75:
        size = Size(*random.choice(SIZES))
        return [events.Resize(size, size)]
    if roll < 0.8:
        return [random.choice([events.AppBlur(), events.AppFocus(), events.Paste("ms1 [b]")])]
    button = random.randint(1, 3)
    kinds = ["Down", "Up"] if roll < 0.92 else [random.choice(MOUSE)]
    rest = (x, y, 0, 0, button, False, False, False, x, y)
    return [getattr(events, f"Mouse{kind}")(None, *rest) for kind in kinds]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("route", ROUTES)
async def test_nothing_crashes(route, seed, playing, game_store, time, monkeypatch):
    play_some_games(game_store, time)
    random = Random(f"{route} {seed}")
    async with playing(ROUTES[route].opening) as player:
        await follow(player, ROUTES[route])
        with monkeypatch.context() as patch:
            patch.setattr(player.app, "exit", lambda: None)
            for _ in range(STEPS):
                for event in random_events(random, player.app.size):
                    if isinstance(event, events.Resize):
                        player.app._driver._size = event.size
                    player.app.post_message(event)
                time.wait(random.random())
                # Half of the input comes before the last of it has been drawn.
                if random.random() < 0.5:
                    await player.wait()
            await player.resize(80, 24)
        assert (player.app.is_running, "Too small" in player.text) == (True, False)


def test_every_screen_has_a_route():
    for module in pkgutil.walk_packages(tui.__path__, f"{tui.__name__}."):
        import_module(module.name)

    def leaves(screen):
        kinds = screen.__subclasses__()
        return {name for kind in kinds for name in leaves(kind)} or {screen.__name__}

    assert leaves(BaseScreen) <= {route.screen for route in ROUTES.values()}
