"""Progress of a slow deal, as appended lines."""

import time
from collections.abc import Callable

_QUIET_SECONDS = 0.5
_SECONDS_BETWEEN_LINES = 2


class DealingNotice:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._due = time.monotonic() + _QUIET_SECONDS

    def __call__(self, share: float) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + _SECONDS_BETWEEN_LINES
            self._say(f"Dealing a no-guess board: {share:.0%}. Ctrl+C cancels.")
