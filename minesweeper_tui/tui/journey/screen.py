"""The journey's map. It closes with the stage to play."""

from collections import Counter
from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from minesweeper_tui.engine.wording import counted
from minesweeper_tui.game.captions import STAR
from minesweeper_tui.game.journey import Progress
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.lessons import LESSONS_BY_ID
from minesweeper_tui.styled import Tone, blank, fitted, in_the_middle, joined, styled
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.board.view import STEPS
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.journey.path import STOP_WIDTH, PathPainter, Stop, paths
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.kit.header import Header, Heading, titles
from minesweeper_tui.tui.kit.sheet import Sheet, first_in_view
from minesweeper_tui.tui.kit.status import prose
from minesweeper_tui.tui.play.stock import stock_up
from minesweeper_tui.tui.screens.base import WHEEL_ACTIONS, BaseScreen

_CHAPTER_ROWS, _MOST_STOPS_ACROSS = 3, 14
_WIDTH_FOR_UNWRAPPED_WORDS = 78


class JourneyScreen(BaseScreen[Setup]):
    DEFAULT_CSS = "JourneyScreen #map { height: 1fr; }"

    def __init__(self, levels: LevelMenu) -> None:
        super().__init__()
        self._levels, self._top = levels, 0
        self._lefts: Counter[int] = Counter()
        """For each chapter, how many of its stops have scrolled off to the left."""
        self.header, self._sheet = Header(), Sheet(self._lines, id="map")
        self._read()
        current = self._progress.current
        self.chosen = Stop(current, is_lesson=current.lesson not in ("", *self._lessons_done))

    def compose(self) -> ComposeResult:
        yield from (self.header, self._sheet, self.footer)

    def on_screen_resume(self) -> None:
        self._read()
        self._go_to(self.chosen)

    async def handle_input(self, event: events.Event) -> bool:
        if isinstance(event, events.MouseMove):
            pointed = self._stops.get(self.action_at(event.x, event.y) or "")
            if pointed and pointed != self.chosen:  # Going there again would restart its deal.
                self._go_to(pointed)
        if type(event) in WHEEL_ACTIONS:
            return await self.perform(WHEEL_ACTIONS[type(event)])
        await super().handle_input(event)
        return True

    def action_for(self, event: events.Key) -> str | None:
        key = self.base_app.keymap.key_of(event)
        return "practise" if key == "g" else super().action_for(event)

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **{name: partial(self._step, *step) for name, step in STEPS.items()},
            **{name: partial(self._start, stop) for name, stop in self._stops.items()},
            **dict.fromkeys(("choose", "dig"), partial(self._start, self.chosen)),
            "practise": self._practise,
        }

    def _read(self) -> None:
        game_store = self.base_app.game_store
        self._progress: Progress = game_store.journey()
        self._lessons_done = set(filter(game_store.has_done_lesson, LESSONS_BY_ID))
        self._paths = paths(self._progress)
        self._stops = {stop.id: stop for path in self._paths for stop in path}
        self.header.show(Heading(titles("The journey"), right=[self._progress.tally]))

    @property
    def _place(self) -> tuple[int, int]:
        row = next(row for row, path in enumerate(self._paths) if self.chosen in path)
        return row, self._paths[row].index(self.chosen)

    def _step(self, down: int, across: int) -> None:
        row, col = self._place
        path = self._paths[max(0, min(row + down, len(self._paths) - 1))]
        self._go_to(path[max(0, min(col + across, len(path) - 1))])

    def _go_to(self, stop: Stop) -> None:
        self.chosen, can_start = stop, stop.is_lesson or self._progress.is_open(stop.stage)
        if can_start:
            stock_up(self, self._levels, stop.stage.number)
        self._sheet.redraw()
        item = self.shortcut
        self.footer.show(
            [
                item("choose", "learn" if stop.is_lesson else "play") if can_start else None,
                Shortcut("practise", "g", "practise this") if self._topic else None,
                item("help", rank=1),
                item("back"),
            ]
        )

    def _start(self, stop: Stop) -> None:
        self._go_to(stop)
        is_open = self._progress.is_open(stop.stage)
        if stop.is_lesson:
            lesson = doors.lesson(stop.stage.lesson, leads_on=is_open)
            self.open(lesson, partial(self._after_lesson, stop))
        elif is_open:
            self.close(self._levels.stage(stop.stage.number))

    def _after_lesson(self, lesson: Stop, went_on: bool | None) -> None:
        if went_on:
            self._start(Stop(lesson.stage))

    @property
    def _topic(self) -> str | None:
        """What there is to practise at the chosen stop, if anything."""
        return None if self.chosen.stage.level.variant else self.chosen.stage.need.topic

    def _practise(self) -> None:
        if self._topic:
            self.open(doors.training(topic=self._topic))

    def _lines(self, width: int, height: int) -> list[Text]:
        rows_for_words = 3 if width >= _WIDTH_FOR_UNWRAPPED_WORDS else 6
        words = [line for words in self._words() for line in prose(words, width, 1)]
        words += blank(rows_for_words - len(words))
        return in_the_middle([*self._chapters(width, height - rows_for_words), *words], height)

    def _chapters(self, width: int, height: int) -> list[Text]:
        """Draw the paths in view, and under them a line that says how many more there are."""
        (row, col), count = self._place, len(self._paths)
        down = max(1, min(count, (height - 1) // _CHAPTER_ROWS))
        across = min(_MOST_STOPS_ACROSS, max(1, width // STOP_WIDTH))
        self._top = first_in_view(self._top, row, down, count)
        self._lefts[row] = first_in_view(self._lefts[row], col, across, len(self._paths[row]))
        painter = PathPainter(self._progress, self._lessons_done, self.chosen, self.base_app.look)
        lines, gap = [], blank(1 if height > (_CHAPTER_ROWS + 1) * count else 0)
        for row in range(self._top, self._top + down):
            left = self._lefts[row]
            lines += painter.lines(self._paths[row], slice(left, left + across)) + gap
        below = count - self._top - down
        more = f"▾ {counted(below, 'more chapter')}" if below else ""
        lines.append(styled(more, Tone.QUIET, "bottom_edge"))
        return [fitted(line, across * STOP_WIDTH) for line in lines]

    def _words(self) -> list[Text]:
        stage, progress = self.chosen.stage, self._progress
        if self.chosen.is_lesson:
            lesson = LESSONS_BY_ID[stage.lesson]
            return [styled(f"Lesson: {lesson.title}", Tone.STRONG), styled(lesson.rule)]
        name = styled(f"Stage {stage.number}: {stage.level.description}", Tone.STRONG)
        if not progress.is_open(stage):
            return [name, styled(progress.why_closed(stage), Tone.QUIET)]
        stars = progress.stars.get(stage.number, 0)
        aims = (
            styled(f"{STAR} {aim}", Tone.WARM if place < stars else Tone.QUIET)
            for place, aim in enumerate(stage.aims)
        )
        return [name, styled(stage.task), joined(aims, "   ")]
