"""One step of a proof: a group of squares, how many mines it holds, and from what."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from minesweeper_tui.solver.counting.clues import Clue

TOTAL = -1
"""The `at` of the clue that says how many mines are left on the whole board."""


class StepKind(Enum):
    BOUND = auto()
    """Take the `given` groups off one clue, and see what is left for these squares."""
    SUPPOSE = auto()
    CONTRADICTION = auto()
    """The `given` groups put too many mines by one clue, or leave it too little room."""
    CONCLUDE = auto()
    """`given` is a supposition and its contradiction, so the opposite is true."""
    EXCLUDE = auto()
    """`given` is a supposition about one square, and a conclusion about it and this one."""
    TOO_LONG = auto()
    """The step is true, but its proof is too long to show."""


@dataclass(frozen=True, eq=False)
class Step:
    """`squares` hold at least `least` mines and at most `most`.

    If the step proves only one bound, then `least` is 0 or `most` is the number of squares.
    """

    kind: StepKind
    squares: frozenset[int]
    least: int
    most: int
    clue: Clue | None = None
    given: tuple[Step, ...] = ()
    """The earlier steps that it uses. If it has a clue, no two share any of that clue's squares."""

    @classmethod
    def settling(cls, kind: StepKind, squares: Collection[int], *given: Step, mine: bool) -> Step:
        mines = len(squares) if mine else 0
        return cls(kind, frozenset(squares), mines, mines, None, given)

    @property
    def all_safe(self) -> bool:
        return self.most == 0

    @property
    def all_mines(self) -> bool:
        return self.least == len(self.squares)

    @property
    def settled(self) -> bool:
        return self.all_safe or self.all_mines

    @property
    def exact(self) -> bool:
        return self.least == self.most

    @property
    def uses_total(self) -> bool:
        return self.clue is not None and self.clue.at == TOTAL

    @cached_property
    def earlier(self) -> frozenset[Step]:
        """Every step that this one rests on."""
        return frozenset(self.given).union(*(step.earlier for step in self.given))

    @cached_property
    def settled_before(self) -> tuple[Step, ...]:
        """The earlier steps that settle their squares, bar those of a finished supposition."""
        if self.kind is StepKind.CONCLUDE:
            return ()
        steps = (seen for step in self.given for seen in (*step.settled_before, step))
        return tuple(dict.fromkeys(step for step in steps if step.settled))

    @cached_property
    def hypothetical(self) -> bool:
        """Whether it is a supposition, or holds only under one."""
        if self.kind in (StepKind.SUPPOSE, StepKind.CONCLUDE):
            return self.kind is StepKind.SUPPOSE
        return any(step.hypothetical for step in self.given)

    @cached_property
    def effort(self) -> int:
        """How hard the whole proof is to follow: mostly, how many steps it takes."""
        steps = (self, *self.earlier)
        return sum((10 if step.exact else 11) + max(0, len(step.given) - 1) for step in steps)

    def part_by(self, clue: Clue) -> Step:
        """This step, cut down to the clue's squares. Only a settled group may reach beyond them."""
        inside = self.squares.intersection(clue.squares)
        if len(inside) == len(self.squares):
            return self
        mines = len(inside) if self.all_mines else 0
        return Step(self.kind, inside, mines, mines, self.clue, self.given)

    def in_order(self) -> list[Step]:
        """The whole proof, each step after those that it uses and soon before its own use."""
        return list(self._depth_first(set()))

    def _depth_first(self, seen: set[Step]) -> Iterator[Step]:
        seen.add(self)
        given = list(self.given)
        if self.kind is StepKind.CONCLUDE:
            # Tell what holds anyway, and only then suppose.
            given[:0] = given[-1]._facts_behind()
        for step in given:
            if step not in seen:
                yield from step._depth_first(seen)
        yield self

    def _facts_behind(self) -> list[Step]:
        if not self.hypothetical:
            return [self]
        return [fact for step in self.given for fact in step._facts_behind()]


class Remainder:
    """What a clue says about its other squares, once some groups are taken off it."""

    def __init__(self, clue: Clue, given: Sequence[Step] = ()) -> None:
        self.clue, self.given = clue, tuple(given)
        self.parts = [step.part_by(clue) for step in given]
        self.squares = frozenset(clue.squares).difference(*(part.squares for part in self.parts))
        self.least = clue.mines - sum(part.most for part in self.parts)
        self.most = clue.mines - sum(part.least for part in self.parts)

    @property
    def too_many(self) -> bool:
        return self.most < 0

    @property
    def too_few(self) -> bool:
        return self.least > len(self.squares)

    def at_most(self, squares: frozenset[int]) -> Step:
        return self._bound(squares, 0, min(self.most, len(squares)))

    def at_least(self, squares: frozenset[int]) -> Step:
        elsewhere = len(self.squares) - len(squares)
        return self._bound(squares, max(0, self.least - elsewhere), len(squares))

    def contradiction(self) -> Step:
        clue = self.clue
        squares = frozenset(clue.squares)
        return Step(StepKind.CONTRADICTION, squares, clue.mines, clue.mines, clue, self.given)

    def _bound(self, squares: frozenset[int], least: int, most: int) -> Step:
        if self.least == self.most and len(squares) == len(self.squares):
            least = most = self.least
        return Step(StepKind.BOUND, squares, least, most, self.clue, self.given)
