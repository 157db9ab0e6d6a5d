import subprocess
import sys

import pytest

CODES_OFF = """
import ctypes, msvcrt, sys
from ctypes import wintypes
kernel, console = ctypes.windll.kernel32, wintypes.HANDLE(msvcrt.get_osfhandle(sys.stdout.fileno()))
kernel.SetConsoleMode(console, 3)
"""
REPORT_THE_MODE = """
from minesweeper_tui.console import terminal
colour, mode = terminal.in_colour(), wintypes.DWORD()
kernel.GetConsoleMode(console, ctypes.byref(mode))
sys.exit(f"colour: {colour}, codes obeyed: {bool(mode.value & 4)}.")
"""
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs a Windows console")


@on_windows
@pytest.mark.parametrize(
    ("console", "expected"), [("", True), ("kernel.SetConsoleMode = lambda *_: 0", False)]
)
def test_the_typed_game_turns_colour_codes_on_or_does_without(launch, console, expected):
    with launch(before=CODES_OFF + console + REPORT_THE_MODE) as terminal:
        terminal.wait_for("obeyed", ".")
        assert f"colour: {expected}, codes obeyed: {expected}." in terminal.text


def test_a_closed_pipe_is_no_crash(home):
    command = [sys.executable, "-m", "minesweeper_tui", "generate", "--count", "2000"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(30)) == (b"", 0)
    assert not (home / "crash.log").exists()
