"""What the review says about one move of a timed game: its verdict, and the pause before it."""

from dataclasses import replace

from minesweeper_tui.coach.page import Page, hardest
from minesweeper_tui.coach.review.move_review import MoveReview
from minesweeper_tui.coach.review.pace import NEAR, Pace, TimedMove
from minesweeper_tui.coach.review.pattern_finder import settled_by
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.wording import seconds
from minesweeper_tui.solver.certain import settle
from minesweeper_tui.solver.proof.patterns import Pattern


class MoveStory:
    def __init__(
        self, before: Board, move: TimedMove, pace: Pace, check: CancelCheck | None = None
    ) -> None:
        self._before, self._move, self._paused = before, move, move in pace.pauses
        # The proofs start from the mines that the move's pattern was worked out from.
        self._known = settle(before.position, settled_by(move.charges, before.level.shape)).mines
        self.review = MoveReview(before, Move.dig(move.square), move.judgement, check, self._known)

    def pages(self) -> list[Page]:
        """Explain the move. Each page's `pattern` is the one that it names or is part of."""
        move, opening = self._move, []
        if self._paused:
            opening.append(f"A pause of {seconds(move.wait_ms)}.")
        if move.undone:
            opening.append(f"This move {'hit a mine, and was' if move.fatal else 'was'} undone.")
        if move.repeat:
            opening.append("This follows from earlier reasoning.")
        first, *rest = self.review.pages(opening=" ".join(opening))
        pattern = move.pattern or move.missed
        pages = [replace(first, pattern=pattern), *_part_of(pattern, rest)]
        return pages + self._nearer() if self._paused else pages

    def _nearer(self) -> list[Page]:
        """Show a safe square near the last move that a pause overlooked, if nearer or easier."""
        move, analysis, shape = self._move, self.review.analysis, self._before.level.shape
        if move.pattern is None or move.previous is None:
            return []
        around = shape.only(move.previous)
        for _ in range(NEAR):
            around = around.spread()
        others = around - self._before.targets(Move.dig(move.square))
        argument = analysis.simplest_safe(move.previous, others, self._known)
        if argument is None:
            return []
        safe, proof = argument.square, self.review.proof(argument.square)
        pattern = hardest(proof) or Pattern.ONE_NUMBER
        easier = pattern.rank < move.pattern.rank
        if not (easier or move.travelled):
            return []
        found = f"Near the last move, {safe} was {'easier' if easier else 'safe too'}."
        pages = [replace(proof[0], text=f"{found} {proof[0].text}", safe=(safe,)), *proof[1:]]
        return [replace(page, played=move.square) for page in _part_of(pattern, pages)]


def _part_of(pattern: Pattern | None, pages: list[Page]) -> list[Page]:
    """Give the whole proof's pattern to each page that names none, or only one number."""
    return [
        replace(page, pattern=pattern) if page.pattern in (None, Pattern.ONE_NUMBER) else page
        for page in pages
    ]
