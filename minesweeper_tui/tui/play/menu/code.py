"""The field for a share code."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.formats.given import read_paste
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.dialog import Dialog, button

_LONGEST_PASTE = 40_000  # over twice the code of the largest board


class CodeModal(Dialog[Setup]):
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = "CodeModal Input, CodeModal Static { margin: 1 0; }"

    def __init__(self, pasted: str = "") -> None:
        """What was `pasted` on the menu is played at once, if it can be."""
        super().__init__()
        self._pasted = pasted
        self._field = Input(compact=True, select_on_focus=False)
        invitation = "Paste a friend's message here. A code, a link or a copied board works too."
        self._verdict = Static(invitation, classes="note", markup=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title = "Play a friend's board"
            yield self._field
            yield self._verdict
            yield Horizontal(button("Play", "start"), button("Back", "back"), classes="buttons")

    def on_mount(self) -> None:
        if self._pasted and self._paste(self._pasted):
            self.call_later(self._start)

    async def handle_input(self, event: events.Event) -> bool:
        if not isinstance(event, events.Paste):
            return await super().handle_input(event)
        self._paste(event.text)
        return True

    def _paste(self, text: str) -> bool:
        if len(text) > _LONGEST_PASTE:
            self._refuse(
                f"That is too long for a code: the limit is {_LONGEST_PASTE:,} characters."
            )
            return False
        # Textual would keep only the first line, and chat windows break long words.
        self._field.insert_text_at_cursor(printable(" ".join(text.split())))
        return True

    def actions(self) -> Actions:
        return super().actions() | {"start": self._start}

    def on_input_submitted(self) -> None:
        self._start()

    def _start(self) -> None:
        try:
            given = read_paste(self._field.value)
        except BadInput as error:
            self._refuse(str(error))
            return
        if given.note:
            self.base_app.warn(given.note)
        self.close(Setup.of(given.board, given.rival, fair=given.fair))

    def _refuse(self, message: str) -> None:
        self._verdict.set_classes("problem").update(message)
