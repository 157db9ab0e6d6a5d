"""`minesweeper history`."""

import csv
import json
import sys
from argparse import Namespace
from unicodedata import normalize

from minesweeper_tui.cli.games import open_game_store
from minesweeper_tui.cli.tables import note_unstudied, print_table, study_first
from minesweeper_tui.engine.record import Result
from minesweeper_tui.history.listing import history_row, nothing_counts
from minesweeper_tui.history.study import lacking_in, unstudied
from minesweeper_tui.storage.rows import Entry

_ROWS_IN_THE_TABLE = 200
_SPARE_COLUMNS = ("Moves", "At", "Eff.", "3BV", "Date", "3BV/s")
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
    "loss",
    "fair",
    "rescues",
)


def run(args: Namespace) -> None:
    with open_game_store() as game_store:
        store, limit = game_store.store, -1 if args.json or args.csv else _ROWS_IN_THE_TABLE
        entries = store.history(limit=limit)
        if study_first(store, lacking_in(entries)):
            entries = store.history(limit=limit)
        total, races, left = store.count(), store.races(), unstudied(store, lacking_in(entries))
    if args.json:
        for entry in entries:
            print(json.dumps(dict(zip(_KEYS, _values(entry), strict=True))))
    elif args.csv:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(_KEYS)
        for entry in entries:
            writer.writerow(map(_cell, _values(entry)))
    elif entries:
        print_table([history_row(e, races.get(e.id, ())) for e in entries], _SPARE_COLUMNS)
        if total > len(entries):
            print(f"These are the newest {len(entries)} of {total:,}. --csv lists them all.")
    else:
        print(nothing_counts(0))
    note_unstudied(left)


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
        entry.dealing.logic,
        entry.player,
        entry.loss if entry.result is Result.LOST else None,
        entry.dealing.fair,
        entry.rescues,
    )
