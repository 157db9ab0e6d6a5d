"""Turns clues that are known to settle a square into steps that a person can follow."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from minesweeper_tui.solver.counting.clues import Clue, by_square, distinct
from minesweeper_tui.solver.limits import OverBudget, SolverBudget
from minesweeper_tui.solver.proof.bounds import Bounds
from minesweeper_tui.solver.proof.steps import Remainder, Rule, Step
from minesweeper_tui.solver.proof.tally import most_mines, most_safe

MOST_SHOWN = 24
"""Nobody follows an argument of more steps than this."""


class StepWriter:
    """Tries groups alone, then supposing the opposite, then ruling out some cases first."""

    def __init__(self, clues: Sequence[Clue], total: Clue | None, budget: SolverBudget) -> None:
        self._clues, self._total, self._budget = distinct(clues), total, budget
        self._facts: list[Step] = []

    def argue(self, squares: Sequence[int], *, mine: bool) -> Step:
        """The last step of the shortest argument for any of these squares; the first, if tied."""
        for method in (self._by_groups, self._by_supposing, self._by_cases):
            found = []
            with suppress(OverBudget):
                # One at a time, so that those found before the bound are kept.
                for step in method(squares, mine):
                    if len(step.earlier) < MOST_SHOWN:
                        found.append(step)
            if found:
                return min(found, key=lambda step: len(step.earlier))
        return Step.settling(Rule.TOO_LONG, squares[:1], mine=mine)

    def _by_groups(self, squares: Sequence[int], mine: bool) -> Iterator[Step]:
        for step in Bounds(self._clues, [], self._budget):
            if step.settled and not step.squares.isdisjoint(squares):
                yield step
                return
            self._facts.append(step)
        if self._total is None:
            return
        for square in squares:
            elsewhere = [step for step in self._facts if square not in step.squares]
            groups = (most_safe if mine else most_mines)(elsewhere, self._budget)
            rest = Remainder(self._total, groups)
            step = (rest.at_least if mine else rest.at_most)(frozenset([square]))
            if step.settled:
                yield step

    def _by_supposing(self, squares: Sequence[int], mine: bool) -> Iterator[Step]:
        for square in squares:
            if step := self._refute([square], not mine, []):
                yield step

    def _by_cases(self, squares: Sequence[int], mine: bool) -> Iterator[Step]:
        """Show that the square and a second can't both be the opposite, and then suppose.

        That splits the supposition into two cases without nesting one inside another. If one
        second square isn't enough, those found so far are used together.
        """
        others = unlike(self._clues, [other for clue in self._clues for other in clue.squares])
        for together in (False, True):
            for square in squares:
                cases: list[Step] = []
                for other in others:
                    earlier = cases if together else []
                    if other != square and (
                        case := self._refute([square, other], not mine, earlier)
                    ):
                        cases = [*earlier, case]
                        if step := self._refute([square], not mine, cases):
                            yield step

    def _refute(self, squares: list[int], mine: bool, cases: list[Step]) -> Step | None:
        """Suppose that these squares are all mines, or all safe, and conclude that they aren't."""
        supposed = Step.settling(Rule.SUPPOSE, squares, mine=mine)
        excluded = [
            Step.settling(Rule.EXCLUDE, case.squares - {*squares}, supposed, case, mine=not mine)
            for case in cases
        ]
        broken = self._break([supposed, *excluded])
        if broken is None:
            return None
        least, most = (0, len(squares) - 1) if mine else (1, len(squares))
        return Step(Rule.CONCLUDE, supposed.squares, least, most, None, (supposed, broken))

    def _break(self, assumed: list[Step]) -> Step | None:
        """The easiest contradiction that follows from these steps."""
        steps = list(Bounds(self._clues, [*assumed, *self._facts], self._budget))
        if steps[-1].rule is Rule.CONTRADICTION:
            return steps[-1]
        if not self._total:
            return None
        sums = [Remainder(self._total, add(steps, self._budget)) for add in (most_mines, most_safe)]
        broken = [rest.contradiction() for rest in sums if rest.too_many or rest.too_few]
        return min(broken, key=lambda step: step.effort, default=None)


def by_one_or_two(clues: Sequence[Clue], square: int, *, mine: bool) -> Step:
    """The last step for one number, or for an `Overlap`. Neither needs a search."""
    *others, own = sorted(clues, key=lambda clue: square in clue.squares)
    # For a mine, the other number limits the shared squares; for a safe square, it fills them.
    shared = Remainder.at_most if mine else Remainder.at_least
    given = [shared(Remainder(clue), frozenset(clue.squares) & {*own.squares}) for clue in others]
    rest = Remainder(own, given)
    return (rest.at_least if mine else rest.at_most)(rest.squares)


def along_a_row(row: Sequence[Clue], square: int) -> Step:
    """The last step for a square of a 1-2-1 or a 1-2-2-1, told as 1-2s from its ends."""

    def past_the_two(one: Clue, two: Clue) -> Step:
        shared = Remainder(one).at_most(frozenset(one.squares).intersection(two.squares))
        rest = Remainder(two, [shared])
        return rest.at_least(rest.squares)

    if square in past_the_two(row[0], row[1]).squares.union(row[-1].squares):
        row = row[::-1]
    # Now the square is by the first 1, whose mine the 1-2 at the far end finds.
    mine = past_the_two(row[-1], row[-2])
    if square in mine.squares:
        return mine
    rest = Remainder(row[0], [mine])
    return rest.at_most(rest.squares)


def unlike(clues: Sequence[Clue], squares: Sequence[int]) -> list[int]:
    """The first of these squares to touch each set of clues. The rest have the same argument."""
    touching = by_square(clues)
    firsts: dict[tuple[Clue, ...], int] = {}
    for square in squares:
        firsts.setdefault(tuple(touching[square]), square)
    return list(firsts.values())
