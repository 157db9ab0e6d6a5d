"""Lists to choose from, and the modal that is one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from textual import events
from textual.content import Content
from textual.geometry import clamp
from textual.screen import ModalScreen
from textual.style import Style
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.base import BaseScreen

T = TypeVar("T")

_FRAME = 11  # columns of border, key and gaps


class Item(NamedTuple):
    id: str
    key: str
    label: str
    choose: Callable[[], object]
    note: str = ""
    ends_group: bool = False
    brief: str = ""
    """The note, for a narrow window."""


class Menu(BaseScreen[T], ModalScreen[T]):
    DEFAULT_CSS = """
    Menu { align: center middle; }
    Menu OptionList.box, Menu OptionList.box:focus {
        width: 66;
        max-width: 100%;
        border-title-style: bold;
        border-title-align: center;
        max-height: 100%;
        padding: 0 1;
        border: round $primary;
        background: $panel;
        border-subtitle-align: center;
        border-subtitle-color: $foreground;
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.options = ChoiceList(classes="box")
        self._items: Sequence[Item] = ()

    def fill(self, items: Sequence[Item], highlight: str) -> None:
        self._items = items
        width = max(len(item.label) for item in items)
        lines: list[Option | None] = []
        for item in items:
            fits = width + len(item.note) + _FRAME <= self.app.size.width
            note = item.note if fits else item.brief or item.note
            text = Content.assemble(
                " ", (item.key or " ", "bold"), f"  {item.label:<{width}}  {note}"
            )
            lines += [Option(text, id=item.id), *[None] * item.ends_group]
        self.options.set_options(lines)
        self.options.highlighted = self.options.get_option_index(highlight)

    async def handle_input(self, event: events.Event) -> bool:
        if isinstance(event, events.Key) and not self.too_small:
            for index, item in enumerate(self._items):
                if item.key == self.base_app.keymap.key_of(event):
                    self.options.highlighted = index
                    item.choose()
                    return True
        if isinstance(event, events.MouseDown) and not self.too_small:
            inside = self.options.region.grow((0, 0, -1, 0))  # The bottom border says "back".
            if not inside.contains(event.x, event.y):
                self.close()
                return True
        return await super().handle_input(event)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._items[event.option_index].choose()

    def actions(self) -> Actions:
        choosing = dict.fromkeys(("choose", "dig"), self._choose)
        return super().actions() | self.options.actions() | choosing

    def _choose(self) -> None:
        self._items[self.options.highlighted or 0].choose()


class ChoiceList(OptionList):
    """A list whose choice shows without colour too."""

    DEFAULT_CSS = """
    ChoiceList, ChoiceList:focus {
        border: none;
        background: $background;
        background-tint: transparent;
        scrollbar-size-vertical: 1;
        text-wrap: nowrap;
        text-overflow: clip;
    }
    """

    def actions(self) -> Actions:
        return {"up": self.action_cursor_up, "down": self.action_cursor_down}

    # Textual's own paging crashes on a list that was last laid out with no room.

    def action_page_up(self) -> None:
        self._turn_page(-1)

    def action_page_down(self) -> None:
        self._turn_page(1)

    def _turn_page(self, way: int) -> None:
        if self.options:
            wanted = (self.highlighted or 0) + way * max(1, self.size.height)
            self.highlighted = clamp(wanted, 0, len(self.options) - 1)

    def get_visual_style(self, *component_classes: str, partial: bool = False) -> Style:
        style = super().get_visual_style(*component_classes, partial=partial)
        # Textual drops `reverse` from a list's styles, and in a plain terminal it is all we have.
        if self.app.native_ansi_color and "option-list--option-highlighted" in component_classes:
            return style + Style(reverse=True)
        return style
