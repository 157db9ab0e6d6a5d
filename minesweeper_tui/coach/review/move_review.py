"""One move explained. The result, the review and the typed game all say what this says."""

from dataclasses import replace
from fractions import Fraction

from minesweeper_tui.coach.hints.pages import proof_pages
from minesweeper_tui.coach.hints.reasons import capitalised
from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.grades import SOUND_EXTRA_RISK, Grade, Judgement, judge
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Namer
from minesweeper_tui.engine.wording import listed, percent
from minesweeper_tui.solver.analysis import Analysis

_LONGEST_PAGE = 200  # characters: with its count, three lines under an Expert board


class MoveReview:
    def __init__(self, before: Board, move: Move, check: CancelCheck | None = None) -> None:
        self._before, self._move = before, move
        self._chord = move.square in before.opened
        self.analysis = Analysis(before.position, check)
        dug = before.targets(move)
        self.judgement = Judgement.safe(dug) if before.awaits_start else judge(self.analysis, dug)

    def verdict(self, name: Namer = str) -> str:
        return verdict(self.judgement, bool(self._before.apply(self._move).exploded), name)

    def reasons(self, name: Namer = str) -> list[str]:
        """What stands behind the verdict, a step at a time."""
        return [page.text for page in self._explanation(name)]

    def pages(self, name: Namer = str) -> list[Page]:
        """The verdict, and then its reasons. Each page marks the move and the square named."""
        played, judgement = self._move.square, self.judgement
        if self._before.awaits_start:
            return [Page(f"The rules protect the first dig, at {name(played)}.", played=played)]
        if judgement.grade is not Grade.SAFE:
            summary = self.verdict(name)
        elif self._chord:
            summary = f"The chord on {name(played)} was safe."
        else:
            summary = f"{name(played)} was safe."
        pages = self._explanation(name)
        if pages and len(together := f"{summary} {pages[0].text}") <= _LONGEST_PAGE:
            pages[0] = pages[0].saying(together)
        else:
            pages.insert(0, Page(summary))
        if judgement.grade is Grade.SAFE:
            pages[0] = replace(pages[0], safe=tuple(self._before.targets(self._move)))
        elif judgement.better and judgement.better_chance:
            pages[0] = replace(pages[0], guess=(judgement.better,))
        elif judgement.better:
            pages[0] = replace(pages[0], safe=(judgement.better,))
        return [replace(page, played=played) for page in pages]

    def _explanation(self, name: Namer) -> list[Page]:
        """The flag that a chord trusted; why each square named was certain, or a guess sound."""
        if self.judgement.grade is Grade.SAFE:
            return self._why_safe(name)
        pages, certain = [], [self.judgement.better, self.judgement.riskiest]
        if self._chord:
            pages += self._trusted_flags(name)
            certain += [flag for page in pages for flag in page.wrong_flags[:1]]
        proofs = {
            square: proof
            for square in dict.fromkeys(certain)
            if square and (proof := proof_pages(self.analysis, square, self._before.flags, name))
        }
        for square, (first, *rest) in proofs.items():
            # The safe square's page may have said why the mine was one.
            if not rest and any(first.text in page.text for page in pages):
                continue
            # With two things to explain, say which is which.
            if pages or len(proofs) > 1:
                state = "safe" if square in self.analysis.safe else "a mine"
                first = first.saying(f"Why was {name(square)} {state}? {first.text}")
            pages += [first, *rest]
        if self.judgement.grade is Grade.SOUND_GUESS:
            pages.append(Page(self._why_sound(name)))
        return pages

    def _why_safe(self, name: Namer) -> list[Page]:
        """Of the squares that a chord dug, the one that took most proving."""
        dug, flags = self._before.targets(self._move), self._before.flags
        return max((proof_pages(self.analysis, square, flags, name) for square in dug), key=len)

    def _trusted_flags(self, name: Namer) -> list[Page]:
        """A chord is safe exactly when all the flags round its number are right."""
        number = self._move.square
        doubtful = (
            self._before.flags & self._before.level.neighbours(number)
        ) - self.analysis.mines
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

    def _why_sound(self, name: Namer) -> str:
        square = self.judgement.riskiest
        if self.analysis.is_forced_pair(square):
            return (
                f"No number could ever tell {name(square)} from its partner, "
                "so waiting wouldn't have helped."
            )
        odds, chance = self.analysis.odds, self.judgement.chance
        if odds and chance and chance - odds.lowest > SOUND_EXTRA_RISK:
            return (
                f"No square was provably safe. Some were safer than {name(square)}, "
                "but it is the one that a hint would choose, for what it could show."
            )
        return f"No square was provably safe, and none was much safer than {name(square)}."


def verdict(judgement: Judgement, fatal: bool, name: Namer = str) -> str:
    """The grade in a line."""
    grade, chance = judgement.grade, judgement.chance
    better, better_chance = judgement.better, judgement.better_chance
    if chance is None:
        return "This position is too tangled to judge."
    if grade is Grade.SAFE:
        return "Provably safe."
    risk = percent(float(chance))
    if grade is Grade.SOUND_GUESS:
        odds = (
            "a true 50/50"
            if chance == Fraction(1, 2)
            else f"nothing was safe, and {risk} was a fair risk"
        )
        return f"{'Bad luck' if fatal else 'A forced guess'}: {odds}."
    move = "the chord" if judgement.together else name(judgement.riskiest)
    doomed = f"{move} was {'certain to hit a mine' if judgement.together else 'a certain mine'}"
    if better is None or better_chance is None:
        return f"{capitalised(doomed)}."
    other = name(better) + (" alone" if judgement.better_alone else "")
    other_risk = percent(float(better_chance))
    if grade is Grade.NEEDLESS_GUESS:
        return f"{other} was safe: no need to risk {risk} on {move}."
    if grade is Grade.POOR_GUESS:
        return f"A poor guess: {move} had a {risk} risk, and {other} only {other_risk}."
    if better_chance:
        return f"{capitalised(doomed)}. The best guess was {other}, a {other_risk} risk."
    return f"{other} was safe, and {doomed}."
