"""What there is to say about a game that has just ended. The coach's part comes from a thread."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from minesweeper_tui.engine.board import Status
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.square import Square
from minesweeper_tui.game.game import Game
from minesweeper_tui.tui.background import in_thread


class FatalMove(NamedTuple):
    """On a fatal move."""

    sentence: str = ""
    passed_over: tuple[Square, ...] = ()
    """A square that was safe, if there was one."""
    bad_luck: bool = False


class GameEnding:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.lost = game.board.status is Status.LOST
        self.verdict = FatalMove()
        self.assessment = self.rating = ""
        self._record = game.record

    async def study(self, changed: Callable[[], None], *, with_rating: bool) -> None:
        self.assessment, self.verdict = await in_thread(self._assess)
        changed()
        if with_rating:
            self.rating = await in_thread(self._rate)
            changed()

    def _assess(self, check: CancelCheck) -> tuple[str, FatalMove]:
        # The coach is slow to import, so that too is done in the thread.
        from minesweeper_tui.coach.review.grades import Grade
        from minesweeper_tui.coach.review.luck import Assessment
        from minesweeper_tui.coach.review.move_review import verdict
        from minesweeper_tui.coach.review.pace import pace
        from minesweeper_tui.coach.review.topics import Loss

        found = pace(self._record, check)
        flawless = all(move.judgement.grade is Grade.SAFE for move in found.moves)
        line = Assessment.of(found).short() or "No mistakes, and no luck needed." * flawless
        if found.losing_move is None:
            return line, FatalMove()
        fatal = found.losing_move.judgement
        safe = (fatal.better,) if fatal.better and not fatal.better_chance else ()
        return line, FatalMove(verdict(fatal, fatal=True), safe, fatal.loss is Loss.BAD_LUCK)

    def _rate(self, check: CancelCheck) -> str:
        from minesweeper_tui.dealer.rating import rate

        return rate(self._record.mines, self._record.first_dig, check).sentence
