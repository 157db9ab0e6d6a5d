"""The game in progress: the one mutable thing, which both front ends drive."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce

from minesweeper_tui.dealer.deal import deal
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.move import IllegalMove, Move, Reason
from minesweeper_tui.engine.record import Event, EventKind, GameState, Origin, Record, UndoStack
from minesweeper_tui.engine.score import Score
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.game.clock import Clock, Stopwatch
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.saving import Saver, summarise
from minesweeper_tui.game.setup import Setup


class Game:
    """Each change is stored before its method returns, so a screen never shows an unsaved move."""

    def __init__(self, setup: Setup, game_store: GameStore, clock: Clock) -> None:
        self.setup = setup
        self.origin = game_store.origin_of(setup, clock.today())
        self.paused = False
        self.new_best = False
        self._game_store = game_store
        self._clock = clock
        self._stopwatch = Stopwatch(clock)
        self._saver = Saver(game_store)
        self._record_header: Record | None = None  # the record without its log, once begun
        self._events: list[Event] = []
        self._state = GameState(UndoStack.starting(setup.given or Board.undealt(setup.level)))
        self._asked: EventKind | None = None
        self._resumed_at: int | None = None

    @classmethod
    def resumed(cls, game_id: int, game_store: GameStore, clock: Clock) -> Game:
        """A stored game, paused."""
        record, state = game_store.replayed(game_id)
        game = cls._continuing(record, state, game_store, clock)
        game._saver.continue_stored(game_id, len(record.events))
        game.paused, game._resumed_at = not game.board.over, record.ms
        return game

    @classmethod
    def retry(cls, original: Record, place: int, game_store: GameStore, clock: Clock) -> Game:
        """A new, assisted game from just before the event at `place`."""
        events = replace(original, events=original.events[:place]).kept_events()
        record = Record(
            original.mines,
            original.start,
            Origin.RETRY,
            original.dealing,
            tuple(events),
            ms=original.events[place].ms,
            started=clock.now(),
        )
        game = cls._continuing(record, record.state(), game_store, clock)
        with game_store.tolerating_errors():
            game_store.store.mark_as_seen(original)
        game._stopwatch.start()
        game._save_move()
        return game

    @classmethod
    def _continuing(
        cls, record: Record, state: GameState, game_store: GameStore, clock: Clock
    ) -> Game:
        board = record.beginning().board
        game = cls(Setup(board.level, record.dealing, None, board, record.daily), game_store, clock)
        game.origin = record.origin
        game._record_header, game._events = replace(record, events=()), list(record.events)
        game._state = state
        game._stopwatch = Stopwatch(clock, record.ms)
        return game

    @property
    def id(self) -> int | None:
        return self._saver.game_id

    @property
    def board(self) -> Board:
        return self._state.board

    @property
    def moves(self) -> int:
        return self._state.undo_stack.moves

    @property
    def last_move(self) -> Move | None:
        return self._state.undo_stack.last_move

    @property
    def assisted(self) -> bool:
        return self._state.assisted

    @property
    def ms(self) -> int:
        return self._stopwatch.ms

    @property
    def begun(self) -> bool:
        return self._record_header is not None

    @property
    def ticking(self) -> bool:
        return self._stopwatch.running

    @property
    def peek_would_assist(self) -> bool:
        return not (self.board.over or self.assisted or self.origin is Origin.IMPORTED)

    @property
    def score(self) -> Score:
        return Score.of(self._state, self.ms)

    @property
    def record(self) -> Record:
        assert self._record_header, "a game has a record from its first dig on"
        return replace(self._record_header, events=tuple(self._events), ms=self.ms)

    def deal(self, first: Square, progress: Callable[[float], None] | None = None) -> Board:
        """The layout for a first dig. It changes nothing, so a worker thread may call it."""
        setup = self.setup
        return deal(setup.level, first, setup.seed, logic=setup.dealing.logic, progress=progress)

    def play(self, move: Move, dealt: Board | None = None) -> Board:
        """Make a move, or raise `IllegalMove`. A first dig deals, unless given what `deal` did."""
        self.resume()
        self._asked = None
        if self.board.needs_deal(move):
            mines = (dealt or self.deal(move.square)).mines
            self._state = Record(mines, move.square, events=tuple(self._events)).state()
        try:
            self._log(Event.of(self.ms, move))
        except IllegalMove as refusal:
            if self.begun and refusal.reason not in (Reason.GAME_OVER, Reason.OFF_BOARD):
                self._log(Event(self.ms, EventKind.WASTED, move.square))
            raise
        return self.board

    def flag_around(self, square: Square) -> SquareSet:
        """Place a number's `Board.sure_flags` at one stroke, a click each, and return them."""
        if flags := self.board.sure_flags(square):
            self.resume()
            self._asked, ms = None, self.ms
            self._log(*(Event.of(ms, Move.flag(at)) for at in flags))
        return flags

    @property
    def can_undo(self) -> bool:
        return self.begun and self._state.can_undo

    def assist(self, kind: EventKind) -> bool:
        """A slipped finger must not cost a record, so a first assist has to be asked for twice."""
        confirmed, self._asked = self.assisted or self._asked is kind, kind
        if confirmed:
            self.accept_assist(kind)
        return confirmed

    def accept_assist(self, kind: EventKind) -> None:
        """`assist`, for a player who has already agreed."""
        if kind is not EventKind.PEEK:
            self.resume()
        self._log(Event(self.ms, kind))

    def forget_request(self) -> None:
        """The player did something else, so a first assist has to be asked for twice again."""
        self._asked = None

    def pause(self) -> None:
        if self.ticking:
            self._stopwatch.stop()
            self.paused, self._asked = True, None
            self._saver.save_clock(self.ms)

    def save_clock(self) -> None:
        if self.ticking:
            self._saver.save_clock(self.ms)

    def resume(self) -> None:
        """Start the clock, from another window's time if that is later. Every move does this."""
        if not self.board.over:
            self._stopwatch.catch_up(self._saver.stored_clock())
        if self.paused:
            self.paused = False
            self._stopwatch.start()

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """Stop the clock for a while. It leaves the store alone, so a signal handler may use it."""
        ticking = self.ticking
        self._stopwatch.stop()
        try:
            yield
        finally:
            if ticking:
                self._stopwatch.start()

    def close(self) -> None:
        """The program is ending: keep the game, and its clock."""
        self.pause()
        self._game_store.save_when_possible(self._save_if_behind)

    def leave(self) -> None:
        """Another game takes this one's place."""
        kinds = (
            event.kind for event in reversed(self._events) if event.kind is not EventKind.WASTED
        )
        barely_begun = self.moves == 1 and next(kinds) is EventKind.DIG and not self.assisted
        # Keep the daily, or a player could see its opening and start again. Keep a resumed game
        # whose clock has run here, or another window that holds it would get that time for free.
        kept = self.board.over or self.setup.daily or self._resumed_at not in (None, self.ms)
        if barely_begun and not kept:
            self._stopwatch.stop()
            self._saver.drop()
        else:
            self.close()

    def _save_if_behind(self) -> bool:
        if self._saver.behind:
            self._save()
        return not self._saver.behind

    def _log(self, *events: Event) -> None:
        for event in events:
            self._state = self._state.after(event)
            self._events.append(event)
        if not self.begun and event.kind is EventKind.DIG:
            self._begin()
        if self.board.over:
            self._stopwatch.stop(at=event.ms)
        elif self.begun and not self.paused:
            self._stopwatch.start()
        if self.begun:
            self._save_move()

    def _save_move(self) -> None:
        self._game_store.save_left_games()
        self._saver.note_move()
        self._save()

    def _begin(self) -> None:
        board, setup, now = self.board, self.setup, self._clock.now()
        # Midnight may have passed, or another window may have begun today's board.
        self.origin = self._game_store.origin_of(setup, now.date())
        self._record_header = Record(
            board.mines, board.start, self.origin, setup.dealing, started=now, daily=setup.daily
        )
        if setup.given is None:
            self._game_store.remember_level(setup.level)

    def _save(self) -> None:
        forked = self._saver.forked_from is not None
        summary = summarise(self._state, self.origin, self.ms, forked=forked)
        level, dealing = self.setup.level, self.setup.dealing
        self.new_best = summary.ranked and self.ms < self._game_store.best_time(level, dealing)
        if merge := self._saver.save(self._events, summary, lambda: self.record):
            self._merge(*merge)
            self._save()

    def _merge(self, place: int, theirs: Sequence[Event]) -> None:
        """Put another window's events into the log. They are ones that don't change the board."""
        if theirs:
            # Time never goes back in a log, and that window's clock may be ahead.
            ms = theirs[-1].ms
            ours = [event._replace(ms=max(event.ms, ms)) for event in self._events[place:]]
            self._events[place:] = [*theirs, *ours]
            self._state = reduce(GameState.after, theirs, self._state)
            self._stopwatch.catch_up(ms)
