"""Chooses a square when none is provably safe."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.counting.chances import solve
from minesweeper_tui.solver.counting.clues import by_square, read_clues
from minesweeper_tui.solver.counting.odds import Odds
from minesweeper_tui.solver.guessing.endgame import Endgame
from minesweeper_tui.solver.guessing.lookahead import Lookahead
from minesweeper_tui.solver.guessing.twins import (
    EVEN,
    FiftyFifty,
    Twins,
    fifty_fifty_chance,
    likely_twins,
)
from minesweeper_tui.solver.limits import OverBudget, SolverBudget, TooTangled

_MOST_EXTRA_RISK = 0.15  # above the lowest, unless the endgame can be searched
_MOST_ENDGAME_LAYOUTS = 1_000
_MOST_ENDGAME_STEPS = 300_000
_MOST_LOOKAHEAD_STEPS = 300_000
_MOST_TWIN_STEPS = 100_000
_MOST_FIGURE_STEPS = 300_000
_USUAL_DENSITY = 0.2  # Expert's
_LEAST_GAIN = Fraction(1, 100)  # so that the two figures differ when rounded


class GuessRule(StrEnum):
    """Why a guess is the best. The values appear in JSON."""

    FIFTY_FIFTY = "fifty-fifty"
    LOWEST_RISK = "lowest-risk"
    MOST_PROGRESS = "most-progress"
    BEST_ENDGAME = "best-endgame"


class GainKind(StrEnum):
    """What the figures in a `Gain` measure."""

    WIN = "win"
    """The chance of winning the game, with perfect play afterwards."""
    SAFE_SQUARE = "safe-square"
    """The chance of surviving the dig, and of then having a square that is provably safe."""
    SAFE_SQUARES = "safe-squares"
    """How many squares the dig proves safe, on average."""
    FIFTY_FIFTY = "fifty-fifty"
    """The chance that the square is part of one 50/50 that no number could settle."""
    UNAVOIDABLE = "unavoidable"
    """The chance of surviving the dig. The square is a mine only as part of such a 50/50."""


_RULES = {
    GainKind.WIN: GuessRule.BEST_ENDGAME,
    GainKind.SAFE_SQUARE: GuessRule.MOST_PROGRESS,
    GainKind.SAFE_SQUARES: GuessRule.MOST_PROGRESS,
    GainKind.FIFTY_FIFTY: GuessRule.FIFTY_FIFTY,
    GainKind.UNAVOIDABLE: GuessRule.FIFTY_FIFTY,
}


@dataclass(frozen=True, slots=True)
class Gain:
    """Why a guess beats one of the safest squares: the same exact figure for each of the two."""

    kind: GainKind
    figure: Fraction
    safest: Square
    safest_figure: Fraction


@dataclass(frozen=True, slots=True)
class Guess:
    square: Square
    gain: Gain | None = None
    """What the extra risk buys. It is None if no square is safer."""
    fifty_fifty: FiftyFifty | None = None
    """The true 50/50 that the square is in. Choosing doesn't need it, so `Analysis` adds it."""

    @property
    def rule(self) -> GuessRule:
        if self.fifty_fifty:
            return GuessRule.FIFTY_FIFTY
        return _RULES[self.gain.kind] if self.gain else GuessRule.LOWEST_RISK


