"""Scores guesses by what each could show, and how well placed the player would be then.

A score is about the chance of getting past this guess and the next one. The weights were fitted
to simulated Expert games, as docs/internals/guessing.md describes.
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import islice
from math import isclose, prod
from typing import NamedTuple

from minesweeper_tui.solver.counting.clues import Clue, Neighbours, by_square
from minesweeper_tui.solver.counting.odds import Odds, as_risk
from minesweeper_tui.solver.guessing.twins import Twins
from minesweeper_tui.solver.limits import SolverBudget

_LEADS_NOWHERE = 0.7  # the chance that a safe square with mines by it proves no other safe
_STUCK_COST = 0.05  # of having to guess again, on top of that guess's risk
_RUNNER_UP_SHARE = 1 / 3  # how far the second best square counts in the next guess's cost
_LOOSE_CLEAR = 0.25  # the usual chance that a good loose square has no mines by it
_LOOSE_COST = 0.01  # of guessing away from the numbers
_TWIN_REFUND = 0.67  # of the risk that a 50/50 would have cost later anyway

_MOST_LOOSE_TRIED = 10
_NEGLIGIBLE = 1e-4


class AfterDig(NamedTuple):
    """What is known once a guess has survived and shown one number."""

    shown: Clue
    layouts: int
    risks: dict[int, float]
    """The risk of each other unsettled square that touches a number."""
    loose: int
    loose_risk: float

    @property
    def safe_squares(self) -> int:
        by_numbers = sum(risk == 0 for risk in self.risks.values())
        return by_numbers + self.loose if self.loose_risk == 0 else by_numbers


class SafeSquaresProved(NamedTuple):
    """The safe squares that a guess proves. Hitting a mine counts as proving none."""

    chance: Fraction
    average: Fraction


class Lookahead:
    """Scores guesses. The position must have no safe square, and every certain mine settled."""

    def __init__(self, odds: Odds, budget: SolverBudget) -> None:
        self._odds, self._budget = odds, budget
        self._around = cache(Neighbours(odds.hidden - odds.settled.mines).of)
        self._clues = by_square([clue for count in odds.weights.counts for clue in count.clues])
        self._near: dict[int, list[tuple[int, ...]]] = {}
        self._loose = odds.loose.table()

    def worth_trying(self, choices: Sequence[int]) -> list[int]:
        """The choices worth scoring. Loose squares are much alike, so only a few are kept."""
        if not any(self._loose[square] for square in choices):
            return list(choices)
        kept = set(islice(self._loose_of_each_kind(), _MOST_LOOSE_TRIED))
        return [square for square in choices if square in kept or not self._loose[square]]

    def leaders(self, choices: Sequence[int], twins: Sequence[Twins]) -> Iterator[int]:
        """Each choice that scores more than all before it."""
        best, lost_anyway = 0.0, _lost_anyway(twins)
        for square in choices:
            extra = _TWIN_REFUND * lost_anyway[square]
            if self._loose[square]:
                extra -= _LOOSE_COST
            if (score := self._score(square, best - extra)) is not None:
                best = score + extra
                yield square

    def safe_squares_proved(self, square: int) -> SafeSquaresProved:
        found = [(after.layouts, after.safe_squares) for after in self.outcomes(square)]
        every = self._odds.weights.layouts
        return SafeSquaresProved(
            Fraction(sum(layouts for layouts, safe in found if safe), every),
            Fraction(sum(layouts * safe for layouts, safe in found), every),
        )

    def _loose_of_each_kind(self) -> Iterator[int]:
        """One loose square of each kind. Those with few loose neighbours say most, so go first."""
        loose = self._odds.loose
        loose_neighbours, kinds = loose.neighbour_counts(), set()
        for square in sorted(loose.indices(), key=loose_neighbours.__getitem__):
            touched = [other for other in self._around(square) if not self._loose[other]]
            if (kind := (loose_neighbours[square], *touched)) not in kinds:
                kinds.add(kind)
                yield square

    def outcomes(self, square: int) -> Iterator[AfterDig]:
        """What would be known after the dig, for each number that the square could show.

        The likeliest go first, since they rule out a poor square soonest.
        """
        odds, neighbours = self._odds, self._around(square)
        expected = sum(odds.risks[other] for other in neighbours)
        for number in sorted(range(len(neighbours) + 1), key=lambda number: abs(number - expected)):
            shown = Clue(square, neighbours, number)
            clues = [Clue.safe(square), shown] if neighbours else [Clue.safe(square)]
            if after := odds.weights.given(clues, self._budget):
                risks = {}
                for squares, mined, total in after.shares(self._budget):
                    risk = as_risk(mined, total)
                    for other in squares:
                        risks[other] = risk
                del risks[square]
                loose_risk = as_risk(*after.loose_share) if after.loose else 1
                yield AfterDig(shown, after.layouts, risks, after.loose, loose_risk)

    def _score(self, square: int, to_beat: float) -> float | None:
        """The average worth of a dig here, or None as soon as it clearly can't beat `to_beat`."""
        odds = self._odds
        hoped = untried = safety = 1 - odds.risks[square]
        if hoped <= to_beat:
            return None
        for outcome in self.outcomes(square):
            chance = outcome.layouts / odds.weights.layouts
            if isclose(chance, safety):
                return None  # it can show only this number, so it is a risk taken for nothing
            hoped -= chance * self._cost(outcome)
            if hoped <= to_beat:
                return None
            untried -= chance
            if untried < _NEGLIGIBLE:
                break
        return hoped

    def _cost(self, after: AfterDig) -> float:
        """The chance of soon being stuck again, times what the guess then would cost."""
        if after.loose and not after.loose_risk:
            return 0
        stuck = 1.0
        loose_guess = after.loose_risk + _STUCK_COST * (1 - _LOOSE_CLEAR)
        guesses = [loose_guess, loose_guess] if after.loose_risk < 1 else []
        for square in sorted(after.risks, key=after.risks.__getitem__):
            risk = after.risks[square]
            if risk == 1 or (len(guesses) > 1 and risk >= guesses[1]):
                break
            if (clear := self._clear_chance(square, after)) is None:
                continue
            if risk:
                insort(guesses, risk + _STUCK_COST * (1 - clear))
            else:
                stuck *= _LEADS_NOWHERE * (1 - clear)
        if not guesses:
            # Nothing more can be learnt, so whatever is still in doubt is a blind guess.
            return stuck * min((risk for risk in after.risks.values() if 0 < risk < 1), default=0)
        best, runner_up = guesses[0], guesses[:2][-1]
        return stuck * (best + _RUNNER_UP_SHARE * (runner_up - best))

    def _clear_chance(self, square: int, after: AfterDig) -> float | None:
        """Estimate the chance that the square shows no mines but those that clues already count.

        None if it touches no other square in doubt, so that its number would say nothing new.
        """
        self._budget.spend(20)
        risks, dug = after.risks, after.shown.at
        doubtful = {
            other: risk
            for other in self._around(square)
            if other != dug and 0 < (risk := risks.get(other, after.loose_risk)) < 1
        }
        for squares in (*self._clues_near(square), after.shown.squares):
            for other in squares:
                if other not in doubtful and other != square and 0 < risks.get(other, 0) < 1:
                    break
            else:
                for other in squares:
                    doubtful.pop(other, None)
        return prod([1 - risk for risk in doubtful.values()]) if doubtful else None

    def _clues_near(self, square: int) -> list[tuple[int, ...]]:
        """The squares of each clue that reaches one of this square's neighbours."""
        if square not in self._near:
            self._near[square] = sorted(
                {clue.squares for other in self._around(square) for clue in self._clues[other]}
            )
        return self._near[square]


def _lost_anyway(twins: Sequence[Twins]) -> dict[int, float]:
    """For each square, estimate the share of layouts where it is a mine and a 50/50 is lost too."""
    lost: dict[int, float] = defaultdict(float)
    for one in twins:
        for square in one.squares:
            lost[square] = max(lost[square], float(one.lost))
    for one in twins:
        for square in one.witnesses:
            lost[square] += float(one.lost)
    return lost
