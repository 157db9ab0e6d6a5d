"""Writing frames in few bytes, and knowing when the terminal hasn't taken the last one.

These stand in for private parts of Textual, which writes every colour again for every segment.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from rich.cells import cached_cell_len
from rich.color import ColorSystem
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.geometry import Region
from textual.messages import Update
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget, _RenderCache

_compositor_refresh = Screen._compositor_refresh


class _Pen(NamedTuple):
    """A style, as the numbers of its escape code."""

    effects: str = ""
    background: str = "49"
    colour: str | None = "39"
    """None for blanks, which any colour can write."""


class _Run(NamedTuple):
    pen: _Pen
    y: int
    x: int
    text: str


class Writer:
    """Turns Textual's frames into escape codes."""

    def __init__(self) -> None:
        self._region = Region()
        self._showing: dict[int, list[Segment]] = {}
        """The lines that are still as a whole frame left them."""

    def forgetting_at(self, event: Callable[..., Any]) -> Callable[..., Any]:
        """`event`, after which nothing is taken to be showing."""

        def forgetting(*args: Any) -> Any:
            self._showing.clear()
            return event(*args)

        return forgetting

    def changes(self, update: ChopsUpdate, console: Console) -> str:
        """Only the cells that changed, a colour at a time: a jump costs less than a new colour."""
        by_pen: dict[_Pen, list[_Run]] = {}
        for y, left, right in update.spans:
            self._showing.pop(y, None)
            for x, strip in update.chops[y].items():
                for run in _runs(strip or (), y, x, range(left, right), console):
                    by_pen.setdefault(run.pen, []).append(run)
        return _written(chain.from_iterable(by_pen.values()))

    def whole(self, update: LayoutUpdate, console: Console) -> str:
        """Without the lines that show already: Textual draws a new screen three times over."""
        region, runs = update.region, list[_Run]()
        if region != self._region:
            self._region, self._showing = region, {}
        for y, strips in enumerate(update.strips, region.y):
            if (line := list(chain.from_iterable(strips))) != self._showing.get(y):
                self._showing[y] = line
                runs += _runs(line, y, region.x, region.column_range, console)
        return _written(runs)


def render_see_through(screen: Screen[Any]) -> None:
    """A transparent modal's own lines are those of the screen under it, as they are.

    Textual would pass that whole screen through Rich again, for each frame of an animation.
    """
    under = screen.app._background_screens
    if screen.is_active and len(under) == 1 and screen.styles.background.a == 0:
        screen._render_cache = _RenderCache(screen.size, under[0]._compositor.render_strips())
        screen._dirty_regions.clear()
    else:
        Widget._render_content(screen)


def pass_changes_up(screen: Screen[Any]) -> None:
    """Tell a modal what has changed under it.

    Textual would repeat each change in every later frame, and by way of `refresh` would lose what
    the modal's own widgets had changed in this one.
    """
    if screen.is_active:
        _compositor_refresh(screen)
    elif regions := screen._compositor._dirty_regions:
        modal = screen.app.screen
        modal._set_dirty(*regions)
        modal.post_message(Update(modal))
        regions.clear()
        screen._dirty_widgets.clear()


def is_backed_up(app: App[Any]) -> bool:
    """Whether a frame is still waiting to be written, as on a slow link."""
    if app.is_headless or app.is_web:
        return False
    driver: Any = app._driver
    return not driver._writer_thread._queue.empty()


def _runs(
    line: Iterable[Segment], y: int, x: int, wanted: range, console: Console
) -> Iterator[_Run]:
    """The parts in the `wanted` columns of a line that starts at `x`."""
    colours = console._color_system or ColorSystem.TRUECOLOR
    for segment in line:
        start, x = x, x + cached_cell_len(segment.text)
        if start >= wanted.stop:
            break
        if x > wanted.start:
            if x > wanted.stop:
                segment = segment.split_cells(wanted.stop - start)[0]
            if start < wanted.start:
                segment, start = segment.split_cells(wanted.start - start)[1], wanted.start
            text, style, _ = segment
            yield _Run(_pen(style, text.isspace(), colours), y, start, text)


@lru_cache(maxsize=4096)
def _pen(style: Style | None, blank: bool, colours: ColorSystem) -> _Pen:
    if style is None:
        return _Pen()
    on = ";".join(style.bgcolor.downgrade(colours).get_ansi_codes(False)) if style.bgcolor else "49"
    if blank and not (style.underline or style.reverse or style.strike):
        return _Pen(background=on, colour=None)
    colour = ";".join(style.color.downgrade(colours).get_ansi_codes()) if style.color else "39"
    return _Pen(Strip.render_ansi(style.without_color, colours), on, colour)


def _written(runs: Iterable[_Run]) -> str:
    """It takes the terminal to be in its default style, and leaves it so."""
    parts, held, at_y, at_x = [], _Pen(), -1, -1
    for pen, y, x, text in runs:
        if y != at_y or x < at_x:
            parts.append(f"\x1b[{y + 1};{x + 1}H")
        elif x > at_x:
            parts.append(f"\x1b[{x - at_x}C")
        code, held = _change(held, pen)
        parts += code, text
        at_y, at_x = y, x + cached_cell_len(text)
    return "".join(parts) + "\x1b[0m"


@lru_cache(maxsize=4096)
def _change(held: _Pen, wanted: _Pen) -> tuple[str, _Pen]:
    """The escape code that takes up a pen, and the pen that is then held."""
    codes = []
    if wanted.effects != held.effects:
        codes, held = ["0", wanted.effects], _Pen()
    colour = wanted.colour or held.colour
    if colour != held.colour:
        codes.append(colour or "")
    if wanted.background != held.background:
        codes.append(wanted.background)
    code = f"\x1b[{';'.join(filter(None, codes))}m" if codes else ""
    return code, wanted._replace(colour=colour)
