"""A screen of things to choose from. The first menu, the settings and the rest are all one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen

from minesweeper_tui.styled import (
    Tone,
    Words,
    blank,
    clickable,
    fitted,
    in_the_middle,
    joined,
    styled,
)
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.footer import Shortcut, switch
from minesweeper_tui.tui.kit.sheet import Sheet, first_in_view
from minesweeper_tui.tui.screens.base import BaseScreen

T = TypeVar("T")

_WIDTH = 62
_STEPS = {"up": -1, "down": 1, "previous_number": -1, "next_number": 1}
_WHEEL: dict[type, int] = {events.MouseScrollUp: -1, events.MouseScrollDown: 1}
_ENDS = {"top_edge": 0, "left_edge": 0, "bottom_edge": -1, "right_edge": -1}


class Switch(NamedTuple):
    choices: Sequence[str]
    on: int
    pick: Callable[[int], object]
    meaning: str = ""
    """What the choice that is on means. A menu has one line for it, under its last switch."""

    def turn(self, step: int) -> None:
        self.pick((self.on + step) % len(self.choices))


class Item(NamedTuple):
    id: str
    label: str
    choose: Callable[[], object] | Switch
    key: str = ""
    note: Words = ""
    best: str = ""
    """A best time, at the right."""
    starts_group: bool = False


class Menu(BaseScreen[T], ModalScreen[T]):
    DEFAULT_CSS = "Menu { background: $background !important; #items { height: 1fr; } }"

    def __init__(self, highlight: str = "") -> None:
        super().__init__()
        self.highlight, self.sheet = highlight, Sheet(self._lines, id="items")
        self._items: Sequence[Item] = ()
        self._top = 0

    def items(self) -> Sequence[Item]:
        """List the items. This is called again when a switch turns, or the screen is uncovered."""
        raise NotImplementedError

    def above(self, width: int, rows: int) -> Sequence[Text]:
        """Draw the title, in this many spare rows. If it takes more, the menu scrolls."""
        return ()

    def shortcuts(self) -> Sequence[Shortcut | None]:
        return [self.shortcut("choose"), self.shortcut("back")]

    def compose(self) -> ComposeResult:
        self.fill()
        yield from (self.sheet, self.footer)

    def on_screen_resume(self) -> None:
        self.fill()

    def fill(self) -> None:
        self._items = self.items()
        ids = [item.id for item in self._items]
        self.go_to(self.highlight if self.highlight in ids else ids[0])
        self.footer.show(self.shortcuts())

    def go_to(self, item_id: str) -> None:
        self.highlight = item_id
        self.sheet.redraw()

    async def handle_input(self, event: events.Event) -> bool:
        if isinstance(event, events.MouseMove):
            pointed = (self.action_at(event.x, event.y) or "").partition(" ")[0]
            if pointed != self.highlight and any(item.id == pointed for item in self._items):
                self.go_to(pointed)
        elif step := _WHEEL.get(type(event)):
            self._step_to(max(0, min(self._place + step, len(self._items) - 1)))
        await super().handle_input(event)
        return True

    def action_for(self, event: events.Key) -> str | None:
        key = self.base_app.keymap.key_of(event)
        keyed = (item.id for item in self._items if item.key == key)
        return next(keyed, None) or super().action_for(event)

    def actions(self) -> Actions:
        items, here = self._items, self._place
        places = {name: here + step for name, step in _STEPS.items()} | _ENDS
        actions = super().actions()
        actions |= {name: partial(self._step_to, at % len(items)) for name, at in places.items()}
        actions |= dict.fromkeys(("choose", "dig"), partial(self._choose, items[here]))
        actions |= {"left": partial(self._turn, -1), "right": partial(self._turn, 1)}
        for item in items:
            actions[item.id] = partial(self._choose, item)
            if isinstance(item.choose, Switch):
                for place, choice in enumerate(item.choose.choices):
                    actions[f"{item.id} {choice}"] = partial(self._pick, item.choose, place)
        return actions

    @property
    def _place(self) -> int:
        return [item.id for item in self._items].index(self.highlight)

    def _step_to(self, place: int) -> None:
        if place == 0:
            self._top = 0  # The title comes back with the first item.
        self.go_to(self._items[place].id)

    def _choose(self, item: Item) -> None:
        self.go_to(item.id)
        if isinstance(item.choose, Switch):
            self._turn(1)
        else:
            item.choose()

    def _turn(self, step: int) -> None:
        if active := self._active_switch:
            active.turn(step)
            self.fill()

    @property
    def _active_switch(self) -> Switch | None:
        """The highlighted switch, or else the first one."""
        items = sorted(self._items, key=lambda item: item.id != self.highlight)
        return next((item.choose for item in items if isinstance(item.choose, Switch)), None)

    def _pick(self, chosen: Switch, place: int) -> None:
        chosen.pick(place)
        self.fill()

    def _lines(self, columns: int, height: int) -> list[Text]:
        label_width = max(len(item.label) for item in self._items) + 2
        tracks = (self._track(item).cell_len + 4 + label_width for item in self._items)
        width = min(columns, max(_WIDTH, *tracks))
        roomy: list[Text] = []
        rows = [self._row(item, label_width, width) for item in self._items]
        switches = [item for item in self._items if isinstance(item.choose, Switch)]
        active = self._active_switch
        for item, row in zip(self._items, rows, strict=True):
            roomy += [*blank(), row] if item.starts_group else [row]
            if active and active.meaning and item is switches[-1]:
                meaning = styled(active.meaning, Tone.QUIET)
                indent = min(5 + label_width, width - meaning.cell_len)
                roomy.append(fitted(joined([" " * indent, meaning]), width))
        if len(roomy) <= height - 2:
            rows = roomy
        lines = [*self.above(columns, max(0, height - len(rows))), *rows]
        if len(lines) <= height:
            return in_the_middle(lines, height)
        here = len(lines) - len(rows) + self._place
        self._top = first_in_view(self._top, here, height, len(lines))
        return lines[self._top : self._top + height]

    def _track(self, item: Item) -> Text:
        if not isinstance(item.choose, Switch):
            return Text()
        choices, on, *_ = item.choose
        return switch(item.id, choices, choices[on], self.base_app.look)

    def _row(self, item: Item, label_width: int, width: int) -> Text:
        key, best = styled(f" {item.key:1}  ", Tone.ACCENT), styled(f"{item.best} ", Tone.WARM)
        start = joined([key, fitted(item.label, label_width)])
        room = width - start.cell_len
        if isinstance(item.choose, Switch):
            track = self._track(item)
            if track.cell_len > room:
                track = styled(f" {item.choose.choices[item.choose.on]} ", Tone.BUTTON)
            rest = fitted(track, room)
        else:
            note = joined([" ", styled(item.note, Tone.QUIET)])
            fits = note.cell_len + best.cell_len <= room
            start = joined([start, fitted(note if fits else "", room - best.cell_len), best])
            rest = Text()
        if item.id == self.highlight:
            start = styled(start.plain, Tone.CHOSEN)
        return clickable(joined([start, rest]), item.id)
