"""A bound on work that is a count, so that an answer never depends on the machine."""

from minesweeper_tui.engine.errors import Check

_STEPS_BETWEEN_CHECKS = 2_000


class OutOfWork(Exception):
    """A search used all its steps. The solver's entry points catch this."""


class Work:
    """An allowance of steps. A step is about one turn of an inner loop on small integers."""

    __slots__ = ("_check", "_left", "_next_check")

    def __init__(self, steps: int, check: Check | None = None) -> None:
        self._left = steps
        self._check = check
        self._next_check = steps

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < self._next_check:
            if self._left < 0:
                raise OutOfWork
            self._next_check = max(0, self._left - _STEPS_BETWEEN_CHECKS)
            if self._check:
                self._check()
