"""The installed game with 100,000 stored games, and with one game of 20,000 moves."""

import os
import shutil
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.table import compare, compare_pairs, heading, limit
from benchmarks.timing import compile_as_an_install_does, launch, peak_megabytes, press
from minesweeper_tui import Level, Move
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.level import PRESETS
from minesweeper_tui.engine.record import Result
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.storage.history_view import HistoryView, Order
from minesweeper_tui.storage.schema import MIGRATIONS
from minesweeper_tui.storage.store import Store
from tests.terminal import DOWN, RIGHT

ROUNDS = 20
PLAYED, COPIES = 100, 1000
LONG_GAME = 20_000
FILE = "games.sqlite3"
MENU_SHOWN = b"Settings"
STUDY_HAS_BEGUN = 1.2  # seconds without a key
NO_SLIP = 0.8  # seconds; any sooner, a second press may be a double tap or a held key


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


def as_the_first_release_stored_them(source, home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE, isolation_level=None)) as db:
        for statement in (*MIGRATIONS[0], "PRAGMA user_version = 1"):
            db.execute(statement)
        db.execute("ATTACH ? AS source", (str(source / FILE),))
        for table in ("games", "layouts", "events"):
            columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({table})"))
            db.execute(f"INSERT INTO main.{table} SELECT {columns} FROM source.{table}")
        db.execute("PRAGMA main.journal_mode = WAL")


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
        key = press(terminal.settle(STUDY_HAS_BEGUN), DOWN)[0]
        history = press(terminal.settle(), "y", until=b"newest first")[0]
        records = press(terminal.settle(0.3), RIGHT, until=b"best times")[0]
        # Every key counts, so that it is the whole wait from the menu.
        stats = history + records + press(terminal.settle(0.3), RIGHT, until=b"Win rate")[0]
        luck = press(terminal.settle(0.3), RIGHT, until=b"By mistake")[0]
    return {"launch": ms, "key": key, "history": history, "stats": stats, "luck": luck}


def resume(home):
    with TemporaryDirectory() as copy:
        shutil.copytree(home, copy, dirs_exist_ok=True)
        terminal, ms = launch(copy, until=b"Your last game")
        with terminal:
            terminal.settle().send("pu")
            undo = press(terminal.settle(NO_SLIP), "u", until=b"assisted")[0]
            return {"resume": ms, "undo": undo, "memory": peak_megabytes(terminal)}


def first_launch(home):
    with TemporaryDirectory() as copy:
        shutil.copytree(home, copy, dirs_exist_ok=True)
        os.sync()
        terminal, ms = launch(copy, until=MENU_SHOWN)
        with terminal:
            return {"launch": ms}


def slowest_page(home):
    """Milliseconds to count a view and read its middle page, for the slowest of all orders."""

    def page(view):
        started = time.process_time()
        assert store.history(store.count(view) // 2, 100, view)
        return 1000 * (time.process_time() - started)

    views = product((None, PRESETS["expert"]), (None, Result.LOST), Order, (False, True))
    with closing(Store(home / FILE)) as store:
        return max(page(HistoryView(*view)) for view in views)


def in_turns(measure, *homes, rounds=ROUNDS):
    """Each home's figures, by name. The order alternates, after a round that only warms up."""
    figures = {home: defaultdict(list) for home in homes}
    for home in homes:
        measure(home)
    for turn in range(rounds):
        for home in homes[:: -1 if turn % 2 else 1]:
            for name, figure in measure(home).items():
                figures[home][name].append(figure)
    return figures.values()


def main():
    compile_as_an_install_does()
    with TemporaryDirectory() as folder:
        homes = {name: Path(folder, name) for name in ("many", "old", "one", "long", "short")}
        many_games(homes["many"])
        as_the_first_release_stored_them(homes["many"], homes["old"])
        one_game(homes["one"])
        unfinished_game(homes["long"], LONG_GAME)
        unfinished_game(homes["short"], 2)
        os.sync()  # Or the disk would still be busy with them in the first rounds.
        old, new = in_turns(first_launch, homes["old"], homes["many"], rounds=6)
        # The first round migrates it, and leaves every game for the background to study.
        many, one = in_turns(browse, homes["old"], homes["one"])
        page = slowest_page(homes["many"])
        long, short = in_turns(resume, homes["long"], homes["short"])
    heading()
    for work, name, target in (
        ("launch", "launch", 1.1),
        ("a key, while old games are studied", "key", 1.5),
        ("open your games", "history", 2),
        ("open the statistics", "stats", 5),
    ):
        compare_pairs(f"100,000 games: {work}", many[name], "one game", one[name], target)
    compare_pairs("100,000 games: turn to luck", many["luck"], "a launch", one["launch"], 1)
    compare("100,000 games: filter and sort, worst", page, "a launch", median(one["launch"]), 1)
    # A delay of three launches makes four in all.
    compare_pairs("100,000 games: launch and migrate", old["launch"], "a launch", new["launch"], 4)
    for work, name, target in (("launch and resume", "resume", 3), ("undo", "undo", 2)):
        compare_pairs(f"255x255, 20,000 moves: {work}", long[name], "2 moves", short[name], target)
    limit("255x255, 20,000 moves: peak memory", max(long["memory"]), 100, "MB")


if __name__ == "__main__":
    main()
