"""The menus of the course, and of the topics to practise."""

from functools import partial

from rich.text import Text

from minesweeper_tui.coach.review.topics import Topic
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.endings import Round
from minesweeper_tui.learn.lesson import Chapter, Lesson
from minesweeper_tui.learn.lessons import CHAPTERS, LESSONS, lesson_on, still_to_do
from minesweeper_tui.learn.topics import TOPICS
from minesweeper_tui.styled import blank
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.kit.header import titles
from minesweeper_tui.tui.kit.menu import Item, Menu
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.training.lesson import LessonScreen


def opening(topic: str | None) -> BaseScreen[Setup]:
    return LessonScreen(lesson_on(topic), in_course=False) if topic else CourseMenu()


class _TitledMenu(Menu[Setup]):
    TITLE = ""

    def above(self, width: int, rows: int) -> list[Text]:
        return [*titles(self.title or ""), *blank()][: max(1, rows)]

    def open_lesson(self, lesson: Lesson) -> None:
        self.open(LessonScreen(lesson), self.pass_on)


class CourseMenu(_TitledMenu):
    def items(self) -> list[Item]:
        to_do = still_to_do(self.base_app.game_store)
        self.title = f"Lessons: {len(LESSONS) - len(to_do)} of {len(LESSONS)} done"
        lesson = (to_do or LESSONS)[0]
        label = {0: "Start again", len(LESSONS): "Start the course"}.get(len(to_do), "Continue")
        first, *rest = (self._chapter(chapter, to_do) for chapter in CHAPTERS)
        return [
            Item("continue", label, partial(self.open_lesson, lesson), "c", lesson.title),
            first._replace(starts_group=True),
            *rest,
            Item(
                "practice",
                "Practice",
                lambda: self.open(PracticeMenu()),
                "g",
                "one topic, against the clock",
                starts_group=True,
            ),
        ]

    def _chapter(self, chapter: Chapter, to_do: list[Lesson]) -> Item:
        key = str(CHAPTERS.index(chapter) + 1)
        marks = "".join("○" if lesson in to_do else "●" for lesson in chapter.lessons)
        return Item(
            key, chapter.title, lambda: self.open(ChapterMenu(chapter), self.pass_on), key, marks
        )


class ChapterMenu(_TitledMenu):
    def __init__(self, chapter: Chapter) -> None:
        to_do = still_to_do(self.base_app.game_store)
        super().__init__(next((lesson.id for lesson in chapter.lessons if lesson in to_do), ""))
        self._chapter, self.title = chapter, chapter.title

    def items(self) -> list[Item]:
        to_do = still_to_do(self.base_app.game_store)
        return [
            Item(
                lesson.id,
                lesson.title,
                partial(self.open_lesson, lesson),
                str(number),
                "" if lesson in to_do else "done",
            )
            for number, lesson in enumerate(self._chapter.lessons, 1)
        ]


class PracticeMenu(_TitledMenu):
    TITLE = "Practice: choose a topic"

    def items(self) -> list[Item]:
        return list(map(self._item, TOPICS.values()))

    def _item(self, topic: Topic) -> Item:
        last = str(Round.last(self.base_app.game_store, topic) or "")
        return Item(topic, topic.label, lambda: self.open(doors.training(topic=topic)), note=last)
