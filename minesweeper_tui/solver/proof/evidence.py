"""Cuts a list of clues down to those that an argument needs."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.limits import OverBudget


def needed(clues: list[Clue], enough: Callable[[list[Clue]], bool]) -> list[Clue]:
    """A part of `clues` that is `enough`, and from which no clue can be dropped.

    The whole list must be enough, and early clues are preferred. If the work runs out the answer
    is still enough, but may have clues to spare.
    """
    with suppress(OverBudget):
        size = 1
        while size < len(clues) and not enough(clues[:size]):
            size *= 2
        clues = clues[:size]
        for place in reversed(range(len(clues))):
            fewer = clues[:place] + clues[place + 1 :]
            if enough(fewer):
                clues = fewer
    return clues


def linked(squares: Iterable[int], touching: dict[int, list[Clue]]) -> list[Clue]:
    """The clues that a chain of shared squares leads to from these, fewest links first."""
    found: dict[int, Clue] = {}
    queue = list(squares)
    for square in queue:
        for clue in touching[square]:
            if clue.at not in found:
                found[clue.at] = clue
                queue += clue.squares
    return list(found.values())
