"""Studying stored games: their figures and luck, what cost most, and the positions to drill."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf

from minesweeper_tui.coach.review import pace as pacing
from minesweeper_tui.coach.review.grades import Grade
from minesweeper_tui.coach.review.luck import Assessment
from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import IllegalMove
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import EventKind, Origin, Record, Result
from minesweeper_tui.engine.score import Score
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.storage.rows import Entry, drill_key
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.studies import DrillCandidate, StoredCost, Studies, Study
from minesweeper_tui.storage.training import Cause

_OWN_VERSION = 2  # Raise it when this module's results change, and every game is studied again.
VERSION = pacing.VERSION + _OWN_VERSION

MOST_GAMES = 2000
_MOST_WORK = 40_000  # in events: a few seconds
_EVENTS_IN_A_HARD_STEP = 8
_PAUSES_TO_DRILL = 3
_SHORTEST_PAUSE_TO_DRILL_MS = 2000


def catch_up(
    store: Store,
    among: Collection[int] | None = None,
    *,
    own: bool = False,
    limit: int = MOST_GAMES,
    check: CancelCheck | None = None,
) -> int:
    """Study the newest games that need it, for a few seconds at most. Returns how many.

    With `own`, it leaves out imported games, retries and practice.
    """
    studies, work, done = Studies(store.database, VERSION), 0, 0
    for game in studies.unstudied(limit, among, own=own):
        if work >= _MOST_WORK:
            break
        record, steps = studies.load(game), _StepCounter(check)
        if study := record and _study(record, steps):
            studies.save(game, study)
            # Each event takes up to two light steps. The rest are the solver's, in a tangle.
            work += study.events + _EVENTS_IN_A_HARD_STEP * max(0, steps.count - 2 * study.events)
        else:
            studies.skip(game)
        done += 1
    return done


def unstudied(
    store: Store, among: Collection[int] | None = None, *, own: bool = False
) -> list[int]:
    """List the ids of the newest games that need studying, up to `MOST_GAMES`."""
    return Studies(store.database, VERSION).unstudied(MOST_GAMES, among, own=own)


def lacking_in(store: Store, entries: Iterable[Entry]) -> list[int]:
    """The unstudied games that a list of these would show with no 3BV, or no kind of loss."""
    lacking = (e for e in entries if e.lacks_figures or (e.result is Result.LOST and not e.loss))
    return unstudied(store, [entry.id for entry in islice(lacking, MOST_GAMES)])


@dataclass
class _StepCounter:
    check: CancelCheck | None
    count: int = 0

    def __call__(self) -> None:
        self.count += 1
        if self.check:
            self.check()


def _study(record: Record, check: CancelCheck) -> Study | None:
    """Work out a game's figures, costs and drills, or return None if its log can't be played."""
    state = record.beginning()
    try:
        for event in record.events:
            check()
            state = state.after(event)
    except IllegalMove:
        return None
    pace, imported = pacing.pace(record, check), record.origin is Origin.IMPORTED
    ended = state.board.over or imported
    losses = [move.judgement.loss for move in pace.moves if move.fatal]
    score = Score.of(state, record.ms) if ended else None
    study = Study(len(record.events), score, losses[-1] if losses else None)
    if record.origin is Origin.RETRY:  # It repeats its original's moves, which are counted there.
        return study
    # An imported game may be anyone's, and a drill from an unfinished one would be a free hint.
    drilled = not imported and (ended or state.assisted)
    luck = Assessment.of(_while_the_mines_were_unseen(record, pace))
    return study._replace(
        guesses=luck.guesses,
        luck=luck.luck,
        luck_variance=luck.variance,
        costs=[StoredCost(c.topic, c.waits, c.lost_ms, c.mistakes) for c in pace.costs],
        drills=list(_drills(record, pace, check)) if drilled else [],
    )


def _while_the_mines_were_unseen(record: Record, pace: Pace) -> Pace:
    """Keep the moves before any undo or look at the mines. After it, a risk may not be real."""
    telling = EventKind.UNDO, EventKind.PEEK
    seen = next((n for n, event in enumerate(record.events) if event.kind in telling), inf)
    return Pace(tuple(move for move in pace.moves if move.place < seen))


def _drills(record: Record, pace: Pace, check: CancelCheck) -> Iterator[DrillCandidate]:
    playback = Playback(record)
    for move, cause in _worth_drilling(pace):
        check()
        board = playback.board(move.place)
        # A puzzle is solved with no help from earlier moves, so a tangled one can't be judged.
        analysis = Analysis(board.position, check)
        if analysis.odds if cause is Cause.POOR_GUESS else analysis.safe:
            yield DrillCandidate(move.place, drill_key(board), cause, move.wait_ms)


def _worth_drilling(pace: Pace) -> Iterator[tuple[TimedMove, Cause]]:
    answers = set()
    for move in pace.mistakes:
        if move.judgement.grade is Grade.POOR_GUESS:
            yield move, Cause.POOR_GUESS
        # Passing over one safe square several times is one thing to learn.
        elif move.judgement.better_chance == 0 and move.judgement.better not in answers:
            answers.add(move.judgement.better)
            yield move, Cause.MISTAKE
    pauses = [m for m in pace.pauses if m.pattern and m.wait_ms >= _SHORTEST_PAUSE_TO_DRILL_MS]
    for move in pauses[:_PAUSES_TO_DRILL]:
        yield move, Cause.PAUSE
