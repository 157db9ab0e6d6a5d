"""The rules, a legend, and every key that is in force."""

from collections.abc import Iterable, Iterator
from itertools import starmap, zip_longest

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from minesweeper_tui.engine.wording import printable
from minesweeper_tui.game.assists import ASSISTED_MEANS
from minesweeper_tui.game.captions import FIGURES_EXPLAINED, rules
from minesweeper_tui.tui.board.legend import LEGEND
from minesweeper_tui.tui.board.painters import paint
from minesweeper_tui.tui.board.pixels import as_text
from minesweeper_tui.tui.board.scene import Tile
from minesweeper_tui.tui.board.viewport import SCALES, squarest
from minesweeper_tui.tui.input.keymap import ACTIONS, Actions, Where
from minesweeper_tui.tui.kit.header import Header
from minesweeper_tui.tui.screens.base import BaseScreen

_CHORDING = (
    "Dig a number that has all its flags to open its other neighbours at once. That is a chord; "
    "it loses if a flag is wrong."
)
_OUTLINED = " The neighbours of the cursor or the pointer are outlined."
_MOUSE = (
    "Left digs, when you let go; slide off the board to cancel. Right flags. Left on a number, "
    "middle, or both buttons chord. If your terminal keeps the right button, turn the switch "
    "in the footer, and the left one flags. The wheel scrolls, sideways with Shift, Ctrl or Alt, "
    "and so do the arrows at a large board's edges. Click the clock to pause, or the face "
    "for a new game."
)
_IN_LISTS = (("up down", "Move through the choices"), ("enter", "Choose"))
# Twelve rows of these would push the other keys out of sight.
_TOGETHER = {
    "Move": ("up", "down", "left", "right"),
    "Jump five squares": ("jump_up", "jump_down", "jump_left", "jump_right"),
    "Go to an edge": ("top_edge", "bottom_edge", "left_edge", "right_edge"),
    "Scroll the board": ("pan_up", "pan_down", "pan_left", "pan_right"),
}


class HelpScreen(BaseScreen[None]):
    DEFAULT_CSS = """
    HelpScreen {
        VerticalScroll { align-horizontal: center; scrollbar-size-vertical: 1; }
        VerticalScroll > Static { max-width: 90; padding: 0 1; }
    }
    """

    def __init__(self, caller: BaseScreen[object]) -> None:
        super().__init__()
        self._caller = caller

    def compose(self) -> ComposeResult:
        yield Header("Help")
        yield VerticalScroll(Static(Group(*self._sections())))
        item = self.shortcut
        self.footer.show([item("down", "more"), item("up", "less"), item("back"), item("quit")])
        yield self.footer

    def actions(self) -> Actions:
        scrolling = {"up": lambda: self._scroll(-3), "down": lambda: self._scroll(3)}
        return super().actions() | scrolling | {"help": self.close}

    def _scroll(self, rows: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=rows, animate=False, immediate=True)

    def _sections(self) -> Iterator[RenderableType]:
        where = printable(str(self.base_app.settings_file.path))
        variant = next((view.board.level.variant for view in self._caller.boards), None)
        sections: dict[str, RenderableType] = {
            "Keys on this screen": _table(self._callers_keys()),
            "Rules": Text(f"{rules(variant)} {_CHORDING}{_OUTLINED if variant else ''}"),
            "What the squares show": self._legend(),
            "Mouse": Text(_MOUSE),
            "Assisted games": Text(f"Hints, odds and undo make a game assisted: {ASSISTED_MEANS}."),
            "The figures": Text(FIGURES_EXPLAINED),
            "Changing keys": Text(
                "Ctrl+C always quits, and Ctrl+Z suspends. To change an action's keys, write its "
                f'name from the last column below under [keys] in {where}, as in: flag = "x"'
            ),
            "Actions in a game": self._all_keys(Where.GAME),
            "Actions in a review": self._all_keys(Where.REVIEW),
        }
        for title, body in sections.items():
            yield Text(f"\n{title}", "bold underline")
            yield body

    def _key(self, keys: str) -> Text:
        return Text(keys, f"bold {self.base_app.look.palette.accent}")

    def _legend(self) -> Table:
        look = self.base_app.look
        scale = squarest(1, look.cell) if look.cell else SCALES["wide"]

        def entry(tile: Tile, meaning: str) -> Text:
            return as_text(paint(tile, scale, look))[0] + f" {meaning}"

        entries, half = list(starmap(entry, LEGEND)), (len(LEGEND) + 1) // 2
        return _table(zip_longest(entries[:half], entries[half:], fillvalue=Text()))

    def _callers_keys(self) -> Iterator[tuple[Text, ...]]:
        caller, keymap = self._caller, self.base_app.keymap
        footer = {
            item.action: item
            for item in caller.footer.shortcuts
            if item.label and item.action != "switch"
        }
        rows: dict[str, str] = {}
        if caller.boards and caller.footer.shortcuts:
            offered = caller.actions()
            for action in (a for a in ACTIONS if caller.WHERE in a.where and a.name in offered):
                group = next((g for g in _TOGETHER if action.name in _TOGETHER[g]), None)
                keys = (
                    [keymap.key(name) for name in _TOGETHER[group]]
                    if group
                    else keymap.keys(action.name)
                )
                # A lesson has its own use for some of the game's keys, and its footer says which.
                borrowed = (
                    caller.CAN_GO_BACK and caller.WHERE is Where.GAME and action.name in footer
                )
                meaning = footer[action.name].label.capitalize() if borrowed else action.meaning
                if any(keys):
                    rows[_together(keys) if group else " ".join(keys)] = group or meaning
            rows |= {"enter": "Go on"} if "choose" in offered and caller.CAN_GO_BACK else {}
        else:
            rows = dict(_IN_LISTS) | {item.key: item.label.capitalize() for item in footer.values()}
        rows |= {"esc": "Go back"} if caller.CAN_GO_BACK else {}
        return (
            (self._key(keys), Text(meaning))
            for keys, meaning in (rows | caller.other_keys()).items()
        )

    def _all_keys(self, where: Where) -> Table:
        keymap, muted = self.base_app.keymap, self.base_app.look.palette.muted
        return _table(
            (
                self._key(" ".join(keymap.keys(name)) or "unbound"),
                Text(meaning),
                Text(name, muted),
            )
            for name, _, meaning, used in ACTIONS
            if where in used and (where is Where.GAME or used is where)
        )


def _together(keys: list[str]) -> str:
    """Join four keys' names, as `shift+arrows` if they are the four arrows."""
    held = keys[0].removesuffix("up")
    arrows = [held + way for way in ("up", "down", "left", "right")]
    return f"{held}arrows" if keys == arrows else " ".join(keys)


def _table(rows: Iterable[tuple[Text, ...]]) -> Table:
    table = Table.grid(padding=(0, 2))
    for row in rows:
        table.add_row(*row)
    return table
