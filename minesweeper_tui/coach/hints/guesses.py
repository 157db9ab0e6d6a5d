"""Teaches a guess: where its risk comes from, how its rivals compare, and which rule decides."""

from contextlib import suppress
from dataclasses import replace

from minesweeper_tui.coach.hints.gain_pages import GainPages
from minesweeper_tui.coach.hints.risk_pages import RiskPages, decimal
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import percent
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.counting.odds import Odds
from minesweeper_tui.solver.guessing.guess import (
    Gain,
    GainKind,
    GuessRule,
    tie_break,
    with_mines_settled,
)
from minesweeper_tui.solver.guessing.rivals import Rivals, rivals_of
from minesweeper_tui.solver.guessing.twins import FiftyFifty
from minesweeper_tui.solver.limits import OverBudget, TooTangled
from minesweeper_tui.solver.phrases import some_of, touches

RULES = {
    GuessRule.FIFTY_FIFTY: "Take a 50/50 at once. It never gets safer, and its number may help.",
    GuessRule.LOWEST_RISK: "Take the square with the lowest risk.",
    GuessRule.MOST_PROGRESS: "Take a little more risk for a square that opens up safe moves.",
    GuessRule.BEST_ENDGAME: "Near the end, take the dig that wins most often, whatever its risk.",
}

_MUST_GUESS = "No square is provably safe, so this is a true guess."
_FORCED = "No square is provably safe, so this guess is forced: in a fair game it can't be a mine."
_MOST_SQUARES_NAMED = 5


def why_guess(analysis: Analysis, name: Namer = str) -> str:
    """A short reason for the best guess. Unlike `guess_pages`, it does no more searching."""
    odds, guess = analysis.odds, analysis.chosen_guess
    text = _headline(analysis, name, fair=False)
    if odds and guess.gain and not guess.fifty_fifty:
        text += f" {_concession(odds, guess.square, guess.gain.safest, name)}"
        text += f" {_gain_in_words(odds, guess.square, guess.gain, name)}"
    return text


def guess_pages(analysis: Analysis, name: Namer = str, *, fair: bool = False) -> list[Page]:
    """The pages that teach the best guess. The first names it, for a player who wants no more."""
    guess, headline = analysis.chosen_guess, _headline(analysis, name, fair=fair)
    square, odds = guess.square, analysis.odds
    if not (odds and analysis.position.opened):
        return [Page(headline, guess=(square,))]
    teacher, rivals = _Teacher(analysis, name), rivals_of(odds, guess)
    pages = [Page(headline, risks=teacher.risk.risks(square))]
    if guess.fifty_fifty:
        pages += teacher.fifty_fifty(guess.fifty_fifty)
    else:
        pages += teacher.risk.of(square)
    if square in odds.loose and not guess.fifty_fifty and (rival := rivals.near):
        theirs = teacher.risk.of(rival, briefly=odds.chance(rival) >= odds.chance(square))
        theirs = [
            page if rival in page.newest else replace(page, rivals=(rival,)) for page in theirs
        ]
        safest = f"The safest square that a number {touches(analysis.position)} is {name(rival)}."
        pages += _opening_with(safest, theirs)
    pages += teacher.comparison(rivals) + teacher.decision(rivals)
    action = f"Dig {name(square)}{': in this game it is safe' if fair else ''}."
    pages[-1] = pages[-1].saying(f"{pages[-1].text} {action}")
    return [_marking(page, square) for page in pages]


def poor_guess_pages(
    analysis: Analysis, played: Square, better: Square, name: Namer = str
) -> list[Page]:
    """The pages that compare a played guess with a better one, and give the rule that decides."""
    assert analysis.odds
    teacher, guess = _Teacher(analysis, name), analysis.chosen_guess
    risk, forced = teacher.risk, analysis.fifty_fifty(better)
    ours = risk.of(played)
    theirs = teacher.fifty_fifty(forced) if forced else risk.of(better)
    theirs = [page for page in theirs if page.risks or page not in ours]  # Tell cases once.
    pages = _opening_with("Nothing was safe.", ours)
    pages += _opening_with(f"Now the better square, {name(better)}.", theirs)
    text = f"Side by side: the risk is {risk.risk(played)} at {name(played)}"
    text += f", and {risk.risk(better)} at {name(better)}."
    pages.append(Page(text, risks=risk.risks(played, better)))
    if better == guess.square and (guess.gain or forced):
        pages += teacher.decision(rivals_of(analysis.odds, guess))
    else:
        pages.append(teacher.rule(GuessRule.LOWEST_RISK, better))
    return [replace(_marking(page, better), played=played) for page in pages]


