"""Clicks and keys that were not meant for what is now on the screen."""

import asyncio
import math
from collections.abc import Sequence

from textual.events import Event, Key, MouseDown

_SECONDS_FOR_A_DOUBLE_CLICK = 0.4
_SECONDS_FOR_A_DOUBLE_TAP = 0.35
_SECONDS_BEFORE_A_HELD_KEY_REPEATS = 0.7  # X11 waits the longest, 0.66 s
_SECONDS_BETWEEN_REPEATS = 0.12


class StrayClicks:
    """This spots the click that brings the window back, and some double clicks' second halves."""

    def __init__(self) -> None:
        self._returned_at = -math.inf
        self._last: tuple[MouseDown, object] | None = None

    def window_returned(self, time: float) -> None:
        self._returned_at = time

    def key_pressed(self) -> None:
        self._returned_at, self._last = -math.inf, None

    def includes(self, press: MouseDown, scene: object) -> bool:
        """Whether to drop a press, such as a double click whose first half changed `scene`."""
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


class StrayKeys:
    """This spots a double tap or a held key whose first press changed what that key means."""

    def __init__(self) -> None:
        self._last: tuple[Key, object] | None = None

    async def includes(self, press: Key, scene: object, waiting: Sequence[Event]) -> bool:
        """Whether to drop a key. `waiting` is the live queue of the events that came after it."""
        last, last_scene = self._last or (press, scene)
        # Pressing Esc twice to go back twice is no slip, and does no harm.
        stray = press.key == last.key != "escape" and scene != last_scene
        gap = press.time - last.time
        if stray and gap >= _SECONDS_FOR_A_DOUBLE_TAP:
            stray = gap < _SECONDS_BEFORE_A_HELD_KEY_REPEATS and await _repeats(press, waiting)
        self._last = press, last_scene if stray else scene
        return stray

    def forget(self) -> None:
        self._last = None


async def _repeats(press: Key, waiting: Sequence[Event]) -> bool:
    """Whether a key is held. Its first repeat looks like a fresh press, until the next comes."""
    if not waiting:
        await asyncio.sleep(_SECONDS_BETWEEN_REPEATS)
    following = next((event for event in waiting if isinstance(event, Key)), None)
    if following is None or following.key != press.key:
        return False
    return following.time - press.time < _SECONDS_BETWEEN_REPEATS