def first_square(level: Level) -> Square:
    """The best first dig: near a corner, but far enough in to show numbers on every side."""
    inset = 3 if min(level.rows, level.cols) >= 16 else 2
    return Square(min(inset, (level.rows - 1) // 2), min(inset, (level.cols - 1) // 2))


def choose_guess(position: Position, odds: Odds, check: CancelCheck | None = None) -> Guess:
    """The guess that looks likeliest to win the game, in a position with no safe square."""
    try:
        odds = with_mines_settled(position, odds, check)
    except TooTangled:
        return Guess(odds.safest())
    risks, limit = odds.risks, float(odds.lowest) + _MOST_EXTRA_RISK
    choices = sorted((square for square in risks if risks[square] < 1), key=risks.__getitem__)
    twins = likely_twins(odds, SolverBudget(_MOST_TWIN_STEPS, check))
    return (
        _unavoidable(odds, twins, limit)
        or _by_endgame(odds, choices, check)
        or _by_lookahead(odds, [at for at in choices if risks[at] < limit], twins, check)
    )


def with_mines_settled(position: Position, odds: Odds, check: CancelCheck | None) -> Odds:
    """The same odds, with every certain mine settled, which makes the components smaller.

    Raises `TooTangled`.
    """
    if odds.mines == odds.settled.mines:
        return odds
    return solve(position, Certain(odds.safe, odds.mines), check=check)


def tie_break(odds: Odds, square: Square, rival: Square, check: CancelCheck | None) -> Gain | None:
    """What `square` gains over an equally safe `rival`, or None if no figure shows a gain."""
    ours, theirs = map(odds.hidden.shape.index, (square, rival))
    if odds.weights.layouts <= _MOST_ENDGAME_LAYOUTS:
        with suppress(OverBudget):
            endgame = Endgame(odds, SolverBudget(_MOST_ENDGAME_STEPS, check))
            wins = dict([*endgame.leaders([ours]), *endgame.leaders([theirs])])
            gain = Gain(GainKind.WIN, wins[ours], rival, wins[theirs])
            return gain if gain.figure > gain.safest_figure else None
    return _gain(odds, ours, theirs, check)


def is_considered(odds: Odds, square: Square) -> bool:
    """Whether `choose_guess` would weigh this square. It may pick a true 50/50 even if not."""
    searched = odds.weights.layouts <= _MOST_ENDGAME_LAYOUTS
    return searched or odds.risk(square) < float(odds.lowest) + _MOST_EXTRA_RISK


def rough_guess(position: Position, mines: SquareSet, *, use_total: bool = True) -> Square:
    """Guess without odds: pick the square whose most crowded number is the least crowded."""
    unknown = position.hidden - mines
    density = (position.level.mines - len(mines)) / len(unknown) if use_total else _USUAL_DENSITY
    touching = by_square(read_clues(position, unknown, mines))

    def crowding(square: int) -> float:
        return max((clue.mines / len(clue.squares) for clue in touching[square]), default=density)

    return unknown.shape.square(min(unknown.indices(), key=crowding))


def _unavoidable(odds: Odds, twins: list[Twins], limit: float) -> Guess | None:
    """Guess a square that is a mine only when it and a neighbour would end as a 50/50 anyway.

    A box has no such rule, since its squares can differ in what they would show.
    """
    for one in twins:
        if len(one.squares) > 2:
            continue
        forced = one.lost == EVEN and not one.witnesses
        for square in map(odds.hidden.shape.square, one.squares):
            if (forced or odds.risk(square) < limit) and odds.chance(square) == one.lost:
                if one.lost == odds.lowest:
                    return Guess(square)
                gain = Gain(GainKind.UNAVOIDABLE, 1 - one.lost, odds.safest(), 1 - odds.lowest)
                return Guess(square, gain)
    return None


def _by_endgame(odds: Odds, choices: list[int], check: CancelCheck | None) -> Guess | None:
    if odds.weights.layouts > _MOST_ENDGAME_LAYOUTS:
        return None
    try:
        wins = dict(Endgame(odds, SolverBudget(_MOST_ENDGAME_STEPS, check)).leaders(choices))
    except OverBudget:
        return None
    best, safest = _best_and_safest(odds, [choices[0], *wins])
    square_at = odds.hidden.shape.square
    gain = Gain(GainKind.WIN, wins[best], square_at(safest), wins[safest])
    return Guess(square_at(best), None if best == safest else gain)


def _by_lookahead(
    odds: Odds, choices: list[int], twins: list[Twins], check: CancelCheck | None
) -> Guess:
    """Guess by looking one dig ahead. Extra risk is taken only for a gain that can be shown."""
    leaders = choices[:1]
    with suppress(OverBudget):
        ahead = Lookahead(odds, SolverBudget(_MOST_LOOKAHEAD_STEPS, check))
        leaders += ahead.leaders(ahead.worth_trying(choices), twins)
    best, safest = _best_and_safest(odds, leaders)
    gain = None if best == safest else _gain(odds, best, safest, check)
    return Guess(odds.hidden.shape.square(best if gain else safest), gain)


def _gain(odds: Odds, square: int, safest: int, check: CancelCheck | None) -> Gain | None:
    """The plainest figure in which `square` clearly beats `safest`, or None if there is none."""
    with suppress(OverBudget):
        budget = SolverBudget(_MOST_FIGURE_STEPS, check)
        for (kind, figure), (_, rival) in zip(
            _figures(odds, square, budget), _figures(odds, safest, budget), strict=True
        ):
            if figure > rival + _LEAST_GAIN:
                return Gain(kind, figure, odds.hidden.shape.square(safest), rival)
    return None


def _figures(odds: Odds, square: int, budget: SolverBudget) -> Iterator[tuple[GainKind, Fraction]]:
    """Each figure by which a guess can be judged, the easiest to explain first."""
    proved = Lookahead(odds, budget).safe_squares_proved(square)
    yield GainKind.SAFE_SQUARE, proved.chance
    in_a_50_50 = fifty_fifty_chance(odds, square, budget)
    yield GainKind.SAFE_SQUARES, proved.average
    yield GainKind.FIFTY_FIFTY, in_a_50_50


def _best_and_safest(odds: Odds, leaders: list[int]) -> tuple[int, int]:
    """The best square, and the best of the safest. Each leader beats all that come before it."""
    lowest = odds.risks[leaders[0]]
    return leaders[-1], [square for square in leaders if odds.risks[square] == lowest][-1]
