"""Where solving stops: no layout fits, or a bound on work is reached.

The bound is a count, so that an answer never depends on the machine.
"""

from collections.abc import Callable

from minesweeper_tui.engine.errors import BadInput, CancelCheck, MinesweeperError
from minesweeper_tui.engine.squareset import SquareSet

_STEPS_BETWEEN_CHECKS = 2_000
_MOST_PATIENT_STEPS = 50_000_000  # about ten seconds
_FIRST_PERCENT_REPORTED = 3  # Nearly every position is solved before this, and shows no progress.

ShowProgress = Callable[[float], object]
"""A callback that is told what share of a budget has been spent, from 0 to 1."""


class OverBudget(Exception):
    """A search used all its steps. The solver's entry points catch this."""


class SolverBudget:
    """An allowance of steps. A step is about one turn of an inner loop on small integers.

    It calls `check` once for every 2,000 steps, so a caller can measure work by counting calls.
    """

    __slots__ = ("_check", "_left", "_next_check")
    may_reorder = True
    """Whether a tangled count may look for a better order in which to take its squares."""

    def __init__(self, steps: int, check: CancelCheck | None = None) -> None:
        self._left = steps
        self._check = check
        self._next_check = steps

    def spend(self, steps: int) -> None:
        self._left -= steps
        while self._left < self._next_check:
            if self._left < 0:
                raise OverBudget
            self._next_check = max(0, self._next_check - _STEPS_BETWEEN_CHECKS)
            if self._check:
                self._check()


class PinnedBudget(SolverBudget):
    """A budget for work that a seed depends on. It always gives up on the same positions."""

    may_reorder = False


class PatientBudget(SolverBudget):
    """A large budget, for an answer that a player has asked for and can cancel."""

    def __init__(
        self, check: CancelCheck | None = None, progress: ShowProgress | None = None
    ) -> None:
        next_percent = _FIRST_PERCENT_REPORTED

        def check_and_report() -> None:
            nonlocal next_percent
            if check:
                check()
            percent = 100 - 100 * self._left // _MOST_PATIENT_STEPS
            if progress and percent >= next_percent:
                next_percent = percent + 1
                progress(percent / 100)

        super().__init__(_MOST_PATIENT_STEPS, check_and_report)


class ImpossiblePosition(BadInput):
    """No layout fits. The message names the numbers that disagree, or the total."""


class TooTangled(MinesweeperError):
    """The bound on work was reached. `safe` and `mines` are certain all the same."""

    def __init__(self, safe: SquareSet, mines: SquareSet) -> None:
        super().__init__(safe, mines)
        self.safe = safe
        self.mines = mines

    def __str__(self) -> str:
        return "This position is too tangled to work out its exact chances."
