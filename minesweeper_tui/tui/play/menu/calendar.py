"""A month of daily boards: which were won, lost and trained on. Any past one can be played."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from minesweeper_tui.engine.record import Origin, Result
from minesweeper_tui.game.level_menu import daily_note
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.streak import daily_line
from minesweeper_tui.learn.waiting import TrainingLog
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.styled import Tone, blank, clickable, in_the_middle, joined, styled
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.header import Header, Heading, titles
from minesweeper_tui.tui.kit.sheet import Sheet
from minesweeper_tui.tui.look import cached_style
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.themes import Ink

_FIRST_DAY = date(2000, 1, 1)
_DAYS = {"left": -1, "right": 1, "up": -7, "down": 7}
_MONTHS = {"top_edge": -1, "bottom_edge": 1}
_MARKS = {Result.WON: "✓", Result.LOST: "✗", Result.UNFINISHED: "∙"}
_TRAINED = "✦"
_WEEKS = 6
_ROWS_AROUND_THE_WEEKS = 6


class CalendarScreen(BaseScreen[Setup]):
    NEEDS = (58, 14)
    DEFAULT_CSS = "CalendarScreen #month { height: 1fr; }"

    def __init__(self) -> None:
        super().__init__()
        app = self.base_app
        self.header, self._sheet = Header(), Sheet(self._lines, id="month")
        self.day = self._today = app.clock.today()
        self._trained = {day.date for day in TrainingLog(app.game_store).days_trained()}
        self._attempts: dict[date, Entry | None] = {}

    def compose(self) -> ComposeResult:
        app, item = self.base_app, self.shortcut
        streak = daily_line(app.game_store.daily_streak(app.clock.now()))
        self.header.show(Heading(titles("Daily boards"), right=[streak, ""]))
        earlier = item("top_edge", "earlier", 1), item("bottom_edge", "later", 1)
        self.footer.show([item("choose", "play"), *earlier, item("help", rank=2), item("back")])
        yield from (self.header, self._sheet, self.footer)

    async def handle_input(self, event: events.Event) -> bool:
        if isinstance(event, events.MouseMove):
            self._go_to(self._shown.get(self.action_at(event.x, event.y) or "", self.day))
        await super().handle_input(event)
        return True

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **{name: partial(self._step, days) for name, days in _DAYS.items()},
            **{name: partial(self._turn_month, step) for name, step in _MONTHS.items()},
            **{name: partial(self._play, day) for name, day in self._shown.items()},
            **dict.fromkeys(("choose", "dig"), partial(self._play, self.day)),
        }

    @property
    def _shown(self) -> dict[str, date]:
        """This month's days that can be played, by the action of a click on each."""
        days = Calendar().itermonthdates(self.day.year, self.day.month)
        return {str(day): day for day in days if day.month == self.day.month and day <= self._today}

    def _go_to(self, day: date) -> None:
        self.day = max(_FIRST_DAY, min(day, self._today))
        self._sheet.redraw()

    def _step(self, days: int) -> None:
        self._go_to(self.day + timedelta(days))

    def _turn_month(self, step: int) -> None:
        middle = self.day.replace(day=15) + timedelta(days=30 * step)
        self._go_to(middle.replace(day=min(self.day.day, 28)))

    def _play(self, day: date) -> None:
        self.close(Setup.of_day(day))

    def _attempt(self, day: date) -> Entry | None:
        if day not in self._attempts:
            self._attempts[day] = self.base_app.game_store.daily_attempt(day)
        return self._attempts[day]

    def _lines(self, _width: int, height: int) -> list[Text]:
        rows = 2 if height >= 2 * _WEEKS + _ROWS_AROUND_THE_WEEKS else 1
        gap = 1 if height >= 3 * _WEEKS + _ROWS_AROUND_THE_WEEKS else 0
        weeks = Calendar().monthdatescalendar(self.day.year, self.day.month)
        month = styled(f"{self.day:%B %Y}".center(18), Tone.STRONG)
        arrows = styled(" ◂ ", Tone.ACCENT, "top_edge"), styled(" ▸ ", Tone.ACCENT, "bottom_edge")
        names = " ".join(f"{day:%a}".center(7) for day in weeks[0])
        lines = [month.join(arrows), styled(names, Tone.QUIET)]
        for week in weeks:
            tiles = (self._tile(day, rows) for day in week)
            lines += [joined(line, " ") for line in zip(*tiles, strict=True)] + blank(gap)
        lines += blank((rows + gap) * (_WEEKS - len(weeks)) + 1 - gap)
        key = f"✓ won   ✗ lost   ( ) played late   {_TRAINED} trained"
        return in_the_middle([*lines, styled(self._about()), styled(key, Tone.QUIET)], height)

    def _tile(self, day: date, rows: int) -> list[Text]:
        if day.month != self.day.month:
            return [Text(" " * 7)] * rows
        look, attempt = self.base_app.look, self._attempt(day)
        palette, mark = look.palette, _MARKS[attempt.finish.result] if attempt else ""
        # A week has an odd number of days, so this makes a chequerboard, which keeps them apart.
        past, future = palette.shades if day.toordinal() % 2 else (palette.tile.on, palette.ground)
        ink = (
            Ink(palette.digits[-1], future) if day > self._today else Ink(palette.tile.colour, past)
        )
        if attempt and attempt.origin is Origin.LATE:
            ink, mark = palette.earlier, f"({mark})"
        elif attempt:
            inks = {Result.WON: palette.won, Result.LOST: palette.flag}
            ink = inks.get(attempt.finish.result, ink)
        marks = mark + (_TRAINED if day in self._trained else "")
        texts = [str(day.day), marks] if rows > 1 else [f"{day.day} {marks}".strip()]
        chosen = day == self.day
        ink = palette.cursor if chosen else ink
        style = cached_style(*ink, reverse=chosen and not look.colours)
        return [clickable(Text.assemble((text.center(7), style)), str(day)) for text in texts]

    def _about(self) -> str:
        name, attempt = f"{self.day:%A} {self.day.day} {self.day:%B}", self._attempt(self.day)
        if attempt is None and self.day < self._today:
            return f"{name}: play it late, for no streak."
        return f"{name}: {daily_note(attempt)}."
