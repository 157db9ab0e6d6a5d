"""The bound on a search for a no-guess board, and the progress that the player sees."""

from collections.abc import Callable

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.level import Level

# Work is counted in squares swept, never in seconds, so a seed ends the same way on any machine.
_SWEEP_OVERHEAD = 1_500  # what a sweep costs on a board of no squares
_BASE_BOUND = 2_000_000_000
_BOUND_PER_SQUARE = 150_000
_BETWEEN_REPORTS = 2_000_000


class NoBoardFound(MinesweeperError):
    """The bound on work was reached before a no-guess board was found."""


class Work:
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
                f"No no-guess board ({self._level.description}) was found within the limit on "
                "work. Try fewer mines, or turn no-guess off."
            )
        self._next_report = self._spent + self._between_reports
        if self._progress:
            # Never goes back, and arrives at 1 with either the board or the bound.
            self._progress(1 - (1 - self._best) * (1 - self._spent / self._bound))

    def reached(self, share: float) -> None:
        """Note that this share of some layout can be cleared."""
        self._best = max(self._best, share)
