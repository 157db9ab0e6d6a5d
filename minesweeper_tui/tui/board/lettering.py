"""A percentage in whole pixels, for squares so small that smooth digits would blur."""

from PIL import Image

_SHEET = """
0    1   2    3    4    5    6    7    8    9    %
.##. .#. .##. ###. #..# #### .##. #### .##. .##. ....
#..# ##. #..# ...# #..# #... #... ...# #..# #..# #...
#..# .#. ...# ...# #..# ###. #... ...# #..# #..# #..#
#..# .#. ..#. .##. #### ...# ###. ..#. .##. .### ..#.
#..# .#. .#.. ...# ...# ...# #..# ..#. #..# ...# .#..
#..# .#. #... ...# ...# ...# #..# .#.. #..# ...# #..#
.##. ### #### ###. ...# ###. .##. .#.. .##. .##. ...#
"""
_WIDTH_FOR_THE_SIGN = 18
_GLYPHS = {
    name: rows for name, *rows in zip(*map(str.split, _SHEET.strip().splitlines()), strict=True)
}


def write_in_pixels(image: Image.Image, colour: str, text: str) -> None:
    """Write it in the middle of an image that is at its final size."""
    if image.width < _WIDTH_FOR_THE_SIGN:
        text = text[:2]  # Two digits can't be taken for one of the board's own numbers.
    rows = [".".join(parts) for parts in zip(*(_GLYPHS[each] for each in text), strict=True)]
    width, height = len(rows[0]), len(rows)
    ink = bytes(255 if dot == "#" else 0 for dot in "".join(rows))
    corner = (image.width - width) // 2, (image.height - height) // 2
    image.paste(colour, corner, Image.frombytes("L", (width, height), ink))
