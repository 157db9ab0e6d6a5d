"""`minesweeper`: the full-screen game, or the typed one."""

from argparse import Namespace

from minesweeper_tui.cli.board import asked_dealing, asked_variant, named_board
from minesweeper_tui.cli.screen import can_fill_the_screen, full_screen_app
from minesweeper_tui.console.notation import Notation
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game_store import open_game_store
from minesweeper_tui.game.level_menu import ORDINARY_LABEL
from minesweeper_tui.game.starting import Launch, Training


def run(args: Namespace) -> None:
    setup, dealing = named_board(args, Clock().today()), asked_dealing(args)
    bare = setup is None and args.seed is None and dealing is None and args.variant is None
    resume = args.resume or (bare and not _is_typed(args))
    variant = None if args.variant is None else asked_variant(args) or ORDINARY_LABEL
    open_front_end(args, Launch(setup, resume, dealing, args.seed, variant))


def open_front_end(args: Namespace, opening: Launch | Training) -> None:
    with open_game_store() as game_store:
        if _is_typed(args):
            from minesweeper_tui.console.session import TypedSession

            TypedSession(game_store, Clock(), Notation(args.coords == "numbers"), args.brief).run(
                opening
            )
        else:
            full_screen_app()(game_store, Clock(), opening).play()
        game_store.check_saved()


def _is_typed(args: Namespace) -> bool:
    return bool(args.plain or args.coords or args.brief) or not can_fill_the_screen()
