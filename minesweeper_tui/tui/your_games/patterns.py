"""What costs most in games, and whether it is getting quicker in training."""

from collections.abc import Collection, Sequence

from rich.text import Text

from minesweeper_tui.coach.review.advice import in_a_sentence
from minesweeper_tui.coach.review.topics import Topic
from minesweeper_tui.history.columns import Column
from minesweeper_tui.history.listing import cost_row, subject_name
from minesweeper_tui.history.practice import Practised, practised
from minesweeper_tui.history.progress import TIME, Costs
from minesweeper_tui.styled import blank
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.doors import NextGame
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.your_games.page import Levels, TabPage, chart, lead, note

_NO_TRAINING = "No training yet.\nStart it from the menu, and watch each pattern get quicker here."


class _TopicsPage(TabPage):
    """This is a page whose table has a topic to practise in each row."""

    ROW = "pattern"

    @property
    def topics(self) -> Sequence[Topic]:
        raise NotImplementedError

    def actions(self) -> Actions:
        return dict.fromkeys(("choose", "dig"), self._practise) if self.topics else {}

    def shortcuts(self) -> list[Shortcut]:
        practise = [self.owner.shortcut("choose", "practise")] if self.topics else []
        return [*super().shortcuts(), *practise]

    def _practise(self) -> None:
        self.owner.open(doors.training(topic=self.topics[self.table.selected]))


class PatternsPage(_TopicsPage):
    TITLE = "Patterns"
    SPARE = (Column.USUAL_WAIT,)

    def __init__(self, owner: BaseScreen[NextGame], levels: Levels) -> None:
        super().__init__(owner)
        self._levels, self._costs = levels, Costs([], 0, [])

    @property
    def topics(self) -> list[Topic]:
        return [total.topic for total in self._costs.totals]

    def read(self) -> None:
        self.nothing = self._levels.read(self.store)
        if not self.nothing:
            self._costs = Costs.read(self.store, self._levels.subject)
            self.table.fill_with(list(map(cost_row, self._costs.totals)))

    def lines(self, width: int, height: int) -> list[Text]:
        costs, name = self._costs, subject_name(self._levels.subject)
        if not costs.totals:
            return lead(f"{name}. {costs.caption()}", width)
        dearest = costs.totals[0]
        verdict = (
            f"you lose most on {in_a_sentence(dearest.topic)}"
            if dearest.weight_ms
            else "no pattern has cost you anything"
        )
        lines = lead(f"{name}: {verdict}.", width)
        table = self.table.lines(width, height - len(lines) - 3)
        return [*lines, *table, *blank(), *note(costs.caption(), width)]

    def unstudied(self) -> Collection[int]:
        return self._costs.unstudied

    def actions(self) -> Actions:
        return super().actions() | {"1": self._next_level}

    def shortcuts(self) -> list[Shortcut]:
        levels = [Shortcut("1", "1", "level")] if self._levels.stats[1:] else []
        return [*super().shortcuts(), *levels]

    def _next_level(self) -> None:
        self._levels.chosen = (self._levels.chosen + 1) % len(self._levels.stats)
        self.read()


class TrainingPage(_TopicsPage):
    TITLE = "Training"
    SPARE = (Column.PUZZLES,)
    _practised: Sequence[Practised] = ()

    @property
    def topics(self) -> list[Topic]:
        return [practised.topic for practised in self._practised]

    def read(self) -> None:
        self._practised = practised(self.store)
        self.nothing = "" if self._practised else _NO_TRAINING
        self.table.fill_with([topic.row() for topic in self._practised])

    def lines(self, width: int, height: int) -> list[Text]:
        chosen = self._practised[self.table.selected]
        lines = lead(f"{chosen.topic.label}. {chosen.trend()}", width)
        lines += self.table.lines(width, height // 3)
        return lines + chart(
            "Time of each right answer", chosen.points, TIME.tick, width, height - len(lines)
        )
