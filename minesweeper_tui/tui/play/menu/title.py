"""The game's name in block letters, as large as there is room for."""

from collections.abc import Sequence
from functools import cache

from rich.segment import Segment

from minesweeper_tui.tui.board.pixels import Lines, half_blocks
from minesweeper_tui.tui.look import Look, cached_style, mixed

# `m` is a pixel of "mine", `s` of "sweeper", and `o` of the dot on the i.
_BOLD_PICTURE = """
mm....mm.oo.mm...mm.mmmmm..sssss.ss....ss.sssss.sssss.sssss..sssss.sssss.
mmm..mmm.oo.mmm..mm.mmmmm.ssssss.ss....ss.sssss.sssss.ssssss.sssss.ssssss
mmmmmmmm....mmm..mm.mm....ss.....ss....ss.ss....ss....ss..ss.ss....ss..ss
mmmmmmmm.mm.mmmm.mm.mm....ss.....ss....ss.ss....ss....ss..ss.ss....ss..ss
mm.mm.mm.mm.mmmm.mm.mmmm..sssss..ss.ss.ss.ssss..ssss..ssssss.ssss..ssssss
mm.mm.mm.mm.mm.mmmm.mmmm...sssss.ss.ss.ss.ssss..ssss..sssss..ssss..sssss.
mm....mm.mm.mm.mmmm.mm........ss.ssssssss.ss....ss....ss.....ss....ss.ss.
mm....mm.mm.mm..mmm.mm........ss.ssssssss.ss....ss....ss.....ss....ss..ss
mm....mm.mm.mm..mmm.mmmmm.ssssss.sss..sss.sssss.sssss.ss.....sssss.ss..ss
mm....mm.mm.mm...mm.mmmmm.sssss..ss....ss.sssss.sssss.ss.....sssss.ss..ss
"""
_THIN_PICTURE = """
m...m.o.mmm.mm.ss.s...s.ss.ss.ss..ss.ss.
mm.mm...m.m.m..s..s...s.s..s..s.s.s..s.s
m.m.m.m.m.m.mm.ss.s.s.s.ss.ss.ss..ss.ss.
m...m.m.m.m.m...s.ss.ss.s..s..s...s..s.s
m...m.m.m.m.mm.ss.s...s.ss.ss.s...ss.s.s
"""
_BOLD, _THIN = _BOLD_PICTURE.split(), _THIN_PICTURE.split()
_BOLD_IN_FIVE_ROWS = [_BOLD[y] for y in (0, 2, 5, 7, 8)]


@cache
def title(width: int, height: int, look: Look) -> Lines:
    fits = min(width // (len(_BOLD[0]) + 1), (height - 1) // len(_BOLD_IN_FIVE_ROWS))
    if look.sprites and look.palette.fixed:
        return _shaded(_BOLD, min(2, fits), look) if fits > 0 else _shaded(_THIN, 1, look)
    return _in_reverse_video(look) if fits > 0 else _on_one_line(look)


def _colours(look: Look) -> dict[str, tuple[str, str]]:
    """Give each kind of pixel two colours: for the top of a letter, and for its foot."""
    palette = look.palette
    return {
        "m": (palette.face.on if palette.dark else palette.played.on, palette.fatal.on),
        "o": (palette.fatal.on, palette.fatal.on),
        "s": (palette.hover.on if palette.dark else palette.digits[0], palette.tile.on),
    }


def _shaded(letters: Sequence[str], zoom: int, look: Look) -> Lines:
    """Draw the title so that each letter deepens toward its foot. The largest casts a shadow."""
    colours, background = _colours(look), look.palette.background
    width, height = zoom * len(letters[0]), zoom * len(letters)
    pixels = [[background] * (width + zoom - 1) for _ in range(height // 2 * 2 + 2)]
    for y in range(height):
        for x in range(width):
            if shades := colours.get(letters[y // zoom][x // zoom]):
                pixels[y][x] = mixed(*shades, 0.45 * y / height)
                if zoom > 1:
                    pixels[y + 1][x + 1] = mixed(background, shades[1], 0.3)
    return half_blocks(pixels)


def _in_reverse_video(look: Look) -> Lines:
    """Draw the title in a way that needs neither colour nor Unicode."""
    lines = (*_BOLD_IN_FIVE_ROWS, "")
    return tuple(tuple(_block(" ", pixel, look) for pixel in line) for line in lines)


def _on_one_line(look: Look) -> Lines:
    return ((_block(" M I N E ", "m", look), _block(" S W E E P E R ", "s", look)), ())


def _block(text: str, pixel: str, look: Look) -> Segment:
    palette = look.palette
    colour = palette.accent if pixel == "s" else palette.bad
    return Segment(text, cached_style(colour, palette.background, reverse=pixel != "."))
