"""No-guess dealing beside ms-toollib (Rust) and sgt-mines (C): `python -m benchmarks.dealing`.

Times are mean CPU time per board. The dealers take turns in short rounds, so that a busy machine
slows them alike. sgt-mines picks its first square at random, so the others get random ones too.
"""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from importlib.util import find_spec
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.table import compare as compare_times
from benchmarks.table import heading, row, verdict
from minesweeper_tui import LEVELS, Board, Level, Square, deal
from minesweeper_tui.dealer.stream import Stream

EXPERT = LEVELS["expert"]
DENSEST = Level(16, 30, 170)
# Levels, and the boards that each dealer deals in a round.
DENSE = {Level(16, 30, 130): 40, DENSEST: 20, Level(30, 30, 240): 40}
LARGE = {Level(48, 100, 990): 20, Level(100, 100, 2000): 20, Level(255, 255, 13_400): 2}
ROUNDS = 5
UNTUNED_SEEDS = 1000  # and up
SGT_MINES = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")

Dealer = Callable[[Level, range], float]
"""Deals a board for each seed, and returns the CPU seconds that took."""


def first_square(level: Level, seed: int) -> Square:
    return Square(*divmod(Stream(f"first {seed}").below(level.area), level.cols))


def our_board(level: Level, seed: int, logic: str = "normal") -> Board:
    return deal(level, first_square(level, seed), seed, logic=logic)


def ours(level: Level, seeds: range, logic: str = "normal") -> float:
    started = time.process_time()
    for seed in seeds:
        our_board(level, seed, logic)
    return time.process_time() - started


def toollib(level: Level, seeds: range) -> float:
    from ms_toollib import laymine_solvable

    firsts = [first_square(level, seed) for seed in seeds]
    started = time.process_time()
    for first in firsts:
        laymine_solvable(level.rows, level.cols, level.mines, first.row, first.col)
    return time.process_time() - started


def sgt_mines(level: Level, seeds: range) -> float:
    """Less the time that the program takes to start."""
    return run_sgt_mines(level, len(seeds)) - run_sgt_mines(LEVELS["small"], 1)


def run_sgt_mines(level: Level, boards: int) -> float:
    command = [
        str(SGT_MINES),
        "--generate",
        str(boards),
        f"{level.cols}x{level.rows}n{level.mines}",
    ]
    before = os.times()
    subprocess.run(command, check=True, capture_output=True)
    after = os.times()
    return (after.children_user + after.children_system) - (
        before.children_user + before.children_system
    )


def race(level: Level, per_round: int, dealers: list[Dealer], seed: int = 0) -> dict[Dealer, float]:
    """Each dealer's mean milliseconds per board."""
    seconds = dict.fromkeys(dealers, 0.0)
    for dealer in dealers:
        dealer(level, range(1))  # imports and first-call tables are not dealing
    for start in range(seed, seed + ROUNDS * per_round, per_round):
        for dealer in dealers:
            seconds[dealer] += dealer(level, range(start, start + per_round))
    return {dealer: 1000 * total / (ROUNDS * per_round) for dealer, total in seconds.items()}


def compare(level: Level, ms: float, peer: str, peer_ms: float | None, target: float) -> None:
    compare_times(f"No-guess {level.description}", ms, peer, peer_ms, target)


def table(has_toollib: bool) -> None:
    heading()
    dealers: list[Dealer] = [ours, sgt_mines] if SGT_MINES else [ours]
    expert = race(EXPERT, 200, [*dealers, toollib] if has_toollib else dealers)
    compare(EXPERT, expert[ours], "`laymine_solvable`", expert.get(toollib), 0.5)
    compare(EXPERT, expert[ours], "sgt-mines", expert.get(sgt_mines), 1)
    grades = {logic: partial(ours, logic=logic) for logic in ("easy", "hard")}
    graded = race(EXPERT, 30, [*grades.values(), *dealers[1:]], UNTUNED_SEEDS)
    for logic, dealer in grades.items():
        work = f"{logic.title()} {EXPERT.description}"
        compare_times(work, graded[dealer], "sgt-mines", graded.get(sgt_mines), 50)
    for level, per_round in DENSE.items():
        means = race(level, per_round, dealers)
        compare(level, means[ours], "sgt-mines", means.get(sgt_mines), 3)

    layouts = (our_board(DENSEST, seed).layout for seed in range(200))
    bbbv = fmean(layout.bbbv for layout in layouts if layout)
    met = verdict(bbbv >= 200)
    row(f"Mean 3BV, {DENSEST.description}", f"{bbbv:.0f}", "", "", "at least 200", met)

    for level, per_round in LARGE.items():
        scale = level.area / EXPERT.area
        peer = f"our Expert time x {scale:.0f}, for the area"
        compare(level, race(level, per_round, [ours])[ours], peer, scale * expert[ours], 1.5)


def main() -> None:
    has_toollib = find_spec("ms_toollib") is not None
    # If ms-toollib fails, it leaves a crash.log in the current folder.
    with TemporaryDirectory() as folder, chdir(folder):
        table(has_toollib)
    if not has_toollib:
        print("\nms-toollib is missing. Install it with: pip install ms-toollib")
    if not SGT_MINES:
        print("\nsgt-mines is missing. On Debian or Ubuntu: sudo apt install sgt-puzzles")


if __name__ == "__main__":
    main()
