"""What every screen promises, tried on every route."""

import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from textual import events

from minesweeper_tui.game.clock import Stopwatch
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.storage import database
from minesweeper_tui.storage.store import Store
from minesweeper_tui.tui.app import MinesweeperApp
from tests.games import FakeTime
from tests.tui.conftest import Player
from tests.tui.routes import ROUTES, follow, play_some_games

pytestmark = pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)


@asynccontextmanager
async def arriving(route, path, kind=Player):
    """At the end of a route, with a store and a clock of its own."""
    time = FakeTime()
    with closing(Store(path)) as store:
        game_store = GameStore(store)
        play_some_games(game_store, time)
        app = MinesweeperApp(game_store, time.clock, route.opening)
        async with app.run_test(size=(80, 24)) as pilot:
            player = kind(pilot)
            player.time = time
            await player.wait()
            await follow(player, route)
            yield player


class PlayerInOutages(Player):
    """Another program holds the store's lock during every key."""

    async def press(self, *keys):
        game_store = self.app.game_store
        with closing(sqlite3.connect(game_store.store.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await super().press(*keys)
        game_store.save_unsaved()


def contents(path):
    """But for what the study writes, which it can always work out again."""
    tables = ("events", "layouts", "memory", "first_tries", "drill_results", "rivals", "stars")
    with closing(sqlite3.connect(path)) as db:
        games = db.execute("SELECT origin, result, counts_as, ms, turn, shared FROM games")
        return games.fetchall(), [db.execute(f"SELECT * FROM {name}").fetchall() for name in tables]


async def test_an_outage_loses_no_write(route, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_FOR_LOCK_MS", 0)
    monkeypatch.setattr(database, "_WAIT_FOR_LOCK_AGAIN_MS", 0)
    for kind in (Player, PlayerInOutages):
        async with arriving(route, tmp_path / kind.__name__, kind) as player:
            for key in ("f", "i", "i", "escape"):
                await player.press(key)
    assert contents(tmp_path / "PlayerInOutages") == contents(tmp_path / "Player")


async def test_no_clock_runs_unseen(route, tmp_path, monkeypatch):
    watches, start = set(), Stopwatch.start
    monkeypatch.setattr(Stopwatch, "start", lambda watch: (watches.add(watch), start(watch)))

    def runs_for_a_minute():
        before = {watch: watch.ms for watch in watches}
        player.time.wait(60)
        return any(watch.ms != ms for watch, ms in before.items())

    async def post(event):
        player.app.post_message(event)
        await player.wait()

    async with arriving(route, tmp_path / "store") as player:
        running = runs_for_a_minute()
        await post(events.AppBlur())
        assert not runs_for_a_minute()
        assert "Paused" in player.text or not running
        await post(events.AppFocus())
        await player.resize(30, 8)
        assert not runs_for_a_minute()
        await player.resize(80, 24)
        assert runs_for_a_minute() == running
        await player.press("ctrl+z")
        assert not runs_for_a_minute()
        await post(events.AppFocus())
        player.app.open_help()
        await player.wait()
        assert not runs_for_a_minute()
        await player.press("escape")
        assert runs_for_a_minute() == running


@pytest.mark.parametrize("key", ["space", "enter"])
async def test_a_double_tap_never_acts_on_the_next_screen(route, key, tmp_path):
    async with arriving(route, tmp_path / "once") as player:
        await player.press(key)
        after_one = player.screen, player.game.moves
    if after_one[0] != route.screen:
        async with arriving(route, tmp_path / "twice") as player:
            player.send(key)
            await player.press(key, gap=0.1)
            assert (player.screen, player.game.moves) == after_one
