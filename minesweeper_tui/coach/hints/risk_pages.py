"""Shows where the risk of a square comes from."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from minesweeper_tui.coach.hints.reasons import capitalised, joined, several, spelt
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import listed, percent
from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.counting.odds import Odds
from minesweeper_tui.solver.guessing.region import Case, Region
from minesweeper_tui.solver.guessing.twins import EVEN
from minesweeper_tui.solver.limits import OverBudget
from minesweeper_tui.solver.phrases import the_number, the_numbers, touches

_LONGEST_CASE = 170  # characters, which leaves room in three lines for a lead-in
_MOST_NUMBERS_NAMED = 3
_MOST_WAYS_NAMED = 1_000_000


class RiskPages:
    """Writes the pages that explain a square's risk. The position must have no safe square."""

    def __init__(
        self, position: Position, odds: Odds, name: Namer, check: CancelCheck | None
    ) -> None:
        self._position, self._odds, self._name, self._check = position, odds, name, check
        self._shape = position.level.shape

    def of(self, square: Square, *, briefly: bool = False) -> list[Page]:
        """Explain a square's risk, in one page if `briefly`.

        There are no pages for a certain mine, or if the bound on work is reached.
        """
        if square in self._odds.mines:
            return []
        if square in self._odds.loose:
            return [self._far(square)]
        try:
            region = Region(self._odds, square, self._check)
        except OverBudget:
            return []
        own = [clue for clue in region.clues if self._shape.index(square) in clue.squares]
        own.sort(key=lambda clue: (clue.mines, len(clue.squares)))
        for clue in own:
            if len({*map(self._odds.chance, self._shape.at(clue.squares))}) == 1:
                return [self._shared_evenly(clue, square)]
        if briefly:
            return [self._shared_unevenly(own[0])]
        if len(cases := region.cases()) > 1:
            pages = self._by_cases(region, cases, square)
            if all(len(page.text) <= _LONGEST_CASE for page in pages):
                return pages
        return [self._shared_unevenly(own[0]), *self._by_counting(region, square)]

    def risks(self, *squares: Square) -> tuple[tuple[Square, float], ...]:
        return tuple((square, self._odds.risk(square)) for square in squares)

    def risk(self, square: Square) -> str:
        return percent(self._odds.risk(square))

    def looking_at(self, text: str, numbers: SquareSet) -> Page:
        """A page that marks these numbers, and the known mines that they touch."""
        return Page(text, tuple(numbers), tuple(numbers.spread() & self._odds.mines))

    def _far(self, square: Square) -> Page:
        odds, loose = self._odds, self._odds.loose
        mines, name, risk = odds.chance(square) * len(loose), self._name(square), self.risk(square)
        noun, verb = "mine" if round(mines, 1) == 1 else "mines", touches(self._position)
        text = (
            f"{name} is one of {spelt(len(loose))} squares that no number {verb}. On average they "
            f"hold {decimal(mines)} {noun} between them, so the risk in each is {risk}."
        )
        if len(loose) == 1:
            text = (
                f"{name} is the only square that no number {verb}. It is a mine if one is left "
                f"over once the numbers have theirs. The chance of that is {risk}."
            )
        return Page(text, earlier=tuple(loose), risks=self.risks(square))

    def _shared_evenly(self, clue: Clue, square: Square) -> Page:
        risk = f"{clue.mines} in {len(clue.squares)}, or {self.risk(square)}"
        ending = f"They are equally likely, so the risk at {self._name(square)} is {risk}."
        return self._of_one_number(clue, ending)

    def _shared_unevenly(self, clue: Clue) -> Page:
        squares = sorted(self._shape.at(clue.squares), key=self._odds.chance)
        risks = ", ".join(f"{self._name(square)} ({self.risk(square)})" for square in squares)
        return self._of_one_number(clue, f"Their risks differ: {risks}.")

    def _of_one_number(self, clue: Clue, ending: str) -> Page:
        at, squares = self._shape.square(clue.at), tuple(self._shape.at(clue.squares))
        page = self.looking_at("", self._shape.only(at))
        number = the_number(self._position, at, self._name)
        needs = f"{capitalised(number)} needs {several(clue.mines, 'mine')}"
        if page.mines:
            known = "known mines" if len(page.mines) > 1 else "a known mine"
            has = f"{known} at {self._names(page.mines)}"
            needs = f"With {has}, {number} needs {spelt(clue.mines)} more"
        text = f"{needs} among {spelt(len(squares))} squares. {ending}"
        return replace(page, text=text, group=squares, risks=self.risks(*squares))

    def _by_counting(self, region: Region, square: Square) -> list[Page]:
        """Count the ways in which the square is a mine, and say how that becomes its risk."""
        name, risk = self._name(square), self.risk(square)
        ways, mined = region.ways, region.ways_with_mine(square)
        text = "Why? Count the ways to place mines for the marked numbers. There are"
        page = self.looking_at("", region.numbers)
        page = replace(page, group=tuple(region.squares), risks=self.risks(square))
        if ways > _MOST_WAYS_NAMED:
            return [page.saying(f"{text} over a million, and the risk at {name} is {risk}.")]
        text += f" {ways:,}, and {name} is a mine in {mined:,} of them."
        if (if_even := percent(mined / ways)) == risk:
            return [page.saying(f"{text} So its risk is {risk}.")]
        lower = self._odds.chance(square) < Fraction(mined, ways)
        why, change = self._why_uneven(region, square, lower=lower), "lower" if lower else "higher"
        return [
            page.saying(f"{text} If all were equally likely, its risk would be {if_even}."),
            page.saying(f"{why} So the real risk at {name} is {change}: {risk}."),
        ]

    def _why_uneven(self, region: Region, square: Square, *, lower: bool) -> str:
        """Say why the square's risk is lower, or else higher, than its share of the ways."""
        fewer_is_likelier = all(a > b for a, b in pairwise(region.way_chances.values()))
        extra = region.extra_mines(square)
        if self._mines_are_scarce() and fewer_is_likelier and (extra > 0 if lower else extra < 0):
            return (
                "But most squares are safe, so ways with fewer mines are likelier. Those with a "
                f"mine at {self._name(square)} tend to have {'more' if lower else 'fewer'} mines."
            )
        return "But given how many mines are left, some ways are likelier than others."

    def _mines_are_scarce(self) -> bool:
        return bool(self._odds.loose) and self._odds.chance(self._odds.loose.first()) < EVEN

    def _names(self, squares: Iterable[Square], joiner: str = "and") -> str:
        return listed(map(self._name, squares), joiner)

    def _by_cases(self, region: Region, cases: list[Case], square: Square) -> list[Page]:
        """The numbers, a page for each case, and the square's risk as a sum over the cases."""
        numbers = list(region.numbers)
        first, last = self._name(numbers[0]), self._name(numbers[-1])
        named = f"the {spelt(len(numbers))} linked numbers from {first} to {last}"
        if len(numbers) <= _MOST_NUMBERS_NAMED:
            named = the_numbers(self._position, numbers, _MOST_NUMBERS_NAMED, self._name)
        ways = several(region.ways, "way")
        text = f"Look at {named}. There are {ways} to place the mines that they still need"
        noun = "way" if region.ways == len(cases) else "case"
        text += "." if noun == "way" else f", grouped here into {several(len(cases), 'case')}."
        look = self.looking_at(text, region.numbers)
        texts = [text, weighting] if (weighting := self._weighting(region)) else [text]
        return [
            *(replace(look, text=text, group=tuple(region.squares)) for text in texts),
            *(self._case(look, f"{noun} {place}", case) for place, case in enumerate(cases, 1)),
            replace(look, text=self._sum(noun, cases, square), risks=self.risks(square)),
        ]

    def _case(self, look: Page, title: str, case: Case) -> Page:
        full = sorted(at for group, mines in case.groups if mines == len(group) for at in group)
        empty = sorted(at for group, mines in case.groups if not mines for at in group)
        partial = [(group, mines) for group, mines in case.groups if 0 < mines < len(group)]
        places = [f"at {self._names(full)}"] if full else []
        if full and partial:
            places = [f"{spelt(len(full))} at {self._names(full)}"]
        for group, mines in partial:
            names = self._names(group, "or" if mines == 1 else "and")
            places.append(f"{spelt(mines)} {'in' if mines == 1 else 'among'} {names}")
        has = f"Together, its {several(case.ways, 'way')} have" if partial else "It has"
        text = f"{title} has {several(case.mines, 'mine')}: {joined(places)}."
        return replace(
            look,
            text=f"{capitalised(text)} {has} a chance of {percent(float(case.chance))}.",
            supposed_mines=tuple(full),
            supposed_safe=tuple(empty),
            newest=(*full, *empty),
            group=tuple(at for group, _ in partial[::2] for at in group),
            earlier=tuple(at for group, _ in partial[1::2] for at in group),
        )

    def _weighting(self, region: Region) -> str:
        """How much likelier some ways are than others. Empty if none is."""
        chances = region.way_chances
        best = max(chances, key=chances.__getitem__)
        if not (rest := [mines for mines in chances if chances[mines] < chances[best]]):
            return ""
        second = max(rest, key=chances.__getitem__)
        ratio = chances[best] / chances[second]
        times = f"{decimal(ratio)} times as likely as" if ratio > 1.05 else "a shade likelier than"
        scarce = best < second and self._mines_are_scarce()
        why = "Most squares are safe, so" if scarce else "Given the mines that are left,"
        return f"{why} a way with {several(best, 'mine')} is {times} a way with {spelt(second)}."

    def _sum(self, noun: str, cases: list[Case], square: Square) -> str:
        """Add up the risk: `Only ways 1 and 3 put a mine at B3. So its risk is 20% + 5%...`"""
        mined = {place: case for place, case in enumerate(cases, 1) if case.chance_of(square)}
        parts = [(case.chance_of(square), case.chance) for case in mined.values()]
        terms = [
            f"{part} of {percent(float(chance))}" if part < 1 else percent(float(chance))
            for part, chance in parts
        ]
        subject, verb = (f"{noun}s", "put") if len(terms) > 1 else (noun, "puts")
        if any(part < 1 for part, _ in parts):
            verb = "can put"
        which = f"Only {subject} {listed(mined)}"
        total = self.risk(square)
        if terms != [total] and "under" not in "".join([*terms, total]):
            as_shown = float(sum(part * round(chance, 3) for part, chance in parts))
            note = "" if percent(as_shown) == total else " (the parts are rounded)"
            total = f"{' + '.join(terms)}, which makes {total}{note}"
        return f"{which} {verb} a mine at {self._name(square)}. So its risk is {total}."


def decimal(value: Fraction, places: int = 1) -> str:
    """A rounded figure: `2.5`, `1,200`. One that would round to 0 reads as `under 0.1`."""
    if value and not round(value, places):
        return f"under {10**-places}"
    return f"{float(round(value, places)):,.{places}f}".rstrip("0").rstrip(".")
