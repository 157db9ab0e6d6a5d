"""A lesson: its own board, step by step, and then a few fresh ones."""

from __future__ import annotations

import os
from dataclasses import replace
from functools import partial

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.level import PRESETS, Dealing
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.lesson import Lesson
from minesweeper_tui.learn.lessons import LESSONS, still_to_do
from minesweeper_tui.learn.puzzle import Puzzle
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.kit.header import Heading, titles
from minesweeper_tui.tui.training.prefetch import Prefetcher
from minesweeper_tui.tui.training.puzzle import PuzzleScreen

_TEXT_ROWS = 6


class LessonScreen(PuzzleScreen):
    def __init__(self, lesson: Lesson, *, in_course: bool = True) -> None:
        """In the course, the next lesson follows. Otherwise its end closes the screen."""
        super().__init__(_TEXT_ROWS)
        self.lesson, self._in_course = lesson, in_course
        self._board = 0
        """Board 0 is the lesson's own, and the fresh ones count from 1."""
        self._at_the_end = False

    def on_mount(self) -> None:
        self._begin(self.lesson)

    def heading(self) -> Heading:
        title, board, boards = self.lesson.title, self._board, len(self.lesson.exercises)
        names = f"Lesson {LESSONS.index(self.lesson) + 1} of {len(LESSONS)}: {title}", title
        if board:
            names = f"{title}: board {board} of {boards}", f"Board {board} of {boards}"
        return Heading(titles(*names), right=[self.mines_left])

    def actions(self) -> Actions:
        return super().actions() | ({"new": self._leave} if self._can_skip else {})

    def extra_shortcuts(self) -> list[Shortcut]:
        return [self.shortcut("new", "skip lesson", 5)] if self._can_skip else []

    def judged(self) -> None:
        if self.solved and (reply := self.attempt.reply):
            self.attempt = replace(self.attempt, reply=reply.saying(f"Right! {reply.text}"))
        if self.solved and self._board == len(self.lesson.exercises):
            self.base_app.game_store.remember_lesson(self.lesson.id)
            self.add_to_reply("That completes the lesson.")
        elif self.solved and not self._board:
            self.add_to_reply("Next, try it alone.")

    def go_on(self) -> None:
        if self._at_the_end:
            self._leave_the_end()
        elif self._board < len(self.lesson.exercises):
            self._board += 1
            self._fresh.show_next()
        else:
            self._leave()

    @property
    def _can_skip(self) -> bool:
        return self._in_course and not self._at_the_end

    def _begin(self, lesson: Lesson) -> None:
        self.lesson, self._board, self._at_the_end = lesson, 0, False
        self.pose(lesson.puzzle, *lesson.steps)
        searches = [partial(exercise.find, os.urandom(8).hex()) for exercise in lesson.exercises]
        self._fresh = Prefetcher(self, searches, self._pose_fresh, self.show_notice)
        self._fresh.start()

    def _pose_fresh(self, puzzle: Puzzle | None) -> None:
        assert puzzle
        self.pose(puzzle, Page(self.lesson.rule), puzzle.question, at_last_step=True)

    def _leave(self) -> None:
        if not self._in_course:
            self.close()
        elif self.lesson is not LESSONS[-1]:
            self._begin(LESSONS[LESSONS.index(self.lesson) + 1])
        else:
            self._end()

    def _end(self) -> None:
        self._at_the_end = True
        self._fresh.stop()
        if to_do := still_to_do(self.base_app.game_store):
            text = (
                f"That was the last lesson. You have {counted(len(to_do), 'lesson')} still to do."
            )
            self.show_notice(f'{text}\n\nThe first is "{to_do[0].title}".', "go to it")
        else:
            self.show_notice(
                f"You have finished the course: all {len(LESSONS)} lessons.\n\n"
                "To get faster, try the daily training in the menu: it takes five minutes.",
                "play a real game",
            )

    def _leave_the_end(self) -> None:
        if to_do := still_to_do(self.base_app.game_store):
            self._begin(to_do[0])
        else:
            self.close(Setup(PRESETS["medium"], Dealing.NORMAL))
