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
from minesweeper_tui.engine.squareset import SquareSet

_REACH = (-2, -1, 0, 1, 2)
_PARTNERS = [(down, right) for down in _REACH for right in _REACH if down or right]
_SWEEPS_FOR_PAIRS = 12


class StepKinds(Enum):
    """The kinds of step that a clearing may take."""

    ONE_NUMBER = auto()
    ONE_NUMBER_OR_TOTAL = auto()
    ALL = auto()


class _Axis:
    """Rows or columns, and the strip of a 3x3 block that a block further along them misses.

        partner 1 along     partner 2 along
          s . . .             s s . . .
          s A B .             s A . B .        s, and A itself at 2: the strip of A
          s . . .             s s . . .

    A diagonal partner misses one strip on each axis. Sets are `SquareSet.bits`.
    """

    def __init__(self, along: int, across: int) -> None:
        self._along, self._across = along, across

    def free_of(self, squares: int, numbers: int) -> dict[int, int]:
        """For each distance to a partner, the numbers whose strip has none of these squares."""
        level = squares | squares << self._across | squares >> self._across
        behind = numbers ^ (numbers & level << self._along)
        ahead = numbers ^ (numbers & level >> self._along)
        beside = numbers ^ (numbers & level)
        return {-2: ahead & beside, -1: ahead, 0: numbers, 1: behind, 2: behind & beside}

    def strips(self, numbers: dict[int, int]) -> int:
        """The strips of these numbers, which are keyed by the distance to their partner."""
        behind = (numbers[1] | numbers[2]) >> self._along
        ahead = (numbers[-1] | numbers[-2]) << self._along
        middles = behind | ahead | numbers[2] | numbers[-2]
        return middles | middles << self._across | middles >> self._across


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
        self._uses_pairs, self._uses_total = (
            steps is StepKinds.ALL,
            steps is not StepKinds.ONE_NUMBER,
        )
        self._rows, self._cols = _Axis(shape.stride, 1), _Axis(1, shape.stride)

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
        all_safe = self._shape.all.bits ^ self._mines
        while True:
            mines = self._unsettled & self._mines
            safe = self._unsettled ^ mines
            if not safe or (not mines and self._uses_total):
                self._unsettled = 0
                return True
            if leaving and self._unsettled.bit_count() <= leaving:
                return True
            opened = all_safe ^ safe
            by_mines, by_safe = opened & self._spread(mines), opened & self._spread(safe)
            settled = self._spread(by_mines ^ by_safe) & self._unsettled
            self._budget.spend(1)
            if not settled and self._uses_pairs:
                settled = self._settled_by_pairs(by_mines, mines, safe) & self._unsettled
                self._budget.spend(_SWEEPS_FOR_PAIRS)
            if not settled:
                return False
            self._unsettled ^= settled

    def _spread(self, squares: int) -> int:
        wide = squares | squares << 1 | squares >> 1
        return wide | wide << self._shape.stride | wide >> self._shape.stride

    def _settled_by_pairs(self, numbers: int, mines: int, safe: int) -> int:
        rows, cols, stride = self._rows, self._cols, self._shape.stride
        full_rows, full_cols = rows.free_of(safe, numbers), cols.free_of(safe, numbers)
        empty_rows, empty_cols = rows.free_of(mines, numbers), cols.free_of(mines, numbers)
        by_rows, by_cols = dict.fromkeys(_REACH, 0), dict.fromkeys(_REACH, 0)
        for down, right in _PARTNERS:
            full = full_rows[down] & full_cols[right]
            if not full:
                continue
            empty = empty_rows[-down] & empty_cols[-right]
            apart = down * stride + right
            full &= empty >> apart if apart > 0 else empty << -apart
            if full:
                empty = full << apart if apart > 0 else full >> -apart
                by_rows[down] |= full
                by_cols[right] |= full
                by_rows[-down] |= empty
                by_cols[-right] |= empty
        return rows.strips(by_rows) | cols.strips(by_cols)
