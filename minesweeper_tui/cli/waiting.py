"""Progress of a slow command, on one line of standard error that is gone when the work is."""

import sys
import time
from typing import Self

_QUIET_SECONDS = 0.7
_SECONDS_BETWEEN_UPDATES = 0.2


class Waiting:
    """A line of progress. Call it often, with the share that is done, or bare as a `CancelCheck`.

    with Waiting("Reviewing") as waiting:
        review(record, check=waiting)
    """

    def __init__(self, doing: str) -> None:
        self.doing = doing
        self._began = time.monotonic()
        watched = sys.stderr and sys.stderr.isatty()
        self._due = self._began + _QUIET_SECONDS if watched else float("inf")
        self._share: float | None = None
        self._shown = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def __call__(self, share: float | None = None) -> None:
        self._share = self._share if share is None else share
        if (now := time.monotonic()) >= self._due:
            self._due = now + _SECONDS_BETWEEN_UPDATES
            done = f"{now - self._began:.0f} s" if self._share is None else f"{self._share:.0%}"
            self._show(f"{self.doing}: {done}. Ctrl+C stops.")

    def clear(self) -> None:
        """Erase the line of progress. Call this before printing anything else."""
        if self._shown:
            self._show("")

    def _show(self, line: str) -> None:
        # Spaces, since a console on Windows may not obey the code that erases a line.
        print(f"\r{line:<{len(self._shown)}}\r", end="", file=sys.stderr, flush=True)
        self._shown = line
