"""The settings, over a board that shows each change at once."""

from functools import partial

from textual.app import ComposeResult

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.storage.settings import CHOICES, MEANINGS, Value
from minesweeper_tui.tui.board.grid import Grid
from minesweeper_tui.tui.board.viewport import choose_scale, whole_height
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.kit.header import Header
from minesweeper_tui.tui.kit.menu import Item, Menu, Switch
from minesweeper_tui.tui.kit.status import StatusLine

_SAMPLE = ["..1F####*X", ".12345678-", ".1F?######"]
_LEVEL = Level(len(_SAMPLE), len(_SAMPLE[0]), 0)
_ROWS_AROUND_THE_PREVIEW = 8 + len(CHOICES)


class SettingsScreen(Menu[None]):
    NEEDS = (60, 20)
    DEFAULT_CSS = f"SettingsScreen #items {{ height: {len(CHOICES) + 2}; }}"

    def __init__(self) -> None:
        super().__init__()
        self._preview, self._status = Grid(_LEVEL), StatusLine()
        self._preview.cursor = Square(0, 5)
        self._problem = self.base_app.settings_file.problem

    def items(self) -> list[Item]:
        settings, items = self.base_app.settings, []
        for name, values in CHOICES.items():
            on = values.index(getattr(settings, name))
            switch = Switch(list(map(_word, values)), on, partial(self._change, name))
            items.append(Item(name, name.replace("_", " ").capitalize(), switch))
        return items

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("right", "◂▸", "change"), self.shortcut("back"), self.shortcut("quit")]

    def compose(self) -> ComposeResult:
        self.fill()
        yield from (Header("Settings"), self.sheet, self._preview, self._status, self.footer)

    def on_resize(self) -> None:
        self._show_preview()

    def go_to(self, item_id: str) -> None:
        super().go_to(item_id)
        app = self.base_app
        saved = f"Kept in {printable(str(app.settings_file.path))}, where keys can be changed too."
        if app.look.theme != app.settings.theme:
            saved += " This terminal has too few colours for any theme but its own."
        self._status.show(self._problem or f"{saved}\n{MEANINGS[item_id]}")

    def _change(self, name: str, place: int) -> None:
        self._problem = self.base_app.change_setting(name, CHOICES[name][place])

    def _show_preview(self) -> None:
        width, height = self.app.size
        room = height - _ROWS_AROUND_THE_PREVIEW
        scale = choose_scale(_LEVEL, width, room, self.base_app.look)
        self._preview.arrange_for(_LEVEL, scale, width, min(room, whole_height(_LEVEL, scale)))
        marks = self.base_app.settings.question_marks
        self._preview.show_faces([row if marks else row.replace("?", "#") for row in _SAMPLE])


def _word(value: Value) -> str:
    return value if isinstance(value, str) else "on" if value else "off"
