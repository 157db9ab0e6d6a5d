"""The list of lessons, and the way to the drills."""

from textual.app import ComposeResult

from minesweeper_tui.play.lessons import LESSONS
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.tui.screens.menu import Item, Menu
from minesweeper_tui.tui.screens.puzzle import DrillScreen, LessonScreen


class LearnModal(Menu[Setup]):
    def compose(self) -> ComposeResult:
        self.options.border_title = "Learn"
        self.options.border_subtitle = "esc: back"
        lessons = [
            Item(str(number), str(number + 1), lesson.title, ends_group=lesson is LESSONS[-1])
            for number, lesson in enumerate(LESSONS)
        ]
        others = [Item("drills", "9", "Drills", "from your own mistakes"), Item("back", "", "Back")]
        self.fill([*lessons, *others], "0")
        yield self.options

    def choose(self, item: str) -> None:
        if item == "back":
            self.close()
        else:
            self.open(DrillScreen() if item == "drills" else LessonScreen(int(item)), self.pass_on)
