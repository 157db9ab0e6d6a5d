"""A run of puzzles in which only the first try counts: today's training, or practice of a topic.

A front end runs the `searches`, perhaps ahead of time and in a thread. It calls `begin` as it
shows each puzzle, and passes every answer through `judged`. Where a session stands is worked out
from the stored tries, so it can be left at any moment.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial

from minesweeper_tui.coach.page import Page, hardest
from minesweeper_tui.coach.review.topics import Habit, Topic
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.record import Record, Result
from minesweeper_tui.engine.wording import seconds
from minesweeper_tui.game.clock import Clock, Stopwatch
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.history.progress import recent_costs
from minesweeper_tui.learn import endings, exercises
from minesweeper_tui.learn.daily import daily_puzzle
from minesweeper_tui.learn.drills import drill_puzzle, next_return
from minesweeper_tui.learn.endings import Ending, Round
from minesweeper_tui.learn.guessing import GuessPuzzle
from minesweeper_tui.learn.lessons import lesson_on
from minesweeper_tui.learn.puzzle import Attempt, AttemptState, Puzzle
from minesweeper_tui.learn.topics import TOPICS, choose_topic, weights
from minesweeper_tui.learn.waiting import (
    DAILY_PUZZLES,
    FRESH_PUZZLES,
    TrainingLog,
)
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.storage.training import FirstTry, Part, StoredDrill, TryResult

PRACTICE_PUZZLES = 10
_TRIES_REMEMBERED = 1000
_CLOCK_LEFT_AT = "training clock"
_RESULTS = {
    AttemptState.SOLVED: TryResult.RIGHT,
    AttemptState.WRONG: TryResult.WRONG,
    AttemptState.SHOWN: TryResult.SHOWN,
}


@dataclass(frozen=True)
class SessionPuzzle:
    part: Part
    puzzle: Puzzle
    question: Page
    topic: Topic
    drill: StoredDrill | None = None


Search = Callable[[CancelCheck | None], SessionPuzzle | None]
"""A search finds one puzzle, without the store. If it gives None, go on to the next search."""


class Session(ABC):
    def __init__(
        self, game_store: GameStore, clock: Clock, day: date, sizes: dict[Part, int]
    ) -> None:
        self.day = day
        self.sizes = sizes
        """How many puzzles each part has, in order."""
        self.tries: list[FirstTry] = []
        self.current: SessionPuzzle | None = None
        self.first_try: FirstTry | None = None
        """The first try at the current puzzle, once it has been made."""
        self.watch = Stopwatch(clock)
        self._game_store, self._clock = game_store, clock
        self._log = TrainingLog(game_store)
        self._comes_back, self._slot = "", 0

    @abstractmethod
    def searches(self) -> Iterator[Search]:
        """Yield a search for each puzzle that is left. Each is chosen when it is asked for."""

    @abstractmethod
    def ending(self) -> Ending: ...

    def tries_in(self, part: Part) -> list[FirstTry]:
        return [tried for tried in self.tries if tried.part is part]

    def slots_left(self, part: Part) -> list[int]:
        """The places with no try yet. A try that was lost leaves a gap, which comes first."""
        tried = {tried.slot for tried in self.tries_in(part)}
        return [slot for slot in range(self.sizes[part]) if slot not in tried]

    def results(self) -> list[list[TryResult | None]]:
        """List each part's results, with None for a puzzle that hasn't been tried."""
        made = {(tried.part, tried.slot): tried.result for tried in self.tries}
        sizes = self.sizes.items()
        return [[made.get((part, slot)) for slot in range(size)] for part, size in sizes if size]

    @property
    def topic(self) -> Topic:
        assert self.current
        return self.current.topic

    @property
    def needs_lesson(self) -> bool:
        """Whether the current puzzle was missed, and its lesson hasn't been done."""
        if self.first_try is None or self.first_try.right:
            return False
        return not self._game_store.has_done_lesson(lesson_on(self.topic).id)

    @property
    def place(self) -> tuple[str, str]:
        """Name the current puzzle's part and place, such as `("Daily five", "2 of 5")`."""
        assert self.current
        part = self.current.part
        others = {Part.PRACTICE: self.topic.label, Part.OTHER_DAY: f"Daily five of {self.day}"}
        number = self._slot + 1
        return (endings.PART_NAMES | others)[part], f"{number} of {self.sizes[part]}"

    def begin(self, puzzle: SessionPuzzle) -> None:
        self.current, self.first_try, self._comes_back = puzzle, None, ""
        self._slot = min(self.slots_left(puzzle.part), default=self.sizes[puzzle.part])
        left_at, _, ms = self._game_store.recall(_CLOCK_LEFT_AT).rpartition(" ")
        carried_on = left_at == self._bookmark and ms.isdecimal()
        self.watch = Stopwatch(self._clock, int(ms) if carried_on else 0)
        self.watch.start()

    @property
    def ticking(self) -> bool:
        return self.watch.running

    def pause(self) -> None:
        """Stop the clock and store its time, so that leaving a puzzle gains nothing."""
        if self.watch.running:
            self.watch.stop()
            if self.current and self.current.part is not Part.PRACTICE:
                self._game_store.remember(_CLOCK_LEFT_AT, f"{self._bookmark} {self.watch.ms}")

    def resume(self) -> None:
        if self.current and not self.first_try:
            self.watch.start()

    def judged(self, attempt: Attempt) -> Attempt:
        """Store the attempt if it is a first try. If solved, its reply names the pattern."""
        assert self.current
        if attempt.state is AttemptState.UNSOLVED:
            return attempt
        # A board may have two ways forward. The one that was taken or shown is the one to name.
        taken = None if attempt.state is AttemptState.WRONG else hardest(attempt.why)
        if taken and self.current.topic is not Habit.GUESS:
            self.current = replace(self.current, topic=taken)
        if not self.first_try:
            self.watch.stop()
            self.first_try = self._record(self.current, _RESULTS[attempt.state])
        if attempt.state is not AttemptState.SOLVED or not attempt.reply:
            return attempt
        right = f"Right, in {seconds(self.first_try.ms)}."
        words = [right if self.first_try.right else "Yes, though only the first try counts."]
        if self.current.topic is Habit.GUESS:
            words.append(attempt.reply.text)
        elif self.current.part is not Part.PRACTICE:
            words.append(f"The pattern: {self.current.topic.label}.")
        text = " ".join([*words, self._comes_back]).strip()
        return replace(attempt, reply=attempt.reply.saying(text))

    @property
    def _bookmark(self) -> str:
        """This text identifies the current puzzle until its first try, so its clock can be kept."""
        assert self.current
        return f"{self.day} {self.current.part} {len(self.tries)}"

    def _record(self, puzzle: SessionPuzzle, result: TryResult) -> FirstTry:
        part, slot, now = puzzle.part, self._slot, self._clock.now()
        tried = FirstTry(now, self.day, part, slot, puzzle.topic, result, self.watch.ms)
        # A day can have any number of rounds of practice, so they are stored with no slot.
        stored = self._log.add(tried._replace(slot=None) if part is Part.PRACTICE else tried)
        self.tries.append(stored._replace(slot=slot))
        self.tries.sort(key=lambda tried: (list(Part).index(tried.part), tried.slot))
        return stored

    def _daily_searches(self, part: Part) -> list[Search]:
        return [partial(_daily, part, self.day, slot) for slot in self.slots_left(part)]


