"""A program in a real pseudo-terminal, read through pyte. The benchmarks use it too."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import termios
from pathlib import Path

from tests.emulator import DOWN, ENTER, ESC, LEFT, PATIENCE, RIGHT, UP, Emulator, click, mouse, walk

__all__ = ["DOWN", "ENTER", "ESC", "LEFT", "PATIENCE", "RIGHT", "UP", "click", "mouse", "walk"]

COMMAND = str(Path(sys.executable).with_name("minesweeper"))


def _as_a_login_would():
    """A test run in the background ignores some signals, and its children would inherit that."""
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    for name in ("INT", "QUIT", "HUP", "TERM", "TSTP", "TTIN", "TTOU"):
        signal.signal(getattr(signal, f"SIG{name}"), signal.SIG_DFL)


class Terminal(Emulator):
    def __init__(self, *args, size=(80, 24), env=None, command=(COMMAND,), cwd=None):
        super().__init__(size)
        self.fd, self.tty = pty.openpty()
        self.modes_before = termios.tcgetattr(self.tty)
        self._set_size(*size)
        settings = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("LC_", "STY"))}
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
        if not select.select([self.fd], [], [], timeout)[0]:
            return b""
        data = os.read(self.fd, 1 << 16)
        self.output += data
        return data

    def resize(self, columns, rows):
        self.settle(0).lines  # noqa: B018 (what was written so far was for the old size)
        self.screen.resize(rows, columns)
        self._set_size(columns, rows)

    def is_restored(self):
        def ended_off(mode):
            return self.output.rfind(b"\x1b[?%dl" % mode) > self.output.rfind(b"\x1b[?%dh" % mode)

        cursor_shown = not ended_off(25)
        same_modes = termios.tcgetattr(self.tty) == self.modes_before
        return same_modes and cursor_shown and all(map(ended_off, (1049, 1000, 1003, 1006, 2004)))

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, self._packed_size(columns, rows))

    def _packed_size(self, columns, rows):
        return struct.pack("HHHH", rows, columns, 0, 0)
