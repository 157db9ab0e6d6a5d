"""`minesweeper progress`."""

import json
import re
import sys
from argparse import Namespace
from contextlib import suppress

from minesweeper_tui.cli.games import open_game_store
from minesweeper_tui.cli.tables import print_table
from minesweeper_tui.console import terminal
from minesweeper_tui.console.terminal import say
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.wording import counted, listed, quoted
from minesweeper_tui.history.chart import KEY, chart
from minesweeper_tui.history.progress import (
    MEASURES,
    PatternTotal,
    ProgressReport,
    progress,
    work_out,
)
from minesweeper_tui.history.stats import LevelStats, imported_stats, latest_of, level_stats
from minesweeper_tui.storage.database import StoreError

_CHART_WIDTH, _CHART_HEIGHT = 78, 9
_MOST_NAMED = 10


def run(args: Namespace) -> None:
    with open_game_store() as game_store:
        store = game_store.store
        played = _of_player(level_stats(store) + imported_stats(store), args.player)
        choices = _of_level(played, args.level)
        if not choices:
            others = list(dict.fromkeys(stats.subject.level.name for stats in played))[:_MOST_NAMED]
            some = f" There are some of {listed(others)}." if others else ""
            print(f"No such games yet.{some}", file=sys.stderr if args.json else sys.stdout)
            return
        chosen = latest_of(choices, store)
        with suppress(StoreError):  # A file that can't be written still has what it has.
            work_out(store, chosen.subject)
        found = progress(store, chosen.subject)
    if args.json:
        for total in found.patterns:
            print(json.dumps(_described(total)))
    else:
        _print(chosen.name, found)
    if found.pending:
        print(f"Not worked out yet: {counted(found.pending, 'game')}.", file=sys.stderr)


def _of_player(choices: list[LevelStats], name: str | None) -> list[LevelStats]:
    if name is None:
        return choices
    imported = [stats for stats in choices if stats.subject.player is not None]
    wanted = name.strip().casefold()
    exact = [stats for stats in imported if stats.subject.player_name == name]
    if theirs := exact or [
        s for s in imported if s.subject.player_name.strip().casefold() == wanted
    ]:
        return theirs
    players = list(dict.fromkeys(quoted(stats.subject.player_name) for stats in imported))
    known = (
        f"Choose {listed(players[:_MOST_NAMED], 'or')}."
        if players
        else "`minesweeper import` adds some."
    )
    raise BadInput(f"No imported game is by {quoted(name)}. {known}")


def _of_level(choices: list[LevelStats], name: str | None) -> list[LevelStats]:
    if name is None:
        return choices
    wanted = name.strip().lower()
    if not re.fullmatch("[0-9]+x[0-9]+/[0-9]+", wanted):
        wanted = Level.named(name).name
    return [stats for stats in choices if stats.subject.level.name == wanted]


def _print(name: str, found: ProgressReport) -> None:
    say(f"{name}. {found.trend()}")
    width = max(40, min(_CHART_WIDTH, terminal.width() or _CHART_WIDTH))
    for measure in MEASURES:
        if points := found.points(measure):
            print(f"\n{measure.name}. {found.means(measure)}.")
        if len(points) > 1:
            for line in chart(points, measure, width, _CHART_HEIGHT):
                print(_encodable("".join(text for text, _ in line).rstrip()))
    if len(found.wins) > 1:
        say(KEY)
    print()
    say(found.pattern_caption())
    if found.patterns:
        print_table([total.row() for total in found.patterns], {"Pattern"})


def _encodable(line: str) -> str:
    if "utf" in (sys.stdout.encoding or "utf-8").lower():
        return line
    plain = line.translate(str.maketrans("┤│└─", "+|+-"))
    return "".join(char if char.isascii() else "." for char in plain)


def _described(total: PatternTotal) -> dict[str, object]:
    wait = total.median_wait_ms
    return {
        "pattern": total.pattern,
        "met": total.met,
        "median_wait": None if wait is None else wait / 1000,
        "seconds_lost": total.lost_ms / 1000,
        "mistakes": total.mistakes,
    }
