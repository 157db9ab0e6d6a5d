"""The list of lessons, and the way to the drills."""

from functools import partial

from textual.app import ComposeResult

from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.lessons import LESSONS
from minesweeper_tui.tui.screens.menu import Item, Menu
from minesweeper_tui.tui.screens.puzzle import DrillScreen, LessonScreen


class LearnModal(Menu[Setup]):
    def compose(self) -> ComposeResult:
        self.options.border_title = "Learn"
        self.options.border_subtitle = "esc: back"
        self._list()
        yield self.options

    def on_screen_resume(self) -> None:
        self._list()

    def _list(self) -> None:
        done = self.shell.game_store.has_done_lesson
        lessons = [
            Item(
                str(n),
                str(n + 1),
                lesson.title,
                partial(self._open_lesson, n),
                "done" * done(lesson.title),
                lesson is LESSONS[-1],
            )
            for n, lesson in enumerate(LESSONS)
        ]
        drills = Item("drills", "9", "Drills", self._open_drills, "from your own mistakes")
        first = next((item.id for item in lessons if not item.note), "drills")
        self.fill([*lessons, drills, Item("back", "", "Back", self.close)], first)

    def _open_lesson(self, number: int) -> None:
        self.open(LessonScreen(number), self.pass_on)

    def _open_drills(self) -> None:
        self.open(DrillScreen(), self.pass_on)
