"""The installed game: opening the map, and going on to each stage, beside a launch."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import scale
from benchmarks.table import compare, compare_pairs, heading
from benchmarks.timing import compile_as_an_install_does, cpu_seconds, launch, press
from minesweeper_tui import hint
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.learn.lessons import LESSONS
from minesweeper_tui.storage.store import Store
from tests.terminal import walk

LAST_STAGE = 200
STORED_GAMES = 50_000
STAGES_WITH_MANY_GAMES = 20
SECONDS_OF_PLAY = 3
"""A stage is won within this long, which is far less than any player takes."""
MAP_SHOWN, STAGE_SHOWN = b"practise", b"help"


def prepare(home, *, many):
    """Make a store whose lessons are all done, so that each win leads straight to a board."""
    if many:
        scale.many_games(home)
        with closing(sqlite3.connect(home / scale.FILE)) as db, db:
            for table, key in (("events", "game"), ("layouts", "game"), ("games", "id")):
                db.execute(f"DELETE FROM {table} WHERE {key} > {STORED_GAMES}")
    else:
        scale.one_game(home)
    with closing(Store(home / scale.FILE)) as store:
        for lesson in LESSONS:
            GameStore(store).remember_lesson(lesson.id)


def opening(home):
    terminal, menu = launch(home, "--fair", until=scale.MENU_SHOWN)
    with terminal:
        from_the_menu = press(terminal.settle(), "e", until=MAP_SHOWN)[0]
    terminal, the_map = launch(home, "journey", until=MAP_SHOWN)
    with terminal:
        return {"launch": menu, "map": the_map, "from the menu": from_the_menu}


def take_some_time(terminal):
    """Wait as a player would. Once the game has fallen idle, waiting on would change nothing."""
    deadline, used = time.monotonic() + SECONDS_OF_PLAY, -1
    while time.monotonic() < deadline and cpu_seconds(terminal) > used + 0.02:
        used = cpu_seconds(terminal)
        terminal.settle(0.1)


def win(terminal, store):
    """Dig the start, where the cursor is, and then what hints would. The store has the board."""
    before = store.count()
    terminal.send(" ")
    terminal.wait_until(lambda: store.count() > before)
    take_some_time(terminal)
    game = store.latest().id
    at = store.load(game).start
    # The board is read again after each dig, since the fair rules may have moved its mines.
    while not (board := store.load(game).state().board).over:
        moves, square = store.latest().moves, hint(board.position, at).square
        terminal.send(walk(at, square) + " ")
        terminal.wait_until(lambda moves=moves: store.latest().moves > moves)
        at = square
    terminal.wait_for("Next stage")


def next_stages(home, last):
    """For each stage from the second, the milliseconds from the key to the frame with its board."""
    terminal, _ = launch(home, "journey", "--stage", 1, until=STAGE_SHOWN)
    with terminal, closing(Store(home / scale.FILE)) as store:
        times = {}
        for stage in range(2, last + 1):
            win(terminal.settle(0.05), store)
            times[stage] = press(terminal, "n", until=STAGE_SHOWN)[0]
            terminal.wait_for(f"Stage {stage} ")
        return times


def main():
    compile_as_an_install_does()
    with TemporaryDirectory() as folder:
        homes = Path(folder, "one"), Path(folder, "many")
        for home in homes:
            prepare(home, many=home.name == "many")
        one, many = scale.in_turns(opening, *homes)
        crowded = next_stages(homes[1], STAGES_WITH_MANY_GAMES)
        stages = next_stages(homes[0], LAST_STAGE)
    a_launch, slowest = median(one["launch"]), max(stages, key=stages.get)
    heading()
    compare_pairs("Launch to the map", one["map"], "a launch", one["launch"], 1.5)
    compare_pairs("From the menu to the map", one["from the menu"], "a launch", one["launch"], 1.5)
    compare(
        f"Next stage, median to {LAST_STAGE}", median(stages.values()), "a launch", a_launch, 0.25
    )
    compare(f"Next stage, slowest to {LAST_STAGE}", stages[slowest], "a launch", a_launch, 0.25)
    games = f"{STORED_GAMES:,} games"
    compare_pairs(f"{games}: launch to the map", many["map"], "one game", one["map"], 1.1)
    alike = [stages[stage] for stage in crowded]
    compare(
        f"{games}: next stage, median", median(crowded.values()), "one game", median(alike), 1.5
    )


if __name__ == "__main__":
    main()
