"""Lists what some clues say about groups of squares, the easiest to follow first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count

from minesweeper_tui.solver.counting.clues import Clue, by_square
from minesweeper_tui.solver.limits import SolverBudget
from minesweeper_tui.solver.proof.steps import Remainder, Step, StepKind


class Bounds:
    """Each step takes earlier groups off one clue, and bounds what is left of it: all of that, or
    the part that another clue touches.

    Iterating is a shortest-path search. It ends at the first contradiction, which it gives.
    """

    def __init__(
        self, clues: Sequence[Clue], assumed: Sequence[Step], budget: SolverBudget
    ) -> None:
        budget.spend(30 * len(clues))
        self._budget = budget
        self._touching = by_square(clues)
        self._overlaps = {clue.at: self._shared_groups(clue) for clue in clues}
        self._usable: dict[int, list[Step]] = defaultdict(list)
        self._known: dict[frozenset[int], tuple[int, int]] = {}
        self._waiting: list[tuple[int, int, Step]] = []
        self._order = count()
        self._supposed = [step for step in assumed if step.kind is StepKind.SUPPOSE]
        for step in assumed:
            self._offer(step)
        for clue in clues:
            self._apply(clue, [], at_most=True)
            self._apply(clue, [], at_most=False)

    def __iter__(self) -> Iterator[Step]:
        while self._waiting:
            step = heappop(self._waiting)[-1]
            if step.kind is StepKind.CONTRADICTION:
                yield step
                return
            if self._is_news(step):
                least, most = self._known.get(step.squares, (0, len(step.squares)))
                self._known[step.squares] = max(least, step.least), min(most, step.most)
                yield step
                self._pass_on(step)

    def _shared_groups(self, clue: Clue) -> list[frozenset[int]]:
        own = frozenset(clue.squares)
        others = (other for square in clue.squares for other in self._touching[square])
        return list(dict.fromkeys([own, *(own.intersection(other.squares) for other in others)]))

    def _is_news(self, step: Step) -> bool:
        least, most = self._known.get(step.squares, (0, len(step.squares)))
        return step.least > least or step.most < most

    def _offer(self, step: Step) -> None:
        self._budget.spend(6)
        if step.kind is StepKind.CONTRADICTION or self._is_news(step):
            heappush(self._waiting, (step.effort, next(self._order), step))

    def _pass_on(self, step: Step) -> None:
        """Try this step on every other clue that can use it, with each choice of earlier ones."""
        nearby = (clue for square in sorted(step.squares) for clue in self._touching[square])
        for clue in dict.fromkeys(nearby):
            if clue is step.clue or not (step.settled or step.squares.issubset(clue.squares)):
                continue
            usable = self._usable[clue.at]
            # Mines taken off a clue leave it at most so many; a limit leaves it at least so many.
            if step.least:
                for given in _separate(clue, [step], [other for other in usable if other.least]):
                    self._apply(clue, given, at_most=True)
            if step.most < len(step.squares):
                limits = [other for other in usable if other.most < len(other.squares)]
                for given in _separate(clue, [step], limits):
                    self._apply(clue, given, at_most=False)
            usable.append(step)

    def _apply(self, clue: Clue, given: list[Step], *, at_most: bool) -> None:
        self._budget.spend(15)
        rest = Remainder(clue, given)
        # A reader who has just seen a square settled wouldn't treat it as unknown again.
        for step in (*self._supposed, *(seen for used in given for seen in used.settled_before)):
            inside = step.squares.intersection(clue.squares)
            if inside and inside <= rest.squares:
                rest = Remainder(clue, (*rest.given, step))
        if rest.too_many or rest.too_few:
            self._offer(rest.contradiction())
            return
        bound = rest.at_most if at_most else rest.at_least
        whole = bound(rest.squares)
        if whole.settled:
            self._offer(whole)
            return
        for group in dict.fromkeys(rest.squares & group for group in self._overlaps[clue.at]):
            self._offer(bound(group))


def _separate(clue: Clue, chosen: list[Step], others: list[Step]) -> Iterator[list[Step]]:
    """Extend `chosen` with each choice of `others` in which no two share a square of the clue."""
    yield chosen
    taken = chosen[0].squares.intersection(clue.squares)
    free = [other for other in others if taken.isdisjoint(other.squares)]
    for place, other in enumerate(free):
        yield from _separate(clue, [other, *chosen], free[:place])
