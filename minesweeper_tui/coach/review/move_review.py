"""One move explained. The result, the review and the typed game all say what this says."""

from dataclasses import replace
from functools import cached_property

from minesweeper_tui.coach.hints.guesses import fifty_fifty_pages, poor_guess_pages
from minesweeper_tui.coach.hints.pages import proof_pages
from minesweeper_tui.coach.hints.reasons import capitalised
from minesweeper_tui.coach.page import Page, hardest
from minesweeper_tui.coach.review.grades import SOUND_EXTRA_RISK, Grade, Judgement
from minesweeper_tui.coach.review.pattern_finder import overlooked
from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import listed, percent
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.proof.patterns import Pattern

_LONGEST_PAGE = 200  # characters: with its count, three lines under an Expert board


class MoveReview:
    def __init__(
        self,
        before: Board,
        move: Move,
        judgement: Judgement,
        check: CancelCheck | None = None,
        known: SquareSet | None = None,
    ) -> None:
        """`known` are the mines that the player had worked out, which need no proof."""
        self._before, self._move, self._check = before, move, check
        self._chord = move.square in before.opened
        self.judgement, self._known = judgement, known

    @cached_property
    def analysis(self) -> Analysis:
        """The position solved afresh or, if it is too tangled, from what its grade was based on."""
        analysis = Analysis(self._before.position, self._check)
        if analysis.odds:
            return analysis
        dug = self._before.targets(self._move)
        safe, mines = self.judgement.known or (dug.shape.none, dug.shape.none)
        if self.judgement.grade is Grade.SAFE:
            safe |= dug
        known = Certain(safe | analysis.safe, mines | analysis.mines)
        return Analysis(self._before.position, self._check, known)

    def verdict(self, name: Namer = str) -> str:
        return verdict(self.judgement, bool(self._before.apply(self._move).exploded), name)

    def reasons(self, name: Namer = str) -> list[str]:
        """Give the reasons behind the verdict, a step at a time."""
        return [page.text for page in self._explanation(name)]

    def pages(self, name: Namer = str, opening: str = "") -> list[Page]:
        """The verdict, and then its reasons. Each page marks the move and the square named."""
        played, judgement = self._move.square, self.judgement
        if self._before.awaits_start:
            text = f"{opening} The rules protect the first dig, at {name(played)}."
            return [Page(text.strip(), played=played)]
        if judgement.grade is not Grade.SAFE:
            summary = self.verdict(name)
        else:
            summary = f"{'The chord on ' if self._chord else ''}{name(played)} was safe."
        first, *rest = _opened_with(f"{opening} {summary}".strip(), self._explanation(name))
        if judgement.grade is Grade.SAFE:
            first = replace(first, safe=tuple(self._before.targets(self._move)))
        elif judgement.better and judgement.better_chance:
            first = replace(first, guess=(judgement.better,))
        elif judgement.better:
            first = replace(first, safe=(judgement.better,))
        return [replace(page, played=played) for page in (first, *rest)]

    def proof(self, square: Square, name: Namer = str) -> list[Page]:
        """Why a square is certain, given what the player knew."""
        return proof_pages(self.analysis, square, self._before.flags, name, self._known)

    def _explanation(self, name: Namer) -> list[Page]:
        """The flags that a chord trusted, and then one proof, or the reasons for a guess."""
        judgement = self.judgement
        if judgement.grade is Grade.UNKNOWN:
            return []
        if judgement.grade is Grade.SAFE:
            proofs = (self.proof(square, name) for square in self._before.targets(self._move))
            return max(proofs, key=_difficulty)
        flags = self._trusted_flags(name) if self._chord else []
        if judgement.grade is Grade.SOUND_GUESS:
            return flags + self._why_sound(name)
        if judgement.grade is Grade.POOR_GUESS:
            return flags + self._why_poor(name)
        missed = overlooked(self._before, judgement, self._check)
        if missed is None:
            return flags
        proof = proof_pages(self.analysis, missed.square, self._before.flags, name, missed.known)
        # Where two things have been named, say which this is about.
        if proof and (flags or judgement.better not in (None, missed.square)):
            state = "safe" if missed.square == judgement.better else "a mine"
            proof[0] = proof[0].saying(f"Why was {name(missed.square)} {state}? {proof[0].text}")
        return flags + proof

    def _trusted_flags(self, name: Namer) -> list[Page]:
        """Say which doubtful flags a chord trusted. It is safe only if they are all right."""
        number = self._move.square
        around = self._before.flags & self._before.level.neighbours(number)
        doubtful = around - self.analysis.mines
        wrong = self.analysis.wrong_flags(doubtful)
        flags = tuple(wrong or doubtful)
        if not flags:
            return []
        trusted = (
            f"The chord on {name(number)} trusted the flag{'s' if flags[1:] else ''} "
            f"at {listed(map(name, flags))}"
        )
        if wrong:
            text = f"{trusted}, which {'were' if flags[1:] else 'was'} provably wrong."
            return [Page(text, (number,), wrong_flags=flags)]
        text = f"{trusted}, which nothing proved."
        if self.judgement.chance == 1 and flags[1:]:
            text = f"{trusted}, which couldn't {'all' if flags[2:] else 'both'} be right."
        return [Page(text, (number,), group=flags)]

    def _why_poor(self, name: Namer) -> list[Page]:
        """Compare a poor guess with a better one, unless it was a chord poor only as a whole."""
        played, better = self.judgement.riskiest, self.judgement.better
        if better is None or self.judgement.together or not self.analysis.odds:
            return []
        return poor_guess_pages(self.analysis, played, better, name)

    def _why_sound(self, name: Namer) -> list[Page]:
        square, chance, odds = self.judgement.riskiest, self.judgement.chance, self.analysis.odds
        if self.judgement.fifty_fifty and odds:
            return fifty_fifty_pages(self.analysis, square, name)
        if self.judgement.protected:
            return []
        if odds and chance and chance - odds.lowest > SOUND_EXTRA_RISK:
            text = (
                f"Some squares were safer than {name(square)}, "
                "but it is the one that a hint would choose, for what it could show."
            )
            return [Page(text)]
        return [Page(f"No square was much safer than {name(square)}.")]


