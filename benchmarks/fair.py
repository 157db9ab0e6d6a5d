"""A fair dig reaches the screen about as soon as a classic one."""

import os
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.fair_wins import fair_game
from benchmarks.table import compare_pairs, heading
from benchmarks.timing import compile_as_an_install_does, launch, press
from minesweeper_tui import LEVELS, Board, Level
from minesweeper_tui.formats.boards.board_file import write_board
from minesweeper_tui.storage.store import Store
from tests.terminal import walk

EXPERT, LARGE = LEVELS["expert"], Level(100, 100, 2063)  # equally dense
RESCUES_TIMED = 20
DIGS_TIMED_A_GAME = 25


def time_a_game(level, seed, times):
    """The same digs in two windows: a fair game, and a classic one on the layout it ends with."""
    digs = list(fair_game(level, seed, lambda board, unsure: (unsure & board.mines).first()))[:-1]
    (start, first), (_, last) = digs[0], digs[-1]
    every = len(digs) // DIGS_TIMED_A_GAME + 1
    with TemporaryDirectory() as folder:
        windows = {}
        for kind, mines, flags in (("fair", first.mines, ["--fair"]), ("classic", last.mines, [])):
            path = Path(folder, f"{kind}.txt")
            path.write_text(write_board(Board.laid(mines, start)))
            windows[kind], _ = launch(
                Path(folder, kind), "--board", path, *flags, until=b"starts at"
            )
        with windows["fair"], windows["classic"]:
            keys, cursor, mines = "", start, first.mines
            for number, (square, board) in enumerate(digs, 1):
                keys += walk(cursor, square)
                work = "rescue" if board.mines != mines else "dig"
                cursor, mines = square, board.mines
                if work == "dig" and number % every and number < len(digs):
                    keys += " "
                    continue
                for kind, window in windows.items():
                    window.send(keys)
                    wait_for_digs(window, Path(folder, kind), number - 1)
                    times[work, kind].append(press(window, " ")[0])
                keys = ""
            wait_for_digs(windows["fair"], Path(folder, "fair"), len(digs))
        with closing(Store(Path(folder, "fair", "games.sqlite3"))) as store:
            assert store.load(1).mines == last.mines, "the screen played another game"


def wait_for_digs(window, home, digs):
    with closing(Store(home / "games.sqlite3")) as store:
        while digs and not ((entry := store.latest()) and entry.moves == digs):
            assert window.process.poll() is None
            window.read(0.05)
    window.settle(0.15)


def main():
    compile_as_an_install_does()
    os.environ["TEXTUAL_ANIMATIONS"] = "none"  # or the last byte of a dig would be its ripple's
    heading()
    for name, level, targets in (("Expert", EXPERT, (2, 5)), ("100x100", LARGE, (None, None))):
        times, seed = defaultdict(list), 0
        while len(times["rescue", "fair"]) < RESCUES_TIMED:
            time_a_game(level, seed := seed + 1, times)
        for work, target in zip(("dig", "rescue"), targets, strict=True):
            fair, classic = times[work, "fair"], times[work, "classic"]
            compare_pairs(f"{name}: fair {work} to screen", fair, "classic dig", classic, target)


if __name__ == "__main__":
    main()
