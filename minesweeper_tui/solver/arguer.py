"""Turns clues that are known to settle a square into steps that a person can follow."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import attrgetter

from minesweeper_tui.solver.bounds import Bounds
from minesweeper_tui.solver.clues import Clue, by_square, distinct
from minesweeper_tui.solver.limits import OverBudget, SolverBudget
from minesweeper_tui.solver.steps import Remainder, Rule, Step
from minesweeper_tui.solver.tally import most_mines, most_safe

MOST_SHOWN = 24
"""Nobody follows an argument of more steps than this."""

_effort = attrgetter("effort")


class Arguer:
    """Tries groups alone, then supposing the opposite, then two cases within that supposition."""

    def __init__(self, clues: Sequence[Clue], total: Clue | None, budget: SolverBudget) -> None:
        self._clues, self._total, self._budget = distinct(clues), total, budget

    def argue(self, squares: Sequence[int], *, mine: bool) -> Step:
        """The last step of the easiest argument for any of these squares; the first, if tied."""
        for method in (self._by_groups, self._by_supposing, self._by_cases):
            found = []
            with suppress(OverBudget):
                # One at a time, so that those found before the bound are kept.
                for step in method(squares, mine):
                    if len(step.earlier) < MOST_SHOWN:
                        found.append(step)
            if found:
                return min(found, key=lambda step: len(step.earlier))
        return Step.settling(Rule.TOO_LONG, squares[0], mine=mine)

    def _by_groups(self, squares: Sequence[int], mine: bool) -> Iterator[Step]:
        steps = []
        for step in Bounds(self._clues, [], self._budget):
            if step.settled and not step.squares.isdisjoint(squares):
                yield step
                return
            steps.append(step)
        for square in squares if self._total else ():
            yield from self._by_adding_up(
                [s for s in steps if square not in s.squares], square, mine
            )

    def _by_adding_up(self, steps: list[Step], square: int, mine: bool) -> Iterator[Step]:
        assert self._total
        rest = Remainder(self._total, (most_safe if mine else most_mines)(steps, self._budget))
        step = (rest.at_least if mine else rest.at_most)(frozenset([square]))
        if step.exact:
            yield step

    def _by_supposing(self, squares: Sequence[int], mine: bool) -> Iterator[Step]:
        for square in squares:
            if step := self._settle(square, mine, []):
                yield step

    def _by_cases(self, squares: Sequence[int], mine: bool) -> Iterator[Step]:
        """Under the supposition, settle a second square by supposing, and go on from there."""
        supposed = Step.settling(Rule.SUPPOSE, squares[0], mine=not mine)
        for other in unlike(self._clues, [s for clue in self._clues for s in clue.squares]):
            if other == squares[0] or not (case := self._settle(other, False, [supposed])):
                continue
            if broken := self._break([supposed, case]):
                yield Step.settling(Rule.CONCLUDE, squares[0], supposed, broken, mine=mine)

    def _settle(self, square: int, mine: bool, assumed: list[Step]) -> Step | None:
        supposed = Step.settling(Rule.SUPPOSE, square, mine=not mine)
        broken = self._break([*assumed, supposed])
        return broken and Step.settling(Rule.CONCLUDE, square, supposed, broken, mine=mine)

    def _break(self, assumed: list[Step]) -> Step | None:
        """The easiest contradiction that follows from these steps."""
        steps = list(Bounds(self._clues, assumed, self._budget))
        if steps[-1].rule is Rule.CONTRADICTION:
            return steps[-1]
        if not self._total:
            return None
        sums = [Remainder(self._total, add(steps, self._budget)) for add in (most_mines, most_safe)]
        broken = [rest.contradiction() for rest in sums if rest.too_many or rest.too_few]
        return min(broken, key=_effort, default=None)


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
