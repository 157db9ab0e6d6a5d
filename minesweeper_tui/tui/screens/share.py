"""A finished game's share code."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from minesweeper_tui.engine.record import Record
from minesweeper_tui.game.captions import share_code
from minesweeper_tui.tui.screens.dialog import Dialog, button


class ShareModal(Dialog[None]):
    AUTO_FOCUS = "Button"
    # No side borders, so that selecting the code by hand picks up nothing else.
    DEFAULT_CSS = """
    ShareModal {
        Vertical.box { width: 100%; border-left: none; border-right: none; }
        VerticalScroll { height: auto; max-height: 60vh; margin: 1 0; }
        Static { text-align: center; }
        #code { text-style: bold; }
        .buttons { margin-top: 1; }
    }
    """

    def __init__(self, record: Record) -> None:
        super().__init__()
        self._code = share_code(record)

    def compose(self) -> ComposeResult:
        self.app.copy_to_clipboard(self._code)
        with Vertical(classes="box") as box:
            box.border_title = "Share code"
            yield VerticalScroll(Static(self._code, id="code", markup=False))
            yield Static(
                'Copied, if your terminal allows it. To use it: "Play a code" in the menu.',
                classes="note",
            )
            yield Horizontal(button("Back", "back"), classes="buttons")
