"""Which pattern a move or a position takes, with no words and little work."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.limits import OverBudget
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.solver.proof.proofs import Proof, Prover


class Reasoning(NamedTuple):
    pattern: Pattern
    """The hardest that it takes, beyond the mines that were known."""
    mines: SquareSet
    safe: SquareSet
    """With `mines`, every square that its proofs settle, bar the proofs by one number."""
    relies_on: SquareSet
    """The known mines that it takes off a number. A mine count relies on them all."""


def easiest(
    position: Position,
    squares: SquareSet,
    known: SquareSet | None = None,
    check: CancelCheck | None = None,
) -> Reasoning | None:
    """The easiest reasoning that settles all these hidden squares. None if one isn't certain.

    `known` mines are free, as are those that one number proves. Only the numbers linked to the
    squares are read, unless those don't settle them: then the whole position is solved.
    """
    shape, prover = squares.shape, Prover(position, known, check)
    known = known or shape.none
    proofs: list[Proof] = []
    for square in squares.indices():
        try:
            proof = prover.by_numbers([square])
        except OverBudget:
            proof = None
        if proof is None:
            return _by_solving(position, squares, known, check)
        proofs += prover.lineage(proof)
    settled = [pair for proof in proofs if len(proof.clues) > 1 for pair in proof.settles(check)]
    return Reasoning(
        max((proof.pattern for proof in proofs), key=lambda pattern: pattern.rank),
        shape.at(square for square, mine in settled if mine),
        shape.at(square for square, mine in settled if not mine),
        shape.at(square for proof in proofs for square in proof.relies_on) & known,
    )


def ways_forward(
    position: Position, known: SquareSet | None = None, check: CancelCheck | None = None
) -> dict[Pattern, SquareSet]:
    """The squares, safe or mines, that each pattern settles at once with the fewest numbers.

    Mines that are `known`, or that one number proves, are taken off first and are not listed. The
    answer is empty if the position needs a guess, and has one key if one pattern is the only way.
    """
    shape, prover = position.level.shape, Prover(position, known, check)
    edge = list((position.opened.spread() & position.hidden).indices())
    with suppress(OverBudget):
        if proofs := prover.by_one_number(edge) or prover.by_several(edge, set(edge)):
            squares = defaultdict(list)
            for proof in proofs:
                squares[proof.pattern].append(proof.square)
            return {
                pattern: shape.at(squares[pattern]) for pattern in Pattern if pattern in squares
            }
        analysis = Analysis(position, check)
        counted = (
            (analysis.safe | analysis.mines) - analysis.without_total() - (known or shape.none)
        )
        return {Pattern.MINE_COUNT: counted} if counted else {}
    return {}


def _by_solving(
    position: Position, squares: SquareSet, known: SquareSet, check: CancelCheck | None
) -> Reasoning | None:
    """For squares that need the total, or more numbers than the search could try."""
    analysis = Analysis(position, check)
    if squares - analysis.safe - analysis.mines:
        return None
    local = analysis.without_total()
    if squares - local:
        return Reasoning(Pattern.MINE_COUNT, analysis.mines, analysis.safe - local, known)
    return Reasoning(
        Pattern.SUPPOSING, squares & analysis.mines, squares & analysis.safe, squares.shape.none
    )
