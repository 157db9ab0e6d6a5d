"""The face in the header, which reacts to the game."""

from enum import StrEnum
from functools import cache

from rich.text import Text

from minesweeper_tui.styled import clickable
from minesweeper_tui.tui.board.design import Design
from minesweeper_tui.tui.board.painters import pictured
from minesweeper_tui.tui.board.pixels import as_text
from minesweeper_tui.tui.board.viewport import squarest
from minesweeper_tui.tui.look import Look, cached_style
from minesweeper_tui.tui.themes import Ink

_MOST_ROWS = 3


class Mood(StrEnum):
    """Its value is the face in characters, and its name is the emblem's."""

    PLAYING = ":)"
    PRESSING = ":o"
    PAUSED = ":|"
    WON = ":D"
    LOST = "X("


@cache
def face(mood: Mood, rows: int, look: Look) -> list[Text]:
    """Draw the face as large as fits these rows. A click on it starts a new game."""
    palette = look.board_palette
    if not look.cell:
        style = cached_style(*palette.face, bold=palette.fixed, reverse=not look.colours)
        return [clickable(Text.assemble((f" {mood} ", style)), "new")]
    button = palette.tile.on if palette.bevelled and rows > 1 else ""
    ink = Ink(palette.face.colour, button)
    design = Design(ink, mood.name.lower(), palette.face.on, raised=True)
    scale = squarest(max(1, min(rows - 1, _MOST_ROWS)), look.cell)
    return [clickable(line, "new") for line in as_text(pictured(design, scale, look))]
