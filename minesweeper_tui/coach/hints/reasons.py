"""Puts each step of a proof into a sentence or two for a beginner.

A page shows one step, so each restates what it takes from those before. Counts are spelt out, and
digits are kept for what the board shows: "the 2 at B3 needs one more".
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.wording import counted, listed
from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.phrases import the_number, the_numbers, touches
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.solver.proof.proofs import Proof
from minesweeper_tui.solver.proof.steps import Remainder, Step, StepKind

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_MOST_MINES_NAMED = 3
_MOST_NUMBERS_NAMED = 3
_MOST_TERMS = 10
_SUPPOSED = {"has": "would have", "needs": "would need", "can": "could", "hold": "would hold"}

_PHRASES = {
    Pattern.ONE_NUMBER: "one number",
    Pattern.HOLE: "a hole",
    Pattern.TWO_NUMBERS: "two numbers that share squares",
    Pattern.TRIANGLE: "a triangle",
    Pattern.CHAIN: "a chain",
    Pattern.SUPPOSING: "no shape fits, so try supposing",
    Pattern.MINE_COUNT: "a mine count",
}


def pattern_phrase(pattern: Pattern, mines: Sequence[Square], name: Namer) -> str:
    """Name a pattern: `a 1-2-1, once the mine at D4 is taken off`, or just `a hole`."""
    if pattern in _PHRASES:
        return _PHRASES[pattern]
    if not mines:
        return f"a {pattern.label}"
    if len(mines) == 1:
        return f"a {pattern.label}, once the mine at {name(mines[0])} is taken off"
    if len(mines) > _MOST_MINES_NAMED:
        return f"a {pattern.label}, once {spelt(len(mines))} known mines are taken off"
    return f"a {pattern.label}, once the mines at {listed(map(name, mines))} are taken off"


class Narrator:
    """Puts the steps of one proof into words."""

    def __init__(self, position: Position, proof: Proof, steps: list[Step], name: Namer) -> None:
        self._position, self._proof, self._name = position, proof, name
        self._square_at = position.level.shape.square
        self._steps = steps
        self._counted_so_far: dict[Step, int] = {}
        counts = [step for step in steps if step.uses_total]
        if len(counts) == 1 and len(terms := self._terms(counts[0])) > 1:
            self._counted_so_far = dict(zip(terms, accumulate(terms.values()), strict=True))

    def tell(self, step: Step) -> str:
        text = capitalised(self._sentences(step))
        if step in self._counted_so_far:
            text += f" Count so far: {self._counted_so_far[step]}."
        return text

    def _sentences(self, step: Step) -> str:
        if step.kind is StepKind.SUPPOSE:
            return f"suppose that {self._supposition(step)}. {self._why_suppose(step)}."
        if step.kind is StepKind.EXCLUDE:
            case = step.given[-1]
            return f"{self._not_both(case)}, so {self._settled(step)}."
        if step.kind is StepKind.CONCLUDE:
            return self._conclusion(step)
        if step.clue is None:
            return self._too_long(step)
        if step.uses_total:
            return self._count_up(step, Remainder(step.clue, step.given))
        rest = Remainder(step.clue, self._narrowed(step))
        if step.kind is StepKind.CONTRADICTION:
            return self._too_many(rest) if rest.too_many else self._too_few(rest)
        if step.all_safe:
            return self._complete(step, rest)
        if step.most < len(step.squares):
            return self._what_is_left(step, rest)
        return self._what_is_needed(step, rest)

    def affected_by(self, step: Step) -> list[Clue]:
        """The clues that a supposition would finish, or failing any, those that it touches."""
        if step.kind is not StepKind.SUPPOSE:
            return []
        touched = [clue for clue in self._proof.clues if step.squares.intersection(clue.squares)]
        return sorted([clue for clue in touched if _finishes(step, clue)] or touched)

    def known_mines_by(self, numbers: Iterable[int]) -> list[int]:
        steps = self._position.level.shape.steps
        counted = {at + step for at in numbers for step in steps[at]}
        return sorted(counted.intersection(self._proof.relies_on))

    def _why_suppose(self, step: Step) -> str:
        clues, alone = self.affected_by(step), len(step.squares) == 1
        why = "Why this square?" if alone else "Why these two?"
        if not clues:
            return f"{why} No number limits {'it' if alone else 'them'}, so only the total can"
        places = [self._square_at(clue.at) for clue in clues]
        numbers = the_numbers(self._position, places, _MOST_NUMBERS_NAMED, self._name)
        if not _finishes(step, clues[0]):
            less = "need fewer mines elsewhere" if step.all_mines else "have less room"
            return f"{why} Then {numbers} would {less}, which leaves fewer ways to try"
        if step.all_mines:
            return f"{why} That would finish {numbers}, and so settle more squares"
        return f"{why} That would leave {numbers} no square to spare, and so settle more"

    def _narrowed(self, step: Step) -> list[Step]:
        """The groups that a step uses, with the squares since supposed safe set apart from them."""
        safe: set[int] = set()
        for told in self._steps[: self._steps.index(step)]:
            if not told.hypothetical:
                safe = set()
            elif told.all_safe:
                safe |= told.squares
        parts = []
        for group in step.given:
            left = group.squares - safe
            # Narrowing must not settle a group: that would be a step of its own.
            if group.settled or left == group.squares or len(left) <= group.least:
                parts.append(group)
            else:
                parts.append(replace(group, squares=left, most=min(group.most, len(left))))
                parts.append(Step.settling(StepKind.SUPPOSE, group.squares & safe, mine=False))
        return parts

    def _complete(self, step: Step, rest: Remainder) -> str:
        number, has, safe = self._number(rest), self._has(rest), self._settled(step)
        if not has:
            return f"{number} {touches(self._position)} no mines, so {safe}."
        if not step.given:
            mines = self._mines_by(rest)
            its = "its mine" if len(mines) == 1 else "its mines"
            return f"{number} already has {its} at {self._names(mines)}, so {safe}."
        return f"with {joined(has)}, {number} {_verb(step, 'has')} all it needs, so {safe}."

    def _what_is_left(self, step: Step, rest: Remainder) -> str:
        """Say what mines a number has, and so the most that the step's squares can hold."""
        number, has, left = self._number(rest), self._has(rest), step.most
        needs = f"{spelt(left)} more" if has else _mines(left)
        if step.exact:
            where, premises = self._within(step.squares, left), list(has)
            if safe := _safe_in(rest):
                premises.append(f"{'none' if has else 'no mine'} at {self._names(safe, 1)}")
            if not premises:
                return f"{number} has its {'mine' if left == 1 else _mines(left)} {where}."
            return f"with {joined(premises)}, {number} {_verb(step, 'needs')} {needs}, {where}."
        opening = f"with {joined(has)}, " if has else ""
        only = "only" if rest.least == left else "at most"
        return (
            f"{opening}{number} {_verb(step, 'needs')} {only} {needs}, so "
            f"{self._names(step.squares)} {_verb(step, 'can')} hold at most {spelt(left)}."
        )

    def _what_is_needed(self, step: Step, rest: Remainder) -> str:
        """Say how little room a number has elsewhere, and so what the step's squares must hold."""
        count, limits = len(step.squares), self._limits(rest)
        if step.all_mines and not step.given and not self._mines_by(rest):
            hidden, verb = several(count, "hidden square"), touches(self._position)
            return f"{self._number(rest)} {verb} only {hidden}, so {self._settled(step)}."
        room = self._with_safe(rest)
        if limits:
            room.append(f"{self._it(rest)} {_verb(step, 'can')} get at most {joined(limits)}")
        if step.all_mines:
            its = f"{self._it(rest)}'s" if _safe_in(rest) and not limits else "its"
            last = f"{its} last {'square' if count == 1 else several(count, 'square')}"
            be = "would have to be" if step.hypothetical else "must be"
            outcome = f"{last}, {self._names(step.squares)}, {be} {_state(step)}"
        else:
            where = self._within(step.squares, step.least)
            outcome = f"at least {spelt(step.least)} {_be(step, step.least)} {where}"
        if elsewhere := rest.squares - step.squares:
            be = "were" if step.hypothetical else _is(len(elsewhere))
            mines = "a mine" if len(elsewhere) == 1 else "mines"
            outcome = f"even if {self._names(elsewhere)} {be} {mines}, {outcome}"
        if limits:
            outcome = f"so {outcome}"
        return f"{self._needs(rest)}. {capitalised(', '.join([*room, outcome]))}."

    def _too_many(self, rest: Remainder) -> str:
        return f"but with {joined(self._has(rest))}, {self._number(rest)} would have too many."

    def _too_few(self, rest: Remainder) -> str:
        limits = self._limits(rest)
        if rest.squares:
            limits.append(f"{spelt(len(rest.squares))} from {self._names(rest.squares)}")
        room = f"could get only {joined(limits)}" if limits else "would have no square left"
        premises = [*self._with_safe(rest), f"{self._it(rest)} {room}"]
        return f"but {self._needs(rest)}. {capitalised(', '.join(premises))}."

    def _conclusion(self, step: Step) -> str:
        supposed, broken = step.given
        assert broken.clue
        if broken.uses_total:
            trouble = "the mines wouldn't add up"
        else:
            trouble = f"{self._number(Remainder(broken.clue))} couldn't be met"
        outcome = self._settled(step) if step.settled else self._not_both(step)
        return f"if {self._supposition(supposed)}, {trouble}. So {outcome}."

    def _supposition(self, step: Step) -> str:
        both = "both " if len(step.squares) > 1 else ""
        return f"{self._names(step.squares)} were {both}{_state(step)}"

    def _not_both(self, case: Step) -> str:
        return f"{self._names(case.squares)} can't both be {_state(case.given[0])}"

    def _too_long(self, step: Step) -> str:
        evidence = counted(len(self._proof.clues), "number")
        if self._proof.uses_total:
            evidence += " and the mine total"
        return f"{self._settled(step)}, but the proof is too long to show: it takes {evidence}."

    def _count_up(self, step: Step, rest: Remainder) -> str:
        total, left = self._position.level.mines, rest.clue.mines
        if not total:
            return f"this board has no mines, so {self._settled(step)}."
        if not left:
            found = "the only mine is" if total == 1 else f"all {total:,} mines are"
            return f"{found} accounted for, so {self._settled(step)}."
        count = f"the board has {_mines(total)}"
        if known := total - left:
            # Not "left": the header has that word for the mines that aren't flagged.
            count = f"of {total:,} mines, {known:,} {_is(known)} known, with {left:,} still to find"
        if not step.given:
            return f"{count}, with no square to spare, so {self._settled(step)}."
        groups, settled = self._sum(step), self._settled(step)
        if _counts_mines(step):
            if step.kind is StepKind.CONTRADICTION:
                return f"but {count}. {groups}. That is too many."
            return f"{count}. {groups}. That leaves none for any other square, so {settled}."
        spare, can = len(rest.squares), _verb(step, "can")
        if not groups:
            room = f"Only {several(spare, 'square')} {can} hold them"
        elif spare:
            room = f"{groups}, and only {several(spare, 'other square')} {can} hold any"
        else:
            room = f"{groups}, and no other square could hold any"
        if step.kind is StepKind.CONTRADICTION:
            return f"but {count}. {room}. That is too few."
        return f"{count}. {room}, so {settled}."

    def _terms(self, count: Step) -> dict[Step, int]:
        """The mines that a count against the total adds for each group, in the order told."""
        groups = sorted(count.given, key=self._steps.index)
        mines = _counts_mines(count)
        return {group: group.least if mines else group.most for group in groups if group.most}

    def _sum(self, count: Step) -> str:
        """Add up a count's groups: `The three groups hold at least 1 + 1 + 2 = 4`."""
        groups, hold = self._terms(count), _verb(count, "hold")
        if not groups:
            return ""
        if not all(group.exact for group in groups):
            hold += " at least" if _counts_mines(count) else " at most"
        terms = list(groups.values())
        if len(terms) == 1:
            squares = next(iter(groups)).squares
            return f"{self._names(squares)} {hold} {spelt(terms[0])}"
        added = f"{' + '.join(map(str, terms))} = " if len(terms) <= _MOST_TERMS else ""
        which = f"{spelt(len(terms))} groups"
        if not self._counted_so_far and len(terms) <= _MOST_TERMS:
            starts = (self._name(self._square_at(min(group.squares))) for group in groups)
            which = f"groups that start at {listed(starts)}"
        return f"The {which} {hold} {added}{sum(terms)}"

    def _mines_by(self, rest: Remainder) -> list[int]:
        """The squares by a number that are known to be mines, or that earlier steps fill."""
        filled = [square for part in rest.parts if part.all_mines for square in part.squares]
        return self.known_mines_by([rest.clue.at]) + filled

    def _has(self, rest: Remainder) -> list[str]:
        """The mines that a number has so far: `a mine at A1`, `at least one in B1 or C1`."""
        has = self._mines_at(rest)
        for part in rest.parts:
            if part.least and not part.all_mines:
                amount = spelt(part.least) if has else _mines(part.least)
                limit = "" if part.exact else "at least "
                has.append(f"{limit}{amount} {self._within(part.squares, part.least)}")
        return has

    def _mines_at(self, rest: Remainder) -> list[str]:
        mines = self._mines_by(rest)
        noun = "mines" if len(mines) > 1 else "a mine"
        return [f"{noun} at {self._names(mines)}"] if mines else []

    def _with_safe(self, rest: Remainder) -> list[str]:
        safe = _safe_in(rest)
        return [f"with {self._names(safe)} safe"] if safe else []

    def _limits(self, rest: Remainder) -> list[str]:
        """The most that each unsettled group can give a number: `one from B1 or C1`."""
        return [
            f"{spelt(part.most)} from {self._names(part.squares, part.most)}"
            for part in rest.parts
            if not part.settled
        ]

    def _needs(self, rest: Remainder) -> str:
        filled = [part for part in rest.parts if part.all_mines]
        left = rest.clue.mines - sum(part.least for part in filled)
        needs = "would need" if any(part.hypothetical for part in filled) else "needs"
        if has := self._mines_at(rest):
            return f"with {has[0]}, {self._number(rest)} {needs} {spelt(left)} more"
        return f"{self._number(rest)} needs {_mines(left)}"

    def _settled(self, step: Step) -> str:
        """Say what a step settles: `A1 and B1 are safe`."""
        return f"{self._names(step.squares)} {_be(step, len(step.squares))} {_state(step)}"

    def _within(self, squares: Iterable[int], mines: int) -> str:
        """Say where mines are: `in A1 or B1` for one, `among A1, B1 and C1` for more."""
        return f"{'in' if mines == 1 else 'among'} {self._names(squares, mines)}"

    def _names(self, squares: Iterable[int], mines: int = 0) -> str:
        names = [self._name(self._square_at(square)) for square in sorted(squares)]
        return listed(names, "or" if mines == 1 else "and")

    def _it(self, rest: Remainder) -> str:
        """Refer back to the number: `it`, or `the 2` where `it` could be read as a safe square."""
        shown = self._position.number(self._square_at(rest.clue.at))
        return f"the {shown}" if _safe_in(rest) else "it"

    def _number(self, rest: Remainder) -> str:
        return the_number(self._position, self._square_at(rest.clue.at), self._name)


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def _finishes(supposed: Step, clue: Clue) -> bool:
    """Whether a supposition settles all the other squares of a clue, and there are some."""
    rest = Remainder(clue, [supposed])
    return bool(rest.squares) and rest.most in (0, len(rest.squares))


