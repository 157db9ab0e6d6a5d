"""How the first menu looks, at any size of window."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.segment import Segment

from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.tui.look import cached_style
from minesweeper_tui.tui.play.menu.scenery import scenery
from minesweeper_tui.tui.play.menu.title import title
from minesweeper_tui.tui.play.sheet import Line, Piece, Sheet, width_of
from minesweeper_tui.tui.widgets.bars import switch_segments

KIND = "kind"

_WIDTH = 60
_KEY_WIDTH, _LABEL_WIDTH = 4, 19
_ROWS_FOR_A_LIST = 16
_ROWS_UNDER_THE_TITLE = 14


class Row(NamedTuple):
    id: str
    label: str
    note: str = ""
    best: str = ""
    key: str = ""
    short: str = ""
    """The label, where several share a line. With none, it is left to the footer."""


class MenuPage(Sheet):
    def __init__(self, levels: LevelMenu, highlight: str) -> None:
        super().__init__()
        self.highlight = highlight
        self._menu = levels
        self._levels: Sequence[Row] = ()
        self._others: Sequence[Row] = ()
        self._scenery_for: object = None

    def fill(self, levels: Sequence[Row], others: Sequence[Row]) -> None:
        self._levels, self._others = levels, others
        if self.highlight not in self._order:
            self.highlight = levels[0].id
        self._lay_out()

    @property
    def is_short(self) -> bool:
        """Whether the last entries have to share a line."""
        return self.app.size.height < _ROWS_FOR_A_LIST

    # The highlight

    @property
    def _order(self) -> list[str]:
        others = (row.id for row in self._others if row.short or not self.is_short)
        return [*(row.id for row in self._levels), KIND, *others]

    def go_to(self, choice: str) -> None:
        if choice != self.highlight and choice in self._order:
            self.highlight = choice
            self._lay_out()

    def go_to_row(self, place: int) -> None:
        self.go_to(self._order[place % len(self._order)])

    def step(self, rows: int) -> None:
        self.go_to_row(self._order.index(self.highlight) + rows)

    def point_at(self, x: int, y: int) -> None:
        # A part of the switch has an action such as "kind fair".
        self.go_to((self.action_at(x, y) or "").partition(" ")[0])

    # The lines

    def _lay_out(self) -> None:
        size = self.app.size
        height = size.height - 1  # less the footer
        lines = self._lines(size.width, height)
        spare = max(0, height - len(lines))
        self.show([*[()] * (spare // 2), *lines])
        if self._scenery_for != (size, self.look):
            self._scenery_for = size, self.look
            clear = (
                self.region_of(line, y).grow((0, 1, 0, 1))
                for y, line in enumerate(self.lines)
                if line
            )
            self.backdrop = scenery(size.width, height, clear, self.look)
            self.refresh()

    def _lines(self, columns: int, height: int) -> list[Line]:
        width = min(_WIDTH, columns)
        name = title(columns, min(height - _ROWS_UNDER_THE_TITLE, max(6, height // 4)), self.look)
        others = (
            [self._strip()] if self.is_short else [self._row(row, width) for row in self._others]
        )
        levels = [self._row(row, width) for row in self._levels]
        spare = height - len(name) - len(levels) - 1 - len(others)

        def if_spare(rows: int, line: Line = ()) -> list[Line]:
            return [line] if spare >= rows else []

        return [
            *([Piece(line)] for line in name),
            *if_spare(6),
            *levels,
            *if_spare(3),
            self._kinds(width),
            *if_spare(1, self._meaning(width)),
            *if_spare(2),
            *others,
        ]

    def _row(self, row: Row, width: int) -> Line:
        palette = self.look.palette
        start = f" {row.key:1}  "
        label_width = _LABEL_WIDTH if width == _WIDTH else len(row.label) + 2
        label, best = f"{row.label:<{label_width}}", f"{row.best} "
        room = max(0, width - len(start + label + best))
        # A note loses its last clauses, rather than be cut in a word.
        note = row.note
        while len(note) > room:
            note = note.rpartition(",")[0]
        note = note.ljust(room) if width == _WIDTH else (note * (not row.best)).rjust(room)
        parts = (start, palette.accent), (label, palette.text), (note, palette.muted)
        return [self._piece(row.id, *parts, (best, palette.gold))]

    def _strip(self) -> Line:
        palette = self.look.palette
        return [
            self._piece(row.id, (f" {row.key} ", palette.accent), (f"{row.short} ", palette.text))
            for row in self._others
            if row.short
        ]

    def _kinds(self, width: int) -> Line:
        """A switch of three parts. The last has three grades, which further clicks go round."""
        palette, dealing, chosen = self.look.palette, self._menu.dealing, self._menu.kind.label
        label = f"{'Kind of board':<{_LABEL_WIDTH - 1}}" if width == _WIDTH else "Kind "
        grades = {Dealing.NORMAL: Dealing.HARD, Dealing.HARD: Dealing.EASY}
        kinds = {
            "classic": Dealing.CLASSIC,
            "fair": Dealing.FAIR,
            chosen if dealing.no_guess else "no-guess": grades.get(dealing, Dealing.NORMAL),
        }
        parts = zip(switch_segments(list(kinds), chosen, self.look), kinds.values(), strict=True)
        line = [
            self._piece(KIND, (" ◂▸ ", palette.accent), (label, palette.text)),
            *(Piece([segment], f"{KIND} {kind}") for segment, kind in parts),
        ]
        return [*line, self._piece("", (" " * (width - width_of(line)), palette.text))]

    def _meaning(self, width: int) -> Line:
        indent = _KEY_WIDTH + _LABEL_WIDTH if width == _WIDTH else _KEY_WIDTH
        text = " " * indent + self._menu.kind.meaning
        return [self._piece("", (text.ljust(width), self.look.palette.muted))]

    def _piece(self, action: str, *parts: tuple[str, str]) -> Piece:
        """Of texts, each with its colour."""
        if action == self.highlight:
            whole = "".join(text for text, _ in parts)
            return Piece([Segment(whole, self.look.cursor_style())], action)
        on = self.look.palette.background
        return Piece([Segment(text, cached_style(colour, on)) for text, colour in parts], action)
