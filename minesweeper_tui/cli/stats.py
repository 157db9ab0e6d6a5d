"""`minesweeper stats`."""

import json
from argparse import Namespace

from minesweeper_tui.cli.games import open_game_store
from minesweeper_tui.cli.tables import print_table
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.history.listing import NO_GAMES, STATS_HEADINGS, daily_line, stats_row
from minesweeper_tui.history.stats import LevelStats, daily_streak, level_stats


def run(args: Namespace) -> None:
    with open_game_store() as game_store:
        levels = level_stats(game_store.store)
        daily = daily_streak(game_store.store, Clock().today())
    if args.json:
        for stats in levels:
            print(json.dumps(_described(stats)))
    elif levels:
        print_table(STATS_HEADINGS, map(stats_row, levels), {"Level"})
        print(daily_line(daily))
    else:
        print(NO_GAMES)


def _described(stats: LevelStats) -> dict[str, object]:
    return {
        "level": stats.level.name,
        "no_guess": stats.dealing.no_guess,
        "won": stats.won,
        "lost": stats.lost,
        "unfinished": stats.unfinished,
        "best_seconds": stats.best_times[0] / 1000 if stats.best_times else None,
        "streak": stats.streak.current,
        "longest_streak": stats.streak.longest,
    }
