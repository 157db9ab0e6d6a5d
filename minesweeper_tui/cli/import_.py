"""`minesweeper import`."""

import json
import os
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from itertools import chain

from minesweeper_tui.cli import complain
from minesweeper_tui.cli.games import open_game_store
from minesweeper_tui.cli.waiting import Waiting
from minesweeper_tui.engine.errors import BadInput, MinesweeperError
from minesweeper_tui.engine.wording import counted, printable
from minesweeper_tui.formats.suffixes import GAME_SUFFIXES, games_in
from minesweeper_tui.history.importing import ImportReport, ImportStatus, import_games


def run(args: Namespace) -> int:
    files, refused = _files(args.paths)
    tally: Counter[ImportStatus] = Counter()
    try:
        with (
            open_game_store() as game_store,
            closing(import_games(game_store.store, files)) as reports,
            Waiting("Importing") as waiting,
        ):
            for done, report in enumerate(chain(refused, reports), 1):
                tally[report.outcome] += 1
                if args.json or report.error:
                    waiting.clear()
                if args.json:
                    print(json.dumps(report._asdict()))
                if report.error:
                    complain(BadInput(report.error))
                waiting(done / (len(files) + len(refused)))
    except KeyboardInterrupt:
        message = f"Cancelled. {_summary(tally)} Import again to do the rest."
        raise MinesweeperError(message) from None
    if not args.json:
        print(_summary(tally))
    return 2 if tally[ImportStatus.REFUSED] else 0


def _files(paths: Sequence[str]) -> tuple[list[str], list[ImportReport]]:
    """Those to read, and a refusal for each folder that gave none."""
    files, problems = [], []
    for path in paths:
        found, errors = games_in(path) if os.path.isdir(path) else ([path], [])  # noqa: PTH112 (unlike Path's, it never raises)
        files += found
        problems += [(error.filename, f"It can't be read: {error.strerror}.") for error in errors]
        if not (found or errors):
            problems.append((path, f"This folder has no {GAME_SUFFIXES} files."))
    return files, [
        ImportReport(path, ImportStatus.REFUSED, error=f"{printable(path)}: {why}")
        for path, why in problems
    ]


def _summary(tally: Counter[ImportStatus]) -> str:
    sentences = [f"Imported {counted(tally[ImportStatus.IMPORTED], 'game')}."]
    if duplicates := tally[ImportStatus.DUPLICATE]:
        sentences.append(f"Already here: {duplicates:,}.")
    if refused := tally[ImportStatus.REFUSED]:
        sentences.append(f"Refused: {refused:,}.")
    return " ".join(sentences)
