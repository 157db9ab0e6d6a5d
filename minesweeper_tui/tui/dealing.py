"""Dealing a board that may be slow to find."""

from collections.abc import Callable

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.square import Square
from minesweeper_tui.game.game import Game
from minesweeper_tui.tui.base_app import BaseApp

_BAR_WIDTH = 10


async def deal_patiently(
    game: Game, first: Square, shell: BaseApp, say: Callable[[str], None]
) -> Board:
    """Input waits its turn meanwhile. Raises `Cancelled` if the player gives up."""
    done = 0.0

    def work(check: Check) -> Board:
        def progress(share: float) -> None:
            nonlocal done
            done = share
            check()

        return game.deal(first, progress)

    def show_progress() -> None:
        bar = ("█" * int(done * _BAR_WIDTH)).ljust(_BAR_WIDTH, "▁")
        say(f"Dealing {bar} {done:.0%}. Esc cancels.")

    return await shell.input_queue.hold_for(work, show_progress, shell.gives_up)
