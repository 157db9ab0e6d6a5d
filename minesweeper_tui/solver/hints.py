"""The next square to dig, and why."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from minesweeper_tui.engine.errors import BadInput, Check
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import percent
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.chances import solve, without_total
from minesweeper_tui.solver.guess import best_guess, first_square, is_forced_pair, rough_guess
from minesweeper_tui.solver.limits import TooTangled
from minesweeper_tui.solver.odds import Odds
from minesweeper_tui.solver.proofs import Proof, Prover
from minesweeper_tui.solver.reasons import reason

_SQUARE_NAME = re.compile(r"\b[A-Z]+[0-9]+\b")


class HintKind(StrEnum):
    SAFE = "safe"
    GUESS = "guess"
    MINE = "mine"


@dataclass(frozen=True, slots=True)
class Hint:
    """A claim about one square, with the evidence that is enough to prove it."""

    square: Square
    kind: HintKind
    reason: str
    chance: Fraction | None
    """The chance of a mine, or None when it is not exactly known."""
    exact: bool = True
    numbers: tuple[Square, ...] = ()
    """The open numbers to look at."""
    mines: tuple[Square, ...] = ()
    """The provable mines that the reason relies on."""
    uses_total: bool = False
    because: tuple[Hint, ...] = ()
    """Why each of `mines` is a mine, then the mines that those rely on, and so on, each once.

    The list is flat: the hints in it have no `because` of their own.
    """

    def describe(self, name: Namer) -> str:
        """The reason, with each square written by `name`."""
        return _SQUARE_NAME.sub(lambda found: name(Square.parse(found[0])), self.reason)


def hint(position: Position, near: Square | None = None, *, check: Check | None = None) -> Hint:
    """The safe square with the simplest reason, nearest to `near`; failing that, the best guess.

    Raises `ImpossiblePosition` if no layout fits, and `BadInput` if only mines are left.
    """
    odds, certain, local = _knowledge(position, check)
    if certain.safe:
        return _proved(position, local, certain.safe, near, check, mine=False)
    if len(position.hidden) == position.level.mines:
        raise BadInput("There is nothing left to dig: every safe square is open.")
    if odds is None:
        square = rough_guess(position, certain.mines)
        text = (
            "This position is too tangled to work out exactly, so a safe square may exist. "
            f"As an estimate only, {square} looks the least risky."
        )
        return Hint(square, HintKind.GUESS, text, None, exact=False)
    if not position.opened:
        square = first_square(position.level)
        text = f"Nothing is open yet, so there is nothing to go on. {square} is a good first dig."
    else:
        square = best_guess(position, odds, check)
        text = _why_guess(position, odds, square)
    return Hint(square, HintKind.GUESS, text, odds.chance(square))


def explain(position: Position, square: Square, *, check: Check | None = None) -> Hint | None:
    """The simplest reason why a hidden square is safe or is a mine, or None if it isn't certain."""
    _, certain, local = _knowledge(position, check)
    if square not in certain.safe | certain.mines:
        return None
    goal = position.level.shape.only(square)
    return _proved(position, local, goal, None, check, mine=square in certain.mines)


def _knowledge(position: Position, check: Check | None) -> tuple[Odds | None, Certain, Certain]:
    """The odds if they are within the bound, all that is certain, and what is without the total."""
    try:
        odds = solve(position, check=check)
    except TooTangled as tangled:
        certain = Certain(tangled.safe, tangled.mines)
        return None, certain, certain
    return odds, Certain(odds.safe, odds.mines), without_total(odds.settled, odds.weights.counts)


def _proved(
    position: Position,
    local: Certain,
    goals: SquareSet,
    near: Square | None,
    check: Check | None,
    *,
    mine: bool,
) -> Hint:
    prover = Prover(position, local, check)
    claim = prover.simplest(goals, near, mine=mine)
    because = []
    queue, seen = list(claim.relies_on), set(claim.relies_on)
    for square in queue:
        if check:
            check()
        proof = prover.proof_of_mine(square)
        because.append(_worded(position, proof))
        queue += [other for other in proof.relies_on if other not in seen]
        seen.update(proof.relies_on)
    return replace(_worded(position, claim), because=tuple(because))


def _worded(position: Position, proof: Proof) -> Hint:
    square_at = position.level.shape.square
    return Hint(
        square_at(proof.square),
        HintKind.MINE if proof.mine else HintKind.SAFE,
        reason(position, proof),
        Fraction(proof.mine),
        numbers=tuple(sorted(square_at(clue.at) for clue in proof.clues)),
        mines=tuple(map(square_at, proof.relies_on)),
        uses_total=proof.uses_total,
    )


def _why_guess(position: Position, odds: Odds, square: Square) -> str:
    opening = "No square is provably safe, so this is a true guess."
    if is_forced_pair(position, square, odds):
        return f"{opening} {square} is half of a 50/50 that nothing can ever settle: a 50% risk."
    risk = percent(odds.risk(square))
    if percent(float(odds.lowest)) == risk:
        return f"{opening} The best is {square}, where the risk of a mine is {risk}."
    return (
        f"{opening} The best is {square}, with a risk of {risk}: "
        "not the lowest, but it does more to help you win."
    )
