"""Days in a row, by the player's own calendar. The daily board and the daily five both use it."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from minesweeper_tui.engine.wording import counted
from minesweeper_tui.storage.rows import DayPlayed


class Streak(NamedTuple):
    current: int
    longest: int


def streak_of(days: Iterable[DayPlayed], now: datetime) -> Streak:
    """Count the current and longest runs of days. Today breaks none until it is lost or over."""
    played, today = {day.date: day for day in days}, DayPlayed(now.date(), now, kept=True)
    before, run, current, longest = None, 0, 0, 0
    for day in sorted(played.values()):
        follows = before is not None and _follows(before, day)
        run = 0 if not day.kept else run + 1 if follows else 1
        before, longest = day, max(longest, run)
        if day.date <= today.date:
            current = run if _follows(day, today) else 0
        elif current and run == current + 1:  # It was played early, or further east.
            current = run
    return Streak(current, longest)


def _follows(earlier: DayPlayed, later: DayPlayed) -> bool:
    """Whether no day was missed between these two, in either one's time zone."""
    gap = (later.date - earlier.date).days
    if gap != 2 or earlier.at.utcoffset() == later.at.utcoffset():
        return gap <= 1
    in_the_old_zone = later.at.astimezone(earlier.at.tzinfo).date() - earlier.date
    in_the_new_zone = later.date - earlier.at.astimezone(later.at.tzinfo).date()
    return min(in_the_old_zone, in_the_new_zone).days <= 1


def daily_line(streak: Streak) -> str:
    return f"Daily streak: {counted(streak.current, 'day')} (longest: {streak.longest})"
