"""Exact chances on Expert positions, beside ms-toollib. Run `python -m benchmarks.chances`."""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import count, islice

from benchmarks.winrate import EXPERT, dig_all, opened_board
from minesweeper_tui import Position, Status
from minesweeper_tui.solver.certain import settle
from minesweeper_tui.solver.chances import mine_chances, solve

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
    view = [[_HIDDEN] * EXPERT.cols for _ in range(EXPERT.rows)]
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


def row(work: str, ours: float, peer: float | None, target: float | None) -> str:
    goal = "" if target is None else f"at most {target}"
    if peer is None:
        return f"| {work} | {ours:,.2f} ms | missing | | {goal} | |"
    met = "" if target is None else "yes" if ours <= target * peer else "no"
    return f"| {work} | {ours:,.2f} ms | {peer:,.2f} ms | {ours / peer:.2f} | {goal} | {met} |"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=2000)
    wanted = parser.parse_args(arguments).positions
    try:
        peer_chances = import_module("ms_toollib").cal_probability_onboard
    except ImportError:
        peer_chances = None
        print("ms-toollib is missing. Install it with: pip install ms-toollib\n")

    ours, peers = [], []
    for position in islice(stuck_positions(), wanted):
        ours.append(milliseconds(partial(mine_chances, position)))
        if peer_chances:
            view = peer_view(position)
            peers.append(milliseconds(partial(peer_chances, view, EXPERT.mines)))
            theirs, _ = peer_chances(view, EXPERT.mines)
            for square, chance in mine_chances(position).items():
                if abs(float(chance) - theirs[square.row][square.col]) > _TOLERANCE:
                    raise SystemExit(f"The answers differ at {square} in position {len(ours)}.")

    print("| Work | Ours | Peer | Ratio | Target | Met |")
    print("|---|---|---|---|---|---|")
    summaries: list[tuple[str, Callable[[list[float]], float], float | None]] = [
        (f"Exact chances, {wanted:,} Expert positions, total", sum, 0.7),
        ("Exact chances, median position", statistics.median, None),
        ("Exact chances, slowest position", max, 1),
    ]
    for work, summary, target in summaries:
        print(row(work, summary(ours), summary(peers) if peers else None, target))


if __name__ == "__main__":
    main()
