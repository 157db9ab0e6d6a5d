"""From presses and releases to what the player meant. Textual's `Click` can't tell."""

from enum import Enum, auto

from minesweeper_tui.engine.square import Square

LEFT, MIDDLE, RIGHT = 1, 2, 3
_SECONDS_TO_JOIN_IN = 0.5


class Gesture(Enum):
    CLICK = auto()
    MARK = auto()
    CHORD = auto()


class Pointer:
    def __init__(self) -> None:
        self.gesture: Gesture | None = None
        """What a release would do."""
        self._held: set[int] = set()
        self._right_press: tuple[Square, float] | None = None

    def reset(self) -> None:
        self.gesture = None
        self._held.clear()

    def press(self, button: int, square: Square, is_open: bool, time: float) -> Gesture | None:
        if button == LEFT and not self._joins_the_right(square, is_open, time):
            self._held.discard(RIGHT)
        self._held.discard(MIDDLE)
        self._held.add(button)
        if button == MIDDLE or len(self._held) > 1:
            self.gesture = Gesture.CHORD
        elif button == LEFT:
            self.gesture = Gesture.CLICK
        else:
            self.gesture, self._right_press = None, (square, time)
            # On a number, this is most likely the first half of a chord.
            return None if is_open else Gesture.MARK
        return None

    def release(self, button: int) -> Gesture | None:
        """Of two buttons, the first to be released chords, and the second does nothing."""
        if button not in self._held:
            return None
        gesture = self.gesture
        self.reset()
        return gesture

    def _joins_the_right(self, square: Square, is_open: bool, time: float) -> bool:
        """Some terminals never report the right button's release, so it may not really be down."""
        if self._right_press is None:
            return False
        pressed, when = self._right_press
        return is_open or (square == pressed and time - when < _SECONDS_TO_JOIN_IN)
