"""Exact chances on Expert positions, beside ms-toollib. Run `python -m benchmarks.chances`."""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import count, islice
from typing import Any

from benchmarks.table import compare, heading
from benchmarks.winrate import EXPERT, dig_all, opened_board
from minesweeper_tui import Position, Status
from minesweeper_tui.solver.certain import settle
from minesweeper_tui.solver.counting.chances import mine_chances, solve

_HIDDEN = 10  # how ms-toollib writes a hidden square
_REPEATS = 3
_TOLERANCE = 1e-9


def stuck_positions() -> Iterator[Position]:
    """Each position where single numbers run out, in games that always dig the safest square."""
    for seed in count():
        board = opened_board(seed)
        while board.status is Status.PLAYING:
            position = board.position
            safe = settle(position).safe
            if not safe:
                yield position
                odds = solve(position)
                safe = odds.safe or EXPERT.shape.only(odds.safest())
            board = dig_all(board, safe)


def peer_view(position: Position) -> list[list[int]]:
    view = [[_HIDDEN] * position.level.cols for _ in range(position.level.rows)]
    for square in position.opened:
        view[square.row][square.col] = position.number(square)
    return view


def milliseconds(call: Callable[[], object]) -> float:
    """CPU time, the best of a few runs, so that a hiccup isn't taken for a slow position."""
    times = []
    for _ in range(_REPEATS):
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def peer_chances() -> Callable[..., Any] | None:
    try:
        return import_module("ms_toollib").cal_probability_onboard
    except ImportError:
        print("ms-toollib is missing. Install it with: pip install ms-toollib\n")
        return None


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=2000)
    wanted = parser.parse_args(arguments).positions
    peer = peer_chances()
    ours, peers = [], []
    for position in islice(stuck_positions(), wanted):
        ours.append(milliseconds(partial(mine_chances, position)))
        if peer:
            view = peer_view(position)
            peers.append(milliseconds(partial(peer, view, EXPERT.mines)))
            theirs, _ = peer(view, EXPERT.mines)
            for square, chance in mine_chances(position).items():
                if abs(float(chance) - theirs[square.row][square.col]) > _TOLERANCE:
                    raise SystemExit(f"The answers differ at {square} in position {len(ours)}.")

    heading()
    summaries: list[tuple[str, Callable[[list[float]], float], float | None]] = [
        (f"Exact chances, {wanted:,} Expert positions, total", sum, 0.7),
        ("Exact chances, median position", statistics.median, None),
        ("Exact chances, slowest position", max, 1),
    ]
    for work, summary, target in summaries:
        compare(work, summary(ours), "ms-toollib", summary(peers) if peers else None, target)


if __name__ == "__main__":
    main()
