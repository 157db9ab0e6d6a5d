"""The rules, a legend, and every key that is in force."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.game.assists import ASSISTED_MEANS
from minesweeper_tui.game.captions import FIGURES_EXPLAINED, RULES
from minesweeper_tui.tui.input.keymap import ACTIONS, Actions, Where
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.widgets.bars import Header
from minesweeper_tui.tui.widgets.cell_button import SCALES, CellButton, Mark, State, draw

_CHORDING = (
    "Dig a number that has all its flags to open its other neighbours at once. That is a chord; "
    "it loses if a flag is wrong."
)
_MOUSE = (
    "Left digs on release; slide off the board to cancel. Right flags. Left on a number, middle, "
    "or both buttons chord. If your terminal takes the right button, click the dig/flag switch in "
    "the footer. The wheel scrolls, sideways with Shift. Click the clock to pause."
)
_LEGEND = (
    (CellButton(Face.HIDDEN), "hidden"),
    (CellButton(Face.HIDDEN, State.CURSOR), "the cursor"),
    (CellButton("2"), "two mines around it"),
    (CellButton(Face.FLAG), "a flag"),
    (CellButton(Face.MINE), "a mine"),
    (CellButton(Face.FATAL), "the mine that went off"),
    (CellButton(Face.WRONG_FLAG), "a wrong flag: no mine here"),
    (CellButton(Face.HIDDEN, mark=Mark.START), "start here"),
    (CellButton("1", mark=Mark.EVIDENCE), "hint: look at this number"),
    (CellButton(Face.HIDDEN, mark=Mark.SAFE), "provably safe"),
    (CellButton(Face.HIDDEN, mark=Mark.MINE), "hint: provably a mine"),
    (CellButton(Face.HIDDEN, mark=Mark.GUESS), "hint: the best guess"),
    (CellButton(Face.HIDDEN, risk=0.25), "odds: 25% chance of a mine"),
    (CellButton(Face.HIDDEN, risk=1), "odds: certainly a mine"),
)


class HelpScreen(BaseScreen[None]):
    DEFAULT_CSS = """
    HelpScreen {
        VerticalScroll { align-horizontal: center; scrollbar-size-vertical: 1; }
        VerticalScroll > Static { max-width: 90; padding: 0 1; }
    }
    """

    def compose(self) -> ComposeResult:
        yield Header("Help")
        yield VerticalScroll(Static(Group(*self._sections())))
        item = self.shortcut
        self.footer.show([item("down", "more"), item("up", "less"), item("back"), item("quit")])
        yield self.footer

    def actions(self) -> Actions:
        scrolling = {"up": lambda: self._scroll(-3), "down": lambda: self._scroll(3)}
        return super().actions() | scrolling | {"help": self.close}

    def _scroll(self, rows: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=rows, animate=False, immediate=True)

    def _sections(self) -> Iterator[RenderableType]:
        where = printable(str(self.shell.settings_file.path))
        sections: dict[str, RenderableType] = {
            "Rules": Text(f"{RULES} {_CHORDING}"),
            "Legend": self._legend(),
            "Keys": self._keys(Where.GAME),
            "Mouse": Text(_MOUSE),
            "Keys in a review": self._keys(Where.REVIEW),
            "Assisted games": Text(f"Hints, odds and undo make a game assisted: {ASSISTED_MEANS}."),
            "The figures": Text(FIGURES_EXPLAINED),
            "Other keys": Text(
                "Ctrl+C always quits, and Ctrl+Z suspends. To change an action's keys, write its "
                f'name from the last column under [keys] in {where}, as in: flag = "e"'
            ),
        }
        for title, body in sections.items():
            yield Text(f"\n{title}", f"bold {self.shell.look.palette.accent}")
            yield body

    def _legend(self) -> Table:
        def entry(button: CellButton, meaning: str) -> Text:
            (segments,) = draw(button, SCALES["small"], self.shell.look)
            return Text.assemble(
                *((text, style or "") for text, style, _ in segments), f" {meaning}"
            )

        entries, half = [entry(*pair) for pair in _LEGEND], len(_LEGEND) // 2
        return _table(zip(entries[:half], entries[half:], strict=True))

    def _keys(self, where: Where) -> Table:
        keymap, muted = self.shell.keymap, self.shell.look.palette.muted
        return _table(
            (Text(" ".join(keymap.keys(name)), "bold"), Text(meaning), Text(name, muted))
            for name, _, meaning, used in ACTIONS
            if where in used and (where is Where.GAME or used is where)
        )


def _table(rows: Iterable[tuple[Text, ...]]) -> Table:
    table = Table.grid(padding=(0, 2))
    for row in rows:
        table.add_row(*row)
    return table
