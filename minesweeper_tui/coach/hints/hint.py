"""The next square to dig, and why: as a `Hint` for programs, and as pages for players."""

from __future__ import annotations

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from minesweeper_tui.coach.hints.guesses import passed_over, why_guess
from minesweeper_tui.coach.hints.reasons import Narrator, called, capitalised
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.errors import BadInput, CancelCheck, check_argument
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Namer, Square, square_argument
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import listed
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.phrases import the_numbers
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.solver.proof.proofs import Argument, Proof
from minesweeper_tui.solver.proof.steps import TOTAL, Rule, Step

_MOST_NUMBERS_NAMED = 5
_LONGEST_WITH_ITS_MINES = 165  # characters, which leaves room in three lines to say what to dig
# Their first step says what they are.
_UNANNOUNCED = (Pattern.ONE_NUMBER, Pattern.SUPPOSING)


class HintKind(StrEnum):
    SAFE = "safe"
    GUESS = "guess"
    MINE = "mine"


@dataclass(frozen=True, slots=True)
class HintStep:
    """`squares` hold at least `least` mines, and at most `most`.

    That follows from `numbers`, the hint's `mines`, the earlier steps, and the total if
    `uses_total`.
    """

    text: str
    squares: tuple[Square, ...]
    least: int
    most: int
    numbers: tuple[Square, ...] = ()
    uses_total: bool = False
    suppose: bool = False
    """Assumed, not derived. Later steps hold under it, up to its contradiction."""
    contradiction: bool = False
    """What it cites can't be met, so the supposition is false."""
    hypothetical: bool = False
    """It is a supposition, or holds only under one."""
    given: tuple[int, ...] = ()
    """The places of the earlier steps that it uses."""


@dataclass(frozen=True, slots=True)
class Hint:
    """A claim about one square, with the evidence that is enough to prove it."""

    square: Square
    kind: HintKind
    reason: str
    chance: Fraction | None
    """The chance of a mine, or None when it is not exactly known."""
    exact: bool = True
    numbers: tuple[Square, ...] = ()
    """The open numbers to look at."""
    mines: tuple[Square, ...] = ()
    """The provable mines that the reason relies on."""
    uses_total: bool = False
    because: tuple[Hint, ...] = ()
    """Why each of `mines` is a mine, then the mines that those rely on, in one flat list."""
    pattern: Pattern | None = None
    """What `numbers` make once `mines` are taken off. None for a guess."""
    steps: tuple[HintStep, ...] = ()
    """The reason, a step at a time. The last settles `square`."""


def hint(
    position: Position, near: Square | None = None, *, check: CancelCheck | None = None
) -> Hint:
    """The safe square with the simplest reason, nearest to `near`; failing that, the best guess.

    Raises `ImpossiblePosition` if no layout fits, and `BadInput` if only mines are left.
    """
    check_argument("position", position, Position, "a Position, such as board.position")
    near = None if near is None else square_argument("near", near)
    return best_hint(Analysis(position, check), near)


def best_hint(analysis: Analysis, near: Square | None = None, name: Namer = str) -> Hint:
    if argument := analysis.simplest_safe(near):
        return worded(argument, name)
    if len(analysis.position.hidden) == analysis.position.level.mines:
        raise BadInput("There is nothing left to dig: every safe square is open.")
    square = analysis.guess()
    text, chance = why_guess(analysis, name), analysis.chance(square)
    return Hint(square, HintKind.GUESS, text, chance, exact=analysis.odds is not None)


def worded(argument: Argument, name: Namer = str) -> Hint:
    because = tuple(_worded(argument.position, proof, name) for proof in argument.supports)
    return replace(_worded(argument.position, argument.claim, name), because=because)


def proofs_to_read(claim: Hint, flags: Set[Square] = frozenset()) -> list[Hint]:
    """The proofs worth reading, in order: each hard mine that isn't flagged, and then the claim."""
    hard = {
        mine.square: mine
        for mine in claim.because
        if mine.pattern is not Pattern.ONE_NUMBER and mine.square not in flags
    }
    shown: list[Hint] = []
    path = [claim]
    while path:
        if needed := next((square for square in path[-1].mines if square in hard), None):
            path.append(hard.pop(needed))
        else:
            shown.append(path.pop())
            # One proof may settle several mines.
            for square in shown[-1].steps[-1].squares if shown[-1].steps else ():
                hard.pop(square, None)
    return shown


def hint_json(claim: Hint) -> dict[str, object]:
    """`first` has the proofs of the mines that take more than one number, in reading order."""
    return {
        "square": str(claim.square),
        "kind": claim.kind,
        "reason": claim.reason,
        "because": [mine.reason for mine in claim.because],
        **_proof_json(claim),
        "first": [
            {"square": str(mine.square), **_proof_json(mine)} for mine in proofs_to_read(claim)[:-1]
        ],
    }


