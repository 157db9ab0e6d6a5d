"""Par beside ms-toollib's ZiNi: `python -m benchmarks.par`.

Every par is played through the engine to a win. ZiNi may start anywhere, so par is shown both free
and held to a start square.
"""

import sys
import time
from importlib.util import find_spec
from statistics import fmean

from benchmarks.dealing import EXPERT, first_square
from benchmarks.table import compare, heading
from minesweeper_tui import Board, Level, Square, Status, deal
from minesweeper_tui.engine.par import par_moves

SEEDS = range(500_000, 500_200)  # none was used for tuning
LARGEST = Level(255, 255, 13_400)


def dealt(level: Level, seed: int) -> Board:
    first = first_square(level, seed)
    return Board.laid(deal(level, first, seed).mines, first)


def played_par(board: Board) -> int:
    moves = par_moves(board.mines, board.start)
    for move in moves:
        board = board.apply(move)
    if board.status is not Status.WON:
        sys.exit(f"Par doesn't win this board:\n{board}")
    return len(moves)


def zini(board: Board) -> int:
    from ms_toollib import cal_zini

    rows, cols = range(board.level.rows), range(board.level.cols)
    squares = [[Square(row, col) for col in cols] for row in rows]
    return cal_zini([[-1 if at in board.mines else board.number(at) for at in r] for r in squares])


def mean_ms(boards: list[Board]) -> float:
    started = time.process_time()
    for board in boards:
        par_moves(board.mines, board.start)
    return 1000 * (time.process_time() - started) / len(boards)


def main() -> None:
    boards = [dealt(EXPERT, seed) for seed in SEEDS]
    peer = fmean(map(zini, boards)) if find_spec("ms_toollib") else None
    heading()
    free = fmean(played_par(Board.laid(board.mines)) for board in boards)
    compare("Mean par, Expert", free, "`cal_zini`", peer, 1, "clicks")
    held = fmean(map(played_par, boards))
    compare("The same, from a given start", held, "`cal_zini`", peer, 1, "clicks")
    scale = LARGEST.area / EXPERT.area
    compare(
        f"Finding par, {LARGEST.description}",
        mean_ms([dealt(LARGEST, SEEDS[0])]),
        f"our Expert time x {scale:.0f}, for the area",
        scale * mean_ms(boards),
        3,  # as for the review that it is part of
    )


if __name__ == "__main__":
    main()
