"""Minesweeper for the terminal. The names here are the public API; all modules are internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from minesweeper_tui.coach.hints.hint import Hint as Hint
    from minesweeper_tui.coach.hints.hint import hint as hint
    from minesweeper_tui.dealer.budget import NoBoardFound as NoBoardFound
    from minesweeper_tui.dealer.deal import deal as deal
    from minesweeper_tui.engine.board import Board as Board
    from minesweeper_tui.engine.board import Status as Status
    from minesweeper_tui.engine.errors import BadInput as BadInput
    from minesweeper_tui.engine.errors import MinesweeperError as MinesweeperError
    from minesweeper_tui.engine.level import LEVELS as LEVELS
    from minesweeper_tui.engine.level import Level as Level
    from minesweeper_tui.engine.move import IllegalMove as IllegalMove
    from minesweeper_tui.engine.move import Move as Move
    from minesweeper_tui.engine.position import Position as Position
    from minesweeper_tui.engine.square import Square as Square
    from minesweeper_tui.formats.positions.position_file import parse_position as parse_position
    from minesweeper_tui.solver.counting.chances import mine_chances as mine_chances
    from minesweeper_tui.solver.limits import ImpossiblePosition as ImpossiblePosition
    from minesweeper_tui.solver.limits import TooTangled as TooTangled

__version__ = "1.3.0"

# Loaded on first use, so that starting the game doesn't pay for the whole API.
_HOMES = {
    "BadInput": "engine.errors",
    "Board": "engine.board",
    "Hint": "coach.hints.hint",
    "IllegalMove": "engine.move",
    "ImpossiblePosition": "solver.limits",
    "LEVELS": "engine.level",
    "Level": "engine.level",
    "MinesweeperError": "engine.errors",
    "Move": "engine.move",
    "NoBoardFound": "dealer.budget",
    "Position": "engine.position",
    "Square": "engine.square",
    "Status": "engine.board",
    "TooTangled": "solver.limits",
    "deal": "dealer.deal",
    "hint": "coach.hints.hint",
    "mine_chances": "solver.counting.chances",
    "parse_position": "formats.positions.position_file",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
