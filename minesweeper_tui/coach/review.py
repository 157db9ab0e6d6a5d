"""A whole game, graded move by move."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from minesweeper_tui.coach.grades import Grade, Judgement, judge
from minesweeper_tui.coach.review_knowledge import Knowledge
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.solver.analysis import Analysis


@dataclass(frozen=True, slots=True)
class GradedMove:
    place: int
    """In the record's events."""
    square: Square
    judgement: Judgement
    fatal: bool


class Grader:
    """Judges the moves of one game in turn, each with the least work that settles it."""

    def __init__(self, check: Check | None = None) -> None:
        self._check = check
        self._known: Knowledge | None = None

    def judge(self, before: Board, dug: SquareSet) -> Judgement:
        if self._check:
            self._check()
        if before.awaits_start:
            return Judgement.safe(dug)
        known = self._known = self._known or Knowledge(before)
        squares = list(dug.indices())
        if not known.clears(squares):
            known.see(before)
        if known.clears(squares) or known.work_out(squares, self._check):
            return Judgement.safe(dug)
        analysis = Analysis(before.position, self._check, known.certain)
        known.learn(analysis.safe, analysis.mines)
        return judge(analysis, dug)

    def go_back(self) -> None:
        """An undo has hidden numbers, so what came from them is no longer known."""
        self._known = None


def review(record: Record, check: Check | None = None) -> Iterator[GradedMove]:
    """Every dig and chord in the order played, undone ones too."""
    grader = Grader(check)
    for place, (before, event, after) in enumerate(record.steps()):
        move = event.move
        if move and move.digs:
            judgement = grader.judge(before, before.targets(move))
            yield GradedMove(place, move.square, judgement, bool(after.exploded))
        elif before.opened != after.opened:
            grader.go_back()


def tally(moves: Sequence[GradedMove]) -> str:
    """`41 moves (safe: 38, forced guess: 2, known mine: 1)`."""
    grades = Counter(move.judgement.grade for move in moves)
    parts = ", ".join(f"{grade.in_words}: {grades[grade]}" for grade in Grade if grades[grade])
    return counted(len(moves), "move") + (f" ({parts})" if parts else "")
