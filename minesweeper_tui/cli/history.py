"""`minesweeper history`."""

import csv
import json
import sys
from argparse import Namespace

from minesweeper_tui.cli.games import open_game_store
from minesweeper_tui.cli.tables import print_table
from minesweeper_tui.history.listing import HISTORY_HEADINGS, NO_GAMES, history_row
from minesweeper_tui.storage.rows import Entry

_ROWS_IN_THE_TABLE = 200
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
)


def run(args: Namespace) -> None:
    with open_game_store() as game_store:
        total = game_store.store.count()
        entries = game_store.store.history(
            limit=-1 if args.json or args.csv else _ROWS_IN_THE_TABLE
        )
    if args.json:
        for entry in entries:
            print(json.dumps(dict(zip(_KEYS, _values(entry), strict=True))))
    elif args.csv:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(_KEYS)
        for entry in entries:
            writer.writerow(str(v).lower() if isinstance(v, bool) else v for v in _values(entry))
    elif entries:
        print_table(HISTORY_HEADINGS, map(history_row, entries), {"Started", "Level", "Result"})
        if total > len(entries):
            print(f"These are the newest {len(entries)} of {total:,}. --csv lists them all.")
    else:
        print(NO_GAMES)


def _values(entry: Entry) -> tuple[object, ...]:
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
    )