def fifty_fifty_pages(analysis: Analysis, square: Square, name: Namer = str) -> list[Page]:
    """Why nothing could ever settle the square's 50/50. Empty if it is in none."""
    forced = analysis.fifty_fifty(square)
    return _Teacher(analysis, name).fifty_fifty(forced) if forced else []


class _Teacher:
    """Writes the pages about guesses in one position, which must have odds."""

    def __init__(self, analysis: Analysis, name: Namer) -> None:
        assert analysis.odds
        self._analysis, self._odds, self._name = analysis, analysis.odds, name
        with suppress(TooTangled):
            self._odds = with_mines_settled(analysis.position, analysis.odds, analysis.check)
        self.risk = RiskPages(analysis.position, self._odds, name, analysis.check)

    def fifty_fifty(self, forced: FiftyFifty) -> list[Page]:
        around = forced.squares.spread() - forced.squares
        look = self.risk.looking_at("", around & self._analysis.position.opened)

        def way(text: str, mines: SquareSet, safe: SquareSet) -> Page:
            mined = f"{self._names(mines)} {'is a mine' if len(mines) == 1 else 'are mines'}"
            clear = f"{self._names(safe)} {'is' if len(safe) == 1 else 'are'} safe"
            supposed = replace(look, supposed_mines=tuple(mines), supposed_safe=tuple(safe))
            return replace(supposed, text=text.format(mined, clear), newest=tuple(forced.squares))

        alike = "both" if len(forced.one) == 1 else "as many mines either way"
        never = (
            f"Each of their neighbours is a mine, or counts {alike}. So no number can ever "
            "tell the two ways apart: this is a true 50/50."
        )
        left = (
            "With the mines that are left, there" if forced.squares & self._odds.loose else "There"
        )
        return [
            way(left + " are just two ways. Either {}, and {}...", forced.one, forced.other),
            way("...or {}, and {}. Both ways fit every number.", forced.other, forced.one),
            Page(
                never,
                tuple(around & self._analysis.position.opened),
                tuple(around & self._odds.mines),
                group=tuple(forced.squares),
                earlier=tuple((around & self._odds.hidden) - self._odds.mines),
            ),
        ]

    def comparison(self, rivals: Rivals) -> list[Page]:
        square, risk, name = self._analysis.guess(), self.risk.risk, self._name
        if not rivals.squares:
            return []
        text = f"How does {name(square)}, at {risk(square)}, compare?"
        if near := rivals.near:
            other = f"The safest other square that a number {touches(self._analysis.position)}"
            text += f" {other} is {name(near)}, at {risk(near)}."
        if far := rivals.far:
            text += f" Where no number reaches, the risk at {name(far)} is {risk(far)}."
        return [Page(text, rivals=rivals.squares, risks=self.risk.risks(square, *rivals.squares))]

    def decision(self, rivals: Rivals) -> list[Page]:
        """What the guess has over a square that is as safe or safer, and then the rule."""
        odds, guess = self._odds, self._analysis.chosen_guess
        square, rule = guess.square, self.rule(guess.rule, guess.square)
        rival = min(rivals.squares, key=odds.chance, default=None)
        if rival is None or odds.chance(rival) > odds.chance(square):
            if rival and self.risk.risk(rival) == self.risk.risk(square):
                shade = f"{self._name(square)} is a shade safer than {self._name(rival)}."
                return [rule.saying(f"{rule.text} {shade}")]
            return [rule]
        rival = guess.gain.safest if guess.gain else rival
        opening = _concession(odds, square, rival, self._name)
        shown = Page(opening, rivals=(rival,), risks=self.risk.risks(square, rival))
        if guess.fifty_fifty:
            text = "But no other dig can settle this 50/50, so you must face it sooner or later."
            return [shown.saying(f"{opening} {text}"), rule] if guess.gain else [rule]
        gain = guess.gain or tie_break(odds, square, rival, self._analysis.check)
        if gain is None:
            return [replace(shown, text=f"{rule.text} {opening} Either will do.", rule=rule.rule)]
        if not guess.gain:
            rule = rule.saying(f"{rule.text} Among equals, take the one that tells you most.")
        shown = shown.saying(f"{opening} {_gain_in_words(odds, square, gain, self._name)}")
        with suppress(OverBudget):
            example = GainPages(self._analysis, odds, self.risk, self._name).of(square, gain)
            return [shown, *example, rule]
        return [shown, rule]

    def rule(self, rule: GuessRule, square: Square) -> Page:
        text = f"The rule: {RULES[rule]}"
        return Page(text, risks=self.risk.risks(square), rule=rule)

    def _names(self, squares: SquareSet) -> str:
        return some_of(list(squares), _MOST_SQUARES_NAMED, self._name)


