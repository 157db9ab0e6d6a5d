"""The emblems as pictures. Each is drawn on a canvas in two colours: the ink's and the detail's."""

from collections.abc import Callable
from functools import partial

from minesweeper_tui.tui.board.canvas import Canvas, around
from minesweeper_tui.tui.look import mixed

_WHITE, _BLACK, _ORANGE = "#ffffff", "#000000", "#ff8a1f"


def draw_emblem(canvas: Canvas, name: str, ink: str, detail: str) -> None:
    if name in _EMBLEMS:
        _EMBLEMS[name](canvas, ink, detail or ink)
    elif name.isdigit():
        canvas.write(ink, name, 0.58 if len(name) == 1 else 0.46, widest=0.72, bold=True)
    elif name:
        text = _WORDS.get(name, name)
        canvas.write(ink, text, 0.58, widest=0.72, bold=len(text) == 1)


def _five(canvas: Canvas, ink: str, _detail: str) -> None:
    """The font's own curls up so far that a small one is read as a 6."""
    bowl = (around(0.15, step / 24, (0, 0.09)) for step in range(13))
    canvas.line(ink, 0.115, (0.14, -0.235), (-0.12, -0.235), (-0.13, -0.06), *bowl, (-0.14, 0.23))


def _flag(canvas: Canvas, ink: str, detail: str, lowered: float = 0) -> None:
    cloth = ((-0.1, -0.34), (0.33, -0.15), (-0.1, 0.06))
    canvas.polygon(detail, ((x, y + lowered) for x, y in cloth))
    canvas.box(ink, -0.18, -0.34, -0.09, 0.26)
    canvas.line(ink, 0.1, (-0.26, 0.26), (0.08, 0.26))


def _crossed(canvas: Canvas, ink: str, detail: str) -> None:
    _flag(canvas, ink, detail)
    canvas.line(ink, 0.08, (-0.3, -0.3), (0.3, 0.3))
    canvas.line(ink, 0.08, (-0.3, 0.3), (0.3, -0.3))


def _cup(canvas: Canvas, ink: str, _detail: str) -> None:
    for side in (-1, 1):
        handle = ((0.2, -0.24), (0.33, -0.24), (0.3, -0.08), (0.16, 0))
        canvas.line(ink, 0.05, *((side * x, y) for x, y in handle))
    bowl = (around(0.21, 0.25 + step / 16, (0, -0.1)) for step in range(9))
    canvas.polygon(ink, ((-0.21, -0.32), (0.21, -0.32), *bowl))
    canvas.box(ink, -0.05, 0, 0.05, 0.26)
    canvas.line(ink, 0.09, (-0.14, 0.26), (0.14, 0.26))


def _mine(canvas: Canvas, ink: str, _detail: str) -> None:
    for eighth, reach in enumerate((0.33, 0.3, 0.33, 0.3)):
        canvas.line(ink, 0.08, around(reach, eighth / 8), around(-reach, eighth / 8))
    canvas.disc(ink, 0.24)
    is_pale = int(ink[3:5], 16) > 0xA0
    canvas.disc(mixed(ink, _BLACK, 0.45) if is_pale else _WHITE, 0.06, (-0.08, -0.08))


def _fatal(canvas: Canvas, ink: str, detail: str) -> None:
    canvas.star(detail, 4, 0.48, 0.26, 0.54, 0.26)
    _mine(canvas.part(0, 0, 0.85), _BLACK, ink)


def _spark(canvas: Canvas, _ink: str, _detail: str) -> None:
    canvas.star(_WHITE, 4, 0.44, 0.12, 0.24, 0.12)


def _blast(canvas: Canvas, _ink: str, detail: str) -> None:
    canvas.star(_ORANGE, 5, 0.56, 0.3, 0.46, 0.3)
    canvas.star(detail, 7, 0.38, 0.22)
    canvas.disc(_WHITE, 0.15)


def _fire(canvas: Canvas, ink: str, detail: str) -> None:
    for colour, size in ((detail, 1), (_ORANGE, 0.72), (ink, 0.42)):
        canvas.disc(colour, 0.25 * size)
        for puff in range(6):
            canvas.disc(colour, 0.19 * size, around(0.27 * size, puff / 6 + size))


def _smoke(canvas: Canvas, ink: str, detail: str) -> None:
    _mine(canvas, ink, detail)
    for puff in range(5):
        canvas.disc(detail, 0.09 + 0.02 * (puff % 3), around(0.31, puff / 5 + 0.07))


