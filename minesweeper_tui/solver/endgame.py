"""Perfect play, for when few enough layouts are left to try every line."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

from minesweeper_tui.solver.clues import Neighbours
from minesweeper_tui.solver.limits import SolverBudget
from minesweeper_tui.solver.odds import Odds

Layouts = int
"""Some of the listed layouts, with a bit for each: 0b101 is the first and the third."""

Dig = list[Layouts]
"""What digging a square does: the layouts in which it is safe, split by the number shown."""


def most_winning(odds: Odds, choices: Sequence[int], budget: SolverBudget) -> int:
    """The choice that wins in the most layouts, if play is perfect after it. Ties go first."""
    unknown = odds.hidden - odds.settled.mines
    layouts = _every_layout(odds, budget)
    around = Neighbours(unknown).of
    budget.spend(len(layouts) * len(unknown))
    digs = {square: _dig(square, around(square), layouts) for square in unknown.indices()}
    everything = list(digs.values())
    search = _Search(budget)
    best, most = choices[0], 0
    for square in choices:
        wins = search.wins_after(digs[square], everything, most)
        if wins > most:
            best, most = square, wins
    return best


class _Search:
    def __init__(self, budget: SolverBudget) -> None:
        self._budget = budget
        self._known: dict[Layouts, int] = {}

    def wins_after(self, dig: Dig, digs: list[Dig], to_beat: int) -> int:
        """How many layouts are won after this dig; any figure up to `to_beat` if no more are."""
        hoped = sum(map(int.bit_count, dig))
        for part in dig:
            if hoped <= to_beat:
                break
            if (size := part.bit_count()) > 1:
                if part not in self._known:
                    self._known[part] = self._wins(part, digs)
                hoped -= size - self._known[part]
        return hoped

    def _wins(self, possible: Layouts, digs: list[Dig]) -> int:
        """How many of the possible layouts perfect play wins."""
        self._budget.spend(4 + 2 * len(digs))
        # A square that can show only one number tells nothing, now or later.
        telling = []
        for dig in digs:
            parts = [part for outcome in dig if (part := outcome & possible)]
            if len(parts) > 1:
                telling.append(parts)
        telling.sort(key=lambda dig: -sum(dig).bit_count())
        if telling and sum(telling[0]) == possible:
            return self.wins_after(telling[0], telling, 0)  # a safe dig never does harm
        most = 1  # with nothing to learn, one layout can still be picked and played
        for dig in telling:
            most = max(most, self.wins_after(dig, telling, most))
        return most


def _every_layout(odds: Odds, budget: SolverBudget) -> list[frozenset[int]]:
    """Where the unsettled mines can be, built up a clue at a time."""
    weights = odds.weights
    layouts = [frozenset[int]()]
    decided: set[int] = set()

    def extend(layout: frozenset[int], squares: list[int], mines: int) -> Iterable[frozenset[int]]:
        if mines >= 0 and len(layout) + mines <= weights.mines:
            for chosen in combinations(squares, mines):
                budget.spend(3)
                yield layout.union(chosen)

    for count in weights.counts:
        for clue in count.clues:
            fresh = [square for square in clue.squares if square not in decided]
            decided.update(fresh)
            layouts = [
                longer
                for layout in layouts
                for longer in extend(
                    layout, fresh, clue.mines - len(layout.intersection(clue.squares))
                )
            ]
    loose = list(odds.loose.indices())
    return [
        whole for layout in layouts for whole in extend(layout, loose, weights.mines - len(layout))
    ]


def _dig(square: int, neighbours: tuple[int, ...], layouts: list[frozenset[int]]) -> Dig:
    showing: dict[int, Layouts] = defaultdict(int)
    for place, mines in enumerate(layouts):
        if square not in mines:
            showing[len(mines.intersection(neighbours))] |= 1 << place
    return sorted(showing.values(), key=int.bit_count, reverse=True)
