"""The journey: its chapters, the lessons and stages on their paths, and the stages after them.

Stars are stored by a stage's number, so a stage is never removed or put before another.
"""

from collections.abc import Iterable, Mapping
from itertools import count, groupby
from math import ceil
from typing import NamedTuple

from minesweeper_tui.dealer.needs import MOST_STOPS, NEED_SUPPOSING, Need, most_work
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Dealing, Level
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.solver.proof.patterns import Pattern

MOST_STARS = 3
LAST_STAGE = 999_999
BEYOND = "Without end"

# What a practised player takes, by keyboard, for each dig and for each stop to think.
_SECONDS_A_DIG, _SECONDS_A_DIG_IN_A_VARIANT = 1.5, 2.5
_SECONDS_A_PAIR, _SECONDS_A_DEEP_STOP = 4, 15


class Stage(NamedTuple):
    number: int
    chapter: str
    level: Level
    need: Need
    lesson: str = ""
    """The id of the lesson that stands just before it on the path, if one does."""

    @property
    def taught_by(self) -> str | None:
        """The id of the latest lesson before it, or its topic if it needs more than that taught."""
        if self.chapter == BEYOND or (self.level.variant and self.dealing is not Dealing.EASY):
            return self.need.topic
        return next(stage.lesson for stage in reversed(STAGES[: self.number]) if stage.lesson)

    @property
    def dealing(self) -> Dealing:
        if self.need.guess:
            return Dealing.FAIR
        if self.need.hardest is Pattern.ONE_NUMBER:
            return Dealing.EASY
        return Dealing.HARD if self.need.is_deep else Dealing.NORMAL

    @property
    def target_seconds(self) -> int:
        """The time for the most work that one of its boards may hold, to the next five seconds."""
        each = _SECONDS_A_DIG_IN_A_VARIANT if self.level.variant else _SECONDS_A_DIG
        seconds = most_work(self.level) * each
        if self.need.hardest is not Pattern.ONE_NUMBER:
            seconds += MOST_STOPS * _SECONDS_A_PAIR
        if self.need.is_deep or self.need.guess:
            seconds += _SECONDS_A_DEEP_STOP
        return 5 * ceil(seconds / 5)

    @property
    def aims(self) -> tuple[str, str, str]:
        """Say what each star is for."""
        guess = "no needless guess" if self.need.guess else "no guess"
        return "clear it", f"with no help and {guess}", f"and within {self.target_seconds} s"

    @property
    def task(self) -> str:
        """Say what its boards ask of the player, as a sentence."""
        need = self.need
        if need.guess:
            return "Dig what is proved. When you must guess, the guess is safe."
        if need.pattern is None:
            return "Flag and chord where that saves clicks."
        if need.reduced:
            return f"Take off the known mines, and look for a {need.pattern.label}."
        looking = f"When single numbers run out, look for a {need.pattern.label.lower()}."
        return _TASKS.get(need.pattern, looking)


_TASKS = {
    Pattern.ONE_NUMBER: "Find a mine by one number, and then a safe square by another.",
    Pattern.TWO_NUMBERS: "When single numbers run out, compare two.",
    Pattern.SUPPOSING: "When nothing else works, suppose that a square is a mine.",
    Pattern.MINE_COUNT: "Near the end, count the mines that are left.",
}


class _Boards(NamedTuple):
    """A lesson, and the boards that follow it, each as rows, columns and mines."""

    lesson: str
    need: Need
    sizes: tuple[tuple[int, int, int], ...]
    variant: str | None = None


def _after(lesson: str, need: Need | Pattern, *sizes: tuple[int, int, int]) -> _Boards:
    return _Boards(lesson, need if isinstance(need, Need) else Need(need), sizes)


def _of_variant(variant: str, *mines: int) -> tuple[_Boards, ...]:
    """Three boards get the player used to the rule, and two more make them think."""
    sides = ((6, 6), (7, 7), (8, 8), (8, 8), (9, 9))
    *easy, fourth, fifth = ((*side, count) for side, count in zip(sides, mines, strict=True))
    # On hexagons, two numbers almost never prove anything that one doesn't.
    step_up = Pattern.MINE_COUNT if variant == "hexagons" else Pattern.TWO_NUMBERS
    return (
        _Boards(variant, Need(Pattern.ONE_NUMBER), tuple(easy), variant),
        _Boards("", Need(step_up), (fourth, fifth), variant),
    )


def _guess(rule: str) -> Need:
    return Need(None, guess=rule)


