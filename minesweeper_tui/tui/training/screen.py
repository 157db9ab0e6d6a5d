"""Today's training and practice: a session's puzzles, one after another."""

from __future__ import annotations

from datetime import date

from rich.text import Text

from minesweeper_tui.engine.wording import clock_face
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.endings import MARKS
from minesweeper_tui.learn.session import Practice, Session, SessionPuzzle, open_session
from minesweeper_tui.storage.training import TryResult
from minesweeper_tui.styled import Tone, joined, styled
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.kit.header import Heading, titles
from minesweeper_tui.tui.training.ending import RESULT_TONES, EndingScreen
from minesweeper_tui.tui.training.prefetch import Prefetcher
from minesweeper_tui.tui.training.puzzle import PuzzleScreen

_TEXT_ROWS = 4
_SECONDS_BETWEEN_TICKS = 0.25


class TrainingScreen(PuzzleScreen):
    def __init__(self, *, topic: str | None = None, day: date | None = None) -> None:
        """It runs today's training, practice of a `topic`, or the daily five of another `day`."""
        super().__init__(_TEXT_ROWS)
        self._open_session(topic, day)

    def on_mount(self) -> None:
        if isinstance(self.session, Practice):
            self.show_notice(self.session.introduction, "start")
            self._puzzles.start()
        else:
            self.go_on()
        self.set_interval(_SECONDS_BETWEEN_TICKS, self.show_heading)

    @property
    def timed(self) -> Session:
        return self.session

    def heading(self) -> Heading:
        session = self.session
        name, place = session.place
        marks = joined((joined(map(_mark, part)) for part in session.results()), " ")
        clock = styled(clock_face(session.watch.ms), Tone.STRONG)
        return Heading(
            titles(f"{name}: {place}", place), [marks], [joined([self.mines_left, clock], "  ")]
        )

    def actions(self) -> Actions:
        actions, session = super().actions(), self.session
        if isinstance(session, Practice) or (self.has_puzzle and session.first_try):
            actions["lesson"] = self._open_lesson
        if self.view.takes_moves and session.first_try:
            actions["new"] = self.go_on
        return actions

    def extra_shortcuts(self) -> list[Shortcut]:
        offered = (self.shortcut("lesson", rank=2), self.shortcut("new", "skip", 2))
        return [shortcut for shortcut in offered if shortcut.action in self.actions()]

    def judged(self) -> None:
        self.attempt = self.session.judged(self.attempt)
        key = self.base_app.keymap.key("lesson")
        if self.solved and key and self.session.needs_lesson:
            self.add_to_reply(f"Press {key} for its lesson.")

    def go_on(self) -> None:
        self._puzzles.show_next()

    def _open_session(self, topic: str | None, day: date | None = None) -> None:
        self.session = open_session(self.base_app.game_store, self.base_app.clock, topic, day)
        self._puzzles = Prefetcher(self, self.session.searches(), self._show_next, self.show_notice)

    def _show_next(self, puzzle: SessionPuzzle | None) -> None:
        if puzzle is None:
            self._end()
            return
        self.session.begin(puzzle)
        self.pose(puzzle.puzzle, puzzle.question)
        self.base_app.timekeeper.update()  # It may have been found while the player was elsewhere.

    def _open_lesson(self) -> None:
        named = self.has_puzzle and (self.page.pattern or self.page.rule)
        self.open(doors.lesson(named or self.session.topic))

    def _end(self) -> None:
        self.show_notice("")
        self.app.push_screen(EndingScreen(self.session.ending()), self._go_on_to)

    def _go_on_to(self, choice: Setup | str | None) -> None:
        """Act on the ending's choice: practise a topic, or else close with that choice."""
        if isinstance(choice, str):
            self._open_session(choice)
            self.go_on()
        else:
            self.close(choice)


def _mark(result: TryResult | None) -> Text:
    return styled(MARKS[result], RESULT_TONES[result]) if result else styled("○", Tone.QUIET)
