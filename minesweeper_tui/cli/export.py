"""`minesweeper export`."""

from argparse import Namespace
from pathlib import Path

from minesweeper_tui.cli.games import named_game, open_game_store
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.formats.files import check_export, export_game


def run(args: Namespace) -> None:
    path = Path(args.file)
    # First, so that a wrong path doesn't make a game assisted for nothing.
    shows_mines = check_export(path, force=args.force)
    with open_game_store() as game_store:
        record = named_game(args.game, game_store, shows_mines=shows_mines)
    export_game(record, path, force=args.force)
    print(f"Wrote {printable(args.file)}.")
