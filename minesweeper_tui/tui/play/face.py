"""The face in the header, which reacts to the game."""

from enum import StrEnum
from functools import cache

from rich.text import Text

from minesweeper_tui.styled import clickable
from minesweeper_tui.tui.board.pixels import as_text, half_blocks
from minesweeper_tui.tui.look import Look, cached_style

_FACE_ROWS = 3


class Mood(StrEnum):
    """A mood's value is its face in a header of one line."""

    PLAYING = ":)"
    PRESSING = ":o"
    PAUSED = ":|"
    WON = ":D"
    LOST = "X("


# `#` is skin, and `o` an eye or the mouth. The faces are in the order of `Mood`.
_SHEET = """\
.######. .######. .######. .######. .######.
##o##o## ##o##o## ######## oooooooo #oo##oo#
######## ######## #oo##oo# #oo##oo# ########
#o####o# ###oo### ######## ######o# ##oooo##
##oooo## ###oo### ###oo### ##oooo## #o####o#
.######. .######. .######. .######. .######."""
_FACES = dict(
    zip(Mood, zip(*(line.split() for line in _SHEET.splitlines()), strict=True), strict=True)
)


@cache
def face(mood: Mood, rows: int, look: Look) -> list[Text]:
    """Draw the face as large as fits these rows. A click on it starts a new game."""
    palette = look.palette
    if rows < _FACE_ROWS or not look.sprites:
        style = cached_style(*palette.face, bold=palette.fixed, reverse=not look.colours)
        return [clickable(Text.assemble((f" {mood} ", style)), "new")]
    colours = {".": palette.background, "#": palette.face.on, "o": palette.face.colour}
    pixels = [[colours[pixel] for pixel in row] for row in _FACES[mood]]
    return [clickable(line, "new") for line in as_text(half_blocks(pixels))]
