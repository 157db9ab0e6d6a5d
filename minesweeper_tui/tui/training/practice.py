"""Timed rounds of one pattern."""

from dataclasses import replace

from minesweeper_tui.engine.wording import clock_face
from minesweeper_tui.game.clock import Stopwatch
from minesweeper_tui.learn.exercises import of_pattern
from minesweeper_tui.learn.practice import BOARDS_IN_A_ROUND, Round, last_result, seconds
from minesweeper_tui.learn.puzzle import AttemptState, Puzzle
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.training.fresh_puzzles import FreshPuzzles
from minesweeper_tui.tui.training.lesson import LessonScreen
from minesweeper_tui.tui.training.puzzle import PuzzleScreen
from minesweeper_tui.tui.widgets.bars import Shortcut

_TEXT_ROWS = 5
_SECONDS_BETWEEN_TICKS = 0.25


class PracticeScreen(PuzzleScreen):
    def __init__(self, pattern: str) -> None:
        super().__init__(_TEXT_ROWS)
        self._round = Round(Pattern(pattern))
        self._exercise = of_pattern(self._round.pattern)
        self._fresh = FreshPuzzles(self, self._pose, self.show_notice)
        self._watch = Stopwatch(self.base_app.clock)
        self._summary = ""
        self._helped = False

    def on_mount(self) -> None:
        self._fresh.prepare(self._exercise)
        last = last_result(self.base_app.game_store, self._round.pattern)
        before = f"\n\nLast round: {last.brief}." if last else ""
        self.show_notice(
            f"{BOARDS_IN_A_ROUND} boards, each with one way forward: {self._round.pattern.label}."
            f"\n\nDig one safe square on each, as fast as you can be sure.{before}",
            "start",
        )
        self.set_interval(_SECONDS_BETWEEN_TICKS, self.show_heading)

    def on_screen_suspend(self) -> None:
        self._watch.stop()

    def on_screen_resume(self) -> None:
        if self.view.takes_moves:
            self._watch.start()

    def titles(self) -> list[str]:
        label = self._round.pattern.label
        if not self.has_puzzle:
            return [f"Practice: {label}"]
        count = f"{self._round.boards + (not self.solved)} of {BOARDS_IN_A_ROUND}"
        return [f"{label}: board {count}", f"{label}: {count}", count]

    def clock_text(self) -> str:
        return clock_face(self._watch.ms) if self.has_puzzle else ""

    def actions(self) -> Actions:
        return super().actions() | {"lesson": self._open_lesson}

    def extra_shortcuts(self) -> list[Shortcut]:
        return [self.shortcut("lesson", rank=3)]

    def judged(self, *, first_miss: bool) -> None:
        self._helped |= self.attempt.state is AttemptState.SHOWN
        if not (self.solved and (reply := self.attempt.reply)):
            return
        self._watch.stop()
        self._round.add(self._watch.ms, right=not self.missed, helped=self._helped)
        text = (
            "Yes, but only a first try with no help counts."
            if self.missed
            else f"Right, in {seconds(self._watch.ms)}."
        )
        self.attempt = replace(self.attempt, reply=reply.saying(text))
        if self._round.over:
            self._summary = self._round.summary(
                last_result(self.base_app.game_store, self._round.pattern)
            )
            self._round.save(self.base_app.game_store)

    def go_on(self) -> None:
        if self._round.over:
            self._round = Round(self._round.pattern)
            self.show_notice(self._summary, "another round")
        else:
            self._fresh.pose_next()

    def _pose(self, puzzle: Puzzle) -> None:
        self._watch, self._helped = Stopwatch(self.base_app.clock), False
        if self.is_active:
            self._watch.start()
        self.pose(puzzle, puzzle.question)
        self._fresh.prepare(self._exercise)

    def _open_lesson(self) -> None:
        self.open(LessonScreen.of_pattern(self._round.pattern))
