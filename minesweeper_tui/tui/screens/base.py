"""The base of every screen: it is offered each key and click, in order, before Textual is."""

from collections.abc import Awaitable, Callable
from typing import Any, ClassVar, TypeVar, cast

from textual import events
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from minesweeper_tui.tui.base_app import BaseApp
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.input.keymap import Actions, Where
from minesweeper_tui.tui.input.pointer import LEFT
from minesweeper_tui.tui.kit.footer import Footer, Shortcut
from minesweeper_tui.tui.kit.sheet import Sheet
from minesweeper_tui.tui.terminal.internals import forget_closed_widgets
from minesweeper_tui.tui.timekeeper import Timed

T = TypeVar("T")
R = TypeVar("R")

WHEEL_ACTIONS: dict[type, str] = {events.MouseScrollUp: "up", events.MouseScrollDown: "down"}
_COVER = ("Paused", "", "Press a key, or click, to go on.")
_ARROWS = {"left": "◂", "right": "▸", "up": "▴", "down": "▾"}


class BaseScreen(Screen[T]):
    ALLOW_SELECT = False  # or a double click or a drag would select text
    WHERE: ClassVar = Where.GAME
    NEEDS: ClassVar = (40, 12)
    """The smallest window for this screen, in columns and rows."""
    CAN_GO_BACK = True

    def __init__(self) -> None:
        super().__init__()
        self.footer = Footer()
        self._pressed: str | None = None
        self._notice: Static | None = None

    @property
    def base_app(self) -> BaseApp:
        return cast(BaseApp, self.app)

    @property
    def boards(self) -> list[BoardView]:
        return [child for child in self.children if isinstance(child, BoardView)]

    @property
    def timed(self) -> Timed | None:
        """The game or puzzle whose clock runs here. The timekeeper stops it while it isn't seen."""
        return None

    def clock_changed(self) -> None:
        """Cover or uncover the boards, after the timekeeper has stopped or started this clock."""
        held = self.base_app.timekeeper.holds(self)
        for view in self.boards:
            view.grid.show_cover(_COVER if held else ())

    def look_changed(self) -> None:
        """A setting has changed, or the terminal has said what it can draw."""
        for view in self.boards:
            view.arrange_board()
        self.post_message(events.Resize(self.size, self.size))
        for widget in self.walk_children(Widget, with_self=True):
            widget.refresh()

    def let_go(self) -> None:
        """Forget the held mouse buttons: their release will go elsewhere."""
        for view in self.boards:
            view.let_go()

    def on_screen_suspend(self) -> None:
        self.let_go()
        self.base_app.timekeeper.update()

    def on_screen_resume(self) -> None:
        self.base_app.timekeeper.update()

    def on_unmount(self) -> None:
        forget_closed_widgets()
        if self.timed:
            self.timed.pause()

    @property
    def too_small(self) -> bool:
        return self.app.size.width < self.NEEDS[0] or self.app.size.height < self.NEEDS[1]

    @property
    def scene(self) -> object:
        """A value that changes whenever the same key or click would mean something new."""
        held = self.base_app.timekeeper.holds(self)
        return self, held, [view.times_brought_back for view in self.boards], self.stage

    @property
    def stage(self) -> object:
        """This screen's own part of the `scene`."""
        return None

    async def handle_input(self, event: events.Event) -> bool:
        """Deal with a key, a click or a paste. False leaves it to Textual's widgets."""
        if isinstance(event, events.Key):
            if not self.too_small and any(view.takes_name(event) for view in self.boards):
                return True
            action = self.action_for(event)
            if self.too_small and action not in ("quit", "back"):
                return True
            return action is not None and await self.perform(action)
        if self.too_small:
            return True
        if isinstance(event, events.MouseMove):
            for view in self.boards:
                view.follow_pointer(event)
        return isinstance(event, events.MouseEvent) and await self._click(event)

    def action_for(self, event: events.Key) -> str | None:
        """Find a key's action. On a screen that can go back, Esc and the menu key both do that."""
        keymap = self.base_app.keymap
        action = keymap.action(self.WHERE, event) if self.boards else keymap.in_menu(event)
        if self.CAN_GO_BACK and (event.key == "escape" or action == "menu"):
            return "back"
        # On a board, Enter may have been given to a move.
        if event.key == "enter" and "choose" in self.actions() and not self._is_a_move(event):
            return "choose"
        return action

    def action_at(self, x: int, y: int) -> str | None:
        """What a click here does."""
        return next(filter(None, (sheet.action_at(x, y) for sheet in self.query(Sheet))), None)

    def _is_a_move(self, event: events.Key) -> bool:
        playable = any(view.takes_moves for view in self.boards)
        return playable and self.base_app.keymap.action(self.WHERE, event) is not None

    def actions(self) -> Actions:
        """What this screen does for each action of the keymap, its footer and its buttons."""
        return {"back": self.close, "quit": self.app.exit, "help": self.base_app.open_help}

    def other_keys(self) -> dict[str, str]:
        """List, for the help, the keys that are neither in the keymap nor in the footer."""
        return {}

    async def perform(self, action: str) -> bool:
        handler = self.actions().get(action)
        if handler and isinstance(started := handler(), Awaitable):
            await started
        return handler is not None

    def shortcut(self, action: str, label: str = "", rank: int = 0) -> Shortcut:
        fixed = {"back": "esc", "choose": "enter"}
        key = fixed.get(action) or self.base_app.keymap.key(action)
        return Shortcut(action, _ARROWS.get(key, key), label or action, rank)

    def open(self, screen: Screen[R], then: Callable[[R | None], Any] | None = None) -> None:
        if self.is_active:
            self.app.push_screen(screen, then)

    def close(self, result: T | None = None) -> None:
        if self.is_active:
            self.dismiss(result)

    def pass_on(self, result: T | None) -> None:
        """Close with the result of a screen that this one opened, if it had one."""
        if result is not None:
            self.close(result)

    def on_resize(self) -> None:
        self.base_app.timekeeper.update()
        if self.too_small and self._notice is None:
            columns, rows = self.NEEDS
            way_out = " Esc goes back." if self.CAN_GO_BACK else ""
            self._notice = Static(f"Too small: needs {columns}x{rows}.{way_out}", id="too-small")
            self.mount(self._notice)
        if self._notice:
            self._notice.display = self.too_small

    async def _click(self, event: events.MouseEvent) -> bool:
        """Perform an action if the left button is both pressed and released on it."""
        if isinstance(event, events.MouseDown):
            self._pressed = self.action_at(event.x, event.y) if event.button == LEFT else None
        elif isinstance(event, events.MouseUp) and self._pressed:
            pressed, self._pressed = self._pressed, None
            return pressed == self.action_at(event.x, event.y) and await self.perform(pressed)
        return False
