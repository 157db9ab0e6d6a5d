"""A game to step through, or to watch in real time."""

from bisect import bisect_left
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult

from minesweeper_tui.coach.grades import Grade
from minesweeper_tui.coach.move_review import MoveReview
from minesweeper_tui.coach.odds import Risks
from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review import GradedMove, review, tally
from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Record, Result
from minesweeper_tui.engine.wording import clock_face, exact_time, printable
from minesweeper_tui.game.captions import title
from minesweeper_tui.game.game import Game
from minesweeper_tui.tui import background
from minesweeper_tui.tui.background import in_thread
from minesweeper_tui.tui.input.keymap import Actions, Where
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.screens.share import ShareModal
from minesweeper_tui.tui.widgets.bars import Header, Heading, Shortcut
from minesweeper_tui.tui.widgets.board_view import BoardView
from minesweeper_tui.tui.widgets.timeline import Timeline

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_SECONDS_PER_FRAME = 1 / 30


class _Shown(NamedTuple):
    grade: Grade
    pages: list[Page]
    risks: Risks | None


class ReviewScreen(BaseScreen[Game]):
    """It shows the board just before a move, and closes with a game if the player retries."""

    WHERE = Where.REVIEW
    NEEDS = (60, 16)

    def __init__(self, record: Record, *, playing: bool = False) -> None:
        self._playback = Playback(record)
        self._places = [
            n for n, event in enumerate(record.events) if event.move and event.move.digs
        ]
        self.timeline = Timeline(len(self._places))
        super().__init__()
        self.header = Header()
        self.view = BoardView(self._playback.board(0), record.level.centre, extra=self.timeline)
        self._result = Result.of(self._playback.board(len(self._playback)))
        self.playing = playing
        # A lost game opens on the move that lost it.
        self.move = len(self._places) - 1 if self._result is Result.LOST and not playing else 0
        self.graded: list[GradedMove] | None = None
        self._study: _Shown | None = None
        self._page = 0
        self._odds_wanted: bool | None = None
        self._speed = _SPEEDS.index(1)
        self._ms = 0.0

    @property
    def at_end(self) -> bool:
        return self.move == len(self._places)

    @property
    def place(self) -> int:
        if self.playing:
            return self._playback.place_at(self._ms)
        return len(self._playback) if self.at_end else self._places[self.move]

    def compose(self) -> ComposeResult:
        yield from (self.header, self.view, self.footer)

    def on_mount(self) -> None:
        self._frames = self.set_interval(_SECONDS_PER_FRAME, self._advance, pause=True)
        background.start(self, "grades", self._grade_all)
        if self.playing:
            self._play_from(0)
            self.show()
        else:
            self.go_to(self.move)

    def show(self) -> None:
        playback, place, record = self._playback, self.place, self._playback.record
        page = self._current_page()
        self.view.show_board(playback.board(place))
        latest = place - 1 if self.playing or self.at_end else place
        self.view.grid.show_cursor(
            record.events[latest].square if 0 <= latest < len(playback) else None
        )
        self.view.show_page(page, self._shown_risks())
        self.timeline.show(self.graded or (), self.move)
        name = title(record.level, record.dealing, record.origin, record.daily)
        player = f" by {printable(record.player)}" if record.player else ""
        count = f"{min(self.move + 1, len(self._places))}/{len(self._places)}"
        ms = int(self._ms) if self.playing else playback.ms(place)
        grade = [("Grade", self._study.grade.in_words)] if self._study else []
        titles = [f"Review: {name}{player}", f"Review: {name}", "Review"]
        self.header.show(Heading(titles, [("Move", count), *grade], clock_face(ms)))
        self.footer.show(self._shortcuts())

    def go_to(self, move: int) -> None:
        self._frames.pause()
        self.playing, self._study, self._page = False, None, 0
        self.move = max(0, min(move, len(self._places)))
        background.stop(self, "study")
        if not self.at_end:
            background.start(self, "study", self._study_move)
        self.show()

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "next_move": lambda: self.go_to(self.move + 1),
            "previous_move": lambda: self.go_to(self.move - 1),
            "first_move": lambda: self.go_to(0),
            "last_move": lambda: self.go_to(len(self._places)),
            "next_mistake": lambda: self._jump_to_mistake(1),
            "previous_mistake": lambda: self._jump_to_mistake(-1),
            "hint": self._turn_page,
            "odds": self._switch_odds,
            "play": self._play_or_pause,
            "faster": lambda: self._change_speed(1),
            "slower": lambda: self._change_speed(-1),
            "retry": self._retry,
            "share": lambda: self.open(ShareModal(self._playback.record)),
        }

    def _turn_page(self) -> None:
        if self._study:
            self._page = (self._page + 1) % len(self._study.pages)
            self.show()

    def _switch_odds(self) -> None:
        self._odds_wanted = self._shown_risks() is None
        if self.playing:
            self.go_to(self.move)
        self.show()

    def _play_or_pause(self) -> None:
        if self.playing:
            self.go_to(self.move)
        else:
            self._play_from(
                0 if self.move >= len(self._places) - 1 else self._playback.ms(self.place)
            )

    def _change_speed(self, step: int) -> None:
        self._speed = max(0, min(self._speed + step, len(_SPEEDS) - 1))

    def _retry(self) -> None:
        if self._places:
            place = self._places[min(self.move, len(self._places) - 1)]
            self.close(
                Game.retry(self._playback.record, place, self.shell.game_store, self.shell.clock)
            )

    def on_resize(self) -> None:
        self.view.arrange_board()

    def on_screen_suspend(self) -> None:
        if self.playing:
            self.go_to(self.move)

    async def take(self, event: events.Event) -> bool:
        if not await super().take(event) and isinstance(event, events.MouseEvent):
            await self.view.take_mouse(event)
            on_timeline = self.timeline.display and event.y == self.app.size.height - 2
            if (
                on_timeline
                and event.button
                and (move := self.timeline.move_at(event.x)) is not None
            ):
                self.go_to(move)
        return True

    def _current_page(self) -> Page:
        if self.playing:
            return Page(f"Playing at {_SPEEDS[self._speed]:g}x.")
        if self.at_end:
            grades = "" if self.graded is None else f" {tally(self.graded)}."
            return Page(f"The end: {self._result}, {exact_time(self._playback.record.ms)}.{grades}")
        if self._study is None:
            return Page("")
        return self._study.pages[self._page].with_more(
            self.shell.keymap.key("hint"), self._page + 1 < len(self._study.pages)
        )

    def _shown_risks(self) -> Risks | None:
        """Unless the player says, the odds show where the move took a risk."""
        found = self._study
        wanted = found and (
            found.grade is not Grade.SAFE if self._odds_wanted is None else self._odds_wanted
        )
        return found.risks if found and wanted else None

    def _shortcuts(self) -> list[Shortcut]:
        item = self.shortcut
        if self.playing:
            return [item("play", "pause"), item("slower"), item("faster"), item("back")]
        return [
            item("previous_move", "prev", 1),
            item("next_move", "next", 1),
            item("previous_mistake", rank=2)._replace(label=""),
            item("next_mistake", "mistakes", 2),
            item("odds", rank=4),
            item("play", rank=3),
            item("retry", rank=1),
            item("help", rank=5),
            item("back"),
        ]

    def _jump_to_mistake(self, way: int) -> None:
        mistakes = [
            n for n, move in enumerate(self.graded or ()) if move.judgement.grade.is_mistake
        ]
        if mistakes := mistakes[::way]:
            self.go_to(next((n for n in mistakes if (n - self.move) * way > 0), mistakes[0]))
        else:
            self.view.say(
                "Still grading..." if self.graded is None else "No mistakes in this game."
            )

    def _play_from(self, ms: int) -> None:
        background.stop(self, "study")
        self.playing, self._study, self._ms = True, None, ms
        self._last_frame = self.shell.clock.seconds()
        self._frames.resume()

    def _advance(self) -> None:
        if not self.playing:
            return
        now = self.shell.clock.seconds()
        self._ms += (now - self._last_frame) * 1000 * _SPEEDS[self._speed]
        self._last_frame = now
        self.move = bisect_left(self._places, self.place)
        if self.place == len(self._playback):
            self.go_to(len(self._places))
        else:
            self.show()

    async def _grade_all(self) -> None:
        self.graded = await in_thread(lambda check: list(review(self._playback.record, check)))
        self.show()

    async def _study_move(self) -> None:
        before, move = (
            self._playback.board(self.place),
            self._playback.record.events[self.place].move,
        )

        def work(check: Check) -> _Shown:
            assert move
            found = MoveReview(before, move, check)
            risks = None if before.awaits_start else Risks.from_analysis(found.analysis)
            return _Shown(found.judgement.grade, found.pages(), risks)

        self._study = await in_thread(work)
        self.show()
