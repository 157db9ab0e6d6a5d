"""A record that can be wound to any moment."""

from bisect import bisect_right
from functools import reduce

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.record import GameState, Record

_EVENTS_PER_CHECKPOINT = 32


class Playback:
    def __init__(self, record: Record) -> None:
        self.record = record
        self._checkpoints = [record.beginning()]

    def __len__(self) -> int:
        return len(self.record.events)

    def board(self, place: int) -> Board:
        """The board just before the event at `place`. `len(self)` gives the final board."""
        wanted = place // _EVENTS_PER_CHECKPOINT
        while (made := len(self._checkpoints)) <= wanted:
            self._checkpoints.append(self._wind(made - 1, made * _EVENTS_PER_CHECKPOINT))
        return self._wind(wanted, place).board

    def ms(self, place: int) -> int:
        return self.record.events[place].ms if place < len(self) else self.record.ms

    def place_at(self, ms: float) -> int:
        """How many events had happened by this time."""
        return bisect_right(self.record.events, ms, key=lambda event: event.ms)

    def _wind(self, checkpoint: int, place: int) -> GameState:
        events = self.record.events[checkpoint * _EVENTS_PER_CHECKPOINT : place]
        return reduce(GameState.after, events, self._checkpoints[checkpoint])
