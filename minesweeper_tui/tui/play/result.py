"""The modal for a win or a loss: a strip under the board, so that no square is covered."""

import textwrap
from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Static

from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.move_review import MoveReview
from minesweeper_tui.dealer.rating import rate
from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.move import Move
from minesweeper_tui.game import captions
from minesweeper_tui.game.game import Game
from minesweeper_tui.history.outcome import standing
from minesweeper_tui.tui import background
from minesweeper_tui.tui.background import in_thread
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.dialog import Dialog
from minesweeper_tui.tui.screens.share import ShareModal

_LABELS = {
    "new": ("Play again", "Again"),
    "menu": ("Change level", "Level"),
    "review": ("Review", "Review"),
    "undo": ("Undo", "Undo"),
    "share": ("Share", ""),
    "quit": ("Quit", "Quit"),
    "back": ("Close", "Close"),
}
_WIDTH_FOR_LONG_LABELS = 80
_LINES_WHEN_NARROW = 4
_PANS = {"jump_up": "up", "jump_down": "down", "jump_left": "left", "jump_right": "right"}
_PANS |= {"top_edge": "up", "bottom_edge": "down", "left_edge": "left", "right_edge": "right"}


class ResultModal(Dialog[str]):
    """It closes with an action for the game screen."""

    AUTO_FOCUS = None
    DEFAULT_CSS = """
    ResultModal {
        align: center top;
        background: transparent !important;
        #strip { height: auto; background: $panel; }
        Static { text-align: center; text-wrap: nowrap; }
        #narrow Button.-style-default.-textual-compact { line-pad: 1; margin: 0; }
    }
    """

    def __init__(
        self, game: Game, before: Board, last: Move, view: BoardView, undo: Callable[[], str | None]
    ) -> None:
        """`undo` returns its reason to refuse."""
        super().__init__()
        self._game, self._last, self._view, self._undo = game, (before, last), view, undo
        self._lost = game.board.status is Status.LOST
        self._headline, self._news = (
            captions.headline(game),
            standing(game, self.base_app.game_store, self.base_app.clock.today()),
        )
        self._figures = f"{game.score}."
        self._verdict = self._rating = self._answer = ""
        self._words = Static()

    def compose(self) -> ComposeResult:
        key = self.base_app.keymap.key
        wide, narrow = [], []
        for action, (long, short) in _LABELS.items():
            if action != "undo" or self._game.can_undo:
                label = Content.assemble(
                    ("" if action == "back" else f"{key(action)} ", "bold"), long
                )
                wide.append(Button(label, name=action, compact=True))
                if short and (action != "quit" or not self._lost):
                    narrow.append(Button(short, name=action, compact=True))
        with Vertical(id="strip"):
            yield self._words
            yield Horizontal(*wide, id="wide", classes="buttons")
            yield Horizontal(*narrow, id="narrow", classes="buttons")

    def on_mount(self) -> None:
        self._fit()
        self._view.reveal(Page("", played=self._last[1].square))
        background.start(self, "verdict", self._judge)

    def on_resize(self) -> None:
        self._fit()

    async def handle_input(self, event: events.Event) -> bool:
        if isinstance(event, events.Key) and self.base_app.keymap.makes_a_move(event):
            return True  # It is often still held from the last dig.
        if isinstance(event, events.MouseEvent) and self._view.scroll_by_mouse(event):
            return True
        return await super().handle_input(event)

    def action_for(self, event: events.Key) -> str | None:
        action = self.base_app.keymap.in_menu(event)
        return None if event.key == "space" else action

    def actions(self) -> Actions:
        pans = self._view.pan_actions()
        return {
            **super().actions(),
            **{action: pans[f"pan_{way}"] for action, way in _PANS.items()},
            **{action: partial(self.close, action) for action in ("new", "menu", "review", "hint")},
            **dict.fromkeys(("odds", "pause", "lesson"), lambda: self._tell("The game is over.")),
            "undo": self._try_undo,
            "share": lambda: self.open(ShareModal(self._game.record)),
        }

    def _try_undo(self) -> None:
        if refusal := self._undo():
            self._tell(refusal)
        else:
            self.close()

    def _tell(self, notice: str) -> None:
        self._answer = notice
        self._fit()

    def _fit(self) -> None:
        if self.too_small:
            return
        width, height = self.app.size
        wide = width >= _WIDTH_FOR_LONG_LABELS
        lines = 2 + self._lost if wide else _LINES_WHEN_NARROW
        room = self._view.make_room(lines + 1)
        lines = max(1, min(lines, room - 1))
        self._words.styles.height = lines
        self._words.update(self._text(width, lines))
        shown, other = self.query_one("#wide"), self.query_one("#narrow")
        shown, other = (shown, other) if wide else (other, shown)
        shown.display, other.display = True, False
        if self.focused not in shown.children:
            self.set_focus(shown.children[0])
        padding = int(room >= lines + 4)
        strip = self.query_one("#strip")
        strip.styles.padding = (padding, 0)
        # Right under the board if it fits there, and otherwise up from the bottom.
        snug = room < lines + 2 * padding + 4
        strip.styles.dock = "bottom" if snug else "none"
        strip.styles.offset = (0, 0 if snug else height - room + 1)

    def _text(self, width: int, rows: int) -> Content:
        """As much as fits, and no line that would cover a square."""
        headline, figures = f"{self._headline} {self._news}", f"{self._figures} {self._rating}"
        if rows <= 3:  # Nothing can wrap, so what is too long is shared out, or left out.
            facts = [self._figures, self._rating]
            if len(headline.strip()) > width:
                headline, facts = self._headline, [self._news, *facts]
            figures = ""
            for fact in facts:
                figures += f" {fact}" if len(f"{figures} {fact}".strip()) <= width else ""
        parts = [
            (headline.strip(), "bold $error" if self._lost else "bold $success"),
            *([(self._answer or self._verdict or " ", "")] if self._lost or self._answer else []),
            (figures.strip(), "$muted"),
        ]
        parts = parts[1:] if self._answer and rows == 1 else parts[:rows]
        lines: list[Content] = []
        for place, (text, style) in enumerate(parts):
            # With rows to spare a part wraps, and only the figures give way to it.
            later = len(parts[place + 1 : -1]) if rows > 3 else len(parts) - place - 1
            if (most := rows - len(lines) - later) > 0:
                wrapped = textwrap.wrap(text, width, max_lines=most, placeholder="...") or [""]
                lines += [Content.styled(line, style) for line in wrapped]
        return Content("\n").join(lines)

    async def _judge(self) -> None:
        record = self._game.record
        if self._lost:
            verdict = await in_thread(lambda check: MoveReview(*self._last, check).verdict())
            self._verdict = f"{verdict} ({self.base_app.keymap.key('hint')}: why)"
            self._fit()
        self._rating = (await in_thread(partial(rate, record.mines, record.first_dig))).sentence
        self._fit()
