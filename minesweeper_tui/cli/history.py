"""`minesweeper history`."""

import csv
import io
import json
from argparse import Namespace
from collections.abc import Sequence
from unicodedata import normalize

from minesweeper_tui.cli.tables import note_unstudied, print_table, study_first
from minesweeper_tui.cli.waiting import Waiting
from minesweeper_tui.engine.record import Result
from minesweeper_tui.game.game_store import open_game_store
from minesweeper_tui.history.columns import Column
from minesweeper_tui.history.listing import history_row, nothing_counts
from minesweeper_tui.history.study import lacking_in
from minesweeper_tui.storage.rows import Entry

_ROWS_IN_THE_TABLE = 200
_SPARE_COLUMNS = (
    Column.MOVES,
    Column.AT,
    Column.EFFICIENCY,
    Column.BBBV,
    Column.DATE,
    Column.SPEED,
)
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
    "variant",
)


def run(args: Namespace) -> None:
    with open_game_store() as game_store:
        store = game_store.store
        entries = store.history(limit=-1 if args.json or args.csv else _ROWS_IN_THE_TABLE)
        lacking = set(lacking_in(store, entries))
        study_first(store, lacking)
        entries = [(store.entry(e.id) or e) if e.id in lacking else e for e in entries]
        total, races, left = store.count(), store.races(), lacking_in(store, entries)
    if args.json or args.csv:
        print(_export(entries, as_json=args.json), end="")
    elif entries:
        print_table([history_row(e, races.get(e.id, ())) for e in entries], _SPARE_COLUMNS)
        if total > len(entries):
            print(f"These are the newest {len(entries)} of {total:,}. --csv lists them all.")
    else:
        print(nothing_counts(0))
    note_unstudied(left)


def _export(entries: Sequence[Entry], *, as_json: bool) -> str:
    """Return the games as one CSV or JSON text, to print once the line of progress is gone."""
    lines = io.StringIO()
    table = csv.writer(lines, lineterminator="\n")
    if not as_json:
        table.writerow(_KEYS)
    with Waiting("Listing your games") as waiting:
        for done, entry in enumerate(entries):
            waiting(done / len(entries))
            if as_json:
                print(json.dumps(dict(zip(_KEYS, _values(entry), strict=True))), file=lines)
            else:
                table.writerow(map(_cell, _values(entry)))
    return lines.getvalue()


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
        entry.level.variant,
    )
