"""A board's size and mine total, the named levels, and how a board is dealt."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from types import MappingProxyType

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.shape import Shape, shape_of
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.variants import neighbourhood_of
from minesweeper_tui.engine.wording import counted, listed, quoted

LONGEST_SIDE = 255


@dataclass(frozen=True, slots=True)
class Level:
    """A board's size, mine total and variant. Any size is allowed here, though not all are dealt.

    >>> Level.named("expert")
    Level(rows=16, cols=30, mines=99, variant=None)
    >>> Level(9, 9, 10).name, Level(9, 9, 20).name
    ('medium', '9x9/20')
    """

    rows: int
    cols: int
    mines: int
    variant: str | None = None
    """A name in `VARIANTS`, or None for the ordinary board."""

    @classmethod
    def of(cls, shape: Shape, mines: int) -> Level:
        return cls(shape.rows, shape.cols, mines, shape.variant)

    @property
    def shape(self) -> Shape:
        return shape_of(self.rows, self.cols, self.variant)

    @property
    def area(self) -> int:
        return self.rows * self.cols

    @property
    def centre(self) -> Square:
        return Square(self.rows // 2, self.cols // 2)

    @property
    def name(self) -> str:
        """A preset's name, or `ROWSxCOLS/MINES`. It leaves out the variant."""
        named = (name for name, level in presets(self.variant).items() if level == self)
        return next(named, f"{self.rows}x{self.cols}/{self.mines}")

    @property
    def title(self) -> str:
        """The name for a heading, with any variant: `Expert knight`."""
        return f"{self.name.capitalize()} {self.variant or ''}".rstrip()

    @property
    def description(self) -> str:
        return f"{self.rows}x{self.cols}, {counted(self.mines, 'mine')}"

    def with_variant(self, variant: str | None) -> Level:
        """A preset takes that variant's number of mines. Any other level keeps its own."""
        return presets(variant).get(self.name) or replace(self, variant=variant)

    def neighbours(self, square: Square) -> SquareSet:
        return self.shape.neighbours(square)

    @staticmethod
    def named(name: str) -> Level:
        try:
            return LEVELS[name.strip().lower()]
        except KeyError:
            choices = listed(PRESETS, "or")
            raise BadInput(f"No level is called {quoted(name)}. Choose {choices}.") from None


class Dealing(StrEnum):
    """The kind of board: random, cleared by some grade of logic with no guess, or fair."""

    CLASSIC = "classic"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    FAIR = "fair"  # random, but a forced guess is never a mine

    @classmethod
    def of(cls, no_guess: bool) -> Dealing:
        """The dealing meant by a plain yes or no, as in `--no-guess`, the API and files."""
        return cls.NORMAL if no_guess else cls.CLASSIC

    @property
    def no_guess(self) -> bool:
        return self not in (Dealing.CLASSIC, Dealing.FAIR)

    @property
    def logic(self) -> Dealing | None:
        """The grade of logic that clears a no-guess board. It is None for any other board."""
        return self if self.no_guess else None

    @property
    def fair(self) -> bool:
        return self is Dealing.FAIR


_PRESET_SIZES = {
    "small": (6, 6),
    "medium": (9, 9),
    "large": (10, 12),
    "intermediate": (16, 16),
    "expert": (16, 30),
}


@cache
def presets(variant: str | None) -> Mapping[str, Level]:
    sizes = zip(_PRESET_SIZES.items(), neighbourhood_of(variant).preset_mines, strict=True)
    return MappingProxyType({name: Level(*size, mines, variant) for (name, size), mines in sizes})


PRESETS = presets(None)
LEVELS: Mapping[str, Level] = MappingProxyType(
    {**PRESETS, "easy": PRESETS["small"], "beginner": PRESETS["medium"], "hard": PRESETS["large"]}
)
