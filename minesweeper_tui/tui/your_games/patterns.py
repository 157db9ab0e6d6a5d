"""What costs most in games, and whether it is getting quicker in training."""

from collections.abc import Collection, Sequence
from functools import partial

from minesweeper_tui.history.charts import ChartTone, Line
from minesweeper_tui.history.columns import Columns
from minesweeper_tui.history.listing import cost_row
from minesweeper_tui.history.practice import Practised, practised
from minesweeper_tui.history.progress import TIME, Costs, TotalCost
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.widgets.bars import Shortcut
from minesweeper_tui.tui.your_games.cards import Card, RowList, ScatterCard, centred, words
from minesweeper_tui.tui.your_games.page import LevelPage, Levels, TabPage

_MOST_COSTS = 9  # one for each digit
_LONGEST_BAR = 60
_NO_TRAINING = "No training yet.\nStart it from the menu, and watch each pattern get quicker here."


def _practise(page: TabPage, topic: str) -> None:
    from minesweeper_tui.tui.training.screen import TrainingScreen

    page.owner.open(TrainingScreen(topic=topic))


class PatternsPage(LevelPage):
    TITLE = "Patterns"

    def __init__(self, levels: Levels) -> None:
        self._card = Card()
        super().__init__(levels, self._card)
        self._costs = Costs([], 0, [])
        self._keys_by_line: dict[int, str] = {}

    @property
    def _listed(self) -> Sequence[TotalCost]:
        """The costliest. Those that cost nothing come last, so they are the ones left out."""
        return self._costs.totals[:_MOST_COSTS]

    def show(self) -> None:
        super().show()
        costs = self._costs = Costs.read(self.store, self.subject)
        self._keys_by_line = {}
        if costs.totals:
            self._card.show(
                self._draw, costs.caption(), "Each bar: the time lost, then 10 s for each mistake"
            )
        else:
            self._card.show(words((costs.caption(), ChartTone.QUIET)))

    def unstudied(self) -> Collection[int]:
        return self._costs.unstudied

    def actions(self) -> Actions:
        listed = enumerate(self._listed, 1)
        return {str(key): partial(_practise, self, total.topic) for key, total in listed}

    def shortcuts(self) -> list[Shortcut]:
        keys = f"1-{len(self._listed)}".removesuffix("-1")
        return super().shortcuts() + [Shortcut("1", keys, "practise")] * bool(self._listed)

    def action_at(self, x: int, y: int) -> str | None:
        return self._keys_by_line.get(y - self._card.content_region.y) or super().action_at(x, y)

    def _draw(self, width: int, height: int) -> list[Line]:
        rows = list(map(cost_row, self._listed))
        columns = Columns.fit(rows, 2 * width // 3 + 2, ["Met", "Usual wait"])
        room = min(_LONGEST_BAR, width - 8 - len(columns.headings))
        dearest = max(1, self._listed[0].weight_ms)
        spacing = 2 if height > 2 * len(rows) + 1 else 1
        lines: list[Line] = [[]] * ((height - 1 - spacing * len(rows)) // 2)
        lines.append(centred([(f"  {columns.headings}  {' ' * room}", ChartTone.QUIET)], width))
        for key, (total, row) in enumerate(zip(self._listed, rows, strict=True), 1):
            bar = round(room * total.weight_ms / dearest)
            mistakes = bar - round(room * total.lost_ms / dearest)
            line = [(f"{key} ", ChartTone.ACCENT), (f"{columns.line(row)}  ", ChartTone.TEXT)]
            line += [("▆" * (bar - mistakes), ChartTone.COOL), ("▆" * mistakes, ChartTone.BAD)]
            line.append((" " * (room - bar), ChartTone.TEXT))
            lines += [[]] * (spacing - 1)
            self._keys_by_line[len(lines)] = str(key)
            lines.append(centred(line, width))
        return lines


class TrainingPage(TabPage):
    TITLE = "Training"
    ROW = "pattern"

    def __init__(self) -> None:
        self._trend, self._chart = Card("bare"), ScatterCard()
        super().__init__(RowList(["Puzzles"]), self._trend, self._chart)
        self._topics: list[Practised] = []

    def read(self) -> None:
        self._topics = practised(self.store)
        self.set_empty("" if self._topics else _NO_TRAINING)

    def show(self) -> None:
        self.rows.fill_with([topic.row() for topic in self._topics], self.app.size.height // 4)
        chosen = self._topics[self.rows.selected]
        self._trend.styles.height = 3 if self.tall else 1
        self._trend.show(words((chosen.trend(), ChartTone.STRONG)))
        title = f"{chosen.topic.label}: time to answer"
        self._chart.plot(title, chosen.points, TIME.tick, dot="right answer")

    def actions(self) -> Actions:
        practise = partial(_practise, self, self._topics[self.rows.selected].topic)
        return {"choose": practise, "dig": practise}

    def shortcuts(self) -> list[Shortcut]:
        return [*super().shortcuts(), self.owner.shortcut("choose", "practise")]
