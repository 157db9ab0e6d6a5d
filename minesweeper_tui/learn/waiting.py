"""What today's training holds, and how much is left. The launch loads this, so it is light."""

from collections.abc import Sequence
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from minesweeper_tui.engine.wording import counted
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.streak import streak_of
from minesweeper_tui.game.write_queue import Write
from minesweeper_tui.storage.rows import DayPlayed
from minesweeper_tui.storage.training import FirstTry, Part, Recall, StoredDrill, TrainingStore

DAILY_PUZZLES = 5
MOST_OWN_POSITIONS = 8
FRESH_PUZZLES = 4


class PuzzlesLeft(NamedTuple):
    left: int = DAILY_PUZZLES + FRESH_PUZZLES
    own: int = 0
    """How many of the puzzles that are `left` are the player's own positions."""
    begun: bool = False
    streak: int = 0

    @property
    def note(self) -> str:
        """Say what is waiting, in the 24 columns that the first menu has for it."""
        streak = f", {self.streak}-day streak" if self.streak > 1 else ""
        if not self.left:
            return f"done{streak or ' today'}"
        if self.begun:
            return f"{counted(self.left, 'puzzle')} to go"
        if self.own:
            return f"{self.left - self.own} puzzles + {self.own} of yours"
        return f"{self.left} puzzles{streak or ', 5 minutes'}"


class TrainingLog:
    """The stored tries, together with any that an outage is holding up."""

    def __init__(self, game_store: GameStore) -> None:
        self._game_store = game_store
        self.stored = TrainingStore(game_store.store.database)

    def add(self, first_try: FirstTry) -> FirstTry:
        """Store a try, and return the one that counts: another window may have got there first."""
        counts = [first_try]
        write = Write(lambda: counts.append(self.stored.add(first_try)), "answer", value=first_try)
        self._game_store.write(object(), write)
        return counts[-1]

    def schedule(self, drill: StoredDrill, recall: Recall, due: date) -> None:
        save = partial(self.stored.schedule, drill, recall, due)
        self._game_store.write(drill.key, Write(save, value=drill))

    def tries_of(self, day: date) -> list[FirstTry]:
        """List the tries of that date's training, in order. Practice is no part of it."""
        stored: list[FirstTry] = []
        with self._game_store.reading():
            stored = self.stored.tries_of(day)
        first: dict[tuple[Part, int], FirstTry] = {}
        for tried in (*stored, *self._game_store.unsaved_values(FirstTry)):
            if tried.day == day and tried.slot is not None:
                first.setdefault((tried.part, tried.slot), tried)
        return list(first.values())

    def streak(self, now: datetime) -> int:
        return streak_of(self.days_trained(), now).current

    def days_trained(self) -> list[DayPlayed]:
        """List the days on which the last of the daily five was tried."""
        last = DAILY_PUZZLES - 1
        days = [
            DayPlayed(tried.day, tried.at, kept=True)
            for tried in self._game_store.unsaved_values(FirstTry)
            if (tried.part, tried.slot) == (Part.DAILY, last)
        ]
        with self._game_store.reading():
            days += self.stored.daily_fives_played(last)
        return days

    def own_positions_left(self, today: date, tries: Sequence[FirstTry]) -> list[StoredDrill]:
        """List today's drills still to do. None is added once the fresh puzzles have begun."""
        parts = [tried.part for tried in tries]
        if Part.FRESH in parts:
            return []
        room = max(0, MOST_OWN_POSITIONS - parts.count(Part.OWN))
        tried = {drill.key for drill in self._game_store.unsaved_values(StoredDrill)}
        with self._game_store.reading():
            due = self.stored.waiting_drills(today, room + len(tried))
            return [drill for drill in due if drill.key not in tried][:room]
        return []


def waiting(game_store: GameStore, now: datetime) -> PuzzlesLeft:
    log, today = TrainingLog(game_store), now.date()
    tries = [tried for tried in log.tries_of(today) if tried.part is not Part.OTHER_DAY]
    own = len(log.own_positions_left(today, tries))
    others = sum(tried.part is not Part.OWN for tried in tries)
    left = DAILY_PUZZLES + FRESH_PUZZLES - others + own
    return PuzzlesLeft(left, own, bool(tries), log.streak(now))
