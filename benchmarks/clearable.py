"""An independent check of no-guess boards: `python -m benchmarks.clearable`.

Each board is played by counting, with plain sets. Where one and two numbers run out, ms-toollib's
exact chances say what is provable. None of the dealer's or our solver's code takes part.
"""

import sys
from contextlib import chdir
from importlib.util import find_spec
from tempfile import TemporaryDirectory

from benchmarks.dealing import DENSE, first_square, our_board
from benchmarks.table import row, verdict
from minesweeper_tui import Level, Square
from minesweeper_tui.engine.level import PRESETS
from minesweeper_tui.engine.squareset import SquareSet
from tests.dealer.by_counting import Counting

BOARDS = dict.fromkeys(PRESETS.values(), 300) | dict.fromkeys(DENSE, 10)
_HIDDEN = 10
_ROUNDING = 1e-9


def certainties(player: Counting) -> tuple[set[Square], set[Square]]:
    """The unsettled squares that are provably safe, and provably mines."""
    from ms_toollib import cal_probability_onboard

    view = [[_HIDDEN] * player.cols for _ in range(player.rows)]
    for square, number in player.numbers.items():
        view[square.row][square.col] = number
    table, _ = cal_probability_onboard(view, player.total)
    chances = {square: table[square.row][square.col] for square in player.unsettled}
    return (
        {square for square, chance in chances.items() if chance == 0},
        {square for square, chance in chances.items() if chance > 1 - _ROUNDING},
    )


def rating(mines: SquareSet, first: Square) -> tuple[str, int]:
    """What the board needs, and its stalls."""
    player = Counting(mines, first)
    if player.clears(pairs=False):
        return "one-number", 0
    stalls = 0
    while not player.clears():
        safe, certain = certainties(player)
        if not safe:
            return "guess", stalls
        player.settle(safe, certain)
        stalls += 1
    return "deep" if stalls else "two-numbers", stalls


def has_grade(mines: SquareSet, first: Square, logic: str) -> bool:
    if logic == "hard":
        return rating(mines, first) == ("deep", max(1, len(mines) // 33))
    normal = logic == "normal"
    return Counting(mines, first).clears(pairs=normal, total=normal)


def wrong_seeds(level: Level, logic: str, boards: int) -> list[int]:
    return [
        seed
        for seed in range(boards)
        if not has_grade(our_board(level, seed, logic).mines, first_square(level, seed), logic)
    ]


def main() -> None:
    if not find_spec("ms_toollib"):
        sys.exit("ms-toollib is missing. Install it with: pip install ms-toollib")
    row("Level", "Logic", "Boards", "Seeds of another grade", "Met")
    row(*["---"] * 5)
    # If ms-toollib fails, it leaves a crash.log in the current folder.
    with TemporaryDirectory() as folder, chdir(folder):
        for level, boards in BOARDS.items():
            for logic in ("easy", "normal", "hard"):
                seeds = wrong_seeds(level, logic, boards)
                row(level.name, logic, str(boards), str(seeds or "none"), verdict(not seeds))


if __name__ == "__main__":
    main()
