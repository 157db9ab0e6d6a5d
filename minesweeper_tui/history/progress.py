"""Is the player getting better, and which patterns cost them most?"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from math import sqrt
from statistics import fmean, median, variance
from typing import NamedTuple

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.wording import counted, seconds
from minesweeper_tui.history.study import catch_up, count_unstudied
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.trends import Subject, Trends

RECENT = 10
"""How many wins make the rolling mean, and how many are compared with those before them."""
_LONGER = 100
_WINS_CHARTED = 500
_GAMES_FOR_PATTERNS = 50
_FEW_GAMES = 5
_MS_FOR_A_MISTAKE = 10_000  # only to put seconds and mistakes in one order
_STANDARD_ERRORS = 2.3  # with so few wins, about 95% sure
PATTERN_HEADINGS = ("Pattern", "Times met", "Usual wait", "Excess time", "Mistakes")


class Measure(NamedTuple):
    name: str
    of: Callable[[Entry], float | None]
    written: Callable[[float], str]


TIME = Measure("Time", lambda win: win.ms, lambda ms: seconds(round(ms)))
MEASURES = (
    TIME,
    Measure("3BV/s", lambda win: win.score and win.score.per_second, "{:.2f}".format),
    Measure("Efficiency", lambda win: win.score and win.score.efficiency, "{:.0%}".format),
)


class Point(NamedTuple):
    when: datetime | None
    value: float


@dataclass(frozen=True)
class PatternTotal:
    pattern: Pattern
    met: int
    median_wait_ms: float | None
    lost_ms: int
    mistakes: int

    def row(self) -> dict[str, str]:
        wait = "-" if self.median_wait_ms is None else seconds(round(self.median_wait_ms))
        lost = seconds(self.lost_ms) if self.lost_ms else "-"
        cells = self.pattern.label, f"{self.met:,}", wait, lost, str(self.mistakes)
        return dict(zip(PATTERN_HEADINGS, cells, strict=True))


@dataclass(frozen=True)
class ProgressReport:
    wins: Sequence[Entry]
    """Oldest first."""
    patterns: Sequence[PatternTotal]
    """The costliest first."""
    games: int
    """How many the patterns come from."""
    pending: int
    """How many games are yet to be worked out."""

    def points(self, measure: Measure) -> list[Point]:
        values = ((win.started, measure.of(win)) for win in self.wins)
        return [Point(when, value) for when, value in values if value is not None]

    def means(self, measure: Measure) -> str:
        values = [point.value for point in self.points(measure)]
        sizes = sorted({min(size, len(values)) for size in (RECENT, _LONGER)} - {0})
        parts = [f"last {size}: {measure.written(fmean(values[-size:]))}" for size in sizes]
        return f"Mean of the {'; '.join(parts)}" if parts else ""

    def trend(self) -> str:
        """It claims a change only if that is larger than the wins' own scatter would explain."""
        times = [win.ms for win in self.wins[-_LONGER:]]
        if len(times) < 2 * RECENT:
            return f"Too few wins to say if times are improving: {len(times)} of {2 * RECENT}."
        before, now = times[:-RECENT], times[-RECENT:]
        change = fmean(now) - fmean(before)
        error = sqrt(variance(now) / len(now) + variance(before) / len(before))
        if abs(change) <= _STANDARD_ERRORS * error:
            return f"No clear change in time: the last {RECENT} wins against {len(before)} before."
        lead, way = ("Getting better", "faster") if change < 0 else ("Slower lately", "slower")
        gap = seconds(round(abs(change)))
        return f"{lead}: the last {RECENT} wins were {gap} {way} than the {len(before)} before."

    def pattern_caption(self) -> str:
        if not self.patterns:
            waiting = "Working out where the time went..."
            return waiting if self.pending else "No patterns yet: they come from unaided games."
        games = counted(self.games, "unaided game")
        if self.games < _FEW_GAMES:
            return f"What cost most, in only {games}: too few to be sure."
        return f"What cost most in the last {games}"


def progress(store: Store, subject: Subject) -> ProgressReport:
    """From what is stored now. `work_out` fills in what is missing."""
    trends = Trends(store.database)
    wins = trends.wins(subject, _WINS_CHARTED)
    recent = [game.id for game in trends.finished(subject, _GAMES_FOR_PATTERNS)]
    by_pattern = defaultdict(list)
    for cost in trends.costs(recent):
        by_pattern[cost.pattern].append(cost)
    totals = []
    for pattern in filter(by_pattern.__contains__, Pattern):
        costs = by_pattern[pattern]
        waits = [wait for cost in costs for wait in cost.waits]
        lost, mistakes = sum(c.lost_ms for c in costs), sum(c.mistakes for c in costs)
        totals.append(
            PatternTotal(pattern, len(waits), median(waits) if waits else None, lost, mistakes)
        )
    totals.sort(key=lambda total: -total.lost_ms - _MS_FOR_A_MISTAKE * total.mistakes)
    unstudied = count_unstudied(store, len(recent), recent)
    pending = max(unstudied, sum(win.lacks_figures for win in wins))
    return ProgressReport(wins, totals, len(recent) - unstudied, pending)


def recent_costs(store: Store) -> dict[str, int]:
    """Each topic's weight in milliseconds, over the latest games played here at any level."""
    trends, weights = Trends(store.database), defaultdict[str, int](int)
    for cost in trends.costs(trends.finished_here(_GAMES_FOR_PATTERNS)):
        weights[cost.pattern] += cost.lost_ms + _MS_FOR_A_MISTAKE * cost.mistakes
    return dict(weights)


def work_out(store: Store, subject: Subject, check: CancelCheck | None = None) -> None:
    """Study the games that `progress` reads, for a few seconds at most."""
    trends = Trends(store.database)
    games = trends.finished(subject, _GAMES_FOR_PATTERNS)
    games += [win for win in trends.wins(subject, _WINS_CHARTED) if win.lacks_figures]
    catch_up(store, [game.id for game in games], check=check)
