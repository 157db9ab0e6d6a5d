"""The way to each screen that a board doesn't need. Its code is loaded when it is first opened."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Any, TypeVar

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.record import Record
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.tui.background import in_thread

if TYPE_CHECKING:
    from minesweeper_tui.tui.play.coaching import Coach
    from minesweeper_tui.tui.play.screen import GameScreen
    from minesweeper_tui.tui.screens.base import BaseScreen

T = TypeVar("T")
NextGame = Setup | Game
"""What a screen closes with, if the player has chosen something to play."""


async def ask_coach(
    question: Callable[[Coach], T], progress: Callable[[float], object] | None = None
) -> T:
    """Load the coach and ask it, in a thread. Cancelling the caller stops it."""

    def work(check: CancelCheck) -> T:
        from minesweeper_tui.tui.play.coaching import Coach

        return question(Coach(check, progress))

    return await in_thread(work)


def menu(levels: LevelMenu, *, can_go_back: bool = True) -> BaseScreen[NextGame]:
    from minesweeper_tui.tui.play.menu.screen import LevelModal

    return LevelModal(levels, can_go_back=can_go_back)


def result(game_screen: GameScreen) -> BaseScreen[NextGame]:
    from minesweeper_tui.tui.play.result import ResultModal

    return ResultModal(game_screen)


def review(record: Record, *, moves: bool = False, playing: bool = False) -> BaseScreen[NextGame]:
    """A review opens on its summary, on the losing move (`moves`), or `playing` the game back."""
    from minesweeper_tui.tui.review import screen

    return screen.opening(record, moves=moves, playing=playing)


def training(*, topic: str | None = None, day: date | None = None) -> BaseScreen[Setup]:
    from minesweeper_tui.tui.training.screen import TrainingScreen

    return TrainingScreen(topic=topic, day=day)


def lesson(teaching: str, *, leads_on: bool = False) -> BaseScreen[Any]:
    """Open a lesson, by its id or its topic. One that `leads_on` closes with True when it ends."""
    from minesweeper_tui.tui.training.lesson import LessonScreen

    return LessonScreen(teaching, leads_on=leads_on)


def journey(levels: LevelMenu) -> BaseScreen[Setup]:
    from minesweeper_tui.tui.journey.screen import JourneyScreen

    return JourneyScreen(levels)


def your_games() -> BaseScreen[NextGame]:
    from minesweeper_tui.tui.your_games.screen import YourGamesScreen

    return YourGamesScreen()


def custom_level(last: Level) -> BaseScreen[Level]:
    from minesweeper_tui.tui.play.menu.custom import CustomModal

    return CustomModal(last)


def code(pasted: str = "") -> BaseScreen[Setup]:
    from minesweeper_tui.tui.play.menu.code import CodeModal

    return CodeModal(pasted)


def share(record: Record) -> BaseScreen[None]:
    from minesweeper_tui.tui.screens.share import ShareModal

    return ShareModal(record)


def help_for(caller: BaseScreen[object]) -> BaseScreen[None]:
    from minesweeper_tui.tui.screens.help import HelpScreen

    return HelpScreen(caller)
