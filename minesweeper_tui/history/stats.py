"""Statistics, worked out from the stored games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from minesweeper_tui.engine.level import PRESETS, Dealing
from minesweeper_tui.engine.record import Origin, Result
from minesweeper_tui.game.captions import title
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.trends import Subject, Totals, Trends

_BEST_TIMES = 3


class Streak(NamedTuple):
    current: int
    longest: int


@dataclass(frozen=True)
class LevelStats:
    subject: Subject
    won: int
    lost: int
    unfinished: int = 0
    streak: Streak = Streak(0, 0)  # noqa: RUF009 (it is immutable)
    best_times: tuple[int, ...] = ()
    totals: Totals = Totals()  # noqa: RUF009

    @property
    def name(self) -> str:
        subject = self.subject
        name = title(subject.level, subject.dealing, Origin.DEALT)
        return name if subject.player is None else f"{name}: {subject.player_name}"

    @property
    def win_rate(self) -> str:
        """Imported games have none: people keep their wins, and not their losses."""
        finished = self.won + self.lost
        return f"{self.won / finished:.0%}" if finished and self.subject.player is None else "-"


def level_stats(store: Store) -> list[LevelStats]:
    """One for each level and mode that has been played here: presets first, then by size."""
    totals, order = Trends(store.database).totals(), list(Dealing)
    played = sorted(
        (Subject(level, dealing) for level, dealing in store.levels_played()),
        key=lambda s: (
            s.level not in PRESETS.values(),
            s.level.area,
            s.level.mines,
            order.index(s.dealing),
        ),
    )
    return [
        LevelStats(
            subject,
            outcomes.count(Result.WON.value),
            outcomes.count(Result.LOST.value),
            outcomes.count(Result.UNFINISHED.value),
            winning_streak(outcomes),
            tuple(store.best_times(subject.level, subject.dealing, _BEST_TIMES)),
            totals.get(subject, Totals()),
        )
        for subject in played
        if (outcomes := store.outcomes(subject.level, subject.dealing)) or subject in totals
    ]


def imported_stats(store: Store) -> list[LevelStats]:
    return [LevelStats(key, *counts) for key, counts in Trends(store.database).imported().items()]


def latest_of(choices: Sequence[LevelStats], store: Store) -> LevelStats:
    """The one that was played here last, if it is among them; or else the first."""
    last = store.latest()
    wanted = last and Subject(last.level, last.dealing)
    return next((stats for stats in choices if stats.subject == wanted), choices[0])


def winning_streak(outcomes: list[str]) -> Streak:
    """Only a loss ends one."""
    won, lost = Result.WON.value, Result.LOST.value
    current = longest = 0
    for outcome, run in groupby(outcomes):
        if outcome == lost:
            current = 0
        elif outcome == won:
            current += len(list(run))
            longest = max(longest, current)
    return Streak(current, longest)


def daily_streak(store: Store, today: date) -> Streak:
    """Days in a row with the daily board won. Today doesn't break it until it is played."""
    one_day = timedelta(days=1)
    runs: dict[date, int] = {}
    outcomes = store.daily_outcomes()
    for day in sorted(day for day in outcomes if outcomes[day] == Result.WON):
        runs[day] = runs.get(day - one_day, 0) + 1
    decided = outcomes.get(today, Result.UNFINISHED) != Result.UNFINISHED
    return Streak(runs.get(today if decided else today - one_day, 0), max(runs.values(), default=0))
