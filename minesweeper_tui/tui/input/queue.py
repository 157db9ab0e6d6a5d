"""Input, one event at a time and in the order that it came.

Textual hands keys and clicks to separate message queues, which reorders a fast burst. Here
each event has its whole effect, even a new screen, before the next is looked at.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from textual.app import App
from textual.events import Event, Key, MouseDown, MouseMove

from minesweeper_tui.engine.errors import CancelCheck, Cancelled
from minesweeper_tui.tui.background import in_thread
from minesweeper_tui.tui.input.slips import StrayClicks, StrayKeys

T = TypeVar("T")

# Turns of the event loop: enough for a message to get from one widget's queue into the next.
_QUIET_TURNS = 12
_MOST_SECONDS_TO_SETTLE = 2
_SECONDS_BEFORE_PROGRESS = 0.2
_SECONDS_BETWEEN_FRAMES = 0.05


class InputQueue:
    def __init__(
        self,
        app: App[Any],
        deliver: Callable[[Event], Awaitable[bool]],
        scene: Callable[[], object],
    ) -> None:
        """`deliver` returns False if it had to leave the event to Textual's queues.

        `scene` gives a value that changes whenever a key or a click would mean something new.
        """
        self._scene = scene
        self.stray_clicks, self._stray_keys = StrayClicks(), StrayKeys()
        self._app = app
        self._deliver = deliver
        self._events: deque[Event] = deque()
        self._arrived = asyncio.Event()
        self._unsettled = True
        self.holding = False

    @property
    def idle(self) -> bool:
        return not self._arrived.is_set()

    def put(self, event: Event) -> None:
        self._events.append(event)
        self._arrived.set()

    async def run(self) -> None:
        clock, screen = asyncio.get_running_loop().time, None
        while await self._arrived.wait():
            frame_due = clock() + _SECONDS_BETWEEN_FRAMES
            while self._events:
                if self._unsettled or screen is not self._app.screen:
                    await self.settle()
                event, screen = self._events.popleft(), self._app.screen
                if await self._is_a_slip(event):
                    continue
                self._unsettled = not await self._deliver(event) and type(event) is not MouseMove
                if clock() > frame_due:
                    await asyncio.sleep(0.001)
                    frame_due = clock() + _SECONDS_BETWEEN_FRAMES
            self._arrived.clear()

    async def _is_a_slip(self, event: Event) -> bool:
        if isinstance(event, MouseDown):
            self._stray_keys.forget()
            return self.stray_clicks.includes(event, self._scene())
        if isinstance(event, Key):
            self.stray_clicks.key_pressed()
            return await self._stray_keys.includes(event, self._scene(), self._events)
        return False

    async def settle(self) -> None:
        """Wait until the top screen is built, and has no messages left to handle."""
        clock = asyncio.get_running_loop().time
        deadline, quiet = clock() + _MOST_SECONDS_TO_SETTLE, 0
        while quiet < _QUIET_TURNS and clock() < deadline:
            await asyncio.sleep(0)
            screen = self._app.screen
            nodes = (self._app, *screen.walk_children(with_self=True))
            busy = not screen.is_mounted or any(node.message_queue_size for node in nodes)
            quiet = 0 if busy else quiet + 1

    async def hold_for(
        self,
        work: Callable[[CancelCheck], T],
        show_progress: Callable[[], None],
        cancels: Callable[[Key], bool],
    ) -> T:
        """Run slow work while input waits. Raises `Cancelled` if the player gives up on it."""
        task = asyncio.ensure_future(in_thread(work))
        self.holding = True
        try:
            await asyncio.wait([task], timeout=_SECONDS_BEFORE_PROGRESS)
            # In a burst typed ahead, such as "dig, dig, quit", the quit must wait its turn.
            typed_ahead = sum(isinstance(event, Key) for event in self._events) > 1
            burst = len(self._events) if typed_ahead else 0
            while not task.done():
                for event in list(self._events)[burst:]:
                    if isinstance(event, Key) and cancels(event):
                        self._events.clear()
                        raise Cancelled
                show_progress()
                await asyncio.wait([task], timeout=_SECONDS_BETWEEN_FRAMES)
            return task.result()
        finally:
            self.holding = False
            task.cancel()
