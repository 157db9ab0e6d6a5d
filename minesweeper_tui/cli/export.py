"""`minesweeper export`."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from minesweeper_tui.cli.named_game import named_game
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.formats.files import check_export, check_holds, export_game
from minesweeper_tui.game.game_store import open_game_store
from minesweeper_tui.storage.database import StoreError


def run(args: Namespace) -> None:
    path = Path(args.file)
    # First, so that a wrong path doesn't make a game assisted for nothing.
    shows_mines = check_export(path, force=args.force)
    with open_game_store() as game_store:
        check_holds(path, named_game(args.game, game_store, shows_mines=False).level)
        record = named_game(args.game, game_store, shows_mines=shows_mines)
        with suppress(StoreError):  # A read-only store can still be exported from.
            game_store.store.mark_as_shared(record)
    export_game(record, path, force=args.force)
    print(f"Wrote {printable(args.file)}.")
