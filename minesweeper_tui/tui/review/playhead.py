"""Where in its game the review is: just before a move, or at a moment of playing it back."""

from bisect import bisect_left

from minesweeper_tui.coach.review.grader import DIGS
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.square import Square

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)


class Playhead:
    def __init__(self, record: Record) -> None:
        self._playback, self._events = Playback(record), record.events
        self._places = [n for n, at in enumerate(record.events) if at.kind in DIGS]
        self.move = 0
        """The dig or chord that comes next, from 0. At the end it is `moves`."""
        self.playing = False
        self.speed: float = 1
        self._moment: float | None = None
        self._last_seconds = 0.0

    @property
    def moves(self) -> int:
        return len(self._places)

    @property
    def at_end(self) -> bool:
        return self.move == self.moves and not self.in_playback

    @property
    def in_playback(self) -> bool:
        """Whether the game is playing, or is paused between two moves."""
        return self._moment is not None

    @property
    def place(self) -> int:
        if self._moment is not None:
            return self._playback.place_at(self._moment)
        return len(self._playback) if self.at_end else self._places[self.move]

    @property
    def board(self) -> Board:
        return self._playback.board(self.place)

    @property
    def ms(self) -> int:
        return self._playback.ms(self.place) if self._moment is None else int(self._moment)

    @property
    def last_clicked(self) -> Square | None:
        return self._events[self.place - 1].square if self.place else None

    @property
    def retry_place(self) -> int | None:
        """The place in the log of the move that comes next or, at the end, of the last move."""
        return self._places[min(self.move, self.moves - 1)] if self._places else None

    def move_at(self, place: int) -> int:
        """The first dig or chord from this event on."""
        return bisect_left(self._places, place)

    def go_to(self, move: int) -> None:
        self.move, self.playing, self._moment = max(0, min(move, self.moves)), False, None

    def after_step(self, way: int) -> int:
        """The move one step on or back. A moment lies between two moves, so it reaches either."""
        return self.move + (min(way, 0) if self.in_playback else way)

    def play(self, now: float) -> None:
        """Carry on from the time shown. `now` is in seconds."""
        if self._moment is None:
            self._moment = 0 if self.at_end else self.ms
        self.playing, self._last_seconds = True, now
        self.advance(now)

    def pause(self, now: float) -> None:
        self.advance(now)
        self.playing = False

    def advance(self, now: float) -> None:
        if not self.playing or self._moment is None:
            return
        self._moment += (now - self._last_seconds) * 1000 * self.speed
        self._last_seconds = now
        self.move = self.move_at(self.place)
        if self.place == len(self._playback):
            self.go_to(self.moves)

    def change_speed(self, step: int) -> None:
        self.speed = _SPEEDS[max(0, min(_SPEEDS.index(self.speed) + step, len(_SPEEDS) - 1))]
