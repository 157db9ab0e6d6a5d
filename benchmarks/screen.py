"""The installed game at 80x24 with saving on, in turns with an empty Textual app."""

import re
import time
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.table import compare, heading, limit
from benchmarks.timing import (
    EMPTY_APP,
    END_OF_FRAME,
    compile_as_an_install_does,
    cpu_seconds,
    launch,
    peak_megabytes,
    press,
)
from minesweeper_tui import LEVELS, Board, Move, Square, deal
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.formats.boards.board_file import write_board
from tests.terminal import DOWN, LEFT, RIGHT, UP, walk

ROUNDS = 15
IDLE_SECONDS = 10
EXPERT = LEVELS["expert"]
LAP = [RIGHT] * 6 + [DOWN] * 4 + [LEFT] * 6 + [UP] * 4
BOARD_SHOWN = b"help"  # in the footer
CLOCK_TICK = re.compile(rb"\d:\d\d")
HOME_KEY = "\x1b[H"


def board_with_a_large_opening():
    """Expert, with nothing in the first 13 columns: a dig there opens over 200 squares."""
    shape, start = EXPERT.shape, Square(8, 20)
    wall = Square(8, 21)
    pool = [shape.index(at) for at in shape.all if at.col >= 13 and at not in (start, wall)]
    board = Board.laid(shape.at(Stream(1).sample(pool, 98)) | shape.only(wall), start)
    assert len(board.apply(Move.dig(start)).apply(Move.dig(Square(8, 0))).opened) > 200
    return board


def play_empty(home, times):
    terminal, ms = launch(home, until=b"Keys: 0", command=EMPTY_APP)
    with terminal:
        times["empty launch"].append(ms)
        terminal.settle()
        times["empty key"] += [press(terminal, key)[0] for key in LAP]
        times["empty memory"].append(peak_megabytes(terminal))


def play_level(home, times, name, *board):
    terminal, ms = launch(home, *board, until=BOARD_SHOWN)
    with terminal:
        times[f"{name} launch"].append(ms)
        terminal.settle().send(" ")
        terminal.settle(0.4)
        times[f"{name} key"] += [press(terminal, key)[0] for key in LAP]
        times[f"{name} memory"].append(peak_megabytes(terminal))


def flag_and_dig(home, times):
    terminal, _ = launch(home, "--board", home / "board.txt", until=BOARD_SHOWN)
    with terminal:
        terminal.settle().send(" " + RIGHT)
        terminal.settle()
        times["flag"] += [press(terminal, "f")[0] for _ in range(10)]
        terminal.send(HOME_KEY)
        # The first frame has every number, and the ripple runs on after it.
        times["dig"].append(press(terminal, " ", until=END_OF_FRAME)[0])


def first_output(home, times):
    """With a kind of board but no level, the menu opens even if a game is unfinished."""
    for flag, shown in (("--plain", b"Choose"), ("--help", b"usage"), ("--fair", b"Settings")):
        terminal, ms = launch(home, flag, until=shown)
        with terminal:
            times[flag].append(ms)


def half_played(level):
    """The keys that play every other square of seed 1, and then go to the top left."""
    cursor = level.centre
    board, keys = deal(level, cursor, 1).apply(Move.dig(cursor)), " "
    for square in list(board.hidden)[::2]:
        move = Move.flag(square) if square in board.mines else Move.dig(square)
        if square not in board.opened and not board.apply(move).over:
            keys += walk(cursor, square) + (" " if move.digs else "f")
            board, cursor = board.apply(move), square
    return keys + walk(cursor, Square(0, 0))


def most_for_a_move(terminal, level):
    """In bytes, over a sweep along every row and then every column."""
    rows, cols = range(level.rows), range(level.cols)
    across = [Square(row, col) for row in rows for col in cols[:: -1 if row % 2 else 1]]
    down = [Square(row, col) for col in cols for row in rows[:: -1 if col % 2 else 1]]
    most = 0
    for here, there in pairwise(across + down):
        answer = press(terminal, walk(here, there))[1]
        if here.distance(there) == 1 and not CLOCK_TICK.search(answer):
            most = max(most, len(answer))
    return most


def sweep_and_idle(home):
    """The most bytes that a cursor move takes on a half-played board, and the idle CPU share."""
    terminal, _ = launch(home, "--level", "expert", "--seed", 1, until=BOARD_SHOWN)
    with terminal:
        terminal.settle().send(half_played(EXPERT))
        most = most_for_a_move(terminal.settle(0.5), EXPERT)
        before, started = cpu_seconds(terminal), time.monotonic()
        while time.monotonic() - started < IDLE_SECONDS:
            terminal.read(0.1)
        return most, 100 * (cpu_seconds(terminal) - before) / (time.monotonic() - started)


def main():
    compile_as_an_install_does()
    times = defaultdict(list)
    with TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "board.txt").write_text(write_board(board_with_a_large_opening()))
        for _ in range(ROUNDS):
            play_empty(home, times)
            play_level(home, times, "expert", "--level", "expert")
            play_level(home, times, "giant", "--rows", 255, "--cols", 255, "--mines", 13400)
            flag_and_dig(home, times)
            first_output(home, times)
        most_bytes, idle = sweep_and_idle(home)
    mid = {name: median(values) for name, values in times.items()}
    heading()
    for work, ours, peer, theirs, target in (
        ("Launch to a playable board", "expert launch", "empty app", "empty launch", 1.35),
        ("Launch to the menu", "--fair", "empty app", "empty launch", None),
        ("Arrow key to screen", "expert key", "empty app", "empty key", 1.3),
        ("Flag to screen", "flag", "empty app's key", "empty key", 2.5),
        ("Dig that opens over 200 squares", "dig", "empty app's key", "empty key", 5),
        ("255x255: launch", "giant launch", "Expert", "expert launch", 1.5),
        ("255x255: arrow key", "giant key", "Expert", "expert key", 1.5),
        ("`--plain` to first output", "--plain", "empty app's launch", "empty launch", 0.5),
        ("`--help` to first output", "--help", "empty app's launch", "empty launch", 0.5),
    ):
        compare(work, mid[ours], peer, mid[theirs], target)
    compare("Peak memory", mid["expert memory"], "empty app", mid["empty memory"], 1.4, "MB")
    limit("Written for a cursor move, worst", most_bytes, 300, "bytes")
    limit("CPU while idle, clock running", idle, 1, "%")


if __name__ == "__main__":
    main()