def _safe_in(rest: Remainder) -> list[int]:
    return [square for part in rest.parts if part.all_safe for square in part.squares]


def _counts_mines(count: Step) -> bool:
    """Whether a count adds up the mines that its groups must hold, or else the most they can."""
    assert count.clue
    if count.kind is StepKind.CONTRADICTION:
        return Remainder(count.clue, count.given).too_many
    return count.all_safe


def _verb(step: Step, fact: str) -> str:
    """The verb for a step: `has`, or `would have` if it holds only under a supposition."""
    return _SUPPOSED[fact] if step.hypothetical else fact


def _be(step: Step, count: int) -> str:
    return "would be" if step.hypothetical else _is(count)


def _state(step: Step) -> str:
    return "safe" if step.all_safe else "a mine" if step.least == 1 else "mines"


def joined(parts: list[str]) -> str:
    """Join phrases as `listed` does, with a comma before the `and` if they could run together."""
    *rest, last = parts
    comma = "," if len(rest) > 1 or any(" and " in part or "," in part for part in rest) else ""
    return f"{', '.join(rest)}{comma} and {last}" if rest else last


def spelt(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else f"{count:,}"


def several(count: int, noun: str) -> str:
    return f"{spelt(count)} {noun}{'' if count == 1 else 's'}"


def _mines(count: int) -> str:
    return several(count, "mine")


def _is(count: int) -> str:
    return "is" if count == 1 else "are"
