"""Turns clues that are known to settle a square into steps that a person can follow."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from minesweeper_tui.solver.counting.clues import Clue, by_square, distinct
from minesweeper_tui.solver.limits import OverBudget, SolverBudget
from minesweeper_tui.solver.proof.bounds import Bounds
from minesweeper_tui.solver.proof.steps import Remainder, Step, StepKind

MOST_SHOWN = 24
"""Nobody follows a proof of more steps than this."""

_Choice = tuple[int, int, tuple[Step, ...]]
"""What some groups add up to, their effort as a negative number, and the groups."""


class StepWriter:
    """Searches for steps: by groups alone, then by supposing, then by ruling out cases first."""

    def __init__(self, clues: Sequence[Clue], total: Clue | None, budget: SolverBudget) -> None:
        self._clues, self._total, self._budget = distinct(clues), total, budget
        self._facts: list[Step] = []

    def write(self, squares: Sequence[int], *, mine: bool) -> Step:
        """The last step of the shortest proof of any of these squares. A tie goes to the first."""
        for method in (self._by_groups, self._by_supposing, self._by_cases):
            found = []
            with suppress(OverBudget):
                # One at a time, so that those found before the bound are kept.
                for step in method(squares, mine):
                    if len(step.earlier) < MOST_SHOWN:
                        found.append(step)
            if found:
                return min(found, key=lambda step: len(step.earlier))
        return Step.settling(StepKind.TOO_LONG, squares[:1], mine=mine)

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
            groups = (_most_safe if mine else _most_mines)(elsewhere, self._budget)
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
        others = one_of_each_kind(
            self._clues, [other for clue in self._clues for other in clue.squares]
        )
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
        supposed = Step.settling(StepKind.SUPPOSE, squares, mine=mine)
        excluded = [
            Step.settling(
                StepKind.EXCLUDE, case.squares - {*squares}, supposed, case, mine=not mine
            )
            for case in cases
        ]
        broken = self._contradiction([supposed, *excluded])
        if broken is None:
            return None
        least, most = (0, len(squares) - 1) if mine else (1, len(squares))
        return Step(StepKind.CONCLUDE, supposed.squares, least, most, None, (supposed, broken))

    def _contradiction(self, assumed: list[Step]) -> Step | None:
        """The easiest contradiction that follows from these steps."""
        steps = list(Bounds(self._clues, [*assumed, *self._facts], self._budget))
        if steps[-1].kind is StepKind.CONTRADICTION:
            return steps[-1]
        if not self._total:
            return None
        choices = (_most_mines(steps, self._budget), _most_safe(steps, self._budget))
        sums = [Remainder(self._total, groups) for groups in choices]
        broken = [rest.contradiction() for rest in sums if rest.too_many or rest.too_few]
        return min(broken, key=lambda step: step.effort, default=None)


def by_one_or_two(clues: Sequence[Clue], square: int, *, mine: bool) -> Step:
    """The last step of a proof by one number, or by an `Overlap`. Neither needs a search."""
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


def one_of_each_kind(clues: Sequence[Clue], squares: Sequence[int]) -> list[int]:
    """Keep one of any squares that touch the same clues, since they all have the same proof."""
    touching = by_square(clues)
    firsts: dict[tuple[Clue, ...], int] = {}
    for square in squares:
        firsts.setdefault(tuple(touching[square]), square)
    return list(firsts.values())


def _most_mines(steps: Iterable[Step], budget: SolverBudget) -> list[Step]:
    """The groups, no two sharing a square, that account for the most mines."""
    return _heaviest({step: step.least for step in steps}, budget)


def _most_safe(steps: Iterable[Step], budget: SolverBudget) -> list[Step]:
    """The groups, no two sharing a square, that account for the most safe squares."""
    return _heaviest({step: len(step.squares) - step.most for step in steps}, budget)


def _heaviest(weights: dict[Step, int], budget: SolverBudget) -> list[Step]:
    """Choose the groups, no two sharing a square, whose weights add up to the most."""
    useful = [step for step, weight in weights.items() if weight]
    best: dict[frozenset[int], _Choice] = {frozenset(): (0, 0, ())}
    for square, starting in _sweep(useful):
        budget.spend(2 * len(best) * (1 + len(starting)))
        choices = list(best.items())
        choices += [
            (taken | step.squares, (total + weights[step], ease - step.effort, (*chosen, step)))
            for step in starting
            for taken, (total, ease, chosen) in best.items()
            if taken.isdisjoint(step.squares)
        ]
        best = {}
        for taken, choice in choices:
            ahead = taken - {square}
            if ahead not in best or choice[:2] > best[ahead][:2]:
                best[ahead] = choice
    return list(best[frozenset()][2])


def _sweep(steps: list[Step]) -> Iterator[tuple[int, list[Step]]]:
    """Each square, with the groups that are first met there. Linked squares come together."""
    holding = defaultdict(list)
    for step in steps:
        for square in step.squares:
            holding[square].append(step)
    met: set[Step] = set()
    for start in sorted(holding):
        queue = [start]
        for square in queue:
            if square in holding:
                starting = [step for step in holding.pop(square) if step not in met]
                met.update(starting)
                queue += [other for step in starting for other in sorted(step.squares)]
                yield square, starting
