"""Splits clues into components, and counts the ways to lay each one's mines without listing them.

The sweep lays mines a group at a time. Ways that leave every clue needing the same have the same
future, so they are counted together. Two kinds of packed integer keep the inner loops short.

`Needs` has five bits for each clue: how many mines it still lacks.

    clue      c       b       a
           0 0010  0 0000  0 0001      a lacks one mine, and c lacks two
           ^ this bit turns on when a subtraction takes the clue below zero

`Ways` has one wide digit for each number of mines used: how many ways use that many.

    mines     3     2     1     0
           |  4  |  1  |  0  |  0  |   one way with two mines, and four with three

Adding two `Ways` pools them, shifting by a digit lays one more mine, and multiplying pairs every
start with every finish.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.counting.order import Group, narrowest_order
from minesweeper_tui.solver.limits import OverBudget, SolverBudget

Needs = int
Ways = int

_NEED_BITS = 5
_BELOW_ZERO = 1 << _NEED_BITS - 1
_LARGEST_GROUP = 8
_CHOICES = [[comb(size, mines) for mines in range(size + 1)] for size in range(_LARGEST_GROUP + 1)]
# Arithmetic on long integers counts as more steps, which bounds memory as well as time.
_BITS_PER_STEP = 600
_SQUARED_BITS_PER_STEP = 1_000_000
# A sweep keeps about 40 bytes for each step, so even the largest budget must not all go on one.
_MOST_SWEEP_STEPS = 15_000_000
# Looking for a better order costs about this much, so a sweep that is done sooner keeps its own.
_STEPS_A_GROUP_BEFORE_REORDERING = 500


class Component(NamedTuple):
    """Clues that are linked by the squares that they share."""

    clues: dict[int, Clue]
    groups: list[Group]
    """Its squares, in groups that touch the same clues, in the order that they are swept."""
    most_ways: int
    """There are no more ways than this to lay its mines."""


class Count(NamedTuple):
    """How many ways fit a component. Item `n` of each list counts those with `fewest + n` mines."""

    clues: list[Clue]
    squares: set[int]
    fewest: int
    ways: list[int]
    groups: list[tuple[list[int], list[int]]]
    """Each group's squares, and in how many of the ways any one of them is a mine."""

    def certainties(self) -> Iterator[tuple[int, bool]]:
        """The squares that are the same in every way, and whether each is a mine."""
        for squares, mined in self.groups:
            if mined == self.ways or not any(mined):
                for square in squares:
                    yield square, any(mined)


class Contradiction(Exception):
    """No way to lay mines fits the clues that are linked to this one."""

    def __init__(self, clue: Clue) -> None:
        self.clue = clue


class Stage(NamedTuple):
    """The state of a sweep just before it lays the mines of one group."""

    squares: list[int]
    one_mine: Needs
    starts: dict[Needs, Ways]


def count_all(clues: Sequence[Clue], budget: SolverBudget) -> list[Count]:
    return [count(component, budget) for component in components(clues, budget)]


def certainties(clues: Sequence[Clue], budget: SolverBudget) -> list[tuple[int, bool]]:
    """The squares that these clues settle, and whether each is a mine."""
    return [pair for count in count_all(clues, budget) for pair in count.certainties()]


def contradict(clues: Sequence[Clue], budget: SolverBudget) -> bool:
    try:
        count_all(clues, budget)
    except Contradiction:
        return True
    return False


