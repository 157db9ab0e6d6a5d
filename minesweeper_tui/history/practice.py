"""Is each pattern getting quicker in training?"""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from minesweeper_tui.coach.review.topics import Topic
from minesweeper_tui.engine.wording import counted, seconds
from minesweeper_tui.history.charts import MEAN_OF, Point
from minesweeper_tui.history.columns import Column
from minesweeper_tui.history.progress import TOPICS, clear_change
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.training import FirstTry, TrainingStore
from minesweeper_tui.styled import Words

_FEWEST_TO_COMPARE = 5  # at each end


class Practised(NamedTuple):
    topic: Topic
    tries: Sequence[FirstTry]
    """The first tries at this topic, oldest first."""

    @property
    def points(self) -> list[Point]:
        """Give the seconds to each right answer. A quick wrong one is no progress."""
        return [Point(attempt.at, attempt.ms / 1000) for attempt in self.tries if attempt.right]

    @property
    def ends(self) -> tuple[list[int], list[int]]:
        """Give the times of the first right answers and of as many of the last, none twice."""
        times = [attempt.ms for attempt in self.tries if attempt.right]
        size = min(MEAN_OF, len(times) // 2)
        return times[:size], times[len(times) - size :]

    def trend(self) -> str:
        first, last = self.ends
        if len(first) < _FEWEST_TO_COMPARE:
            return f"{len(self.points)} of {counted(len(self.tries), 'puzzle')} right first time."
        ends = f"the last {len(last)} right answers", f"the first {len(first)}"
        if not (change := clear_change(first, last)):
            return f"No clear change between {ends[0]} and {ends[1]}."
        lead, way = ("Getting quicker", "less") if change < 0 else ("Slower lately", "more")
        return f"{lead}: {ends[0]} took {seconds(round(abs(change)))} {way} than {ends[1]}."

    def row(self) -> dict[Column, Words]:
        first, last = (seconds(round(fmean(times))) if times else "-" for times in self.ends)
        return {
            Column.PATTERN: self.topic.label,
            Column.PUZZLES: f"{len(self.tries):,}",
            Column.RIGHT: f"{len(self.points) / len(self.tries):.0%}",
            Column.AT_FIRST: first,
            Column.LATELY: last,
        }


def practised(store: Store) -> list[Practised]:
    """Each topic that has been tried, easiest first."""
    tries = defaultdict(list)
    for attempt in TrainingStore(store.database).timed_tries():
        tries[attempt.topic].append(attempt)
    return [Practised(topic, tries[topic]) for topic in TOPICS if tries[topic]]
