"""A list whose choice shows without colour too."""

from textual.style import Style
from textual.widgets import OptionList


class ChoiceList(OptionList):
    DEFAULT_CSS = """
    ChoiceList, ChoiceList:focus {
        border: none;
        background: $background;
        background-tint: transparent;
        scrollbar-size-vertical: 1;
        text-wrap: nowrap;
        text-overflow: clip;
    }
    """

    def get_visual_style(self, *component_classes: str, partial: bool = False) -> Style:
        style = super().get_visual_style(*component_classes, partial=partial)
        # Textual drops `reverse` from a list's styles, and in a plain terminal it is all we have.
        if self.app.native_ansi_color and "option-list--option-highlighted" in component_classes:
            return style + Style(reverse=True)
        return style
