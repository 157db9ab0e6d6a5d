"""`minesweeper progress`."""

import json
import re
import sys
from argparse import Namespace

from minesweeper_tui.cli.board import asked_variant
from minesweeper_tui.cli.tables import note_unstudied, print_drawn, print_table, study_first
from minesweeper_tui.console import terminal
from minesweeper_tui.console.terminal import say
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.wording import listed, quoted
from minesweeper_tui.game.game_store import open_game_store
from minesweeper_tui.history.charts import MEAN_OF, scatter
from minesweeper_tui.history.listing import cost_row, subject_name
from minesweeper_tui.history.practice import practised
from minesweeper_tui.history.progress import MEASURES, Costs, TotalCost, Wins
from minesweeper_tui.history.stats import LevelStats, every_row, latest_of
from minesweeper_tui.storage.imports import player_key

_CHART_WIDTH, _CHART_HEIGHT = 78, 9
_MOST_NAMED = 10


def run(args: Namespace) -> None:
    with open_game_store() as game_store:
        store = game_store.store
        played = _of_player(every_row(store), args.player)
        choices = _of_level(played, args.level)
        if args.level is not None or args.variant is not None:
            variant = asked_variant(args)
            choices = [stats for stats in choices if stats.subject.level.variant == variant]
        if not choices:
            others = list(dict.fromkeys(map(_as_options, played)))[:_MOST_NAMED]
            some = f" You can choose {listed(others, 'or')}." if others else ""
            print(f"No such games yet.{some}", file=sys.stderr if args.json else sys.stdout)
            return
        subject = latest_of(choices, store).subject
        study_first(
            store, {*Costs.read(store, subject).unstudied, *Wins.read(store, subject).unstudied}
        )
        wins, costs = Wins.read(store, subject), Costs.read(store, subject)
        training = [] if subject.player else practised(store)
    if args.json:
        for total in costs.totals:
            print(json.dumps(_described(total)))
    else:
        say(f"{subject_name(subject)}. {wins.trend()}".strip())
        _print_charts(wins)
        print(f"\n{costs.caption()}")
        if costs.totals:
            print_table(list(map(cost_row, costs.totals)))
        if training:
            print("\nIn training")
            print_table([topic.row() for topic in training])
    note_unstudied({*costs.unstudied, *wins.unstudied})


def _as_options(stats: LevelStats) -> str:
    level = stats.subject.level
    return f"{level.name} --variant {level.variant}" if level.variant else level.name


def _of_player(choices: list[LevelStats], name: str | None) -> list[LevelStats]:
    if name is None:
        return choices
    names = {stats: stats.subject.player.name for stats in choices if stats.subject.player}
    if theirs := [stats for stats in names if player_key(names[stats]) == player_key(name)]:
        return theirs
    players = list(map(quoted, dict.fromkeys(names.values())))[:_MOST_NAMED]
    advice = f"Choose {listed(players, 'or')}." if players else "`minesweeper import` adds some."
    raise BadInput(f"No imported game is by {quoted(name)}. {advice}")


def _of_level(choices: list[LevelStats], name: str | None) -> list[LevelStats]:
    if name is None:
        return choices
    wanted = name.strip().lower()
    if not re.fullmatch("[0-9]+x[0-9]+/[0-9]+", wanted):
        wanted = Level.named(name).name
    return [stats for stats in choices if stats.subject.level.name == wanted]


def _print_charts(wins: Wins) -> None:
    width = min(_CHART_WIDTH, terminal.width() or _CHART_WIDTH)
    for measure in MEASURES:
        if points := wins.points(measure):
            print(f"\n{measure.name}. {wins.means_in_words(measure)}.")
        if len(points) > 1:
            print_drawn(scatter(points, measure.tick, width, _CHART_HEIGHT))
    if len(wins.games) > 1:
        line = f" The line is the mean of the last {MEAN_OF}." if len(wins.games) >= MEAN_OF else ""
        say(f"Each dot is a win.{line}")


def _described(total: TotalCost) -> dict[str, object]:
    wait = total.median_wait_ms
    return {
        "pattern": total.topic,
        "met": total.met,
        "median_wait": None if wait is None else wait / 1000,
        "seconds_lost": total.lost_ms / 1000,
        "mistakes": total.mistakes,
    }
