"""Layouts that can be cleared from the first dig with no guess: picked out, or else repaired.

Repair nudges mines wherever the clearing sticks. A mine only ever trades places with a safe square
close by, chosen blindly. So every part of the board keeps about the mines it was dealt, and none is
herded into an easy clump.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from minesweeper_tui.dealer.budget import DealBudget
from minesweeper_tui.dealer.clearing import Clearing, StepKinds
from minesweeper_tui.dealer.stream import Stream, random_layouts
from minesweeper_tui.engine.level import Dealing, Level, presets
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet

# Up to this `_difficulty`, at least one random layout in a few hundred can be cleared.
_HARDEST_TO_WAIT_FOR = {StepKinds.ALL: 100, StepKinds.ONE_NUMBER: 50}
_MOST_SQUARES_REJECTED = 500_000  # over 1,000 Expert layouts, of which one in ten can be cleared

_FRUITLESS_ROUNDS = 12  # in a row, before it counts as a dead end
_SQUARES_PER_SWAP = 16  # a long frontier is mended in many places at once
_LOOKS_FOR_A_PARTNER = 12
_FRONTIER_REACH = 2
_DEAD_END_REACH = 1
_SWEEPS_PER_ROUND = 30


def no_guess_layouts(
    level: Level, first: Square, stream: Stream, budget: DealBudget, logic: Dealing
) -> Iterator[SquareSet]:
    """Endless layouts that easy or normal logic clears, until `budget` reaches its bound.

    Rejecting the others leaves them all equally likely, so that comes first where it has a chance.
    """
    steps = StepKinds.ONE_NUMBER if logic is Dealing.EASY else StepKinds.ALL
    layouts, dug = random_layouts(level, first, stream), level.shape.only(first)
    if _difficulty(level) <= _HARDEST_TO_WAIT_FOR[steps]:
        for mines in islice(layouts, _MOST_SQUARES_REJECTED // level.area):
            if Clearing(mines, dug, budget, steps).run():
                yield mines
    movable = level.shape.all - dug.spread()
    for mines in layouts:
        attempts = repairs(mines, dug, movable, stream, budget, steps)
        yield next(attempt.mines for attempt in attempts if not attempt.unsettled)


def _difficulty(level: Level) -> Fraction:
    """How rare clearable layouts are. Each 25 makes them about three times rarer; Expert's is 46.

    The form is fitted to trials: most guesses arise along the edges, and density counts steeply.
    """
    expert = presets(level.variant)["expert"]
    density = Fraction(level.mines, level.area) / Fraction(expert.mines, expert.area)
    return (level.rows + level.cols) * density**5


def repairs(
    mines: SquareSet,
    settled: SquareSet,
    movable: SquareSet,
    stream: Stream,
    budget: DealBudget,
    steps: StepKinds = StepKinds.ALL,
) -> Iterator[Clearing]:
    """Endless attempts to clear the board from `settled`, by swapping only `movable` squares.

    Each attempt is yielded where it stopped. It succeeded if nothing is left unsettled.
    """
    while True:
        clearing = Clearing(mines, settled, budget, steps)
        _clear_by_swapping(clearing, movable, stream, budget)
        yield clearing
        mines, unsettled = clearing.mines, clearing.unsettled
        # What is left is walled in by mines, or is a 50/50. Mending it takes settled squares too,
        # which may spoil the steps that settled them, so the clearing starts again.
        border = unsettled.spread() & clearing.settled.spread() & movable
        mines ^= _swaps(mines, border, movable, _DEAD_END_REACH, stream)
        budget.spend(_SWEEPS_PER_ROUND)


def _clear_by_swapping(
    clearing: Clearing, movable: SquareSet, stream: Stream, budget: DealBudget
) -> None:
    """Clear the board or reach a dead end, swapping unsettled squares wherever it sticks."""
    fruitless, before = 0, clearing.unsettled
    while not clearing.run():
        unsettled = clearing.unsettled
        budget.note_stuck(len(unsettled))
        fruitless = fruitless + 1 if unsettled == before else 0
        allowed = unsettled & movable
        frontier = allowed & clearing.opened.spread()
        if not frontier or fruitless == _FRUITLESS_ROUNDS:
            return
        clearing.flip(_swaps(clearing.mines, frontier, allowed, _FRONTIER_REACH, stream))
        budget.spend(_SWEEPS_PER_ROUND)
        before = unsettled


def _swaps(
    mines: SquareSet, places: SquareSet, allowed: SquareSet, reach: int, stream: Stream
) -> SquareSet:
    """Choose squares to flip, in pairs of a mine and a safe square.

    Each pair is one of `places`, and one of `allowed` at most `reach` rows and columns from it.
    """
    shape = mines.shape
    is_mine, is_free = mines.table(), bytearray(allowed.table())
    flipped: list[int] = []
    swaps = min(len(places), 1 + len(places) // _SQUARES_PER_SWAP)
    for index in stream.sample(list(places.indices()), swaps):
        if not is_free[index]:
            continue
        row, col = shape.square(index)
        rows = range(max(0, row - reach), min(shape.rows, row + reach + 1))
        cols = range(max(0, col - reach), min(shape.cols, col + reach + 1))
        for _ in range(_LOOKS_FOR_A_PARTNER):
            down, right = divmod(stream.below(len(rows) * len(cols)), len(cols))
            partner = shape.index(Square(rows[down], cols[right]))
            if is_free[partner] and is_mine[partner] != is_mine[index]:
                is_free[index] = is_free[partner] = False
                flipped += index, partner
                break
    return shape.at(flipped)
