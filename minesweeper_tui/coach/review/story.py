"""What the review says about one move of a timed game: its verdict, and the pause before it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from minesweeper_tui.coach.hints.pages import proof_pages
from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.move_review import MoveReview
from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.wording import seconds
from minesweeper_tui.solver.proof.patterns import Pattern

_NEAR = 4  # squares each way from the last move
_LONGEST_PAGE = 150  # characters: two lines, which leaves the timeline in view


class MoveStory:
    def __init__(
        self, before: Board, move: TimedMove, pace: Pace, check: CancelCheck | None = None
    ) -> None:
        self._before, self._move, self._pace = before, move, pace
        self._dug = before.targets(Move.dig(move.square))
        self.review = MoveReview(before, Move.dig(move.square), check)

    def pages(self, *, pause_first: bool) -> list[Page]:
        played, pause = self.review.pages(), self.pause_pages()
        harder = any(page.pattern not in (None, Pattern.ONE_NUMBER) for page in played)
        if self._move.repeat or (harder and self._move.pattern is Pattern.ONE_NUMBER):
            played[0] = _prefixed("This follows from earlier reasoning.", played[0])
        if pause and self._move.pattern and self._dug & set(pause[0].safe):
            pages = pause
        else:
            pause = self.pause_pages([page.text for page in played])
            pages = [*pause, *played] if pause_first else [*played, *pause]
        if self._move.undone:
            hit = "hit a mine, and " if self._move.fatal else ""
            pages[0] = _prefixed(f"This move {hit}was undone.", pages[0])
        return pages

    def pause_pages(self, told: Sequence[str] = ()) -> list[Page]:
        """After a long pause: the easiest safe square nearby, and why, unless that is `told`."""
        if not self._pause:
            return []
        first, *steps = self._pause
        if all(any(step.text in text for text in told) for step in steps):
            steps = []
        elif len(steps) == 1 and len(first.text) + len(steps[0].text) <= _LONGEST_PAGE:
            first = first.saying(f"{first.text} {steps.pop().text}")
        return [replace(page, played=self._move.square) for page in (first, *steps)]

    @cached_property
    def _pause(self) -> list[Page]:
        """What there was to find, and then its proof."""
        move, analysis = self._move, self.review.analysis
        if move not in self._pace.pauses or move.previous is None:
            return []
        pause = f"A pause of {seconds(move.wait_ms)}, from {move.previous} to {move.square}."
        around = self._before.level.shape.only(move.previous)
        for _ in range(_NEAR):
            around = around.spread()
        near = analysis.safe & around
        # Of equally easy squares far away, the one worth naming is the one that was dug.
        far = self._dug if move.charged_to is Pattern.ONE_NUMBER else analysis.safe
        argument = analysis.simplest_safe(move.previous, near or far & analysis.safe)
        if argument is None:
            none = (
                "No square was provably safe." if analysis.odds else "It is too tangled to judge."
            )
            return [Page(f"{pause} {none}")]
        safe = argument.square
        found = f"The easiest safe square near {move.previous} was {safe}."
        if not near:
            found = f"Nothing near {move.previous} was provably safe, but {safe} was."
        steps = proof_pages(analysis, safe, self._before.flags)
        return [replace(steps[0], text=f"{pause} {found}", safe=(safe,), group=()), *steps]


def _prefixed(text: str, page: Page) -> Page:
    return page.saying(f"{text} {page.text}")
