"""Finds the simplest proof that a square is safe, or is a mine."""

from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import suppress
from typing import NamedTuple

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Numbers
from minesweeper_tui.solver.counting.clues import Clue, overlaps, read_clues
from minesweeper_tui.solver.counting.count import certainties, contradict
from minesweeper_tui.solver.counting.weights import Weights
from minesweeper_tui.solver.limits import OverBudget, SolverBudget
from minesweeper_tui.solver.proof.evidence import ClueSet, smallest_clue_sets, trimmed
from minesweeper_tui.solver.proof.frontier import Frontier
from minesweeper_tui.solver.proof.patterns import Pattern, is_triangle, long_row, pair_pattern
from minesweeper_tui.solver.proof.step_writer import (
    StepWriter,
    along_a_row,
    by_one_or_two,
    one_of_each_kind,
)
from minesweeper_tui.solver.proof.steps import TOTAL, Remainder, Step, StepKind

_MOST_SEARCH_STEPS = 500_000
_MOST_TRIMMING_STEPS = 250_000
_MOST_WRITING_STEPS = 500_000
_MOST_COUNTING_STEPS = 100_000
_MOST_SQUARES_COMPARED = 8


class Proof(NamedTuple):
    """One piece of reasoning, from some numbers and some mines that were proved before it."""

    square: int
    mine: bool
    pattern: Pattern
    clues: ClueSet
    """What the numbers say once the mines in `relies_on` are taken off."""
    relies_on: tuple[int, ...] = ()
    last_step: Step | None = None
    """The last step, if a search found it. Otherwise `steps` works it out when asked."""

    @property
    def uses_total(self) -> bool:
        return self.pattern is Pattern.MINE_COUNT

    def steps(self) -> list[Step]:
        if self.last_step:
            return self.last_step.in_order()
        if len(self.clues) > 2:
            return along_a_row(self.clues, self.square).in_order()
        return by_one_or_two(self.clues, self.square, mine=self.mine).in_order()

    def settles(self, check: CancelCheck | None = None) -> list[tuple[int, bool]]:
        """Every square that its numbers settle, and whether each is a mine."""
        with suppress(OverBudget):
            return certainties(self.clues, SolverBudget(_MOST_COUNTING_STEPS, check))
        return [(self.square, self.mine)]

    def clears(self, last: Step) -> set[int]:
        """Every square that its steps show to be safe, given the last of them."""
        if self.mine:
            return set()
        if last.clue and last.uses_total:  # The count names one square, but leaves none for any.
            return set(Remainder(last.clue, last.given).squares)
        if self.pattern in (Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE):  # Both ends are alike.
            return {square for square, mine in self.settles() if not mine}
        return set(last.squares)

    def cited_by(self, step: Step) -> list[int]:
        """The places of the clues that a step rests on. A conclusion cites all that led to it."""
        if step.kind is StepKind.TOO_LONG:
            places = sorted(clue.at for clue in self.clues)
            return [TOTAL, *places] if self.uses_total else places
        steps = step.earlier if step.kind is StepKind.CONCLUDE else [step]
        return sorted({step.clue.at for step in steps if step.clue})


class Argument(NamedTuple):
    """A proof, and the proofs of all the mines that it rests on, except those taken on trust."""

    position: Position
    claim: Proof
    supports: tuple[Proof, ...]

    @property
    def square(self) -> Square:
        return self.position.level.shape.square(self.claim.square)


