"""What each square means. Nothing here knows a size or a colour."""

from collections.abc import Collection, Mapping, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.square import Square


# These hash far more quickly than a plain `Enum`, and every tile is a key of the painters' cache.
class Mark(IntEnum):
    """What an explanation, the odds or the board itself says about a square."""

    START = auto()
    EVIDENCE = auto()
    GROUP = auto()
    EARLIER = auto()  # a group from an earlier step, which this one uses
    MINE = auto()
    SAFE = auto()
    GUESS = auto()
    RIVAL = auto()  # a square that a guess is compared with
    MAYBE_MINE = auto()  # in one of the ways that the mines can lie
    MAYBE_SAFE = auto()
    IF_MINE = auto()  # what is supposed
    IF_SAFE = auto()
    THEN_MINE = auto()  # what this step finds would follow
    THEN_SAFE = auto()
    TAKEN_AS_MINE = auto()  # what earlier steps found would follow
    TAKEN_AS_SAFE = auto()
    BROKEN = auto()  # the number that the supposition can't meet
    BETTER_FLAG = auto()
    BETTER_CLICK = auto()


class State(IntEnum):
    RESTING = auto()
    HOVERED = auto()
    PRESSED = auto()
    CURSOR = auto()


class Triumph(IntEnum):
    WIN = auto()
    BEST = auto()


class Effect(IntEnum):
    """What an animation is doing to a square at this moment."""

    STILL_HIDDEN = auto()  # as it was before the game ended
    STILL_FLAGGED = auto()
    STILL_OPEN = auto()
    WET = auto()  # just opened
    DRYING = auto()
    SHOCK = auto()
    SPARK = auto()
    BLAST = auto()
    FIRE = auto()
    SMOKE = auto()
    HOIST = auto()
    GLEAM = auto()
    GLITTER = auto()


class Tile(NamedTuple):
    """One square's button: a small value, not a widget."""

    face: str
    state: State = State.RESTING
    mark: Mark | None = None
    risk: float | None = None
    """The chance of a mine, in whole hundredths. At 1, it is a mine that needs no attention."""
    played: bool = False
    triumph: Triumph | None = None
    effect: Effect | None = None
    shade: int = 0
    """Squares that share a side differ in this, so that the eye can count along a row."""
    counted: bool = False
    """Whether it is outlined as a neighbour of the square that the player is looking at."""

    @property
    def covered(self) -> bool:
        return self.face in (Face.HIDDEN, Face.FLAG, Face.QUESTION, Face.WRONG_FLAG)


class Overlay(NamedTuple):
    """What an explanation or the odds put on the board."""

    marks: Mapping[Square, Mark] = {}
    risks: Mapping[Square, float] = {}
    played: Square | None = None
    wrong_flags: Collection[Square] = ()


_AS_BEFORE = {
    Effect.STILL_HIDDEN: Face.HIDDEN,
    Effect.STILL_FLAGGED: Face.FLAG,
    Effect.STILL_OPEN: "",
}
_SHOWN_WITH_A_RISK = (None, Mark.GUESS, Mark.RIVAL, Mark.GROUP, Mark.EARLIER)


class Scene(NamedTuple):
    faces: Sequence[str]
    overlay: Overlay = Overlay()
    cursor: Square | None = None
    hover: Square | None = None
    pressed: Collection[Square] = ()
    triumph: Triumph | None = None
    effects: Mapping[Square, Effect] = {}
    counted: Collection[Square] = ()
    staggered: bool = False

    def tile(self, square: Square) -> Tile:
        (row, col), overlay = square, self.overlay
        face, effect = self.faces[row][col], self.effects.get(square)
        shade = (col + 2 * (row % 2)) % 3 if self.staggered else (row + col) % 2
        if effect in _AS_BEFORE:
            return Tile(_AS_BEFORE[effect] or face, shade=shade)
        risk = overlay.risks.get(square)
        mark = Mark.SAFE if risk == 0 else overlay.marks.get(square)
        flagged = face in (Face.FLAG, Face.WRONG_FLAG)
        if flagged and (mark is Mark.SAFE or square in overlay.wrong_flags):
            face, mark = Face.WRONG_FLAG, None
        if not risk or mark not in _SHOWN_WITH_A_RISK or face not in (Face.HIDDEN, Face.QUESTION):
            risk = None
        elif risk < 1:
            risk = min(0.99, max(0.01, round(risk, 2)))
        state, played = self._state(square), square == overlay.played
        counted = square in self.counted and not self.triumph
        return Tile(face, state, mark, risk, played, self.triumph, effect, shade, counted)

    def _state(self, square: Square) -> State:
        if square in self.pressed:
            return State.PRESSED
        if square == self.cursor and not self.triumph:
            return State.CURSOR
        return State.HOVERED if square == self.hover else State.RESTING
