"""What today's training holds, and how much is left. The launch loads this, so it is light."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from minesweeper_tui.engine.wording import counted
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.storage.training import FirstTry, Part, StoredDrill, TrainingStore

DAILY_PUZZLES = 5
MOST_OWN_POSITIONS = 8
FRESH_PUZZLES = 4


class PuzzlesLeft(NamedTuple):
    left: int = DAILY_PUZZLES + FRESH_PUZZLES
    own: int = 0
    """Those of `left` that are the player's own positions."""
    begun: bool = False
    streak: int = 0

    @property
    def note(self) -> str:
        """For the first menu, in 24 columns."""
        streak = f", {self.streak}-day streak" if self.streak > 1 else ""
        if not self.left:
            return f"done{streak or ' today'}"
        if self.begun:
            return f"{counted(self.left, 'puzzle')} to go"
        if self.own:
            return f"{self.left - self.own} puzzles + {self.own} of yours"
        return f"{self.left} puzzles{streak or ', 5 minutes'}"


def waiting(game_store: GameStore, today: date) -> PuzzlesLeft:
    training = TrainingStore(game_store.store.database)
    with game_store.tolerating_errors():
        tries = [tried for tried in training.tries_of(today) if tried.part is not Part.OTHER_DAY]
        own = len(own_positions_left(training, today, tries))
        others = sum(tried.part is not Part.OWN for tried in tries)
        left = DAILY_PUZZLES + FRESH_PUZZLES - others + own
        return PuzzlesLeft(left, own, bool(tries), training.streak(today, DAILY_PUZZLES - 1))
    return PuzzlesLeft()


def own_positions_left(
    training: TrainingStore, today: date, tries: Sequence[FirstTry]
) -> list[StoredDrill]:
    """Once the fresh puzzles have begun, positions from new games wait for tomorrow."""
    parts = [tried.part for tried in tries]
    if Part.FRESH in parts:
        return []
    return training.waiting_drills(today, max(0, MOST_OWN_POSITIONS - parts.count(Part.OWN)))


def has_begun_course(game_store: GameStore) -> bool:
    with game_store.tolerating_errors():
        return TrainingStore(game_store.store.database).has_done_a_lesson()
    return False
