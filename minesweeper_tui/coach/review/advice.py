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
from minesweeper_tui.engine.wording import counted, percent, seconds
from minesweeper_tui.solver.proof.patterns import Pattern

_LEAST_MS = 1000
_LEAST_SHARE_OF_THE_GAME = 0.05


class Advice(NamedTuple):
    topic: Topic
    why: str

    @property
    def headline(self) -> str:
        verb = "practising" if isinstance(self.topic, Pattern) else "working on"
        return f"Most worth {verb}: {self.topic.label}."


_Weighed = tuple[float, Advice]
"""Advice, with the milliseconds that following it would have saved."""


def advise(pace: Pace, score: Score, par: int) -> Advice | None:
    """What would have saved the game; else what cost most in thinking; else in moving."""
    last = pace.losing_move
    if last and (topic := _to_mend(last, pace)):
        return Advice(topic, _why_it_lost(last, topic))
    weighed = [*_mistakes(pace, score.ms), *_slow_thinking(pace, score.ms)]
    if not weighed and pace.fluent:
        weighed = [*_clicks(pace, score, par), *_travel(pace)]
    return max(weighed, key=itemgetter(0))[1] if weighed else None


def _to_mend(move: TimedMove, pace: Pace) -> Topic | None:
    """A fluent player who digs a mine that one number shows has slipped: no lesson would help."""
    if not move.judgement.grade.is_mistake:
        return None
    plain_mine = move.topic is Pattern.ONE_NUMBER and move.judgement.grade is Grade.KNOWN_MINE
    return Habit.CLICKS if plain_mine and pace.fluent else move.topic


def _why_it_lost(move: TimedMove, topic: Topic) -> str:
    if topic is Habit.CLICKS:
        return f"Move {move.number} looks like a slip: one number showed that mine."
    if move.judgement.grade is Grade.POOR_GUESS:
        return f"Move {move.number} took more risk than it had to."
    if move.judgement.grade is Grade.NEEDLESS_GUESS:
        return f"Move {move.number} passed over a safe square."
    return f"It would have avoided move {move.number}."


def _mistakes(pace: Pace, game_ms: int) -> Iterator[_Weighed]:
    """A needless 20% risk costs a fifth of the game's time, on average."""
    by_topic = defaultdict(list)
    for move in pace.mistakes:
        if topic := _to_mend(move, pace):
            by_topic[topic].append(move)
    for topic, moves in by_topic.items():
        risk = 1 - prod(1 - _needless_risk(move) for move in moves)
        if topic is Habit.GUESS:
            guesses = "A guess" if len(moves) == 1 else f"{len(moves):,} guesses"
            why = f"{guesses} put the game at a needless risk of {percent(risk)}."
        elif topic is Habit.CLICKS:
            why = f"{counted(len(moves), 'slip')} dug a mine that one number showed."
        elif all(move.judgement.grade is Grade.NEEDLESS_GUESS for move in moves):
            passed = f"{counted(len(moves), 'move')} passed over a safe square"
            why = f"{passed}, at a needless risk of {percent(risk)}."
        else:
            why = f"It would have avoided {counted(len(moves), 'mistake')}."
        yield risk * game_ms, Advice(topic, why)


def _needless_risk(move: TimedMove) -> float:
    return move.judgement.risk - float(move.judgement.better_chance or 0)


def _slow_thinking(pace: Pace, game_ms: int) -> Iterator[_Weighed]:
    """Easy moves are sometimes slow too, so a topic counts only for what it loses beyond them."""
    easy = next((cost for cost in pace.costs if cost.topic is Pattern.ONE_NUMBER), None)
    lost_anyway = easy.lost_ms / easy.met if easy and easy.met else 0
    for cost in pace.costs:
        lost = cost.lost_ms - cost.met * lost_anyway
        if lost >= max(_LEAST_MS, _LEAST_SHARE_OF_THE_GAME * game_ms):
            why = f"It cost {seconds(cost.lost_ms)} over {counted(cost.met, 'move')}."
            yield lost, Advice(cost.topic, why)


def _clicks(pace: Pace, score: Score, par: int) -> Iterator[_Weighed]:
    """Weighed against the 3BV, which anyone can reach. Wasted clicks take next to no time."""
    made = sum(1 + move.flags for move in pace.moves)
    each = round(_click_ms(pace.moves[1:]))
    won = score.bbbv_done == score.bbbv
    enough = par if won else score.bbbv_done
    if (made - enough) * each >= _LEAST_MS:
        why = (
            f"You made {made:,} digs, flags and chords, at {seconds(each)} each, "
            f"where {'par needs' if won else 'digging alone needs'} {enough:,}."
        )
        yield (made - score.bbbv_done) * each, Advice(Habit.CLICKS, why)


def _travel(pace: Pace) -> Iterator[_Weighed]:
    """What easy moves took when they were far from the move before, beyond those that weren't."""
    easy = [move for move in pace.moves if move.charged_to is Pattern.ONE_NUMBER]
    far = [move for move in easy if move.travelled]
    near = _click_ms([move for move in easy if not move.travelled] or easy)
    lost = round(sum(move.wait_ms - near * (1 + move.flags) for move in far))
    if lost >= _LEAST_MS:
        why = (
            f"{counted(len(far), 'jump')} across the board took {seconds(lost)} more than moves "
            "nearby. Finish one area before you leave it."
        )
        yield lost, Advice(Habit.TRAVEL, why)


def _click_ms(moves: Sequence[TimedMove]) -> float:
    return median(move.wait_ms / (1 + move.flags) for move in moves)
