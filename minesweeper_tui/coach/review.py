"""A whole game, graded move by move."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from minesweeper_tui.coach.grades import Grade, Judgement, judge
from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.record import EventKind, Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import Certain, settle


@dataclass(frozen=True, slots=True)
class GradedMove:
    place: int
    """In the record's events."""
    square: Square
    judgement: Judgement
    fatal: bool


def review(record: Record, check: Check | None = None) -> Iterator[GradedMove]:
    """Every dig and chord in the order played, undone ones too."""
    known: Certain | None = None
    for place, (before, event, after) in enumerate(record.steps()):
        if event.kind is EventKind.UNDO:
            known = None  # It came from numbers that are hidden again.
        move = event.move
        if not (move and move.digs):
            continue
        if check:
            check()
        dug = before.targets(move)
        if known is None or dug - known.safe:
            known = settle(before.position, known)
        judgement = Judgement.safe(dug)
        # Most moves follow from simple steps, which spares the full solver.
        if dug - known.safe and not before.awaits_start:
            analysis = Analysis(before.position, check, known)
            judgement, known = judge(analysis, dug), Certain(analysis.safe, analysis.mines)
        yield GradedMove(place, move.square, judgement, bool(after.exploded))


def tally(moves: Sequence[GradedMove]) -> str:
    """`41 moves (safe: 38, forced guess: 2, known mine: 1)`."""
    grades = Counter(move.judgement.grade for move in moves)
    parts = ", ".join(f"{grade.in_words}: {grades[grade]}" for grade in Grade if grades[grade])
    return counted(len(moves), "move") + (f" ({parts})" if parts else "")
