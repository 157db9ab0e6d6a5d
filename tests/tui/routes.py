"""A way to reach each screen, for the tests that visit them all."""

from itertools import cycle, islice
from typing import NamedTuple

from minesweeper_tui import LEVELS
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
    "progress": Route("YourGamesScreen", keys="y right"),
    "luck": Route("YourGamesScreen", keys="y right right"),
    "patterns": Route("YourGamesScreen", keys="y right right right"),
    "peek": Route("ConfirmModal", SMALL_GAME, ["C5", "F3"], "m y r"),
    "course": Route("CourseMenu", keys="e"),
    "chapter": Route("ChapterMenu", keys="e 2"),
    "lesson": Route("LessonScreen", keys="e 2 4 enter enter enter"),
    "topics": Route("PracticeMenu", keys="e g"),
    "training": Route("TrainingScreen", Training()),
    "ending": Route("EndingScreen", Training(), keys="i n", repeat=True),
}


def play_some_games(game_store, time):
    """Two wins and a loss, so that the history has something to chart."""
    for seed in range(3):
        game = Game(Setup(LEVELS["medium"], seed=seed), game_store, time.clock)
        finish(game, time, seconds=20 - 3 * seed, win=seed != 1)


async def follow(player, route):
    await player.play(*route.moves)
    keys = route.keys.split()
    for key in islice(cycle(keys), 200) if route.repeat else keys:
        await player.press(key)
        if route.repeat and player.screen == route.screen:
            break
    assert player.screen == route.screen
