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


class CourseMenu(Menu[Setup]):
    def compose(self) -> ComposeResult:
        self.options.border_subtitle = "esc: back"
        self._list("continue")
        yield self.options

    def on_screen_resume(self) -> None:
        self._list(_highlighted(self))

    def _list(self, highlight: str) -> None:
        to_do = still_to_do(self.base_app.game_store)
        progress = f"{len(LESSONS) - len(to_do)} of {len(LESSONS)} done"
        self.options.border_title = f"Lessons: {progress if to_do else 'course complete'}"
        first = self._continue(to_do)
        *chapters, last = (self._chapter(chapter, to_do) for chapter in CHAPTERS)
        roomy = self.app.size.height >= _ROWS_FOR_DIVIDERS
        practice = "one topic, against the clock"
        items = [
            first._replace(ends_group=roomy),
            *chapters,
            last._replace(ends_group=roomy),
            Item("practice", "g", "Practice", self._practice, practice, brief="timed"),
            Item("back", "", "Back", self.close),
        ]
        self.fill(items, highlight)

    def _continue(self, to_do: list[Lesson]) -> Item:
        lesson = (to_do or LESSONS)[0]
        label = {0: "Start again", len(LESSONS): "Start the course"}.get(len(to_do), "Continue")
        brief = f"lesson {LESSONS.index(lesson) + 1}"
        return Item("continue", "c", label, partial(_open, self, lesson), lesson.title, brief=brief)

    def _chapter(self, chapter: Chapter, to_do: list[Lesson]) -> Item:
        key = str(CHAPTERS.index(chapter) + 1)
        done = [lesson not in to_do for lesson in chapter.lessons]
        count = "done" if all(done) else f"{sum(done)} of {len(done)}"
        marks = "".join("●" if is_done else "○" for is_done in done)
        choose = partial(self._open_chapter, chapter)
        return Item(key, key, chapter.title, choose, f"{count:<6}  {marks}", brief=count)

    def _open_chapter(self, chapter: Chapter) -> None:
        self.open(ChapterMenu(chapter), self.pass_on)

    def _practice(self) -> None:
        self.open(PracticeMenu())


class ChapterMenu(Menu[Setup]):
    def __init__(self, chapter: Chapter) -> None:
        super().__init__()
        self._chapter = chapter

    def compose(self) -> ComposeResult:
        self.options.border_title = self._chapter.title
        self.options.border_subtitle = "esc: back"
        self._list()
        yield self.options

    def on_screen_resume(self) -> None:
        self._list()

    def _list(self) -> None:
        lessons, to_do = self._chapter.lessons, still_to_do(self.base_app.game_store)
        items = [
            Item(
                str(number),
                str(number),
                lesson.title,
                partial(_open, self, lesson),
                "" if lesson in to_do else "done",
                lesson is lessons[-1],
            )
            for number, lesson in enumerate(lessons, 1)
        ]
        first = next((item.id for item in items if not item.note), "back")
        self.fill([*items, Item("back", "", "Back", self.close)], first)


class PracticeMenu(Menu[None]):
    def compose(self) -> ComposeResult:
        self.options.border_title = "Practice: choose a topic"
        self.options.border_subtitle = "esc: back"
        self._list(next(iter(TOPICS)))
        yield self.options

    def on_screen_resume(self) -> None:
        self._list(_highlighted(self))

    def _list(self, highlight: str) -> None:
        *items, last = map(self._item, TOPICS.values())
        back = Item("back", "", "Back", self.close)
        self.fill([*items, last._replace(ends_group=True), back], highlight)

    def _item(self, topic: Topic) -> Item:
        item = Item(topic, "", topic.label, partial(self._practise, topic))
        if last := Round.last(self.base_app.game_store, topic):
            return item._replace(note=str(last), brief=f"{last.right} of {last.puzzles}")
        return item

    def _practise(self, topic: Topic) -> None:
        self.open(TrainingScreen(topic=topic))


def _open(menu: Menu[Setup], lesson: Lesson) -> None:
    menu.open(LessonScreen(lesson), menu.pass_on)


def _highlighted(menu: Menu[Setup] | Menu[None]) -> str:
    return str(menu.options.get_option_at_index(menu.options.highlighted or 0).id)
