"""Finds the next puzzle in a thread, while the player is still on this one."""

import random
import time
from collections.abc import Callable
from functools import partial

from textual.widget import Widget

from minesweeper_tui.engine.errors import CancelCheck, MinesweeperError
from minesweeper_tui.learn.exercises import Exercise
from minesweeper_tui.learn.puzzle import Puzzle
from minesweeper_tui.tui import background
from minesweeper_tui.tui.background import in_thread


class FreshPuzzles:
    def __init__(
        self, owner: Widget, pose: Callable[[Puzzle], None], tell: Callable[[str], None]
    ) -> None:
        self._owner, self._pose, self._tell = owner, pose, tell
        self._found: Puzzle | MinesweeperError | None = None
        self._wanted = False

    def prepare(self, exercise: Exercise) -> None:
        self.cancel()
        background.start(self._owner, "find", partial(self._find, exercise))

    def cancel(self) -> None:
        self._found, self._wanted = None, False
        background.stop(self._owner, "find")

    def pose_next(self) -> None:
        """Now, or as soon as it is found."""
        self._wanted = self._found is None
        if isinstance(self._found, Puzzle):
            self._pose(self._found)
        else:
            self._tell(str(self._found or "Finding a board..."))

    async def _find(self, exercise: Exercise) -> None:
        try:
            self._found = await in_thread(partial(_search, exercise))
        except MinesweeperError as error:
            self._found = error
        if self._wanted:
            self.pose_next()


def _search(exercise: Exercise, check: CancelCheck) -> Puzzle:
    def give_way() -> None:
        check()
        time.sleep(0)  # Let go of the interpreter, so that keys are answered meanwhile.

    return exercise.find(random.getrandbits(64), give_way)
