"""The one way that play writes to the store, so that every write survives an outage."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.wording import counted, listed
from minesweeper_tui.storage.database import StoreError
from minesweeper_tui.storage.store import Store

T = TypeVar("T")


class Write(NamedTuple):
    """One change to the store. `save` makes it, or raises `StoreError` and is called again."""

    save: Callable[[], object]
    noun: str = ""
    """What the player loses if it is never saved, such as "move". A preference has none."""
    how_many: int = 1
    value: object = None
    """The value being stored, for readers that must see it while the write waits."""


class WriteQueue:
    """When the store fails, play goes on, the outage is told, and the writes wait in order."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.trouble: StoreError | None = None
        """What went wrong last, until everything has been saved again."""
        self.unsaved: dict[Hashable, Write] = {}
        self._warnings: list[str] = []
        self._told_in_this_outage: set[str] = set()

    def write(self, key: Hashable, write: Write) -> None:
        """Save it now, or as soon as that can be done. It replaces a waiting one with this key."""
        self.unsaved.pop(key, None)
        self.unsaved[key] = write
        self.save_unsaved()

    def save_unsaved(self) -> None:
        """Try again to store what an outage has held up, as far as the first failure."""
        if not self.unsaved or self.store.database.is_only_reading:
            return
        try:
            for key, write in list(self.unsaved.items()):
                write.save()
                del self.unsaved[key]
        except StoreError as error:
            self._note_trouble(error)
        else:
            self.trouble = None
            self._told_in_this_outage.clear()

    def unsaved_values(self, kind: type[T]) -> list[T]:
        return [write.value for write in self.unsaved.values() if isinstance(write.value, kind)]

    def check_saved(self) -> None:
        """Try once more to save, as the program ends. Raise if any play is still unsaved."""
        self.save_unsaved()
        lost: Counter[str] = Counter()
        for write in self.unsaved.values():
            if write.noun and write.how_many:
                lost[write.noun] += write.how_many
        if lost:
            things = listed(counted(count, noun) for noun, count in lost.items())
            were = "was" if lost.total() == 1 else "were"
            raise MinesweeperError(f"{things} {were} not saved: {self.trouble}")

    @contextmanager
    def reading(self) -> Iterator[None]:
        """If a read in this block fails, the outage is told, and the code after the block runs."""
        try:
            with self.store.database.only_reading():
                yield
        except StoreError as error:
            self._note_trouble(error)

    def warn(self, message: str) -> None:
        self._warnings.append(message)

    def take_warning(self) -> str | None:
        """The next thing that the player has yet to be told."""
        return self._warnings.pop(0) if self._warnings else None

    def _note_trouble(self, error: StoreError) -> None:
        self.trouble = error
        if str(error) not in self._told_in_this_outage:
            self._told_in_this_outage.add(str(error))
            self.warn(f"Games are not being saved: {error}")
