"""A game on a board, to step through or to watch in real time: a review's, or par's."""

from functools import partial
from typing import TypeVar

from textual import events
from textual.app import ComposeResult

from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.record import Event, Record
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.input.keymap import Actions, Where
from minesweeper_tui.tui.kit.header import Header, Heading, counters, titles
from minesweeper_tui.tui.review import captions
from minesweeper_tui.tui.review.playhead import Playhead
from minesweeper_tui.tui.screens.base import BaseScreen

T = TypeVar("T")

_SECONDS_PER_FRAME = 1 / 30
_MS_FOR_A_CLICK_OF_PAR = 600


class PlaybackScreen(BaseScreen[T]):
    WHERE = Where.REVIEW
    NEEDS = (60, 16)

    def __init__(self, playhead: Playhead, view: BoardView) -> None:
        super().__init__()
        self.header, self.playhead, self.view = Header(), playhead, view
        view.grid.cursor = None

    def on_mount(self) -> None:
        self._frames = self.set_interval(_SECONDS_PER_FRAME, self._advance, pause=True)

    def on_screen_suspend(self) -> None:
        if self.playhead.playing:
            self.play_or_pause()

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **self.view.pan_actions(),
            "next_move": partial(self.step, 1),
            "previous_move": partial(self.step, -1),
            "first_move": partial(self.go_to, 0),
            "last_move": partial(self.go_to, self.playhead.moves),
            "play": self.play_or_pause,
            "faster": partial(self._change_speed, 1),
            "slower": partial(self._change_speed, -1),
        }

    def show(self) -> None:
        head = self.playhead
        self.view.show_board(head.board)
        self.view.grid.show_cursor(head.last_clicked if head.in_playback else None)

    def arrive(self) -> None:
        """Show the new place, after the playhead has jumped, started or stopped."""
        self.show()

    def go_to(self, move: int) -> None:
        self._frames.pause()
        self.playhead.go_to(move)
        self.arrive()

    def step(self, way: int) -> None:
        self.go_to(self.playhead.after_step(way))

    def play_or_pause(self) -> None:
        head, now = self.playhead, self.base_app.clock.seconds()
        if head.playing:
            head.pause(now)
            self._frames.pause()
        else:
            head.play(now)
            self._frames.resume()
        self.arrive()

    def _change_speed(self, step: int) -> None:
        self.playhead.change_speed(step)
        self.show()
        if not self.playhead.in_playback:
            self.view.say(f"Playback speed: {self.playhead.speed:g}x.")

    def _advance(self) -> None:
        self.playhead.advance(self.base_app.clock.seconds())
        if not self.playhead.playing:
            self._frames.pause()
        self.show()


class ParScreen(PlaybackScreen[None]):
    def __init__(self, summary: Summary) -> None:
        played, par = summary.record, summary.par_moves
        clicks = tuple(Event.of(n * _MS_FOR_A_CLICK_OF_PAR, move) for n, move in enumerate(par))
        record = Record(played.mines, events=clicks, ms=clicks[-1].ms)
        head = Playhead(record)
        super().__init__(head, BoardView(head.board, record.level.centre))
        self._par = par

    def compose(self) -> ComposeResult:
        yield from (self.header, self.view, self.footer)

    def on_mount(self) -> None:
        self.call_next(self.play_or_pause)

    def on_resize(self) -> None:
        self.view.arrange_board()

    def show(self) -> None:
        super().show()
        head, par = self.playhead, self._par
        facts = counters({"Clicks": f"{head.place}/{len(par)}", "Speed": f"{head.speed:g}x"})
        self.header.show(Heading(titles("Par's solution", "Par"), [facts]))
        self.footer.show(captions.playback_shortcuts(self.shortcut, head))
        coming = par[head.place : head.place + 1]
        page = Page(
            f"Par clears it in {counted(len(par), 'click')}, knowing where the mines are.",
            better_clicks=tuple(move.square for move in coming if move.digs),
            better_flags=tuple(move.square for move in coming if not move.digs),
        )
        self.view.show_page(page)
        self.view.reveal(page)

    async def handle_input(self, event: events.Event) -> bool:
        if not await super().handle_input(event) and isinstance(event, events.MouseEvent):
            self.view.scroll_by_mouse(event)
        return True
