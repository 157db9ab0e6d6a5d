"""Our writer, read by a terminal emulator, gives the screen that Textual's own would."""

import sys
from random import Random

import pyte
import pytest
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from minesweeper_tui import Square
from minesweeper_tui.tui.terminal.link import Link
from minesweeper_tui.tui.terminal.output import Stretch, Writer
from minesweeper_tui.tui.themes import PALETTES
from tests.emulator import click

WIDTH, HEIGHT = 30, 6
COLOURS = [None, "default", "red", "bright_blue", "#2a6be0", "#ffd24d"]
EFFECTS = ["bold", "underline", "reverse", "italic"]


def random_line(random):
    def style():
        effects = {name: random.random() < 0.2 for name in EFFECTS}
        return Style(color=random.choice(COLOURS), bgcolor=random.choice(COLOURS), **effects)

    texts = random.choices([" ", "   ", "▄▄", "a b", "⚑"], k=WIDTH)
    return Strip(Segment(text, random.choice([style(), None])) for text in texts).crop(0, WIDTH)


def frame_of(lines):
    return [Stretch(y, 0, line, range(WIDTH)) for y, line in enumerate(lines)]


def seen(output):
    """Of a plain blank, only the background shows."""
    screen = pyte.Screen(WIDTH, HEIGHT)
    pyte.Stream(screen).feed(output)
    cells = (screen.buffer[y][x] for y in range(HEIGHT) for x in range(WIDTH))
    return [c.bg if c.data == " " and not (c.underscore or c.reverse) else c for c in cells]


@pytest.mark.parametrize("colours", ["truecolor", "256", "standard"])
def test_a_screen_and_a_run_of_changes_look_as_they_would_in_full(colours):
    random, console = Random(colours), Console(color_system=colours)
    writer = Writer(colours, Link())
    lines = [random_line(random) for _ in range(HEIGHT)]
    first, ours = list(lines), writer.frame(frame_of(lines))
    for _ in range(25):
        spans = []
        for y in sorted(random.sample(range(HEIGHT), 2)):
            left, right = sorted(random.sample(range(WIDTH + 1), 2))
            new = random_line(random).crop(left, right)
            lines[y] = Strip.join([lines[y].crop(0, left), new, lines[y].crop(right)])
            spans.append((y, left, right))
        if random.random() < 0.7:
            ours += writer.frame(Stretch(y, 0, lines[y], range(*ends)) for y, *ends in spans)
        else:
            lines = list(random.choice([first, lines]))
            ours += writer.frame(frame_of(lines))
        in_full = "".join(
            f"\x1b[{y + 1}H"
            + "".join(
                style.render(text, color_system=console._color_system) if style else text
                for text, style, _ in line
            )
            for y, line in enumerate(lines)
        )
        assert seen(ours) == seen(in_full)


def test_a_frame_is_written_again_only_once_it_is_forgotten():
    writer, frame = Writer("256", Link()), frame_of([[Segment("word")]] * 3)
    assert [writer.frame(frame).count("word") for _ in range(2)] == [3, 0]
    writer.clear()
    assert writer.frame(frame).count("word") == 3


def test_what_follows_a_wide_character_stays_in_its_column():
    line = Strip(
        [
            Segment("雷", Style(color="red")),
            Segment("a", Style(color="blue")),
            Segment("b", Style(color="red")),
        ]
    )
    output = Writer("256", Link()).frame(frame_of([line]))
    assert [cell.data for cell in seen(output)[2:4]] == ["a", "b"]


def test_a_colour_is_written_once_however_often_it_comes():
    blue, red = Style(bgcolor="#2a6be0"), Style(bgcolor="#ff0000")
    line = Strip([Segment(" ", blue), Segment(" ", red)] * 10)
    assert Writer("truecolor", Link()).frame(frame_of([line])).count("48;2;") == 2


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
def test_in_a_real_terminal_an_animated_loss_ends_as_a_still_one_does(small_file):
    from tests.terminal import Terminal

    def squares(terminal):
        top = terminal.place_of(Square(0, 0))[1] - 1
        rows = (terminal.screen.buffer[y] for y in range(top, top + 18))
        return [(row[x].data, row[x].bg) for row in rows for x in range(80)]

    def lose(terminal):
        terminal.wait_for("help").send(click(terminal.place_of(Square.parse("C5"))))
        terminal.send(click(terminal.place_of(Square.parse("E1"))))
        return terminal.wait_for("Boom", "was safe")

    with Terminal("--board", small_file) as still:
        expected = squares(lose(still).settle(0.3))
    with Terminal("--board", small_file, env={"TEXTUAL_ANIMATIONS": None}) as moving:
        lose(moving).wait_until(lambda: squares(moving) == expected)
        blast = b"48;2;%d;%d;%d" % tuple(bytes.fromhex(PALETTES["dark"].fatal.on[1:]))
        assert moving.output.count(blast) > still.output.count(blast)
