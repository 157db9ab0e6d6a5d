"""A finished game as a message for a chat."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from minesweeper_tui.engine.record import Record
from minesweeper_tui.game.captions import share_message
from minesweeper_tui.tui.screens.dialog import Dialog, button


class ShareModal(Dialog[None]):
    AUTO_FOCUS = "Button"
    # No side borders, so that selecting it by hand picks up nothing else.
    DEFAULT_CSS = """
    ShareModal {
        Vertical.box { width: 100%; border-left: none; border-right: none; }
        VerticalScroll { height: auto; max-height: 60vh; margin: 1 0; }
        Static { text-align: center; }
        #message { text-style: bold; }
        .buttons { margin-top: 1; }
    }
    """

    def __init__(self, record: Record) -> None:
        super().__init__()
        self._message = share_message(record)

    def compose(self) -> ComposeResult:
        self.app.copy_to_clipboard(self._message)
        with Vertical(classes="box") as box:
            box.border_title = "Share this board"
            yield VerticalScroll(Static(self._message, id="message", markup=False))
            yield Static(
                'Copied, if your terminal allows it. A friend pastes it into "Play a code".',
                classes="note",
            )
            yield Horizontal(button("Back", "back"), classes="buttons")
