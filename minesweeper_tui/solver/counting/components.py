"""Splits clues into components that share no square, each in a good order to sweep."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.limits import SolverBudget

Group = tuple[list[int], tuple[int, ...]]
"""Squares that touch exactly the same clues and so are interchangeable, and those clues' keys."""


class Component(NamedTuple):
    """Clues that are linked by the squares that they share."""

    clues: dict[int, Clue]
    groups: list[Group]
    most_ways: int
    """There are no more ways than this to lay its mines."""


def components(clues: Sequence[Clue], budget: SolverBudget) -> Iterator[Component]:
    """Every clue must have a square.

    A sweep costs more the more clues are half done, so the order always goes on with the clue
    that is nearest to being finished.
    """
    squares_of = _groups(clues, budget)
    groups_of: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for keys in squares_of:
        for key in keys:
            groups_of[key].append(keys)
    unswept = [len(clue.squares) for clue in clues]
    for start in range(len(clues)):
        if not unswept[start]:
            continue
        members, groups, most_ways = {}, [], 1
        begun = {start}
        while begun:
            budget.spend(6 + len(begun) // 8)
            current = min(begun, key=unswept.__getitem__)
            members[current] = clues[current]
            most_ways *= comb(unswept[current], unswept[current] // 2)
            for keys in groups_of[current]:
                if squares := squares_of.pop(keys, None):
                    groups.append((squares, keys))
                    begun.update(keys)
                    for key in keys:
                        unswept[key] -= len(squares)
            begun.remove(current)
        yield Component(members, groups, most_ways)


def _groups(clues: Sequence[Clue], budget: SolverBudget) -> dict[tuple[int, ...], list[int]]:
    """The squares that touch each combination of clues. A clue's key is its place in the list."""
    budget.spend(4 * len(clues))
    keys_of: dict[int, tuple[int, ...]] = defaultdict(tuple)
    for key, clue in enumerate(clues):
        for square in clue.squares:
            keys_of[square] += (key,)
    squares_of = defaultdict(list)
    for square, keys in keys_of.items():
        squares_of[keys].append(square)
    return squares_of
