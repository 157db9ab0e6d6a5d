"""Dealing a stage's board in the background, before the player asks for it."""

from functools import partial

from textual.widget import Widget

from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.tui import background


def stock_up(owner: Widget, levels: LevelMenu, *stages: int) -> None:
    """It takes the place of any earlier call by the same owner."""

    async def deal() -> None:
        for stage in stages:
            await background.in_thread(background.giving_way(partial(levels.stock, stage)))

    background.start(owner, "stock", deal)
