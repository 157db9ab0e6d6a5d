"""`minesweeper stats`."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence

from minesweeper_tui.cli.tables import note_unstudied, print_table, study_first
from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.console.terminal import say
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game_store import open_game_store
from minesweeper_tui.game.streak import daily_line, streak_of
from minesweeper_tui.history import listing
from minesweeper_tui.history.columns import Column
from minesweeper_tui.history.luck import LuckReport
from minesweeper_tui.history.progress import LONGER_MEAN_OF, MEASURES, TIME, Wins
from minesweeper_tui.history.stats import LevelStats, every_row, level_stats
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.trends import Luck, total_luck
from minesweeper_tui.styled import Words


def run(args: Namespace) -> None:
    with open_game_store() as game_store:
        store = game_store.store
        study_first(store, own=True)
        luck = LuckReport.read(store)
        if args.json:
            for stats in level_stats(store):
                print(json.dumps(_described(stats, luck.by_level.get(stats.subject))))
        elif levels := every_row(store):
            _print(store, levels, luck)
        else:
            for line in listing.nothing_counts(store.count()).splitlines():
                say(line)
    note_unstudied(luck.unstudied)


def _print(store: Store, levels: Sequence[LevelStats], luck: LuckReport) -> None:
    print_table(listing.stats_rows(levels), listing.SPARE_STATS)
    say(listing.WHAT_COUNTS)
    say(f"{daily_line(streak_of(store.daily_boards_played(), Clock().now()))}.")
    for stats in levels:
        if stats.top:
            print(f"\nBest times: {listing.subject_name(stats.subject)}")
            print_table(listing.record_rows(stats.top, figures=False))
    if any(stats.top for stats in levels):
        say("To see one again: minesweeper review ID")
    if means := [row for stats in levels for row in _mean_rows(store, stats)]:
        print()
        print_table(means)
    if luck.levels:
        print()
        print_table(listing.luck_rows(luck), [Column.GUESSES])
        say(f"{luck.on_losses()} {luck.on_luck()}".strip())


def _mean_rows(store: Store, stats: LevelStats) -> Iterator[dict[Column, Words]]:
    wins = Wins.read(store, stats.subject, LONGER_MEAN_OF)
    means = {measure.column: wins.means(measure) for measure in MEASURES}
    for size in means[TIME.column]:
        figures = {column: means[column].get(size, "-") for column in means}
        yield listing.subject_cells(stats.subject) | {Column.MEAN_OF: f"last {size}"} | figures


def _described(stats: LevelStats, luck: Luck | None) -> dict[str, object]:
    dealing, totals, luck = stats.subject.dealing, stats.totals, luck or total_luck([])
    return {
        "level": stats.subject.level.name,
        "no_guess": dealing.no_guess,
        "won": stats.won,
        "lost": stats.lost,
        "unfinished": stats.unfinished,
        "best_seconds": stats.top[0].ms / 1000 if stats.top else None,
        "streak": stats.streak.current,
        "longest_streak": stats.streak.longest,
        "logic": dealing.logic,
        "mean_seconds": None if totals.mean_ms is None else round(totals.mean_ms) / 1000,
        "best_bbbv_per_second": totals.best_per_second,
        "assisted": totals.assisted_wins,
        "fair": dealing.fair,
        "luck": luck.luck,
        "lost_by": {kind: luck.lost_by[kind] for kind in Loss},
        "variant": stats.subject.level.variant,
        "top": list(map(_described_record, stats.top)),
    }


def _described_record(game: Entry) -> dict[str, object]:
    started = game.started and game.started.isoformat(timespec="seconds")
    return {"seconds": game.ms / 1000, "id": game.id, "started": started}
