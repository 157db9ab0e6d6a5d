"""The installed game with 100,000 stored games, and with one game of 20,000 moves."""

import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.table import compare, heading, limit
from benchmarks.timing import compile_as_an_install_does, launch, peak_megabytes, press
from minesweeper_tui import Level, Move
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.level import PRESETS
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.storage.store import Store
from tests.terminal import ESC

ROUNDS = 9
PLAYED, COPIES = 100, 1000
LONG_GAME = 20_000
FILE = "games.sqlite3"
MENU_SHOWN = b"Settings"


def play(game_store, level, seed, moves, *, lose):
    """Dig safe squares at random, then perhaps a mine."""
    game = Game(Setup(level), game_store, Clock())
    game.play(Move.dig(level.centre))
    safe = list((game.board.hidden - game.board.mines).indices())
    for square in map(level.shape.square, Stream(seed).sample(safe, len(safe))):
        if game.moves < moves and square not in game.board.opened:
            game.play(Move.dig(square))
    if lose and not game.board.over:
        game.play(Move.dig(game.board.mines.first()))
    game.close()
    return game


def many_games(home):
    """Real games of every preset, of up to 30 moves, each copied with its whole log."""
    with closing(Store(home / FILE)) as store:
        levels = list(PRESETS.values())
        for seed in range(PLAYED):
            play(GameStore(store), levels[seed % len(levels)], seed, 30, lose=True)
    with closing(sqlite3.connect(home / FILE)) as db, db:
        for table, key in (("games", "id"), ("layouts", "game"), ("events", "game")):
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            copy = ", ".join(
                f"{name} + :by" if name in (key, "turn", "decided") else name for name in columns
            )
            insert = f"INSERT INTO {table} SELECT {copy} FROM {table} WHERE {key} <= {PLAYED}"
            db.executemany(insert, ({"by": n * PLAYED} for n in range(1, COPIES)))


def long_game(home):
    with closing(Store(home / FILE)) as store:
        game = play(GameStore(store), Level(255, 255, 13_400), 1, LONG_GAME, lose=False)
        assert game.moves == LONG_GAME


def measure(folder, times):
    terminal, ms = launch(folder / "none", until=MENU_SHOWN)
    with terminal:
        times["none"].append(ms)
    terminal, ms = launch(folder / "many", until=MENU_SHOWN)
    with terminal:
        times["many"].append(ms)
        times["stats"].append(press(terminal.settle(), "t", until=b"Best times")[0])
        terminal.send(ESC)
        times["history"].append(press(terminal.settle(0.3), "y", until=b"100000")[0])
    shutil.copytree(folder / "long", folder / "copy")
    terminal, ms = launch(folder / "copy", until=b"Resumed")
    with terminal:
        times["resume"].append(ms)
        terminal.settle().send("pu")
        times["undo"].append(press(terminal.settle(0.3), "u", until=b"assisted")[0])
        times["memory"].append(peak_megabytes(terminal))
    shutil.rmtree(folder / "copy")


def main():
    compile_as_an_install_does()
    times = defaultdict(list)
    with TemporaryDirectory() as folder:
        many_games(Path(folder, "many"))
        long_game(Path(folder, "long"))
        for _ in range(ROUNDS):
            measure(Path(folder), times)
    heading()
    for work, name, target in (
        ("100,000 games: launch", "many", 1.1),
        ("100,000 games: open the statistics", "stats", 1),
        ("100,000 games: open the history", "history", 1),
        ("255x255, 20,000 moves: launch and resume", "resume", 3),
        ("255x255, 20,000 moves: undo", "undo", 1),
    ):
        compare(work, median(times[name]), "launch with none", median(times["none"]), target)
    limit("255x255, 20,000 moves: peak memory", max(times["memory"]), 100, "MB")


if __name__ == "__main__":
    main()
