"""A hint or a proof as pages, each of which says a little more and marks its squares."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import replace

from minesweeper_tui.coach.hints.guesses import guess_pages
from minesweeper_tui.coach.hints.hint import (
    UNANNOUNCED,
    Hint,
    HintKind,
    HintStep,
    best_hint,
    proofs_to_read,
    worded,
)
from minesweeper_tui.coach.hints.reasons import pattern_phrase
from minesweeper_tui.coach.page import Page, Told
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import listed
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.phrases import some_of, the_numbers
from minesweeper_tui.solver.proof.patterns import Pattern

_MOST_NUMBERS_NAMED = 5
_MOST_SQUARES_NAMED = 6
_NOTHING_TOLD = Told()
_LONGEST_WITH_ITS_MINES = 165  # characters, which leaves room in three lines to say what to dig


def hint_pages(
    analysis: Analysis,
    flags: SquareSet,
    near: Square | None,
    name: Namer = str,
    *,
    no_guess: bool = False,
    fair: bool = False,
    told: Told = _NOTHING_TOLD,
) -> list[Page]:
    """The pages of a hint: that a square is safe (unless `no_guess`), where to look, and why."""
    if proved := [square for square in told.to_dig(analysis.position) if square in analysis.safe]:
        return [_reminder(sorted(proved, key=near.distance if near else None), flags, name)]
    known = flags | told.mines
    best = best_hint(analysis, near, name, known)
    if best.kind is HintKind.GUESS:
        return guess_pages(analysis, name, fair=fair)
    pages = [_where_to_look(analysis.position, best, name), *pages_of(best, name, flags)]
    pages = _framed("", pages, _dig(best.square, flags, name))
    opening = "" if no_guess else "There is a safe square."
    if wrong := analysis.wrong_flags(flags):
        flag = min(wrong, key=best.square.distance)
        warning = f"Your flag at {name(flag)} is wrong: that square is provably safe."
        if flag != best.square:
            why = proof_pages(analysis, flag, flags, name, known)
            pages = [
                *_framed(f"Why is the flag at {name(flag)} wrong?", why, "Take the flag off."),
                *_framed("Now for a square to dig.", pages, ""),
            ]
        return [Page(f"{opening} {warning}".strip(), wrong_flags=(flag,)), *pages]
    return [Page(opening), *pages] if opening else pages


def proof_pages(
    analysis: Analysis,
    square: Square,
    flags: Set[Square] = frozenset(),
    name: Namer = str,
    known: Set[Square] | None = None,
) -> list[Page]:
    """Why one square is safe or is a mine. Empty if it isn't certain.

    The `known` mines, which by default are the flagged ones, are not proved again. So the `hardest`
    of these pages is the pattern that `easiest` finds from the same mines.
    """
    known = flags if known is None else known
    argument = analysis.prove(square, known)
    if argument is None:
        return []
    claim = worded(argument, name)
    steps = pages_of(claim, name, flags & known)
    return [_where_to_look(analysis.position, claim, name), *steps] if len(steps) > 1 else steps


def _reminder(proved: list[Square], flags: SquareSet, name: Namer) -> Page:
    squares, verb = some_of(proved, _MOST_SQUARES_NAMED, name), "are" if len(proved) > 1 else "is"
    text = f"{squares} {verb} safe, as an earlier hint proved. {_dig(proved[0], flags, name)}"
    return Page(text, safe=tuple(proved))


def _dig(square: Square, flags: SquareSet, name: Namer) -> str:
    action = "Take your flag off {}, and dig it." if square in flags else "Dig {}."
    return action.format(name(square))


def _where_to_look(position: Position, claim: Hint, name: Namer) -> Page:
    """A page that points to the numbers of the first proof to read, and names their pattern."""
    first = proofs_to_read(claim)[0]
    assert first.pattern
    numbers = first.numbers and the_numbers(position, first.numbers, _MOST_NUMBERS_NAMED, name)
    if first.uses_total:
        text = "Count the mines still to find" + (f", and look at {numbers}." if numbers else ".")
    elif first.pattern is Pattern.ONE_NUMBER:
        text = f"Look at {numbers}."
    else:
        text = f"Look at {numbers}: {pattern_phrase(first.pattern, first.mines, name)}."
    if first is not claim:
        text = f"Find a mine first. {text}"
    mines = tuple(position.level.shape.of(first.numbers).spread() & set(first.mines))
    counted_off = first.mines if first.uses_total else ()
    return Page(text, first.numbers, mines, known=counted_off, pattern=first.pattern)


def pages_of(claim: Hint, name: Namer = str, flags: Set[Square] = frozenset()) -> list[Page]:
    """A page for each step of `proofs_to_read`. Every front end shows a proof through this."""
    pages: list[Page] = []
    for proof in proofs_to_read(claim, flags):
        first, *rest = _step_pages(proof)
        if proof is claim and proof.pattern is Pattern.ONE_NUMBER:
            first = _with_its_mines(first, claim, flags, name)
        if pages and proof.pattern and proof.pattern not in UNANNOUNCED:
            first = first.saying(f"Next, {pattern_phrase(proof.pattern, (), name)}. {first.text}")
        elif pages:
            first = first.saying(f"Now, {first.text[0].lower()}{first.text[1:]}")
        pages += [first, *rest]
    if not claim.uses_total and (rest_of_row := set(claim.clears) - set(claim.steps[-1].squares)):
        others = listed(map(name, sorted(rest_of_row)))
        return _framed("", pages, f"From the other end, the same goes for {others}.")
    return pages


def _framed(opening: str, pages: list[Page], ending: str) -> list[Page]:
    pages = [pages[0].saying(f"{opening} {pages[0].text}".strip()), *pages[1:]]
    return [*pages[:-1], pages[-1].saying(f"{pages[-1].text} {ending}".strip())]


def _with_its_mines(page: Page, claim: Hint, flags: Set[Square], name: Namer) -> Page:
    """Add why the page's unflagged mines are mines, since a proof by one number gets no page."""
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
        named = _mines_in([mine.steps[-1] for mine in unexplained])
        return replace(marked, text=in_full, mines=tuple(dict.fromkeys((*page.mines, *named))))
    provers = f"numbers at {listed(map(name, numbers))} prove"
    if len(numbers) == 1:
        provers = f"number at {name(numbers[0])} proves"
    mines = listed(name(mine.square) for mine in unexplained)
    noun = "mines" if len(unexplained) > 1 else "mine"
    brief = f"The {provers} the {noun} at {mines}. {page.text}"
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
        used = given if shown is step else []
        page = Page(
            step.text,
            shown.numbers or step.affects,
            (*shown.mines, *_mines_in(facts)),
            safe=proof.clears if step is proof.steps[-1] else (),
            group=_squares(counted or [step]),
            earlier=_squares([*used, *_counted(proof, place)]),
            known=proof.mines if proof.uses_total else (),
            supposed_mines=_mines_in(supposed),
            supposed_safe=_squares(done for done in supposed if not done.most),
            premise=_squares(done for done in supposed if done.suppose),
            newest=step.squares if step in supposed and (step.all_mines or not step.most) else (),
            broken=shown.numbers if shown.contradiction else (),
            pattern=proof.pattern,
        )
        # Two earlier groups are shaded differently, if this step's squares have other marks.
        groups = [group for group in used if group.most and not group.all_mines]
        marked = {*page.safe, *page.mines, *page.supposed_mines, *page.supposed_safe}
        if len(groups) > 1 and marked.issuperset(page.group):
            page = replace(page, group=(*page.group, *groups[-1].squares))
        yield page


def _counted(proof: Hint, place: int) -> list[HintStep]:
    """The groups before this step that the next count will add up."""
    terms = next((step.given for step in proof.steps[place:] if step.uses_total), ())
    return [proof.steps[term] for term in terms if term < place and proof.steps[term].most]


def _squares(steps: Iterable[HintStep]) -> tuple[Square, ...]:
    return tuple(square for step in steps for square in step.squares)


def _mines_in(steps: list[HintStep]) -> tuple[Square, ...]:
    """The squares that these steps make mines."""
    return _squares(step for step in steps if step.all_mines)
