"""What a stage of the journey asks of its boards."""

from typing import NamedTuple

from minesweeper_tui.engine.level import Level
from minesweeper_tui.solver.proof.patterns import Pattern

MOST_STOPS = 3
"""A *stop* is a moment when single numbers run out. A board has at most this many.

On one that needs deep logic or a guess, the easier stops before that aren't counted.
"""


class Need(NamedTuple):
    pattern: Pattern | None
    """At some stop, only this pattern leads on, and no stop shows a harder one."""
    reduced: bool | None = None
    """Whether that pattern has known mines to take off. If False, no pattern on the board has."""
    guess: str = ""
    """The `GuessRule` that decides the board's first guess. With none, it needs no guess."""
    examples: tuple[str, ...] = ()
    """Boards to vary, if random ones that suit are too rare. Each is its start and its mines."""

    @property
    def hardest(self) -> Pattern:
        return self.pattern or Pattern.TWO_NUMBERS

    @property
    def topic(self) -> str | None:
        """What to practise for such boards."""
        return "guess" if self.guess else self.pattern

    @property
    def is_deep(self) -> bool:
        return self.hardest.rank > Pattern.TWO_NUMBERS.rank


def least_work(level: Level) -> int:
    """Give the lowest 3BV that a stage's board may have, so that none is over at once."""
    return level.mines


def most_work(level: Level) -> int:
    """Give the highest, which its target time is set from."""
    return 2 * level.mines + 2


NEED_SUPPOSING = (
    "E9 C1 F1 I2 C3 E3 B4 D4 I4 C5 B6 D6 E6 F6 G6 A9",
    "E2 G1 C2 I2 C3 G3 B4 A6 B6 E6 I6 C7 D8 C9 E9 F9",
    "B7 H1 B2 H2 A3 E4 H4 D5 F5 D6 G6 G7 E8 C9 E9 H9",
    "C6 D1 F1 B2 E3 H4 F5 I5 A6 H6 G7 I7 D8 E8 F8 B9",
    "D1 F1 H2 I2 A3 G3 B4 D4 F4 I4 F5 D6 A7 F8 I8 I9",
    "A2 F1 E3 H3 I3 B4 F4 H4 A5 D6 F7 E8 G8 H8 C9 D9",
    "C1 G1 G2 A3 D3 B4 H4 C5 D6 B7 E8 F8 H8 I8 A9 C9",
    "G3 I1 A3 D3 I3 A5 B5 D5 E5 G5 E6 F7 I7 D8 F8 A9",
)
"""These 9x9 boards need supposing. Finding one at random would keep a player waiting."""
