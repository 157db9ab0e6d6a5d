"""The next square to dig, and why, as a value and as JSON."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from minesweeper_tui.coach.hints.guesses import why_guess
from minesweeper_tui.coach.hints.reasons import Narrator, capitalised, pattern_phrase
from minesweeper_tui.engine.errors import BadInput, CancelCheck, check_argument
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Namer, Square, square_argument
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.guessing.guess import GuessRule
from minesweeper_tui.solver.guessing.rivals import rivals_of
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.solver.proof.proofs import Argument, Proof
from minesweeper_tui.solver.proof.steps import TOTAL, Step, StepKind

UNANNOUNCED = (Pattern.ONE_NUMBER, Pattern.SUPPOSING)
"""The patterns that a reason doesn't name, since their first step says what they are."""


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
    """Whether the step is supposed. Later steps hold under it, up to its contradiction."""
    contradiction: bool = False
    """Whether the step shows that its numbers or the total can't be met, ending a supposition."""
    hypothetical: bool = False
    """Whether the step is a supposition, or holds only under one."""
    given: tuple[int, ...] = ()
    """The places of the earlier steps that it uses."""
    affects: tuple[Square, ...] = ()
    """The numbers that make a supposition worth trying."""
    mines: tuple[Square, ...] = ()
    """Those of the hint's mines that `numbers` or `affects` count."""

    @property
    def all_mines(self) -> bool:
        return self.least == len(self.squares)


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
    """The pattern that `numbers` make once `mines` are taken off. A guess has none."""
    steps: tuple[HintStep, ...] = ()
    """The reason, a step at a time. The last settles `square`."""
    clears: tuple[Square, ...] = ()
    """Every square that the same reason shows to be safe, with `square` first."""
    rule: GuessRule | None = None
    """What decided a guess."""
    compared: tuple[tuple[Square, Fraction], ...] = ()
    """A guess's rivals, each with its chance of a mine."""


def hint(
    position: Position, near: Square | None = None, *, check: CancelCheck | None = None
) -> Hint:
    """The safe square with the simplest reason, nearest to `near`; failing that, the best guess.

    Raises `ImpossiblePosition` if no layout fits, and `BadInput` if only mines are left.

    >>> found = hint(Position.showing(Level(1, 4, 1), {Square(0, 0): 1, Square(0, 2): 1}))
    >>> print(found.kind, found.square, found.chance)
    safe D1 0
    >>> found.reason
    'The 1 at C1 already has its mine at B1, so D1 is safe.'
    """
    check_argument("position", position, Position, "a Position, such as board.position")
    near = None if near is None else square_argument("near", near)
    return best_hint(Analysis.patient(position, check), near)


def best_hint(
    analysis: Analysis,
    near: Square | None = None,
    name: Namer = str,
    known: Set[Square] = frozenset(),
) -> Hint:
    if argument := analysis.simplest_safe(near, known=known):
        return worded(argument, name)
    hidden, total = analysis.position.hidden, analysis.position.level.mines
    if hidden == analysis.mines or (analysis.use_total and len(hidden) == total):
        raise BadInput("There is nothing left to dig: every safe square is open.")
    odds, guess = analysis.odds, analysis.chosen_guess
    compared: tuple[tuple[Square, Fraction], ...] = ()
    if odds and analysis.position.opened:
        compared = tuple((rival, odds.chance(rival)) for rival in rivals_of(odds, guess).squares)
    return Hint(
        guess.square,
        HintKind.GUESS,
        why_guess(analysis, name),
        analysis.chance(guess.square),
        exact=odds is not None,
        rule=guess.rule,
        compared=compared,
    )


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
    """A hint as JSON. Its `first` key lists the proofs of hard mines to read before it."""
    rivals = [{"square": str(square), "chance": float(chance)} for square, chance in claim.compared]
    return {
        "square": str(claim.square),
        "kind": claim.kind,
        "reason": claim.reason,
        "because": [mine.reason for mine in claim.because],
        **_proof_json(claim),
        "first": [
            {"square": str(mine.square), **_proof_json(mine)} for mine in proofs_to_read(claim)[:-1]
        ],
        **({"rule": claim.rule, "compared": rivals} if claim.rule else {}),
    }


def _worded(position: Position, proof: Proof, name: Namer) -> Hint:
    square_at, steps = position.level.shape.square, proof.steps()
    narrator = Narrator(position, proof, steps, name)

    def public(step: Step) -> HintStep:
        cited, affected = proof.cited_by(step), [clue.at for clue in narrator.affected_by(step)]
        numbers = [at for at in cited if at != TOTAL]
        return HintStep(
            narrator.tell(step),
            tuple(map(square_at, sorted(step.squares))),
            step.least,
            step.most,
            tuple(map(square_at, numbers)),
            uses_total=TOTAL in cited,
            suppose=step.kind is StepKind.SUPPOSE,
            contradiction=step.kind is StepKind.CONTRADICTION,
            hypothetical=step.hypothetical,
            given=tuple(map(steps.index, step.given)),
            affects=tuple(map(square_at, affected)),
            mines=tuple(map(square_at, narrator.known_mines_by(numbers + affected))),
        )

    told, mines = tuple(map(public, steps)), tuple(map(square_at, proof.relies_on))
    cleared = sorted(proof.clears(steps[-1]), key=lambda square: (square != proof.square, square))
    sentences = [step.text for step in told]
    if proof.pattern not in UNANNOUNCED:
        sentences.insert(0, f"{capitalised(pattern_phrase(proof.pattern, mines, name))}.")
    return Hint(
        square_at(proof.square),
        HintKind.MINE if proof.mine else HintKind.SAFE,
        " ".join(sentences),
        Fraction(1 if proof.mine else 0),
        numbers=tuple(sorted(square_at(clue.at) for clue in proof.clues)),
        mines=mines,
        uses_total=proof.uses_total,
        pattern=proof.pattern,
        steps=told,
        clears=tuple(map(square_at, cleared)),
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
