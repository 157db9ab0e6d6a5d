from contextlib import asynccontextmanager

import pytest

from minesweeper_tui.tui import doors


@pytest.fixture
def reviewing(playing):
    """`async with reviewing(record) as player`: its review, opened over a game."""

    @asynccontextmanager
    async def run(record, size=(80, 24), **how):
        async with playing(size=size) as player:
            player.app.game_screen.open(doors.review(record, **how), player.app.game_screen.load)
            await player.wait()
            yield player

    return run
