"""A better order in which to sweep a tangled component.

A sweep keeps one entry for each way that its half-done clues can stand, so its work grows
exponentially with how many are half done at once. The order here depends on how the clues are
linked, and not on which way the board faces.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.limits import SolverBudget

Group = tuple[list[int], tuple[int, ...]]
"""Squares that touch exactly the same clues, and so are interchangeable, with those clues' keys."""

_STARTS_TRIED = 6


def narrowest_order(
    groups: Sequence[Group], clues: Mapping[int, Clue], budget: SolverBudget
) -> list[Group]:
    """The order that looks cheapest, among the given one and a few that start far apart."""
    places_of: dict[int, list[int]] = defaultdict(list)
    for place, (_, keys) in enumerate(groups):
        for key in keys:
            places_of[key].append(place)
    orders, starts = [list(groups)], [0]
    for _ in range(_STARTS_TRIED):
        budget.spend(4 * len(groups))
        starts.append(_farthest_from(starts[1:] or starts, groups, places_of))
        orders.append(list(_fewest_half_done(starts[-1], groups, places_of, budget)))
    return min(orders, key=lambda order: _most_entries(order, clues))


def _farthest_from(
    starts: Sequence[int], groups: Sequence[Group], places_of: Mapping[int, list[int]]
) -> int:
    reached, seen = list(starts), set(starts)
    for place in reached:
        fresh = {other for key in groups[place][1] for other in places_of[key]} - seen
        reached += sorted(fresh)
        seen |= fresh
    return reached[-1]


def _fewest_half_done(
    start: int, groups: Sequence[Group], places_of: Mapping[int, list[int]], budget: SolverBudget
) -> Iterator[Group]:
    """Always go on with the group that leaves the fewest clues half done."""
    left = {key: len(places) for key, places in places_of.items()}

    def growth(place: int) -> tuple[int, int]:
        keys = groups[place][1]
        begun = sum(left[key] == len(places_of[key]) for key in keys)
        finished = sum(left[key] == 1 for key in keys)
        return begun - finished, min(left[key] for key in keys)

    # A dictionary keeps its order, so a tie goes to the group that has waited longest.
    waiting, seen = {start: None}, {start}
    while waiting:
        budget.spend(4 * len(waiting))
        place = min(waiting, key=growth)
        del waiting[place]
        yield groups[place]
        for key in groups[place][1]:
            left[key] -= 1
            waiting |= dict.fromkeys(other for other in places_of[key] if other not in seen)
            seen.update(places_of[key])


def _most_entries(order: Sequence[Group], clues: Mapping[int, Clue]) -> int:
    """An upper bound on the entries that a sweep in this order keeps, over all its stages."""
    swept: Counter[int] = Counter()

    def ways_to_stand(key: int) -> int:
        mines, unswept = clues[key].mines, len(clues[key].squares) - swept[key]
        return min(mines, swept[key]) - max(0, mines - unswept) + 1

    entries, total = 1, 0
    for squares, keys in order:
        for key in keys:
            entries //= ways_to_stand(key)
            swept[key] += len(squares)
            entries *= ways_to_stand(key)
        total += entries
    return total
