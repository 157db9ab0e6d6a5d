"""How a session went: what improved, what comes tomorrow, and a card for a chat."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from minesweeper_tui.coach.review.topics import Topic
from minesweeper_tui.engine.wording import clock_face, listed, seconds
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.learn.topics import TOP_LEVEL, TOPICS, level_after
from minesweeper_tui.storage.training import FirstTry, Part, TryResult

PART_NAMES = {Part.DAILY: "Daily five", Part.OWN: "Your positions", Part.FRESH: "Fresh puzzles"}
MARKS = {TryResult.RIGHT: "✓", TryResult.WRONG: "✗", TryResult.SHOWN: "?"}
"""These are plain signs, since many a terminal's font has no emoji."""
_LEAST_TIMES_TO_COMPARE, _MOST_TIMES_TO_COMPARE = 3, 10
_CLEARLY_QUICKER = 0.8  # of the usual time
_MOST_GAINS_TOLD = 2


@dataclass(frozen=True)
class Ending:
    title: str
    marked: Sequence[FirstTry]
    """The tries that get a mark each."""
    headline: str
    lines: Sequence[str]
    card: str = ""
    """The text to copy for a chat. It names no square and no pattern."""
    missed: Topic | None = None
    """The topic whose lesson is offered."""
    practice: Topic | None = None
    offers_daily_board: bool = False


class Round(NamedTuple):
    """How a round of practice went."""

    right: int
    puzzles: int
    ms: int
    """The median time of those that were right, or 0 if there were none."""

    @classmethod
    def of(cls, tries: Sequence[FirstTry]) -> Round:
        times = [tried.ms for tried in tries if tried.right]
        return cls(len(times), len(tries), int(median(times or [0])))

    @classmethod
    def last(cls, game_store: GameStore, topic: Topic) -> Round | None:
        try:
            return cls(*map(int, game_store.recall(f"practice {topic}").split()))
        except (TypeError, ValueError):
            return None

    def save(self, game_store: GameStore, topic: Topic) -> None:
        game_store.remember(f"practice {topic}", " ".join(map(str, self)))

    def __str__(self) -> str:
        speed = f", {seconds(self.ms)} each" if self.right else ""
        return f"{self.right} of {self.puzzles} right{speed}"


def of_today(
    day: date, tries: Sequence[FirstTry], earlier: Sequence[FirstTry], streak: int, own_next: int
) -> Ending:
    """Sum up today. `earlier` are other days' tries, and `own_next` counts tomorrow's drills."""
    five = sorted((tried for tried in tries if tried.part is Part.DAILY), key=attrgetter("slot"))
    headline = _score(five) + (f", {streak}-day streak" if streak else "")
    missed = _most_missed(tries)
    own = f", and {own_next} of your positions" if own_next else ""
    lines = [
        " ".join([*_other_parts(tries), _level(earlier, tries)]),
        " ".join(list(_gains(tries, earlier))[:_MOST_GAINS_TOLD]),
        f"The topic to look at again: {missed.label}." if missed else "",
        f"Tomorrow: a new five{own}.",
    ]
    card = _card(day, five, headline)
    return Ending("Done for today", five, headline, [*filter(None, lines)], card, missed, missed)


def of_other_day(day: date, five: Sequence[FirstTry]) -> Ending:
    lines = ["Only today's five add to your streak."]
    card = _card(day, five, _score(five))
    return Ending(f"Daily five of {day}", five, _score(five), lines, card, _most_missed(five))


def of_practice(topic: Topic, tries: Sequence[FirstTry], last: Round | None) -> Ending:
    this, title = Round.of(tries), f"Practice: {topic.label}"
    lines = ["Your next round will be compared with this one."]
    if last:
        lines = [f"Last round: {last}.", *_round_gains(this, last)]
    return Ending(title, tries, str(this), lines, missed=_most_missed(tries), practice=topic)


def _round_gains(this: Round, last: Round) -> Iterator[str]:
    gains = [f"{this.right - last.right} more right"] if this.right > last.right else []
    if this.right and last.right and last.ms - this.ms >= 100:
        gains.append(f"{seconds(last.ms - this.ms)} quicker")
    if gains:
        yield f"That is {listed(gains)}."


def _score(five: Sequence[FirstTry]) -> str:
    right, ms = sum(tried.right for tried in five), sum(tried.ms for tried in five)
    return f"{right} of {len(five)} right in {clock_face(ms)}"


def _card(day: date, five: Sequence[FirstTry], score: str) -> str:
    marks = " ".join(MARKS[tried.result] for tried in five)
    return f"Minesweeper daily five, {day}\n{marks}  {score}"


def _other_parts(tries: Sequence[FirstTry]) -> Iterator[str]:
    for part in (Part.OWN, Part.FRESH):
        if results := [tried.right for tried in tries if tried.part is part]:
            yield f"{PART_NAMES[part]}: {sum(results)} of {len(results)}."


def _level(earlier: Sequence[FirstTry], tries: Sequence[FirstTry]) -> str:
    before, now = level_after(earlier), level_after([*earlier, *tries])
    lead = "stay at" if now == before else "go up to" if now > before else "go back to"
    return f"Your puzzles {lead} level {now} of {TOP_LEVEL}."


def _gains(tries: Sequence[FirstTry], earlier: Sequence[FirstTry]) -> Iterator[str]:
    """Say what has improved in the topics with no miss today, hardest first."""
    for topic in reversed(TOPICS.values()):
        today, before = _on(topic, tries), _on(topic, earlier)
        if not (today and before and all(tried.right for tried in today)):
            continue
        times = [tried.ms for tried in before if tried.right][-_MOST_TIMES_TO_COMPARE:]
        now = int(median(tried.ms for tried in today))
        if not before[-1].right:
            yield f"{topic.label}: missed last time, right today."
        elif len(times) >= _LEAST_TIMES_TO_COMPARE and now <= _CLEARLY_QUICKER * median(times):
            yield f"{topic.label}: {seconds(now)}, down from {seconds(int(median(times)))}."


def _on(topic: Topic, tries: Sequence[FirstTry]) -> list[FirstTry]:
    """Pick a topic's comparable tries. Drills have larger boards, and practice names it first."""
    unlike = (Part.OWN, Part.PRACTICE)
    return [tried for tried in tries if tried.topic == topic and tried.part not in unlike]


def _most_missed(tries: Sequence[FirstTry]) -> Topic | None:
    """Find the topic missed most. A tie goes to the easiest, since the others build on it."""
    misses = Counter(tried.topic for tried in tries if not tried.right)
    missed = [topic for topic in TOPICS.values() if misses[topic]]
    return max(missed, key=misses.__getitem__, default=None)