def _difficulty(proof: list[Page]) -> tuple[int, int]:
    return (hardest(proof) or Pattern.ONE_NUMBER).rank, len(proof)


def _opened_with(summary: str, pages: list[Page]) -> list[Page]:
    """Put the summary before the pages, so that the first always names the move's own pattern."""
    pattern = hardest(pages)
    together = f"{summary} {pages[0].text}" if pages else summary
    if pages and len(together) <= _LONGEST_PAGE and pages[0].pattern in (pattern, None):
        return [pages[0].saying(together), *pages[1:]]
    if pattern and pattern is not Pattern.ONE_NUMBER:
        summary += f" The pattern to see: {pattern.label}."
    return [Page(summary, pattern=pattern), *pages]


def verdict(judgement: Judgement, fatal: bool, name: Namer = str) -> str:
    """Put a move's grade into one line."""
    grade, chance = judgement.grade, judgement.chance
    if judgement.protected:
        why = ": a true 50/50" if judgement.fifty_fifty else ""
        return f"A forced guess{why}, so the fair rules protected it."
    if chance is None:
        return "This position is too tangled to judge."
    if grade is Grade.SAFE:
        return "Provably safe."
    if grade.is_mistake:
        why = _mistake(judgement, percent(float(chance)), name)
        return f"A mistake. {why}" if fatal and judgement.loss is Loss.MISTAKE else why
    why = "a true 50/50" if judgement.fifty_fifty else "nothing was safe"
    if not judgement.fifty_fifty:
        why += f", and a risk of {percent(float(chance))} was reasonable"
    return f"{'Bad luck' if fatal else 'A forced guess'}: {why}."


def _mistake(judgement: Judgement, risk: str, name: Namer) -> str:
    grade, better, better_chance = judgement.grade, judgement.better, judgement.better_chance
    move = "the chord" if judgement.together else name(judgement.riskiest)
    doomed = f"{move} was {'certain to hit a mine' if judgement.together else 'a certain mine'}"
    if better is None or better_chance is None:
        return f"{capitalised(doomed)}."
    other = name(better) + (" alone" if judgement.better_alone else "")
    other_risk = percent(float(better_chance))
    if grade is Grade.NEEDLESS_GUESS:
        return f"{other} was safe: no need to risk {risk} on {move}."
    if grade is Grade.POOR_GUESS:
        return f"A poor guess: the risk was {risk} on {move}, against {other_risk} on {other}."
    if better_chance:
        return f"{capitalised(doomed)}. The safest guess was {other}, with a risk of {other_risk}."
    return f"{other} was safe, and {doomed}."
