"""Studying stored games: their figures, what each pattern cost, and the positions to drill."""

from collections.abc import Collection, Iterator
from hashlib import blake2b

from minesweeper_tui.coach.review import pace as pacing
from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import IllegalMove
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Origin, Record
from minesweeper_tui.engine.score import Score
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.studies import Cause, DrillCandidate, StoredCost, Studies, Study

_OWN_VERSION = 1  # Raise it when this module's results change, and every game is studied again.
VERSION = pacing.VERSION + _OWN_VERSION

MOST_GAMES = 2000
_MOST_EVENTS = 40_000  # a few seconds' work
_PAUSES_TO_DRILL = 3
_SHORTEST_PAUSE_TO_DRILL_MS = 2000


def catch_up(
    store: Store,
    among: Collection[int] | None = None,
    *,
    limit: int = MOST_GAMES,
    check: CancelCheck | None = None,
) -> int:
    """Study the newest games that need it, for a few seconds at most. Returns how many."""
    studies, events, done = Studies(store.database, VERSION), 0, 0
    for game in studies.unstudied(limit, among):
        if events >= _MOST_EVENTS:
            break
        record = studies.load(game)
        if study := record and _study(record, check or _never_cancel):
            studies.save(game, study)
            events += study.events
        else:
            studies.skip(game)
        done += 1
    return done


def count_unstudied(store: Store, limit: int, among: Collection[int] | None = None) -> int:
    """It counts no further than `limit`."""
    return len(Studies(store.database, VERSION).unstudied(limit, among))


def _never_cancel() -> None:
    pass


def _study(record: Record, check: CancelCheck) -> Study | None:
    """None if the log can't be played."""
    state = record.beginning()
    try:
        for event in record.events:
            check()
            state = state.after(event)
    except IllegalMove:
        return None
    study = Study(len(record.events), Score.of(state, record.ms))
    if record.origin is Origin.RETRY:  # It repeats its original's moves, which are counted there.
        return study
    pace = pacing.pace(record, check)
    costs = [StoredCost(c.topic, c.waits, c.lost_ms, c.mistakes) for c in pace.costs]
    # An imported game may be anyone's, so it gives this player no drills.
    drills = [] if record.origin is Origin.IMPORTED else list(_drills(record, pace, check))
    return study._replace(costs=costs, drills=drills)


def _drills(record: Record, pace: Pace, check: CancelCheck) -> Iterator[DrillCandidate]:
    playback, answers = Playback(record), set()

    def candidate(move: TimedMove, cause: Cause) -> DrillCandidate:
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
