"""Each variant beside the ordinary board in the same run, on Expert and on 100x100."""

import time
from collections import defaultdict
from itertools import count, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.screen import BOARD_SHOWN, LAP
from benchmarks.table import compare, heading, row, verdict
from benchmarks.timing import compile_as_an_install_does, press
from benchmarks.winrate import dig_all
from minesweeper_tui import LEVELS, Board, Level, Move, NoBoardFound, TooTangled, deal, mine_chances
from minesweeper_tui.engine.variants import VARIANTS
from minesweeper_tui.formats.boards.board_file import write_board
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import settle
from tests.answering import Answering
from tests.terminal import Terminal, walk

ROUNDS, DIGS = 5, 15
EXPERT = {variant: LEVELS["expert"].with_variant(variant) for variant in (None, *VARIANTS)}
GIANT = {
    variant: Level(100, 100, 10_000 * level.mines // level.area, variant)
    for variant, level in EXPERT.items()
}
"""Each is as dense as its Expert."""


def keys_and_digs(home, level, seed, kind=None):
    """The milliseconds of each arrow key, and of each dig next to the last. Nothing is animated."""
    at = level.centre
    board = Board.laid(deal(level, at, seed).mines, at)
    (home / "board.txt").write_text(write_board(board))
    options = {"env": {"MINESWEEPER_HOME": str(home), "TEXTUAL_ANIMATIONS": "none"}}
    args = "--board", home / "board.txt"
    terminal = (
        Answering(kind, *args, size=(120, 36), **options) if kind else Terminal(*args, **options)
    )
    with terminal:
        terminal.wait_until(lambda: BOARD_SHOWN in terminal.output).settle(0.3).send(" ")
        board = board.apply(Move.dig(at))
        keys, digs = [press(terminal, key)[0] for key in LAP], []
        for _ in range(DIGS):
            square = min(board.hidden - board.mines, key=at.distance)
            terminal.send(walk(at, square))
            digs.append(press(terminal.settle(0.05), " ")[0])
            board, at = board.apply(Move.dig(square)), square
    return keys, digs


def on_screen(name, levels, target, kind=None):
    keys, digs = defaultdict(list), defaultdict(list)
    with TemporaryDirectory() as folder:
        for seed in range(ROUNDS):
            for variant, level in levels.items():
                more_keys, more_digs = keys_and_digs(Path(folder), level, seed, kind)
                keys[variant] += more_keys
                digs[variant] += more_digs
    against_the_ordinary(f"{name}: arrow key", keys, target)
    against_the_ordinary(f"{name}: dig", digs, target)


def milliseconds(work, *given, **options):
    """The CPU time that some work takes, and whether it gave up."""
    started, gave_up = time.process_time(), False
    try:
        work(*given, **options)
    except (NoBoardFound, TooTangled):
        gave_up = True
    return 1000 * (time.process_time() - started), gave_up


def stuck_positions(level):
    """Each position where single numbers run out, in games that dig the safest square."""
    for seed in count():
        board = deal(level, level.centre, seed).apply(Move.dig(level.centre))
        while not board.over:
            if not (safe := settle(board.position).safe):
                yield board.position
                analysis = Analysis(board.position)
                safe = analysis.safe or [
                    analysis.odds.safest() if analysis.odds else analysis.guess()
                ]
            board = dig_all(board, level.shape.of(safe))


def in_turns(levels, runs):
    """Give each variant's times, and how often it gave up. `runs` yields one level's results."""
    times, gave_up = defaultdict(list), dict.fromkeys(levels, 0)
    for results in zip(*map(runs, levels.values()), strict=True):
        for variant, (ms, failed) in zip(levels, results, strict=True):
            times[variant].append(ms)
            gave_up[variant] += failed
    return times, gave_up


def dealing(name, levels, boards, target):
    def deals(level):
        return (milliseconds(deal, level, level.centre, seed, True) for seed in range(boards))

    times, gave_up = in_turns(levels, deals)
    against_the_ordinary(f"{name}: normal no-guess deal", times, target)
    for variant in filter(gave_up.get, levels):
        work = f"{name}: no board found, of {boards} deals, {variant or 'ordinary'}"
        row(work, str(gave_up[variant]), "", "", "", "")


def counting(name, levels, positions, target):
    def counts(level):
        for position in islice(stuck_positions(level), positions):
            # The second try finds the processor's caches warm, which helps the quickest board most.
            yield min(milliseconds(mine_chances, position) for _ in range(2))

    times, tangled = in_turns(levels, counts)
    against_the_ordinary(f"{name}: exact odds", times, target)
    for variant in VARIANTS:
        work = f"{name}: too tangled, of {positions:,} hints past single numbers, {variant}"
        most = positions // 1000
        goal = (f"at most {most}", verdict(tangled[variant] <= most)) if target else ("", "")
        row(work, str(tangled[variant]), "", "", *goal)


def against_the_ordinary(work, times, target):
    for variant in filter(None, times):
        compare(
            f"{work}, {variant}", median(times[variant]), "ordinary", median(times[None]), target
        )


def main():
    compile_as_an_install_does()
    heading()
    on_screen("Expert", EXPERT, 1.5)
    dealing("Expert", EXPERT, 100, 20)
    counting("Expert", EXPERT, 3000, 10)
    on_screen("100x100", GIANT, None)
    dealing("100x100", GIANT, 3, None)
    counting("100x100", GIANT, 100, None)
    hexagons = {variant: EXPERT[variant] for variant in (None, "hexagons")}
    on_screen("Expert in sixels", hexagons, None, "xterm")
    on_screen("Expert in placeholders", hexagons, None, "kitty")


if __name__ == "__main__":
    main()
