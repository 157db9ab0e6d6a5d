"""Statistics for each level, and a chart of its recent times."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList, Static

from minesweeper_tui.engine.wording import exact_time
from minesweeper_tui.history.listing import NO_GAMES, STATS_HEADINGS, daily_line, stats_row
from minesweeper_tui.history.stats import LevelStats, daily_streak, level_stats
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.screens.menu import ChoiceList
from minesweeper_tui.tui.widgets.bars import Header

_CHART_ROWS = 6
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class StatsScreen(BaseScreen[None]):
    NEEDS = (79, 20)
    DEFAULT_CSS = """
    StatsScreen {
        #headings { margin-top: 1; text-style: bold; }
        ChoiceList { height: 1fr; padding: 0; }
        #detail { height: 11; padding: 0 1; border-top: solid $muted; }
        #empty { height: 1fr; content-align: center middle; text-align: center; }
    }
    """

    def compose(self) -> ComposeResult:
        game_store, daily = self.shell.game_store, ""
        self._levels: list[LevelStats] = []
        with game_store.tolerating_errors():
            daily = daily_line(daily_streak(game_store.store, self.shell.clock.today()))
            self._levels = level_stats(game_store.store)
        self._rows = ChoiceList(*(Content(_line(stats_row(stats))) for stats in self._levels))
        yield Header(f"Statistics. {daily}" if self._levels else "Statistics")
        if self._levels:
            yield Static(_line(STATS_HEADINGS), id="headings")
            yield self._rows
            yield Static(id="detail")
        else:
            yield Static(str(game_store.trouble or NO_GAMES), id="empty", markup=False)
        browse = [self.shortcut("down", "next level")] if len(self._levels) > 1 else []
        self.footer.show([*browse, self.shortcut("back"), self.shortcut("quit")])
        yield self.footer

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one("#detail", Static).update(_detail(self._levels[event.option_index]))

    def actions(self) -> Actions:
        return super().actions() | self._rows.actions()


def _line(cells: Sequence[str]) -> str:
    name, *counts, best = cells
    widths = (6, 7, 11, 6, 7, 8)
    numbers = "".join(cell.rjust(width) for cell, width in zip(counts, widths, strict=True))
    return f" {name:<22.22}{numbers}{best:>10}"


def _detail(stats: LevelStats) -> Content:
    best = ", ".join(map(exact_time, stats.best_times)) or "none yet (only fresh deals set one)"
    heading = Content.assemble((stats.name, "bold"), f". Best times: {best}.\n\n")
    if not stats.recent_times:
        return heading + "Win a game to start the chart of recent times."
    caption = "Recent wins, oldest first. Lower is faster.\n"
    return Content.assemble(heading, caption, *_chart(stats.recent_times))


def _chart(times: Sequence[int]) -> list[tuple[str, str]]:
    slowest = max(1, *times)
    heights = [max(1, round(ms / slowest * _CHART_ROWS * 8)) for ms in times]
    axis = {_CHART_ROWS - 1: exact_time(slowest), 0: "0 s"}
    pieces = []
    for row in reversed(range(_CHART_ROWS)):
        bars = " ".join(_EIGHTHS[max(0, min(8, height - row * 8))] for height in heights)
        pieces += [(f"{axis.get(row, ''):>10} │ ", "$muted"), (f"{bars}\n", "$primary")]
    return pieces
