"""What the mouse buttons of a classic Minesweeper mean."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from minesweeper_tui.engine.move import Action
from minesweeper_tui.engine.square import Square


class Button(Enum):
    """What a button did."""

    LEFT_DOWN = auto()
    LEFT_UP = auto()
    RIGHT_DOWN = auto()
    RIGHT_UP = auto()
    MIDDLE_DOWN = auto()
    MIDDLE_UP = auto()
    BOTH_DOWN = auto()  # whichever was still up
    SHIFT_LEFT_DOWN = auto()
    # These went down if they were up, and up if they were down.
    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()
    EARLY_FLAG = auto()  # placed before the recording began


class Press(NamedTuple):
    ms: int
    button: Button
    square: Square
    """The square under the pointer, which may be off the board."""

    @classmethod
    def at_pixel(cls, ms: int, button: Button, x: int, y: int, square_size: int) -> "Press":
        return cls(ms, button, Square(y // square_size, x // square_size))


_SWEEPING_VIEW_BUTTONS = {
    "lmb_down": Button.LEFT_DOWN,
    "lmb_up": Button.LEFT_UP,
    "rmb_down": Button.RIGHT_DOWN,
    "rmb_up": Button.RIGHT_UP,
    "mmb_down": Button.MIDDLE_DOWN,
    "mmb_up": Button.MIDDLE_UP,
    "shift_lmb_down": Button.SHIFT_LEFT_DOWN,
}


def presses_of(events: Iterable[Mapping[str, Any]], square_size: int) -> list[Press]:
    """Convert sweeping-view's events. It reads a negative place as huge, still off the board."""
    return [
        Press.at_pixel(event["gametime"], button, event["xpos"], event["ypos"], square_size)
        for event in events
        if (button := _SWEEPING_VIEW_BUTTONS.get(event.get("subtype", "")))
    ]


class Click(NamedTuple):
    ms: int
    action: Action
    square: Square
    starts_chord: bool = False
    """Whether the left button then joined this right press. If so, it is never a wasted click."""


def clicks_of(presses: Iterable[Press]) -> list[Click]:
    mouse = _Mouse()
    clicks: list[Click] = []
    for ms, button, square in presses:
        right_came_first = mouse.right_came_first
        if not (action := mouse.handle(button)):
            continue
        if action is Action.CHORD and right_came_first and clicks[-1].action is Action.FLAG:
            clicks[-1] = clicks[-1]._replace(starts_chord=True)
        clicks.append(Click(ms, action, square))
    return clicks


class _Mouse:
    def __init__(self) -> None:
        self.left = self.right = self.middle = self.right_came_first = False
        # A recording may begin with the left button already down.
        self.on_release: Action | None = Action.DIG

    def handle(self, button: Button) -> Action | None:
        match self._up_or_down(button):
            case Button.LEFT_DOWN:
                self.left = True
                self.on_release = Action.CHORD if self.right else Action.DIG
            case Button.SHIFT_LEFT_DOWN:
                self.left, self.on_release = True, Action.CHORD
            case Button.BOTH_DOWN:
                self.left, self.right, self.on_release = True, True, Action.CHORD
            case Button.RIGHT_DOWN:
                self.right, self.right_came_first = True, not self.left
                if not self.left:
                    return Action.FLAG
                self.on_release = Action.CHORD
            case Button.LEFT_UP:
                self.left = False
                return self._release()
            case Button.RIGHT_UP:
                self.right = self.right_came_first = False
                if self.on_release is Action.CHORD:
                    return self._release()
            case Button.MIDDLE_DOWN:
                self.middle = True
            case Button.MIDDLE_UP:
                self.middle = False
                return Action.CHORD
            case Button.EARLY_FLAG:
                return Action.FLAG
        return None

    def _release(self) -> Action | None:
        """Give the action of a release. Of two buttons held, only the first to come up has one."""
        action, self.on_release, self.right_came_first = self.on_release, None, False
        return action

    def _up_or_down(self, button: Button) -> Button:
        if button is Button.LEFT:
            return Button.LEFT_UP if self.left else Button.LEFT_DOWN
        if button is Button.RIGHT:
            return Button.RIGHT_UP if self.right else Button.RIGHT_DOWN
        if button is Button.MIDDLE:
            return Button.MIDDLE_UP if self.middle else Button.MIDDLE_DOWN
        return button
