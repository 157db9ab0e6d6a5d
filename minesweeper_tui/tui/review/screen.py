"""The first page of a review: the verdict, the moments that mattered, and one next step."""

from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.figures import (
    NARROWEST,
    figures,
    is_short,
    numbered_move,
    time_table,
)
from minesweeper_tui.coach.review.moments import Moment, ending, moments, overall
from minesweeper_tui.coach.review.pace import TimedMove
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.coach.review.topics import Habit
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Record, Result
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.stages import deal_stage
from minesweeper_tui.styled import (
    Tone,
    blank,
    block,
    clickable,
    fitted,
    in_the_middle,
    joined,
    styled,
    wrapped,
)
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.doors import NextGame
from minesweeper_tui.tui.input.keymap import Actions, Where
from minesweeper_tui.tui.kit.header import Header, Heading
from minesweeper_tui.tui.kit.sheet import Sheet
from minesweeper_tui.tui.play.retry import RetryScreen
from minesweeper_tui.tui.review.moves import MovesScreen, practice_of
from minesweeper_tui.tui.review.playback import ParScreen
from minesweeper_tui.tui.review.reviewing import Reviewing
from minesweeper_tui.tui.review.timeline import Timeline
from minesweeper_tui.tui.screens.base import BaseScreen

_SIDE_WIDTH = 40
_TIMELINE_ROWS, _LEAST_TIMELINE_ROWS = 12, 5


def opening(record: Record, *, moves: bool, playing: bool) -> BaseScreen[NextGame]:
    reviewing = Reviewing(record)
    if moves or playing:
        return MovesScreen(reviewing, playing=playing, summary=partial(ReviewScreen, reviewing))
    return ReviewScreen(reviewing)


