"""Which pattern a move or a position takes, with no words and little work."""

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
    """The hardest pattern that is needed, not counting the proofs of mines that were known."""
    mines: SquareSet
    safe: SquareSet
    """`safe` and `mines` hold all that the proofs settle, leaving out proofs by one number."""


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
    proofs: list[Proof] = []
    for square in squares.indices():
        proof = None
        with suppress(OverBudget):
            proof = prover.by_numbers([square])
        if proof is None:
            return _by_solving(Analysis(position, check), squares)
        proofs += prover.lineage(proof)
    settled = [pair for proof in proofs if len(proof.clues) > 1 for pair in proof.settles(check)]
    return Reasoning(
        max((proof.pattern for proof in proofs), key=lambda pattern: pattern.rank),
        shape.at(square for square, mine in settled if mine),
        shape.at(square for square, mine in settled if not mine),
    )


def ways_forward(position: Position) -> dict[Pattern, SquareSet]:
    """The squares, safe or mines, that each pattern settles at once with the fewest numbers.

    Mines that one number proves are taken off first, and are not listed. The answer is empty if the
    position needs a guess, and has one key if one pattern is the only way.
    """
    prover, edge = Prover(position), list((position.opened.spread() & position.hidden).indices())
    try:
        proofs = prover.by_one_number(edge) or prover.by_several(edge, set(edge))
    except OverBudget:
        return {}
    if proofs:
        return {
            pattern: position.level.shape.at(squares)
            for pattern in Pattern
            if (squares := [proof.square for proof in proofs if proof.pattern is pattern])
        }
    analysis = Analysis(position)
    counted = (analysis.safe | analysis.mines) - analysis.without_total()
    return {Pattern.MINE_COUNT: counted} if counted else {}


def _by_solving(analysis: Analysis, squares: SquareSet) -> Reasoning | None:
    """Solve the whole position, for squares that need the total or too many numbers to search."""
    if squares - analysis.safe - analysis.mines:
        return None
    local = analysis.without_total()
    if squares - local:
        return Reasoning(Pattern.MINE_COUNT, analysis.mines, analysis.safe - local)
    return Reasoning(Pattern.SUPPOSING, squares & analysis.mines, squares & analysis.safe)