def components(clues: Sequence[Clue], budget: SolverBudget) -> Iterator[Component]:
    """Split the clues, each of which must have a square, and order each part for its sweep.

    A sweep costs more the more clues are half done, so the order always goes on with the clue
    that is nearest to being finished.
    """
    squares_of = _groups(clues, budget)
    groups_of: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for keys in squares_of:
        for key in keys:
            groups_of[key].append(keys)
    unswept = [len(clue.squares) for clue in clues]
    for start in range(len(clues)):
        if not unswept[start]:
            continue
        members, groups, most_ways = {}, [], 1
        begun = {start}
        while begun:
            budget.spend(6 + len(begun) // 8)
            current = min(begun, key=unswept.__getitem__)
            members[current] = clues[current]
            most_ways *= comb(unswept[current], unswept[current] // 2)
            for keys in groups_of[current]:
                if squares := squares_of.pop(keys, None):
                    groups.append((squares, keys))
                    begun.update(keys)
                    for key in keys:
                        unswept[key] -= len(squares)
            begun.remove(current)
        yield Component(members, groups, most_ways)


def _groups(clues: Sequence[Clue], budget: SolverBudget) -> dict[tuple[int, ...], list[int]]:
    """The squares that touch each combination of clues. A clue's key is its place in the list."""
    budget.spend(4 * len(clues))
    keys_of: dict[int, tuple[int, ...]] = defaultdict(tuple)
    for key, clue in enumerate(clues):
        for square in clue.squares:
            keys_of[square] += (key,)
    squares_of = defaultdict(list)
    for square, keys in keys_of.items():
        squares_of[keys].append(square)
    return squares_of


def count(component: Component, budget: SolverBudget) -> Count:
    """Count a component's ways. Each clue must need between 0 mines and one for each square."""
    clues = list(component.clues.values())
    stages, ways, digit = _sweep_in_a_good_order(component, budget)
    if not ways:
        raise Contradiction(clues[0])
    fewest = ((ways & -ways).bit_length() - 1) // digit
    places = range(fewest * digit, ways.bit_length(), digit)
    full = (1 << digit) - 1
    budget.spend(len(stages) * len(places) * (1 + ways.bit_length() // _BITS_PER_STEP) // 4)
    groups = [
        (squares, [mined >> place & full for place in places])
        for squares, mined in _backward(stages, digit, ways.bit_length(), budget)
    ]
    covered = {square for stage in stages for square in stage.squares}
    return Count(clues, covered, fewest, [ways >> place & full for place in places], groups)


def _sweep_in_a_good_order(
    component: Component, budget: SolverBudget
) -> tuple[list[Stage], Ways, int]:
    if not budget.may_reorder:
        return sweep(component, budget)
    try:
        steps = _STEPS_A_GROUP_BEFORE_REORDERING * len(component.groups)
        return sweep(component, budget, min(steps, _MOST_SWEEP_STEPS))
    except OverBudget:
        groups = narrowest_order(component.groups, component.clues, budget)
        return sweep(component._replace(groups=groups), budget)


def sweep(
    component: Component, budget: SolverBudget, most_steps: int | None = None
) -> tuple[list[Stage], Ways, int]:
    """Lay mines group by group. Returns the stages, the complete ways, and the bits in a digit."""
    # A digit has to hold the mines in a group, added up over every way.
    digit = (component.most_ways * _LARGEST_GROUP).bit_length()
    needs_bits = _NEED_BITS * len(component.clues)
    budget.spend(len(component.groups) * (4 + needs_bits // 100))
    field = dict(zip(component.clues, range(0, needs_bits, _NEED_BITS), strict=True))
    needs = room = below_zero = 0
    for key, clue in component.clues.items():
        needs |= clue.mines << field[key]
        room |= len(clue.squares) << field[key]
        below_zero |= _BELOW_ZERO << field[key]

    stages, spent = [], 0
    reached = {needs: 1}
    for squares, keys in component.groups:
        one_mine = 0
        for key in keys:
            one_mine |= 1 << field[key]
        room -= len(squares) * one_mine
        stages.append(Stage(squares, one_mine, reached))
        choices = _CHOICES[len(squares)]
        bits = needs_bits + next(iter(reached.values())).bit_length()
        budget.spend(steps := len(reached) * len(choices) * (1 + bits // _BITS_PER_STEP))
        if (spent := spent + steps) > (most_steps or _MOST_SWEEP_STEPS):
            raise OverBudget
        starts, reached = reached, {}
        for needs, ways in starts.items():
            for choice in choices:
                # No clue may get too many mines, or lack more than it has room for.
                if not (needs | room - needs) & below_zero:
                    reached[needs] = reached.get(needs, 0) + ways * choice
                needs -= one_mine
                ways <<= digit
        if not reached:
            return [], 0, digit
    return stages, reached[0], digit


def _backward(
    stages: list[Stage], digit: int, ways_bits: int, budget: SolverBudget
) -> Iterator[tuple[list[int], Ways]]:
    """Each group's squares, and the complete ways in which any one of them is a mine."""
    product_steps = 1 + ways_bits * ways_bits // _SQUARED_BITS_PER_STEP
    reached = {0: 1}
    for squares, one_mine, starts in reversed(stages):
        choices = _CHOICES[len(squares)]
        budget.spend(len(reached) * len(choices) * product_steps)
        finishes, reached, mined = reached, {}, 0
        for needs, ways in finishes.items():
            for mines, choice in enumerate(choices):
                if needs in starts:
                    onward = ways * choice << mines * digit
                    reached[needs] = reached.get(needs, 0) + onward
                    if mines:
                        mined += starts[needs] * onward * mines
                needs += one_mine
        yield squares, mined // len(squares)
