"""The review of a game: its summary, and each move explained."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset

from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.advice import Advice
from minesweeper_tui.coach.review.click_losses import ClickLoss
from minesweeper_tui.coach.review.pace import TimedMove
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.coach.review.summary_lines import is_short
from minesweeper_tui.coach.review.topics import Habit, Topic, has_lesson
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.record import Record
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.tui import background
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.input.pointer import LEFT
from minesweeper_tui.tui.play.retry import RetryScreen
from minesweeper_tui.tui.review import captions
from minesweeper_tui.tui.review.explainer import Explainer
from minesweeper_tui.tui.review.move_list import MoveList
from minesweeper_tui.tui.review.playback import ParScreen, PlaybackScreen
from minesweeper_tui.tui.review.playhead import Playhead
from minesweeper_tui.tui.review.summary import SummaryPage
from minesweeper_tui.tui.review.timeline import Timeline
from minesweeper_tui.tui.screens.share import ShareModal

_TEXT_ROWS = 3
_TALL_WINDOW = 36
_SECONDS_BETWEEN_PROGRESS = 0.3
_WHEEL = {events.MouseScrollUp: -3, events.MouseScrollDown: 3}
_ONLY_ON_THE_BOARD = ("pan_", "faster", "slower", "hint", "previous_page", "odds", "retry")


class ReviewScreen(PlaybackScreen[Setup | Game]):
    """It shows the summary, or the board just before a move."""

    def __init__(
        self,
        record: Record,
        *,
        playing: bool = False,
        summary: bool = True,
    ) -> None:
        """With none of these, it opens on the move that lost the game, or else on the first."""
        head, self.timeline, self.move_list = Playhead(record), Timeline(), MoveList()
        view = BoardView(
            head.board,
            record.level.centre,
            extra=self.timeline,
            side=self.move_list,
            side_width=MoveList.WIDTH,
        )
        super().__init__(head, view)
        self.record, self.summary_page = record, SummaryPage()
        self.summary: Summary | None = None
        self.on_summary = self._began_on_summary = summary and not playing
        self._starts_playing, self._moved = playing, playing
        self._came_from_summary = False
        self._share_done = 0.0
        self._explainer = Explainer(self, self._show_and_reveal)

    @property
    def move(self) -> TimedMove | None:
        """The one being explained."""
        head = self.playhead
        if self.summary is None or self.on_summary or head.in_playback or head.at_end:
            return None
        return self.summary.pace.moves[head.move]

    @property
    def topic(self) -> Topic | None:
        """What the screen names, and so what the lesson and practice keys open."""
        if move := self.move:
            return self._explainer.pattern or move.topic
        advice = self.summary.advice if self.summary and self.on_summary else None
        return advice.topic if advice and has_lesson(advice.topic) else None

    @property
    def stage(self) -> object:
        return self.on_summary

    def compose(self) -> ComposeResult:
        yield from (self.header, self.summary_page, self.view, self.footer)

    def on_mount(self) -> None:
        background.start(self, "summary", self._sum_up)
        self.call_next(self.play_or_pause if self._starts_playing else self.show)

    def on_resize(self) -> None:
        tall = self.app.size.height >= _TALL_WINDOW and not is_short(self.playhead.moves)
        self.view.extra_rows = 6 if tall else 2
        self.view.text_rows = self.view.extra_rows + _TEXT_ROWS
        self.view.arrange_board()
        self.summary_page.lay_out()
        self._show_and_reveal()

    def actions(self) -> Actions:
        actions: Actions = {
            **super().actions(),
            "back": self._go_back,
            "next_mistake": partial(self._jump_to_mistake, 1),
            "previous_mistake": partial(self._jump_to_mistake, -1),
            "next_pause": partial(self._jump_to_pause, 1),
            "previous_pause": partial(self._jump_to_pause, -1),
            "next_click_loss": self._jump_to_click_loss,
            "par": self._watch_par,
            "summary": self._switch_summary,
            "hint": self._turn_page,
            "previous_page": partial(self._turn_page, -1),
            "odds": self._switch_odds,
            "lesson": partial(self._learn, lesson=True),
            "practise": partial(self._learn, lesson=False),
            "retry": self._retry,
            "share": lambda: self.open(ShareModal(self.record)),
        }
        if not self.on_summary:
            return actions
        kept = {name: do for name, do in actions.items() if not name.startswith(_ONLY_ON_THE_BOARD)}
        return kept | {"choose": self._switch_summary}

    # What it shows

    def show(self) -> None:
        head, pace = self.playhead, self.summary.pace if self.summary else None
        self.summary_page.display, self.view.display = self.on_summary, not self.on_summary
        self.summary_page.show(self.summary, self._share_done)
        shown = None if self.on_summary else head
        self.header.show(captions.heading(self.record, shown, self.move, self.topic))
        self.footer.show(captions.shortcuts(self.shortcut, shown, self.summary, self.topic))
        if not self.on_summary:
            super().show()
            self.view.show_page(self._current_page(), self._explainer.risks)
            self.timeline.show(pace, head.move)
            self.move_list.show(pace, head.move)

    def arrive(self) -> None:
        self._explainer.stop()
        if self.summary and (move := self.move):
            self.view.cursor, self.view.pointed_at = move.judgement.riskiest, None
            self._explainer.start(self.playhead.board, move, self.summary)
        self._show_and_reveal()

    def _show_and_reveal(self) -> None:
        self.show()
        self.view.reveal(self._current_page())

    def _current_page(self) -> Page:
        move = self.move
        if move is None:
            return Page(
                captions.between_moves(self.record, self.playhead, self.summary, self._share_done)
            )
        if risks := self._explainer.risks:
            return replace(self.view.odds_page(risks), played=move.square)
        key = self.base_app.keymap.key("hint")
        return self._explainer.page(key and f"{key}: more") or Page("", played=move.square)

    def _tell(self, note: str) -> None:
        """Why a key did nothing. Until the summary is ready, that is the reason."""
        note = note if self.summary else captions.not_ready(self._share_done)
        if self.on_summary:
            self.notify(note, markup=False)
        else:
            self.view.say(note)

    # Going through the game

    def go_to(self, move: int, *, clicks_first: bool = False) -> None:
        self._leave_summary()
        self._explainer.clicks_first = clicks_first
        super().go_to(move)

    def step(self, way: int) -> None:
        """From the summary, either way leads back to where the review stands."""
        if self.on_summary:
            self._switch_summary()
        else:
            super().step(way)

    def play_or_pause(self) -> None:
        if self.on_summary and not self.playhead.in_playback:
            self.playhead.go_to(0)
        self._leave_summary()
        super().play_or_pause()

    def _go_back(self) -> None:
        came_from_the_other = (
            not self._began_on_summary if self.on_summary else self._came_from_summary
        )
        if came_from_the_other:
            self._switch_summary()
            self._came_from_summary = False
        else:
            self.close()

    def _leave_summary(self) -> None:
        self._came_from_summary |= self.on_summary
        self.on_summary, self._moved = False, True

    def _jump_to_mistake(self, way: int) -> None:
        if self.summary and self.summary.pace.mistakes:
            indices = [move.number - 1 for move in self.summary.pace.mistakes][::way]
            onward = (n for n in indices if (n - self.playhead.after_step(way)) * way >= 0)
            self.go_to(indices[0] if self.on_summary else next(onward, indices[0]))
        else:
            self._tell("No mistakes in this game.")

    def _jump_to_pause(self, way: int) -> None:
        if self.summary and self.summary.pace.pauses:
            self.go_to(self._next_of(self.summary.pace.pauses, way))
        else:
            self._tell("No long pauses in this game.")

    def _jump_to_click_loss(self) -> None:
        if self.summary and self.summary.click_losses:
            moves = [loss.move for loss in self.summary.click_losses]
            self.go_to(self._next_of(moves, 1), clicks_first=True)
        else:
            self._tell("No single flag or chord would have saved a click in this game.")

    def _next_of(self, moves: Sequence[TimedMove], way: int) -> int:
        """From the costliest down, and round again."""
        here = moves.index(self.move) if self.move in moves else -way
        return moves[(here + way) % len(moves)].number - 1

    def _switch_summary(self) -> None:
        if self.playhead.playing:
            self.play_or_pause()
        self._came_from_summary |= self.on_summary
        self.on_summary = not self.on_summary
        self.arrive()

    def _turn_page(self, way: int = 1) -> None:
        if self.move:
            self._explainer.turn_page(way)
            self._show_and_reveal()
        elif way > 0:
            self.step(0)

    def _switch_odds(self) -> None:
        """Away from a move, it goes to the next one, whose odds are those of the board in view."""
        if self.move and self._explainer.odds_on:
            self._turn_page()
        else:
            self._explainer.odds_on = True
            self.go_to(min(self.playhead.move, self.playhead.moves - 1))

    # Other screens

    def _learn(self, *, lesson: bool) -> None:
        from minesweeper_tui.tui.training.lesson import LessonScreen
        from minesweeper_tui.tui.training.screen import TrainingScreen

        if topic := self.topic:
            self.open(LessonScreen.of_pattern(topic) if lesson else TrainingScreen(topic=topic))
        else:
            self._tell("No pattern is named here.")

    def _watch_par(self) -> None:
        if self.summary and self.summary.par_moves:
            self.open(ParScreen(self.record, self.summary.par_moves))
        else:
            self._tell("This board has nothing to clear.")

    def _retry(self) -> None:
        place, app = self.playhead.retry_place, self.base_app
        if place is not None and (square := self.record.events[place].square):
            game = Game.retry(self.record, place, app.game_store, app.clock)
            self.open(RetryScreen(game, square), self.pass_on)

    # The mouse

    async def handle_input(self, event: events.Event) -> bool:
        if not await super().handle_input(event) and isinstance(event, events.MouseEvent):
            if self.on_summary:
                self._mouse_on_summary(event)
            else:
                await self._mouse_on_game(event)
        return True

    def _mouse_on_summary(self, event: events.MouseEvent) -> None:
        link = self.summary_page.point_at(Offset(event.x, event.y - 1))
        match link if _is_click(event) else None:
            case TimedMove(number=number):
                self.go_to(number - 1)
            case ClickLoss(move=move):
                self.go_to(move.number - 1, clicks_first=True)
            case Advice(topic=Habit.CLICKS):
                self._jump_to_click_loss()
            case Advice(topic=topic) if has_lesson(topic):
                self._learn(lesson=False)

    async def _mouse_on_game(self, event: events.MouseEvent) -> None:
        view, move = self.view, None
        if (at := view.offset_in(self.move_list, event)) is not None:
            self.move_list.turn(_WHEEL.get(type(event), 0))
            move = self.move_list.move_at(at) if _is_click(event) else None
        elif (at := view.offset_in(self.timeline, event)) is not None:
            dragged = isinstance(event, events.MouseMove) and event.button == LEFT
            move = self.timeline.move_at(at) if dragged or _is_click(event) else None
        elif view.offset_in(view.status, event) is not None and _is_click(event):
            self._turn_page()
        else:
            await view.take_mouse(event)
            if self._explainer.risks:
                self.show()
        if move is not None and (move != self.playhead.move or self.move is None):
            was_playing = self.playhead.playing
            self.go_to(move)
            if was_playing:
                self.play_or_pause()

    # Slow work

    async def _sum_up(self) -> None:
        def progress(share: float) -> None:
            self._share_done = share

        def work(check: CancelCheck) -> Summary:
            return Summary.of(self.record, check, progress).with_click_losses(check)

        redrawing = self.set_interval(_SECONDS_BETWEEN_PROGRESS, self.show)
        self.summary = await background.in_thread(work)
        redrawing.stop()
        if self.summary.pace.losing_move and not self._moved:
            self.playhead.go_to(self.playhead.moves - 1)
        self.arrive()


def _is_click(event: events.MouseEvent) -> bool:
    return isinstance(event, events.MouseDown) and event.button == LEFT
