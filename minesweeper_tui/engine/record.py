"""A whole game: its board and a log. Saving, undo, replay, review and export all read this."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.move import Action, Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.trail import Trail


class Origin(StrEnum):
    """Where a game's board came from. These values are stored."""

    DEALT = "dealt"
    SEED = "seed"
    FILE = "file"  # or a code
    DAILY = "daily"
    PRACTICE = "practice"  # a daily board again, or on another day
    RETRY = "retry"


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"

    @classmethod
    def of(cls, board: Board) -> Result:
        return cls(board.status.value) if board.over else cls.UNFINISHED


class Kind(StrEnum):
    """What an event is. These values are stored."""

    DIG = "dig"
    CHORD = "chord"
    FLAG = "flag"
    QUESTION = "question"
    WASTED = "wasted"  # a click on the board that the rules refused
    UNDO = "undo"
    HINT = "hint"
    ODDS = "odds"
    PEEK = "peek"  # reviewed or exported before it was finished


ASSISTS = frozenset({Kind.UNDO, Kind.HINT, Kind.ODDS, Kind.PEEK})
_ACTIONS = {Kind(action.value): action for action in Action}


class Event(NamedTuple):
    ms: int
    """The game's clock, which starts at the first dig."""
    kind: Kind
    square: Square | None = None
    """Given for moves and wasted clicks."""

    @classmethod
    def of(cls, ms: int, move: Move) -> Event:
        return cls(ms, Kind(move.action.value), move.square)

    @property
    def move(self) -> Move | None:
        action = _ACTIONS.get(self.kind)
        return Move(action, self.square) if action and self.square else None


class Progress(NamedTuple):
    """What a log adds up to, so far."""

    trail: Trail
    clicks: int = 0
    assisted: bool = False
    has_lost: bool = False
    """Stays true when the loss is undone."""

    @property
    def board(self) -> Board:
        return self.trail.board

    def after(self, event: Event) -> Progress:
        """Raises `IllegalMove` for a move that the rules refuse."""
        if move := event.move:
            trail = self.trail.then(move)
            has_lost = self.has_lost or trail.board.status is Status.LOST
            return Progress(trail, self.clicks + 1, self.assisted, has_lost)
        if event.kind is Kind.WASTED:
            return self._replace(clicks=self.clicks + 1)
        trail = self.trail.back() if event.kind is Kind.UNDO else self.trail
        return self._replace(trail=trail, assisted=True)


class Step(NamedTuple):
    before: Board
    event: Event
    after: Board


@dataclass(frozen=True, repr=False)
class Record:
    """A game from its first dig on. It holds its layout, so it never depends on the dealer."""

    mines: SquareSet
    start: Square | None = None
    """A square that the rules promise is safe, and where the first dig must be."""
    origin: Origin = Origin.FILE
    no_guess: bool = False
    events: tuple[Event, ...] = ()
    ms: int = 0
    """The time played."""
    started: datetime | None = None
    """When the first dig was made, in UTC."""
    daily: date | None = None
    player: str = ""
    """Whose game it is, if it came from someone else's file."""

    @property
    def level(self) -> Level:
        return Level(self.mines.shape.rows, self.mines.shape.cols, len(self.mines))

    @property
    def shared_board(self) -> Board:
        """The board for someone else to play, from the square that this game started on."""
        first = self.start or self.first_dig
        return Board.laid(self.mines, None if first in self.mines else first)

    @property
    def first_dig(self) -> Square | None:
        return next((event.square for event in self.events if event.kind is Kind.DIG), None)

    def beginning(self) -> Progress:
        trail = Trail.starting(Board.laid(self.mines, self.start))
        return Progress(trail, assisted=self.origin is Origin.RETRY)

    def progress(self) -> Progress:
        """Play the whole log."""
        return reduce(Progress.after, self.events, self.beginning())

    def steps(self) -> Iterator[Step]:
        """Every event in the order it happened, undone moves too."""
        progress = self.beginning()
        for event in self.events:
            before, progress = progress.board, progress.after(event)
            yield Step(before, event, progress.board)

    def kept_events(self) -> list[Event]:
        """The moves that weren't undone, and the wasted clicks among them."""
        kept: list[Event] = []
        for event in self.events:
            if event.kind is Kind.UNDO:
                while kept and kept.pop().move is None:
                    pass
            elif event.kind not in ASSISTS:
                kept.append(event)
        return kept
