"""The names of the kinds of reasoning, and the exact shape that each means.

Every shape is read after *reduction*: a number *needs* what it shows less the known mines that it
touches, and only its other hidden squares count. Each holds in any rotation or reflection.

In the pictures a digit is what a number needs, `#` stays unknown, `*` is proved a mine, `o` is
proved safe, and `.` is anything settled already: open, a known mine or off the board.
"""

from __future__ import annotations

from enum import StrEnum


class Pattern(StrEnum):
    """Easiest first. The values are stable: they are stored, and appear in JSON."""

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
        """The title for people. (`title` is taken: every string has one.)"""
        return _LABELS[self]

    @property
    def rank(self) -> int:
        """0 for the easiest. Patterns are strings, so `<` would compare their spelling."""
        return _RANKS[self]


_RANKS = {pattern: rank for rank, pattern in enumerate(Pattern)}
_LABELS = {
    Pattern.ONE_NUMBER: "One number",
    Pattern.ONE_ONE: "1-1",
    Pattern.ONE_TWO: "1-2",
    Pattern.ONE_TWO_ONE: "1-2-1",
    Pattern.ONE_TWO_TWO_ONE: "1-2-2-1",
    Pattern.ONE_ONE_CORNER: "1-1 at a corner",
    Pattern.ONE_TWO_CORNER: "1-2 at a corner",
    Pattern.HOLE: "Hole",
    Pattern.TWO_NUMBERS: "Two numbers",
    Pattern.TRIANGLE: "Triangle",
    Pattern.CHAIN: "Chain",
    Pattern.SUPPOSING: "Supposing",
    Pattern.MINE_COUNT: "Mine count",
}
