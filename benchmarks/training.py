"""Today's training in the installed game, with 100 stored games and with 50,000."""

import os
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.scale import FILE, MENU_SHOWN, PLAYED, in_turns, play
from benchmarks.table import compare, compare_pairs, heading
from benchmarks.timing import compile_as_an_install_does, launch, press
from minesweeper_tui.engine.level import PRESETS
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.history.study import catch_up
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.training import FirstTry, Part, TrainingStore, TryResult

GAMES, DAYS_TRAINED = 50_000, 365
PUZZLES = 17
SECONDS_ON_A_PUZZLE = 2
TABLES = ("games", "layouts", "events", "pattern_costs", "drills")


def studied_games(home):
    with closing(Store(home / FILE)) as store:
        levels = list(PRESETS.values())
        for seed in range(PLAYED):
            play(GameStore(store), levels[seed % len(levels)], seed, 10, lose=True)
        while catch_up(store):
            pass


def add_years_of_play(home):
    """Copies of the games, each with drills of its own, and a year's streak."""
    with closing(sqlite3.connect(home / FILE)) as db, db:
        for table in TABLES:
            key = "id" if table == "games" else "game"
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            moved = {name: f"{name} + :by" for name in (key, "turn", "decided")}
            copy = ", ".join((moved | {"key": "randomblob(16)"}).get(n, n) for n in columns)
            insert = f"INSERT INTO {table} SELECT {copy} FROM {table} WHERE {key} <= {PLAYED}"
            db.executemany(insert, ({"by": by} for by in range(PLAYED, GAMES, PLAYED)))
    with closing(Store(home / FILE)) as store:
        training = TrainingStore(store.database)
        for days in range(DAYS_TRAINED, 0, -1):
            at = datetime.now(UTC) - timedelta(days)
            for slot in range(5):
                training.add(FirstTry(at, at.date(), Part.DAILY, slot, "chain", TryResult.RIGHT, 9))


def launches(home):
    figures = {}
    for name, args, shown in (("menu", (), MENU_SHOWN), ("first", ("train",), b"must be safe")):
        terminal, figures[name] = launch(home, *args, until=shown)
        with terminal:
            pass
    return figures


def next_puzzles(home):
    """From the key to each later puzzle of a whole session. Each is shown, and then skipped."""
    terminal, _ = launch(home, "train", until=b"must be safe")
    with terminal:
        times = []
        for _ in range(PUZZLES - 1):
            terminal.send("i")
            answered = time.monotonic() + SECONDS_ON_A_PUZZLE
            while time.monotonic() < answered:
                terminal.read(0.1)
            times.append(press(terminal, "n", until=b"show me")[0])
        assert "Fresh puzzles: 4 of 4" in terminal.settle().text
    return times


def main():
    compile_as_an_install_does()
    with TemporaryDirectory() as folder:
        homes = Path(folder, "few"), Path(folder, "many")
        for home in homes:
            studied_games(home)
        add_years_of_play(homes[1])
        os.sync()
        few, many = in_turns(launches, *homes)
        next_few, next_many = map(next_puzzles, homes)
    heading()
    compare_pairs("Training: first puzzle", few["first"], "a launch", few["menu"], 1.5)
    for games, times in (("", next_few), (", 50,000 games", next_many)):
        work = f"Training: next puzzle, worst of {len(times)}{games}"
        compare(work, max(times), "a launch", median(few["menu"]), 0.25)
    for work, name in (("first puzzle", "first"), ("launch", "menu")):
        compare_pairs(f"50,000 studied games: {work}", many[name], "100 games", few[name], 1.1)


if __name__ == "__main__":
    main()
