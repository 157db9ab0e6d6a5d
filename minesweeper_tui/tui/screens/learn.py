"""The list of lessons, and the way to the drills."""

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
                str(n), str(n + 1), lesson.title, "done" * done(lesson.title), lesson is LESSONS[-1]
            )
            for n, lesson in enumerate(LESSONS)
        ]
        others = [Item("drills", "9", "Drills", "from your own mistakes"), Item("back", "", "Back")]
        self.fill(
            [*lessons, *others], next((item.id for item in lessons if not item.note), "drills")
        )

    def choose(self, item: str) -> None:
        if item == "back":
            self.close()
        else:
            self.open(DrillScreen() if item == "drills" else LessonScreen(int(item)), self.pass_on)