_PATHS: Mapping[str, tuple[_Boards, ...]] = {
    "First steps": (
        _after("numbers", Pattern.ONE_NUMBER, (6, 6, 4)),
        _after("flags", Pattern.ONE_NUMBER, (6, 6, 5)),
        _after("chording", Pattern.ONE_NUMBER, (7, 7, 7)),
        _after("one-number", Pattern.ONE_NUMBER, (8, 8, 9), (8, 8, 10)),
    ),
    "Along a wall": (
        _after("1-1", Need(Pattern.ONE_ONE, reduced=False), (7, 7, 6), (8, 8, 8)),
        _after("1-2", Need(Pattern.ONE_TWO, reduced=False), (7, 7, 7), (8, 8, 9)),
        _after("reduction", Need(Pattern.ONE_TWO, reduced=True), (8, 8, 9), (8, 8, 10)),
        _after("1-2-1", Pattern.ONE_TWO_ONE, (8, 8, 10), (8, 9, 11)),
        _after("1-2-2-1", Pattern.ONE_TWO_TWO_ONE, (8, 9, 11)),
    ),
    "Corners and holes": (
        _after("1-1-corner", Pattern.ONE_ONE_CORNER, (8, 8, 10), (9, 9, 12)),
        _after("1-2-corner", Pattern.ONE_TWO_CORNER, (8, 8, 11), (9, 9, 13)),
        _after("holes", Pattern.HOLE, (8, 8, 11), (9, 9, 14)),
        _after("two-numbers", Pattern.TWO_NUMBERS, (9, 9, 14), (9, 10, 16)),
    ),
    "Saving clicks": (
        _after("chords-pay", Need(None), (9, 10, 17)),
        _after("flags-cost", Need(None), (9, 12, 17), (9, 12, 20)),
    ),
    "Deeper logic": (
        _after("triangles", Pattern.TRIANGLE, (8, 8, 12), (9, 9, 15)),
        _after("chains", Pattern.CHAIN, (8, 8, 12), (9, 9, 16)),
        _after("supposing", Need(Pattern.SUPPOSING, examples=NEED_SUPPOSING), (9, 9, 15)),
        _after("counting", Pattern.MINE_COUNT, (8, 8, 12), (9, 9, 16), (9, 10, 19)),
    ),
    "Guessing": (
        _after("guessing", _guess("lowest-risk"), (7, 7, 9), (8, 8, 12)),
        _after("ways", _guess("lowest-risk"), (9, 9, 15)),
        _after("progress", _guess("most-progress"), (9, 9, 16)),
        _after("fifty-fifty", _guess("fifty-fifty"), (8, 8, 12), (9, 9, 16)),
        _after("endgame", _guess("best-endgame"), (9, 9, 16)),
    ),
    "Hexagons": _of_variant("hexagons", 5, 8, 11, 12, 15),
    "Torus": _of_variant("torus", 4, 7, 10, 12, 16),
    "Knight": _of_variant("knight", 5, 8, 11, 14, 18),
    "Cross": _of_variant("cross", 5, 8, 12, 15, 19),
}


def _numbered() -> tuple[Stage, ...]:
    numbers = count(1)
    return tuple(
        Stage(next(numbers), chapter, Level(*size, variant), need, "" if place else lesson)
        for chapter, path in _PATHS.items()
        for lesson, need, sizes, variant in path
        for place, size in enumerate(sizes)
    )


STAGES = _numbered()
CHAPTERS = {name: tuple(one for one in STAGES if one.chapter == name) for name in _PATHS}

# The stages after the map go round these, on boards that grow for some rounds.
_MIXED = (
    (None, Need(Pattern.TWO_NUMBERS)),
    ("torus", Need(Pattern.TWO_NUMBERS)),
    (None, Need(Pattern.TRIANGLE)),
    ("hexagons", Need(Pattern.MINE_COUNT)),
    (None, Need(Pattern.MINE_COUNT)),
    ("knight", Need(Pattern.TWO_NUMBERS)),
    (None, _guess("lowest-risk")),
    ("cross", Need(Pattern.SUPPOSING)),
    (None, Need(Pattern.CHAIN)),
)
_MIXED_SIDES = ((9, 10), (9, 11), (9, 12), (9, 13), (9, 14))
_MIXED_PERCENT = {None: 19, "hexagons": 19, "torus": 21, "knight": 22, "cross": 24}


def stage_of(number: int) -> Stage:
    if not 1 <= number <= LAST_STAGE:
        raise BadInput(f"The stages go from 1 to {LAST_STAGE:,}, so there is no stage {number}.")
    if number <= len(STAGES):
        return STAGES[number - 1]
    rounds, place = divmod(number - len(STAGES) - 1, len(_MIXED))
    (variant, need), (rows, cols) = _MIXED[place], _MIXED_SIDES[min(rounds, len(_MIXED_SIDES) - 1)]
    mines = rows * cols * _MIXED_PERCENT[variant] // 100
    return Stage(number, BEYOND, Level(rows, cols, mines, variant), need)


def after(stage: int) -> int:
    return min(stage + 1, LAST_STAGE)


class Progress(NamedTuple):
    """How far a player has come."""

    stars: Mapping[int, int]
    """The best for each stage that has been won, with the latest win last."""

    @property
    def current(self) -> Stage:
        """The first stage still to win, from the one that was won last."""
        last = next(reversed(list(self.stars)), 0)
        return stage_of(next(n for n in count(last % LAST_STAGE + 1) if n not in self.stars))

    @property
    def stages(self) -> list[Stage]:
        """The map's stages, and those after it as far as the player has come."""
        beyond = {number for number in self.stars if number > len(STAGES)} | {len(STAGES) + 1}
        beyond |= {after(number) for number in beyond if number in self.stars}
        return [*STAGES, *map(stage_of, sorted(beyond))]

    @property
    def chapters(self) -> dict[str, list[Stage]]:
        by_chapter = groupby(self.stages, lambda stage: stage.chapter)
        return {name: list(stages) for name, stages in by_chapter}

    def stars_in(self, stages: Iterable[Stage]) -> int:
        return sum(self.stars.get(stage.number, 0) for stage in stages)

    @property
    def tally(self) -> str:
        on_the_map = self.stars_in(STAGES)
        more = sum(self.stars.values()) - on_the_map
        tally = f"{on_the_map} of {counted(MOST_STARS * len(STAGES), 'star')}"
        return f"{tally}, and {more:,} more" if more else tally

    def is_open(self, stage: Stage) -> bool:
        """Whether it starts a chapter, or it or the one before has been won."""
        first = stage.number == 1 or stage_of(stage.number - 1).chapter != stage.chapter
        return first or stage.number in self.stars or stage.number - 1 in self.stars

    def why_closed(self, stage: Stage) -> str:
        return f"Win stage {stage.number - 1} to open it. Any chapter's first stage is open."

    def has_finished(self, chapter: str) -> bool:
        return chapter in CHAPTERS and all(one.number in self.stars for one in CHAPTERS[chapter])
