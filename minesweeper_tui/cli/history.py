"""`minesweeper history`."""

import csv
import json
import sys
from argparse import Namespace
from contextlib import suppress
from unicodedata import normalize

from minesweeper_tui.cli.games import open_game_store
from minesweeper_tui.cli.tables import print_table
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.history.listing import NO_GAMES, TEXT_COLUMNS, history_row
from minesweeper_tui.history.study import MOST_GAMES, catch_up
from minesweeper_tui.storage.database import StoreError
from minesweeper_tui.storage.rows import Entry

_ROWS_IN_THE_TABLE = 200
_SPARE_COLUMNS = ("Moves", "Started", "Player")
_FORMULAS = ("=", "+", "-", "@")
_KEYS = (
    "id",
    "level",
    "result",
    "seconds",
    "moves",
    "assisted",
    "no_guess",
    "origin",
    "daily",
    "started",
    "bbbv",
    "bbbv_per_second",
    "efficiency",
    "logic",
    "player",
)


def run(args: Namespace) -> None:
    with open_game_store() as game_store:
        store, limit = game_store.store, -1 if args.json or args.csv else _ROWS_IN_THE_TABLE
        total, entries = store.count(), store.history(limit=limit)
        with suppress(StoreError):  # A file that can't be written can still be listed.
            if catch_up(store, [entry.id for entry in entries if entry.lacks_figures][:MOST_GAMES]):
                entries = store.history(limit=limit)
    if args.json:
        for entry in entries:
            print(json.dumps(dict(zip(_KEYS, _values(entry), strict=True))))
    elif args.csv:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(_KEYS)
        for entry in entries:
            writer.writerow(map(_cell, _values(entry)))
    elif entries:
        print_table(list(map(history_row, entries)), TEXT_COLUMNS, _SPARE_COLUMNS)
        if total > len(entries):
            print(f"These are the newest {len(entries)} of {total:,}. --csv lists them all.")
    else:
        print(NO_GAMES)
    if lacking := sum(entry.lacks_figures for entry in entries):
        note = f"3BV has yet to be worked out for {counted(lacking, 'older game')}."
        print(f"{note} Each run does some more, and so does the game while idle.", file=sys.stderr)


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    # A spreadsheet would run a name such as =1+1. An apostrophe makes it text.
    is_formula = isinstance(value, str) and normalize("NFKC", value).lstrip().startswith(_FORMULAS)
    return f"'{value}" if is_formula else value


def _values(entry: Entry) -> tuple[object, ...]:
    score = entry.score
    return (
        entry.id,
        entry.level.name,
        entry.result,
        entry.ms / 1000,
        entry.moves,
        entry.assisted,
        entry.dealing.no_guess,
        entry.origin,
        entry.daily and entry.daily.isoformat(),
        entry.started and entry.started.isoformat(timespec="seconds"),
        score and score.bbbv,
        score and score.per_second,
        score and score.efficiency,
        entry.dealing if entry.dealing.no_guess else None,
        entry.player,
    )
