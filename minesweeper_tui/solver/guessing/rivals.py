"""The squares to compare a guess with, and what digging one could lead to."""

from fractions import Fraction
from typing import NamedTuple

from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.counting.odds import Odds, nearest
from minesweeper_tui.solver.guessing.guess import Guess
from minesweeper_tui.solver.guessing.lookahead import Lookahead
from minesweeper_tui.solver.limits import SolverBudget


class Rivals(NamedTuple):
    near: Square | None
    """The safest other square that touches a number."""
    far: Square | None
    """Another square that touches no number."""

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(square for square in self if square)


class Showing(NamedTuple):
    """One number that a dig could show, and the squares that it would prove safe."""

    number: int
    chance: Fraction
    safe: SquareSet


def rivals_of(odds: Odds, guess: Guess) -> Rivals:
    """The squares to compare a guess with. One is the square that its gain is measured against."""
    shape = odds.hidden.shape
    own = guess.fifty_fifty.squares if guess.fifty_fifty else shape.only(guess.square)
    others = odds.hidden - odds.mines - own
    near = far = None
    if touching := others - odds.loose:
        safest = shape.square(min(touching.indices(), key=odds.risks.__getitem__))
        near = nearest(odds.at_chance(odds.chance(safest)) & touching, guess.square)
    if loose := others & odds.loose:
        # The best of them, such as a corner. If the guess is one of them, an ordinary one instead.
        neighbours, pick = odds.loose.neighbour_counts(), max if own & odds.loose else min
        far = shape.square(pick(loose.indices(), key=neighbours.__getitem__))
    if guess.gain and guess.gain.safest in others:
        safest = guess.gain.safest
        return Rivals(near, safest) if safest in loose else Rivals(safest, far)
    return Rivals(near, far)


def showings(odds: Odds, square: Square, budget: SolverBudget) -> list[Showing]:
    """Each number that a dig could show, the likeliest first. Raises `OverBudget`.

    The position must have no safe square.
    """
    shape = odds.hidden.shape
    known = len(shape.neighbours(square) & odds.settled.mines)
    found = []
    for after in Lookahead(odds, budget).outcomes(shape.index(square)):
        safe = shape.at(other for other, risk in after.risks.items() if not risk)
        if not after.loose_risk:
            safe |= odds.loose - shape.only(square).spread()
        chance = Fraction(after.layouts, odds.weights.layouts)
        found.append(Showing(known + after.shown.mines, chance, safe))
    return sorted(found, key=lambda showing: -showing.chance)
