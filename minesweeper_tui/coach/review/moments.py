"""What a review leads with: a verdict, and the few moments that mattered."""

from collections.abc import Iterator
from typing import NamedTuple

from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.advice import in_a_sentence
from minesweeper_tui.coach.review.click_losses import ClickLoss
from minesweeper_tui.coach.review.grades import Grade
from minesweeper_tui.coach.review.pace import TimedMove
from minesweeper_tui.coach.review.progress import how_far
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.coach.review.topics import Habit, Loss
from minesweeper_tui.engine.record import Result
from minesweeper_tui.engine.wording import counted, exact_time, percent, seconds

MINES_COULD_MOVE = "This mode can move mines during play, so the grades assume the final layout."
_MOST_MOMENTS = 3
_LOSSES = {
    Loss.MISTAKE: "A mistake lost it.",
    Loss.POOR_GUESS: "A poor guess lost it.",
    Loss.BAD_LUCK: "Bad luck: you had to guess.",
    None: "The last move is too tangled to judge.",
}


class Moment(NamedTuple):
    move: TimedMove
    words: str
    clicks: ClickLoss | None = None

    @property
    def marks(self) -> Page:
        """What to draw on the board as it was just before the move."""
        if self.clicks:
            return self.clicks.page().saying("")
        return Page("", played=self.move.square, safe=self.move.judgement.passed_over)


def ending(summary: Summary) -> str:
    """Say how the game ended, as in `Lost after 48.60 s, 62% cleared.`"""
    time = exact_time(summary.record.ms) + (", with help" if summary.assisted else "")
    if summary.result is Result.WON:
        return f"Won in {time}."
    return f"{summary.result.capitalize()} after {time}, {how_far(summary.board)}."


def overall(summary: Summary) -> str:
    """Give the verdict on the play, as in `No mistakes. You survived 2 forced guesses.`"""
    pace, last = summary.pace, summary.pace.losing_move
    earlier = [move for move in pace.moves if move is not last]
    mistakes = sum(move.judgement.grade.is_mistake for move in earlier)
    sound = [move for move in earlier if move.judgement.grade is Grade.SOUND_GUESS]
    guesses = f"{len(sound):,} forced {'guess' if len(sound) == 1 else 'guesses'}"
    sentences = [_LOSSES[last.judgement.loss]] if last else []
    if mistakes:
        sentences.append(f"{counted(mistakes, 'earlier mistake' if last else 'mistake')}.")
    elif not last:
        unjudged = any(move.judgement.grade is Grade.UNKNOWN for move in earlier)
        sentences.append("No mistakes found." if unjudged else "No mistakes.")
    if sound and all(move.judgement.protected for move in sound):
        sentences.append(f"The fair rules protected {guesses}.")
    elif sound and not last and not any(move.fatal for move in sound):
        sentences.append(f"You survived {guesses}.")
    if summary.record.mines_could_move:
        sentences.append(MINES_COULD_MOVE)
    return " ".join(sentences)


def moments(summary: Summary) -> list[Moment]:
    """Pick up to three moments, the most important first. One backs the advice, if any can."""
    found: dict[TimedMove, Moment] = {}
    for moment in _candidates(summary):
        found.setdefault(moment.move, moment)
    ranked, advice = list(found.values()), summary.advice
    about = (
        m for m in ranked if advice and advice.topic is (Habit.CLICKS if m.clicks else m.move.topic)
    )
    if (reason := next(about, None)) and reason not in ranked[:_MOST_MOMENTS]:
        ranked.insert(_MOST_MOMENTS - 1, reason)
    return ranked[:_MOST_MOMENTS]


def _candidates(summary: Summary) -> Iterator[Moment]:
    pace = summary.pace
    mistakes = sorted(pace.mistakes, key=lambda move: -move.judgement.needless_risk)
    for move in filter(None, (pace.losing_move, *mistakes)):
        yield Moment(move, _what_it_risked(move))
    for move in pace.pauses:
        on = "a guess" if move.topic is Habit.GUESS else "a move that was already proved"
        if move.pattern and not move.repeat:
            on = in_a_sentence(move.pattern)
        if move.topic:
            yield Moment(move, f"{seconds(move.wait_ms)} on {on}")
    if pace.fluent:  # Until then, clicks are the least of a player's worries.
        for loss in summary.click_losses:
            yield Moment(loss.move, f"{counted(loss.saved, 'click')} could be saved", loss)
    for move in sorted(pace.moves, key=lambda move: -move.judgement.risk):
        if move.judgement.risk:
            yield Moment(move, _what_it_risked(move))


def _what_it_risked(move: TimedMove) -> str:
    grade, risk = move.judgement.grade, percent(move.judgement.risk)
    return {
        Grade.KNOWN_MINE: "dug a certain mine",
        Grade.NEEDLESS_GUESS: "passed over a safe square",
        Grade.POOR_GUESS: f"a poor guess: {risk} risk",
        Grade.SOUND_GUESS: f"a forced guess: {risk} risk",
    }.get(grade, "too tangled to judge")
