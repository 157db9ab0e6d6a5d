"""Shows on the board what a guess has over a rival that is as safe or safer."""

from dataclasses import replace
from functools import reduce
from operator import and_

from minesweeper_tui.coach.hints.reasons import capitalised, several
from minesweeper_tui.coach.hints.risk_pages import RiskPages
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import listed, percent
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.counting.chances import MOST_STEPS
from minesweeper_tui.solver.counting.clues import read_clues
from minesweeper_tui.solver.counting.odds import Odds
from minesweeper_tui.solver.guessing.guess import Gain, GainKind
from minesweeper_tui.solver.guessing.region import Region
from minesweeper_tui.solver.guessing.rivals import Showing, showings
from minesweeper_tui.solver.guessing.twins import likeliest_twins
from minesweeper_tui.solver.limits import SolverBudget
from minesweeper_tui.solver.phrases import some_of, the_number

_MOST_SQUARES_NAMED = 5


class GainPages:
    def __init__(self, analysis: Analysis, odds: Odds, risk: RiskPages, name: Namer) -> None:
        self._analysis, self._odds, self._risk, self._name = analysis, odds, risk, name

    def of(self, square: Square, gain: Gain) -> list[Page]:
        """The pages that show a guess's gain on the board. Raises `OverBudget`."""
        odds, budget = self._odds, SolverBudget(MOST_STEPS, self._analysis.check)
        pages = []
        if len(theirs := showings(odds, gain.safest, budget)) == 1:
            text = (
                f"If {self._name(gain.safest)} is safe, it can only show {_shown(theirs[0])}. "
                "So its number would tell you nothing new."
            )
            pages.append(Page(text, rivals=(gain.safest,)))
        if gain.kind in (GainKind.FIFTY_FIFTY, GainKind.UNAVOIDABLE):
            return [self._possible_fifty_fifty(square, budget), *pages]
        ours = showings(odds, square, budget)
        if page := self._safe_with_it(square, ours, gain.safest) or self._one_showing(square, ours):
            if self._has_fewer_neighbours(square, gain.safest):
                why = f"With fewer neighbours, {self._name(square)} tells you more."
                page = page.saying(f"{why} {page.text}")
            pages.insert(0, replace(page, newest=page.supposed_safe))
        return pages

    def _safe_with_it(self, square: Square, every: list[Showing], rival: Square) -> Page | None:
        """A page on the squares that are safe whenever this one is, if there are any."""
        if square in self._odds.loose:
            return None
        region = Region(self._odds, square, self._analysis.check)
        always = reduce(and_, (showing.safe for showing in every), region.squares)
        if not (always := always - always.shape.only(rival)):
            return None
        text = f"If {self._name(square)} is safe, then {self._names(always)} must be safe too."
        return replace(self._risk.looking_at(text, region.numbers), supposed_safe=tuple(always))

    def _one_showing(self, square: Square, every: list[Showing]) -> Page | None:
        """A page on one number that the dig could show, and what it would prove safe."""
        useful = [showing for showing in every if showing.safe]
        useful.sort(key=lambda showing: -showing.chance * len(showing.safe))
        for showing in useful:
            if page := self._cleared_plainly(square, showing):
                break
        else:
            if not useful:
                return None
            showing = useful[0]
            text = f"That would prove {self._names(showing.safe)} safe."
            page = Page(text, supposed_safe=tuple(showing.safe))
        name, chance = self._name(square), percent(float(showing.chance))
        text = f"For example, the chance that {name} shows {_shown(showing)} is {chance}."
        known = self._analysis.position.neighbours(square) & self._odds.mines
        return replace(page, text=f"{text} {page.text}", mines=(*known, *page.mines))

    def _cleared_plainly(self, square: Square, showing: Showing) -> Page | None:
        """A page for when known mines and at most one other number explain the number shown."""
        position, odds = self._analysis.position, self._odds
        around = position.neighbours(square)
        unknown, needs = (
            around & odds.hidden - odds.mines,
            showing.number - len(around & odds.mines),
        )
        if not needs and unknown:
            counts = "no mine but the known ones" if showing.number else "no mine"
            text = f"Then it would count {counts}, so {self._names(unknown)} would be safe."
            return Page(text, supposed_safe=tuple(unknown))
        shape = around.shape
        for clue in read_clues(position, odds.hidden - odds.mines, odds.mines):
            held = shape.at(clue.squares) - shape.only(square)
            if clue.mines == needs and held < unknown:
                at, safe = shape.square(clue.at), unknown - held
                number = capitalised(the_number(position, at, self._name))
                names = map(self._name, held)
                where = f"in {listed(names, 'or')}" if needs == 1 else f"among {listed(names)}"
                text = (
                    f"{number} would need {several(needs, 'mine')} {where}. {self._name(square)} "
                    f"would need no more, so {self._names(safe)} would be safe."
                )
                page = self._risk.looking_at(text, shape.only(at))
                return replace(page, group=tuple(held), supposed_safe=tuple(safe))
        return None

    def _has_fewer_neighbours(self, square: Square, rival: Square) -> bool:
        """Whether both squares touch no number, and the first has fewer neighbours."""
        around = self._analysis.position.neighbours
        return {square, rival} <= self._odds.loose and len(around(square)) < len(around(rival))

    def _possible_fifty_fifty(self, square: Square, budget: SolverBudget) -> Page:
        shape = self._odds.hidden.shape
        twins = likeliest_twins(self._odds, shape.index(square), budget)
        assert twins
        squares, witnesses = shape.at(twins.squares), shape.at(twins.witnesses)
        held = "one mine" if len(squares) == 2 else "two mines on a diagonal"
        text = f"If {self._names(squares)} hold {held}"
        if witnesses:
            text += f", and {listed(map(self._name, witnesses))} "
            text += "is a mine" if len(witnesses) == 1 else "are mines"
        which = "which diagonal"
        if len(squares) == 2:
            which = "which of the pair it is: each neighbour of theirs is a mine, or counts both"
        text += f", no number could say {which}. That is the 50/50."
        around = squares.spread() - squares
        return Page(
            text,
            mines=tuple(around & self._odds.mines),
            group=tuple(squares),
            earlier=tuple((around & self._odds.hidden) - self._odds.mines - witnesses),
            supposed_mines=tuple(witnesses),
            newest=tuple(witnesses),
        )

    def _names(self, squares: SquareSet) -> str:
        return some_of(list(squares), _MOST_SQUARES_NAMED, self._name)


def _shown(showing: Showing) -> str:
    """The number with its article: `a 2`, `an 8`, `a blank`."""
    return f"{'an' if showing.number == 8 else 'a'} {showing.number or 'blank'}"
