"""How far behind the terminal is. Over ssh, megabytes can be on their way, and only it can tell.

So we end each large write with a question, and hold pictures and motion until the answer comes.
"""

import time
from collections import deque
from collections.abc import Callable
from math import inf

_QUESTION = "\x1b[c"  # Every terminal that answers anything answers this, and in its turn.
_SMALLEST_TRACKED = 1_000
_LEAST_WINDOW, _FIRST_WINDOW, _MOST_WINDOW = 3_000, 16_000, 256_000
_SECONDS_OF_LAG = 0.06  # that pictures may add to a key, beyond the link's own delay
_SECONDS_UNTIL_LOST = 5
_SECONDS_FOR_A_FIRST_ANSWER = 1
_SECONDS_TO_DRAIN = 2


class Link:
    """`answered` and `is_due` are called on the input thread, and the rest on the app's."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._unanswered: deque[tuple[float, int]] = deque()
        """When each question was asked, and how many bytes went before it."""
        self._window = _FIRST_WINDOW
        self._quickest = inf

    @property
    def room(self) -> int:
        """How many more bytes may be on their way."""
        lost_before = self._clock() - _SECONDS_UNTIL_LOST
        return self._window - sum(size for at, size in self._unanswered.copy() if at > lost_before)

    @property
    def is_due(self) -> bool:
        """Whether an answer may come at any moment."""
        patience = _SECONDS_UNTIL_LOST if self._answers else _SECONDS_FOR_A_FIRST_ANSWER
        return any(self._clock() - at < patience for at, _ in self._unanswered.copy())

    def ended(self, codes: str) -> str:
        """End these codes with the question, and count them as on their way."""
        self._unanswered.append((self._clock(), len(codes)))
        return codes + _QUESTION

    def tracked(self, codes: str) -> str:
        """Do as `ended` does, if there are many codes and the terminal is known to answer."""
        return self.ended(codes) if len(codes) > _SMALLEST_TRACKED and self._answers else codes

    @property
    def _answers(self) -> bool:
        return self._quickest < inf

    def answered(self) -> None:
        if not self._unanswered:
            return  # It is for a program that ran before us.
        asked_at, size = self._unanswered.popleft()
        seconds = self._clock() - asked_at
        self._quickest = min(self._quickest, seconds)
        if seconds - self._quickest > _SECONDS_OF_LAG:
            self._window = max(_LEAST_WINDOW, self._window // 2)
        elif 2 * size >= self._window and seconds - self._quickest < _SECONDS_OF_LAG / 2:
            self._window = min(_MOST_WINDOW, self._window * 2)

    def drain(self) -> None:
        """Wait for the last answers, which would otherwise be typed into the player's shell."""
        deadline = self._clock() + _SECONDS_TO_DRAIN
        while self._answers and self._unanswered and self._clock() < deadline:
            time.sleep(0.002)
        self._unanswered = deque()
