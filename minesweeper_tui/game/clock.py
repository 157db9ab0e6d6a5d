"""The clock that a game is given, so that tests can move it, and the game's stopwatch."""

import time
from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import NamedTuple


class Clock(NamedTuple):
    seconds: Callable[[], float] = time.monotonic
    now: Callable[[], datetime] = lambda: datetime.now(UTC)

    def today(self) -> date:
        return self.now().date()


class Stopwatch:
    def __init__(self, clock: Clock, ms: int = 0) -> None:
        self._seconds = clock.seconds
        self._banked = ms
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def ms(self) -> int:
        if self._since is None:
            return self._banked
        return self._banked + int((self._seconds() - self._since) * 1000)

    def start(self) -> None:
        if self._since is None:
            self._since = self._seconds()

    def catch_up(self, ms: int) -> None:
        self._banked += max(0, ms - self.ms)

    def stop(self, at: int | None = None) -> None:
        self._banked = self.ms if at is None else at
        self._since = None
