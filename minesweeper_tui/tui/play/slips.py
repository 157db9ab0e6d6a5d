"""Clicks and keys that were not meant for what is now on the screen."""

import math
from collections.abc import Callable

from textual.events import MouseDown

_SECONDS_FOR_A_DOUBLE_CLICK = 0.4
_SECONDS_FOR_A_HELD_KEY = 0.7  # X11 waits 0.66 s before a held key first repeats


class StrayClicks:
    """Tells the click that brings the window back, and the second half of some double clicks."""

    def __init__(self) -> None:
        self._returned_at = -math.inf
        self._last: tuple[MouseDown, object] | None = None

    def window_returned(self, time: float) -> None:
        self._returned_at = time

    def key_pressed(self) -> None:
        self._returned_at, self._last = -math.inf, None

    def includes(self, press: MouseDown, scene: object) -> bool:
        """A double click strays if its first half changed the `scene` under the pointer."""
        if press.time - self._returned_at < _SECONDS_FOR_A_DOUBLE_CLICK:
            self._returned_at = -math.inf
            self._last = press, None  # It may be a double click, too.
            return True
        if self._last:
            last, last_scene = self._last
            near = abs(press.x - last.x) <= 1 and press.y == last.y
            quick = press.time - last.time < _SECONDS_FOR_A_DOUBLE_CLICK
            if near and quick and scene != last_scene:
                return True
        self._last = press, scene
        return False


class RepeatGuard:
    """Tells a key that is still held, or was tapped twice, from one that is pressed afresh."""

    def __init__(self, seconds: Callable[[], float]) -> None:
        self._seconds = seconds
        self._pressed_at = -math.inf

    def arm(self) -> None:
        self._pressed_at = self._seconds()

    def disarm(self) -> None:
        self._pressed_at = -math.inf

    def blocks(self) -> bool:
        """Call it for each press. A held key stays blocked for as long as it repeats."""
        repeated = self._seconds() - self._pressed_at < _SECONDS_FOR_A_HELD_KEY
        if repeated:
            self.arm()
        return repeated
