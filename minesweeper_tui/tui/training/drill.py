"""Drills: positions from the player's own games."""

from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from minesweeper_tui.engine.errors import CancelCheck, MinesweeperError
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.history.study import catch_up, count_unstudied
from minesweeper_tui.learn.drills import MINUTES_UNTIL_A_RETRY, Drill, Drills, how_many
from minesweeper_tui.storage.drills import StoredDrill
from minesweeper_tui.storage.store import Store
from minesweeper_tui.tui import background
from minesweeper_tui.tui.background import in_thread
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.training.lesson import LessonScreen
from minesweeper_tui.tui.training.puzzle import PuzzleScreen
from minesweeper_tui.tui.widgets.bars import Shortcut

_TEXT_ROWS = 4
_GAMES_AT_A_TIME = 5
_MOST_COUNTED = 10_000
_LOOKING = "Looking through your games..."
_WHAT_DRILLS_ARE = (
    "Drills come from your finished games: moments when a square was safe, but you took a risk "
    "or paused for long. Play a few games, and look again."
)


class DrillScreen(PuzzleScreen):
    def __init__(self) -> None:
        super().__init__(_TEXT_ROWS)
        self._drills = Drills(self.base_app.game_store.store, self.base_app.clock)
        self._current: StoredDrill | None = None
        self._waiting = 0

    def on_mount(self) -> None:
        self.show_notice(_LOOKING)
        self.go_on()

    def titles(self) -> list[str]:
        if not (self.has_puzzle and self._current):
            return ["Drills"]
        waiting = how_many(self._waiting)
        return [f"Drills: {waiting}. From game {self._current.game}", f"Drills: {waiting}"]

    def actions(self) -> Actions:
        actions = super().actions()
        if self.view.takes_moves:
            actions["new"] = self._skip
        if self.has_puzzle and (pattern := self.page.pattern):
            actions["lesson"] = lambda: self.open(LessonScreen.of_pattern(pattern))
        return actions

    def extra_shortcuts(self) -> list[Shortcut]:
        offered = {
            "lesson": self.shortcut("lesson", rank=2),
            "new": self.shortcut("new", "skip", 2),
        }
        return [shortcut for action, shortcut in offered.items() if action in self.actions()]

    def judged(self, *, first_miss: bool) -> None:
        assert self._current
        with self.base_app.game_store.tolerating_errors():
            if first_miss:
                self._drills.fail(self._current)
            elif self.solved and not self.missed:
                self._drills.solve(self._current)
        if self.solved and self.missed and (reply := self.attempt.reply):
            text = f"{reply.text} This one comes back in {MINUTES_UNTIL_A_RETRY} minutes."
            self.attempt = replace(self.attempt, reply=reply.saying(text))

    def go_on(self) -> None:
        background.start(self, "find", self._find)

    def _skip(self) -> None:
        assert self._current
        self._drills.skip(self._current)
        self.view.takes_moves = False  # A quick dig would be meant for the next one.
        self.go_on()

    async def _find(self) -> None:
        store = self.base_app.game_store.store
        try:
            # A few of the newest games at first, and more only while there is nothing to show.
            first = self._current is None
            while (first or not self._drills.waiting()) and (
                left := count_unstudied(store, _MOST_COUNTED)
            ):
                first = False
                count = f"{left:,} or more" if left == _MOST_COUNTED else f"{left:,}"
                self.show_notice(f"{_LOOKING}\n\nGames still to look at: {count}")
                await in_thread(partial(_study, store.path))
            if waiting := self._drills.waiting():
                drill = await in_thread(partial(_load, store.path, waiting[0]))
                self._current, self._waiting = waiting[0], len(waiting)
                self.pose(drill.puzzle, drill.question)
            else:
                self.show_notice(self._why_none())
        except MinesweeperError as error:
            self.show_notice(str(error))

    def _why_none(self) -> str:
        lines = ["That was the last drill." if self._current else "No drills are waiting."]
        if self._drills.has_skipped:
            lines.append("Any that you skipped will be back next time.")
        if later := self._drills.count_later():
            lines.append(
                f"{counted(later, 'drill')} that you missed will be back within "
                f"{MINUTES_UNTIL_A_RETRY} minutes."
            )
        return "\n\n".join(lines if lines[1:] else [*lines, _WHAT_DRILLS_ARE])


def _study(path: Path, check: CancelCheck) -> None:
    with closing(Store(path)) as store:
        catch_up(store, limit=_GAMES_AT_A_TIME, check=check)


def _load(path: Path, stored: StoredDrill, check: CancelCheck) -> Drill:
    with closing(Store(path)) as store:
        record = store.load(stored.game)
    if record is None:
        raise MinesweeperError(f"Game {stored.game} is no longer stored.")
    return Drill.of(stored, record, check)
