"""Is the player getting faster, and what costs them most?"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from statistics import fmean, median, variance
from typing import NamedTuple

from minesweeper_tui.coach.review.topics import Habit, Topic
from minesweeper_tui.engine.wording import counted, seconds
from minesweeper_tui.history.charts import MEAN_OF, Point
from minesweeper_tui.history.columns import Column
from minesweeper_tui.history.study import unstudied
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.studies import StoredCost
from minesweeper_tui.storage.trends import Subject, Trends

TOPICS: tuple[Topic, ...] = (*Pattern, Habit.GUESS)
"""These topics have their costs added up, and can be practised."""
LONGER_MEAN_OF = 100
_WINS_CHARTED = 500
_GAMES_FOR_COSTS = 50
_FEW_GAMES = 5
_MS_FOR_A_MISTAKE = 10_000  # only to put seconds and mistakes in one order
_STANDARD_ERRORS = 2.3  # with so few values, about 95% sure


class Measure(NamedTuple):
    column: Column
    of: Callable[[Entry], float | None]
    written: Callable[[float], str]
    tick: Callable[[float], str]
    """This writes a round number for a chart's axis."""

    @property
    def name(self) -> str:
        return self.column.value


TIME = Measure(
    Column.TIME, lambda win: win.ms / 1000, lambda s: seconds(round(1000 * s)), "{:g} s".format
)
MEASURES = (
    TIME,
    Measure(
        Column.SPEED, lambda win: win.score and win.score.per_second, "{:.2f}".format, "{:g}".format
    ),
    Measure(
        Column.EFFICIENCY,
        lambda win: win.score and 100 * win.score.efficiency,
        "{:.0f}%".format,
        "{:g}%".format,
    ),
)


def clear_change(before: Sequence[float], now: Sequence[float]) -> float:
    """The change in the mean, or 0 if the values' own scatter could explain it."""
    change = fmean(now) - fmean(before)
    error = sqrt(variance(now) / len(now) + variance(before) / len(before))
    return change if abs(change) > _STANDARD_ERRORS * error else 0


class Wins(NamedTuple):
    """The latest unaided wins of one subject."""

    games: Sequence[Entry]
    """The wins, oldest first."""

    @classmethod
    def read(cls, store: Store, subject: Subject, limit: int = _WINS_CHARTED) -> "Wins":
        return cls(Trends(store.database).wins(subject, limit))

    @property
    def unstudied(self) -> list[int]:
        """List the ids of the wins that have no 3BV yet."""
        return [win.id for win in self.games if win.lacks_figures]

    def points(self, measure: Measure) -> list[Point]:
        values = ((win.started, measure.of(win)) for win in self.games)
        return [Point(when, value) for when, value in values if value is not None]

    def means(self, measure: Measure) -> dict[int, str]:
        """Give the means of the last 10 and 100 wins, or of fewer, keyed by how many each is of."""
        values = [point.value for point in self.points(measure)]
        sizes = sorted({min(size, len(values)) for size in (MEAN_OF, LONGER_MEAN_OF)} - {0})
        return {size: measure.written(fmean(values[-size:])) for size in sizes}

    def means_in_words(self, measure: Measure) -> str:
        means = self.means(measure)
        if 1 in means:
            return f"One win: {means[1]}"
        parts = [f"last {size}: {mean}" for size, mean in means.items()]
        return f"Mean of the {'; '.join(parts)}" if parts else ""

    def trend(self) -> str:
        """Say whether the times are improving, or "" until there are enough wins to tell."""
        times = [win.ms for win in self.games[-LONGER_MEAN_OF:]]
        if len(times) < 2 * MEAN_OF:
            return ""
        before = times[:-MEAN_OF]
        if not (change := clear_change(before, times[-MEAN_OF:])):
            return f"No clear change between the last {MEAN_OF} wins and the {len(before)} before."
        lead, way = ("Getting better", "faster") if change < 0 else ("Slower lately", "slower")
        gap = seconds(round(abs(change)))
        return f"{lead}: the last {MEAN_OF} wins were {gap} {way} than the {len(before)} before."


class TotalCost(NamedTuple):
    """What one topic cost, over several games."""

    topic: Topic
    met: int
    median_wait_ms: float | None
    lost_ms: int
    mistakes: int

    @property
    def weight_ms(self) -> int:
        return self.lost_ms + _MS_FOR_A_MISTAKE * self.mistakes


class Costs(NamedTuple):
    """What each topic has cost in one subject's latest unaided games."""

    totals: Sequence[TotalCost]
    """A total for each topic, the costliest first."""
    games: int
    """How many games the totals come from."""
    unstudied: Sequence[int]

    @classmethod
    def read(cls, store: Store, subject: Subject) -> "Costs":
        trends = Trends(store.database)
        games = trends.finished(subject, _GAMES_FOR_COSTS)
        waiting = unstudied(store, games)
        return cls(_totals(trends.costs(games)), len(games) - len(waiting), waiting)

    def caption(self) -> str:
        if not self.totals:
            waiting = "Working out where the time went..."
            return waiting if self.unstudied else "No patterns yet: they come from unaided games."
        games = counted(self.games, "unaided game")
        if self.games < _FEW_GAMES:
            return f"From only {games}."
        return f"From the last {games}, the costliest first."


def recent_costs(store: Store) -> dict[str, int]:
    """Each topic's weight in milliseconds, over the latest games played here at any level."""
    trends = Trends(store.database)
    totals = _totals(trends.costs(trends.finished_here(_GAMES_FOR_COSTS)))
    return {total.topic: total.weight_ms for total in totals}


def _totals(costs: Iterable[StoredCost]) -> list[TotalCost]:
    by_topic = defaultdict(list)
    for cost in costs:
        by_topic[cost.topic].append(cost)
    totals = []
    for topic in TOPICS:
        if own := by_topic[topic]:
            waits = [wait for cost in own for wait in cost.waits]
            lost, mistakes = sum(c.lost_ms for c in own), sum(c.mistakes for c in own)
            usual = median(waits) if waits else None
            totals.append(TotalCost(topic, len(waits), usual, lost, mistakes))
    return sorted(totals, key=lambda total: -total.weight_ms)
