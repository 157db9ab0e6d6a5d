"""Finds the few clues that a proof needs, by growing small sets or by trimming a large one."""

from collections.abc import Callable, Iterable, Sequence, Set
from contextlib import suppress

from minesweeper_tui.solver.counting.clues import Clue, by_square, distinct
from minesweeper_tui.solver.counting.count import certainties
from minesweeper_tui.solver.limits import OverBudget, SolverBudget

ClueSet = tuple[Clue, ...]


def smallest_clue_sets(
    clues: Sequence[Clue], wanted: Set[int], budget: SolverBudget
) -> list[tuple[ClueSet, int, bool]]:
    """Find the smallest sets of clues that settle a wanted square, as (clues, square, is a mine).

    The wanted squares must be ones that the clues do settle, and that no two clues do.
    """
    touching = by_square(distinct(clues))

    def grown(clue_sets: set[ClueSet]) -> set[ClueSet]:
        """Each set with one more clue. One that shares no square with it could add nothing."""
        larger: set[ClueSet] = set()
        for chosen in clue_sets:
            others = {other for clue in chosen for at in clue.squares for other in touching[at]}
            budget.spend(4 * len(others))
            larger.update(tuple(sorted((*chosen, other))) for other in others.difference(chosen))
        return larger

    clue_sets = grown({(clue,) for square in wanted for clue in touching[square]})
    while clue_sets := grown(clue_sets):
        if found := [
            (chosen, square, mine)
            for chosen in sorted(clue_sets)
            for square, mine in certainties(chosen, budget)
            if square in wanted
        ]:
            return found
    return []


def trimmed(clues: list[Clue], enough: Callable[[list[Clue]], bool]) -> list[Clue]:
    """A part of `clues` that is `enough`, and from which no clue can be dropped.

    The whole list must be enough, and early clues are preferred. If the work runs out the answer
    is still enough, but may have clues to spare.
    """
    with suppress(OverBudget):
        size = 1
        while size < len(clues) and not enough(clues[:size]):
            size *= 2
        clues = clues[:size]
        for place in reversed(range(len(clues))):
            fewer = clues[:place] + clues[place + 1 :]
            if enough(fewer):
                clues = fewer
    return clues


def linked(squares: Iterable[int], touching: dict[int, list[Clue]]) -> list[Clue]:
    """The clues that a chain of shared squares leads to from these, fewest links first."""
    found: dict[int, Clue] = {}
    queue = list(squares)
    for square in queue:
        for clue in touching[square]:
            if clue.at not in found:
                found[clue.at] = clue
                queue += clue.squares
    return list(found.values())
