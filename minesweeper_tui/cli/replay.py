"""`minesweeper replay`."""

from argparse import Namespace

from minesweeper_tui.cli.games import named_game, open_library
from minesweeper_tui.cli.screen import can_fill_the_screen, full_screen_app
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.play.clock import Clock


def run(args: Namespace) -> None:
    with open_library() as library:
        record = named_game(args.game, library, shows_mines=can_fill_the_screen())
        if not can_fill_the_screen():
            raise BadInput("A replay needs a terminal. `minesweeper review` prints a game as text.")
        full_screen_app()(library, Clock(), record).play()
