"""History and statistics as rows of text, the same on screen and in print."""

from minesweeper_tui.engine.record import Origin, Result
from minesweeper_tui.engine.wording import counted, exact_time
from minesweeper_tui.game.captions import title
from minesweeper_tui.history.stats import LevelStats, Streak
from minesweeper_tui.storage.rows import Entry

NO_GAMES = "No games yet. Play one, and it will be here."
WHAT_COUNTS = "Rate: the share of finished games that were won. Assisted wins are left out."
TEXT_COLUMNS = {"Date", "Started", "Level", "Result", "Player", "Pattern"}
"""They are set to the left, and figures to the right."""


def history_row(entry: Entry) -> dict[str, str]:
    score = entry.score
    speed = score and score.per_second
    return {
        "Id": str(entry.id),
        "Started": f"{entry.started.astimezone():%Y-%m-%d %H:%M}" if entry.started else "",
        "Level": title(entry.level, entry.dealing, entry.origin, entry.daily),
        "Result": _result(entry),
        "Time": exact_time(entry.ms),
        "3BV": str(score.bbbv) if score else "",
        "3BV/s": "" if speed is None else f"{speed:.2f}",
        "Eff.": f"{score.efficiency:.0%}" if score else "",
        "Moves": str(entry.moves),
        "Player": (entry.player or "no name") if entry.origin is Origin.IMPORTED else "",
    }


def _result(entry: Entry) -> str:
    """As the statistics count it."""
    if entry.counts_as is Result.LOST and entry.result is not Result.LOST:
        return "lost, undone"
    return f"{entry.result}, assisted" if entry.assisted else entry.result


def how_it_counts(entry: Entry) -> str:
    """Wherever the statistics might seem to disagree with the history."""
    if entry.origin is Origin.IMPORTED:
        return "Imported: it is in its player's charts, and sets no record here."
    if entry.origin in (Origin.RETRY, Origin.PRACTICE):
        return "Retries and repeated daily boards stay out of the statistics."
    if entry.counts_as is Result.LOST and entry.result is not Result.LOST:
        then = "was then won" if entry.result is Result.WON else "can be resumed"
        return f"The loss was undone and the game {then}, but it counts as lost."
    if entry.counts_as is None:
        return "The statistics count it under Assisted, not under Won."
    return ""


def stats_row(stats: LevelStats) -> dict[str, str]:
    here = stats.subject.player is None
    counts = {
        "Assisted": stats.totals.assisted_wins,
        "Unfinished": stats.unfinished,
        "Streak": stats.streak.current,
        "Longest": stats.streak.longest,
    }
    return {
        "Level": stats.name,
        "Won": str(stats.won),
        "Lost": str(stats.lost),
        "Rate": stats.win_rate,
        **{heading: str(count) if here else "-" for heading, count in counts.items()},
        "Best": exact_time(stats.best_times[0]) if stats.best_times else "-",
    }


def nothing_counts(games: int) -> str:
    """In place of statistics, for a history of this many games."""
    if not games:
        return NO_GAMES
    return (
        f"The history has {counted(games, 'game')}, but retries, repeated daily boards and "
        "imported games stay out of the win rate, streaks and best times."
    )


def daily_line(streak: Streak) -> str:
    return f"Daily streak: {counted(streak.current, 'day')} (longest: {streak.longest})."
