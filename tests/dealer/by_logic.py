"""A player who knows each kind of reasoning, with plain sets and none of the solver's code."""

from itertools import combinations

from minesweeper_tui import Level
from tests.neighbours import around
from tests.solver.check_steps import fits, shape_name


class Logician:
    """Each `by_` method gives the squares that its reasoning settles, and changes nothing."""

    def __init__(self, mines, first):
        self.level = Level.of(mines.shape, len(mines))
        self.mines, self.unknown = set(mines), set(mines.shape.all) - {first}
        self._opened = {first}

    @property
    def has_won(self):
        return self.unknown <= self.mines

    @property
    def clues(self):
        """For each unfinished number, the mines that it still needs, and its unknown squares."""
        touched = {at: around(self.level, at) & self.unknown for at in sorted(self._opened)}
        return {at: (len(on & self.mines), on) for at, on in touched.items() if on}

    def settle(self, squares):
        self.unknown -= squares
        self._opened |= squares - self.mines

    def use(self, *ways):
        """Settle all that these ways can, and say whether that wins."""
        while found := next(filter(None, (way() for way in ways)), None):
            self.settle(found)
        return self.has_won

    def by_one_number(self):
        return {at for need, on in self.clues.values() if need in (0, len(on)) for at in on}

    def by_the_bare_total(self):
        return set(self.unknown) if self.unknown.isdisjoint(self.mines) else set()

    def pairs(self):
        """Yield each two numbers that settle a square, with the squares that they settle."""
        for (one, (need, on)), (other, (more, others)) in combinations(self.clues.items(), 2):
            if (
                on & others
                and on != others
                and need - more in (len(on - others), -len(others - on))
            ):
                yield (one, other), on ^ others

    def by_two_numbers(self):
        return {at for _, settled in self.pairs() for at in settled}

    def name_of(self, pair):
        """A 1-2 that is the end of a 1-2-1 or a 1-2-2-1 goes by that name."""
        clues = self.clues
        name = shape_name(self.level, {at: clues[at] for at in pair})
        if name == "1-2":
            one, two = sorted(pair, key=lambda at: clues[at][0])
            down, across = two.row - one.row, two.col - one.col
            row = [one._make((one.row + n * down, one.col + n * across)) for n in range(4)]
            for length, longer in ((3, "1-2-1"), (4, "1-2-2-1")):
                part = {at: clues[at] for at in row[:length] if at in clues}
                if len(part) == length and shape_name(self.level, part) == longer:
                    return longer
        return name

    def is_reduced(self, pair):
        return any(around(self.level, at) & self.mines - self.unknown for at in pair)

    def by_a_triangle(self):
        clues = self.clues
        trios = (
            trio
            for trio in combinations(clues, 3)
            if all(other in around(self.level, one) for one, other in combinations(trio, 2))
        )
        return {at for trio in trios for at in _by_groups([clues[at] for at in trio])}

    def by_a_chain(self):
        return _by_groups(list(self.clues.values()))

    def by_supposing(self):
        return self._certain(total=None)

    def by_the_mine_count(self):
        return self._certain(total=(self.unknown, len(self.unknown & self.mines)))

    def _certain(self, total):
        """The squares that can't be the opposite of what they are."""
        limits = [(on, need, need) for need, on in self.clues.values()]
        edge = set().union(*(on for on, _, _ in limits))

        def can_hold(square, mines):
            return fits([*limits, ({square}, mines, mines)], total)

        found = {at for at in edge if not can_hold(at, int(at not in self.mines))}
        if total and (rest := self.unknown - edge):
            one = min(rest)  # The squares that touch no number are all alike.
            found |= set() if can_hold(one, int(one not in self.mines)) else rest
        return found


def _by_groups(clues):
    """Pass on how many mines groups can hold, from number to number, with no supposing."""
    known = {on: (need, need) for need, on in clues}

    def learn(group, least, most):
        before = known.get(group, (0, len(group)))
        after = max(least, before[0]), min(most, before[1])
        if after != before:
            known[group] = after

    while True:
        before = dict(known)
        for need, on in clues:
            for taken, least, most in _ways_to_take([g for g in before if g < on], before):
                rest = on - taken
                for part in {rest, *(rest & other for _, other in clues)}:
                    learn(part, need - most - len(rest - part), need - least)
        exact = {on: least for on, (least, most) in known.items() if least == most}
        settled = {at for on, mines in exact.items() if mines in (0, len(on)) for at in on}
        if settled or known == before:
            return settled


def _ways_to_take(groups, known):
    """Each choice of separate groups: its squares, and the least and the most that they hold."""
    ways = {(frozenset(), 0, 0)}
    for group in groups:
        least, most = known[group]
        ways |= {(on | group, a + least, b + most) for on, a, b in ways if on.isdisjoint(group)}
    return ways
