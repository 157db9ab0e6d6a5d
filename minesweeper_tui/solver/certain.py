"""What single numbers settle, for the whole board at once."""

from typing import NamedTuple

from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.squareset import SquareSet

# Each round follows every chain of deductions a step or two. Only a board drawn as one long
# winding chain needs more, and stopping early is still sound.
_MOST_ROUNDS = 300


class Certain(NamedTuple):
    """Hidden squares that are proved safe, and proved to be mines."""

    safe: SquareSet
    mines: SquareSet


def settle(position: Position, known: Certain | None = None) -> Certain:
    """Apply the single-number rules until they give nothing new.

    `known` is what was certain earlier in the same game, by any reasoning. The position is taken
    on trust: only `solve` looks for contradictions.
    """
    numbers, hidden = Numbers(position), position.hidden
    mines = known.mines & hidden if known else hidden.shape.none
    unknown = hidden - mines - known.safe if known else hidden
    for _ in range(_MOST_ROUNDS):
        # A number with no square to spare has a mine in each...
        filled = numbers.met_by(mines | unknown).spread() & unknown
        mines |= filled
        unknown -= filled
        # ...and a number that has all its mines has no more.
        cleared = numbers.met_by(mines).spread() & unknown
        if not cleared:
            break
        unknown -= cleared
    return Certain(hidden - unknown - mines, mines)


_BINARY_DIGITS = [bytes(b"01"[value >> place & 1] for value in range(256)) for place in range(4)]


class Numbers:
    """The open numbers in binary, with one whole-board integer for each binary place.

        numbers   1 2 3 5
        ones      1 0 1 1
        twos      0 1 1 0
        fours     0 0 0 1

    `Shape.counts` has the same form, so a few dozen operations check every number.
    """

    __slots__ = ("_opened", "_places")

    def __init__(self, position: Position) -> None:
        self._opened = position.opened
        highest_first = position.table[::-1]
        self._places = [int(highest_first.translate(digits), 2) for digits in _BINARY_DIGITS]

    def met_by(self, mines: SquareSet) -> SquareSet:
        """The open squares that touch exactly their number of these hidden squares."""
        differ = 0
        for shown, counted in zip(self._places, mines.shape.counts(mines.bits), strict=True):
            differ |= shown ^ counted
        return SquareSet(mines.shape, self._opened.bits & ~differ)
