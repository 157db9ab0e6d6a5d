"""The bound on a search for a no-guess board, and the progress that the player sees."""

from collections.abc import Callable
from math import log

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.level import Level

# Work is counted in squares swept, never in seconds, so a seed ends the same way on any machine.
_SWEEP_OVERHEAD = 8_000  # what a sweep costs on a board of no squares
_BASE_BOUND = 12_000_000_000
_BOUND_PER_SQUARE = 650_000
_BETWEEN_REPORTS = 15_000_000


class NoBoardFound(MinesweeperError):
    """The bound on work was reached before a no-guess board was found."""


class DealBudget:
    """Counts the sweeps made over one level's board."""

    def __init__(self, level: Level, progress: Callable[[float], None] | None = None) -> None:
        self._level = level
        self._progress = progress
        sweep = _SWEEP_OVERHEAD + level.area
        self._bound = (_BASE_BOUND + _BOUND_PER_SQUARE * level.area) // sweep
        self._between_reports = _BETWEEN_REPORTS // sweep
        self._next_report = self._between_reports
        self._spent = 0
        self._best = 0.0

    def spend(self, sweeps: int) -> None:
        """Raises `NoBoardFound` at the bound, and whatever `progress` raises."""
        self._spent += sweeps
        if self._spent < self._next_report:
            return
        if self._spent >= self._bound:
            raise NoBoardFound(
                f"The search for a no-guess board ({self._level.description}) reached its limit "
                "without finding one. Try fewer mines, or turn no-guess off."
            )
        self._next_report = self._spent + self._between_reports
        if self._progress:
            # This never goes back, and nears 1 as either the board or the bound does.
            self._progress(1 - (1 - self._best) * (1 - self._spent / self._bound))

    def stalled(self, unsettled: int) -> None:
        """Note that some layout can be cleared but for this many squares."""
        # The last few squares take as long as all the rest, so each halving counts the same.
        self._best = max(self._best, 1 - log(unsettled, self._level.area))
