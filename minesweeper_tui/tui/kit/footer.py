"""The bottom line of a screen: the few keys that matter. Most can be clicked too."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from minesweeper_tui.styled import Tone, clickable, joined, styled
from minesweeper_tui.tui.kit.sheet import Sheet
from minesweeper_tui.tui.look import Look

_GAP, _ROOMY_GAP = 2, 3


class Shortcut(NamedTuple):
    action: str
    """The action that a click on the shortcut performs, or "" for none."""
    key: str
    label: str
    rank: int = 0
    """When the line is short, the highest ranks go first."""
    choices: tuple[str, ...] = ()
    """A shortcut with choices is a switch, and `label` is the choice that is on."""


def click_switch(clicks_flag: bool) -> Shortcut:
    return Shortcut("switch", "click", "flag" if clicks_flag else "dig", choices=("dig", "flag"))


def switch(action: str, choices: Sequence[str], on: str, look: Look) -> Text:
    """Draw a row of choices, with one on. A click performs, for example, `switch flag`."""
    knob = f" {on} " if look.palette.fixed else f"[{on}]"
    return joined(
        styled(knob, Tone.BUTTON, f"{action} {choice}")
        if choice == on
        else styled(f" {choice} ", Tone.TRACK, f"{action} {choice}")
        for choice in choices
    )


class Footer(Sheet):
    def __init__(self) -> None:
        super().__init__(self._lines)
        self.shortcuts: Sequence[Shortcut] = ()

    def show(self, shortcuts: Sequence[Shortcut | None]) -> None:
        """Show these shortcuts. A None, or an action that has no key, is left out."""
        if (bound := [item for item in shortcuts if item and item.key]) != self.shortcuts:
            self.shortcuts = bound
            self.redraw()

    def _lines(self, width: int, _height: int) -> list[Text]:
        shown = [(item.rank, self._written(item)) for item in self.shortcuts]

        def line(gap: int) -> Text:
            return joined((text for _, text in shown), " " * gap)

        while line(_GAP).cell_len > width:
            shown.remove(max(reversed(shown), key=lambda item: item[0]))
        return [line(_ROOMY_GAP if line(_ROOMY_GAP).cell_len < width else _GAP)]

    def _written(self, item: Shortcut) -> Text:
        if item.choices:
            knob = switch(item.action, item.choices, item.label, self.look)
            return joined([styled(item.key, Tone.QUIET), knob], " ")
        words = joined([styled(item.key, Tone.ACCENT), styled(item.label, Tone.QUIET)], " ")
        return clickable(words, item.action)
