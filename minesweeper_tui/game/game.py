"""The game in progress: the one mutable thing, which both front ends drive."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import TYPE_CHECKING, TypeAlias

from minesweeper_tui.dealer.deal import deal
from minesweeper_tui.dealer.guesses import may_be_a_guess
from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.move import IllegalMove, Move, Reason
from minesweeper_tui.engine.race import Race
from minesweeper_tui.engine.record import Event, EventKind, GameState, Origin, Record, UndoStack
from minesweeper_tui.engine.score import Score
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.game.clock import Clock, Stopwatch
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.journey import stage_of
from minesweeper_tui.game.saving import Saver, summarise
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.storage.store import RECORDS_KEPT

if TYPE_CHECKING:
    from minesweeper_tui.dealer.fair import Ruling
    from minesweeper_tui.game.stages import Award

Prepared: TypeAlias = "Board | Ruling | None"

_DEALT_AT_ONCE = 2500  # squares


class Game:
    """A game in progress stores each change at once, so a screen never shows an unsaved move."""

    def __init__(self, setup: Setup, game_store: GameStore, clock: Clock) -> None:
        board = setup.given or Board.undealt(setup.level)
        self.setup = setup
        self.origin = game_store.origin_of(setup, board, clock.now())
        self.paused = False
        self.times_to_beat: list[int] | None = None
        """The best times before this game, once it has ended with a time that counts."""
        self.award: Award | None = None
        """The stars that it earned, once a stage has been won."""
        self.finishes_chapter = False
        self.origin_is_unchecked = False
        """Whether the store failed at the first dig, so the board may yet prove to be known."""
        self.game_store = game_store
        self._clock = clock
        self._stopwatch = Stopwatch(clock)
        self._saver = Saver(game_store)
        self._record_header: Record | None = None  # the record without its log, once begun
        self._events: list[Event] = []
        self._state = GameState(UndoStack.starting(board), assisted=self.origin is Origin.RETRY)
        self._asked: EventKind | None = None
        self._resumed_at: int | None = None

    @classmethod
    def resumed(cls, game_id: int, game_store: GameStore, clock: Clock) -> Game:
        """Load a stored game, with its clock paused."""
        record, state = game_store.replayed(game_id)
        game = cls._continuing(record, state, game_store, clock)
        game._saver.continue_stored(game_id, len(record.events))
        game.paused, game._resumed_at = not game.board.over, record.ms
        return game

    @classmethod
    def retry(cls, original: Record, place: int, game_store: GameStore, clock: Clock) -> Game:
        """Start an assisted game just before the event at `place`. Its first move stores it."""
        record = original.retried_from(place, clock.now())
        game = cls._continuing(record, record.state(), game_store, clock)
        game_store.mark_as_seen(original)
        game._stopwatch.start()
        return game

    @classmethod
    def _continuing(
        cls, record: Record, state: GameState, game_store: GameStore, clock: Clock
    ) -> Game:
        board = Board.laid(record.starting_mines, record.start)
        setup = Setup(board.level, record.dealing, None, board, record.daily, stage=record.stage)
        game = cls(setup, game_store, clock)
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
    def before_last_move(self) -> Board:
        return self._state.undo_stack.back().board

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
    def guesses_are_protected(self) -> bool:
        """Whether a forced guess can't be a mine. An undo may end that, even in a fair game."""
        seen = self._state.seen_before_undo
        return self.setup.dealing.fair and not (seen and seen - self.board.opened)

    @property
    def score(self) -> Score:
        return Score.of(self._state, self.ms)

    @property
    def rank(self) -> int | None:
        """Its place among the best ten times, from 1, if it has one."""
        if self.times_to_beat is None:
            return None
        rank = bisect_right(self.times_to_beat, self.ms) + 1
        return rank if rank <= RECORDS_KEPT else None

    @property
    def stars(self) -> int:
        return self.award.stars if self.award else 0

    @property
    def record(self) -> Record:
        assert self._record_header, "a game has a record from its first dig on"
        return replace(self._record_header, events=tuple(self._events), ms=self.ms)

    @property
    def races(self) -> list[Race]:
        """Ask the store for this board's races: one for each message that came with it."""
        mines = self._record_header.starting_mines if self._record_header else self.board.mines
        races, fair = self.game_store.known_board(mines).races, self.setup.dealing.fair
        return [race for race in races if race.yours or race.theirs.fair == fair]

    def may_be_slow(self, move: Move) -> bool:
        """Whether this move has work for `prepare` that the player could notice."""
        if self.board.needs_deal(move):
            return self.setup.dealing.no_guess or self.setup.level.area > _DEALT_AT_ONCE
        return self._needs_ruling(move)

    def prepare(self, move: Move, progress: Callable[[float], None] | None = None) -> Prepared:
        """Do a move's slow part: a deal, or a fair ruling. It changes nothing, so a thread may."""
        if self.board.needs_deal(move):
            level, seed, logic = self.setup.level, self.setup.seed, self.setup.dealing.logic
            return deal(level, move.square, seed, logic=logic, progress=progress)
        if not self._needs_ruling(move):
            return None
        from minesweeper_tui.dealer.fair import ruling

        return ruling(self._state, move, progress and partial(progress, 0))

    def play(self, move: Move, prepared: Prepared = None) -> Board:
        """Make a move, or raise `IllegalMove`. It calls `prepare`, unless given that result."""
        self.resume()
        self._asked = None
        prepared, ruling = prepared or self.prepare(move), None
        if not isinstance(prepared, Board):
            ruling = prepared
        elif self.board.needs_deal(move):
            self._state = Record(prepared.mines, move.square, events=tuple(self._events)).state()
        try:
            self._log(Event.of(self.ms, move), ruling=ruling)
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
            first, *rest = flags
            also = (Event(ms, EventKind.ALSO_FLAG, square) for square in rest)
            self._log(Event(ms, EventKind.FLAG, first), *also)
        return flags

    @property
    def can_undo(self) -> bool:
        return self.begun and self._state.can_undo

    def assist(self, kind: EventKind) -> bool:
        """Log help, and return whether it was given. A game's first must be asked for twice."""
        confirmed, self._asked = self.assisted or self._asked is kind, kind
        if confirmed:
            self.accept_assist(kind)
        return confirmed

    def accept_assist(self, kind: EventKind) -> None:
        """Log help that the player has already agreed to, without asking twice."""
        if kind is not EventKind.PEEK:
            self.resume()
        times = self._moves_in_last_stroke() if kind is EventKind.UNDO else 1
        self._log(*[Event(self.ms, kind)] * times)

    def forget_request(self) -> None:
        """The player did something else, so a first assist has to be asked for twice again."""
        self._asked = None

    def pause(self) -> None:
        if self.ticking:
            self._stopwatch.stop()
            self.paused, self._asked = True, None
            self._saver.save_clock(self.ms)

    def save_clock(self) -> None:
        """Store the time played. Call this every few seconds, so a killed process loses little."""
        if self.ticking:
            self._saver.save_clock(self.ms)

    def resume(self) -> None:
        """Start the clock, from another window's time if that is later. Every move does this."""
        if not self.board.over:
            self._stopwatch.catch_up(self._saver.stored_clock())
        if self.paused:
            self.paused = False
            self._stopwatch.start()

    def close(self) -> None:
        """Stop the clock and save the game, as the program ends."""
        self.pause()
        self.game_store.save_unsaved()

    def set_aside(self) -> None:
        """Keep the game, but don't open it at the next launch."""
        self.close()
        if not self.board.over:
            self._saver.set_aside()

    def leave(self) -> None:
        """Close the game to make way for another. One that was barely begun is deleted."""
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

    def _needs_ruling(self, move: Move) -> bool:
        return self.setup.dealing.fair and may_be_a_guess(self.board, move)

    def _moves_in_last_stroke(self) -> int:
        """Count the moves that one undo takes back. Flags placed together are undone together."""
        moves = undone = 0
        for event in reversed(self._events):
            if event.kind is EventKind.UNDO:
                undone += 1
            elif event.move and undone:
                undone -= 1
            elif event.move:
                moves += 1
                if event.kind is not EventKind.ALSO_FLAG:
                    break
        return moves

    def _log(self, *events: Event, ruling: Ruling | None = None) -> None:
        before = self.board
        state = self._state.with_mines(ruling.mines) if ruling and ruling.rescued else self._state
        state, event = reduce(GameState.after, events, state), events[-1]
        header = self._record_header
        if header is None and event.kind is EventKind.DIG:
            header = self._new_header(before)
            state = state._replace(assisted=state.assisted or header.origin is Origin.RETRY)
        if header and ruling and ruling.forced:
            header = ruling.added_to(header)
        # The layout changes before the log grows, so the log always replays on it.
        self._state, self._record_header = state, header
        self._events += events
        if self.board.over:
            self._stopwatch.stop(at=event.ms)
        elif self.begun and not self.paused:
            self._stopwatch.start()
        if header:
            if self.moves > 1 or self.board.over:
                self.game_store.note_seen(header.starting_mines)
            self._saver.request(self._events, self._save)
        if self.setup.stage and self.board.status is Status.WON and self.award is None:
            self._award_stars(self.setup.stage)

    def _award_stars(self, stage: int) -> None:
        from minesweeper_tui.game.stages import award

        self.award = award(self.record, self._state)
        if self.award.stars:
            chapter, game_store = stage_of(stage).chapter, self.game_store
            was_finished = game_store.journey().has_finished(chapter)
            game_store.add_stars(stage, self.award.stars)
            self.finishes_chapter = game_store.journey().has_finished(chapter) and not was_finished

    def _new_header(self, board: Board) -> Record:
        setup, now = self.setup, self._clock.now()
        # Midnight may have passed, or another window may have played this board.
        self.origin = self.game_store.origin_of(setup, board, now)
        self.origin_is_unchecked = bool(self.game_store.trouble) and not setup.is_fresh
        if setup.given is None:
            self.game_store.remember_level(setup.level)
        return Record(
            board.mines,
            board.start,
            self.origin,
            setup.dealing,
            started=now,
            daily=setup.daily,
            stage=setup.stage,
        )

    def _save(self) -> None:
        if self.origin_is_unchecked:
            self._check_origin()
        assert self._record_header
        forked = self._saver.forked_from is not None
        summary = summarise(self._state, self.origin, self.ms, forked=forked)
        level, dealing = self.setup.level, self.setup.dealing
        self.times_to_beat = self.game_store.best_times(level, dealing) if summary.ranked else None
        if merge := self._saver.save(self._record_header, self._events, summary):
            self._merge(*merge)
            self._save()

    def _check_origin(self) -> None:
        """Ask the store whether this board had been seen. Raise `StoreError` if it can't say."""
        header = self._record_header
        assert header
        assert header.started
        known = self.game_store.store.known_board(header.starting_mines)
        self.origin, self.origin_is_unchecked = self.setup.origin_on(known, header.started), False
        self._record_header = replace(header, origin=self.origin)
        if self.origin is Origin.RETRY:
            self._state = self._state._replace(assisted=True)

    def _merge(self, place: int, theirs: Sequence[Event]) -> None:
        """Put another window's events into the log. They are ones that don't change the board."""
        if theirs:
            # Time never goes back in a log, and that window's clock may be ahead.
            ms = theirs[-1].ms
            ours = [event._replace(ms=max(event.ms, ms)) for event in self._events[place:]]
            self._events[place:] = [*theirs, *ours]
            self._state = reduce(GameState.after, theirs, self._state)
            self._stopwatch.catch_up(ms)
