"""Expert games won by following `hint` from D4. Run `python -m benchmarks.winrate`.

Between guesses every provably safe square is dug at once. Following one hint at a time reaches
the same positions: a guess comes only when no safe square is left, and depends on nothing but the
position.
"""

import argparse
import math
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from benchmarks.table import heading, row, verdict
from minesweeper_tui import LEVELS, Board, Move, Square, Status, deal
from minesweeper_tui.coach.hints.hint import hint
from minesweeper_tui.engine.move import Action
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Certain, settle
from minesweeper_tui.solver.counting.chances import solve
from minesweeper_tui.solver.limits import TooTangled

EXPERT = LEVELS["expert"]
FIRST = Square.parse("D4")

# Nothing was tuned on these seeds. Try a change on others, with --first-seed, to keep it so.
_FIRST_SEED = 910_000_000
_BEST_PUBLISHED = 0.543  # github.com/DavidNHill/JSMinesweeper
_Z_95 = 1.96


def opened_board(seed: int) -> Board:
    return deal(EXPERT, FIRST, seed).apply(Move(Action.DIG, FIRST))


def dig_all(board: Board, squares: SquareSet) -> Board:
    """As digging each in turn, but in one flood."""
    assert board.layout
    exploded = squares & board.mines
    opened = board.opened | board.layout.flood(squares - exploded, board.opened)
    return replace(board, opened=opened, exploded=exploded)


def won(seed: int) -> bool:
    board, known = opened_board(seed), None
    while board.status is Status.PLAYING:
        position = board.position
        known = settle(position, known)
        if not known.safe:
            try:
                odds = solve(position, known)
                known = Certain(odds.safe, odds.mines)
            except TooTangled as tangled:
                known = Certain(tangled.safe, tangled.mines)
        board = dig_all(board, known.safe or EXPERT.shape.only(hint(position).square))
    return board.status is Status.WON


def interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval."""
    square = _Z_95**2
    middle = (wins + square / 2) / (games + square)
    reach = _Z_95 * math.sqrt(wins * (games - wins) / games + square / 4) / (games + square)
    return middle - reach, middle + reach


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40_000)
    parser.add_argument("--first-seed", type=int, default=_FIRST_SEED, help="the rest follow it")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes to use")
    options = parser.parse_args(arguments)
    games = options.games
    if games < 1 or options.jobs < 1:
        parser.error("--games and --jobs must be at least 1")

    wins, seeds = 0, range(options.first_seed, options.first_seed + games)
    with ProcessPoolExecutor(options.jobs) as pool:
        for played, result in enumerate(pool.map(won, seeds, chunksize=20), 1):
            wins += result
            if played % 1000 == 0:
                print(f"{wins:,} won of {played:,}", file=sys.stderr)

    rate, (low, high) = wins / games, interval(wins, games)
    heading()
    row(
        f"Expert games won from D4, {wins:,} of {games:,}",
        f"{rate:.2%} (95%: {low:.2%} to {high:.2%})",
        f"David Hill's solver, as published and not run here: {_BEST_PUBLISHED:.1%}",
        f"{rate / _BEST_PUBLISHED:.3f}",
        f"its interval reaches {_BEST_PUBLISHED:.1%}",
        verdict(high >= _BEST_PUBLISHED),
    )


if __name__ == "__main__":
    main()
