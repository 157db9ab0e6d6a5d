"""Large squares and animations: what they write, and what they cost a key."""

import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.links import SLOW_BYTES_PER_SECOND, Timed
from benchmarks.screen import (
    BOARD_SHOWN,
    CLOCK_TICK,
    HOME_KEY,
    LAP,
    board_with_a_large_opening,
    half_played,
    most_for_a_move,
)
from benchmarks.table import compare, heading, limit
from benchmarks.timing import EMPTY_APP, compile_as_an_install_does, launch, press
from minesweeper_tui import LEVELS, Square
from minesweeper_tui.formats.boards.board_file import write_board
from minesweeper_tui.tui.themes import PALETTES
from tests.terminal import DOWN, LEFT, RIGHT, UP, walk

ROUNDS = 10
LARGE_WINDOW = (200, 55)
MOST_SLOWDOWN = 2
"""The loss takes a second. A slow link may then be 16 kB behind, and need as much again for the
last frame: together they are one second more."""
CURSOR = b"48;2;%d;%d;%d" % tuple(bytes.fromhex(PALETTES["dark"].cursor.on[1:]))
"""Only a key's answer has the colour of the cursor, or of the chosen button."""
BOARD = board_with_a_large_opening()
OPENING = Square(8, 0)
MINE = min(BOARD.mines, key=OPENING.distance)


def started(home, size, *board, **link):
    (home / "board.txt").write_text(write_board(BOARD))
    env = {"MINESWEEPER_HOME": str(home), "TEXTUAL_ANIMATIONS": None}
    board = board or ("--board", home / "board.txt")
    terminal = Timed("xterm without sixel", *board, env=env, size=size, **link)
    return terminal.wait_until(lambda: BOARD_SHOWN in terminal.output).settle()


def ready_to(terminal, keys):
    terminal.send(keys)
    return terminal.settle(0.4)


def keys_after(terminal, dig, pauses, keys):
    """The times of keys pressed while a dig's animation runs."""
    terminal.send(dig)
    for pause, key in zip(pauses, keys, strict=False):
        terminal.wait(pause)
        start, sent = len(terminal.output), time.perf_counter()
        terminal.send(key)
        while CURSOR not in terminal.output[start:]:
            assert terminal.read(10), terminal.text
        yield 1000 * (time.perf_counter() - sent)


def keys_in_motion(home, times, random):
    def pauses(count):
        """Uneven, or every key would come at the same point between two frames."""
        return [random.uniform(0.01, 0.01 + 1 / 30) for _ in range(count)]

    terminal, _ = launch(home, until=b"Keys: 0", command=EMPTY_APP)
    with terminal:
        times["empty"] += [press(terminal.settle(0.03), key)[0] for key in LAP]
    with started(home, (80, 24)) as terminal:
        ready_to(terminal, " " + HOME_KEY)
        times["opening"] += keys_after(terminal, " ", pauses(3), [DOWN, UP, DOWN])
        ready_to(terminal, UP + walk(OPENING, MINE))
        times["loss"] += keys_after(terminal, " ", [0.3, *pauses(11)], [RIGHT, LEFT] * 6)


def written(terminal):
    """The kilobytes that follow a dig, and the seconds until the last of them is read."""
    start, sent = len(terminal.output), time.perf_counter()
    terminal.send(" ")
    while data := terminal.read(0.6):
        if len(data) > 100 or not CLOCK_TICK.search(data):
            last = time.perf_counter()
        elif time.perf_counter() > last + 0.6:
            break
    return (len(terminal.output) - start) / 1000, last - sent


def opening_and_loss(home, bytes_per_second=None):
    with started(home, LARGE_WINDOW, bytes_per_second=bytes_per_second) as terminal:
        opening = written(ready_to(terminal, " " + HOME_KEY))
        loss = written(ready_to(terminal, walk(OPENING, MINE)))
        return opening, loss, len(terminal.read(2))


def largest_cursor_move(home, name):
    with started(home, LARGE_WINDOW, "--level", name, "--seed", 1) as terminal:
        return most_for_a_move(ready_to(terminal, half_played(LEVELS[name])), LEVELS[name])


def main():
    compile_as_an_install_does()
    times = {"empty": [], "opening": [], "loss": []}
    with TemporaryDirectory() as folder:
        home = Path(folder)
        for seed in range(ROUNDS):
            keys_in_motion(home, times, Random(seed))
        move = max(largest_cursor_move(home, name) for name in ("small", "medium"))
        opening, loss, at_rest = opening_and_loss(home)
        _, slow_loss, _ = opening_and_loss(home, SLOW_BYTES_PER_SECOND)
    heading()
    for name, work in (("opening", "as an opening ripples"), ("loss", "as mines go off")):
        compare(f"A key {work}", median(times[name]), "empty app's key", median(times["empty"]), 2)
    limit("Written for a cursor move in the largest squares, worst", move, 1000, "bytes")
    limit("Written for an Expert opening in large squares", opening[0], 400, "kB")
    limit("Written for an Expert loss in large squares", loss[0], 400, "kB")
    limit("That loss, from the dig to its last frame", loss[1], 1.2, "s")
    compare("That loss at 32 kB a second", slow_loss[1], "a fast link", loss[1], MOST_SLOWDOWN, "s")
    limit("Written at rest, after the loss", at_rest, 0, "bytes")


if __name__ == "__main__":
    main()
