"""How each variant's presets got their mines.

A level is dull if single numbers clear it, and unfair if it needs a guess. Each preset takes the
number of mines at which the shares of both, among classic boards, are nearest the ordinary level's,
but never fewer than that has.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from math import dist

from benchmarks.table import row, verdict
from minesweeper_tui import deal
from minesweeper_tui.dealer.rating import Needs, rate
from minesweeper_tui.engine.level import PRESETS, presets
from minesweeper_tui.engine.variants import VARIANTS

BOARDS = 400
NOISE = 0.05
"""A neighbouring count must be this much nearer before it counts as better."""


@cache
def shares(level):
    boards = (deal(level, level.centre, f"mines {seed}") for seed in range(BOARDS))
    needs = Counter(rate(board.mines, level.centre).needs for board in boards)
    return needs[Needs.ONE_NUMBER] / BOARDS, needs[Needs.GUESS] / BOARDS


def main():
    row("Level", "Mines", "Dull", "Ordinary", "Needs a guess", "Ordinary", "Nearest")
    row(*["---"] * 7)
    for name, ordinary in PRESETS.items():
        wanted = shares(ordinary)
        for variant in VARIANTS:
            level = presets(variant)[name]
            step = max(1, level.mines // 20)
            counts = max(ordinary.mines, level.mines - step), level.mines + step
            best = min(dist(shares(replace(level, mines=count)), wanted) for count in counts)
            found = shares(level)
            figures = (f"{share:.0%}" for pair in zip(found, wanted, strict=True) for share in pair)
            row(
                level.title, str(level.mines), *figures, verdict(dist(found, wanted) < best + NOISE)
            )


if __name__ == "__main__":
    main()
