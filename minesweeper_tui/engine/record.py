"""A whole game: its board and a log. Saving, undo, replay, review and export all read this."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.level import Dealing, Level
from minesweeper_tui.engine.move import Action, IllegalMove, Move, Reason
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet

# Keeping every board of a 255x255 game would take hundreds of megabytes.
_MOVES_PER_CHECKPOINT = 32


class Origin(StrEnum):
    """Where a game's board came from. These values are stored."""

    DEALT = "dealt"
    SEED = "seed"
    FILE = "file"  # or a code
    DAILY = "daily"
    LATE = "late"  # the first try at a daily board, after its day
    PRACTICE = "practice"  # a daily board again, or before its day
    RETRY = "retry"  # from a review, or on a board that the player has seen
    JOURNEY = "journey"
    IMPORTED = "imported"  # played elsewhere, and added to the history from a file

    @property
    def is_replayed(self) -> bool:
        """Whether its player may have known the board."""
        return self in (Origin.RETRY, Origin.PRACTICE)


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"

    @classmethod
    def of(cls, board: Board) -> Result:
        return cls(board.status.value) if board.over else cls.UNFINISHED


class EventKind(StrEnum):
    """What an event is. These values are stored."""

    DIG = "dig"
    CHORD = "chord"
    FLAG = "flag"
    ALSO_FLAG = "also-flag"  # placed at one stroke with the flag before it
    QUESTION = "question"
    WASTED = "wasted"  # a click on the board that the rules refused
    SWEPT = "swept"  # another program took a wrong flag off as it opened an area: no click
    UNDO = "undo"
    HINT = "hint"
    ODDS = "odds"
    PEEK = "peek"  # reviewed or exported before it was finished


ASSISTS = frozenset({EventKind.UNDO, EventKind.HINT, EventKind.ODDS, EventKind.PEEK})
FLAGS = frozenset({EventKind.FLAG, EventKind.ALSO_FLAG})
_KINDS = {action: EventKind(action.value) for action in Action}
_ACTIONS = {kind: action for action, kind in _KINDS.items()}
_ACTIONS |= {EventKind.ALSO_FLAG: Action.FLAG, EventKind.SWEPT: Action.FLAG}


class Event(NamedTuple):
    ms: int
    """The game's clock, which starts at the first dig."""
    kind: EventKind
    square: Square | None = None
    """The square of a move, or of a wasted click on the board. Other events have none."""

    @classmethod
    def of(cls, ms: int, move: Move) -> Event:
        return cls(ms, _KINDS[move.action], move.square)

    @property
    def move(self) -> Move | None:
        action = _ACTIONS.get(self.kind)
        return Move(action, self.square) if action and self.square else None


class UndoStack(NamedTuple):
    """A board that can be undone. An undo replays all but the last move from `checkpoint`."""

    board: Board
    moves: int
    """How many digs and chords led here."""
    checkpoint: Board
    recent: tuple[Move, ...]
    earlier: UndoStack | None

    @classmethod
    def starting(cls, board: Board) -> UndoStack:
        return cls(board, 0, board, (), None)

    @property
    def last_move(self) -> Move | None:
        return self.recent[-1] if self.recent else None

    def then(self, move: Move) -> UndoStack:
        board = self.board.apply(move)
        moves = self.moves + 1 if move.digs else self.moves
        if len(self.recent) == _MOVES_PER_CHECKPOINT:
            return UndoStack(board, moves, self.board, (move,), self)
        return UndoStack(board, moves, self.checkpoint, (*self.recent, move), self.earlier)

    def back(self) -> UndoStack:
        """The stack with its last move undone. With no move to undo, it is unchanged."""
        if not self.recent:
            return self
        kept, undone = self.recent[:-1], self.recent[-1]
        layout = self.board.layout  # A fair game's may have changed since the checkpoint.
        if self.earlier and not kept:
            return self.earlier._replace(board=self.earlier.board.with_layout(layout))
        board = reduce(Board.apply, kept, self.checkpoint.with_layout(layout))
        moves = self.moves - 1 if undone.digs else self.moves
        return UndoStack(board, moves, self.checkpoint, kept, self.earlier)


