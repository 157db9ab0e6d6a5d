"""Keeping the store in step with one game."""

from collections.abc import Callable, Sequence

from minesweeper_tui.engine.record import Event, Record
from minesweeper_tui.play.library import Library
from minesweeper_tui.storage.rows import Standing


class Saver:
    """A failed save never stops the game: what it missed goes in with the next one."""

    def __init__(self, library: Library, game_id: int | None = None, stored: int = 0) -> None:
        self.game_id = game_id
        self.behind = False
        self._library = library
        self._store = library.store
        self._stored = stored

    def save(
        self, events: Sequence[Event], standing: Standing, whole: Callable[[], Record]
    ) -> bool:
        """Store the new events. False if another window has added its own."""
        self.behind = True
        with self._library.carrying_on():
            if self.game_id is None:
                self.game_id = self._store.add(whole(), standing)
            elif not self._store.extend(
                self.game_id, self._stored, events[self._stored :], standing
            ):
                return False
            self._stored = len(events)
            self.behind = False
        return True

    def save_clock(self, ms: int) -> None:
        if self.game_id is not None:
            with self._library.carrying_on():
                self._store.set_clock(self.game_id, self._stored, ms)

    def drop(self) -> None:
        if self.game_id is not None:
            with self._library.carrying_on():
                self._store.drop(self.game_id, self._stored)
        self.game_id, self.behind = None, False

    def other_window_was_assisted(self) -> bool:
        if self.game_id is not None:
            with self._library.carrying_on():
                entry = self._store.entry(self.game_id)
                return bool(entry and entry.assisted)
        return False
