"""The settings, over a board that shows each change at once."""

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.storage.settings import CHOICES, MEANINGS, Value
from minesweeper_tui.tui.board.grid import Grid
from minesweeper_tui.tui.board.viewport import choose_scale, whole_height
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.screens.menu import ChoiceList
from minesweeper_tui.tui.widgets.bars import Header, Heading, StatusLine

_SAMPLE = ["..1F####*X", ".12345678-", ".1F?######"]
_LEVEL = Level(len(_SAMPLE), len(_SAMPLE[0]), 0)
_ROWS_AROUND_THE_PREVIEW = 8 + len(CHOICES)
_NAME_WIDTH = max(map(len, CHOICES)) + 3


class SettingsScreen(BaseScreen[None]):
    NEEDS = (78, 20)
    DEFAULT_CSS = """
    SettingsScreen {
        Vertical { height: 1fr; align-vertical: middle; }
        Center { margin: 1 0; }
        ChoiceList { width: 78; height: auto; padding: 0; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._header, self._preview, self._status = Header(), Grid(_LEVEL), StatusLine()
        self._options = ChoiceList(*CHOICES)
        self._preview.cursor = Square(0, 5)
        self._status.styles.height = 4

    def compose(self) -> ComposeResult:
        item = self.shortcut
        yield self._header
        yield Vertical(Center(self._options), self._preview, self._status)
        yield self.footer
        self.footer.show(
            [item("down", "next"), item("choose", "change"), item("back"), item("quit")]
        )

    def on_mount(self) -> None:
        self._show(self.base_app.settings_file.problem)

    def on_option_list_option_highlighted(self) -> None:
        self._show(self.base_app.settings_file.problem)

    def on_resize(self) -> None:
        self._show_preview()

    def on_option_list_option_selected(self) -> None:
        """A click on a value chooses it, and one on the name steps to the next."""
        name = list(CHOICES)[self._options.highlighted or 0]
        x = self.app.mouse_position.x - self._options.content_region.x - _NAME_WIDTH
        for value in CHOICES[name]:
            if 0 <= x < len(_word(value)) + 2:
                self._show(self.base_app.change_setting(name, value))
                return
            x -= len(_word(value)) + 2
        self._turn(1)

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **self._options.actions(),
            **dict.fromkeys(("right", "choose", "dig"), lambda: self._turn(1)),
            "left": lambda: self._turn(-1),
        }

    def _turn(self, step: int) -> None:
        name = list(CHOICES)[self._options.highlighted or 0]
        choices = CHOICES[name]
        current = choices.index(getattr(self.base_app.settings, name))
        self._show(self.base_app.change_setting(name, choices[(current + step) % len(choices)]))

    def _show(self, problem: str | None) -> None:
        app = self.base_app
        for index, (name, choices) in enumerate(CHOICES.items()):
            chosen = getattr(app.settings, name)
            values = (
                (f"[{_word(value)}]", "bold") if value == chosen else f" {_word(value)} "
                for value in choices
            )
            label = f" {name.replace('_', ' ').capitalize()}".ljust(_NAME_WIDTH)
            self._options.replace_option_prompt_at_index(index, Content.assemble(label, *values))
        saved = f"Kept in {printable(str(app.settings_file.path))}, where keys can be changed too."
        if app.look.theme != app.settings.theme:
            saved += " This terminal has too few colours for any theme but its own."
        meaning = MEANINGS.get(list(CHOICES)[self._options.highlighted or 0], "")
        self._status.show(problem or f"{saved}\n{meaning}")
        self._header.show(Heading(["Settings"], clock="" if app.settings.hide_clock else "0:42"))
        self._show_preview()
        for widget in self.query("*"):
            widget.refresh()

    def _show_preview(self) -> None:
        width, height = self.app.size
        room = height - _ROWS_AROUND_THE_PREVIEW
        scale = choose_scale(_LEVEL, width, room, self.base_app.look.square_size)
        self._preview.arrange_for(_LEVEL, scale, width, min(room, whole_height(_LEVEL, scale)))
        marks = self.base_app.settings.question_marks
        self._preview.show_faces([row if marks else row.replace("?", "#") for row in _SAMPLE])


def _word(value: Value) -> str:
    return value if isinstance(value, str) else "on" if value else "off"
