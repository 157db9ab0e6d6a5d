"""What a terminal says that it can draw. Whatever it doesn't clearly claim, it can't."""

import os
import re
import struct
import sys
from enum import Enum, auto
from typing import NamedTuple

from textual.geometry import Size
from textual.message import Message

if sys.platform != "win32":
    import fcntl
    import termios

QUESTIONS = "\x1b[>q\x1b[>c\x1b[16t"
"""These ask for its name, its model and its cell's size. The link's question gets its features."""

REPLY = re.compile(
    r"\x1bP>\|(?P<name>.*)"
    r"|\x1b\[>(?P<model>\d+);(?P<version>\d+)[;\d]*c"
    r"|\x1b\[6;(?P<height>\d+);(?P<width>\d+)t"
    r"|\x1b\[\?(?P<features>[;\d]*)c"
)
_SIXEL_FEATURE = "4"
_CELL_PIXELS = range(4, 200)
# Others answer the protocol's own query, and then draw rubbish for its placeholders.
_PLACEHOLDERS_SINCE = {"kitty": (0, 28), "ghostty": ()}
_DRAWING_SEXTANTS = ("kitty", "ghostty", "wezterm", "foot")
_KONSOLE = (1, 115)
_VTE_MODELS, _VTE_WITH_SEXTANTS = (61, 65), 6000
_ALACRITTY_FEATURES, _ALACRITTY_WITH_SEXTANTS = ["6"], 2300
# A multiplexer answers for itself, and says nothing of the terminal around it.
_MULTIPLEXERS = ("tmux", "screen", "zellij")


class Graphics(Enum):
    SIXEL = auto()
    KONSOLE_SIXEL = auto()
    PLACEHOLDERS = auto()


class Abilities(NamedTuple):
    graphics: Graphics | None = None
    cell: Size | None = None
    """A character's size in pixels. It is known wherever there are graphics."""
    sextants: bool = False


class Reply(Message):
    """A terminal's answer to one of our questions."""

    def __init__(self, parts: re.Match[str]) -> None:
        super().__init__()
        self.parts = parts

    @property
    def is_last(self) -> bool:
        return self.parts["features"] is not None


class Survey:
    """It gathers the replies, and comes to a view at the last of them."""

    def __init__(self) -> None:
        self.abilities = Abilities()
        self._name = ""
        self._model = self._version = 0
        self._cell: Size | None = None

    def take(self, reply: Reply) -> None:
        parts = reply.parts
        if parts["name"] is not None:
            self._name = parts["name"].lower()
        elif parts["model"]:
            self._model, self._version = int(parts["model"]), int(parts["version"])
        elif parts["width"]:
            self._cell = _if_plausible(Size(int(parts["width"]), int(parts["height"])))
        else:
            self.abilities = self._concluded(parts["features"].split(";"))

    def _concluded(self, features: list[str]) -> Abilities:
        if self._name.startswith(_MULTIPLEXERS) or os.environ.get("ZELLIJ"):
            return Abilities()
        cell = self._cell or _cell_from_the_system()
        sextants = (
            self._name.startswith(_DRAWING_SEXTANTS)
            or (self._model in _VTE_MODELS and self._version >= _VTE_WITH_SEXTANTS)
            or (features == _ALACRITTY_FEATURES and self._version >= _ALACRITTY_WITH_SEXTANTS)
        )
        if cell and self._has_placeholders():
            return Abilities(Graphics.PLACEHOLDERS, cell, sextants)
        # The first number is the terminal's class, and not a feature.
        if cell and _SIXEL_FEATURE in features[1:]:
            konsole = (self._model, self._version) == _KONSOLE or self._name.startswith("konsole")
            return Abilities(Graphics.KONSOLE_SIXEL if konsole else Graphics.SIXEL, cell, sextants)
        return Abilities(sextants=sextants)

    def _has_placeholders(self) -> bool:
        version = tuple(map(int, re.findall(r"\d+", self._name)))
        return any(
            self._name.startswith(name) and version >= since
            for name, since in _PLACEHOLDERS_SINCE.items()
        )


def _if_plausible(cell: Size) -> Size | None:
    return cell if cell.width in _CELL_PIXELS and cell.height in _CELL_PIXELS else None


def _cell_from_the_system() -> Size | None:
    if sys.platform == "win32":
        return None
    try:
        packed = fcntl.ioctl(0, termios.TIOCGWINSZ, bytes(8))
    except OSError:
        return None
    rows, columns, width, height = struct.unpack("4H", packed)
    return _if_plausible(Size(width // columns, height // rows)) if rows and columns else None
