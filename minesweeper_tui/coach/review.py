"""A whole game, graded move by move, and each grade in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from minesweeper_tui.coach.grades import Grade, Judgement, judge
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.record import EventKind, Record
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.wording import counted, percent
from minesweeper_tui.solver.certain import Certain, settle
from minesweeper_tui.solver.guess import is_forced_pair
from minesweeper_tui.solver.hints import Hint, explain


class GradedMove(NamedTuple):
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
        # Most moves follow from simple steps, which spares the full solver.
        judgement = judge_move(before, move, check) if dug - known.safe else Judgement.safe(dug)
        yield GradedMove(place, move.square, judgement, bool(after.exploded))


def judge_move(before: Board, move: Move, check: Check | None = None) -> Judgement:
    dug = before.targets(move)
    if before.awaits_start:
        return Judgement.safe(dug)
    return judge(before.position, dug, check)


def verdict(judgement: Judgement, fatal: bool, name: Namer = str) -> str:
    """The grade in a line."""
    grade, riskiest, chance, better, better_chance = judgement
    if chance is None:
        return "This position is too tangled to judge."
    square, risk = name(riskiest), percent(float(chance))
    if grade is Grade.SAFE:
        return "Provably safe."
    if grade is Grade.FORCED_GUESS:
        odds = (
            "a true 50/50"
            if chance == Fraction(1, 2)
            else f"nothing was safe, and {risk} was a fair risk"
        )
        return f"{'Bad luck' if fatal else 'A forced guess'}: {odds}."
    if better is None or better_chance is None:
        return f"{square} was a certain mine."
    other, other_risk = name(better), percent(float(better_chance))
    if grade is Grade.NEEDLESS_GUESS:
        return f"{other} was safe: no need to risk {risk} on {square}."
    if grade is Grade.POOR_GUESS:
        return f"A poor guess: {square} had a {risk} risk, and {other} only {other_risk}."
    if better_chance:
        return f"{square} was a certain mine. The best guess was {other}, a {other_risk} risk."
    return f"{other} was safe, and {square} was a certain mine."


def why_forced(position: Position, judgement: Judgement, name: Namer = str) -> str:
    """The reason behind a forced guess's verdict. Other grades have `proofs`, or need none."""
    if judgement.grade is not Grade.FORCED_GUESS:
        return ""
    square = name(judgement.riskiest)
    if is_forced_pair(position, judgement.riskiest):
        return (
            f"No number could ever tell {square} from its partner, so waiting wouldn't have helped."
        )
    return f"No square was provably safe, and none was much safer than {square}."


def proofs(position: Position, judgement: Judgement, check: Check | None = None) -> list[Hint]:
    """Why the move was safe or a mine, and why the better square was safe."""
    provable = []
    if judgement.chance in (0, 1):
        provable.append(judgement.riskiest)
    if judgement.better and judgement.better_chance == 0:
        provable.insert(0, judgement.better)
    return [proof for square in provable if (proof := explain(position, square, check=check))]


def tally(moves: Sequence[GradedMove]) -> str:
    """`41 moves (safe: 38, forced guess: 2, known mine: 1)`."""
    grades = Counter(move.judgement.grade for move in moves)
    parts = ", ".join(f"{grade.in_words}: {grades[grade]}" for grade in Grade if grades[grade])
    return counted(len(moves), "move") + (f" ({parts})" if parts else "")
