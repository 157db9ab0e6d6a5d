"""What play asks of the store and tells it. If the store fails, play goes on."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from minesweeper_tui.dealer.deal import check_dealable
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import PRESETS, Dealing, Level
from minesweeper_tui.engine.race import Finish
from minesweeper_tui.engine.record import GameState, Origin, Record
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.game.journey import Progress
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.streak import Streak, streak_of
from minesweeper_tui.game.write_queue import Write, WriteQueue
from minesweeper_tui.storage.boards import KnownBoard
from minesweeper_tui.storage.paths import games_file
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.storage.store import Store


class _Stars(NamedTuple):
    stage: int
    stars: int


class GameStore(WriteQueue):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._boards_seen: set[tuple[Level, int]] = set()

    def load(self, game_id: int) -> Record:
        self.save_unsaved()
        record = self.store.load(game_id)
        if record is None:
            raise BadInput(f"No game has the id {game_id}. `minesweeper history` lists them.")
        return record

    def replayed(self, game_id: int) -> tuple[Record, GameState]:
        record = self.load(game_id)
        return record, self.store.replay(record)

    def revealed(self, game_id: int) -> Record:
        """Load a game whose mines are about to be shown. If it is unfinished, it is now assisted.

        Raises `StoreError` if that can't be stored, and then nothing may be shown.
        """
        self.save_unsaved()
        self.store.mark_stored_as_seen(game_id)
        return self.load(game_id)

    def unfinished_latest(self) -> int | None:
        with self.reading():
            latest = self.store.latest()
            return latest.id if latest and latest.can_resume else None
        return None

    def has_a_win(self) -> bool:
        with self.reading():
            return self.store.has_a_win()
        return True

    def journey(self) -> Progress:
        stars = {}
        with self.reading():
            stars = self.store.stars()
        for stage, earned in self.unsaved_values(_Stars):
            stars[stage] = max(earned, stars.pop(stage, 0))
        return Progress(stars)

    def add_stars(self, stage: int, stars: int) -> None:
        save = partial(self.store.add_stars, stage, stars)
        self.write(object(), Write(save, "star", stars, _Stars(stage, stars)))

    def known_board(self, mines: SquareSet) -> KnownBoard:
        self.save_unsaved()
        with self.reading():
            return self.store.known_board(mines)
        return KnownBoard([], [])

    def note_seen(self, mines: SquareSet) -> None:
        """Remember in memory that a board was seen, since the store may fail when it comes back."""
        self._boards_seen.add(_board_key(mines))

    def add_rival(self, mines: SquareSet, rival: Finish) -> None:
        self.write(
            (_board_key(mines), rival), Write(partial(self.store.add_rival, mines, rival), "race")
        )

    def mark_as_seen(self, record: Record) -> None:
        self.write(object(), Write(partial(self.store.mark_as_seen, record)))

    def mark_as_shared(self, record: Record) -> None:
        """Note that a game was shared, so that its board counts as seen if it comes back."""
        self.write(object(), Write(partial(self.store.mark_as_shared, record)))

    def origin_of(self, setup: Setup, board: Board, now: datetime) -> Origin:
        """What a game begun `now` counts as. If the store is in trouble, ask again later."""
        if setup.is_fresh or board.layout is None:
            return setup.origin
        known = self.known_board(board.mines)
        unsaved = bool(self.trouble) and _board_key(board.mines) in self._boards_seen
        return setup.origin_on(known, now, seen=unsaved)

    def daily_attempt(self, day: date) -> Entry | None:
        """The first game on a day's board, if it has been begun."""
        self.save_unsaved()
        with self.reading():
            return self.store.daily_attempt(day)
        return None

    def daily_streak(self, now: datetime) -> Streak:
        with self.reading():
            return streak_of(self.store.daily_boards_played(), now)
        return Streak(0, 0)

    def streak_to_tell(self, record: Record) -> int:
        """The daily streak as this game left it, or 0 if it was no part of one."""
        if record.origin is not Origin.DAILY or not (record.daily and record.started):
            return 0
        with self.reading():
            days = [day for day in self.store.daily_boards_played() if day.date <= record.daily]
            then = datetime.combine(record.daily, record.started.timetz())
            return streak_of(days, then).current
        return 0

    def best_times(self, level: Level, dealing: Dealing) -> list[int] | None:
        """List the best ten in ms, or return None if the store can't say."""
        with self.reading():
            return [game.ms for game in self.store.best_games(level, dealing)]
        return None

    def last_level(self) -> Level:
        return self._recall_level("level") or PRESETS["small"]

    def remember_level(self, level: Level) -> None:
        self._remember_level("level", level)

    def last_custom_level(self) -> Level | None:
        return self._recall_level("custom level")

    def remember_custom_level(self, level: Level) -> None:
        self._remember_level("custom level", level)

    def last_dealing(self) -> Dealing:
        with suppress(ValueError):
            return Dealing(self.recall("dealing"))
        return Dealing.CLASSIC

    def remember_dealing(self, dealing: Dealing) -> None:
        self.remember("dealing", dealing)

    def has_done_lesson(self, lesson_id: str) -> bool:
        return bool(self.recall(f"lesson {lesson_id}"))

    def remember_lesson(self, lesson_id: str) -> None:
        self.remember(f"lesson {lesson_id}", "done", "lesson")

    def recall(self, name: str) -> str:
        """A small thing remembered between launches, or "" if there is none."""
        if waiting := self.unsaved.get(name):
            return str(waiting.value)
        with self.reading():
            return self.store.recall(name)
        return ""

    def remember(self, name: str, value: str, noun: str = "") -> None:
        """Keep a small value between launches. `noun` names it if it can't be saved."""
        self.write(name, Write(partial(self.store.remember, name, value), noun, value=value))

    def _recall_level(self, name: str) -> Level | None:
        with suppress(ValueError):
            rows, cols, mines, *variant = self.recall(name).split()
            level = Level(int(rows), int(cols), int(mines), "".join(variant) or None)
            check_dealable(level)
            return level
        return None

    def _remember_level(self, name: str, level: Level) -> None:
        words = level.rows, level.cols, level.mines, level.variant
        self.remember(name, " ".join(str(word) for word in words if word))


def _board_key(mines: SquareSet) -> tuple[Level, int]:
    return Level.of(mines.shape, len(mines)), mines.bits


@contextmanager
def open_game_store() -> Iterator[GameStore]:
    with closing(Store(games_file())) as store:
        yield GameStore(store)
