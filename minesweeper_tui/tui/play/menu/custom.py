"""The form for a custom level. It checks as the player types."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Input, Label, Static

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Level
from minesweeper_tui.game.setup import read_level
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.dialog import Dialog, button


class CustomModal(Dialog[Level]):
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    CustomModal {
        .field.buttons { align-horizontal: left; margin-top: 1; }
        .name { width: 8; }
        .field Input { width: 6; }
        .field.buttons Button.-style-default.-textual-compact {
            margin: 0;
            color: $muted;
            background: $panel;
        }
        #verdict { height: 2; margin-top: 1; }
    }
    """

    def __init__(self, level: Level) -> None:
        super().__init__()
        self._variant = level.variant
        values = {"Rows": level.rows, "Columns": level.cols, "Mines": level.mines}
        self._fields = {
            name: Input(str(value), max_length=20, compact=True) for name, value in values.items()
        }
        self._verdict = Static(id="verdict", markup=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title = f"Custom {self._variant or 'board'}"
            for name, field in self._fields.items():
                # The brackets show where the field is without colour too.
                framed = Label(name, classes="name"), Label("[", markup=False), field, Label("] ")
                yield Horizontal(*framed, *_steppers(name), classes="field buttons")
            yield self._verdict
            yield Horizontal(button("Play", "start"), button("Back", "back"), classes="buttons")

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        name, _, step = (event.button.name or "").partition(" ")
        if field := self._fields.get(name):
            typed = field.value.strip()
            field.value = str(max(0, int(step) + (int(typed) if typed.isdecimal() else 0)))

    def on_input_changed(self) -> None:
        self._check()

    def actions(self) -> Actions:
        return super().actions() | {"start": self._start}

    def on_input_submitted(self) -> None:
        self._start()

    def _start(self) -> None:
        self.pass_on(self._check())

    def _check(self) -> Level | None:
        try:
            rows, cols, mines = (field.value for field in self._fields.values())
            level = read_level(rows, cols, mines, self._variant)
        except BadInput as error:
            self._verdict.set_classes("problem").update(str(error))
            return None
        density = f"{level.mines / level.area:.0%} of the squares"
        self._verdict.set_classes("note").update(f"{level.description}: {density}.")
        return level


def _steppers(field: str) -> list[Button]:
    """Make the buttons that step a field with the mouse. Tab passes them by."""
    steppers = [button(step, f"{field} {step}") for step in ("-10", "-1", "+1", "+10")]
    for stepper in steppers:
        stepper.can_focus = False
        stepper.active_effect_duration = 0  # or a quick second click is lost
    return steppers
