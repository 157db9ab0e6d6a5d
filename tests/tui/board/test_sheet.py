"""Every kind of square at every size. After a change to one, `make snapshots` draws these again."""

import pytest
from rich.segment import Segment, Segments
from textual.app import App
from textual.widgets import Static

from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.board.painters import paint
from minesweeper_tui.tui.board.scene import State, Tile
from minesweeper_tui.tui.board.viewport import SCALES
from minesweeper_tui.tui.look import Look
from minesweeper_tui.tui.themes import PALETTES
from tests.tui.board.tiles import KINDS, OTHERS, scales_of

WIDTH = 160
TILES = [
    *(Tile(Face.HIDDEN, state) for state in State),
    *(Tile(face, State.CURSOR) for face in ("2", Face.EMPTY, Face.FLAG)),
    *KINDS,
    *OTHERS,
]
DARK = Look("dark", False, "auto")
SHEETS = {
    "every-size": [(scale, DARK) for scale in scales_of(DARK)],
    "sextants": [(scale, DARK._replace(sextants=True)) for scale in scales_of(DARK)[-5:-2]],
    "themes": [(SCALES["medium"], DARK._replace(theme=name)) for name in PALETTES],
    "outlined": [(scale, DARK._replace(blocks=False)) for scale in scales_of(DARK)[-6:]],
}


def lines_of(scale, look):
    across = WIDTH // scale.width
    for start in range(0, len(TILES), across):
        painted = [paint(tile, scale, look) for tile in TILES[start : start + across]]
        for line in zip(*painted, strict=True):
            yield [*(segment for part in line for segment in part), Segment.line()]


@pytest.mark.parametrize("name", SHEETS)
def test_sheet(name, snap_compare):
    lines = [line for scale, look in SHEETS[name] for line in lines_of(scale, look)]

    class Sheet(App):
        def compose(self):
            yield Static(Segments([segment for line in lines for segment in line]))

    assert snap_compare(Sheet(), terminal_size=(WIDTH, len(lines) + 1))
