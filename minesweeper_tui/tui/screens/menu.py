"""A modal that is a list to choose from."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from textual import events
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from minesweeper_tui.tui.input.keymap import key_of
from minesweeper_tui.tui.screens.dialog import Dialog
from minesweeper_tui.tui.widgets.choice_list import ChoiceList

T = TypeVar("T")

_FRAME = 11  # columns of border, key and gaps


class Item(NamedTuple):
    id: str
    key: str
    label: str
    note: str = ""
    ends_group: bool = False


class Menu(Dialog[T]):
    DEFAULT_CSS = """
    Menu OptionList.box, Menu OptionList.box:focus {
        width: 58;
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

    def choose(self, item: str) -> None:
        raise NotImplementedError

    def fill(self, items: Sequence[Item], highlight: str) -> None:
        self._items = items
        width = max(len(item.label) for item in items)
        lines: list[Option | None] = []
        for item in items:
            fits = width + len(item.note) + _FRAME <= self.app.size.width
            note = item.note if fits else re.split("[,:]|  ", item.note)[0]
            text = Content.assemble(
                " ", (item.key or " ", "bold"), f"  {item.label:<{width}}  {note}"
            )
            lines += [Option(text, id=item.id), *[None] * item.ends_group]
        self.options.set_options(lines)
        self.options.highlighted = self.options.get_option_index(highlight)

    async def take(self, event: events.Event) -> bool:
        if isinstance(event, events.Key) and not self.too_small:
            for index, item in enumerate(self._items):
                if item.key == key_of(event):
                    self.options.highlighted = index
                    self.choose(item.id)
                    return True
        return await super().take(event)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.choose(event.option.id or "")

    def do_choose(self) -> None:
        self.choose(self._items[self.options.highlighted or 0].id)

    do_dig = do_choose

    def do_up(self) -> None:
        self.options.action_cursor_up()

    def do_down(self) -> None:
        self.options.action_cursor_down()
