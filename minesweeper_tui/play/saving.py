"""Keeping the store in step with one game."""

from collections.abc import Callable, Sequence

from minesweeper_tui.engine.record import Event, Kind, Record, Result
from minesweeper_tui.play.library import Library
from minesweeper_tui.storage.rows import Standing

_FORKED = "This game was played on in another window too, so here it goes on as a new one."


class Saver:
    """A failed save never stops the game: what it missed goes in with the next one."""

    def __init__(self, library: Library) -> None:
        self.game_id: int | None = None
        self.forked_from: int | None = None
        self.stored = 0
        """How many of the game's events are in the store."""
        self.behind = False
        self._library = library
        self._store = library.store

    def take_over(self, game_id: int, stored: int) -> None:
        entry = self._store.entry(game_id)
        self.game_id, self.stored, self.forked_from = game_id, stored, entry and entry.forked_from

    def save(
        self, events: Sequence[Event], standing: Standing, whole: Callable[[], Record]
    ) -> tuple[int, Sequence[Event]] | None:
        """Store the new events.

        If another window got there first, this returns a place in the log and the events, perhaps
        none, that the game must take in there before it saves again.
        """
        self.behind = True
        with self._library.carrying_on():
            unsaved = events[self.stored :]
            if self.game_id is None:
                self.game_id = self._store.add(whole(), standing, self.forked_from)
            elif not self._store.extend(self.game_id, self.stored, unsaved, standing):
                return self._reconcile(self.game_id, unsaved, standing)
            self.stored, self.behind = len(events), False
        return None

    def save_clock(self, ms: int) -> None:
        if self.game_id is not None:
            with self._library.carrying_on():
                self._store.set_clock(self.game_id, self.stored, ms)

    def drop(self) -> None:
        if self.game_id is not None:
            with self._library.carrying_on():
                self._store.drop(self.game_id, self.stored)
        self.game_id, self.behind = None, False

    def _reconcile(
        self, game_id: int, unsaved: Sequence[Event], standing: Standing
    ) -> tuple[int, Sequence[Event]] | None:
        """A game forks only if both windows have changed its board."""
        place = self.stored
        other, theirs = self._store.entry(game_id), self._store.events_after(game_id, place)
        if other is None or not theirs:  # It was dropped there.
            self.game_id = None
            return place, ()
        if list(theirs) == list(unsaved[: len(theirs)]):  # A signal cut our own save short.
            self.stored += len(theirs)
            return place, ()
        if not _change_the_board(theirs):
            self.stored += len(theirs)
            return place, theirs
        if not _change_the_board(unsaved):
            self.behind = False
            return None
        self._library.warn(_FORKED)
        self.game_id, self.forked_from = None, game_id
        seen_the_mines = other.assisted or other.result is not Result.UNFINISHED
        peek = [Event(unsaved[0].ms, Kind.PEEK)] if seen_the_mines and not standing.assisted else []
        return place, peek


def _change_the_board(events: Sequence[Event]) -> bool:
    return any(event.move or event.kind is Kind.UNDO for event in events)
