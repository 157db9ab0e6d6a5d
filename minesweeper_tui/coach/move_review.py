"""One move of a review, with everything there is to say about it."""

from typing import NamedTuple

from minesweeper_tui.coach.grades import Grade
from minesweeper_tui.coach.hints import find_risks, proof_pages
from minesweeper_tui.coach.odds import Risks
from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review import judge_move, proofs, verdict, why_forced
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.move import Move

_LONGEST_PAGE = 180  # characters: three lines under an Expert board


class MoveReview(NamedTuple):
    grade: Grade
    pages: list[Page]
    risks: Risks | None


def study(before: Board, move: Move, check: Check | None = None) -> MoveReview:
    if before.awaits_start:
        return MoveReview(
            Grade.SAFE, [Page(f"The rules protect the first dig, at {move.square}.")], None
        )
    judgement, position = judge_move(before, move, check), before.position
    summary = f"A chord on {move.square}." if move.square in before.opened else ""
    if judgement.grade is not Grade.SAFE:
        fatal = bool(before.apply(move).exploded)
        summary = f"{summary} {verdict(judgement, fatal)}".strip()
    better = (judgement.better,) if judgement.better else ()
    first, *rest = [
        page for proof in proofs(position, judgement, check) for page in proof_pages(proof)
    ] or [Page(why_forced(position, judgement), guess=better)]
    together = f"{summary} {first.text}".strip()
    if len(together) <= _LONGEST_PAGE:
        pages = [first._replace(text=together), *rest]
    else:
        pages = [first._replace(text=summary), first, *rest]
    return MoveReview(judgement.grade, pages, find_risks(position, check))
