"""What each square means. Nothing here knows a size or a colour."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.square import Square


class Mark(Enum):
    """What an explanation, the odds or the board itself says about a square."""

    START = auto()
    EVIDENCE = auto()
    GROUP = auto()
    EARLIER = auto()  # a group from an earlier step, which this one uses
    IF_MINE = auto()  # under a supposition
    IF_SAFE = auto()
    MINE = auto()
    SAFE = auto()
    GUESS = auto()


class State(Enum):
    RESTING = auto()
    HOVERED = auto()
    PRESSED = auto()
    CURSOR = auto()


class Tile(NamedTuple):
    """One square's button: a small value, not a widget."""

    face: str
    state: State = State.RESTING
    mark: Mark | None = None
    risk: float | None = None
    """The chance of a mine. At 1, it is a known mine that needs no attention."""
    played: bool = False
    shaded: bool = False
    """Every other square is, so that the eye can count along a row."""

    @property
    def raised(self) -> bool:
        covered = self.face in (Face.HIDDEN, Face.FLAG, Face.QUESTION)
        return covered and self.state is not State.PRESSED


class Overlay(NamedTuple):
    """What an explanation or the odds put on the board."""

    marks: Mapping[Square, Mark] = {}
    risks: Mapping[Square, float] = {}
    played: Square | None = None
    wrong_flags: Collection[Square] = ()


class Scene(NamedTuple):
    faces: Sequence[str]
    overlay: Overlay = Overlay()
    cursor: Square | None = None
    hover: Square | None = None
    pressed: Collection[Square] = ()

    def tile(self, square: Square) -> Tile:
        (row, col), overlay = square, self.overlay
        face, risk = self.faces[row][col], overlay.risks.get(square)
        mark = Mark.SAFE if risk == 0 else overlay.marks.get(square)
        if face == Face.FLAG and (mark is Mark.SAFE or square in overlay.wrong_flags):
            face, mark = Face.WRONG_FLAG, None
        if mark or face not in (Face.HIDDEN, Face.QUESTION):
            risk = None
        played, shaded = square == overlay.played, (row + col) % 2 == 1
        return Tile(face, self._state(square), mark, risk, played, shaded)

    def _state(self, square: Square) -> State:
        if square in self.pressed:
            return State.PRESSED
        if square == self.cursor:
            return State.CURSOR
        return State.HOVERED if square == self.hover else State.RESTING
