"""`minesweeper replay`."""

from argparse import Namespace

from minesweeper_tui.cli.named_game import named_game
from minesweeper_tui.cli.screen import can_fill_the_screen, full_screen_app
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game_store import open_game_store


def run(args: Namespace) -> None:
    with open_game_store() as game_store:
        record = named_game(args.game, game_store, shows_mines=can_fill_the_screen())
        if not can_fill_the_screen():
            raise BadInput("A replay needs a terminal. `minesweeper review` prints a game as text.")
        full_screen_app()(game_store, Clock(), record).play()
