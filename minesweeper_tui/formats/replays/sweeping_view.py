"""What the two formats that sweeping-view reads for us have in common."""

from collections.abc import Iterable, Mapping
from typing import Any

from minesweeper_tui.formats.replays.presses import Button, Press

_BUTTONS = {
    "lmb_down": Button.LEFT_DOWN,
    "lmb_up": Button.LEFT_UP,
    "rmb_down": Button.RIGHT_DOWN,
    "rmb_up": Button.RIGHT_UP,
    "mmb_down": Button.MIDDLE_DOWN,
    "mmb_up": Button.MIDDLE_UP,
    "shift_lmb_down": Button.SHIFT_LEFT_DOWN,
}


def presses_of(events: Iterable[Mapping[str, Any]], square_size: int) -> list[Press]:
    # It reads negative places as huge ones, which are just as far off the board.
    return [
        Press.at_pixel(event["gametime"], button, event["xpos"], event["ypos"], square_size)
        for event in events
        if (button := _BUTTONS.get(event.get("subtype", "")))
    ]