class GameState(NamedTuple):
    """The state of a game after some of its events: the board, the clicks and any help taken."""

    undo_stack: UndoStack
    clicks: int = 0
    assisted: bool = False
    has_lost: bool = False
    """Whether a mine was ever hit, even if that was undone."""
    seen_before_undo: SquareSet | None = None
    """Every square that was open, or had exploded, when some move was undone."""

    @property
    def board(self) -> Board:
        return self.undo_stack.board

    @property
    def can_undo(self) -> bool:
        """Whether a move can be undone. A win can't: that could only cost the player a record."""
        return self.undo_stack.last_move is not None and self.board.status is not Status.WON

    def after(self, event: Event) -> GameState:
        """The state after one more event. Raises `IllegalMove` if the rules refuse it."""
        if move := event.move:
            undo_stack = self.undo_stack.then(move)
            has_lost = self.has_lost or bool(undo_stack.board.exploded)
            clicks = self.clicks if event.kind is EventKind.SWEPT else self.clicks + 1
            return GameState(undo_stack, clicks, self.assisted, has_lost, self.seen_before_undo)
        if event.kind is EventKind.WASTED:
            return self._replace(clicks=self.clicks + 1)
        if event.kind is not EventKind.UNDO:
            return self._replace(assisted=True)
        if (last := self.undo_stack.last_move) and not self.can_undo:
            raise IllegalMove(Reason.WIN_STANDS, last.square)
        seen = self.board.opened | self.board.exploded
        if self.seen_before_undo:
            seen |= self.seen_before_undo
        return self._replace(
            undo_stack=self.undo_stack.back(), assisted=True, seen_before_undo=seen
        )

    def with_mines(self, mines: SquareSet) -> GameState:
        """This state with the mines moved by a rescue. They must agree with all that was shown."""
        board = self.board.with_layout(Layout(mines))
        return self._replace(undo_stack=self.undo_stack._replace(board=board))


class Transition(NamedTuple):
    before: Board
    event: Event
    after: Board


@dataclass(frozen=True, repr=False)
class Record:
    """A game from its first dig on. It holds its layout, so it never depends on the dealer.

    >>> mines = Level(2, 4, 1).shape.of([Square.parse("D1")])
    >>> digs = Event.of(0, Move.parse("A1")), Event.of(900, Move.parse("D1"))
    >>> Record(mines, events=digs).state().board
    <Board 2x4/1, lost, 6 open>
    >>> Record(mines, events=(*digs, Event(2000, EventKind.UNDO))).state().board
    <Board 2x4/1, playing, 6 open>
    """

    mines: SquareSet
    """Where the mines are. In a fair game this is the latest layout, and the log replays on it."""
    start: Square | None = None
    """A square that the rules promise is safe, and where the first dig must be."""
    origin: Origin = Origin.FILE
    dealing: Dealing = Dealing.CLASSIC
    events: tuple[Event, ...] = ()
    ms: int = 0
    """The time played."""
    started: datetime | None = None
    """When the first dig was made: in UTC, or naive if it is from a file that named no zone."""
    daily: date | None = None
    player: str = ""
    """Whose game it is, if it came from someone else's file."""
    mines_could_move: bool = False
    """Whether the replay's mode could move mines in play. If so, `mines` is the final layout."""
    first_mines: SquareSet | None = None
    """The layout that a fair game began with, if a rescue has changed it."""
    forced: tuple[Square, ...] = ()
    """The guesses that the fair rules protected."""
    rescued: tuple[Square, ...] = ()
    """The protected guesses that held a mine until a rescue moved it."""
    stage: int | None = None
    """The stage of the journey that it was played for."""

    @property
    def starting_mines(self) -> SquareSet:
        return self.first_mines or self.mines

    @property
    def rescues(self) -> int:
        return len(self.rescued)

    @property
    def level(self) -> Level:
        return Layout(self.mines).level

    @property
    def shared_board(self) -> Board:
        """The board for someone else to play, from the square that this game started on."""
        first, mines = self.start or self.first_dig, self.starting_mines
        return Board.laid(mines, None if first in mines else first)

    @property
    def first_dig(self) -> Square | None:
        return next((event.square for event in self.events if event.kind is EventKind.DIG), None)

    def beginning(self) -> GameState:
        undo_stack = UndoStack.starting(Board.laid(self.mines, self.start))
        return GameState(undo_stack, assisted=self.origin is Origin.RETRY)

    def state(self) -> GameState:
        """Play the whole log."""
        return reduce(GameState.after, self.events, self.beginning())

    def steps(self) -> Iterator[Transition]:
        """Each event, with the boards before and after it. Undone moves are included."""
        state = self.beginning()
        for event in self.events:
            before, state = state.board, state.after(event)
            yield Transition(before, event, state.board)

    def kept_places(self) -> list[int]:
        """The indices in `events` of the moves and wasted clicks that weren't undone."""
        kept: list[int] = []
        for place, event in enumerate(self.events):
            if event.kind is EventKind.UNDO:
                while kept and self.events[kept.pop()].move is None:
                    pass
            elif event.kind not in ASSISTS:
                kept.append(place)
        return kept

    def kept_events(self) -> list[Event]:
        return [self.events[place] for place in self.kept_places()]

    def retried_from(self, place: int, started: datetime) -> Record:
        """A new game made of the moves that stood just before the event at `place`."""
        before = replace(self, events=self.events[:place])
        opened = before.state().board.opened if self.forced else ()
        return Record(
            self.mines,
            self.start,
            Origin.RETRY,
            self.dealing,
            tuple(before.kept_events()),
            ms=self.events[place].ms,
            started=started,
            first_mines=self.first_mines,
            forced=tuple(square for square in self.forced if square in opened),
            rescued=tuple(square for square in self.rescued if square in opened),
        )
