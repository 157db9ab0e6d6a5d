"""`minesweeper stats`."""

import json
import sys
from argparse import Namespace
from contextlib import suppress

from minesweeper_tui.cli.games import open_game_store
from minesweeper_tui.cli.tables import print_table
from minesweeper_tui.console.terminal import say
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.history import listing
from minesweeper_tui.history.stats import LevelStats, daily_streak, level_stats
from minesweeper_tui.history.study import MOST_GAMES, catch_up
from minesweeper_tui.storage.database import StoreError
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.trends import Trends


def run(args: Namespace) -> None:
    with open_game_store() as game_store:
        store = game_store.store
        if args.json:
            _work_out_speeds(store)
        levels, games = level_stats(store), store.count()
        daily = daily_streak(store, Clock().today())
    if args.json:
        for stats in levels:
            print(json.dumps(_described(stats)))
    elif levels:
        print_table(list(map(listing.stats_row, levels)), listing.TEXT_COLUMNS, ["Longest"])
        say(listing.WHAT_COUNTS)
        print(listing.daily_line(daily))
    else:
        say(listing.nothing_counts(games))


def _work_out_speeds(store: Store) -> None:
    trends = Trends(store.database)
    with suppress(StoreError):  # A file that can't be written can still be read.
        catch_up(store, trends.best_times_without_figures(MOST_GAMES))
    if trends.best_times_without_figures(1):
        print("Some older wins have no 3BV/s yet. Each run works out some more.", file=sys.stderr)


def _described(stats: LevelStats) -> dict[str, object]:
    dealing, totals = stats.subject.dealing, stats.totals
    return {
        "level": stats.subject.level.name,
        "no_guess": dealing.no_guess,
        "won": stats.won,
        "lost": stats.lost,
        "unfinished": stats.unfinished,
        "best_seconds": stats.best_times[0] / 1000 if stats.best_times else None,
        "streak": stats.streak.current,
        "longest_streak": stats.streak.longest,
        "logic": dealing if dealing.no_guess else None,
        "mean_seconds": None if totals.mean_ms is None else round(totals.mean_ms) / 1000,
        "best_bbbv_per_second": totals.best_per_second,
        "assisted": totals.assisted_wins,
    }
