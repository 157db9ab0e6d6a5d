"""Finds the simplest proof that a square is safe, or is a mine."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Certain, Numbers
from minesweeper_tui.solver.clues import Clue, Neighbours, by_square, read_clues
from minesweeper_tui.solver.count import contradict
from minesweeper_tui.solver.evidence import linked, needed
from minesweeper_tui.solver.limits import OverBudget, SolverBudget
from minesweeper_tui.solver.odds import nearest
from minesweeper_tui.solver.steps import Step, smallest_steps
from minesweeper_tui.solver.weights import Weights

_MOST_SEARCH_STEPS = 500_000
_MOST_TRIMMING_STEPS = 250_000


class Proof(NamedTuple):
    """One step of reasoning, from some numbers and some mines that were proved before it."""

    square: int
    mine: bool
    clues: tuple[Clue, ...]
    """What the numbers say once the mines in `relies_on` are counted."""
    relies_on: tuple[int, ...] = ()
    uses_total: bool = False


class Argument(NamedTuple):
    """A claim, then why each mine that it relies on is one, and so on, each mine once."""

    position: Position
    claim: Proof
    supports: tuple[Proof, ...]

    @property
    def square(self) -> Square:
        return self.position.level.shape.square(self.claim.square)


class Prover:
    """Reasons as a player would, trying a harder kind of step only when the easier ones run out.

    A step may rely only on mines from earlier steps, so no proof is circular.
    """

    def __init__(self, position: Position, local: Certain, check: Check | None) -> None:
        """`local` is what the numbers prove without the total: nothing else is worth trying."""
        self._position, self._local, self._check = position, local, check
        self._shape = position.level.shape
        self._numbers = Numbers(position)
        full = self._numbers.met_by(position.hidden)
        self._full_numbers = Neighbours(full)
        self._hidden = Neighbours(position.hidden)
        self._harder_mines: dict[int, Proof] = {}
        self._plain_mines = full.spread() & position.hidden
        self._set_mines(self._plain_mines)

    def argue(self, goals: SquareSet, near: Square | None, *, mine: bool) -> Argument:
        claim, supports = self.simplest(goals, near, mine=mine), []
        queue, seen = list(claim.relies_on), set(claim.relies_on)
        for square in queue:
            if self._check:
                self._check()
            supports.append(proof := self.proof_of_mine(square))
            queue += [other for other in proof.relies_on if other not in seen]
            seen.update(proof.relies_on)
        return Argument(self._position, claim, tuple(supports))

    def simplest(self, goals: SquareSet, near: Square | None = None, *, mine: bool) -> Proof:
        """Prove the easiest, and then the nearest, of these certain mines or safe squares."""
        if plain := goals & self._plain_mines:
            return self.proof_of_mine(self._shape.index(nearest(plain, near)))
        local = goals & (self._local.safe | self._local.mines)
        budget = SolverBudget(_MOST_SEARCH_STEPS, self._check)
        with suppress(OverBudget):
            while steps := self._by_one_number(local, near) or self._by_several(local, budget):
                proofs = self._plainest(steps)
                proved = self._shape.at(proofs)
                if proved & local:
                    return proofs[self._shape.index(nearest(proved & local, near))]
                self._harder_mines |= proofs
                self._set_mines(self._mines | proved)
        return self._by_trimming(nearest(local or goals, near), mine=mine, uses_total=not local)

    def proof_of_mine(self, square: int) -> Proof:
        """The proof of a mine that another proof relies on."""
        if square in self._harder_mines:
            return self._harder_mines[square]
        shown = self._position.numbers
        at = min(self._full_numbers.of(square), key=shown.__getitem__)
        return Proof(square, True, (Clue(at, self._hidden.of(at), shown[at]),))

    def _set_mines(self, mines: SquareSet) -> None:
        self._mines = mines
        self._mines_by = Neighbours(mines).of
        self._unknown = self._position.hidden - mines

    def _by_one_number(self, goals: SquareSet, near: Square | None) -> list[Step]:
        finished = self._numbers.met_by(self._mines)
        safe = finished.spread() & goals
        if not safe:
            return []
        square = self._shape.index(nearest(safe, near))
        around = Neighbours(self._unknown).of
        return [
            Step(square, False, (Clue(at, around(at), 0),))
            for at in Neighbours(finished).of(square)
        ]

    def _by_several(self, goals: SquareSet, budget: SolverBudget) -> list[Step]:
        """Steps to the goals, or to mines that may lead to them.

        With no goals this finds every mine that it can, ready for a count against the total.
        """
        clues = read_clues(self._position, self._unknown, self._mines)
        budget.spend(8 * len(clues))
        if goals:
            clues = linked(goals.indices(), by_square(clues))
        in_reach = {square for clue in clues for square in clue.squares}
        wanted = in_reach.intersection((goals | self._local.mines).indices())
        return smallest_steps(clues, wanted, budget)

    def _plainest(self, steps: Iterable[Step]) -> dict[int, Proof]:
        """For each square, the step that relies on the fewest mines, then looks at the least."""
        proofs = [Proof(*step, self._mines_touching(step.clues)) for step in steps]
        proofs.sort(
            key=lambda proof: (len(proof.relies_on), sum(len(c.squares) for c in proof.clues))
        )
        return {proof.square: proof for proof in reversed(proofs)}

    def _by_trimming(self, goal: Square, *, mine: bool, uses_total: bool) -> Proof:
        """Start from every number, and drop those without which the goal is still certain."""
        square = self._shape.index(goal)
        budget = SolverBudget(_MOST_TRIMMING_STEPS, self._check)
        clues = read_clues(self._position, self._unknown, self._mines)
        left = self._position.level.mines - len(self._mines)
        opposite = Clue.safe(square) if mine else Clue.mine(square)

        def enough(some: list[Clue]) -> bool:
            if uses_total:
                return not Weights([], len(self._unknown), left, budget).given(
                    [opposite, *some], budget
                )
            return contradict([opposite, *some], budget)

        if uses_total:
            clues.sort(key=lambda clue: goal.distance(self._shape.square(clue.at)))
        else:
            clues = linked([square], by_square(clues))
        cited = tuple(needed(clues, enough))
        mines = tuple(self._mines.indices()) if uses_total else self._mines_touching(cited)
        return Proof(square, mine, cited, mines, uses_total)

    def _mines_touching(self, clues: Iterable[Clue]) -> tuple[int, ...]:
        return tuple(sorted({mine for clue in clues for mine in self._mines_by(clue.at)}))
