"""Hints and odds for the board in play, where the solver's facts meet the player's flags."""

from minesweeper_tui.coach.odds import Risks
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import listed
from minesweeper_tui.solver.chances import solve
from minesweeper_tui.solver.hints import Hint, HintKind, explain, hint
from minesweeper_tui.solver.limits import TooTangled

_MOST_NAMED = 5


def find_risks(position: Position, check: Check | None = None) -> Risks:
    try:
        odds = solve(position, check=check)
    except TooTangled as tangle:
        certain = dict.fromkeys(tangle.safe, 0.0) | dict.fromkeys(tangle.mines, 1.0)
        return Risks(certain, certain, exact=False)
    every = {square: odds.risk(square) for square in position.hidden}
    far = odds.loose - odds.safe - odds.mines
    near = {square: every[square] for square in position.hidden - far}
    return Risks(every, near, every[far.first()] if far else None)


def hint_pages(
    position: Position,
    flags: SquareSet,
    near: Square | None,
    name: Namer = str,
    check: Check | None = None,
) -> list[Page]:
    """Whether a square is safe; where to look; the square and why; why its mines are mines."""
    best = hint(position, near, check=check)
    if best.kind is HintKind.GUESS:
        return [Page(best.describe(name), guess=(best.square,))]
    first = Page("There is a safe square.")
    pages = [
        first,
        Page(_where_to_look(position, best, name), best.numbers),
        *proof_pages(best, name),
    ]
    if wrong := wrong_flags(position, flags, check):
        flag = best.square if best.square in wrong else min(wrong, key=best.square.distance)
        warning = f"Your flag at {name(flag)} is wrong: that square is provably safe."
        if flag == best.square:
            pages[2] = pages[2]._replace(text=f"{pages[2].text} Take its flag off first.")
        pages[0] = Page(f"{first.text} {warning}", safe=(flag,))
        if flag != best.square and (why := explain(position, flag, check=check)):
            pages += proof_pages(why, name)
    return pages


def proof_pages(proof: Hint, name: Namer = str) -> list[Page]:
    """A claim, and then each mine that it relies on."""
    pages = []
    for step in (proof, *proof.because):
        lead = "" if step is proof else f"Why is {name(step.square)} a mine? "
        page = Page(lead + step.describe(name), step.numbers, step.mines)
        if step.kind is HintKind.MINE:
            pages.append(page._replace(mines=(*step.mines, step.square)))
        else:
            pages.append(page._replace(safe=(step.square,)))
    return pages


def wrong_flags(position: Position, flags: SquareSet, check: Check | None = None) -> SquareSet:
    """The flags on squares that are provably safe."""
    if not flags:
        return flags
    try:
        return flags & solve(position, check=check).safe
    except TooTangled as tangle:
        return flags & tangle.safe


def _where_to_look(position: Position, proof: Hint, name: Namer) -> str:
    places = [f"the {position.number(at)} at {name(at)}" for at in proof.numbers[:_MOST_NAMED]]
    if more := len(proof.numbers) - len(places):
        places.append(f"{more} more")
    if proof.uses_total:
        places.append("how many mines are left")
    return f"Look at {listed(places)}."
