"""Statistics, worked out from the stored games."""

from collections.abc import Sequence
from typing import NamedTuple

from minesweeper_tui.engine.level import PRESETS, Dealing
from minesweeper_tui.engine.record import Result
from minesweeper_tui.game.streak import Streak
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.trends import Subject, Totals, Trends


class LevelStats(NamedTuple):
    subject: Subject
    won: int
    lost: int
    totals: Totals
    unfinished: int = 0
    streak: Streak = Streak(0, 0)
    top: tuple[Entry, ...] = ()
    """The games with the best ten times."""


def in_order(subject: Subject) -> tuple[str, bool, int, int, int]:
    """A key for sorting: the ordinary board first, then presets first, then by size."""
    level, dealing = subject.level, list(Dealing).index(subject.dealing)
    return level.variant or "", level.name not in PRESETS, level.area, level.mines, dealing


def level_stats(store: Store) -> list[LevelStats]:
    """Work out the statistics of each level and kind of board that has been played here."""
    totals = Trends(store.database).totals()
    played = sorted((Subject(*kind) for kind in store.levels_played()), key=in_order)
    return [
        LevelStats(
            subject,
            outcomes.count(Result.WON.value),
            outcomes.count(Result.LOST.value),
            totals.get(subject, Totals()),
            outcomes.count(Result.UNFINISHED.value),
            winning_streak(outcomes),
            tuple(store.best_games(subject.level, subject.dealing)),
        )
        for subject in played
        if (outcomes := store.outcomes(subject.level, subject.dealing)) or subject in totals
    ]


def every_row(store: Store) -> list[LevelStats]:
    """List the statistics of the games played here, and then of each imported player's."""
    imported = Trends(store.database).imported()
    return level_stats(store) + [LevelStats(subject, *imported[subject]) for subject in imported]


def latest_of(choices: Sequence[LevelStats], store: Store) -> LevelStats:
    """Pick the level that was played here last, or the first if that isn't among the choices."""
    last = store.latest()
    wanted = last and Subject(last.level, last.dealing)
    return next((stats for stats in choices if stats.subject == wanted), choices[0])


def winning_streak(outcomes: list[str]) -> Streak:
    """Count the current and longest runs of wins. Only a loss ends a run."""
    runs = [run.count(Result.WON) for run in " ".join(outcomes).split(Result.LOST)]
    return Streak(runs[-1], max(runs))
