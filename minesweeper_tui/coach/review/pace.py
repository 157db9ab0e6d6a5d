"""Where a game's time went: each move's wait and pattern, and what each pattern cost.

A wait is only the time between two digs. Looking, flagging, aiming and distraction are all in it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from minesweeper_tui.coach.review.grader import DIGS, Grader
from minesweeper_tui.coach.review.grades import Grade, Judgement
from minesweeper_tui.coach.review.pattern_finder import PatternFinder
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.record import EventKind, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.solver.proof.patterns import Pattern

VERSION = 1
"""Raise it when a game would come out differently, so that stored results are worked out again."""

_SLOW = 2  # times the usual wait; less is ordinary unevenness
_LONG = 3  # times the usual wait
_SHORTEST_PAUSE_MS = 1000


@dataclass(frozen=True, slots=True)
class TimedMove:
    place: int
    """In the record's events."""
    square: Square
    judgement: Judgement
    fatal: bool
    number: int
    """Among the game's digs and chords, from 1."""
    chord: bool
    undone: bool
    at_ms: int
    wait_ms: int
    """Since the last dig or chord."""
    flags: int
    """How many were put on or taken off during the wait."""
    previous: Square | None
    """Where the last dig or chord was."""
    pattern: Pattern | None
    """The easiest reasoning that proves what it dug. None for a guess or a protected first dig."""
    repeat: bool
    """The same piece of reasoning cleared an earlier move's square too, and was charged there."""
    missed: Pattern | None
    """For a mistake: what proved the mine that it dug, or the safe square that it passed over."""

    @property
    def went_wrong(self) -> bool:
        """By a mistake or by bad luck."""
        return self.fatal or self.judgement.grade.is_mistake

    @property
    def charged_to(self) -> Pattern | None:
        return None if self.repeat else self.pattern


@dataclass(frozen=True, slots=True)
class PatternCost:
    pattern: Pattern
    waits: tuple[int, ...]
    """One for each move that was charged to it."""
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
        """For each pattern that was met or missed, the most time lost first."""
        moves = defaultdict(list)
        for move in self.moves:
            moves[move.charged_to].append(move)
        missed = Counter(move.missed for move in self.mistakes)
        costs = [
            PatternCost(
                pattern,
                tuple(move.wait_ms for move in moves[pattern]),
                self.lost_ms(moves[pattern]),
                missed[pattern],
            )
            for pattern in Pattern
            if moves[pattern] or missed[pattern]
        ]
        return tuple(sorted(costs, key=lambda cost: -cost.lost_ms))

    def lost_ms(self, moves: Sequence[TimedMove]) -> int:
        """What the slow ones among these moves took beyond a usual wait for each of their clicks.

        So placing flags is not lost time.
        """
        waits = ((move.wait_ms, self.usual_ms * (1 + move.flags)) for move in moves)
        return sum(wait - allowed for wait, allowed in waits if wait > _SLOW * allowed)


def pace(record: Record, check: CancelCheck | None = None) -> Pace:
    """Grade and time a whole game. It calls `check` at every move."""
    return Pace(tuple(_timed_moves(record, check)))


def _timed_moves(record: Record, check: CancelCheck | None) -> Iterator[TimedMove]:
    grader, patterns, kept = Grader(check), PatternFinder(check), set(record.kept_places())
    last: TimedMove | None = None
    flags = 0
    for place, (before, event, after) in enumerate(record.steps()):
        square = event.square
        if event.kind not in DIGS or square is None:
            flags += event.kind is EventKind.FLAG
            if before.opened != after.opened:
                grader.go_back()
                patterns.go_back(after)
            continue
        judgement = grader.judge(before, square)
        proved = judgement.grade is Grade.SAFE and not before.awaits_start
        pattern, repeat = patterns.charge(before, square) if proved else (None, False)
        last = TimedMove(
            place,
            square,
            judgement,
            fatal=bool(after.exploded),
            number=last.number + 1 if last else 1,
            chord=square in before.opened,
            undone=place not in kept,
            at_ms=event.ms,
            wait_ms=event.ms - last.at_ms if last else 0,
            flags=flags,
            previous=last.square if last else None,
            pattern=pattern,
            repeat=repeat,
            missed=patterns.missed(before, judgement) if judgement.grade.is_mistake else None,
        )
        yield last
        flags = 0
