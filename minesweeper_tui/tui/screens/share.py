"""Text for a chat, such as a finished game: copied, and shown so that it can be selected."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from minesweeper_tui.engine.record import Record
from minesweeper_tui.game.captions import share_message
from minesweeper_tui.tui import clipboard
from minesweeper_tui.tui.screens.dialog import Dialog, button


class TextModal(Dialog[None]):
    ALLOW_SELECT = True
    AUTO_FOCUS = "Button"
    # No side borders, so that the terminal's own selection picks up nothing else.
    DEFAULT_CSS = """
    TextModal {
        Vertical.box { width: 100%; border-left: none; border-right: none; }
        VerticalScroll { height: auto; max-height: 40vh; margin: 1 0; }
        Static { text-align: center; }
        #message { text-style: bold; }
        .buttons { margin-top: 1; }
    }
    """

    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self._heading, self._text = title, text
        self._status = Static(classes="note", markup=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title = self._heading
            yield VerticalScroll(Static(self._text, id="message", markup=False))
            yield self._status
            yield Horizontal(button("Back", "back"), classes="buttons")

    def on_mount(self) -> None:
        self._copy(self._text)

    def on_text_selected(self) -> None:
        if selected := self.get_selected_text():
            self._copy(selected)

    def _copy(self, text: str) -> None:
        # The terminal's own way reaches across ssh, but some terminals ignore it without a word.
        self.app.copy_to_clipboard(text)
        if not self.app.is_web:  # There the system's clipboard is the server's.
            clipboard.offer(text)
        what = "Sent" if text == self._text else "The selection was sent"
        doubt = "If it doesn't paste, select it here with Shift held."
        self._status.update(f"{what} to the clipboard. {doubt}")


class ShareModal(TextModal):
    def __init__(self, record: Record) -> None:
        app = self.base_app
        streak, figures = app.game_store.streak_to_tell(record), app.settings.expert_figures
        super().__init__("Share this board", share_message(record, streak=streak, figures=figures))
        self._record = record

    def on_mount(self) -> None:
        self.base_app.game_store.mark_as_shared(self._record)
