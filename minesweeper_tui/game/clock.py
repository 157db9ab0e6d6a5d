"""The clock that a game is given, so that tests can move it, and the game's stopwatch."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta, timezone


class Clock:
    """A clock gives the time, and the date in the player's own time zone. Tests pass a fake one."""

    def __init__(
        self,
        seconds: Callable[[], float] = time.monotonic,
        now: Callable[[], datetime] = lambda: datetime.now(UTC).astimezone(),
    ) -> None:
        self._seconds, self.now = seconds, now
        self._seconds_skipped = 0.0

    def seconds(self) -> float:
        return self._seconds() - self._seconds_skipped

    def today(self) -> date:
        return self.now().date()

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """No stopwatch counts the time spent in this block. A signal handler may use it."""
        since = self._seconds()
        try:
            yield
        finally:
            self._seconds_skipped += self._seconds() - since


def latest_date_anywhere(now: datetime) -> date:
    return now.astimezone(timezone(timedelta(hours=14))).date()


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
