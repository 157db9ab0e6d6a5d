"""One tile of each kind, and the sizes that they are drawn at."""

from itertools import product

from minesweeper_tui import Level
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.board.scene import Effect, Mark, Tile, Triumph
from minesweeper_tui.tui.board.viewport import SCALES, choose_scale

_ON_A_NUMBER = (Mark.EVIDENCE, Mark.BROKEN, Mark.BETTER_CLICK)
# A proved mine has the sign of any mine, and the rest are alike only in the smallest squares.
_LIKE_ANOTHER = (Mark.MINE, Mark.IF_SAFE, Mark.MAYBE_MINE, Mark.MAYBE_SAFE)

KINDS = [
    *(Tile(face) for face in [*Face, *"12345678"]),
    *(Tile(Face.HIDDEN, mark=m) for m in Mark if m not in _ON_A_NUMBER + _LIKE_ANOTHER),
    *(Tile("1", mark=mark) for mark in _ON_A_NUMBER),
    Tile(Face.HIDDEN, played=True),
    Tile("1", played=True),
    *(Tile(Face.HIDDEN, risk=risk) for risk in (0.03, 0.25, 0.4, 0.8)),
]
"""No two may look alike."""
OTHERS = [
    *(Tile(Face.HIDDEN, mark=mark) for mark in _LIKE_ANOTHER),
    Tile(Face.HIDDEN, risk=1),
    Tile(Face.FLAG, mark=Mark.GROUP),
    *(Tile(Face.HIDDEN, mark=mark, risk=0.25) for mark in (Mark.GUESS, Mark.RIVAL, Mark.GROUP)),
    Tile(Face.HIDDEN, risk=0.25, played=True),
    *(Tile(Face.FLAG, triumph=triumph) for triumph in Triumph),
    *(Tile(digit, triumph=Triumph.WIN) for digit in "12345678"),
    Tile(Face.FLAG, triumph=Triumph.WIN, effect=Effect.HOIST),
    *(Tile(Face.MINE, effect=e) for e in (Effect.SPARK, Effect.BLAST, Effect.FIRE, Effect.SMOKE)),
    *(Tile("1", effect=e) for e in (Effect.WET, Effect.DRYING, Effect.SHOCK, Effect.GLEAM)),
    Tile(Face.EMPTY, effect=Effect.GLITTER),
]


def scales_of(look):
    """Every size of square that a window or a setting can give, largest first."""
    level = Level(2, 2, 0)
    found = {choose_scale(level, *room, look) for room in product(range(40), range(20))}
    found |= {choose_scale(level, 0, 0, look._replace(square_size=name)) for name in SCALES}
    return sorted(found, key=lambda scale: scale[::-1], reverse=True)
