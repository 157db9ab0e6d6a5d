"""Reads each figure on a guess's pages, and checks it against a list of every layout."""

import re
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from statistics import mean

from minesweeper_tui import Square
from minesweeper_tui.engine.wording import percent
from tests.neighbours import around
from tests.solver.by_brute_force import layouts
from tests.solver.guesses import (
    by_number,
    fifty_fifties,
    proved_safe,
    swaps_unseen,
    wins_by_first_dig,
)

CHECKS = {}
_WORDS = ["blank", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_PLACE = r"(at|\w+ at|\w+ in|\w+ among) ((?:[A-Z]\d+(?:, | and | or )?)+)"
_FIELDS = {
    "@": r"([A-Z]\d+)",
    "%": r"([\d.]+%)",
    "#": rf"(\d+(?:\.\d+)?|{'|'.join(_WORDS)})",
}


def reads(*sentences):
    """In a sentence, `@` is a square, `%` a percentage and `#` a number."""

    def register(check):
        for sentence in sentences:
            CHECKS[re.sub("[@%#]", lambda field: _FIELDS[field[0]], sentence)] = check
        return check

    return register


def check_pages(position, pages):
    """How often each check ran. A percentage that no check reads is a failure."""
    truth, ran = Truth(position), Counter()
    for page in pages:
        truth.page, unread = page, page.text
        assert all(risk == float(truth.chance(square)) for square, risk in page.risks)
        for pattern, check in CHECKS.items():
            for match in re.finditer(pattern, page.text):
                assert check(truth, *map(_value, match.groups())), (check.__name__, page.text)
                ran[check.__name__] += 1
                unread = unread[: match.start()] + " " * len(match[0]) + unread[match.end() :]
        assert "%" not in unread, page.text
    return ran


def _value(text):
    if text in _WORDS:
        return _WORDS.index(text)
    if text[0].isupper():
        return Square.parse(text)
    return Fraction(text) if re.fullmatch(r"[\d.]+", text) else text


class Truth:
    def __init__(self, position):
        self.position, self.fitting, self.page = position, layouts(position), None
        self.fifty_fifty = set()

    def share(self, count):
        return Fraction(count, len(self.fitting))

    def reads(self, count):
        return percent(float(self.share(count)))

    def chance(self, square):
        return self.share(sum(square in mines for mines in self.fitting))

    def doubtful_by(self, numbers):
        touched = set().union(*(around(self.position.level, at) for at in numbers))
        return {square for square in touched if 0 < self.chance(square) < 1}

    def ways(self):
        """How many layouts have each way to lay the mines of the page's numbers."""
        region = self.doubtful_by(self.page.numbers)
        return Counter(mines & region for mines in self.fitting)

    def share_of_ways(self, square):
        return Fraction(sum(square in way for way in self.ways()), len(self.ways()))

    def loose(self):
        return set(self.position.hidden - self.position.opened.spread())


@reads(
    "best is @, where the risk of a mine is %",
    "risk at @ is (?:\\d+ in \\d+, or |lower: |higher: )?%",
    "@ is a mine in \\d+ of them. So its risk is %",
    "@, at %",
    "@ is safer, at %",
    "@ \\(%\\)",
    "@ is the only square that no number (?:touches|reaches).* is %",
    "puts? a mine at @. So its risk is (?:.* )?%",
)
def risk(truth, square, shown):
    return shown == percent(float(truth.chance(square)))


@reads("(?:the risk is|, and) % at @")
def risk_at(truth, shown, square):
    return risk(truth, square, shown)


@reads("risk at @ is # in #")
def fraction(truth, square, mined, ways):
    return truth.chance(square) == Fraction(mined, ways)


@reads("its risk is (.*), which makes %")
def addition(_, terms, total):
    parts = re.findall(r"(?:(\d/\d) of )?([\d.]+)%", terms)
    added = sum(Fraction(part or 1) * Fraction(chance) for part, chance in parts)
    return abs(added - Fraction(total[:-1])) <= Fraction(len(parts) + 1, 20)


@reads("safest (?:other )?square that a number (?:touches|reaches) is @")
def safest_rival(truth, rival):
    others = truth.doubtful_by(truth.position.opened) - set(truth.page.guess)
    return truth.chance(rival) == min(map(truth.chance, others - truth.fifty_fifty))


@reads("@ is just as safe")
def tie(truth, rival):
    return truth.chance(rival) == truth.chance(truth.page.guess[0])


@reads("he # at @ needs # (?:more|mines?) among # squares")
def one_number(truth, shown, number, needs, size):
    group = truth.doubtful_by([number])
    held = {len(mines & group) for mines in truth.fitting}
    return (shown, held, size) == (truth.position.number(number), {needs}, len(group))


@reads("@ is one of # squares that no number (?:touches|reaches).* hold # mines? .* is %")
def far(truth, square, size, mines, shown):
    mean = truth.share(sum(len(mines & truth.loose()) for mines in truth.fitting))
    return (size, mines) == (len(truth.loose()), round(mean, 1)) and risk(truth, square, shown)


@reads("There are # ways to place", "There are #, and")
def ways(truth, count):
    return count == len(truth.ways())


@reads("@ is a mine in # of them")
def ways_with_a_mine(truth, square, count):
    return count == sum(square in way for way in truth.ways())


@reads("@ is a mine in .* If all were equally likely, its risk would be %")
def share_of_the_ways(truth, square, shown):
    return shown == percent(float(truth.share_of_ways(square)))


@reads("ways with fewer mines are likelier")
def fewer_are_likelier(truth):
    weights = sorted({len(way): count for way, count in truth.ways().items()}.items())
    return all(fewer > more for (_, fewer), (_, more) in pairwise(weights))


@reads("some ways are likelier than others")
def uneven(truth):
    return len(set(truth.ways().values())) > 1


@reads("a way with # mines? is # times as likely as a way with #")
def weighting(truth, mines, times, other):
    weights = {len(way): count for way, count in truth.ways().items()}
    return times == round(Fraction(weights[mines], weights[other]), 1)


@reads("has # mines?: (.*)\\. (?:It has|Together, its \\w+ ways have) a chance of %")
def case(truth, mines, places, shown):
    def fits(way):
        for amount, names in re.findall(_PLACE, places):
            named = set(map(Square.parse, re.findall(r"[A-Z]\d+", names)))
            if len(way & named) != (len(named) if amount == "at" else _value(amount.split()[0])):
                return False
        return len(way) == mines and way.isdisjoint(truth.page.supposed_safe)

    found = [count for way, count in truth.ways().items() if fits(way)]
    said = re.search(r"its (\w+) ways", truth.page.text)
    return shown == truth.reads(sum(found)) and len(found) == (_value(said[1]) if said else 1)


@reads("only # possible layouts .* at @ wins # of them, and starting at @ wins #")
def endgame(truth, count, ours, wins, theirs, fewer):
    right = wins_by_first_dig(truth.position)
    return (count, wins, fewer) == (len(truth.fitting), right[ours], right[theirs]) and wins > fewer


@reads("dig at @ proves another square safe % of the time, against % for @")
def progress(truth, ours, more, less, theirs):
    proved = (proved_safe(truth.position, square, truth.fitting) for square in (ours, theirs))
    return [more, less] == [truth.reads(sum(map(bool, counts))) for counts in proved]


@reads("digging @ proves more squares safe: #, against # for @")
def average_progress(truth, ours, more, less, theirs):
    proved = (proved_safe(truth.position, square, truth.fitting) for square in (ours, theirs))
    return [more, less] == [round(truth.share(sum(counts)), 2) for counts in proved]


@reads("chance that @ shows an? # is %")
def example(truth, square, number, shown):
    by = around(truth.position.level, square)
    left = [mines for mines in truth.fitting if square not in mines and len(mines & by) == number]
    safe = set(truth.position.hidden).difference({square}, *left)
    return shown == truth.reads(len(left)) and safe >= set(truth.page.supposed_safe) > set()


@reads("If @ is safe, it can only show an? #")
def only_one_number(truth, square, number):
    parts = by_number(truth.position, square, truth.fitting)
    return [len(part[0] & around(truth.position.level, square)) for part in parts] == [number]


@reads("% of the time, @ is in a 50/50 .* Not counting that 50/50, its risk is %")
def likely_50_50(truth, shown, square, rest):
    found = max(fifty_fifties(truth.position, square, truth.fitting), key=len)
    others = sum(square in mines and mines not in found for mines in truth.fitting)
    return [shown, rest] == [truth.reads(len(found)), truth.reads(others)]


@reads("If @ is safe, then .* must be safe too")
def safe_together(truth, square):
    left = [mines for mines in truth.fitting if square not in mines]
    safe = set(truth.page.supposed_safe)
    return bool(safe) and all(map(safe.isdisjoint, left))


@reads("@ would need # mines? (?:in|among)")
def accounted_for(truth, number, mines):
    left = [layout for layout in truth.fitting if truth.page.guess[0] not in layout]
    return {len(layout.intersection(truth.page.group)) for layout in left} == {mines}


@reads("mine at @ tend to have (more|fewer) mines")
def heavier(truth, square, which):
    every = list(truth.ways())
    mined = [way for way in every if square in way]
    return (which == "more") == (mean(map(len, mined)) > mean(map(len, every)))


@reads("real risk at @ is (lower|higher)")
def weighed(truth, square, which):
    chance, share = truth.chance(square), truth.share_of_ways(square)
    return chance < share if which == "lower" else chance > share


@reads("if @ is a mine, it is half of a 50/50")
def unavoidable(truth, square):
    mined = {mines for mines in truth.fitting if square in mines}
    return any(mined <= {*found} for found in fifty_fifties(truth.position, square, truth.fitting))


@reads("this is a true 50/50")
def true_50_50(truth):
    truth.fifty_fifty = set(truth.page.group)
    return all(swaps_unseen(truth.position, truth.fifty_fifty, mines) for mines in truth.fitting)