def hint_pages(
    analysis: Analysis,
    flags: SquareSet,
    near: Square | None,
    name: Namer = str,
    *,
    no_guess: bool = False,
) -> list[Page]:
    """Whether a square is safe, unless the board promises that; where to look; then each step."""
    best = best_hint(analysis, near, name)
    if best.kind is HintKind.GUESS:
        return [replace(page, group=passed_over(analysis)) for page in pages_of(best)]
    action = "Take your flag off {}, and dig it." if best.square in flags else "Dig {}."
    pages = [where_to_look(analysis.position, best, name, flags), *pages_of(best, name, flags)]
    pages = _framed("", pages, action.format(name(best.square)))
    opening = "" if no_guess else "There is a safe square."
    if wrong := analysis.wrong_flags(flags):
        flag = min(wrong, key=best.square.distance)
        warning = f"Your flag at {name(flag)} is wrong: that square is provably safe."
        if flag != best.square:
            why = proof_pages(analysis, flag, flags, name)
            pages = [
                *_framed(f"Why is the flag at {name(flag)} wrong?", why, "Take the flag off."),
                *_framed("Now for a square to dig.", pages, ""),
            ]
        return [Page(f"{opening} {warning}".strip(), wrong_flags=(flag,)), *pages]
    return [Page(opening), *pages] if opening else pages


def proof_pages(
    analysis: Analysis, square: Square, flags: Set[Square] = frozenset(), name: Namer = str
) -> list[Page]:
    """Why one square is safe or is a mine. Empty if it isn't certain."""
    argument = analysis.prove(square)
    if argument is None:
        return []
    claim = worded(argument, name)
    steps = pages_of(claim, name, flags)
    return [where_to_look(analysis.position, claim, name, flags), *steps] if steps[1:] else steps


def where_to_look(
    position: Position, claim: Hint, name: Namer = str, flags: Set[Square] = frozenset()
) -> Page:
    """The numbers of the first proof worth reading, and their pattern."""
    first = proofs_to_read(claim, flags)[0]
    assert first.pattern
    numbers = first.numbers and the_numbers(position, first.numbers, _MOST_NUMBERS_NAMED, name)
    if first.uses_total:
        text = "Count the mines still to find" + (f", and look at {numbers}." if numbers else ".")
    elif first.pattern is Pattern.ONE_NUMBER:
        text = f"Look at {numbers}."
    else:
        text = f"Look at {numbers}: {called(first.pattern, first.mines, name)}."
    if first is not claim:
        text = f"Find a mine first. {text}"
    mines = _mines_by(first, first.numbers)
    return Page(text, first.numbers, mines, known=_counted_off(first), pattern=first.pattern)


def pages_of(claim: Hint, name: Namer = str, flags: Set[Square] = frozenset()) -> list[Page]:
    """A page for each step of `proofs_to_read`. Every front end shows a proof through this."""
    if claim.kind is HintKind.GUESS:
        return [Page(claim.reason, guess=(claim.square,))]
    pages: list[Page] = []
    for proof in proofs_to_read(claim, flags):
        first, *rest = _step_pages(proof)
        if proof is claim and proof.pattern is Pattern.ONE_NUMBER:
            first = _with_its_mines(first, claim, flags, name)
        if pages and proof.pattern and proof.pattern not in _UNANNOUNCED:
            first = first.saying(f"Next, {called(proof.pattern, (), name)}. {first.text}")
        elif pages:
            first = first.saying(f"Now, {first.text[0].lower()}{first.text[1:]}")
        pages += [first, *rest]
    return pages


def _framed(opening: str, pages: list[Page], ending: str) -> list[Page]:
    pages = [pages[0].saying(f"{opening} {pages[0].text}".strip()), *pages[1:]]
    return [*pages[:-1], pages[-1].saying(f"{pages[-1].text} {ending}".strip())]


def _with_its_mines(page: Page, claim: Hint, flags: Set[Square], name: Namer) -> Page:
    """Unflagged mines that one number proves get no page, so say here where they come from."""
    unexplained = [
        mine
        for mine in claim.because
        if mine.square in claim.mines
        and mine.square not in flags
        and mine.pattern is Pattern.ONE_NUMBER
    ]
    if not unexplained:
        return page
    numbers = tuple(dict.fromkeys(number for mine in unexplained for number in mine.numbers))
    marked = replace(page, numbers=(*page.numbers, *numbers))
    in_full = " ".join([*dict.fromkeys(mine.reason for mine in unexplained), page.text])
    if len(in_full) <= _LONGEST_WITH_ITS_MINES:
        named = _filled([mine.steps[-1] for mine in unexplained])
        return replace(marked, text=in_full, mines=tuple(dict.fromkeys((*page.mines, *named))))
    provers = f"numbers at {listed(map(name, numbers))} prove"
    if len(numbers) == 1:
        provers = f"number at {name(numbers[0])} proves"
    mines = listed(name(mine.square) for mine in unexplained)
    brief = f"The {provers} the mine{'s' if unexplained[1:] else ''} at {mines}. {page.text}"
    return marked.saying(brief) if len(brief) <= _LONGEST_WITH_ITS_MINES else page


