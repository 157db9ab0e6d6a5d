"""The variants. Each changes only which squares are neighbours, and all else follows from that."""

from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.wording import listed, quoted

Offsets = tuple[tuple[int, int], ...]


class Neighbourhood(NamedTuple):
    offsets: Offsets
    """Rows down and columns right to each neighbour. At most eight, and each has its opposite."""
    preset_mines: tuple[int, ...]
    """From the smallest preset to the largest."""
    letter: str
    """It stands for the variant in share codes, so it never changes. It is no i, l, o or u."""
    counts: str
    """It ends the sentence "A number counts the mines..."."""
    shortest_side: int = 5
    staggered: bool = False
    """Whether rows 2, 4, 6 and so on sit half a square to the right. `offsets` are for the rest."""
    wraps: bool = False
    verb: str = "touches"
    """What a number does to its neighbours."""

    @property
    def rule(self) -> str:
        return f"A number counts the mines {self.counts}."


def _mirrored(*offsets: tuple[int, int]) -> Offsets:
    signs = (1, -1)
    return tuple(
        sorted({(y * down, x * right) for down, right in offsets for y in signs for x in signs})
    )


ORDINARY = Neighbourhood(
    offsets=_mirrored((0, 1), (1, 0), (1, 1)),
    preset_mines=(4, 10, 18, 40, 99),
    letter="",
    counts="in the eight squares around it",
    shortest_side=4,
)
VARIANTS = {
    "hexagons": Neighbourhood(
        offsets=((-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0)),
        preset_mines=(6, 13, 22, 46, 99),
        letter="h",
        counts="in the six hexagons around it",
        shortest_side=4,
        staggered=True,
    ),
    "torus": Neighbourhood(
        offsets=ORDINARY.offsets,
        preset_mines=(4, 12, 25, 56, 128),
        letter="t",
        counts="around it, even across the edges",
        wraps=True,
    ),
    "knight": Neighbourhood(
        offsets=_mirrored((1, 2), (2, 1)),
        preset_mines=(6, 15, 26, 54, 130),
        letter="k",
        counts="a knight's move from it",
        verb="reaches",
    ),
    "cross": Neighbourhood(
        offsets=_mirrored((0, 1), (0, 2), (1, 0), (2, 0)),
        preset_mines=(7, 16, 28, 62, 144),
        letter="c",
        counts="up to two away in a straight line",
        verb="reaches",
    ),
}
_NAMES_FOR_ORDINARY = ("ordinary", "none", "null", "normal", "standard", "classic")


def neighbourhood_of(variant: str | None) -> Neighbourhood:
    """Look up a variant's rules. None is the ordinary board."""
    if variant is None:
        return ORDINARY
    if variant not in VARIANTS:
        choices = listed(VARIANTS, "or")
        raise BadInput(f"No variant is called {quoted(str(variant))}. Choose {choices}.")
    return VARIANTS[variant]


def variant_named(text: str) -> str | None:
    """Read a variant's name as someone typed it, in any case, and perhaps cut short."""
    name = text.strip().lower()
    if name in _NAMES_FOR_ORDINARY:
        return None
    variant = next((full for full in VARIANTS if len(name) > 2 and full.startswith(name)), name)
    neighbourhood_of(variant)
    return variant
