"""A game under review, a move at a time, with the reason for each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult

from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.figures import is_short, numbered_move
from minesweeper_tui.coach.review.pace import TimedMove
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.coach.review.topics import Habit, Topic
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.doors import NextGame
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.input.pointer import LEFT
from minesweeper_tui.tui.play.retry import RetryScreen
from minesweeper_tui.tui.review import captions
from minesweeper_tui.tui.review.explainer import Explainer
from minesweeper_tui.tui.review.move_list import MoveList
from minesweeper_tui.tui.review.playback import ParScreen, PlaybackScreen
from minesweeper_tui.tui.review.playhead import Playhead
from minesweeper_tui.tui.review.reviewing import Reviewing
from minesweeper_tui.tui.review.timeline import Timeline
from minesweeper_tui.tui.screens.base import BaseScreen

_TEXT_ROWS = 3
_TALL_WINDOW = 36
_WHEEL = {events.MouseScrollUp: -3, events.MouseScrollDown: 3}


def practice_of(topic: Topic) -> BaseScreen[Setup]:
    """Make the screen that practises a topic. Clicks have no timed practice, so it is a lesson."""
    return doors.lesson(topic) if topic is Habit.CLICKS else doors.training(topic=topic)


class MovesScreen(PlaybackScreen[NextGame]):
    """This screen shows the board just before each move, and explains that move."""

    def __init__(
        self,
        reviewing: Reviewing,
        move: int | None = None,
        *,
        playing: bool = False,
        clicks_first: bool = False,
        summary: Callable[[], BaseScreen[NextGame]] | None = None,
    ) -> None:
        """With no `move`, it opens on the one that lost the game, or else on the first.

        `summary` makes the review's first page, unless that is the screen underneath.
        """
        record = reviewing.record
        head, self.timeline, self.move_list = Playhead(record), Timeline(), MoveList()
        head.go_to(move or 0)
        view = BoardView(
            head.board,
            record.level.centre,
            extra=self.timeline,
            side=self.move_list,
            side_width=MoveList.WIDTH,
        )
        super().__init__(head, view)
        self.reviewing, self._summary_page = reviewing, summary
        self._starts_playing, self._moved = playing, playing or move is not None
        self._explainer = Explainer(self, self._show_and_reveal)
        self._explainer.clicks_first = clicks_first

    @property
    def summary(self) -> Summary | None:
        return self.reviewing.summary

    @property
    def move(self) -> TimedMove | None:
        """The move that is being explained, or None during playback and at the end."""
        head = self.playhead
        if self.summary is None or head.in_playback or head.at_end:
            return None
        return self.summary.pace.moves[head.move]

    @property
    def topic(self) -> Topic | None:
        """What the screen names, and so what the lesson and practice keys open."""
        return self._explainer.topic or self.move.topic if self.move else None

    def compose(self) -> ComposeResult:
        yield from (self.header, self.view, self.footer)

    def on_mount(self) -> None:
        self.reviewing.start(self, self.show, self._summed_up)
        self.call_next(self.play_or_pause if self._starts_playing else self.show)

    def _summed_up(self) -> None:
        if self.summary and self.summary.pace.losing_move and not self._moved:
            self.playhead.go_to(self.playhead.moves - 1)
        self.arrive()

    def on_resize(self) -> None:
        tall = self.app.size.height >= _TALL_WINDOW and not is_short(self.playhead.moves)
        self.view.extra_rows = 6 if tall else 2
        self.view.text_rows = self.view.extra_rows + _TEXT_ROWS
        self.view.arrange_board()
        self._show_and_reveal()

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "next_mistake": partial(self._jump_to_mistake, 1),
            "previous_mistake": partial(self._jump_to_mistake, -1),
            "next_pause": partial(self._jump_to_pause, 1),
            "previous_pause": partial(self._jump_to_pause, -1),
            "next_click_loss": self._jump_to_click_loss,
            "par": self._watch_par,
            "summary": self._open_summary,
            "hint": self._turn_page,
            "previous_page": partial(self._turn_page, -1),
            "odds": self._switch_odds,
            "lesson": partial(self._learn, lesson=True),
            "practise": partial(self._learn, lesson=False),
            "retry": self._retry,
            "share": lambda: self.open(doors.share(self.reviewing.record)),
        }

    async def perform(self, action: str) -> bool:
        if (number := numbered_move(action)) is None:
            return await super().perform(action)
        self._click_on(number - 1)
        return True

    # What it shows

    def show(self) -> None:
        head, pace = self.playhead, self.summary.pace if self.summary else None
        self.header.show(captions.heading(self.reviewing, head, self.move, self.topic))
        self.footer.show(captions.shortcuts(self.shortcut, head, self.summary, self.topic))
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
            return Page(captions.between_moves(self.reviewing, self.playhead))
        if risks := self._explainer.risks:
            return replace(self.view.odds_page(risks), played=move.square)
        key = self.base_app.keymap.key("hint")
        return self._explainer.page(key and f"{key}: more") or Page("", played=move.square)

    def _tell(self, note: str) -> None:
        """Say why a key did nothing. Until the summary is ready, that is the reason."""
        self.view.say(note if self.summary else self.reviewing.not_ready)

    # Going through the game

    def go_to(self, move: int, *, clicks_first: bool = False) -> None:
        self._moved, self._explainer.clicks_first = True, clicks_first
        super().go_to(move)

    def _jump_to_mistake(self, way: int) -> None:
        if self.summary and self.summary.pace.mistakes:
            indices = [move.number - 1 for move in self.summary.pace.mistakes][::way]
            onward = (n for n in indices if (n - self.playhead.after_step(way)) * way >= 0)
            self.go_to(next(onward, indices[0]))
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
        """Give the index of the next of these moves, or the previous, going round at the ends."""
        here = moves.index(self.move) if self.move in moves else -way
        return moves[(here + way) % len(moves)].number - 1

    def _open_summary(self) -> None:
        if self._summary_page:
            self.open(self._summary_page(), self.pass_on)
        else:
            self.close()

    def _turn_page(self, way: int = 1) -> None:
        if self.move:
            self._explainer.turn_page(way)
            self._show_and_reveal()
        elif way > 0:
            self.step(0)

    def _switch_odds(self) -> None:
        """Turn the odds on or off. Between moves, go to the next, whose board is in view."""
        if self.move and self._explainer.odds_on:
            self._turn_page()
        else:
            self._explainer.odds_on = True
            self.go_to(min(self.playhead.move, self.playhead.moves - 1))

    # Other screens

    def _learn(self, *, lesson: bool) -> None:
        if topic := self.topic:
            self.open(doors.lesson(topic) if lesson else practice_of(topic), self.pass_on)
        else:
            self._tell("There is nothing to learn from this move.")

    def _watch_par(self) -> None:
        if self.summary and self.summary.par_moves:
            self.open(ParScreen(self.summary))
        else:
            self._tell("This board has nothing to clear.")

    def _retry(self) -> None:
        if (place := self.playhead.retry_place) is not None:
            self.open(RetryScreen.of(self.reviewing.record, place, self.base_app), self.pass_on)

    # The mouse

    async def handle_input(self, event: events.Event) -> bool:
        if not isinstance(event, events.MouseEvent) or self.too_small:
            return await super().handle_input(event)
        pressed = isinstance(event, events.MouseDown) and event.button == LEFT
        dragged = isinstance(event, events.MouseMove) and event.button == LEFT
        if self.move_list.region.contains(event.x, event.y) and type(event) in _WHEEL:
            self.move_list.turn(_WHEEL[type(event)])
        elif (pressed or dragged) and (action := self.timeline.action_at(event.x, event.y)):
            await self.perform(action)
        elif pressed and self.view.status.region.contains(event.x, event.y):
            self._turn_page()
        elif not await super().handle_input(event):
            await self.view.take_mouse(event)
            if self._explainer.risks:
                self.show()
        return True

    def _click_on(self, move: int) -> None:
        if move != self.playhead.move or self.move is None:
            was_playing = self.playhead.playing
            self.go_to(move)
            if was_playing:
                self.play_or_pause()
