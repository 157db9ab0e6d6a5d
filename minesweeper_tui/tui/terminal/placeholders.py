"""Pictures for kitty and Ghostty: each is sent once, and then shown by text that names it.

https://sw.kovidgoyal.net/kitty/graphics-protocol/#unicode-placeholders
"""

import zlib
from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache

from textual.geometry import Size

from minesweeper_tui.tui.terminal.link import Link
from minesweeper_tui.tui.terminal.output import Run, Writer, written
from minesweeper_tui.tui.terminal.pictures import Picture, place_of

_PLACEHOLDER = "\U0010eeee"
_NUMBERING_MARKS = (
    "\u0305\u030d\u030e\u0310\u0312\u033d\u033e\u033f"
    "\u0346\u034a\u034b\u034c\u0350\u0351\u0352\u0357"
)
_LONGEST_CHUNK = 4096
_MOST_KEPT = 600


class PlaceholderWriter(Writer):
    def __init__(self, colours: str | None, link: Link, cell: Size) -> None:
        super().__init__(colours, link)
        self._cell = cell
        self._sent: set[Picture] = set()

    def prepare(self, picture: Picture) -> None:
        _transmitted(picture, self._cell)

    def clear(self) -> str:
        return self._deleted(list(self._sent)) + super().clear()

    def _written(self, runs: list[Run]) -> str:
        new = {run.pen.picture for run in runs if run.pen.picture} - self._sent
        self._sent |= new
        parts = [_transmitted(picture, self._cell) for picture in new]
        parts.append(written(_as_placeholders(run) if run.pen.picture else run for run in runs))
        if new and len(self._sent) > _MOST_KEPT:
            cells = (cell for line in self._showing.values() for cell in line if cell)
            parts.append(self._deleted(self._sent - {pen.picture for pen, _ in cells}))
        return "".join(parts)

    def _deleted(self, pictures: Iterable[Picture]) -> str:
        self._sent = self._sent.difference(pictures)
        return "".join(_command(f"a=d,d=I,i={picture.number}") for picture in pictures)


def _as_placeholders(run: Run) -> Run:
    return run._replace(text=_placeholders(run.text))


@lru_cache(maxsize=1024)
def _placeholders(text: str) -> str:
    places = map(place_of, text)
    return "".join(_PLACEHOLDER + _NUMBERING_MARKS[y] + _NUMBERING_MARKS[x] for x, y in places)


@lru_cache(maxsize=256)
def _transmitted(picture: Picture, cell: Size) -> str:
    image, (columns, rows) = picture.image(cell).convert("RGB"), picture.size
    data = b64encode(zlib.compress(image.tobytes())).decode()
    keys = f"a=T,U=1,i={picture.number},f=24,o=z,s={image.width},v={image.height}"
    keys += f",c={columns},r={rows},"
    commands = []
    for start in range(0, len(data), _LONGEST_CHUNK):
        end = start + _LONGEST_CHUNK
        commands.append(_command(f"{keys}m={int(end < len(data))}", data[start:end]))
        keys = ""
    return "".join(commands)


def _command(keys: str, data: str = "") -> str:
    # With `q=2` the terminal sends no reply.
    return f"\x1b_Gq=2,{keys};{data}\x1b\\"
