"""The menu of topics to practise."""

from rich.text import Text

from minesweeper_tui.coach.review.topics import Topic
from minesweeper_tui.learn.endings import Round
from minesweeper_tui.learn.topics import TOPICS
from minesweeper_tui.styled import blank
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.kit.header import titles
from minesweeper_tui.tui.kit.menu import Item, Menu


class PracticeMenu(Menu[None]):
    def above(self, width: int, rows: int) -> list[Text]:
        return [*titles("Practice: choose a topic"), *blank()][: max(1, rows)]

    def items(self) -> list[Item]:
        return list(map(self._item, TOPICS.values()))

    def _item(self, topic: Topic) -> Item:
        last = str(Round.last(self.base_app.game_store, topic) or "")
        return Item(topic, topic.label, lambda: self.open(doors.training(topic=topic)), note=last)
