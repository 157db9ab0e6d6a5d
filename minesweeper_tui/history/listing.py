"""Games, statistics and costs as rows of text, the same on screen and in print."""

from collections.abc import Sequence

from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.engine.race import Race
from minesweeper_tui.engine.record import Origin, Result
from minesweeper_tui.engine.wording import exact_time, ordinal, seconds
from minesweeper_tui.game.captions import title
from minesweeper_tui.history.columns import Column
from minesweeper_tui.history.luck import LuckReport
from minesweeper_tui.history.progress import TotalCost
from minesweeper_tui.history.stats import LevelStats
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.storage.trends import Luck, Subject
from minesweeper_tui.styled import Tone, Words, joined, styled

NO_GAMES = "No games yet. Play one, and it will be here."
HOW_TO_IMPORT = "To bring in replays from another program: minesweeper import FOLDER"
WHAT_COUNTS = "The win rate is of finished games. Assisted wins are left out."
SPARE_STATS = (Column.LONGEST, Column.UNFINISHED, Column.STREAK, Column.ASSISTED, Column.MEAN)
"""The columns that a narrow table drops, in order."""
FIGURES = (Column.BBBV, Column.SPEED, Column.EFFICIENCY)
LOSS_TONES = {Loss.MISTAKE: Tone.BAD, Loss.POOR_GUESS: Tone.WARM, Loss.BAD_LUCK: Tone.COOL}


def history_row(entry: Entry, races: Sequence[Race] = ()) -> dict[Column, Words]:
    """Make a game's row in the list. `races` are those that this game decided."""
    score = entry.score
    speed = score and score.per_second
    # A time that names no zone comes out as it was written.
    started = entry.started and entry.started.astimezone()
    return {
        Column.ID: str(entry.id),
        Column.DATE: f"{started:%Y-%m-%d}" if started else "",
        Column.AT: f"{started:%H:%M}" if started else "",
        Column.LEVEL: title(entry.level, entry.dealing, entry.origin, entry.daily, entry.stage),
        Column.RESULT: styled(_result(entry), _tone_of(entry)),
        Column.RACE: (races[-1].verdict or "") if races else "",
        Column.TIME: exact_time(entry.ms),
        Column.BBBV: str(score.bbbv) if score else "",
        Column.SPEED: "" if speed is None else f"{speed:.2f}",
        Column.EFFICIENCY: f"{score.efficiency:.0%}" if score else "",
        Column.MOVES: str(entry.moves),
        Column.PLAYER: (entry.player or "no name") if entry.origin is Origin.IMPORTED else "",
    }


def record_rows(top: Sequence[Entry], *, figures: bool) -> list[dict[Column, Words]]:
    """Make a row for each of a level's best games."""
    wanted = [Column.TIME, *(FIGURES if figures else ()), Column.DATE, Column.AT, Column.ID]
    rows = enumerate(map(history_row, top), 1)
    return [{Column.RANK: ordinal(rank)} | {at: row[at] for at in wanted} for rank, row in rows]


def _result(entry: Entry) -> str:
    """Word a game's result as the statistics count it."""
    if _was_undone(entry):
        return "lost, undone"
    if entry.loss and entry.result is Result.LOST and not entry.assisted:
        return f"lost: {Loss(entry.loss).in_words}"
    return f"{entry.result}, assisted" if entry.assisted else entry.result


def _tone_of(entry: Entry) -> Tone:
    if entry.assisted or entry.result is Result.UNFINISHED:
        return Tone.QUIET
    if entry.result is Result.WON:
        return Tone.GOOD
    return LOSS_TONES[Loss(entry.loss or Loss.MISTAKE)]


def _was_undone(entry: Entry) -> bool:
    return entry.counts_as is Result.LOST and entry.result is not Result.LOST


def how_it_counts(entry: Entry) -> str:
    """Explain how a game counts, if the statistics might seem to disagree with the list."""
    if entry.origin is Origin.IMPORTED:
        return "Imported: it counts only under its player, and sets no best time here."
    if entry.origin is Origin.JOURNEY:
        return "The journey's games earn stars, and stay out of the statistics."
    if entry.origin.is_replayed or entry.origin is Origin.LATE:
        return "Retries, and daily boards played on another day, stay out of the statistics."
    if _was_undone(entry):
        then = "was then won" if entry.result is Result.WON else "can be resumed"
        return f"The loss was undone and the game {then}, but it counts as lost."
    if entry.counts_as is None:
        return "The statistics count it under Assisted, not under Won."
    return ""


