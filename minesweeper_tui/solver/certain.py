"""What single numbers settle, for the whole board at once."""

from typing import NamedTuple

from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.numbers import Numbers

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
