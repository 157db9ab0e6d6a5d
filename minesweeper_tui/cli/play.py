"""`minesweeper`: the full-screen game, or the typed one."""

from argparse import Namespace

from minesweeper_tui.cli.board import asked_dealing, named_board
from minesweeper_tui.cli.games import open_game_store
from minesweeper_tui.cli.screen import can_fill_the_screen, full_screen_app
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.starting import Launch


def run(args: Namespace) -> None:
    clock = Clock()
    setup = named_board(args, clock.today())
    typed = args.plain or args.coords or args.brief or not can_fill_the_screen()
    dealing = asked_dealing(args)
    bare = setup is None and args.seed is None and dealing is None
    launch = Launch(setup, args.resume or (bare and not typed), dealing, args.seed)
    with open_game_store() as game_store:
        if typed:
            from minesweeper_tui.console.notation import Notation
            from minesweeper_tui.console.session import Session

            Session(game_store, clock, Notation(args.coords == "numbers"), args.brief).run(launch)
        else:
            full_screen_app()(game_store, clock, launch).play()
        game_store.check_saved()
