"""Keeping the store in step with one game, and what that game counts for."""

from collections.abc import Callable, Sequence

from minesweeper_tui.engine.record import Event, EventKind, GameState, Origin, Record, Result
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.storage.rows import GameSummary

_FORKED = "This game was played on in another window too, so here it goes on as a new one."


class Saver:
    """A failed save never stops the game: what it missed goes in with the next one."""

    def __init__(self, game_store: GameStore) -> None:
        self.game_id: int | None = None
        self.forked_from: int | None = None
        self.stored = 0
        """How many of the game's events are in the store."""
        self.behind = False
        self._game_store = game_store
        self._store = game_store.store

    def take_over(self, game_id: int, stored: int) -> None:
        entry = self._store.entry(game_id)
        self.game_id, self.stored, self.forked_from = game_id, stored, entry and entry.forked_from

    def save(
        self, events: Sequence[Event], summary: GameSummary, whole: Callable[[], Record]
    ) -> tuple[int, Sequence[Event]] | None:
        """Store the new events.

        If another window got there first, this returns a place in the log and the events, perhaps
        none, that the game must take in there before it saves again.
        """
        self.behind = True
        with self._game_store.tolerating_errors():
            unsaved = events[self.stored :]
            if self.game_id is None:
                self.game_id = self._store.add(whole(), summary, self.forked_from)
            elif not self._store.extend(self.game_id, self.stored, unsaved, summary):
                return self._reconcile(self.game_id, unsaved, summary)
            self.stored, self.behind = len(events), False
        return None

    def save_clock(self, ms: int) -> None:
        if self.game_id is not None:
            with self._game_store.tolerating_errors():
                self._store.set_clock(self.game_id, self.stored, ms)

    def drop(self) -> None:
        if self.game_id is not None:
            with self._game_store.tolerating_errors():
                self._store.drop(self.game_id, self.stored)
        self.game_id, self.behind = None, False

    def _reconcile(
        self, game_id: int, unsaved: Sequence[Event], summary: GameSummary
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
        self._game_store.warn(_FORKED)
        self.game_id, self.forked_from = None, game_id
        seen_the_mines = other.assisted or other.result is not Result.UNFINISHED
        peek = (
            [Event(unsaved[0].ms, EventKind.PEEK)]
            if seen_the_mines and not summary.assisted
            else []
        )
        return place, peek


def _change_the_board(events: Sequence[Event]) -> bool:
    return any(event.move or event.kind is EventKind.UNDO for event in events)


_PRACTICE = (Origin.RETRY, Origin.PRACTICE)


def summarise(state: GameState, origin: Origin, ms: int, *, forked: bool) -> GameSummary:
    result = Result.of(state.board)
    counts_as: Result | None = result
    if origin in _PRACTICE:
        counts_as = None
    elif state.has_lost:
        counts_as = Result.LOST
    elif result is Result.WON and state.assisted:
        counts_as = None
    # Any other board is one that the player could have seen before.
    ranked = counts_as is Result.WON and origin is Origin.DEALT and not forked
    return GameSummary(ms, result, state.undo_stack.moves, state.assisted, counts_as, ranked)
