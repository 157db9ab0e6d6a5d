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
    counts: str
    """It ends the sentence "A number counts the mines..."."""
    shortest_side: int = 5
    staggered: bool = False
    """Whether rows 2, 4, 6 and so on sit half a square to the right. `offsets` are for the rest."""
    wraps: bool = False

    @property
    def rule(self) -> str:
        return f"A number counts the mines {self.counts}."


def _mirrored(*offsets: tuple[int, int]) -> Offsets:
    signs = (1, -1)
    return tuple(
        sorted({(y * down, x * right) for down, right in offsets for y in signs for x in signs})
    )


ORDINARY = Neighbourhood(
    _mirrored((0, 1), (1, 0), (1, 1)), (4, 10, 18, 40, 99), "in the squares around it", 4
)
VARIANTS = {
    "hexagons": Neighbourhood(
        ((-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0)),
        (5, 13, 21, 44, 92),
        "in the six hexagons around it",
        shortest_side=4,
        staggered=True,
    ),
    "torus": Neighbourhood(
        ORDINARY.offsets,
        (6, 14, 24, 54, 120),
        "around it, and each edge joins the opposite one",
        wraps=True,
    ),
    "knight": Neighbourhood(
        _mirrored((1, 2), (2, 1)), (6, 15, 25, 52, 108), "a knight's move from it"
    ),
    "cross": Neighbourhood(
        _mirrored((0, 1), (0, 2), (1, 0), (2, 0)),
        (7, 16, 27, 56, 116),
        "one or two squares up, down, left or right of it",
    ),
}


def neighbourhood_of(variant: str | None) -> Neighbourhood:
    """None is the ordinary board."""
    if variant is None:
        return ORDINARY
    if variant not in VARIANTS:
        choices = listed(VARIANTS, "or")
        raise BadInput(f"No variant is called {quoted(str(variant))}. Choose {choices}.")
    return VARIANTS[variant]
