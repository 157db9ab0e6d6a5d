"""From presses and releases to what the player meant. Textual's `Click` can't tell."""

from enum import Enum, auto

from minesweeper_tui.engine.square import Square

LEFT, MIDDLE, RIGHT = 1, 2, 3


class Gesture(Enum):
    CLICK = auto()
    MARK = auto()
    CHORD = auto()


class Pointer:
    """This turns buttons into gestures. Some terminals never report the right one's release."""

    def __init__(self) -> None:
        self.gesture: Gesture | None = None
        """What a release would do."""
        self._held: set[int] = set()
        self._right_pressed_on: Square | None = None
        self._right_dragged = False  # and so really is down

    def reset(self) -> None:
        self.gesture, self._right_dragged = None, False
        self._held.clear()

    def move(self, button: int) -> None:
        if button == RIGHT and RIGHT in self._held:
            self._right_dragged = True

    def press(self, button: int, square: Square, is_open: bool) -> Gesture | None:
        # In doubt, a chord is the harmless reading: it never digs the square under it.
        right_counts = self._right_dragged or is_open or square == self._right_pressed_on
        if button == LEFT and not right_counts:
            self._held.discard(RIGHT)
        self._held.discard(MIDDLE)
        self._held.add(button)
        if button == MIDDLE or len(self._held) > 1:
            self.gesture = Gesture.CHORD
        elif button == LEFT:
            self.gesture = Gesture.CLICK
        else:
            self.gesture, self._right_pressed_on, self._right_dragged = None, square, False
            # On a number, this is most likely the first half of a chord.
            return None if is_open else Gesture.MARK
        return None

    def release(self, button: int) -> Gesture | None:
        """Return the gesture that a release makes. Of two buttons, only the first one chords."""
        if button not in self._held:
            return None
        gesture, self.gesture = self.gesture, None
        if button != RIGHT and self._right_dragged:
            self._held = {RIGHT}
        else:
            self.reset()
        return gesture
