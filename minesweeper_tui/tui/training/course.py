"""The menus of the course, and of the topics to practise."""

from functools import partial

from textual.app import ComposeResult

from minesweeper_tui.coach.review.topics import Topic
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.endings import Round
from minesweeper_tui.learn.lesson import Chapter, Lesson
from minesweeper_tui.learn.lessons import CHAPTERS, LESSONS, still_to_do
from minesweeper_tui.learn.topics import TOPICS
from minesweeper_tui.tui.screens.menu import Item, Menu
from minesweeper_tui.tui.training.lesson import LessonScreen
from minesweeper_tui.tui.training.screen import TrainingScreen

_ROWS_FOR_DIVIDERS = 14


class _ProgressMenu(Menu[Setup]):
    """It is listed again when a lesson or a round ends, since it shows how those went."""

    def listing(self) -> tuple[str, list[Item]]:
        """The title, and the choices."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        self.options.border_subtitle = "esc: back"
        self.on_screen_resume()
        yield self.options

    def on_screen_resume(self) -> None:
        self.options.border_title, items = self.listing()
        self.fill([*items, Item("back", "", "Back", self.close)], self.highlight(items))

    def highlight(self, items: list[Item]) -> str:
        return str((self.options.highlighted_option or items[0]).id)

    def open_lesson(self, lesson: Lesson) -> None:
        self.open(LessonScreen(lesson), self.pass_on)


class CourseMenu(_ProgressMenu):
    def listing(self) -> tuple[str, list[Item]]:
        to_do = still_to_do(self.base_app.game_store)
        progress = f"{len(LESSONS) - len(to_do)} of {len(LESSONS)} done"
        *chapters, last = (self._chapter(chapter, to_do) for chapter in CHAPTERS)
        roomy = self.app.size.height >= _ROWS_FOR_DIVIDERS
        practise, note = lambda: self.open(PracticeMenu()), "one topic, against the clock"
        return f"Lessons: {progress if to_do else 'course complete'}", [
            self._continue(to_do)._replace(ends_group=roomy),
            *chapters,
            last._replace(ends_group=roomy),
            Item("practice", "g", "Practice", practise, note, brief="timed"),
        ]

    def _continue(self, to_do: list[Lesson]) -> Item:
        lesson = (to_do or LESSONS)[0]
        label = {0: "Start again", len(LESSONS): "Start the course"}.get(len(to_do), "Continue")
        choose, brief = partial(self.open_lesson, lesson), f"lesson {LESSONS.index(lesson) + 1}"
        return Item("continue", "c", label, choose, lesson.title, brief=brief)

    def _chapter(self, chapter: Chapter, to_do: list[Lesson]) -> Item:
        key = str(CHAPTERS.index(chapter) + 1)
        done = [lesson not in to_do for lesson in chapter.lessons]
        count = "done" if all(done) else f"{sum(done)} of {len(done)}"
        marks = "".join("●" if is_done else "○" for is_done in done)

        def choose() -> None:
            self.open(ChapterMenu(chapter), self.pass_on)

        return Item(key, key, chapter.title, choose, f"{count:<6}  {marks}", brief=count)


class ChapterMenu(_ProgressMenu):
    def __init__(self, chapter: Chapter) -> None:
        super().__init__()
        self._chapter = chapter

    def listing(self) -> tuple[str, list[Item]]:
        lessons, to_do = self._chapter.lessons, still_to_do(self.base_app.game_store)
        items = []
        for number, lesson in enumerate(lessons, 1):
            key, note = str(number), "" if lesson in to_do else "done"
            choose = partial(self.open_lesson, lesson)
            items.append(Item(key, key, lesson.title, choose, note, lesson is lessons[-1]))
        return self._chapter.title, items

    def highlight(self, items: list[Item]) -> str:
        """The first lesson that isn't done."""
        return next((item.id for item in items if not item.note), "back")


class PracticeMenu(_ProgressMenu):
    def listing(self) -> tuple[str, list[Item]]:
        *items, last = map(self._item, TOPICS.values())
        return "Practice: choose a topic", [*items, last._replace(ends_group=True)]

    def _item(self, topic: Topic) -> Item:
        item = Item(topic, "", topic.label, lambda: self.open(TrainingScreen(topic=topic)))
        if last := Round.last(self.base_app.game_store, topic):
            return item._replace(note=str(last), brief=f"{last.right} of {last.puzzles}")
        return item
