"""Games, statistics and costs as rows of text, the same on screen and in print."""

from collections.abc import Sequence

from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.engine.race import Race
from minesweeper_tui.engine.record import Origin, Result
from minesweeper_tui.engine.wording import counted, exact_time, seconds
from minesweeper_tui.game.captions import title
from minesweeper_tui.game.streak import Streak
from minesweeper_tui.history.luck import LuckReport
from minesweeper_tui.history.progress import TotalCost
from minesweeper_tui.history.stats import LevelStats
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.storage.trends import Luck, Subject

NO_GAMES = "No games yet. Play one, and it will be here."
HOW_TO_IMPORT = "To bring in replays from another program: minesweeper import FOLDER"
WHAT_COUNTS = "Rate is the share of finished games that were won. Assisted wins are left out."
SPARE_STATS = ("Longest", "Unfinished", "Streak", "Assisted", "Mean")
"""The columns that a narrow table drops, in order."""


def history_row(entry: Entry, races: Sequence[Race] = ()) -> dict[str, str]:
    """`races` are those that this game decided."""
    score = entry.score
    speed = score and score.per_second
    # A time that names no zone comes out as it was written.
    started = entry.started and entry.started.astimezone()
    return {
        "Id": str(entry.id),
        "Date": f"{started:%Y-%m-%d}" if started else "",
        "At": f"{started:%H:%M}" if started else "",
        "Level": title(entry.level, entry.dealing, entry.origin, entry.daily),
        "Result": _result(entry),
        "Race": (races[-1].verdict or "") if races else "",
        "Time": exact_time(entry.ms),
        "3BV": str(score.bbbv) if score else "",
        "3BV/s": "" if speed is None else f"{speed:.2f}",
        "Eff.": f"{score.efficiency:.0%}" if score else "",
        "Moves": str(entry.moves),
        "Player": (entry.player or "no name") if entry.origin is Origin.IMPORTED else "",
    }


def _result(entry: Entry) -> str:
    """As the statistics count it."""
    if _was_undone(entry):
        return "lost, undone"
    if entry.loss and entry.result is Result.LOST and not entry.assisted:
        return f"lost: {Loss(entry.loss).in_words}"
    return f"{entry.result}, assisted" if entry.assisted else entry.result


def _was_undone(entry: Entry) -> bool:
    return entry.counts_as is Result.LOST and entry.result is not Result.LOST


def how_it_counts(entry: Entry) -> str:
    """Wherever the statistics might seem to disagree with the list."""
    if entry.origin is Origin.IMPORTED:
        return "Imported: it counts only under its player, and sets no best time here."
    if entry.origin.is_replayed or entry.origin is Origin.LATE:
        return "Retries, and daily boards played on another day, stay out of the statistics."
    if _was_undone(entry):
        then = "was then won" if entry.result is Result.WON else "can be resumed"
        return f"The loss was undone and the game {then}, but it counts as lost."
    if entry.counts_as is None:
        return "The statistics count it under Assisted, not under Won."
    return ""


def subject_cells(subject: Subject) -> dict[str, str]:
    return {
        "Level": title(subject.level, subject.dealing, Origin.DEALT),
        "Player": subject.player.name if subject.player else "",
    }


def subject_name(subject: Subject) -> str:
    return ": ".join(filter(None, subject_cells(subject).values()))


def stats_rows(levels: Sequence[LevelStats]) -> list[dict[str, str]]:
    """A count that is 0 in every row is left empty, so that its column goes."""
    rows = list(map(_stats_row, levels))
    unused = [h for h in ("Assisted", "Unfinished") if all(row[h] in ("0", "-") for row in rows)]
    return [row | dict.fromkeys(unused, "") for row in rows]


def _stats_row(stats: LevelStats) -> dict[str, str]:
    """Imported games have no rate or streak: people keep their wins, and not their losses."""
    finished, mean = stats.won + stats.lost, stats.totals.mean_ms
    row = {
        **subject_cells(stats.subject),
        "Won": f"{stats.won:,}",
        "Lost": f"{stats.lost:,}",
        "Rate": f"{stats.won / finished:.0%}" if finished else "-",
        "Assisted": f"{stats.totals.assisted_wins:,}",
        "Unfinished": f"{stats.unfinished:,}",
        "Streak": f"{stats.streak.current:,}",
        "Longest": f"{stats.streak.longest:,}",
        "Best": exact_time(stats.best_times[0]) if stats.best_times else "-",
        "Mean": "-" if mean is None else seconds(round(mean)),
    }
    unknown = ("Rate", "Unfinished", "Streak", "Longest") if stats.subject.player else ()
    return row | dict.fromkeys(unknown, "-")


def luck_rows(report: LuckReport) -> list[dict[str, str]]:
    """All games, and then each of the report's levels if there are several."""
    levels = report.levels if len(report.levels) > 1 else []
    rows = [_luck_row(subject_name(level), report.by_level[level]) for level in levels]
    return [_luck_row("All games", report.total), *rows]


def _luck_row(name: str, luck: Luck) -> dict[str, str]:
    return {
        "Level": name,
        **{kind.in_words.capitalize(): f"{luck.lost_by[kind]:,}" for kind in Loss},
        "Guesses": f"{luck.guesses:,}",
        "Luck": f"{luck.luck:+z,.1f}" if luck.guesses else "-",
    }


def cost_row(total: TotalCost) -> dict[str, str]:
    wait = total.median_wait_ms
    return {
        "Pattern": total.topic.label,
        "Met": f"{total.met:,}",
        "Usual wait": "-" if wait is None else seconds(round(wait)),
        "Time lost": seconds(total.lost_ms) if total.lost_ms else "-",
        "Mistakes": f"{total.mistakes:,}",
    }


def nothing_counts(games: int) -> str:
    """In place of statistics, for a history of this many games."""
    if not games:
        return f"{NO_GAMES}\n{HOW_TO_IMPORT}"
    return "No game counts yet: retries, and daily boards played on another day, are left out."


def daily_line(streak: Streak) -> str:
    return f"Daily streak: {counted(streak.current, 'day')} (longest: {streak.longest})"
