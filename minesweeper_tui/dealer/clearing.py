"""How much of a layout can be cleared with no guess, by three kinds of step.

A player counts. The dealer knows the mines, so it can tell when a count would work out without
making it. Of the squares not yet settled as safe or as mines:

- one number settles its own if they are all safe or all mines;
- two numbers settle those they don't share if one's are all mines and the other's all safe,
  which is exactly when the first needs more mines by as many squares as it has to itself;
- the mine total settles them all if they are all safe or all mines.

A step that works still works once more is settled, so the order of steps changes nothing.
"""

from enum import Enum, auto

from minesweeper_tui.dealer.budget import DealBudget
from minesweeper_tui.dealer.pairs import settled_by_ordinary_pairs, settled_by_pairs
from minesweeper_tui.engine.squareset import SquareSet

_SWEEPS_FOR_PAIRS = 12


class StepKinds(Enum):
    """The kinds of step that a clearing may take."""

    ONE_NUMBER = auto()
    ONE_NUMBER_OR_TOTAL = auto()
    ONE_OR_TWO_NUMBERS = auto()
    ALL = auto()


class Clearing:
    """A layout being cleared. Each sweep tries a step on every number at once.

        layout      opened      unsettled
        . . . *     o o o .     . . . u
        . . . .     o o o .     . . . u        A settled square is open, or a known mine.
        . * . .     . . . .     u u u u

    Inside, sets are `SquareSet.bits`: wrapping each in an object would take most of the time.
    """

    def __init__(
        self,
        mines: SquareSet,
        settled: SquareSet,
        budget: DealBudget,
        steps: StepKinds = StepKinds.ALL,
    ) -> None:
        self._shape = shape = mines.shape
        self._budget = budget
        self._mines = mines.bits
        self._unsettled = (shape.all - settled).bits
        self._uses_pairs = steps in (StepKinds.ONE_OR_TWO_NUMBERS, StepKinds.ALL)
        self._uses_total = steps in (StepKinds.ONE_NUMBER_OR_TOTAL, StepKinds.ALL)
        self._by_pairs = settled_by_pairs if shape.variant else settled_by_ordinary_pairs

    @property
    def mines(self) -> SquareSet:
        return SquareSet(self._shape, self._mines)

    @property
    def unsettled(self) -> SquareSet:
        return SquareSet(self._shape, self._unsettled)

    @property
    def settled(self) -> SquareSet:
        return self._shape.all - self.unsettled

    @property
    def opened(self) -> SquareSet:
        return self.settled - self.mines

    def flip(self, squares: SquareSet) -> None:
        """Turn these unsettled squares from mines to safe, and from safe to mines.

        Every step so far still holds, since each looked only at the squares that it settled.
        """
        self._mines ^= squares.bits

    def run(self, leaving: int = 0) -> bool:
        """Take steps until none is left, and say whether that cleared the board.

        With `leaving`, it is enough to get down to that many unsettled squares.
        """
        all_safe, spread = self._shape.all.bits ^ self._mines, self._shape.spread
        while True:
            mines = self._unsettled & self._mines
            safe = self._unsettled ^ mines
            if not safe or (not mines and self._uses_total):
                self._unsettled = 0
                return True
            if leaving and self._unsettled.bit_count() <= leaving:
                return True
            opened = all_safe ^ safe
            by_mines, by_safe = opened & spread(mines), opened & spread(safe)
            settled = spread(by_mines ^ by_safe) & self._unsettled
            self._budget.spend(1)
            if not settled and self._uses_pairs:
                settled = self._by_pairs(self._shape, by_mines, mines, safe) & self._unsettled
                self._budget.spend(_SWEEPS_FOR_PAIRS)
            if not settled:
                return False
            self._unsettled ^= settled