def _opening_with(text: str, pages: list[Page]) -> list[Page]:
    return [*(page.saying(f"{text} {page.text}") for page in pages[:1]), *pages[1:]]


def _marking(page: Page, guess: Square) -> Page:
    """Mark the guess on a page, unless the page supposes something about that square."""
    return page if guess in page.newest else replace(page, guess=(guess,))


def _headline(analysis: Analysis, name: Namer, *, fair: bool) -> str:
    odds, guess = analysis.odds, analysis.chosen_guess
    square = name(guess.square)
    if odds is None:
        trouble = "This position is too tangled to work out exactly, so a safe square may exist."
        if not analysis.use_total:
            trouble = "The numbers alone show no safe square, and odds need the mine total."
        return f"{trouble} As an estimate only, {square} looks the least risky."
    if not analysis.position.opened:
        return f"Nothing is open yet, so there is nothing to go on. {square} is a good first dig."
    opening, risk = _FORCED if fair else _MUST_GUESS, percent(odds.risk(guess.square))
    if guess.fifty_fifty:
        return f"{opening} The best is {square}, part of a 50/50 that nothing can ever settle."
    if fair:
        return f"{opening} The best is {square}, where a classic game's risk would be {risk}."
    return f"{opening} The best is {square}, where the risk of a mine is {risk}."


def _concession(odds: Odds, square: Square, rival: Square, name: Namer) -> str:
    """Admit that the rival is as safe, or safer: `B3 is safer, at 10%.`"""
    if odds.chance(rival) == odds.chance(square):
        return f"{name(rival)} is just as safe."
    if (lowest := percent(odds.risk(rival))) == percent(odds.risk(square)):
        return f"{name(rival)} is a shade safer."
    return f"{name(rival)} is safer, at {lowest}."


def _gain_in_words(odds: Odds, square: Square, gain: Gain, name: Namer) -> str:
    ours, theirs = name(square), name(gain.safest)
    if gain.kind is GainKind.WIN:
        layouts = odds.weights.layouts
        wins, fewer = gain.figure * layouts, gain.safest_figure * layouts
        return (
            f"But the whole board has only {layouts:,} possible layouts left. With best play, "
            f"starting at {ours} wins {wins} of them, and starting at {theirs} wins {fewer}."
        )
    if gain.kind is GainKind.UNAVOIDABLE:
        return (
            f"But if {ours} is a mine, it is half of a 50/50 that you would have to face anyway. "
            "So waiting can't help it."
        )
    if gain.kind is GainKind.SAFE_SQUARES:
        return (
            f"But on average, digging {ours} proves more squares safe: {decimal(gain.figure, 2)}, "
            f"against {decimal(gain.safest_figure, 2)} for {theirs}."
        )
    chance, lower = percent(float(gain.figure)), percent(float(gain.safest_figure))
    if gain.kind is GainKind.SAFE_SQUARE:
        return (
            f"But a dig at {ours} proves another square safe {chance} of the time, "
            f"against {lower} for {theirs}."
        )
    # It is a mine in half of the layouts that have the 50/50.
    rest = percent(float(odds.chance(square) - gain.figure / 2))
    return (
        f"But {chance} of the time, {ours} is in a 50/50 that you must face anyway. "
        f"Not counting that 50/50, its risk is {rest}."
    )
