"""An independent check of no-guess boards: `python -m benchmarks.clearable`.

Each board is played with ms-toollib's exact chances, digging only where the chance is zero.
"""

import sys
from contextlib import chdir
from importlib.util import find_spec
from tempfile import TemporaryDirectory

from benchmarks.chances import peer_view
from benchmarks.dealing import DENSE, first_square, our_board
from minesweeper_tui import Board, Level, Move, Square, Status
from minesweeper_tui.engine.level import PRESETS

LARGE = Level(100, 100, 2000)  # ms-toollib is slow on these, so there are few
BOARDS = dict.fromkeys(PRESETS.values(), 1000) | dict.fromkeys(DENSE, 100) | {LARGE: 10}


def certainly_safe(board: Board) -> list[Square]:
    from ms_toollib import cal_probability_onboard

    chances, _ = cal_probability_onboard(peer_view(board.position), board.level.mines)
    return [square for square in board.hidden if chances[square.row][square.col] == 0]


def clears(board: Board, first: Square) -> bool:
    safe = [first]
    while safe:
        for square in safe:
            if square not in board.opened:
                board = board.apply(Move.dig(square))
            if board.over:
                return board.status is Status.WON
        safe = certainly_safe(board)
    return False


def seeds_not_cleared(level: Level, boards: int) -> list[int]:
    return [
        seed
        for seed in range(boards)
        if not clears(our_board(level, seed), first_square(level, seed))
    ]


def main() -> None:
    if not find_spec("ms_toollib"):
        sys.exit("ms-toollib is missing. Install it with: pip install ms-toollib")
    print("| Level | Boards | Cleared | Seeds not cleared |\n| --- | --- | --- | --- |")
    failures = 0
    # If ms-toollib fails, it leaves a crash.log in the current folder.
    with TemporaryDirectory() as folder, chdir(folder):
        for level, boards in BOARDS.items():
            seeds = seeds_not_cleared(level, boards)
            failures += len(seeds)
            cleared = boards - len(seeds)
            print(f"| {level.name} | {boards} | {cleared} | {seeds or 'none'} |", flush=True)
    if failures:
        sys.exit(1)


if __name__ == "__main__":
    main()
