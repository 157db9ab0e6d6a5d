"""Timing a program in a pseudo-terminal, from the outside. It reads /proc, so it needs Linux."""

import compileall
import re
import sys
import time
from pathlib import Path

import minesweeper_tui
from tests.terminal import Terminal

EMPTY_APP = (sys.executable, str(Path(__file__).with_name("empty_app.py")))
END_OF_FRAME = b"\x1b[0m"
_FULL_SCREEN = b"\x1b[?1049h"
_QUIET = 0.03  # seconds; over a frame, so no key waits for the one before


def compile_as_an_install_does():
    """A checkout may have no bytecode, and compiling at each launch would be timed too."""
    compileall.compile_dir(Path(minesweeper_tui.__file__).parent, quiet=1)


def launch(home, *args, until, **options):
    """The terminal, and the milliseconds until it was sent these bytes, and their whole frame."""

    def shown():
        before, found, after = terminal.output.partition(until)
        return found and (END_OF_FRAME in after or _FULL_SCREEN not in before)

    started = time.perf_counter()
    terminal = Terminal(*args, env={"MINESWEEPER_HOME": str(home)}, **options)
    terminal.wait_until(shown)
    return terminal, 1000 * (time.perf_counter() - started)


def press(terminal, key, until=b""):
    """The milliseconds from a key to the last byte of its answer, and that answer.

    With `until`, the answer ends with the frame that has those bytes. A frame has only the cells
    that change, a colour at a time, so they must be new on the screen and all of one colour.
    """
    terminal.settle(_QUIET)
    start = len(terminal.output)
    sent = time.perf_counter()
    terminal.send(key)
    terminal.read(10)
    while until not in terminal.output[start:]:
        assert terminal.read(10), f"No {until} after {key!r}:\n{terminal.text}"
    while until and END_OF_FRAME not in terminal.output[terminal.output.index(until, start) :]:
        assert terminal.read(10), f"No end to the frame after {key!r}:\n{terminal.text}"
    answered = time.perf_counter()
    while not until and terminal.read(_QUIET):
        answered = time.perf_counter()
    return 1000 * (answered - sent), bytes(terminal.output[start:])


def peak_megabytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


def cpu_seconds(terminal):
    threads = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