class Today(Session):
    """The daily five, the player's own positions that are due, and fresh puzzles."""

    def __init__(self, game_store: GameStore, clock: Clock) -> None:
        sizes = {Part.DAILY: DAILY_PUZZLES, Part.OWN: 0, Part.FRESH: FRESH_PUZZLES}
        day = clock.today()
        super().__init__(game_store, clock, day, sizes)
        self.tries = [
            tried for tried in self._log.tries_of(day) if tried.part is not Part.OTHER_DAY
        ]
        self._count_own_positions()

    def searches(self) -> Iterator[Search]:
        yield from self._daily_searches(Part.DAILY)
        # They are counted again, since the latest game may have been studied meanwhile.
        for drill in self._count_own_positions():
            record = None
            with self._game_store.reading():
                record = self._game_store.store.load(drill.game)
            if record:
                yield partial(_own, drill, record)
        topics = [tried.topic for tried in self.tries_in(Part.FRESH)]
        for slot in self.slots_left(Part.FRESH):
            seed = f"fresh {self.day} {slot}"
            topic = choose_topic(weights(self._history(), self._costs()), topics, Stream(seed))
            topics.append(topic)
            yield partial(_fresh, Part.FRESH, topic, seed)

    def ending(self) -> Ending:
        streak = self._log.streak(self._clock.now())
        own_tomorrow = len(self._log.own_positions_left(self.day + timedelta(days=1), []))
        earlier = [tried for tried in self._history() if tried.day != self.day]
        ending = endings.of_today(self.day, self.tries, earlier, streak, own_tomorrow)
        return replace(ending, offers_daily_board=not self._has_finished_daily_board())

    def _has_finished_daily_board(self) -> bool:
        attempt = self._game_store.daily_attempt(self._clock.today())
        return bool(attempt and attempt.result is not Result.UNFINISHED)

    def _record(self, puzzle: SessionPuzzle, result: TryResult) -> FirstTry:
        tried = super()._record(puzzle, result)
        if puzzle.drill:
            recall, due = next_return(puzzle.drill, tried)
            self._log.schedule(puzzle.drill, recall, due)
            days = (due - self.day).days
            self._comes_back = f"It comes back {f'in {days} days' if days > 1 else 'tomorrow'}."
        return tried

    def _count_own_positions(self) -> list[StoredDrill]:
        left = self._log.own_positions_left(self.day, self.tries)
        self.sizes[Part.OWN] = len(self.tries_in(Part.OWN)) + len(left)
        return left

    def _history(self) -> list[FirstTry]:
        with self._game_store.reading():
            return self._log.stored.latest_tries(_TRIES_REMEMBERED)
        return self.tries

    def _costs(self) -> dict[str, int]:
        with self._game_store.reading():
            return recent_costs(self._game_store.store)
        return {}


