"""The installed game with 100,000 stored games, and with one game of 20,000 moves."""

import os
import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.table import compare_pairs, heading, limit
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

ROUNDS = 20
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


def one_game(home):
    """The last of `many_games`, so that both stores launch to the same screen."""
    with closing(Store(home / FILE)) as store:
        play(GameStore(store), PRESETS["expert"], PLAYED - 1, 30, lose=True)


def unfinished_game(home, moves):
    with closing(Store(home / FILE)) as store:
        game = play(GameStore(store), Level(255, 255, 13_400), 1, moves, lose=False)
        assert game.moves == moves


def browse(home):
    terminal, ms = launch(home, until=MENU_SHOWN)
    with terminal:
        stats = press(terminal.settle(), "t", until=b"Best times")[0]
        terminal.send(ESC)
        history = press(terminal.settle(0.3), "y", until=b"Expert")[0]
    return {"launch": ms, "stats": stats, "history": history}


def resume(home):
    with TemporaryDirectory() as copy:
        shutil.copytree(home, copy, dirs_exist_ok=True)
        terminal, ms = launch(copy, until=b"Resumed")
        with terminal:
            terminal.settle().send("pu")
            undo = press(terminal.settle(0.3), "u", until=b"assisted")[0]
            return {"resume": ms, "undo": undo, "memory": peak_megabytes(terminal)}


def in_turns(measure, *homes):
    """Each home's figures, by name. The order alternates, after a round that only warms up."""
    figures = {home: defaultdict(list) for home in homes}
    for home in homes:
        measure(home)
    for turn in range(ROUNDS):
        for home in homes[:: -1 if turn % 2 else 1]:
            for name, figure in measure(home).items():
                figures[home][name].append(figure)
    return figures.values()


def main():
    compile_as_an_install_does()
    with TemporaryDirectory() as folder:
        homes = {name: Path(folder, name) for name in ("many", "one", "long", "short")}
        many_games(homes["many"])
        one_game(homes["one"])
        unfinished_game(homes["long"], LONG_GAME)
        unfinished_game(homes["short"], 2)
        os.sync()  # Or the disk would still be busy with them in the first rounds.
        many, one = in_turns(browse, homes["many"], homes["one"])
        long, short = in_turns(resume, homes["long"], homes["short"])
    heading()
    for work, name, target in (
        ("launch", "launch", 1.1),
        ("open the history", "history", 2),
        ("open the statistics", "stats", 5),
    ):
        compare_pairs(f"100,000 games: {work}", many[name], "one game", one[name], target)
    for work, name, target in (("launch and resume", "resume", 3), ("undo", "undo", 2)):
        compare_pairs(f"255x255, 20,000 moves: {work}", long[name], "2 moves", short[name], target)
    limit("255x255, 20,000 moves: peak memory", max(long["memory"]), 100, "MB")


if __name__ == "__main__":
    main()
