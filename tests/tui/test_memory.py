"""A long sitting keeps nothing of the screens that it has closed."""

import gc

from textual.strip import Strip

from minesweeper_tui import LEVELS
from minesweeper_tui.game.setup import Setup


async def test_a_closed_result_leaves_no_drawn_lines_behind(playing):
    async def lines_after(games):
        for _ in range(games):
            await player.press("space")
            await player.play(str(player.game.board.mines.first()))
            await player.press("n")
        gc.collect()
        return sum(type(each) is Strip for each in gc.get_objects())

    async with playing(Setup(LEVELS["medium"])) as player:
        before = await lines_after(2)
        assert await lines_after(6) < before + 24