def subject_cells(subject: Subject) -> dict[Column, Words]:
    return {
        Column.LEVEL: title(subject.level, subject.dealing, Origin.DEALT),
        Column.PLAYER: subject.player.name if subject.player else "",
    }


def subject_name(subject: Subject) -> str:
    return joined(subject_cells(subject).values(), ": ").plain


def record_of(stats: LevelStats) -> str:
    """Sum up a level, as in `Expert: 12 of 41 won, the best in 78.23 s.`"""
    name, finished = subject_name(stats.subject), stats.won + stats.lost
    if not finished:
        return f"{name}: no game has been finished unaided."
    best = f", the best in {exact_time(stats.top[0].ms)}" if stats.top else ""
    return f"{name}: {stats.won:,} of {finished:,} won{best}."


def stats_rows(levels: Sequence[LevelStats]) -> list[dict[Column, Words]]:
    """Make a row for each level. A count that is 0 in them all is left empty, to hide it."""
    rows = list(map(_stats_row, levels))
    counts = {
        Column.ASSISTED: [stats.totals.assisted_wins for stats in levels],
        Column.UNFINISHED: [stats.unfinished for stats in levels],
    }
    unused = [column for column in counts if not any(counts[column])]
    return [row | dict.fromkeys(unused, "") for row in rows]


def _stats_row(stats: LevelStats) -> dict[Column, Words]:
    """Make a level's row. Imported games have no rate or streak, since people keep only wins."""
    finished, mean = stats.won + stats.lost, stats.totals.mean_ms
    row = {
        **subject_cells(stats.subject),
        Column.WON: f"{stats.won:,}",
        Column.LOST: f"{stats.lost:,}",
        Column.RATE: f"{stats.won / finished:.0%}" if finished else "-",
        Column.ASSISTED: f"{stats.totals.assisted_wins:,}",
        Column.UNFINISHED: f"{stats.unfinished:,}",
        Column.STREAK: f"{stats.streak.current:,}",
        Column.LONGEST: f"{stats.streak.longest:,}",
        Column.BEST: exact_time(stats.top[0].ms) if stats.top else "-",
        Column.MEAN: "-" if mean is None else seconds(round(mean)),
    }
    unknown = (
        (Column.RATE, Column.UNFINISHED, Column.STREAK, Column.LONGEST)
        if stats.subject.player
        else ()
    )
    return row | dict.fromkeys(unknown, "-")


def luck_rows(report: LuckReport) -> list[dict[Column, Words]]:
    """Make a row for all games, and then one for each level if there are several."""
    levels = report.levels if len(report.levels) > 1 else []
    rows = [_luck_row(subject_name(level), report.by_level[level]) for level in levels]
    return [_luck_row("All games", report.total), *rows]


def _luck_row(name: str, luck: Luck) -> dict[Column, Words]:
    return {
        Column.LEVEL: name,
        Column.LOST_BY_MISTAKE: f"{luck.lost_by[Loss.MISTAKE]:,}",
        Column.LOST_BY_POOR_GUESS: f"{luck.lost_by[Loss.POOR_GUESS]:,}",
        Column.LOST_BY_BAD_LUCK: f"{luck.lost_by[Loss.BAD_LUCK]:,}",
        Column.GUESSES: f"{luck.guesses:,}",
        Column.LUCK: f"{luck.luck:+z,.1f}" if luck.guesses else "-",
    }


def cost_row(total: TotalCost) -> dict[Column, Words]:
    wait = total.median_wait_ms
    return {
        Column.PATTERN: total.topic.label,
        Column.SOLVED: f"{total.met:,}",
        Column.MISSED: f"{total.mistakes:,}",
        Column.USUAL_WAIT: "-" if wait is None else seconds(round(wait)),
        Column.TIME_LOST: seconds(total.lost_ms) if total.lost_ms else "-",
    }


def nothing_counts(games: int) -> str:
    """Say why there are no statistics, for a history of this many games."""
    if not games:
        return f"{NO_GAMES}\n{HOW_TO_IMPORT}"
    return "No statistics yet: the journey, retries and late daily boards are left out."
