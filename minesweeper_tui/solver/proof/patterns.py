"""The names of the kinds of reasoning, the shape that each means, and how to recognise it.

Every shape is read after *reduction*: a number *needs* what it shows less the known mines that it
touches, and only its other hidden squares count. Each holds in any rotation or reflection.

In the pictures a digit is what a number needs, `#` stays unknown, `*` is proved a mine, `o` is
proved safe, and `.` is anything settled already: open, a known mine or off the board.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import combinations
from typing import TYPE_CHECKING

from minesweeper_tui.engine.shape import Shape
from minesweeper_tui.engine.variants import ORDINARY

if TYPE_CHECKING:
    from minesweeper_tui.solver.counting.clues import Clue


class Pattern(StrEnum):
    """The kinds of reasoning, easiest first. The values are stored and appear in JSON."""

    ONE_NUMBER = "one-number"
    """A number has all its mines, or has no square to spare."""

    ONE_ONE = "1-1"
    """Two 1s side by side along a *wall*: all their squares are in one line beside them.

        . # # o
        . 1 1 .
    """

    ONE_TWO = "1-2"
    """A 1 and a 2 side by side along a wall, and no part of a 1-2-1 or a 1-2-2-1.

        o # # *      . # # *
        . 1 2 .      . 1 2 .
    """

    ONE_TWO_ONE = "1-2-1"
    """Three numbers in a row along a wall. Either end square may be settled already.

        o * o * o
        . 1 2 1 .
    """

    ONE_TWO_TWO_ONE = "1-2-2-1"
    """Four numbers in a row along a wall. Either end square may be settled already.

        o o * * o o
        . 1 2 2 1 .
    """

    ONE_ONE_CORNER = "1-1-corner"
    """Two 1s side by side that share just two wall squares, where the wall turns past one of them.

        . # # o
        . 1 1 o
        . . . o
    """

    ONE_TWO_CORNER = "1-2-corner"
    """A 1 and a 2 side by side that share just two wall squares, where the wall turns past either.

        o # # *      . # # .
        o 1 2 .      . 1 2 *
        o . . .      . . . .
    """

    HOLE = "hole"
    """A number stands in a gap in a wall, with a number straight before or behind it. One of them
    needs one mine and touches only the two sides of the gap. The other settles its further squares.

        o o o      o o o      . * *
        # 1 #      o 1 o      # 3 #
        . 1 .      # 1 #      . 1 .
    """

    TWO_NUMBERS = "two-numbers"
    """Any other two numbers that share squares, such as a 2 and a 2, or two that are apart."""

    TRIANGLE = "triangle"
    """Three numbers that all touch each other, as in the 1-3-1 and 2-2-2 corners.

        o # # *      * # # o
        . 1 3 #      . 2 2 #
        . . 1 #      . . 2 #
        . . . o      . . . *
    """

    CHAIN = "chain"
    """Any other three or more numbers, which pass on what their shared groups hold."""

    SUPPOSING = "supposing"
    """Groups alone don't reach: suppose the opposite, and some number can't be met."""

    MINE_COUNT = "mine-count"
    """The numbers aren't enough without the total of mines."""

    @property
    def label(self) -> str:
        """The name that players see. It isn't called `title`, since every string has that."""
        if self[0].isdigit():
            return self.replace("-corner", " at a corner")
        return self.replace("-", " ").capitalize()

    @property
    def rank(self) -> int:
        """Its difficulty, from 0. Patterns are strings, so `<` would compare their spelling."""
        return _RANKS[self]


_RANKS = {pattern: rank for rank, pattern in enumerate(Pattern)}
_ALONG_A_WALL = {(1, 1): Pattern.ONE_ONE, (1, 2): Pattern.ONE_TWO}
_AT_A_CORNER = {(1, 1): Pattern.ONE_ONE_CORNER, (1, 2): Pattern.ONE_TWO_CORNER}
_LONG_ROWS = {(1, 2, 1): Pattern.ONE_TWO_ONE, (1, 2, 2, 1): Pattern.ONE_TWO_TWO_ONE}


def pair_pattern(light: Clue, heavy: Clue, shape: Shape) -> Pattern:
    """Name the pattern of two clues that settle a square. `light` needs no more than `heavy`."""
    along, stride = heavy.at - light.at, shape.stride
    if abs(along) not in (1, stride) or not _has_named_patterns(shape):
        return Pattern.TWO_NUMBERS
    across = _across(along, stride)
    needs = (light.mines, heavy.mines)
    either, shared = {*light.squares, *heavy.squares}, {*light.squares} & {*heavy.squares}
    if _along_a_wall((light, heavy), stride):
        return _ALONG_A_WALL.get(needs, Pattern.TWO_NUMBERS)
    if shared in ({light.at + side, heavy.at + side} for side in (across, -across)):
        if either & {light.at - along, heavy.at + along}:
            return _AT_A_CORNER.get(needs, Pattern.TWO_NUMBERS)
        return Pattern.TWO_NUMBERS
    in_a_gap = shared in ({clue.at - across, clue.at + across} for clue in (light, heavy))
    if in_a_gap and any(clue.mines == 1 and len(clue.squares) == 2 for clue in (light, heavy)):
        return Pattern.HOLE
    return Pattern.TWO_NUMBERS


def long_row(
    one: Clue, two: Clue, clues: Mapping[int, Clue], stride: int
) -> tuple[Pattern, tuple[Clue, ...]] | None:
    """The 1-2-1 or 1-2-2-1 that starts with this 1-2, if any. `clues` is keyed by `Clue.at`."""
    row: tuple[Clue, ...] = (one, two)
    while len(row) < 4 and (further := clues.get(row[-1].at + two.at - one.at)):
        row += (further,)
        pattern = _LONG_ROWS.get(tuple(clue.mines for clue in row))
        if pattern and _along_a_wall(row, stride):
            return pattern, tuple(sorted(row))
    return None


def is_triangle(numbers: Sequence[int], shape: Shape) -> bool:
    touching = all(b - a in shape.steps[a] for a, b in combinations(numbers, 2))
    return len(numbers) == 3 and touching and _has_named_patterns(shape)


def _has_named_patterns(shape: Shape) -> bool:
    """Walls, corners and holes only mean what they should among the usual eight neighbours."""
    return shape.neighbourhood.offsets == ORDINARY.offsets


def _along_a_wall(row: Sequence[Clue], stride: int) -> bool:
    """Whether all the squares of these side-by-side clues are in one line beside them."""
    along = row[1].at - row[0].at
    across = _across(along, stride)
    return any(
        all(
            square - side - clue.at in (-along, 0, along) for clue in row for square in clue.squares
        )
        for side in (across, -across)
    )


def _across(along: int, stride: int) -> int:
    return stride if abs(along) == 1 else 1
