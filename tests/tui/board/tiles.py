"""One tile of each kind."""

from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.board.scene import Effect, Mark, Tile, Triumph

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
    *(Tile(Face.MINE, effect=effect) for effect in (Effect.SPARK, Effect.BLAST)),
    *(Tile("1", effect=e) for e in (Effect.WET, Effect.DRYING, Effect.SHOCK, Effect.GLEAM)),
    Tile(Face.EMPTY, effect=Effect.GLITTER),
]
