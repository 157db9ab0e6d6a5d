"""`minesweeper import`."""

import json
from argparse import Namespace
from collections import Counter
from contextlib import closing
from itertools import chain

from minesweeper_tui.cli import complain
from minesweeper_tui.cli.waiting import Waiting
from minesweeper_tui.engine.errors import BadInput, MinesweeperError
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.formats.suffixes import games_at
from minesweeper_tui.game.game_store import open_game_store
from minesweeper_tui.history.importing import ImportReport, ImportStatus, import_games


def run(args: Namespace) -> int:
    files, refused = [], []
    for found, problems in map(games_at, args.paths):
        files += found
        refused += [
            ImportReport(at, ImportStatus.REFUSED, error=why) for at, why in problems.items()
        ]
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


def _summary(tally: Counter[ImportStatus]) -> str:
    sentences = [f"Imported {counted(tally[ImportStatus.IMPORTED], 'game')}."]
    if duplicates := tally[ImportStatus.DUPLICATE]:
        sentences.append(f"Already here: {duplicates:,}.")
    if refused := tally[ImportStatus.REFUSED]:
        sentences.append(f"Refused: {refused:,}.")
    return " ".join(sentences)
