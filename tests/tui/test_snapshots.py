"""The look. After a change to it, `make snapshots` draws these again."""

from itertools import islice
from pathlib import Path

import pytest

from minesweeper_tui import LEVELS
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.tui.app import MinesweeperApp
from tests.boards import SMALL, drawn
from tests.games import WIN, winning_moves
from tests.tui.conftest import Player

SMALL_GAME = Launch(Setup.of(drawn(SMALL)))
EXPERT = Launch(Setup(LEVELS["expert"], seed=1))
OPENING = [
    str(move) for move in islice(winning_moves(LEVELS["expert"], LEVELS["expert"].centre, 1), 12)
]
SCENES = {
    "levels": (Launch(), [], "", ""),
    "custom": (Launch(), [], "6 2 tab tab tab", ""),
    "expert": (EXPERT, OPENING, "", ""),
    "odds": (EXPERT, OPENING, "o o", ""),
    "hint": (SMALL_GAME, ["C5", "F3"], "i i i i", ""),
    "won": (SMALL_GAME, WIN, "", 'theme = "light"'),
    "lost": (SMALL_GAME, ["C5", "f F3", "E1"], "", 'theme = "classic"\nsquare_size = "medium"'),
    "review": (SMALL_GAME, ["C5", "F3", "E1"], "i", 'theme = "colour-blind"'),
    "ascii": (EXPERT, OPENING, "", 'glyphs = "ascii"'),
    "lesson": (Launch(), [], "e 2 4 enter enter enter", ""),
    "paused": (EXPERT, OPENING, "p", ""),
    "help": (SMALL_GAME, [], "?", ""),
}


@pytest.mark.parametrize("scene", SCENES)
def test_scene(scene, snap_compare, game_store, time, write_settings):
    launch, moves, keys, settings = SCENES[scene]
    write_settings(settings)

    async def set_the_scene(pilot):
        player = Player(pilot)
        await player.wait()
        await player.play(*moves)
        await player.press(*keys.split())

    app = MinesweeperApp(game_store, time.clock, launch)
    app.settings_file.path = Path("settings.toml")  # The help shows it, and its length varies.
    assert snap_compare(app, run_before=set_the_scene)
