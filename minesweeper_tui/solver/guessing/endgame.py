"""Perfect play, for when few enough layouts are left to try every line."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from minesweeper_tui.solver.counting.clues import Neighbours
from minesweeper_tui.solver.counting.odds import Odds
from minesweeper_tui.solver.limits import OverBudget, SolverBudget

Layouts = int
"""Some of the listed layouts, with a bit for each: 0b101 is the first and the third."""

Dig = tuple[Layouts, list[Layouts]]
"""The layouts in which a square is safe, and those layouts split by the number that it shows."""

# The mine total rules layouts out only near the end, so a list can be far longer on the way.
_MOST_LISTED = 100_000


class Endgame:
    """Searches every layout that fits, to find how many of them each dig wins with perfect play."""

    def __init__(self, odds: Odds, budget: SolverBudget) -> None:
        self._budget = budget
        self._layouts = odds.weights.layouts
        self._at_most: dict[Layouts, int] = {}
        self._exact: set[Layouts] = set()
        mined = _where_mined(odds, budget)
        around = Neighbours(odds.hidden - odds.settled.mines).of
        every = (1 << self._layouts) - 1
        self._digs = {
            square: _dig(every ^ mined[square], [mined[other] for other in around(square)])
            for square in mined
        }

    def leaders(self, choices: Sequence[int]) -> Iterator[tuple[int, Fraction]]:
        """Each choice that wins more often than all before it, with its chance of winning."""
        digs, most = list(self._digs.values()), 0
        for square in choices:
            wins = self._wins_after(self._digs[square][1], digs, most)
            if wins > most:
                most = wins
                yield square, Fraction(wins, self._layouts)

    def _wins_after(self, parts: list[Layouts], digs: list[Dig], to_beat: int) -> int:
        """How many layouts perfect play wins, after a dig that splits them into these parts.

        An answer above `to_beat` is exact. Any other may be too high.
        """
        at_most = self._at_most
        hopes = [at_most.get(part) or part.bit_count() for part in parts]
        hoped = sum(hopes)
        for part, hope in zip(parts, hopes, strict=True):
            if hoped <= to_beat:
                break
            if hope > 1 and part not in self._exact:
                needed = to_beat - (hoped - hope)
                wins = at_most[part] = min(hope, self._wins(part, digs, needed))
                if wins > needed:
                    self._exact.add(part)
                hoped -= hope - wins
        return hoped

    def _wins(self, possible: Layouts, digs: list[Dig], to_beat: int) -> int:
        """How many possible layouts perfect play wins. `to_beat` is as for `_wins_after`."""
        self._budget.spend(4 + len(digs))
        telling = []
        for safe, outcomes in digs:
            if safe := safe & possible:
                parts = [part for outcome in outcomes if (part := outcome & safe)]
                # A square that can show only one number tells nothing, now or later.
                if len(parts) > 1:
                    if safe == possible:
                        return self._wins_after(parts, digs, to_beat)  # a safe dig does no harm
                    telling.append((safe, parts))
        telling.sort(key=lambda dig: -dig[0].bit_count())
        most = 1  # with nothing to learn, one layout can still be picked and played
        tried: list[Layouts] = []
        for safe, parts in telling:
            if safe.bit_count() <= max(most, to_beat):
                return max(most, safe.bit_count())
            # A square that is safe whenever this one is might as well be dug first.
            if all(safe & other != safe for other in tried):
                tried.append(safe)
                most = max(most, self._wins_after(parts, telling, max(most, to_beat)))
        return most


def _where_mined(odds: Odds, budget: SolverBudget) -> dict[int, Layouts]:
    """For each unsettled square, the layouts in which it is a mine."""
    width = len(odds.risks)
    budget.spend(width * (10 + odds.weights.layouts // 50))
    bit = {square: 1 << place for place, square in enumerate(reversed(odds.risks))}
    # Written with a row for each layout, the table has a column for each square.
    table = "".join([f"{mines:0{width}b}" for mines in _every_layout(odds, bit, budget)])
    return {square: int(table[column::width], 2) for column, square in enumerate(odds.risks)}


def _every_layout(odds: Odds, bit: dict[int, int], budget: SolverBudget) -> list[int]:
    """Each layout as the sum of its mines' bits, built up a clue at a time."""
    total = odds.weights.mines
    clues = [(clue.squares, clue.mines) for count in odds.weights.counts for clue in count.clues]
    layouts, undecided = [0], set(bit)
    for squares, mines in [*clues, (tuple(bit), total)]:
        covered = sum(map(bit.__getitem__, squares))
        fresh = [bit[square] for square in squares if square in undecided]
        undecided.difference_update(squares)
        longer: list[int] = []
        for layout in layouts:
            lacking = mines - (layout & covered).bit_count()
            if lacking >= 0 and 0 <= total - layout.bit_count() - lacking <= len(undecided):
                longer += [sum(chosen, layout) for chosen in combinations(fresh, lacking)]
                if len(longer) > _MOST_LISTED:
                    raise OverBudget
        budget.spend((len(layouts) + len(longer)) // 2)
        layouts = longer
    return layouts


def _dig(safe: Layouts, neighbours: Iterable[Layouts]) -> Dig:
    showing = [safe]
    for mined in neighbours:
        # Where this neighbour is a mine, the number goes up by one.
        showing = [
            same & ~mined | lower & mined
            for same, lower in zip([*showing, 0], [0, *showing], strict=True)
        ]
    return safe, sorted(filter(None, showing), key=int.bit_count, reverse=True)
