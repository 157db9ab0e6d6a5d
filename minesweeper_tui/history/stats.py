"""Statistics, worked out from the stored games."""

from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from minesweeper_tui.engine.level import PRESETS, Dealing, Level
from minesweeper_tui.engine.record import Origin, Result
from minesweeper_tui.game.captions import title
from minesweeper_tui.storage.store import Store

_BEST_TIMES = 3
_RECENT_TIMES = 30


class Streak(NamedTuple):
    current: int
    longest: int


class LevelStats(NamedTuple):
    level: Level
    dealing: Dealing
    won: int
    lost: int
    unfinished: int
    streak: Streak
    best_times: list[int]
    recent_times: list[int]

    @property
    def name(self) -> str:
        return title(self.level, self.dealing, Origin.DEALT)

    @property
    def win_rate(self) -> str:
        finished = self.won + self.lost
        return f"{self.won / finished:.0%}" if finished else "-"


def level_stats(store: Store) -> list[LevelStats]:
    """One for each level and mode that has a game that counts: presets first, then by size."""
    played = sorted(
        store.levels_played(),
        key=lambda key: (key[0] not in PRESETS.values(), key[0].area, key[0].mines, key[1]),
    )
    return [
        LevelStats(
            level,
            dealing,
            outcomes.count(Result.WON.value),
            outcomes.count(Result.LOST.value),
            outcomes.count(Result.UNFINISHED.value),
            winning_streak(outcomes),
            store.best_times(level, dealing, _BEST_TIMES),
            store.recent_times(level, dealing, _RECENT_TIMES),
        )
        for level, dealing in played
        if (outcomes := store.outcomes(level, dealing))
    ]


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
