"""What a terminal sends, and what a program's output looks like on its screen, on any system."""

import re
import time

import pyte

from minesweeper_tui.engine.square import column_name

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ESC, ENTER = "\x1b", "\r"
PATIENCE = 30

# pyte would print the rest of these queries and keyboard modes as text.
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[(?:[<>=][0-9;]*u|\?[0-9]+\$p)")


def mouse(button, at, *, up=False):
    """0 is left, 1 middle, 2 right; add 32 for a drag. 35 is a move, 64 and 65 the wheel."""
    return f"\x1b[<{button};{at[0] + 1};{at[1] + 1}{'m' if up else 'M'}"


def click(at, button=0):
    return mouse(button, at) + mouse(button, at, up=True)


def walk(start, end):
    down, across = end.row - start.row, end.col - start.col
    return DOWN * down + UP * -down + RIGHT * across + LEFT * -across


class Emulator:
    """A subclass starts `self.process`, and can `send` to it and `read` from it."""

    def __init__(self, size):
        self.screen = pyte.Screen(*size)
        self.output = bytearray()
        self._stream = pyte.ByteStream(self.screen)
        self._fed = 0

    def __enter__(self):
        return self

    def read(self, timeout):
        """Whatever the program writes next, within the timeout. It is added to `output`."""
        raise NotImplementedError

    def settle(self, quiet=0.15):
        while self.read(quiet):
            pass
        return self

    @property
    def lines(self):
        self.show_up_to(len(self.output))
        return self.screen.display

    def show_up_to(self, length):
        """Bring the screen as far as this many bytes of the output."""
        if length > self._fed:
            self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", self.output[self._fed : length]))
            self._fed = length

    @property
    def text(self):
        return "\n".join(self.lines)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"Gave up waiting. The screen:\n{self.text}"
            if self.read(0.02):
                while self.read(0):
                    pass
        return self

    def wait_for(self, *texts):
        return self.wait_until(lambda: all(text in self.text for text in texts))

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None)
        self.settle(0)
        return self.process.returncode

    def find(self, text):
        """The column and row where it last appears."""
        row = max(row for row, line in enumerate(self.lines) if text in line)
        return self.lines[row].index(text), row

    def place_of(self, square):
        """Where a square is, by the labels, on a board that is wholly in view."""
        top, labels = next(
            (row, line) for row, line in enumerate(self.lines) if re.match(r" +A +B +C ", line)
        )
        step = labels.index("B") - labels.index("A")
        x = labels.index("A") + step * square.col
        assert labels[x] == column_name(square.col)[-1]
        wanted = f"{square.row + 1} "
        return x, next(
            y for y, line in enumerate(self.lines) if y > top and line.lstrip().startswith(wanted)
        )
