"""The bound on a search for a no-guess board, and the progress that the player sees."""

from collections.abc import Callable
from math import log

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.level import Dealing, Level

# Work is counted in squares swept, never in seconds, so a seed ends the same way on any machine.
_SWEEP_OVERHEAD = 8_000  # what a sweep costs on a board of no squares
_BASE_BOUND = 12_000_000_000
_HARD_BASE_BOUND = 50_000_000_000
_BOUND_PER_SQUARE = 650_000
_SWEEPS_PER_STALL = 60_000
_BETWEEN_REPORTS = 15_000_000
_PER_SINGLE_SQUARE = 4_000
_PER_SOLVER_CHECK = 4_000_000

_WANTED_AND_ADVICE = {
    Dealing.EASY: ("an easy", "Try fewer mines, or normal logic."),
    Dealing.NORMAL: ("a no-guess", "Try fewer mines, or turn no-guess off."),
    Dealing.HARD: ("a hard", "Try a mine in about one square of five, or normal logic."),
}


class NoBoardFound(MinesweeperError):
    """There is no such no-guess board, or the bound on work was reached before one was found."""


class DealBudget:
    """Bounds the search for one board. Work is counted in sweeps, each one pass over the board."""

    def __init__(
        self,
        level: Level,
        progress: Callable[[float], None] | None = None,
        dealing: Dealing = Dealing.NORMAL,
    ) -> None:
        self._level, self._progress, self._dealing = level, progress, dealing
        self._sweep = sweep = _SWEEP_OVERHEAD + level.area
        bound = _BOUND_PER_SQUARE * level.area
        bound += _HARD_BASE_BOUND if dealing is Dealing.HARD else _BASE_BOUND
        self._base_bound = self._bound = bound // sweep
        self._between_reports = _BETWEEN_REPORTS // sweep
        self._next_report = self._between_reports
        self._spent = 0
        self._best = self._shown = 0.0

    def spend(self, sweeps: int) -> None:
        """Count this work. Raises `NoBoardFound` at the bound, and whatever `progress` raises."""
        self._spent += sweeps
        if self._spent < self._next_report:
            return
        if self._spent >= self._bound:
            wanted, advice = _WANTED_AND_ADVICE[self._dealing]
            raise NoBoardFound(
                f"The search for {wanted} board ({self._level.description}) reached its limit "
                f"without finding one. {advice}"
            )
        self._next_report = self._spent + self._between_reports
        if self._progress:
            # This never goes back, and nears 1 as either the board or the bound does.
            self._shown = max(self._shown, 1 - (1 - self._best) * (1 - self._spent / self._bound))
            self._progress(self._shown)

    def spend_on_squares(self, squares: int) -> None:
        """Pay for work that takes squares one by one."""
        self.spend(5 + squares * _PER_SINGLE_SQUARE // self._sweep)

    def spend_on_solver(self) -> None:
        """Count some of the solver's work. Pass this to the solver as its `check`."""
        self.spend(_PER_SOLVER_CHECK // self._sweep)

    def note_stuck(self, unsettled: int) -> None:
        """Advance the progress shown, since a layout was cleared but for this many squares."""
        # The last few squares take as long as all the rest, so each halving counts the same.
        self._best = max(self._best, 1 - log(unsettled, self._level.area))

    def note_stalls(self, stalls: int, wanted: int) -> None:
        """Note a layout with this many stalls, which raises the bound and the progress shown."""
        self._best = max(self._best, stalls / (wanted + 1))
        self._bound = max(self._bound, self._base_bound + stalls * _SWEEPS_PER_STALL)
