"""Shows where the risk of a square comes from."""

from dataclasses import replace
from fractions import Fraction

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
from minesweeper_tui.solver.limits import OverBudget
from minesweeper_tui.solver.phrases import the_number, the_numbers

_LONGEST_CASE = 170  # characters, which leaves room in three lines for a lead-in
_MOST_NUMBERS_NAMED = 3
_MOST_WAYS_NAMED = 1_000_000


class RiskPages:
    """For a position with no safe square."""

    def __init__(
        self, position: Position, odds: Odds, name: Namer, check: CancelCheck | None
    ) -> None:
        self._position, self._odds, self._name, self._check = position, odds, name, check
        self._shape = position.level.shape

    def of(self, square: Square) -> list[Page]:
        """Empty for a certain mine, or past the bound on work."""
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
        if len(cases := region.cases()) > 1:
            pages = self._by_cases(region, cases, square)
            if all(len(page.text) <= _LONGEST_CASE for page in pages):
                return pages
        return self._by_counting(region, own[0], square)

    def of_both(self, first: Square, second: Square, between: str) -> list[Page]:
        """`between` introduces the second square. A page that they share is given once."""
        pages = self.of(first)
        more = [page for page in self.of(second) if page not in pages]
        return [*pages, *(page.saying(f"{between} {page.text}") for page in more[:1]), *more[1:]]

    def risks(self, *squares: Square) -> tuple[tuple[Square, float], ...]:
        return tuple((square, self._odds.risk(square)) for square in squares)

    def risk(self, square: Square) -> str:
        return percent(self._odds.risk(square))

    def looking_at(self, text: str, numbers: SquareSet) -> Page:
        """It marks the numbers, and the known mines that they touch."""
        return Page(text, tuple(numbers), tuple(numbers.spread() & self._odds.mines))

    def _far(self, square: Square) -> Page:
        odds, loose = self._odds, self._odds.loose
        mines, name, risk = odds.chance(square) * len(loose), self._name(square), self.risk(square)
        text = (
            f"{name} is one of {spelt(len(loose))} squares that touch no number. On average the "
            f"numbers leave {decimal(mines)} mine{'s' * (round(mines, 1) != 1)} for them, so the "
            f"risk in each is {risk}."
        )
        if len(loose) == 1:
            text = (
                f"{name} is the only square that touches no number. It is a mine if the numbers "
                f"leave one over, and the chance of that is {risk}."
            )
        return Page(text, group=tuple(loose), risks=self.risks(square))

    def _shared_evenly(self, clue: Clue, square: Square) -> Page:
        risk = f"{clue.mines} in {len(clue.squares)}, or {self.risk(square)}"
        ending = f"They are equally likely, so the risk at {self._name(square)} is {risk}."
        return self._of_one_number(clue, ending)

    def _of_one_number(self, clue: Clue, ending: str) -> Page:
        number, squares = self._shape.square(clue.at), tuple(self._shape.at(clue.squares))
        noun = "mine" if clue.mines == self._position.number(number) else "more mine"
        text = (
            f"{capitalised(the_number(self._position, number, self._name))} needs "
            f"{several(clue.mines, noun)} from {spelt(len(squares))} squares. {ending}"
        )
        page = self.looking_at(text, self._shape.only(number))
        return replace(page, group=squares, risks=self.risks(*squares))

    def _by_counting(self, region: Region, clue: Clue, square: Square) -> list[Page]:
        """How one number's squares differ, how many ways have a mine in each, and the weighting."""
        name, risk = self._name(square), self.risk(square)
        squares = sorted(self._shape.at(clue.squares), key=self._odds.chance)
        risks = ", ".join(f"{self._name(one)} {self.risk(one)}" for one in squares)
        uneven = self._of_one_number(clue, f"Their risks differ: {risks}.")
        other = squares[0] if square == squares[-1] else squares[-1]
        text = f"Why? The mines must fit {spelt(len(region.numbers))} linked numbers at once"
        why = replace(self.looking_at(text, region.numbers), group=tuple(region.squares))
        why = replace(why, risks=self.risks(square, other))
        if region.ways > _MOST_WAYS_NAMED:
            ways = f"There are over a million ways to do that, which make the risk at {name} {risk}"
            return [uneven, why.saying(f"{text}. {ways}.")]
        mined, others = region.ways_with_mine(square), region.ways_with_mine(other)
        text += (
            f", which they can in {region.ways:,} ways. {name} is a mine in {mined:,} of them, "
            f"and {self._name(other)} in {others:,}."
        )
        share = f"{mined:,} in {region.ways:,}"
        if not (weighting := _weighting(region)):
            return [uneven, why.saying(f"{text} So the risk at {name} is {share}, or {risk}.")]
        weighed = f"{weighting} Allowing for that, {name}'s {share} becomes {risk}."
        return [uneven, why.saying(text), replace(why, text=weighed, risks=self.risks(square))]

    def _by_cases(self, region: Region, cases: list[Case], square: Square) -> list[Page]:
        """The numbers, a page for each case, and the square's risk as a sum over the cases."""
        numbers = list(region.numbers)
        first, last = self._name(numbers[0]), self._name(numbers[-1])
        named = f"the {spelt(len(numbers))} linked numbers from {first} to {last}"
        if len(numbers) <= _MOST_NUMBERS_NAMED:
            named = the_numbers(self._position, numbers, _MOST_NUMBERS_NAMED, self._name)
        text = f"Look at {named}. Their mines can lie in {several(region.ways, 'way')}"
        noun = "way" if region.ways == len(cases) else "case"
        text += "." if noun == "way" else f", which fall into {several(len(cases), 'case')}."
        look = self.looking_at(text, region.numbers)
        texts = [text, weighting] if (weighting := _weighting(region)) else [text]
        return [
            *(replace(look, text=text, group=tuple(region.squares)) for text in texts),
            *(self._case(look, f"{noun} {place}", case) for place, case in enumerate(cases, 1)),
            replace(look, text=self._sum(noun, cases, square), risks=self.risks(square)),
        ]

    def _case(self, look: Page, title: str, case: Case) -> Page:
        full = sorted(at for group, mines in case.groups if mines == len(group) for at in group)
        empty = sorted(at for group, mines in case.groups if not mines for at in group)
        partial = [(group, mines) for group, mines in case.groups if 0 < mines < len(group)]
        places = [f"at {listed(map(self._name, full))}"] if full else []
        for group, mines in partial:
            names = listed(map(self._name, group), "or" if mines == 1 else "and")
            places.append(f"{spelt(mines)} {'in' if mines == 1 else 'among'} {names}")
        ways = (
            f"That is {several(case.ways, 'way')}, with a chance" if partial else "It has a chance"
        )
        text = f"{title} has {several(case.mines, 'mine')}: {joined(places)}."
        return replace(
            look,
            text=f"{capitalised(text)} {ways} of {percent(float(case.chance))}.",
            supposed_mines=tuple(full),
            supposed_safe=tuple(empty),
            newest=(*full, *empty),
            group=tuple(at for group, _ in partial[::2] for at in group),
            earlier=tuple(at for group, _ in partial[1::2] for at in group),
        )

    def _sum(self, noun: str, cases: list[Case], square: Square) -> str:
        """`B3 can be a mine in cases 1 and 3. So its risk is 1/2 of 20% + 5%, which makes 15%.`"""
        mined = {place: case for place, case in enumerate(cases, 1) if case.chance_of(square)}
        parts = [(case.chance_of(square), percent(float(case.chance))) for case in mined.values()]
        terms = [chance if part == 1 else f"{part} of {chance}" for part, chance in parts]
        verb = "is" if all(part == 1 for part, _ in parts) else "can be"
        where = f"in {noun}s {listed(mined)}" if terms[1:] else f"only in {noun} {listed(mined)}"
        total = self.risk(square)
        if terms != [total] and all(text[0].isdigit() for _, text in [*parts, (1, total)]):
            total = f"{' + '.join(terms)}, which makes {total}"
        return f"{self._name(square)} {verb} a mine {where}. So its risk is {total}."


def decimal(value: Fraction, places: int = 1) -> str:
    """`2.5`, `1,200`. Only nothing reads as 0."""
    if value and not round(value, places):
        return f"under {10**-places}"
    return f"{float(round(value, places)):,.{places}f}".rstrip("0").rstrip(".")


def _weighting(region: Region) -> str:
    """How much likelier some ways are than others. Empty if none is."""
    chances = region.way_chances
    likeliest = max(chances, key=chances.__getitem__)
    if not (rest := [mines for mines in chances if chances[mines] < chances[likeliest]]):
        return ""
    second = max(rest, key=chances.__getitem__)
    ratio = chances[likeliest] / chances[second]
    times = f"{decimal(ratio)} times as likely as" if ratio > 1.05 else "a shade likelier than"
    why = "Fewer mines are likelier" if likeliest < second else "Here, more mines are likelier"
    return f"{why}: a way with {several(likeliest, 'mine')} is {times} one with {spelt(second)}."
