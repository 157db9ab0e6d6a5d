"""Studying stored games in a thread, but only while the player wouldn't notice."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from threading import Event, Thread

from minesweeper_tui.engine.errors import Cancelled
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.storage.store import Store

_QUIET_SECONDS = 0.5
_STUDIES_IN_A_BATCH = 10


class BackgroundStudy:
    """A thread that studies stored games while the player is idle, on a connection of its own."""

    def __init__(self, game_store: GameStore, clock_is_running: Callable[[], bool]) -> None:
        """The study waits while `clock_is_running`, which is called from its thread."""
        self._game_store = game_store
        self._clock_is_running = clock_is_running
        self._stopped = Event()
        self._thread = Thread(target=self._run, name="study", daemon=True)
        self._held_until = 0.0

    def start(self) -> None:
        self.hold()
        self._thread.start()

    def hold(self) -> None:
        """Put the study off for a moment, since the player has just done something."""
        self._held_until = time.monotonic() + _QUIET_SECONDS

    def stop(self) -> None:
        self._stopped.set()
        if self._thread.is_alive():
            self._thread.join(timeout=1)

    def _run(self) -> None:
        # Whatever goes wrong, the game goes on. A command that catches up reports the same error.
        with suppress(Exception), closing(Store(self._game_store.store.path)) as store:
            self._give_way()
            # Imported here, so that a launch doesn't load the solver.
            from minesweeper_tui.history.study import catch_up

            while True:
                mark = store.database.change_mark()
                done = catch_up(store, limit=_STUDIES_IN_A_BATCH, check=self._give_way)
                while not done and mark == store.database.change_mark():
                    self._sleep()
                    self._give_way()

    def _give_way(self) -> None:
        time.sleep(0)  # Hand over the interpreter's lock, which a key would wait 5 ms for.
        while (
            time.monotonic() < self._held_until
            or self._clock_is_running()
            or self._game_store.trouble
        ):
            self._sleep()
        if self._stopped.is_set():
            raise Cancelled

    def _sleep(self) -> None:
        if self._stopped.wait(_QUIET_SECONDS):
            raise Cancelled
