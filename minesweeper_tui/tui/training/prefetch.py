"""Finds the next puzzles in a thread, while the player is still on this one."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from textual.widget import Widget

from minesweeper_tui.engine.errors import CancelCheck, MinesweeperError
from minesweeper_tui.tui import background
from minesweeper_tui.tui.background import in_thread

T = TypeVar("T")

_KEPT_READY = 2  # so that one quick answer doesn't catch up with a slow search


class Prefetcher(Generic[T]):
    def __init__(
        self,
        owner: Widget,
        searches: Iterable[Callable[[CancelCheck], T | None]],
        show: Callable[[T | None], None],
        show_notice: Callable[[str], None],
    ) -> None:
        """`show` gets each puzzle, and then None. A search that finds nothing is passed over."""
        self._owner, self._searches = owner, iter(searches)
        self._show, self._show_notice = show, show_notice
        self._ready: deque[T | MinesweeperError] = deque()
        self._wanted = self._searching = self._exhausted = False

    def start(self) -> None:
        if not self._searching:
            self._searching = True
            background.start(self._owner, "prefetch", self._fill)

    def show_next(self) -> None:
        """Show the next puzzle now, or as soon as it is found."""
        self._wanted = True
        if not self._deliver():
            self._show_notice("Finding a board...")
        self.start()

    def _deliver(self) -> bool:
        if not (self._wanted and (self._ready or self._exhausted)):
            return False
        self._wanted = False
        found = self._ready.popleft() if self._ready else None
        if isinstance(found, MinesweeperError):
            self._show_notice(str(found))
        else:
            self._show(found)
        return True

    async def _fill(self) -> None:
        while len(self._ready) < _KEPT_READY and not self._exhausted:
            search = next(self._searches, None)
            self._exhausted = search is None
            try:
                if search and (found := await in_thread(background.giving_way(search))):
                    self._ready.append(found)
            except MinesweeperError as error:
                self._ready.append(error)
            self._deliver()
        self._searching = False
