"""The base of the modals, which use Textual's own buttons, lists and fields."""

from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.base import BaseScreen

T = TypeVar("T")


def button(label: str, action: str) -> Button:
    """A compact button that performs the action of this name."""
    return Button(Content(label), name=action, compact=True)


class Dialog(BaseScreen[T], ModalScreen[T]):
    DEFAULT_CSS = """
    Dialog {
        align: center middle;
        background: $background !important;
        .box {
            width: 56;
            max-width: 100%;
            height: auto;
            max-height: 100%;
            padding: 0 2;
            border: round $primary;
            border-title-style: bold;
            border-title-align: center;
            background: $panel;
            overflow-y: auto;
        }
        .buttons {
            height: 1;
            align-horizontal: center;
        }
        .buttons Button.-style-default.-textual-compact {
            min-width: 0;
            margin: 0 1 0 0;
            text-style: none;
            color: $tile-text;
            background: $tile;
        }
        .buttons Button.-style-default.-textual-compact:focus {
            text-style: $block-cursor-text-style;
            color: $block-cursor-foreground;
            background: $block-cursor-background;
            background-tint: transparent;
        }
        .note {
            color: $muted;
        }
        .problem {
            color: $error;
        }
        Input.-textual-compact {
            background: $tile;
            color: $tile-text;
            background-tint: transparent !important;
        }
    }
    """

    def action_for(self, event: events.Key) -> str | None:
        if isinstance(self.focused, Input):
            # Letters are for the field.
            return {"escape": "back", "up": "up", "down": "down"}.get(event.key)
        return "choose" if event.key == "space" else super().action_for(event)

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        await self.perform(event.button.name or "")

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **dict.fromkeys(("up", "left"), self.focus_previous),
            **dict.fromkeys(("down", "right"), self.focus_next),
            **dict.fromkeys(("choose", "dig"), self._press_focused),
        }

    async def _press_focused(self) -> None:
        if isinstance(self.focused, Button):
            await self.perform(self.focused.name or "")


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
        return {"y": "yes", "n": "back"}.get(
            self.base_app.keymap.key_of(event)
        ) or super().action_for(event)

    def actions(self) -> Actions:
        return super().actions() | {"yes": lambda: self.close(True)}
