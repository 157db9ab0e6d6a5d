"""A program in a real pseudo-terminal, read through pyte. Benchmarks and screenshots use it too."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

from minesweeper_tui.engine.square import column_name

COMMAND = str(Path(sys.executable).with_name("minesweeper"))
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


def _as_a_login_would():
    """A test run in the background ignores some signals, and its children would inherit that."""
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    for name in ("INT", "QUIT", "HUP", "TERM", "TSTP", "TTIN", "TTOU"):
        signal.signal(getattr(signal, f"SIG{name}"), signal.SIG_DFL)


class Terminal:
    def __init__(self, *args, size=(80, 24), env=None, command=(COMMAND,), cwd=None):
        self.screen = pyte.Screen(*size)
        self.output = bytearray()
        self._stream = pyte.ByteStream(self.screen)
        self._fed = 0
        self.fd, self.tty = pty.openpty()
        self.modes_before = termios.tcgetattr(self.tty)
        self._set_size(*size)
        settings = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("LC_")}
        self.process = subprocess.Popen(
            [*command, *map(str, args)],
            stdin=self.tty,
            stdout=self.tty,
            stderr=self.tty,
            cwd=cwd,
            env={k: v for k, v in (inherited | settings | (env or {})).items() if v is not None},
            start_new_session=True,
            preexec_fn=_as_a_login_would,
        )
        os.set_blocking(self.fd, False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        """Close the window."""
        if self.fd is not None:
            os.close(self.fd)
            os.close(self.tty)
            self.fd = None

    def send(self, keys):
        data = keys.encode() if isinstance(keys, str) else keys
        while data:
            try:
                data = data[os.write(self.fd, data) :]
            except BlockingIOError:
                self.read(0.01)

    def read(self, timeout):
        """Whatever the program writes next, within the timeout."""
        if not select.select([self.fd], [], [], timeout)[0]:
            return b""
        data = os.read(self.fd, 1 << 16)
        self.output += data
        return data

    def settle(self, quiet=0.15):
        while self.read(quiet):
            pass
        return self

    @property
    def lines(self):
        self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", self.output[self._fed :]))
        self._fed = len(self.output)
        return self.screen.display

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

    def resize(self, columns, rows):
        self.settle(0).lines  # noqa: B018 (what was written so far was for the old size)
        self.screen.resize(rows, columns)
        self._set_size(columns, rows)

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

    def is_restored(self):
        def ended_off(mode):
            return self.output.rfind(b"\x1b[?%dl" % mode) > self.output.rfind(b"\x1b[?%dh" % mode)

        cursor_shown = not ended_off(25)
        same_modes = termios.tcgetattr(self.tty) == self.modes_before
        return same_modes and cursor_shown and all(map(ended_off, (1049, 1000, 1003, 1006, 2004)))

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
