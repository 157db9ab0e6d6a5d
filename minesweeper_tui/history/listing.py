"""History and statistics as rows of text, the same on screen and in print."""

from minesweeper_tui.engine.wording import counted, exact_time
from minesweeper_tui.game.captions import title
from minesweeper_tui.history.stats import LevelStats, Streak
from minesweeper_tui.storage.rows import Entry

NO_GAMES = "No games yet. Play one, and it will be here."
HISTORY_HEADINGS = ("Id", "Started", "Level", "Result", "Time", "Moves")
STATS_HEADINGS = ("Level", "Won", "Lost", "Unfinished", "Rate", "Streak", "Longest", "Best")


def history_row(entry: Entry) -> tuple[str, ...]:
    return (
        str(entry.id),
        f"{entry.started.astimezone():%Y-%m-%d %H:%M}" if entry.started else "",
        title(entry.level, entry.dealing, entry.origin, entry.daily),
        f"{entry.result}, assisted" if entry.assisted else entry.result,
        exact_time(entry.ms),
        str(entry.moves),
    )


def stats_row(stats: LevelStats) -> tuple[str, ...]:
    counts = map(str, (stats.won, stats.lost, stats.unfinished))
    best = exact_time(stats.best_times[0]) if stats.best_times else "-"
    return (stats.name, *counts, stats.win_rate, *map(str, stats.streak), best)


def daily_line(streak: Streak) -> str:
    return f"Daily streak: {counted(streak.current, 'day')} (longest: {streak.longest})."
