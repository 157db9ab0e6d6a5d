"""Studying stored games: what each pattern cost, and which positions are worth drilling."""

from collections.abc import Collection, Iterator
from hashlib import blake2b

from minesweeper_tui.coach.review import pace as pacing
from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Origin, Record
from minesweeper_tui.history.figures import score_of
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.studies import Cause, DrillCandidate, PatternCost, Studies

_OWN_VERSION = 1  # Raise it when this module's results change, and every game is studied again.
VERSION = pacing.VERSION + _OWN_VERSION

_MOST_GAMES = 100
_MOST_EVENTS = 40_000  # a few seconds' work
_PAUSES_TO_DRILL = 3
_SHORTEST_PAUSE_TO_DRILL_MS = 2000


def catch_up(
    store: Store,
    among: Collection[int] | None = None,
    *,
    limit: int = _MOST_GAMES,
    check: CancelCheck | None = None,
) -> int:
    """Study the newest games that need it, within a bound, and say how many that was."""
    studies, events, done = Studies(store.database), 0, 0
    for game in studies.unstudied(VERSION, limit, among):
        if events >= _MOST_EVENTS:
            break
        events += _study(studies, game, check)
        done += 1
    return done


def count_unstudied(store: Store, limit: int, among: Collection[int] | None = None) -> int:
    """It counts no further than `limit`."""
    return len(Studies(store.database).unstudied(VERSION, limit, among))


def _study(studies: Studies, game: int, check: CancelCheck | None) -> int:
    """Returns the length of its log."""
    record = studies.load(game)
    score = record and score_of(record, check)
    if not (record and score):
        studies.skip(game, VERSION)
        return 0
    costs, drills, events = [], [], len(record.events)
    # A retry repeats its original's moves, which have been counted once.
    if record.origin is not Origin.RETRY:
        pace = pacing.pace(record, check)
        costs = [PatternCost(c.pattern, c.waits, c.lost_ms, c.mistakes) for c in pace.costs]
        # An imported game may be anyone's.
        if record.origin is not Origin.IMPORTED:
            drills = list(_drills(record, pace, check))
    if check:
        check()
    studies.save_figures(game, events, score)
    studies.save(game, events, VERSION, costs, drills)
    return events


def _drills(record: Record, pace: Pace, check: CancelCheck | None) -> Iterator[DrillCandidate]:
    playback, answers = Playback(record), set()

    def candidate(move: TimedMove, cause: Cause) -> DrillCandidate:
        if check:
            check()
        board = playback.board(move.place)
        position = board.mines.table() + board.opened.table() + board.level.name.encode()
        key = blake2b(position, digest_size=16).digest()
        return DrillCandidate(move.place, key, cause, move.wait_ms)

    for move in pace.mistakes:
        # Passing over one safe square several times is one thing to learn.
        if move.judgement.better_chance == 0 and move.judgement.better not in answers:
            answers.add(move.judgement.better)
            yield candidate(move, Cause.MISTAKE)
    pauses = [m for m in pace.pauses if m.pattern and m.wait_ms >= _SHORTEST_PAUSE_TO_DRILL_MS]
    for move in pauses[:_PAUSES_TO_DRILL]:
        yield candidate(move, Cause.PAUSE)
