"""Am I getting better? Each level's figures, its charts, and the patterns that cost most."""

from contextlib import closing, suppress
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from minesweeper_tui.engine.errors import CancelCheck, MinesweeperError
from minesweeper_tui.engine.wording import exact_time
from minesweeper_tui.history import listing
from minesweeper_tui.history.columns import Columns
from minesweeper_tui.history.progress import PatternTotal, progress, work_out
from minesweeper_tui.history.stats import (
    LevelStats,
    daily_streak,
    imported_stats,
    latest_of,
    level_stats,
)
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.trends import Subject
from minesweeper_tui.tui import background
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.screens.menu import ChoiceList
from minesweeper_tui.tui.training.practice import PracticeScreen
from minesweeper_tui.tui.widgets.bars import Header, Shortcut
from minesweeper_tui.tui.your_games.charts import Charts

_ROOMY = 36  # rows
_LEVELS_SHOWN = 3, 10
_PATTERNS_SHOWN = 3, 7
_ROWS_ABOVE_PATTERNS = 2
_IMPORTED = "Imported games: they have charts, but no win rate, streak or best time here."


class StatsScreen(BaseScreen[None]):
    NEEDS = (79, 23)
    DEFAULT_CSS = """
    StatsScreen {
        #page { height: 1fr; align-vertical: middle; }
        Static { text-align: center; text-wrap: nowrap; }
        #headings { text-style: bold; }
        ChoiceList { height: auto; padding: 0; }
        Charts { height: 1fr; max-height: 22; margin-bottom: 1; }
        .roomy #notes, .roomy Charts { margin: 1 0 2 0; }
        #empty { height: 1fr; content-align: center middle; text-wrap: wrap; padding: 0 4; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._levels: list[LevelStats] = []
        self._costliest: list[PatternTotal] = []
        self._headings, self._rows = Static(id="headings", markup=False), ChoiceList()
        self._notes, self._charts, self._patterns = Static(id="notes"), Charts(), Static()

    def compose(self) -> ComposeResult:
        game_store, daily, games = self.base_app.game_store, "", 0
        store = game_store.store
        with game_store.tolerating_errors():
            daily = listing.daily_line(daily_streak(store, self.base_app.clock.today()))
            levels, games = level_stats(store) + imported_stats(store), store.count()
            self._first = levels.index(latest_of(levels, store)) if levels else 0
            self._levels = levels
        yield Header(f"Statistics. {daily}" if self._levels else "Statistics")
        if self._levels:
            table = self._headings, Center(self._rows)
            yield Vertical(*table, self._notes, self._charts, self._patterns, id="page")
        else:
            words = str(game_store.trouble or listing.nothing_counts(games))
            yield Static(words, id="empty", markup=False)
        self.footer.show([self.shortcut("back"), self.shortcut("quit")])
        yield self.footer

    @property
    def _roomy(self) -> bool:
        return self.app.size.height >= _ROOMY

    def on_resize(self) -> None:
        if not self._levels:
            return
        self.query_one("#page").set_class(self._roomy, "roomy")
        rows = list(map(listing.stats_row, self._levels))
        if not any(stats.unfinished for stats in self._levels):
            rows = [row | {"Unfinished": ""} for row in rows]
        columns = Columns.fit(rows, self.app.size.width - 2, ("Longest", "Streak"), gap=2)
        chosen = self._first if self._rows.highlighted is None else self._rows.highlighted
        self._headings.update(f"{columns.headings} ")
        self._rows.styles.width = columns.width + 1  # and the scrollbar
        self._rows.styles.max_height = _LEVELS_SHOWN[self._roomy]
        self._patterns.styles.height = _ROWS_ABOVE_PATTERNS + _PATTERNS_SHOWN[self._roomy]
        self._rows.set_options(Content(columns.line(row)) for row in rows)
        self._rows.highlighted = chosen

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        stats = self._levels[event.option_index]
        background.stop(self, "study")
        if self._show(stats):
            background.start(self, "study", partial(self._catch_up, stats))

    def action_for(self, event: events.Key) -> str | None:
        action = f"practise {event.character}"
        return action if action in self.actions() else super().action_for(event)

    def actions(self) -> Actions:
        practice = enumerate(self._costliest, 1)
        return {
            **super().actions(),
            **self._rows.actions(),
            "left": partial(self._charts.turn, -1),
            "right": partial(self._charts.turn, 1),
            **{f"practise {key}": partial(self._practise, total) for key, total in practice},
        }

    async def handle_input(self, event: events.Event) -> bool:
        if isinstance(event, events.MouseDown) and not self.too_small:
            row = event.y - self._patterns.region.y - _ROWS_ABOVE_PATTERNS
            if await self.perform(f"practise {row + 1}"):
                return True
        return await super().handle_input(event)

    def _practise(self, total: PatternTotal) -> None:
        self.open(PracticeScreen(total.pattern))

    def _show(self, stats: LevelStats) -> bool:
        """Returns whether some of its games have yet to be worked out."""
        with self.base_app.game_store.tolerating_errors():
            found = progress(self.base_app.game_store.store, stats.subject)
            best = ", ".join(map(exact_time, stats.best_times)) or "none on a random board yet"
            here = stats.subject.player is None
            rate = f"{listing.WHAT_COUNTS}\n" if self._roomy else "Rate: share of finished games. "
            notes = f"{rate}Best times: {best}." if here else _IMPORTED
            self._notes.update(
                Content.assemble((notes, "$muted"), (f"\n\n{found.trend()}", "bold"))
            )
            self._charts.show(found)
            self._costliest = list(found.patterns[: _PATTERNS_SHOWN[self._roomy]])
            self._patterns.update(self._pattern_table(found.pattern_caption()))
            self.footer.show(self._shortcuts())
            return bool(found.pending)
        return False

    def _pattern_table(self, caption: str) -> Content:
        rows = [total.row() for total in self._costliest]
        columns = Columns.fit(rows, self.app.size.width)
        lines = [Content.styled(caption, "bold"), Content.styled(f"  {columns.headings}", "$muted")]
        for key, row in enumerate(rows, 1):
            lines.append(Content.assemble((f"{key} ", "bold $accent"), columns.line(row)))
        return Content("\n").join(lines)

    def _shortcuts(self) -> list[Shortcut]:
        item, shown = self.shortcut, len(self._costliest)
        keys = "1" if shown == 1 else f"1-{shown}"
        return [
            *([item("down", "next level")] if len(self._levels) > 1 else []),
            *([] if self._charts.shows_all else [item("right", "next chart")]),
            *([Shortcut("practise 1", keys, "practise")] if shown else []),
            item("back"),
            item("help", rank=1),
            item("quit", rank=2),
        ]

    async def _catch_up(self, stats: LevelStats) -> None:
        with suppress(MinesweeperError):  # What is stored already is on the screen.
            await background.in_thread(partial(self._work_out, stats.subject))
            self._show(stats)

    def _work_out(self, subject: Subject, check: CancelCheck) -> None:
        with closing(Store(self.base_app.game_store.store.path)) as store:
            work_out(store, subject, check)