class Prover:
    """Reasons as a player would, trying more numbers at once only when fewer run out.

    A proof may rely only on mines from earlier proofs, so none is circular.
    """

    def __init__(
        self, position: Position, known: SquareSet | None = None, check: CancelCheck | None = None
    ) -> None:
        """The mines in `known` are taken on trust, and need no proof."""
        self._position, self._check = position, check
        self._shape = position.level.shape
        self._known = known or self._shape.none
        self._frontier = Frontier(position, self._known)
        self._budget = SolverBudget(_MOST_SEARCH_STEPS, check)
        self.hard_mines: dict[int, Proof] = {}
        """The mines that took more than one number, in the order found."""

    def by_numbers(self, goals: Sequence[int]) -> Proof | None:
        """The simplest proof of any goal without the total. `goals` must be nearest first.

        Raises `OverBudget`.
        """
        for square in goals:
            if self._frontier.is_mine(square):
                return self.proof_of_mine(square)
            if not self.hard_mines and (proofs := self.by_one_number([square])):
                return self._simplest(proofs)[square]
        wanted = set(goals)
        while proofs := self.by_one_number(goals) or self.by_several(goals, wanted):
            simplest = self._simplest(proofs)
            if reached := [simplest[square] for square in goals if square in simplest]:
                return min(reached, key=self._reading_cost)
            self._learn(simplest)
        return None

    def by_one_number(self, squares: Iterable[int]) -> list[Proof]:
        """Each way in which a number that has all its mines clears one of these squares."""
        frontier = self._frontier
        return [
            self._proof(square, False, Pattern.ONE_NUMBER, (clue,))
            for square in squares
            if not frontier.is_mine(square)
            for clue in map(frontier.clue, frontier.numbers_by(square))
            if not clue.mines
        ]

    def by_several(self, around: Iterable[int], goals: Set[int]) -> list[Proof]:
        """The proofs with the fewest numbers of any goal, or of any mine, linked to these squares.

        Raises `OverBudget`.
        """
        clues = self._frontier.linked(around)
        self._budget.spend(8 * len(clues))
        if proofs := list(self._by_pairs(clues, goals)):
            return proofs
        certain = certainties(clues, self._budget)
        if goals and not any(square in goals for square, _ in certain):
            return []
        # A mine is worth finding on the way to a goal, or ready for a count against the total.
        wanted = {square for square, mine in certain if mine or square in goals}
        return [
            self._written(cited, square, mine)
            for cited, square, mine in smallest_clue_sets(clues, wanted, self._budget)
        ]

    def by_count(self, goals: Sequence[int], *, mine: bool) -> Proof:
        """Prove one of `goals` with the mine total. They must be certain, and nearest first."""
        frontier = self._position.opened.spread() & self._position.hidden
        with suppress(OverBudget):
            while proofs := self.by_several(frontier.indices(), set()):
                self._learn(self._simplest(proofs))
        mines, clues, total = self._whole_board()
        squares = one_of_each_kind(clues, goals)[:_MOST_SQUARES_COMPARED]
        last = self._writer(clues, total).write(squares, mine=mine)
        if last.kind is StepKind.TOO_LONG:
            clues = self._needed_for_count(clues, total, goals[0], mine)
            last = self._writer(clues, total).write(goals[:1], mine=mine)
        square = next(square for square in squares if square in last.squares)
        return Proof(square, mine, Pattern.MINE_COUNT, _used(clues, last), mines, last)

    def by_trimming(self, square: int, *, mine: bool) -> Proof:
        """Prove a square that the numbers settle, when the search for the fewest has given up."""
        budget = SolverBudget(_MOST_TRIMMING_STEPS, self._check)
        linked, opposite = self._frontier.linked([square]), _opposite(square, mine)
        cited = trimmed(linked, lambda some: contradict([opposite, *some], budget))
        return self._written(tuple(cited), square, mine)

    def with_supports(self, claim: Proof) -> Argument:
        supports = []
        queue, seen = list(claim.relies_on), set(claim.relies_on)
        for square in queue:
            if self._check:
                self._check()
            proof = self.proof_of_mine(square)
            supports += [proof] if proof.clues else []
            queue += [other for other in proof.relies_on if other not in seen]
            seen.update(proof.relies_on)
        return Argument(self._position, claim, tuple(supports))

    def proof_of_mine(self, square: int) -> Proof:
        """The proof that this square is a mine. It has no clues if the mine was taken on trust."""
        if square in self.hard_mines:
            return self.hard_mines[square]
        full = map(self._frontier.unreduced, self._frontier.full_numbers_by(square))
        smallest = sorted(full, key=lambda clue: clue.mines)[:1]
        return Proof(square, True, Pattern.ONE_NUMBER, tuple(smallest))

    def lineage(self, proof: Proof) -> list[Proof]:
        """This proof, and those of the mines in `hard_mines` that it rests on."""
        proofs = {proof.square: proof}
        queue = list(proof.relies_on)
        for square in queue:
            if square in self.hard_mines and square not in proofs:
                proofs[square] = self.hard_mines[square]
                queue += self.hard_mines[square].relies_on
        return list(proofs.values())

    def _by_pairs(self, clues: list[Clue], goals: Set[int]) -> Iterator[Proof]:
        """The proofs by two numbers. A 1-2 that is part of a longer row is told as that row."""
        stride, by_place = self._shape.stride, {clue.at: clue for clue in clues}
        for light, heavy, safe, mines in overlaps(clues, self._budget):
            pattern = pair_pattern(light, heavy, self._shape)
            cited: ClueSet = (light, heavy)
            if pattern is Pattern.ONE_TWO and (row := long_row(light, heavy, by_place, stride)):
                pattern, cited = row
                # The mine past the 2 is the one that the 1 at the far end needs.
                far = cited[-1] if cited[0] is light else cited[0]
                safe = [square for square in far.squares if square not in mines]
            for square in (*filter(goals.__contains__, safe), *mines):
                yield self._proof(square, square in mines, pattern, cited)

    def _written(self, cited: ClueSet, square: int, mine: bool) -> Proof:
        last = self._writer(cited, None).write([square], mine=mine)
        cited = _used(cited, last)
        if last.kind is not StepKind.BOUND:
            pattern = Pattern.SUPPOSING
        elif len(cited) == 1:
            pattern = Pattern.ONE_NUMBER
        elif len(cited) == 2:
            light, heavy = sorted(cited, key=lambda clue: clue.mines)
            pattern = pair_pattern(light, heavy, self._shape)
        else:
            numbers = [clue.at for clue in cited]
            pattern = Pattern.TRIANGLE if is_triangle(numbers, self._shape) else Pattern.CHAIN
        return self._proof(square, mine, pattern, cited)._replace(last_step=last)

    def _proof(self, square: int, mine: bool, pattern: Pattern, clues: ClueSet) -> Proof:
        mines = self._frontier.mines_by(clue.at for clue in clues)
        return Proof(square, mine, pattern, clues, mines)

    def _simplest(self, proofs: list[Proof]) -> dict[int, Proof]:
        """The best proof of each square."""

        def difficulty(proof: Proof) -> tuple[int, ...]:
            hardest = max(earlier.pattern.rank for earlier in self.lineage(proof))
            effort = proof.last_step.effort if proof.last_step else 0
            looked_at = sum(len(clue.squares) for clue in proof.clues)
            return *self._reading_cost(proof), hardest, effort, len(proof.relies_on), looked_at

        ranked = sorted(proofs, key=difficulty) if len(proofs) > 1 else proofs
        return {proof.square: proof for proof in reversed(ranked)}

    def _reading_cost(self, proof: Proof) -> tuple[int, int]:
        """Count a proof's suppositions, then its parts. A lower cost beats a nearer square."""
        lineage = self.lineage(proof)
        return sum(earlier.pattern is Pattern.SUPPOSING for earlier in lineage), len(lineage)

    def _learn(self, mines: dict[int, Proof]) -> None:
        self.hard_mines |= mines
        self._frontier.add_mines(mines)

    def _whole_board(self) -> tuple[tuple[int, ...], list[Clue], Clue]:
        """Every mine known so far, every clue, and the total as one more clue."""
        position, hidden = self._position, self._position.hidden
        plain = Numbers(position).met_by(hidden).spread()
        mines = (plain | self._known | self._shape.at(self.hard_mines)) & hidden
        total = Clue(TOTAL, tuple((hidden - mines).indices()), position.level.mines - len(mines))
        return tuple(mines.indices()), read_clues(position, hidden - mines, mines), total

    def _needed_for_count(
        self, clues: list[Clue], total: Clue, square: int, mine: bool
    ) -> list[Clue]:
        budget = SolverBudget(_MOST_TRIMMING_STEPS, self._check)
        square_at, opposite = self._shape.square, _opposite(square, mine)

        def enough(some: list[Clue]) -> bool:
            anywhere = Weights([], len(total.squares), total.mines, budget)
            return not anywhere.given([opposite, *some], budget)

        distance = square_at(square).distance
        return trimmed(sorted(clues, key=lambda clue: distance(square_at(clue.at))), enough)

    def _writer(self, clues: Sequence[Clue], total: Clue | None) -> StepWriter:
        return StepWriter(clues, total, SolverBudget(_MOST_WRITING_STEPS, self._check))


def _used(clues: Sequence[Clue], last: Step) -> ClueSet:
    cited = {step.clue for step in last.in_order()}
    return tuple(clue for clue in clues if clue in cited or last.kind is StepKind.TOO_LONG)


def _opposite(square: int, mine: bool) -> Clue:
    return Clue.safe(square) if mine else Clue.mine(square)
