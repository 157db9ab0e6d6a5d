"""What real terminals answer when they are asked what they are.

The replies of Ghostty, WezTerm, foot, Windows Terminal and the old kitty are as others have
published them. The rest were recorded from the terminals themselves.
"""

import re
from typing import NamedTuple

QUESTION = re.compile(rb"\x1b\[(?:>0?q|>0?c|16t|0?c)")


class Model(NamedTuple):
    name: str | None
    secondary: str
    primary: str
    gives_cell: bool = True

    def answer(self, question, cell):
        if question.endswith(b"q"):
            return f"\x1bP>|{self.name}\x1b\\" if self.name else ""
        if question.endswith(b"t"):
            return f"\x1b[6;{cell[1]};{cell[0]}t" if self.gives_cell else ""
        return f"\x1b[>{self.secondary}c" if b">" in question else f"\x1b[?{self.primary}c"

    def answers(self, output, cell):
        return "".join(self.answer(question, cell) for question in QUESTION.findall(output))


_VT340 = "XTerm(379)", "19;379;0", "63;1;2;4;6;9;15;16;22;28"
MODELS = {
    "xterm": Model(*_VT340),
    "xterm without window operations": Model(*_VT340, False),
    "xterm without sixel": Model("XTerm(379)", "41;379;0", "64;1;2;6;9;15;16;17;18;21;22;28"),
    "Konsole": Model("Konsole 22.12.3", "1;115;0", "62;1;4"),
    "kitty": Model("kitty(0.41.1)", "1;4000;41", "62;"),
    "old kitty": Model("kitty(0.26.5)", "1;4000;26", "62;"),
    "Ghostty": Model("ghostty 1.1.3", "1;10;0", "62;22"),
    "WezTerm": Model("WezTerm 20240203-110809-5046fc22", "1;277;0", "65;4;6;18;22"),
    "foot": Model("foot(1.16.2)", "1;011602;0", "62;4;22"),
    "mlterm": Model(None, "24;279;0", "63;1;2;3;4;6;7;15;18;22;29"),
    "xterm.js": Model(None, "0;276;0", "62;4;9;22"),
    "Windows Terminal": Model(None, "0;10;1", "61;4;6;7;14;21;22;23;24;28;32;42"),
    "VTE": Model(None, "65;7006;1", "65;1;9", False),
    "Alacritty": Model(None, "0;2500;1", "6", False),
    "tmux": Model("tmux 3.3a", "84;0;0", "1;2", False),
    "screen": Model(None, "83;40900;0", "1;2", False),
}
DRAWING = ("xterm", "Konsole", "kitty")
"""There is one of these for each way of sending pictures."""
