"""The next square to dig, and why: as a `Hint` for programs, and as pages for players."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.reasons import reason
from minesweeper_tui.engine.errors import BadInput, Check
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import listed, percent
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.proofs import Argument, Proof

_MOST_NAMED = 5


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
    """Why each of `mines` is a mine, then the mines that those rely on, in one flat list."""


def hint(position: Position, near: Square | None = None, *, check: Check | None = None) -> Hint:
    """The safe square with the simplest reason, nearest to `near`; failing that, the best guess.

    Raises `ImpossiblePosition` if no layout fits, and `BadInput` if only mines are left.
    """
    return best_hint(Analysis(position, check), near)


def best_hint(analysis: Analysis, near: Square | None = None, name: Namer = str) -> Hint:
    if argument := analysis.simplest_safe(near):
        return worded(argument, name)
    if len(analysis.position.hidden) == analysis.position.level.mines:
        raise BadInput("There is nothing left to dig: every safe square is open.")
    square = analysis.guess()
    text, chance = _why_guess(analysis, square, name), analysis.chance(square)
    return Hint(square, HintKind.GUESS, text, chance, exact=analysis.odds is not None)


def worded(argument: Argument, name: Namer = str) -> Hint:
    square_at = argument.position.level.shape.square

    def one(proof: Proof) -> Hint:
        return Hint(
            square_at(proof.square),
            HintKind.MINE if proof.mine else HintKind.SAFE,
            reason(argument.position, proof, name),
            Fraction(proof.mine),
            numbers=tuple(sorted(square_at(clue.at) for clue in proof.clues)),
            mines=tuple(map(square_at, proof.relies_on)),
            uses_total=proof.uses_total,
        )

    return replace(one(argument.claim), because=tuple(map(one, argument.supports)))


def hint_pages(
    analysis: Analysis, flags: SquareSet, near: Square | None, name: Namer = str
) -> list[Page]:
    """Whether a square is safe; where to look; the square and why; why its mines are mines."""
    best = best_hint(analysis, near, name)
    if best.kind is HintKind.GUESS:
        return pages_of(best)
    first = Page("There is a safe square.")
    look = Page(_where_to_look(analysis.position, best, name), best.numbers)
    claim, *rest = pages_of(best, name)
    if wrong := analysis.wrong_flags(flags):
        flag = min(wrong, key=best.square.distance)
        warning = f"Your flag at {name(flag)} is wrong: that square is provably safe."
        first = Page(f"{first.text} {warning}", safe=(flag,))
        if flag == best.square:
            claim = claim.saying(f"{claim.text} Take its flag off first.")
        elif why := analysis.prove(flag):
            rest += pages_of(worded(why, name), name)
    return [first, look, claim, *rest]


def pages_of(claim: Hint, name: Namer = str) -> list[Page]:
    """A claim, and then each mine that it relies on."""
    if claim.kind is HintKind.GUESS:
        return [Page(claim.reason, guess=(claim.square,))]
    pages = []
    for step in (claim, *claim.because):
        text = step.reason if step is claim else f"Why is {name(step.square)} a mine? {step.reason}"
        if step.kind is HintKind.MINE:
            pages.append(Page(text, step.numbers, (*step.mines, step.square)))
        else:
            pages.append(Page(text, step.numbers, step.mines, safe=(step.square,)))
    return pages


def _where_to_look(position: Position, proof: Hint, name: Namer) -> str:
    places = [f"the {position.number(at)} at {name(at)}" for at in proof.numbers[:_MOST_NAMED]]
    if more := len(proof.numbers) - len(places):
        places.append(f"{more} more")
    if proof.uses_total:
        places.append("how many mines are left")
    return f"Look at {listed(places)}."


def _why_guess(analysis: Analysis, guess: Square, name: Namer) -> str:
    odds, square = analysis.odds, name(guess)
    if odds is None:
        return (
            "This position is too tangled to work out exactly, so a safe square may exist. "
            f"As an estimate only, {square} looks the least risky."
        )
    if not analysis.position.opened:
        return f"Nothing is open yet, so there is nothing to go on. {square} is a good first dig."
    opening = "No square is provably safe, so this is a true guess."
    if analysis.is_forced_pair(guess):
        return f"{opening} {square} is half of a 50/50 that nothing can ever settle: a 50% risk."
    risk = percent(odds.risk(guess))
    if percent(float(odds.lowest)) == risk:
        return f"{opening} The best is {square}, where the risk of a mine is {risk}."
    return (
        f"{opening} The best is {square}, with a risk of {risk}: "
        "not the lowest, but it does more to help you win."
    )
