"""A lesson: its own board, step by step, and then a few fresh ones."""

from __future__ import annotations

import os
from dataclasses import replace
from functools import partial

from minesweeper_tui.coach.page import Page
from minesweeper_tui.learn.lessons import lesson_on
from minesweeper_tui.learn.puzzle import Puzzle
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.kit.header import Heading, titles
from minesweeper_tui.tui.training.prefetch import Prefetcher
from minesweeper_tui.tui.training.puzzle import PuzzleScreen

_TEXT_ROWS = 6


class LessonScreen(PuzzleScreen):
    def __init__(self, teaching: str, *, leads_on: bool) -> None:
        """On the journey it `leads_on`: it closes with True, unless the player goes back."""
        super().__init__(_TEXT_ROWS)
        self.lesson, self._leads_on = lesson_on(teaching), leads_on
        self._board = 0
        """Board 0 is the lesson's own, and the fresh ones count from 1."""
        searches = [partial(one.find, os.urandom(8).hex()) for one in self.lesson.exercises]
        self._fresh = Prefetcher(self, searches, self._pose_fresh, self.show_notice)

    def on_mount(self) -> None:
        self.pose(self.lesson.puzzle, *self.lesson.steps)
        self._fresh.start()

    def heading(self) -> Heading:
        title, board, boards = self.lesson.title, self._board, len(self.lesson.exercises)
        names = f"Lesson: {title}", title
        if board:
            names = f"{title}: board {board} of {boards}", f"Board {board} of {boards}"
        return Heading(titles(*names), right=[self.mines_left])

    def actions(self) -> Actions:
        return super().actions() | ({"new": self._leave} if self._leads_on else {})

    def extra_shortcuts(self) -> list[Shortcut]:
        return [self.shortcut("new", "skip lesson", 5)] if self._leads_on else []

    def judged(self) -> None:
        if self.solved and (reply := self.attempt.reply):
            self.attempt = replace(self.attempt, reply=reply.saying(f"Right! {reply.text}"))
        if self.solved and self._board == len(self.lesson.exercises):
            self.base_app.game_store.remember_lesson(self.lesson.id)
            onward = " Next comes a whole board." if self._leads_on else ""
            self.add_to_reply(f"That completes the lesson.{onward}")
        elif self.solved and not self._board:
            self.add_to_reply("Next, try it alone.")

    def go_on(self) -> None:
        if self._board < len(self.lesson.exercises):
            self._board += 1
            self._fresh.show_next()
        else:
            self._leave()

    def _pose_fresh(self, puzzle: Puzzle | None) -> None:
        assert puzzle
        self.pose(puzzle, Page(self.lesson.rule), puzzle.question, at_last_step=True)

    def _leave(self) -> None:
        self.close(self._leads_on or None)
