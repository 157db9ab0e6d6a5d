"""What clearing a layout takes: the deepest logic that it needs, and its stalls.

A *stall* is a moment when the steps of `Clearing` have run out, yet some square is provably safe.
All that is provable then is settled, and the steps go on.
"""

from enum import StrEnum
from typing import NamedTuple

from minesweeper_tui.dealer.budget import DealBudget, NoBoardFound
from minesweeper_tui.dealer.clearing import Clearing, StepKinds
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.counting.chances import MOST_STEPS, solve
from minesweeper_tui.solver.counting.clues import Clue, Neighbours
from minesweeper_tui.solver.counting.count import count_all
from minesweeper_tui.solver.limits import OverBudget, PinnedBudget, TooTangled

_SWEEPS_PER_SOLVE = 40
_SQUARES_PER_NUMBER = 20  # counting a number costs as much as shuffling this many


class Needs(StrEnum):
    ONE_NUMBER = "one-number"
    TWO_NUMBERS = "two-numbers"
    DEEP = "deep"
    GUESS = "guess"


class Rating(NamedTuple):
    """The deepest logic that a layout needs, and how many stalls come before any guess.

    Both are None if the board is too tangled to tell.
    """

    needs: Needs | None
    stalls: int | None

    @property
    def sentence(self) -> str:
        match self.needs:
            case Needs.ONE_NUMBER:
                return "Logic needed: one number."
            case Needs.TWO_NUMBERS:
                return "Logic needed: two numbers."
            case Needs.DEEP:
                times = "once" if self.stalls == 1 else counted(self.stalls or 0, "time")
                return f"Logic needed: deep, {times}."
            case Needs.GUESS:
                return "The board needed a guess."
            case None:
                return "The board is too tangled to rate."


_UNKNOWN = Rating(None, None)


def rate(mines: SquareSet, first: Square | None, check: CancelCheck | None = None) -> Rating:
    """Rate these mines, starting from `first`. With no `first`, the first dig counts as a guess."""
    if first is None or first in mines:
        return Rating(Needs.GUESS, 0)

    def progress(_share: float) -> None:
        if check:
            check()

    try:
        return rate_within(DealBudget(Layout(mines).level, progress), mines, first)
    except NoBoardFound:
        return _UNKNOWN


def rate_within(budget: DealBudget, mines: SquareSet, first: Square) -> Rating:
    clearing = Clearing(mines, mines.shape.only(first), budget, StepKinds.ONE_NUMBER_OR_TOTAL)
    if clearing.run():
        return Rating(Needs.ONE_NUMBER, 0)
    stalls, settled, solved = 0, clearing.settled, mines.shape.none
    while not (clearing := Clearing(mines, settled, budget)).run():
        try:
            proved = provable(clearing, solved, budget)
        except (OverBudget, TooTangled):
            return _UNKNOWN
        if not proved - mines:
            return Rating(Needs.GUESS, stalls)
        stalls, solved = stalls + 1, clearing.settled
        settled = solved | proved
    return Rating(Needs.DEEP if stalls else Needs.TWO_NUMBERS, stalls)


def provable(stuck: Clearing, solved: SquareSet, budget: DealBudget) -> SquareSet:
    """Exactly the unsettled squares that can be proved safe or mines.

    `solved` is what was settled when the last stall came. Numbers that nothing has reached since
    have no more to give, so they are not counted again. Raises `OverBudget` or `TooTangled`.
    """
    unsettled, opened = stuck.unsettled, stuck.opened
    frontier = unsettled & opened.spread()
    # With mines and squares to spare however the frontier is filled, the total proves nothing.
    if not len(frontier) < len(unsettled & stuck.mines) < len(unsettled - frontier):
        return _provable_with_total(stuck, budget)
    numbers = (stuck.settled - solved).spread() & opened
    while (linked := (numbers.spread() & frontier).spread() & opened) != numbers:
        numbers = linked
        budget.spend(1)
    return provable_by(numbers, stuck, budget)


def provable_by(squares: SquareSet, stuck: Clearing, budget: DealBudget) -> SquareSet:
    """What the numbers on these squares prove between them. Raises `OverBudget`."""
    numbers = squares & stuck.opened & stuck.unsettled.spread()
    budget.spend(_SWEEPS_PER_SOLVE)
    budget.spend_on_squares(_SQUARES_PER_NUMBER * len(numbers))
    around, is_mine = Neighbours(stuck.unsettled).of, stuck.mines.table()
    clues = []
    for at in numbers.indices():
        touched = around(at)
        clues.append(Clue(at, touched, sum([is_mine[square] for square in touched])))
    counts = count_all(clues, PinnedBudget(MOST_STEPS, budget.spend_on_solver))
    return numbers.shape.at(square for count in counts for square, _ in count.certainties())


def _provable_with_total(stuck: Clearing, budget: DealBudget) -> SquareSet:
    layout, opened, unsettled = Layout(stuck.mines), stuck.opened, stuck.unsettled
    budget.spend(3 * _SWEEPS_PER_SOLVE)
    budget.spend_on_squares(_SQUARES_PER_NUMBER * len(opened & unsettled.spread()))
    known = Certain(opened.shape.none, layout.mines - unsettled)
    check = budget.spend_on_solver
    odds = solve(
        layout.position(opened), known, check=check, budget=PinnedBudget(MOST_STEPS, check)
    )
    return (odds.safe | odds.mines) & unsettled
