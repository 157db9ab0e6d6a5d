"""Where a game's time went: each move's wait and pattern, and what each pattern cost.

A wait is only the time between two digs. Looking, flagging, aiming and distraction are all in it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from minesweeper_tui.coach.review.allowance import Allowance, AllowanceSpent
from minesweeper_tui.coach.review.grader import DIGS, Grader
from minesweeper_tui.coach.review.grades import Grade, Judgement
from minesweeper_tui.coach.review.pattern_finder import Charge, PatternFinder, overlooked
from minesweeper_tui.coach.review.topics import Habit, Topic
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.record import FLAGS, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.solver.proof.patterns import Pattern

VERSION = 3
"""Raise this when a game would be graded differently, so that stored results are redone."""

NEAR = 4
"""A move within this many squares of the last, each way, took no travel."""

_SLOW = 2  # times the usual wait; less is ordinary unevenness
_LONG = 3  # times the usual wait
_SHORTEST_PAUSE_MS = 1000
_FLUENT_MOVES, _FLUENT_MS = 10, 1000


@dataclass(frozen=True, slots=True, eq=False)
class TimedMove:
    place: int
    """The move's index in the record's events."""
    square: Square
    judgement: Judgement
    fatal: bool
    number: int
    """The move's number among the game's digs and chords, from 1."""
    chord: bool
    undone: bool
    at_ms: int
    wait_ms: int
    """The time since the last dig or chord."""
    flags: int
    """How many flags were put on or taken off during the wait."""
    previous: Square | None
    """Where the last dig or chord was."""
    pattern: Pattern | None
    """The easiest reasoning that proves what it dug. None for a guess or a protected first dig."""
    repeat: bool
    """Whether its reasoning had cleared an earlier move's square too, and was charged there."""
    missed: Pattern | None
    """For a mistake, the pattern that proved the mine dug or the safe square passed over."""
    charges: Charge | None
    """The reasoning that earlier moves were charged for."""

    @property
    def topic(self) -> Topic | None:
        """What this move is about. Its header, pages, advice, lesson and practice all read this."""
        if self.judgement.grade in (Grade.SOUND_GUESS, Grade.POOR_GUESS):
            return Habit.GUESS
        return self.pattern or self.missed

    @property
    def travelled(self) -> bool:
        last = self.previous or self.square
        return max(abs(last.row - self.square.row), abs(last.col - self.square.col)) > NEAR

    @property
    def went_wrong(self) -> bool:
        """Whether the move was a mistake, or hit a mine by bad luck."""
        return self.fatal or self.judgement.grade.is_mistake

    @property
    def charged_to(self) -> Topic | None:
        """The topic that this move's wait is charged to. A repeat's or a miss's goes to none."""
        return None if self.repeat or self.missed else self.topic


@dataclass(frozen=True, slots=True)
class PatternCost:
    """What one pattern, or guessing, cost in one game."""

    topic: Topic
    waits: tuple[int, ...]
    """The wait before each move that was charged to this topic."""
    lost_ms: int
    mistakes: int

    @property
    def met(self) -> int:
        return len(self.waits)


@dataclass(frozen=True)
class Pace:
    moves: tuple[TimedMove, ...]
    """Every dig and chord in the order played, undone ones too."""

    @cached_property
    def usual_ms(self) -> int:
        """The median wait of the moves that needed one number, or with none, of all moves."""
        timed = self.moves[1:]
        easy = [move for move in timed if move.charged_to is Pattern.ONE_NUMBER] or timed
        return round(median(move.wait_ms for move in easy)) if easy else 0

    @cached_property
    def fluent(self) -> bool:
        """Whether this player reads single numbers so readily that practising them is no use."""
        easy = sum(move.pattern is Pattern.ONE_NUMBER for move in self.moves)
        return easy >= _FLUENT_MOVES and self.usual_ms <= _FLUENT_MS

    @property
    def losing_move(self) -> TimedMove | None:
        return next((move for move in self.moves[-1:] if move.fatal and not move.undone), None)

    @cached_property
    def pauses(self) -> tuple[TimedMove, ...]:
        """The moves that came after a long wait, longest first."""
        least = max(_SHORTEST_PAUSE_MS, _LONG * self.usual_ms)
        long = (move for move in self.moves if move.wait_ms >= least)
        return tuple(sorted(long, key=lambda move: -move.wait_ms))

    @cached_property
    def mistakes(self) -> tuple[TimedMove, ...]:
        return tuple(move for move in self.moves if move.judgement.grade.is_mistake)

    @cached_property
    def costs(self) -> tuple[PatternCost, ...]:
        """List the cost of each topic that was met or missed, the most time lost first."""
        moves, missed = defaultdict(list), Counter(move.topic for move in self.mistakes)
        for move in self.moves:
            moves[move.charged_to].append(move)
        topics: list[Topic] = [*Pattern, Habit.GUESS]
        costs = [
            PatternCost(
                topic,
                tuple(move.wait_ms for move in moves[topic]),
                self.lost_ms(moves[topic]),
                missed[topic],
            )
            for topic in topics
            if moves[topic] or missed[topic]
        ]
        return tuple(sorted(costs, key=lambda cost: -cost.lost_ms))

    def lost_ms(self, moves: Sequence[TimedMove]) -> int:
        """What the slow ones among these moves took beyond a usual wait for each of their clicks.

        So placing flags is not lost time.
        """
        waits = ((move.wait_ms, self.usual_ms * (1 + move.flags)) for move in moves)
        return sum(wait - allowed for wait, allowed in waits if wait > _SLOW * allowed)


def pace(
    record: Record,
    check: CancelCheck | None = None,
    progress: Callable[[float], None] | None = None,
) -> Pace:
    """Grade and time a whole game. At every move it calls `check`, and tells `progress` a share."""
    return Pace(tuple(_timed_moves(record, Allowance(record.level, check), progress)))


def _timed_moves(
    record: Record, allowance: Allowance, progress: Callable[[float], None] | None
) -> Iterator[TimedMove]:
    check, kept = allowance.check, set(record.kept_places())
    grader, patterns = Grader(check, record.forced), PatternFinder(check)
    last: TimedMove | None = None
    flags = 0
    for place, (before, event, after) in enumerate(record.steps()):
        square = event.square
        if event.kind not in DIGS or square is None:
            if event.kind in FLAGS:
                flags += 1
            if before.opened != after.opened:
                grader = Grader(check, record.forced)
                patterns.go_back(after)
            continue
        if progress:
            progress(place / len(record.events))
        fatal, charges = bool(after.exploded), patterns.latest
        # The move that ended the game is the one that a player most wants judged.
        allowance.begin_move(unlimited=fatal and place in kept)
        judgement, pattern, repeat, missed = None, None, False, None
        try:
            judgement = grader.judge(before, square)
            if judgement.grade is not Grade.SAFE:
                missed = overlooked(before, judgement, check)
            elif not before.awaits_start:
                pattern, repeat = patterns.charge(before, square)
        except AllowanceSpent:
            judgement = judgement or grader.unjudged(before, square)
        last = TimedMove(
            place,
            square,
            judgement,
            fatal=fatal,
            number=last.number + 1 if last else 1,
            chord=square in before.opened,
            undone=place not in kept,
            at_ms=event.ms,
            wait_ms=event.ms - last.at_ms if last else 0,
            flags=flags,
            previous=last.square if last else None,
            pattern=pattern,
            repeat=repeat,
            missed=missed.pattern if missed else None,
            charges=charges,
        )
        yield last
        flags = 0
