"""The one thing most worth working on after a game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import prod
from operator import itemgetter
from statistics import median
from typing import NamedTuple

from minesweeper_tui.coach.review.grades import Grade
from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.coach.review.topics import Habit, Topic
from minesweeper_tui.engine.score import Score
from minesweeper_tui.solver.proof.patterns import Pattern

_LEAST_MS = 1000
_LEAST_SHARE_OF_THE_GAME = 0.05


class Advice(NamedTuple):
    topic: Topic
    move: TimedMove | None = None
    """For a slip, the move to try again."""

    @property
    def step(self) -> str:
        """Say what to do next, such as `practise the 1-1`."""
        if self.move:
            return f"try move {self.move.number} again"
        return _STEPS.get(self.topic) or f"practise {in_a_sentence(self.topic)}"


_STEPS: dict[Topic, str] = {
    Pattern.ONE_NUMBER: "practise reading a single number",
    Pattern.TWO_NUMBERS: "practise comparing two numbers",
    Habit.CLICKS: "learn when a chord saves clicks",
    Habit.TRAVEL: "play again, and finish each area before you leave it",
}
_Weighed = tuple[float, Advice]
"""Advice, with the milliseconds that following it would have saved."""


def in_a_sentence(topic: Topic) -> str:
    """Name a topic as it reads within a sentence, such as `one number` or `the 1-2-1`."""
    bare = (Pattern.ONE_NUMBER, Pattern.TWO_NUMBERS, Pattern.SUPPOSING, *Habit)
    return topic.label.lower() if topic in bare else f"the {topic.label.lower()}"


def advise(pace: Pace, score: Score, par: int) -> Advice | None:
    """Choose what would have saved the game, or else the most thinking, or else the most moving."""
    if pace.losing_move and (advice := _to_mend(pace.losing_move, pace)):
        return advice
    weighed = [*_mistakes(pace, score.ms), *_slow_thinking(pace, score.ms)]
    if not weighed and pace.fluent:
        weighed = [*_clicks(pace, score, par), *_travel(pace)]
    return max(weighed, key=itemgetter(0))[1] if weighed else None


def _to_mend(move: TimedMove, pace: Pace) -> Advice | None:
    """Advise on a mistake. A fluent player who digs a plain mine has slipped, and should retry."""
    if not (move.judgement.grade.is_mistake and move.topic):
        return None
    plain_mine = move.topic is Pattern.ONE_NUMBER and move.judgement.grade is Grade.KNOWN_MINE
    return Advice(Habit.SLIPS, move) if plain_mine and pace.fluent else Advice(move.topic)


def _mistakes(pace: Pace, game_ms: int) -> Iterator[_Weighed]:
    """Weigh the mistakes. A needless 20% risk costs a fifth of the game's time, on average."""
    by_advice = defaultdict(list)
    for move in pace.mistakes:
        if advice := _to_mend(move, pace):
            by_advice[advice].append(move)
    for advice, moves in by_advice.items():
        yield (1 - prod(1 - move.judgement.needless_risk for move in moves)) * game_ms, advice


def _slow_thinking(pace: Pace, game_ms: int) -> Iterator[_Weighed]:
    """Weigh each topic by the time that it lost beyond what easy moves lose anyway."""
    easy = next((cost for cost in pace.costs if cost.topic is Pattern.ONE_NUMBER), None)
    lost_anyway = easy.lost_ms / easy.met if easy and easy.met else 0
    for cost in pace.costs:
        lost = cost.lost_ms - cost.met * lost_anyway
        if lost >= max(_LEAST_MS, _LEAST_SHARE_OF_THE_GAME * game_ms):
            yield lost, Advice(cost.topic)


def _clicks(pace: Pace, score: Score, par: int) -> Iterator[_Weighed]:
    """Weigh the time lost to clicks beyond the 3BV, which anyone can reach."""
    made = sum(1 + move.flags for move in pace.moves)
    each = round(_click_ms(pace.moves[1:]))
    enough = par if score.bbbv_done == score.bbbv else score.bbbv_done
    if (made - enough) * each >= _LEAST_MS:
        yield (made - score.bbbv_done) * each, Advice(Habit.CLICKS)


def _travel(pace: Pace) -> Iterator[_Weighed]:
    """Weigh the extra time that easy moves took when they were far from the move before."""
    easy = [move for move in pace.moves if move.charged_to is Pattern.ONE_NUMBER]
    near = _click_ms([move for move in easy if not move.travelled] or easy)
    lost = round(sum(move.wait_ms - near * (1 + move.flags) for move in easy if move.travelled))
    if lost >= _LEAST_MS:
        yield lost, Advice(Habit.TRAVEL)


def _click_ms(moves: Sequence[TimedMove]) -> float:
    return median(move.wait_ms / (1 + move.flags) for move in moves)
