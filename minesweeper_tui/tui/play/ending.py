"""What there is to say about a game that has just ended. The coach's part comes from a thread."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.game.game import Game
from minesweeper_tui.tui.background import in_thread

if TYPE_CHECKING:
    from minesweeper_tui.coach.review.grades import Judgement


class FatalMove(NamedTuple):
    """On a fatal move."""

    sentence: str = ""
    passed_over: tuple[Square, ...] = ()
    """A square that was safe, if there was one."""
    bad_luck: bool = False


class GameEnding:
    def __init__(self, game: Game, before: Board, last: Move) -> None:
        self.game, self.last = game, last
        self.lost = game.board.status is Status.LOST
        self.verdict = FatalMove()
        self.assessment = self.rating = ""
        # A fair game's last move may have moved mines.
        self._before = before.with_layout(game.board.layout)
        self._record = game.record

    async def study(self, changed: Callable[[], None], *, with_rating: bool) -> None:
        if self.lost:
            self.verdict = await in_thread(self._judge)
            changed()
        self.assessment, fatal = await in_thread(self._assess)
        if fatal:  # The whole game may settle a move that is too tangled to judge by itself.
            self.verdict = await in_thread(partial(self._judge, judgement=fatal))
        changed()
        if with_rating:
            self.rating = await in_thread(self._rate)
            changed()

    # The coach is slow to import, so that too is done in the thread.

    def _judge(self, check: CancelCheck, judgement: Judgement | None = None) -> FatalMove:
        from minesweeper_tui.coach.review.move_review import MoveReview
        from minesweeper_tui.coach.review.topics import Loss

        fair = self._record.dealing.fair
        review = MoveReview(self._before, self.last, check, fair=fair, judgement=judgement)
        judgement = review.judgement
        safe = (judgement.better,) if judgement.better and not judgement.better_chance else ()
        return FatalMove(review.verdict(), safe, judgement.loss is Loss.BAD_LUCK)

    def _assess(self, check: CancelCheck) -> tuple[str, Judgement | None]:
        """A line on the whole game, and how its review judges the fatal move."""
        from minesweeper_tui.coach.review.grades import Grade
        from minesweeper_tui.coach.review.luck import Assessment
        from minesweeper_tui.coach.review.pace import pace

        found = pace(self._record, check)
        flawless = all(move.judgement.grade is Grade.SAFE for move in found.moves)
        line = Assessment.of(found).short() or "No mistakes, and no luck needed." * flawless
        return line, found.losing_move.judgement if found.losing_move else None

    def _rate(self, check: CancelCheck) -> str:
        from minesweeper_tui.dealer.rating import rate

        return rate(self._record.mines, self._record.first_dig, check).sentence