class ReviewScreen(BaseScreen[NextGame]):
    WHERE = Where.REVIEW
    NEEDS = (60, 16)
    DEFAULT_CSS = "ReviewScreen #figures { height: 1fr; }"

    def __init__(self, reviewing: Reviewing) -> None:
        super().__init__()
        self.reviewing, self._playback = reviewing, Playback(reviewing.record)
        self.header, self._side = Header(), Sheet(self._draw_summary)
        self._figures, self._timeline = Sheet(self._draw_figures, id="figures"), Timeline()
        board = self._playback.board(0)
        self.view = BoardView(
            board,
            board.level.centre,
            text_rows=1,
            side=self._side,
            side_width=_SIDE_WIDTH,
            side_leads=True,
        )
        self.view.grid.cursor = None
        self.on_figures = self.base_app.settings.expert_figures
        self._moments: list[Moment] = []
        self._chosen = 0

    @property
    def stage(self) -> object:
        return self.on_figures

    @property
    def moment(self) -> Moment | None:
        return self._moments[self._chosen] if self._moments else None

    def compose(self) -> ComposeResult:
        yield from (self.header, self.view, self._figures, self._timeline, self.footer)

    def on_mount(self) -> None:
        self.reviewing.start(self, self._show, self._summed_up)
        self._show()

    def on_resize(self) -> None:
        self.view.arrange_board()
        self._show()

    def _summed_up(self) -> None:
        assert self.reviewing.summary
        self._moments = moments(self.reviewing.summary)
        self._show()

    # What the player does

    def actions(self) -> Actions:
        actions = super().actions() | self.view.pan_actions()
        actions |= {
            "figures": self._switch_figures,
            "play": partial(self._open_moves, playing=True),
            "share": lambda: self.open(doors.share(self.reviewing.record)),
        }
        if not (summary := self.reviewing.summary):
            return actions
        actions |= dict.fromkeys(("choose", "next_move", "hint"), self._look_closer)
        actions |= {f"moment {at}": partial(self._choose, at) for at in range(len(self._moments))}
        return actions | {
            "next_mistake": partial(self._choose, self._chosen + 1),
            "previous_mistake": partial(self._choose, self._chosen - 1),
            "practise": self._take_next_step,
            "retry": partial(self._retry, self.moment and self.moment.move),
            "par": lambda: self.open(ParScreen(summary)) if summary.par_moves else None,
        }

    async def perform(self, action: str) -> bool:
        if (number := numbered_move(action)) is None:
            return await super().perform(action)
        self._open_moves(number - 1)
        return True

    def other_keys(self) -> dict[str, str]:
        return {"up down": "Choose a moment"}

    async def handle_input(self, event: events.Event) -> bool:
        if not await super().handle_input(event) and isinstance(event, events.MouseEvent):
            self.view.scroll_by_mouse(event)
        return True

    def _choose(self, place: int) -> None:
        self._chosen = place % max(1, len(self._moments))
        self._show()

    def _switch_figures(self) -> None:
        self.on_figures = not self.on_figures
        self._show()

    def _look_closer(self) -> None:
        moment = self.moment
        self._open_moves(
            moment.move.number - 1 if moment else 0, clicks_first=bool(moment and moment.clicks)
        )

    def _open_moves(
        self, move: int = 0, *, playing: bool = False, clicks_first: bool = False
    ) -> None:
        screen = MovesScreen(self.reviewing, move, playing=playing, clicks_first=clicks_first)
        self.open(screen, self.pass_on)

    def _retry(self, move: TimedMove | None) -> None:
        if move:
            self.open(
                RetryScreen.of(self.reviewing.record, move.place, self.base_app), self.pass_on
            )

    def _take_next_step(self) -> None:
        assert self.reviewing.summary
        advice, record = self.reviewing.summary.advice, self.reviewing.record
        if advice is None or advice.topic is Habit.TRAVEL:
            alike = Setup.of(record.shared_board).again(record.dealing, record.level.variant)
            self.close(deal_stage(record.stage) if record.stage else alike)
        elif advice.move:
            self._retry(advice.move)
        else:
            self.open(practice_of(advice.topic), self.pass_on)

    # What it shows

    def _show(self) -> None:
        summary, item, moment = self.reviewing.summary, self.shortcut, self.moment
        figures_show = self.on_figures and summary is not None
        self.view.display, self._figures.display = not figures_show, figures_show
        self._timeline.styles.height = self._timeline_rows() if figures_show else 0
        self._timeline.show(summary.pace if summary else None, None)
        self.header.show(Heading(self.reviewing.titles))
        self._side.redraw()
        self._figures.redraw()
        if summary:
            marks = moment.marks if moment else Page("")
            self.view.show_board(
                self._playback.board(moment.move.place) if moment else summary.board
            )
            self.view.show_page(marks)
            self.view.reveal(marks)
        self.footer.show(
            [
                item("choose", "look closer" if moment else "each move") if summary else None,
                item("retry", "try again", 1) if moment and not figures_show else None,
                item("par", "watch par", 1) if figures_show else None,
                item("play", "replay", 2),
                item("figures", "summary" if figures_show else "figures"),
                item("help", rank=3),
                item("back"),
            ]
        )

    def _verdict(self, summary: Summary) -> Text:
        won = summary.result is Result.WON
        return styled(ending(summary), Tone.GOOD if won else Tone.STRONG)

    def _next_step(self, summary: Summary) -> Text:
        step, key = (
            summary.advice.step if summary.advice else "play again",
            self.base_app.keymap.key,
        )
        press = f"(press {key('practise')})" if key("practise") else ""
        return clickable(joined([styled(f"Next: {step}", Tone.ACCENT), press], " "), "practise")

    def _draw_summary(self, width: int, height: int) -> list[Text]:
        summary, width = self.reviewing.summary, width - 2
        if summary is None:
            return in_the_middle(
                wrapped(styled(self.reviewing.not_ready, Tone.QUIET), width), height
            )
        rows = []
        for place, (move, words, _) in enumerate(self._moments):
            row = [
                fitted(f" Move {move.number}", width),
                fitted(styled(f"   {words}", Tone.QUIET), width),
            ]
            if place == self._chosen:
                rows += [styled(line.plain, Tone.CHOSEN, "choose") for line in row]
            else:
                rows += [clickable(line, f"moment {place}") for line in row]
        top = [*wrapped(self._verdict(summary), width), *wrapped(overall(summary), width)]
        parts = filter(None, (top, rows, wrapped(self._next_step(summary), width)))
        lines = [line for part in parts for line in (*blank(), *part)][1:]
        return in_the_middle([fitted(line, width) for line in _within(lines, height)], height)

    def _timeline_rows(self) -> int:
        summary, spare = self.reviewing.summary, self.app.size.height - 24
        if not summary or is_short(len(summary.pace.moves)) or spare < _LEAST_TIMELINE_ROWS:
            return 0
        return min(spare, _TIMELINE_ROWS)

    def _draw_figures(self, width: int, height: int) -> list[Text]:
        if not (summary := self.reviewing.summary):
            return []
        width = max(NARROWEST, min(76, width - 2))
        top = [*wrapped(joined([self._verdict(summary), overall(summary)], " "), width), *blank()]
        top += [fitted(line, width) for line in figures(summary, width)]
        table = time_table(summary.pace, width, height - len(top) - 5)
        lines = [*top, *blank(), *table, *blank(min(1, len(table))), self._next_step(summary)]
        return in_the_middle(block(_within(lines, height)), height)


def _within(lines: list[Text], height: int) -> list[Text]:
    """Drop the blank lines if there are too many, so that a short window shows the next step."""
    return lines if len(lines) <= height else list(filter(None, lines))
