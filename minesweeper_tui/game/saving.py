"""Keeping the store in step with one game, and what that game counts for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from minesweeper_tui.engine.record import (
    ASSISTS,
    Event,
    EventKind,
    GameState,
    Origin,
    Record,
    Result,
)
from minesweeper_tui.engine.score import Score
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.write_queue import Write
from minesweeper_tui.storage.rows import GameSummary

_FORKED = "This game was played on in another window too, so here it goes on as a new one."


class Merge(NamedTuple):
    """A request to put another window's `events` into the log at `place`, and then save again."""

    place: int
    events: Sequence[Event] = ()


class Saver:
    """A saver stores one game. What a failed save missed goes in with the next one."""

    def __init__(self, game_store: GameStore) -> None:
        self.game_id: int | None = None
        self.forked_from: int | None = None
        self.stored = 0
        """How many of the game's events are in the store."""
        self._stored_header: Record | None = None
        self._resumed = False
        self._game_store = game_store
        self._store = game_store.store

    def continue_stored(self, game_id: int, stored: int) -> None:
        entry, self._resumed = self._store.entry(game_id), True
        self.game_id, self.stored, self.forked_from = game_id, stored, entry and entry.forked_from

    def request(self, events: Sequence[Event], save_game: Callable[[], None]) -> None:
        """Have `save_game` called, now or after an outage. It passes the game to `save`."""
        moves = sum(map(_changes_the_board, events[self.stored :]))
        self._game_store.write(self, Write(save_game, "move", moves))

    def save(self, header: Record, events: Sequence[Event], summary: GameSummary) -> Merge | None:
        """Store the new events, unless another window got there first. Raises `StoreError`."""
        if self.game_id is None:
            record = replace(header, events=tuple(events), ms=summary.ms)
            if self.stored and (merge := self._prepare_fork(record, summary)):
                return merge
            self.game_id = self._store.add(record, summary, self.forked_from)
        else:
            unsaved = events[self.stored :]
            fair = header if header.forced and header is not self._stored_header else None
            if not self._store.extend(self.game_id, self.stored, unsaved, summary, fair=fair):
                return self._reconcile(self.game_id, header, unsaved)
        self.stored, self._stored_header = len(events), header
        if self.forked_from is not None:
            self._store.set_clock(self.game_id, summary.ms)
        return None

    def save_clock(self, ms: int) -> None:
        self._write_once_stored("clock", lambda game_id: self._store.set_clock(game_id, ms))

    def set_aside(self) -> None:
        self._write_once_stored("set aside", self._store.set_aside)

    def stored_clock(self) -> int:
        if self.game_id is not None:
            with self._game_store.reading():
                return self._store.clock(self.game_id)
        return 0

    def drop(self) -> None:
        game_id, self.game_id = self.game_id, None
        self._game_store.unsaved.pop(self, None)
        if game_id is not None:
            self._game_store.write(self, Write(partial(self._store.drop, game_id, self.stored)))

    def _write_once_stored(self, name: str, change: Callable[[int], None]) -> None:
        """Queue a change to this game's row. In an outage, it waits until the game has an id."""

        def save() -> None:
            if self.game_id is not None:
                change(self.game_id)

        if self.game_id is not None or self in self._game_store.unsaved:
            self._game_store.write((self, name), Write(save))

    def _reconcile(self, game_id: int, header: Record, unsaved: Sequence[Event]) -> Merge | None:
        """Handle a log that another window has changed. If both have made moves, the game forks."""
        place = self.stored
        theirs = self._store.events_after(game_id, place)
        if not theirs:  # The other window dropped the game.
            self.game_id = None
            if self._resumed:  # That window's clock may have been ahead, so no best time is fair.
                self.forked_from = game_id
            return Merge(place)
        if list(theirs) == list(unsaved[: len(theirs)]):  # A signal cut our own save short.
            self.stored += len(theirs)
            return Merge(place)
        if not any(map(_changes_the_board, theirs)):
            self.stored += len(theirs)
            return Merge(place, theirs)
        if not any(map(_changes_the_board, unsaved)):
            if any(event.kind in ASSISTS for event in unsaved):
                self._store.mark_as_seen(header)
            return None
        self._game_store.warn(_FORKED)
        self.game_id, self.forked_from = None, game_id
        return Merge(place)

    def _prepare_fork(self, record: Record, summary: GameSummary) -> Merge | None:
        """Link a fork to its original, and mark it assisted if a version ended or had help."""
        others = self._store.versions_of(record)
        if others and self.forked_from is None:
            self.forked_from = others[0].id
            return Merge(self.stored)
        shown = any(other.assisted or other.result is not Result.UNFINISHED for other in others)
        if shown and not summary.assisted:
            return Merge(self.stored, [Event(record.events[self.stored - 1].ms, EventKind.PEEK)])
        return None


def _changes_the_board(event: Event) -> bool:
    return event.move is not None or event.kind is EventKind.UNDO


_NOT_COUNTED = (Origin.RETRY, Origin.PRACTICE, Origin.LATE, Origin.JOURNEY, Origin.IMPORTED)


def summarise(state: GameState, origin: Origin, ms: int, *, forked: bool) -> GameSummary:
    result, moves = Result.of(state.board), state.undo_stack.moves
    counts_as: Result | None = result
    if origin in _NOT_COUNTED:
        counts_as = None
    elif state.has_lost:
        counts_as = Result.LOST
    elif result is Result.WON and state.assisted:
        counts_as = None
    # A board that wasn't dealt at random could have been seen before, and a one-dig win is luck.
    ranked = counts_as is Result.WON and origin is Origin.DEALT and not forked and moves > 1
    summary = GameSummary(ms, result, moves, state.assisted, counts_as, ranked, state.has_lost)
    if result is Result.UNFINISHED and origin is not Origin.IMPORTED:
        return summary
    score = Score.of(state, ms)
    return summary._replace(bbbv=score.bbbv, bbbv_solved=score.bbbv_done, clicks=score.clicks)
