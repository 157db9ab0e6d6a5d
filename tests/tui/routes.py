"""A way to reach each screen, for the tests that visit them all."""

from itertools import cycle, islice
from typing import NamedTuple

from minesweeper_tui import LEVELS, Move, deal
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch, Training
from tests.boards import SMALL, drawn
from tests.games import WIN, finish, winning_moves

MENU = Launch()
SMALL_GAME = Launch(Setup.of(drawn(SMALL)))
EXPERT = Launch(Setup(LEVELS["expert"], seed=1))
OPENING = [
    str(move) for move in islice(winning_moves(LEVELS["expert"], LEVELS["expert"].centre, 1), 12)
]
LOSS = ("C5", "F3", "E1")
STAGE = Launch(Setup(LEVELS["small"], Dealing.EASY, given=drawn(SMALL, start="C5"), stage=1))


def variant(name):
    return Launch(Setup(LEVELS["medium"].with_variant(name), Dealing.NORMAL, seed=1))


class Route(NamedTuple):
    screen: str
    opening: Launch | Training = MENU
    moves: tuple[str, ...] | list[str] = ()
    keys: str = ""
    repeat: bool = False
    """Whether the keys go round until the screen comes."""


ROUTES = {
    "menu": Route("LevelModal"),
    "custom": Route("CustomModal", keys="6 2 tab tab tab"),
    "code": Route("CodeModal", keys="9"),
    "settings": Route("SettingsScreen", keys="o"),
    "expert": Route("GameScreen", EXPERT, OPENING),
    "odds": Route("GameScreen", EXPERT, OPENING, "o o"),
    "paused": Route("GameScreen", EXPERT, OPENING, "p"),
    "hint": Route("GameScreen", SMALL_GAME, ["C5", "F3"], "i i i i"),
    "help": Route("HelpScreen", SMALL_GAME, keys="?"),
    "won": Route("ResultModal", SMALL_GAME, WIN),
    "lost": Route("ResultModal", SMALL_GAME, ["C5", "f F3", "E1"]),
    "share": Route("ShareModal", SMALL_GAME, WIN, "c"),
    "summary": Route("ReviewScreen", SMALL_GAME, WIN, "r"),
    "figures": Route("ReviewScreen", SMALL_GAME, WIN, "r f"),
    "moments": Route("ReviewScreen", SMALL_GAME, LOSS, "r"),
    "review": Route("MovesScreen", SMALL_GAME, LOSS, "i"),
    "retry": Route("RetryScreen", SMALL_GAME, LOSS, "i t"),
    "par": Route("ParScreen", SMALL_GAME, WIN, "r v space"),
    "games": Route("YourGamesScreen", keys="y"),
    "records": Route("YourGamesScreen", keys="y right"),
    "progress": Route("YourGamesScreen", keys="y right right"),
    "luck": Route("YourGamesScreen", keys="y right right right"),
    "patterns": Route("YourGamesScreen", keys="y right right right right"),
    "peek": Route("ConfirmModal", SMALL_GAME, ["C5", "F3"], "m y r"),
    "hexagons": Route("GameScreen", variant("hexagons"), keys="space right"),
    "knight": Route("GameScreen", variant("knight"), keys="space i i i"),
    "calendar": Route("CalendarScreen", keys="c pageup"),
    "map": Route("JourneyScreen", Launch(journey=True), keys="right"),
    "stage": Route("GameScreen", STAGE, WIN[:2]),
    "stage-won": Route("ResultModal", STAGE, WIN),
    "stage-lost": Route("ResultModal", STAGE, LOSS),
    "lesson": Route("LessonScreen", keys="e down " + "right " * 9 + "enter enter enter enter"),
    "training": Route("TrainingScreen", Training()),
    "ending": Route("EndingScreen", Training(), keys="i n", repeat=True),
}


def play_some_games(game_store, time):
    """Two wins and a loss, so that the history has something to chart."""
    level = LEVELS["medium"]
    for seed in range(3):
        game = Game(Setup(level), game_store, time.clock)
        # A game that asks for a seed sets no best time, so the seeded board is handed to it.
        game.play(Move.dig(level.centre), deal(level, level.centre, seed))
        finish(game, time, seconds=20 - 3 * seed, win=seed != 1)


async def follow(player, route):
    await player.play(*route.moves)
    keys = route.keys.split()
    for key in islice(cycle(keys), 200) if route.repeat else keys:
        await player.press(key)
        if route.repeat and player.screen == route.screen:
            break
    assert player.screen == route.screen
