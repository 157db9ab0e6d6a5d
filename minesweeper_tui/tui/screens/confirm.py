"""A question with a yes and a no."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from minesweeper_tui.tui.input.keymap import key_of
from minesweeper_tui.tui.screens.dialog import Dialog, button


class ConfirmModal(Dialog[bool]):
    DEFAULT_CSS = "ConfirmModal Static { margin: 1 0; }"

    def __init__(self, question: str) -> None:
        super().__init__()
        self._question = question

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Static(self._question, markup=False)
            yield Horizontal(button("n No", "back"), button("y Yes", "yes"), classes="buttons")

    def action_for(self, event: events.Key) -> str | None:
        return {"y": "yes", "n": "back"}.get(key_of(event)) or super().action_for(event)

    def do_yes(self) -> None:
        self.close(True)
