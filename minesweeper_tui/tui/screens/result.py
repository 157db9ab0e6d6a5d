"""The modal for a win or a loss: a strip under the board, so that no square is covered."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Static

from minesweeper_tui.coach.move_review import MoveReview
from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.move import Move
from minesweeper_tui.game import captions
from minesweeper_tui.game.game import Game
from minesweeper_tui.tui import background
from minesweeper_tui.tui.background import in_thread
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.dialog import Dialog, button
from minesweeper_tui.tui.screens.share import ShareModal
from minesweeper_tui.tui.widgets.board_view import BoardView

_LABELS = {
    "new": ("Play again", "Again"),
    "menu": ("Change level", "Level"),
    "review": ("Review", "Review"),
    "undo": ("Undo", "Undo"),
    "share": ("Share", ""),
    "quit": ("Quit", "Quit"),
}
_WIDTH_FOR_LONG_LABELS = 76


class ResultModal(Dialog[str]):
    """Space does nothing here: it is often still held from the last dig."""

    DEFAULT_CSS = """
    ResultModal {
        align: center top;
        background: transparent !important;
        #strip { height: auto; background: $panel; }
        Static { text-align: center; }
        .one-line { text-wrap: nowrap; text-overflow: ellipsis; }
        .won { color: $success; text-style: bold; }
        .lost { color: $error; text-style: bold; }
    }
    """

    def __init__(
        self, game: Game, before: Board, last: Move, view: BoardView, undo: Callable[[], str | None]
    ) -> None:
        """It closes with an action for the game screen. `undo` returns its reason to refuse."""
        super().__init__()
        self._game, self._last, self._view, self._undo = game, (before, last), view, undo
        self._lost = game.board.status is Status.LOST
        self._verdict = Static(markup=False)
        self._figures = Static(classes="note", markup=False)

    def compose(self) -> ComposeResult:
        self._verdict.display = self._lost
        actions = [action for action in _LABELS if action != "undo" or self._game.can_undo]
        with Vertical(id="strip"):
            yield Static(
                captions.headline(self._game), classes=self._game.board.status, markup=False
            )
            yield self._verdict
            yield self._figures
            yield Horizontal(*(button(action, action) for action in actions), classes="buttons")

    def on_mount(self) -> None:
        self._fit()
        self._figures.update(str(self._game.score))
        if self._lost:
            background.start(self, "verdict", self._judge)

    def on_resize(self) -> None:
        self.call_after_refresh(self._fit)

    def action_for(self, event: events.Key) -> str | None:
        action = self.shell.keymap.action(self.WHERE, event)
        return "back" if event.key == "escape" else "review" if action == "hint" else action

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **{action: partial(self.close, action) for action in ("new", "menu", "review")},
            "undo": self._try_undo,
            "share": lambda: self.open(ShareModal(self._game.record)),
        }

    def _try_undo(self) -> None:
        if refusal := self._undo():
            self._verdict.update(refusal)
            background.stop(self, "verdict")
        else:
            self.close()

    def _fit(self) -> None:
        width, height = self.app.size
        wide, room = width >= _WIDTH_FOR_LONG_LABELS, self._view.rows_below_board
        for choice in self.query(Button):
            action = choice.name or ""
            long, short = _LABELS[action]
            key = (self.shell.keymap.key(action), "bold")
            choice.label = Content.assemble(key, f" {long}") if wide else Content(short)
            choice.display = bool(wide or short)
        # Where the lines mostly fit, one that doesn't is cut rather than cover a square.
        self.query(Static).set_class(wide, "one-line")
        lines = 3 + self._lost
        padding = int(room >= lines + 3)
        strip = self.query_one("#strip")
        strip.styles.padding = (padding, 0)
        # Right under the board if it fits there, and otherwise up from the bottom.
        snug = room < lines + 2 * padding + 3 or not wide
        strip.styles.dock = "bottom" if snug else "none"
        strip.styles.offset = (0, 0 if snug else height - room + 1)

    async def _judge(self) -> None:
        verdict = await in_thread(lambda check: MoveReview(*self._last, check).verdict())
        self._verdict.update(f"{verdict} ({self.shell.keymap.key('review')}: why)")
