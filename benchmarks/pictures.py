"""Expert in pictures at 120x36, by sixel and by placeholders, in turns with an empty app."""

import time
from collections import defaultdict
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.links import SLOW_BYTES_PER_SECOND, Timed
from benchmarks.screen import (
    BOARD_SHOWN,
    EXPERT,
    HOME_KEY,
    LAP,
    board_with_a_large_opening,
    half_played,
    most_for_a_move,
)
from benchmarks.table import compare, heading, limit
from benchmarks.timing import (
    EMPTY_APP,
    compile_as_an_install_does,
    launch,
    peak_megabytes,
    press,
)
from minesweeper_tui import Move, Square
from minesweeper_tui.formats.boards.board_file import write_board
from tests.terminal import DOWN, RIGHT

ROUNDS = 9
WINDOW = (120, 36)
TOP_KEY = "\x1b[5~"
KINDS = {"Sixel": "xterm", "Placeholders": "kitty"}
CELLS = (10, 20), (20, 40)
MOST_FOR_A_MOVE = {"Sixel": 6000, "Placeholders": 1000}
MOST_MS_WHEN_SLOW = 700
"""It is the time for the 16 kB that a new link may have on its way, and 6 kB for the cursor."""
GAMES, GAMES_TO_WARM_UP = 100, 20
NO_SLIP = 0.4  # seconds
BOARD, OPENING = board_with_a_large_opening(), Square(8, 0)
_BEGUN = BOARD.apply(Move.dig(BOARD.start))
OPENED = _BEGUN.apply(Move.dig(OPENING)).opened - _BEGUN.opened


def started(home, kind, cell, *board, speed=None):
    env = {"MINESWEEPER_HOME": str(home), "TEXTUAL_ANIMATIONS": None}
    board = board or ("--board", home / "board.txt")
    terminal = Timed(KINDS[kind], *board, cell=cell, size=WINDOW, env=env, bytes_per_second=speed)
    return terminal.wait_until(lambda: BOARD_SHOWN in terminal.output).settle(0.3)


def last_cell(square):
    """In this window a square is 3x2 cells, and A1 begins at column 15 of row 2."""
    return 15 + 3 * square.col + 2, 2 + 2 * square.row + 1


def redrawn(squares, before=None):
    """Make a test of whether each of these squares shows a picture, and not the one `before`."""
    waiting = [last_cell(square) for square in squares]
    old = {at: before.pixels_at(*at) if before else None for at in waiting}

    def shows(screen):
        while waiting and screen.pixels_at(*waiting[-1]) not in (None, old[waiting[-1]]):
            waiting.pop()
        return not waiting

    return shows


def play_empty(home, times):
    terminal, ms = launch(home, until=b"Keys: 0", command=EMPTY_APP, size=WINDOW)
    with terminal:
        times["launch"].append(ms)
        times["key"] += [press(terminal.settle(0.03), key)[0] for key in LAP]
        times["memory"].append(peak_megabytes(terminal))


def play(home, times, kind, cell):
    with started(home, kind, cell, "--level", "expert") as terminal:
        times["launch"].append(1000 * (terminal.when(redrawn(EXPERT.shape.all)) - terminal.started))
    with started(home, kind, cell) as terminal:
        terminal.send(" ")
        terminal.settle(0.3)
        times["key"] += [press(terminal, key)[0] for key in LAP]
        terminal.send(HOME_KEY)
        terminal.settle(0.3).show_up_to(len(terminal.output))
        is_open, sent = redrawn(OPENED, terminal.screen), time.perf_counter()
        terminal.send(" ")
        times["dig"].append(1000 * (terminal.settle(0.3).when(is_open) - sent))
        times["memory"].append(peak_megabytes(terminal))


def key_on_a_slow_link(home, kind):
    """The milliseconds until the cursor shows, for a key half a second after a large dig."""
    with started(home, kind, CELLS[0], speed=SLOW_BYTES_PER_SECOND) as terminal:
        terminal.send(" " + HOME_KEY)
        terminal.settle(0.3).send(" ")
        terminal.wait(0.5)
        sent = time.perf_counter()
        terminal.send(DOWN)
        terminal.settle(0.3)
        x, y = last_cell(Square(OPENING.row + 1, OPENING.col))

        def has_the_ring(screen):
            pixels = screen.pixels_at(x, y)
            return pixels and pixels.getchannel("R").getextrema()[1] > 240

        return 1000 * (terminal.when(has_the_ring) - sent)


def largest_cursor_move(home, kind):
    with started(home, kind, CELLS[0], "--level", "expert", "--seed", 1) as terminal:
        terminal.send(half_played(EXPERT))
        return most_for_a_move(terminal.settle(0.5), EXPERT)


def lose_a_game(terminal):
    """Look at the odds, which take many pictures, and dig blindly until a mine goes off."""
    start = len(terminal.output)
    terminal.send(" o")
    terminal.wait(NO_SLIP)
    terminal.send("o" + TOP_KEY + HOME_KEY)
    for step in range(1, EXPERT.area):
        if b"Boom" in terminal.settle(0.02).output[start:]:
            break
        terminal.send((RIGHT if step % EXPERT.cols else DOWN + HOME_KEY) + " ")
    terminal.wait(0.5)
    terminal.send("n")
    terminal.wait(NO_SLIP)


def many_games(home, kind):
    """Our peak memory early on and at the end, and the pictures held at the end and after it."""

    def held():
        return terminal.output.count(b",a=T,") - terminal.output.count(b",a=d,")

    with started(home, kind, CELLS[0], "--level", "expert") as terminal:
        megabytes = []
        for _ in range(GAMES):
            lose_a_game(terminal)
            megabytes.append(peak_megabytes(terminal))
        at_the_end = held()
        terminal.send("q")
        terminal.wait_for_exit()
        return megabytes[GAMES_TO_WARM_UP - 1], megabytes[-1], at_the_end, held()


def speeds(home):
    empty, ours = defaultdict(list), {way: defaultdict(list) for way in product(KINDS, CELLS)}
    for _ in range(ROUNDS):
        for way, times in ours.items():
            play_empty(home, empty)
            play(home, times, *way)
    for (kind, (width, height)), times in ours.items():
        for work, name, peer, target, unit in (
            ("launch to a drawn board", "launch", "launch", 1.7, "ms"),
            ("arrow key", "key", "key", 2, "ms"),
            ("dig that opens over 200 squares", "dig", "key", 6, "ms"),
            ("peak memory", "memory", "memory", 1.7, "MB"),
        ):
            figures = median(times[name]), f"empty app's {peer}", median(empty[peer])
            compare(f"{kind}, {width}x{height}: {work}", *figures, target, unit)


def main():
    compile_as_an_install_does()
    with TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "board.txt").write_text(write_board(BOARD))
        heading()
        speeds(home)
        for kind in KINDS:
            most = largest_cursor_move(home, kind)
            limit(f"{kind}: written for a cursor move, worst", most, MOST_FOR_A_MOVE[kind], "bytes")
            slow = median(key_on_a_slow_link(home, kind) for _ in range(3))
            limit(
                f"{kind}: a key after a large dig, at 32 kB a second", slow, MOST_MS_WHEN_SLOW, "ms"
            )
            early, late, held, left = many_games(home, kind)
            after = f"after {GAMES_TO_WARM_UP}"
            compare(f"{kind}: peak memory after {GAMES} games", late, after, early, 1.1, "MB")
            if kind == "Placeholders":
                limit("Held by the terminal after those games", held, 600, "pictures")
                limit("Held by the terminal after quitting", left, 0, "pictures")


if __name__ == "__main__":
    main()
