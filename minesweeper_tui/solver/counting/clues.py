"""What each number says about the squares that are still unknown."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.limits import SolverBudget


class Clue(NamedTuple):
    """The number `at` has exactly `mines` among `squares`. Squares are `Shape` indices."""

    at: int
    squares: tuple[int, ...]
    mines: int

    @classmethod
    def safe(cls, square: int) -> Clue:
        """A made-up clue which supposes that this square is safe."""
        return cls(square, (square,), 0)

    @classmethod
    def mine(cls, square: int) -> Clue:
        return cls(square, (square,), 1)


class Neighbours:
    """Finds the members of one set that are next to a square, by index."""

    __slots__ = ("_members", "_steps")

    def __init__(self, squares: SquareSet) -> None:
        self._members, self._steps = squares.table(), squares.shape.steps

    def of(self, index: int) -> tuple[int, ...]:
        members = self._members
        return tuple([index + step for step in self._steps[index] if members[index + step]])


def read_clues(position: Position, unknown: SquareSet, mines: SquareSet) -> list[Clue]:
    """A clue for each number that touches an unknown square, less the known `mines` by it."""
    around = Neighbours(unknown).of
    shown, found = position.table, mines.neighbour_counts()
    numbers = position.opened & unknown.spread()
    return [Clue(at, around(at), shown[at] - found[at]) for at in numbers.indices()]


def by_square(clues: Sequence[Clue]) -> dict[int, list[Clue]]:
    touching = defaultdict(list)
    for clue in clues:
        for square in clue.squares:
            touching[square].append(clue)
    return touching


def distinct(clues: Sequence[Clue]) -> list[Clue]:
    """The clues in reading order, keeping only the first of any that have the same squares."""
    return sorted({clue.squares: clue for clue in sorted(clues, reverse=True)}.values())


class Overlap(NamedTuple):
    """Two clues that settle every square that they don't share.

    `heavy` reaches its count only by filling its own squares and taking all of `light`'s mines
    in the shared ones. That leaves none for `light`'s own.
    """

    light: Clue
    heavy: Clue
    safe: list[int]
    mines: list[int]


def overlaps(clues: Sequence[Clue], budget: SolverBudget) -> Iterator[Overlap]:
    touching = by_square(clues)
    for light in clues:
        others = {other.at: other for square in light.squares for other in touching[square]}
        budget.spend(4 + 2 * len(others))
        for heavy in others.values():
            if heavy.mines < light.mines or heavy.squares == light.squares:
                continue
            mines = [square for square in heavy.squares if square not in light.squares]
            if len(mines) == heavy.mines - light.mines:
                safe = [square for square in light.squares if square not in heavy.squares]
                yield Overlap(light, heavy, safe, mines)
