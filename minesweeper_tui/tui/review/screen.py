"""A game to sum up, to step through, or to watch in real time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset

from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.pace import TimedMove
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.record import Record
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.starting import Retry
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.tui import background
from minesweeper_tui.tui.background import in_thread
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.input.keymap import Actions, Where
from minesweeper_tui.tui.input.pointer import LEFT
from minesweeper_tui.tui.review import captions
from minesweeper_tui.tui.review.explainer import Explainer
from minesweeper_tui.tui.review.move_list import MoveList
from minesweeper_tui.tui.review.playhead import Playhead
from minesweeper_tui.tui.review.summary import SummaryPage
from minesweeper_tui.tui.review.timeline import Timeline
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.screens.share import ShareModal
from minesweeper_tui.tui.widgets.bars import Header

_SECONDS_PER_FRAME = 1 / 30
_TEXT_ROWS = 3
_TALL_WINDOW = 36
_WHEEL = {events.MouseScrollUp: -3, events.MouseScrollDown: 3}


class ReviewScreen(BaseScreen[Retry]):
    """It shows the summary, or the board just before a move. A retry closes it with a game."""

    WHERE = Where.REVIEW
    NEEDS = (60, 16)

    def __init__(self, record: Record, *, playing: bool = False, summary: bool = True) -> None:
        """With neither, it opens on the move that lost the game, or else on the first."""
        super().__init__()
        self.record, self.playhead = record, Playhead(record)
        self.summary: Summary | None = None
        self.on_summary = summary and not playing
        self.header, self.summary_page = Header(), SummaryPage()
        self.timeline, self.move_list = Timeline(), MoveList()
        self.view = BoardView(
            self.playhead.board,
            record.level.centre,
            extra=self.timeline,
            side=self.move_list,
            side_width=MoveList.WIDTH,
        )
        self.view.grid.cursor = None
        self._starts_playing, self._moved = playing, playing
        self._explainer = Explainer(self, self._show_and_reveal)

    @property
    def move(self) -> TimedMove | None:
        """The one being explained."""
        head = self.playhead
        if self.summary is None or self.on_summary or head.in_playback or head.at_end:
            return None
        return self.summary.pace.moves[head.move]

    @property
    def scene(self) -> object:
        return self, self.on_summary

    def compose(self) -> ComposeResult:
        yield from (self.header, self.summary_page, self.view, self.footer)

    def on_mount(self) -> None:
        self._frames = self.set_interval(_SECONDS_PER_FRAME, self._advance, pause=True)
        background.start(self, "summary", self._sum_up)
        if self._starts_playing:
            self._play_or_pause()
        self.show()

    def on_resize(self) -> None:
        self.view.extra_rows = 6 if self.app.size.height >= _TALL_WINDOW else 2
        self.view.text_rows = self.view.extra_rows + _TEXT_ROWS
        self.view.arrange_board()
        self.summary_page.lay_out()
        self._show_and_reveal()

    def on_screen_suspend(self) -> None:
        if self.playhead.playing:
            self._play_or_pause()

    def actions(self) -> Actions:
        head = self.playhead
        return {
            **super().actions(),
            **self.view.pan_actions(),
            **({"choose": self._switch_summary} if self.on_summary else {}),
            "next_move": partial(self._step, 1),
            "previous_move": partial(self._step, -1),
            "first_move": partial(self.go_to, 0),
            "last_move": partial(self.go_to, head.moves),
            "next_mistake": partial(self._jump_to_mistake, 1),
            "previous_mistake": partial(self._jump_to_mistake, -1),
            "next_pause": partial(self._jump_to_pause, 1),
            "previous_pause": partial(self._jump_to_pause, -1),
            "summary": self._switch_summary,
            "hint": self._turn_page,
            "previous_page": partial(self._turn_page, -1),
            "odds": self._switch_odds,
            "play": self._play_or_pause,
            "faster": partial(self._change_speed, 1),
            "slower": partial(self._change_speed, -1),
            "lesson": self._open_lesson,
            "practise": self._open_practice,
            "retry": self._retry,
            "share": lambda: self.open(ShareModal(self.record)),
        }

    # What it shows

    def show(self) -> None:
        head, pace = self.playhead, self.summary.pace if self.summary else None
        self.summary_page.display, self.view.display = self.on_summary, not self.on_summary
        self.summary_page.show(self.summary)
        shown = None if self.on_summary else head
        self.header.show(captions.heading(self.record, shown, self.move))
        self.footer.show(captions.shortcuts(self.shortcut, shown, self.summary))
        if not self.on_summary:
            self.view.show_board(head.board)
            self.view.grid.show_cursor(head.last_clicked if head.in_playback else None)
            self.view.show_page(self._current_page(), self._explainer.risks)
            self.timeline.show(pace, head.move)
            self.move_list.show(pace, head.move)

    def _show_and_reveal(self) -> None:
        self.show()
        self.view.reveal(self._current_page())

    def _current_page(self) -> Page:
        move = self.move
        if move is None:
            key = self.base_app.keymap.key("play")
            return captions.between_moves(self.record, self.playhead, self.summary, key)
        if risks := self._explainer.risks:
            return replace(self.view.odds_page(risks), played=move.square)
        more = f"{self.base_app.keymap.key('hint')}: more"
        return self._explainer.page(more) or Page("", played=move.square)

    def _tell(self, note: str) -> None:
        if self.on_summary:
            self.notify(note, markup=False)
        else:
            self.view.say(note)

    # Going through the game

    def go_to(self, move: int, *, pause_first: bool = False) -> None:
        self._frames.pause()
        self.playhead.go_to(move)
        self.on_summary, self._moved, self._explainer.pause_first = False, True, pause_first
        self._explain()

    def _step(self, way: int) -> None:
        """From the summary, either way leads back to where the review stands."""
        if self.on_summary:
            self._switch_summary()
        else:
            self.go_to(self.playhead.after_step(way))

    def _jump_to_mistake(self, way: int) -> None:
        if moves := self._found(self.summary.pace.mistakes if self.summary else None, "mistakes"):
            indices = [move.number - 1 for move in moves][::way]
            onward = (n for n in indices if (n - self.playhead.after_step(way)) * way >= 0)
            self.go_to(indices[0] if self.on_summary else next(onward, indices[0]))

    def _jump_to_pause(self, way: int) -> None:
        """From the longest down, and round again."""
        if pauses := self._found(self.summary.pace.pauses if self.summary else None, "long pauses"):
            here = pauses.index(self.move) if self.move in pauses else -way
            self.go_to(pauses[(here + way) % len(pauses)].number - 1, pause_first=True)

    def _found(self, moves: Sequence[TimedMove] | None, name: str) -> Sequence[TimedMove]:
        if not moves:
            self._tell(captions.NOT_READY if moves is None else f"No {name} in this game.")
        return moves or ()

    def _switch_summary(self) -> None:
        if self.playhead.playing:
            self._play_or_pause()
        self.on_summary = not self.on_summary
        self._explain()

    def _turn_page(self, way: int = 1) -> None:
        if self.move:
            self._explainer.turn_page(way)
            self._show_and_reveal()
        elif way > 0:
            self._step(0)

    def _switch_odds(self) -> None:
        """Away from a move, it goes to the next one, whose odds are those of the board in view."""
        if self.move and self._explainer.odds_on:
            self._turn_page()
        else:
            self._explainer.odds_on = True
            self.go_to(min(self.playhead.move, self.playhead.moves - 1))

    def _play_or_pause(self) -> None:
        head, now = self.playhead, self.base_app.clock.seconds()
        if head.playing:
            head.pause(now)
            self._frames.pause()
        else:
            if self.on_summary and not head.in_playback:
                head.go_to(0)
            head.play(now)
            self.on_summary, self._moved = False, True
            self._frames.resume()
        self._explain()

    def _change_speed(self, step: int) -> None:
        self.playhead.change_speed(step)
        self.show()
        if not self.playhead.in_playback:
            self._tell(f"Playback speed: {self.playhead.speed:g}x.")

    def _advance(self) -> None:
        self.playhead.advance(self.base_app.clock.seconds())
        if not self.playhead.playing:
            self._frames.pause()
        self.show()

    # Other screens

    def _open_lesson(self) -> None:
        from minesweeper_tui.tui.training.lesson import LessonScreen

        if pattern := self._pattern_named():
            self.open(LessonScreen.of_pattern(pattern))

    def _open_practice(self) -> None:
        from minesweeper_tui.tui.training.practice import PracticeScreen

        if pattern := self._pattern_named():
            self.open(PracticeScreen(pattern))

    def _pattern_named(self) -> Pattern | None:
        """That of the page in view, or away from a move, the one most worth practising."""
        if move := self.move:
            pattern = self._current_page().pattern or move.pattern or move.missed
        else:
            cost = self.summary.to_practise if self.summary else None
            pattern = cost.pattern if cost else None
        if pattern is None:
            self._tell("No pattern is named here." if self.summary else captions.NOT_READY)
        return pattern

    def _retry(self) -> None:
        place, app = self.playhead.retry_place, self.base_app
        if place is not None and (square := self.record.events[place].square):
            self.close(Retry(Game.retry(self.record, place, app.game_store, app.clock), square))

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
        if isinstance(link, Pattern) and _is_click(event):
            self._open_practice()
        elif isinstance(link, TimedMove) and _is_click(event):
            self.go_to(link.number - 1)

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
                self._play_or_pause()

    # Slow work

    async def _sum_up(self) -> None:
        self.summary = await in_thread(partial(Summary.of, self.record))
        if self.summary.losing_move and not self._moved:
            self.playhead.go_to(self.playhead.moves - 1)
        self._explain()

    def _explain(self) -> None:
        self._explainer.stop()
        if self.summary and (move := self.move):
            self.view.cursor, self.view.pointed_at = move.judgement.riskiest, None
            self._explainer.start(self.playhead.board, move, self.summary.pace)
        self._show_and_reveal()


def _is_click(event: events.MouseEvent) -> bool:
    return isinstance(event, events.MouseDown) and event.button == LEFT