def _step_pages(proof: Hint) -> Iterator[Page]:
    supposed: list[HintStep] = []
    for place, step in enumerate(proof.steps):
        given = [proof.steps[place] for place in step.given]
        if not step.contradiction:
            supposed = [*supposed, step] if step.hypothetical else []
        facts = [earlier for earlier in (*given, step) if not earlier.hypothetical]
        # A conclusion cites all that led to it, but is about the number that broke.
        shown = given[-1] if given and given[-1].contradiction else step
        # A count shades all the groups that it adds up.
        counted = [group for group in given if group.most and step.uses_total and shown is step]
        last = step is proof.steps[-1] and proof.kind is HintKind.SAFE
        used = given if shown is step else []
        page = Page(
            step.text,
            shown.numbers,
            (*_mines_by(proof, shown.numbers), *_filled(facts)),
            safe=(proof.square,) if last else (),
            group=tuple(square for group in counted or [step] for square in group.squares),
            earlier=tuple(at for group in (*used, *_so_far(proof, place)) for at in group.squares),
            known=_counted_off(proof),
            supposed_mines=_filled(supposed),
            supposed_safe=tuple(at for done in supposed if not done.most for at in done.squares),
            pattern=proof.pattern,
        )
        yield _told_apart(page, [group for group in used if group.most and not _filled([group])])


def _told_apart(page: Page, groups: list[HintStep]) -> Page:
    """If a step's own squares all have other marks, its shading is free for one of its groups."""
    marked = {*page.safe, *page.mines, *page.supposed_mines, *page.supposed_safe}
    if len(groups) > 1 and marked.issuperset(page.group):
        return replace(page, group=(*page.group, *groups[-1].squares))
    return page


def _so_far(proof: Hint, place: int) -> list[HintStep]:
    """The groups before this step that the next count will add up."""
    terms = next((step.given for step in proof.steps[place:] if step.uses_total), ())
    return [proof.steps[term] for term in terms if term < place and proof.steps[term].most]


def _counted_off(proof: Hint) -> tuple[Square, ...]:
    return proof.mines if proof.uses_total else ()


def _filled(steps: list[HintStep]) -> tuple[Square, ...]:
    """The squares that these steps make mines."""
    return tuple(at for step in steps if step.least == len(step.squares) for at in step.squares)


def _mines_by(proof: Hint, numbers: tuple[Square, ...]) -> tuple[Square, ...]:
    return tuple(
        mine
        for mine in proof.mines
        if any(abs(mine.row - at.row) < 2 and abs(mine.col - at.col) < 2 for at in numbers)
    )


def _worded(position: Position, proof: Proof, name: Namer) -> Hint:
    square_at, steps = position.level.shape.square, proof.steps()
    narrator = Narrator(position, proof, steps, name)

    def public(step: Step) -> HintStep:
        cited = proof.cited_by(step)
        return HintStep(
            narrator.tell(step),
            tuple(map(square_at, sorted(step.squares))),
            step.least,
            step.most,
            tuple(square_at(at) for at in cited if at != TOTAL),
            uses_total=TOTAL in cited,
            suppose=step.rule is Rule.SUPPOSE,
            contradiction=step.rule is Rule.CONTRADICTION,
            hypothetical=step.hypothetical,
            given=tuple(map(steps.index, step.given)),
        )

    told, mines = tuple(map(public, steps)), tuple(map(square_at, proof.relies_on))
    sentences = [step.text for step in told]
    if proof.pattern not in _UNANNOUNCED:
        sentences.insert(0, f"{capitalised(called(proof.pattern, mines, name))}.")
    return Hint(
        square_at(proof.square),
        HintKind.MINE if proof.mine else HintKind.SAFE,
        " ".join(sentences),
        Fraction(proof.mine),
        numbers=tuple(sorted(square_at(clue.at) for clue in proof.clues)),
        mines=mines,
        uses_total=proof.uses_total,
        pattern=proof.pattern,
        steps=told,
    )


def _proof_json(proof: Hint) -> dict[str, object]:
    return {
        "pattern": proof.pattern,
        "numbers": list(map(str, proof.numbers)),
        "mines": list(map(str, proof.mines)),
        "steps": [
            {
                "text": step.text,
                "squares": list(map(str, step.squares)),
                "least": step.least,
                "most": step.most,
                "numbers": list(map(str, step.numbers)),
                "uses_total": step.uses_total,
                "suppose": step.suppose,
                "contradiction": step.contradiction,
            }
            for step in proof.steps
        ],
    }