class OtherDay(Session):
    """Another date's daily five. It earns no streak, and changes no first try already made."""

    def __init__(self, game_store: GameStore, clock: Clock, day: date) -> None:
        super().__init__(game_store, clock, day, {Part.OTHER_DAY: DAILY_PUZZLES})
        fives = [
            tried for tried in self._log.tries_of(day) if tried.part in (Part.DAILY, Part.OTHER_DAY)
        ]
        first = {tried.slot or 0: tried for tried in reversed(fives)}
        self.tries = [first[slot]._replace(part=Part.OTHER_DAY) for slot in sorted(first)]

    def searches(self) -> Iterator[Search]:
        yield from self._daily_searches(Part.OTHER_DAY)

    def ending(self) -> Ending:
        return endings.of_other_day(self.day, self.tries)


class Practice(Session):
    """A timed round of one topic."""

    def __init__(self, game_store: GameStore, clock: Clock, topic: Topic) -> None:
        super().__init__(game_store, clock, clock.today(), {Part.PRACTICE: PRACTICE_PUZZLES})
        self._topic = topic
        self._last_round = Round.last(game_store, topic)

    @property
    def topic(self) -> Topic:
        return self._topic

    @property
    def introduction(self) -> str:
        task = "each has one way forward. Dig one safe square"
        if self.topic is Habit.GUESS:
            task = "none has a safe square. Make a good guess"
        lines = [
            f"Practice: {self.topic.label}",
            f"There are {PRACTICE_PUZZLES} boards, and {task}, as fast as you can be sure.",
            f"Last round: {self._last_round}." if self._last_round else "",
        ]
        return "\n\n".join(filter(None, lines))

    def searches(self) -> Iterator[Search]:
        started = self._clock.now()
        for number in range(PRACTICE_PUZZLES):
            yield partial(_fresh, Part.PRACTICE, self.topic, f"practice {started} {number}")

    def ending(self) -> Ending:
        return endings.of_practice(self.topic, self.tries, self._last_round)

    def _record(self, puzzle: SessionPuzzle, result: TryResult) -> FirstTry:
        tried = super()._record(puzzle, result)
        if len(self.tries) == PRACTICE_PUZZLES:
            Round.of(self.tries).save(self._game_store, self.topic)
        return tried


def open_session(
    game_store: GameStore, clock: Clock, topic: str | None = None, day: date | None = None
) -> Session:
    if topic:
        return Practice(game_store, clock, TOPICS[topic])
    if day and day != clock.today():
        return OtherDay(game_store, clock, day)
    return Today(game_store, clock)


def _daily(part: Part, day: date, slot: int, check: CancelCheck | None) -> SessionPuzzle:
    posed = _posed(part, daily_puzzle(day, slot, check), check)
    if slot:
        return posed
    return replace(posed, question=Page(f"{posed.question.text} Only your first try counts."))


def _fresh(part: Part, topic: Topic, seed: str, check: CancelCheck | None) -> SessionPuzzle:
    exercise = exercises.of_pattern(topic) if isinstance(topic, Pattern) else exercises.GUESSING
    return _posed(part, exercise.find(seed, check), check)


def _own(drill: StoredDrill, record: Record, check: CancelCheck | None) -> SessionPuzzle | None:
    if found := drill_puzzle(drill, record, check):
        puzzle, question = found
        return replace(_posed(Part.OWN, puzzle, check), question=question, drill=drill)
    return None


def _posed(part: Part, puzzle: Puzzle, check: CancelCheck | None) -> SessionPuzzle:
    topic: Topic | None = Habit.GUESS
    if not isinstance(puzzle, GuessPuzzle):
        topic = hardest(puzzle.show_me(Attempt(puzzle.board), check).why)
    assert topic
    return SessionPuzzle(part, replace(puzzle, judges_flags=False), puzzle.question, topic)