def _star(canvas: Canvas, ink: str, _detail: str) -> None:
    canvas.star(ink, 5, 0.36, 0.15)


def _stars(count: int, canvas: Canvas, ink: str, _detail: str) -> None:
    places = {1: ((0, 0),), 2: ((-0.2, 0), (0.2, 0)), 3: ((-0.21, 0.15), (0.21, 0.15), (0, -0.19))}
    for x, y in places[count]:
        _star(canvas.part(x, y, 0.6), ink, ink)


def _book(canvas: Canvas, ink: str, _detail: str) -> None:
    for side in (-1, 1):
        page = ((0.03, -0.16), (0.32, -0.24), (0.32, 0.17), (0.03, 0.25))
        canvas.polygon(ink, ((side * x, y) for x, y in page))


def _tick(canvas: Canvas, ink: str, _detail: str) -> None:
    canvas.line(ink, 0.14, (-0.25, 0.02), (-0.08, 0.2), (0.25, -0.21))


def _arrow(canvas: Canvas, ink: str, _detail: str) -> None:
    canvas.box(ink, -0.08, -0.3, 0.08, 0.05)
    canvas.polygon(ink, ((-0.28, 0), (0.28, 0), (0, 0.31)))


def _pointer(canvas: Canvas, ink: str, _detail: str) -> None:
    canvas.polygon(ink, ((-0.18, -0.32), (0.24, 0.08), (-0.02, 0.08), (-0.18, 0.26)))
    canvas.line(ink, 0.1, (-0.02, 0.02), (0.1, 0.28))


def _dense(canvas: Canvas, ink: str, _detail: str) -> None:
    for start, end in (((-26, 0), (0, -26)), ((-26, 26), (26, -26)), ((0, 26), (26, 0))):
        canvas.line(ink, 0.07, *((x / 100, y / 100) for x, y in (start, end)))


def _sparse(canvas: Canvas, ink: str, _detail: str) -> None:
    for corner in range(4):
        canvas.disc(ink, 0.055, around(0.22, corner / 4 + 1 / 8))


def _face(mood: str, canvas: Canvas, ink: str, detail: str) -> None:
    canvas.disc(ink, 0.46)
    canvas.disc(detail, 0.42)
    for x in (-0.15, 0.15):
        if mood == "lost":
            canvas.line(ink, 0.05, (x - 0.06, -0.17), (x + 0.06, -0.05))
            canvas.line(ink, 0.05, (x - 0.06, -0.05), (x + 0.06, -0.17))
        elif mood == "paused":
            canvas.line(ink, 0.05, (x - 0.07, -0.08), (x + 0.07, -0.08))
        else:
            canvas.disc(ink, 0.13 if mood == "won" else 0.06, (x, -0.1))
    if mood == "won":
        canvas.line(ink, 0.07, (-0.39, -0.18), (0.39, -0.18))
    arc = [step / 32 for step in range(-5, 6)]
    if mood == "pressing":
        canvas.disc(ink, 0.11, (0, 0.18))
    elif mood == "paused":
        canvas.line(ink, 0.055, (-0.1, 0.19), (0.1, 0.19))
    elif mood == "lost":
        canvas.line(ink, 0.055, *(around(0.2, turn, (0, 0.34)) for turn in arc))
    else:
        canvas.line(ink, 0.055, *(around(0.25, turn + 0.5) for turn in arc))


_WORDS = {"query": "?", "versus": "vs"}
_EMBLEMS: dict[str, Callable[[Canvas, str, str], None]] = {
    "5": _five,
    "flag": _flag,
    "hoist": partial(_flag, lowered=0.17),
    "crossed": _crossed,
    "cup": _cup,
    "mine": _mine,
    "bomb": _mine,
    "fatal": _fatal,
    "spark": _spark,
    "blast": _blast,
    "fire": _fire,
    "smoke": _smoke,
    "star": _star,
    **{f"{count} stars": partial(_stars, count) for count in (1, 2, 3)},
    "book": _book,
    "tick": _tick,
    "arrow": _arrow,
    "pointer": _pointer,
    "dense": _dense,
    "sparse": _sparse,
    **{mood: partial(_face, mood) for mood in ("playing", "pressing", "paused", "won", "lost")},
}
