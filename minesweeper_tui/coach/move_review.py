"""One move explained. The result, the review and the typed game all say what this says."""

from fractions import Fraction

from minesweeper_tui.coach.grades import Grade, Judgement, judge
from minesweeper_tui.coach.hints import pages_of, worded
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Namer
from minesweeper_tui.engine.wording import percent
from minesweeper_tui.solver.analysis import Analysis

_LONGEST_PAGE = 180  # characters: three lines under an Expert board


class MoveReview:
    def __init__(self, before: Board, move: Move, check: Check | None = None) -> None:
        self._before, self._move = before, move
        self.analysis = Analysis(before.position, check)
        dug = before.targets(move)
        self.judgement = Judgement.safe(dug) if before.awaits_start else judge(self.analysis, dug)

    def verdict(self, name: Namer = str) -> str:
        return verdict(self.judgement, bool(self._before.apply(self._move).exploded), name)

    def reasons(self, name: Namer = str) -> list[str]:
        """What stands behind the verdict, without the proof of each mine on the way."""
        return [pages[0].text for pages in self._explanations(name) if pages[0].text]

    def pages(self) -> list[Page]:
        square = self._move.square
        if self._before.awaits_start:
            return [Page(f"The rules protect the first dig, at {square}.")]
        summary = f"A chord on {square}." if square in self._before.opened else ""
        if self.judgement.grade is not Grade.SAFE:
            summary = f"{summary} {self.verdict()}".strip()
        first, *rest = [page for pages in self._explanations(str) for page in pages]
        together = f"{summary} {first.text}".strip()
        if len(together) <= _LONGEST_PAGE:
            return [first.saying(together), *rest]
        return [first.saying(summary), first, *rest]

    def _explanations(self, name: Namer) -> list[list[Page]]:
        """Why the better square was safe, and why the move was safe, a mine, or forced."""
        played, better = self.judgement.riskiest, self.judgement.better
        arguments = [self.analysis.prove(square) for square in (better, played) if square]
        if any(arguments):
            return [pages_of(worded(argument, name), name) for argument in arguments if argument]
        if self.judgement.grade is not Grade.FORCED_GUESS:
            return [[Page("", guess=(better,) if better else ())]]
        square = name(played)
        why = f"No square was provably safe, and none was much safer than {square}."
        if self.analysis.is_forced_pair(played):
            why = f"No number could ever tell {square} from its partner, "
            why += "so waiting wouldn't have helped."
        return [[Page(why)]]


def verdict(judgement: Judgement, fatal: bool, name: Namer = str) -> str:
    """The grade in a line."""
    grade, chance = judgement.grade, judgement.chance
    better, better_chance = judgement.better, judgement.better_chance
    if chance is None:
        return "This position is too tangled to judge."
    square, risk = name(judgement.riskiest), percent(float(chance))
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
