"""The store, as play needs it: when it fails, the game goes on, and each outage is told."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date

from minesweeper_tui.dealer.deal import check_dealable
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput, MinesweeperError
from minesweeper_tui.engine.level import PRESETS, Dealing, Level
from minesweeper_tui.engine.race import Finish
from minesweeper_tui.engine.record import GameState, Origin, Record
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.storage.boards import KnownBoard
from minesweeper_tui.storage.database import StoreError
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.storage.store import Store


class GameStore:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.trouble: StoreError | None = None
        """What went wrong last, until everything has been saved again."""
        self.unsaved: dict[Callable[[], None], int] = {}
        """For each game that is behind, oldest first: what saves it, and its unsaved moves."""
        self.last_moved: object = None
        """The `Saver` of the game that was played last. One that is saved after it is late."""
        self._boards_seen: set[tuple[int, int, int]] = set()
        self._warnings: list[str] = []
        self._told_in_this_outage: set[str] = set()

    @contextmanager
    def tolerating_errors(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self.trouble = error
            if str(error) not in self._told_in_this_outage:
                self._told_in_this_outage.add(str(error))
                self.warn(f"Games are not being saved: {error}")

    def note_saved(self, save: Callable[[], None]) -> None:
        self.unsaved.pop(save, None)
        if not self.unsaved:
            self.trouble = None
            self._told_in_this_outage.clear()

    def check_saved(self) -> None:
        """For the end of the program. Raises if one last try leaves any move unsaved."""
        self.save_unsaved()
        if moves := sum(self.unsaved.values()):
            were = "was" if moves == 1 else "were"
            raise MinesweeperError(f"{counted(moves, 'move')} {were} not saved: {self.trouble}")

    def save_unsaved(self) -> None:
        """Try again to store what an outage has held up, as far as the first failure."""
        for save in list(self.unsaved):
            save()
            if save in self.unsaved:
                return

    def warn(self, message: str) -> None:
        self._warnings.append(message)

    def take_warning(self) -> str | None:
        """What the player has yet to be told."""
        return self._warnings.pop(0) if self._warnings else None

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
        """A game whose mines are about to be shown. If it is unfinished, it is now assisted.

        Raises `StoreError` if that can't be stored, and then nothing may be shown.
        """
        self.save_unsaved()
        self.store.mark_stored_as_seen(game_id)
        return self.load(game_id)

    def unfinished_latest(self) -> int | None:
        with self.tolerating_errors():
            return _id_if_unfinished(self.store.latest())
        return None

    def is_empty(self) -> bool:
        with self.tolerating_errors():
            return self.store.latest() is None
        return False

    def known_board(self, mines: SquareSet) -> KnownBoard:
        self.save_unsaved()
        with self.tolerating_errors():
            return self.store.known_board(mines)
        return KnownBoard([], [])

    def note_seen(self, mines: SquareSet) -> None:
        """Kept here too, since the store may be out of reach when this board comes back."""
        self._boards_seen.add(_board_key(mines))

    def add_rival(self, mines: SquareSet, rival: Finish) -> None:
        """After an outage it is stored with the moves that were held up."""

        def save() -> None:
            self.unsaved[save] = 0
            with self.tolerating_errors():
                self.store.add_rival(mines, rival)
                self.note_saved(save)

        save()

    def origin_of(self, setup: Setup, board: Board, today: date) -> Origin:
        """A board that the player has seen doesn't count again, however it has come back."""
        if setup.origin is Origin.DEALT or board.layout is None:
            return setup.origin
        known = self.known_board(board.mines)
        seen = known.seen or _board_key(board.mines) in self._boards_seen
        if setup.daily:
            counts = setup.daily == today and not (seen or known.games)
            return Origin.DAILY if counts else Origin.PRACTICE
        return Origin.RETRY if seen else setup.origin

    def unfinished_daily(self, day: date) -> int | None:
        with self.tolerating_errors():
            return _id_if_unfinished(self.store.daily_attempt(day))
        return None

    def best_time(self, level: Level, dealing: Dealing) -> float:
        """Infinite if there is none yet; 0, which nothing beats, if the store can't say."""
        with self.tolerating_errors():
            return min(self.store.best_times(level, dealing, 1), default=math.inf)
        return 0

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

    def has_done_lesson(self, title: str) -> bool:
        return bool(self.recall(f"lesson {title}"))

    def remember_lesson(self, title: str) -> None:
        self.remember(f"lesson {title}", "done")

    def recall(self, name: str) -> str:
        """A small thing remembered between launches, or "" if there is none."""
        with self.tolerating_errors():
            return self.store.recall(name)
        return ""

    def remember(self, name: str, value: str) -> None:
        with self.tolerating_errors():
            self.store.remember(name, value)

    def _recall_level(self, name: str) -> Level | None:
        with suppress(ValueError, TypeError):
            level = Level(*map(int, self.recall(name).split()))
            check_dealable(level)
            return level
        return None

    def _remember_level(self, name: str, level: Level) -> None:
        self.remember(name, f"{level.rows} {level.cols} {level.mines}")


def _board_key(mines: SquareSet) -> tuple[int, int, int]:
    return mines.shape.rows, mines.shape.cols, mines.bits


def _id_if_unfinished(entry: Entry | None) -> int | None:
    return entry.id if entry and entry.can_resume else None
