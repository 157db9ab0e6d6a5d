"""`minesweeper`: the full-screen game, or the typed one."""

import sys
from argparse import Namespace

from minesweeper_tui.cli.board import named_board
from minesweeper_tui.cli.games import open_library
from minesweeper_tui.cli.screen import can_fill_the_screen, full_screen_app
from minesweeper_tui.play.clock import Clock
from minesweeper_tui.play.starting import Launch


def run(args: Namespace) -> None:
    clock = Clock()
    setup = named_board(args, clock.today())
    typed = args.plain or args.coords or args.brief or not can_fill_the_screen()
    bare = setup is None and args.seed is None and not args.no_guess
    launch = Launch(setup, args.resume or (bare and not typed), bool(args.no_guess), args.seed)
    with open_library() as library:
        if typed:
            from minesweeper_tui.console.notation import Notation
            from minesweeper_tui.console.session import Session

            Session(library, clock, Notation(args.coords == "numbers"), args.brief).run(launch)
        else:
            full_screen_app()(library, clock, launch).play()
            if warning := library.take_warning():  # from the last save
                print(warning, file=sys.stderr)
