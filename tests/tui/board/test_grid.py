"""Repainting only what differs gives the picture that repainting everything would."""

from random import Random

import pytest
from textual.geometry import Region

from minesweeper_tui import Level, Square
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.tui.board.grid import Grid
from minesweeper_tui.tui.board.scene import Effect, Mark, Overlay, Triumph
from minesweeper_tui.tui.themes import PALETTES

LEVEL = Level(9, 28, 30)
SQUARES = list(LEVEL.shape.all)


def cells(strip):
    """Of a blank, only the background shows."""
    return [(c, style.bgcolor if c == " " else style) for text, style, _ in strip for c in text]


class Glass:
    """A screen that takes from the grid only the regions that it asks to have repainted."""

    def __init__(self, grid):
        self.grid, self.asked = grid, []
        self.lines = [cells(grid.render_line(y)) for y in range(grid.size.height)]
        grid.refresh = lambda *regions, **_: self.asked.extend(regions or [grid.size.region])

    def repaint(self):
        while self.asked:
            x, _, width, _ = region = self.asked.pop().intersection(self.grid.size.region)
            for y in region.line_range:
                self.lines[y][x : x + width] = cells(self.grid.render_line(y))[x : x + width]


def from_scratch(grid):
    grid._drawn, kept = {}, grid._drawn
    lines = [cells(grid.render_line(y)) for y in range(grid.size.height)]
    grid._drawn = kept
    return lines


def change_something(grid: Grid, random):
    some, one = random.sample(SQUARES, random.randrange(9)), random.choice([None, *SQUARES])
    faces = [list(row) for row in grid.scene.faces]
    for row, col in some:
        faces[row][col] = random.choice([*Face, *"12345678"])
    marks = {square: random.choice(list(Mark)) for square in some[::2]}
    risks = {square: random.choice([0, 0.1, 0.5, 1]) for square in some[1::2]}
    changes = [
        lambda: grid.show_faces(list(map("".join, faces))),
        lambda: grid.show_overlay(Overlay(marks, risks, one, some[:1])),
        lambda: grid.show_faces(grid.scene.faces, {at: random.choice(list(Effect)) for at in some}),
        lambda: grid.show_triumph(random.choice([None, *Triumph])),
        lambda: grid.show_pointer(one, some),
        lambda: grid.show_cursor(one),
        lambda: grid.pan(random.randint(-2, 2), random.randint(-2, 2)),
        lambda: grid.show_cover(["Paused"] if random.random() < 0.2 else []),
    ]
    random.choice(changes)()


@pytest.mark.parametrize("size", ["small", "wide", "medium", "large", "giant"])
async def test_a_run_of_partial_repaints_equals_a_full_one(playing, write_settings, size):
    write_settings(f'square_size = "{size}"')
    async with playing(Setup(LEVEL, seed=1)) as player:
        grid, random = player.app.screen.view.grid, Random(size)
        glass = Glass(grid)
        for _ in range(60):
            for _ in range(random.randint(1, 3)):
                change_something(grid, random)
            glass.repaint()
            assert glass.lines == from_scratch(grid)


async def test_one_mark_repaints_one_square(playing):
    async with playing() as player:
        grid, square = player.app.screen.view.grid, Square.parse("B2")
        glass = Glass(grid)
        grid.show_overlay(Overlay({square: Mark.SAFE}))
        assert Region.from_union(glass.asked) == grid.view.region(square)


async def test_a_new_theme_reaches_the_board_of_the_game_in_progress(playing):
    async with playing() as player:
        await player.play("C5")
        grid = player.app.screen.view.grid
        await player.press("m", "o", "right", "escape", "escape")
        assert (player.screen, player.app.look.theme) == ("GameScreen", "light")
        grounds = {
            s.style.bgcolor.name for line in grid.render_lines(grid.size.region) for s in line
        }
        assert PALETTES["light"].ground in grounds
        assert PALETTES["dark"].ground not in grounds
