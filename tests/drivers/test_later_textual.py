"""Crashes, and a Textual whose private hooks have changed."""

import shutil
import sys
from pathlib import Path

import pytest
import textual

from minesweeper_tui import Square
from tests.emulator import click

FAULT_IN_A_HANDLER = """
from minesweeper_tui.game.game import Game
def play(*_):
    where = "the mines".upper()
    1 / 0
Game.play = play
"""
FAULT_IN_THE_DECODER = """
from minesweeper_tui.tui.terminal.decoder import Decoder
Decoder.feed = lambda *_: 1 / 0
"""
FAULT_IN_THE_DRIVER = """
from textual.driver import Driver
Driver.process_message = lambda *_: 1 / 0
"""
NEW_ARGUMENTS = {
    "def render_segments(self, console: Console": "def render_segments(self, console, new",
    ".render_segments(console)": ".render_segments(console, new=1)",
    "def parse_mouse_code(self, code: str": "def parse_mouse_code(self, code, new",
    ".parse_mouse_code(mouse_code)": ".parse_mouse_code(mouse_code, 1)",
    "def __init__(self, debug: bool = False": "def __init__(self, new, debug=False",
    "= XTermParser(": "= XTermParser(1, ",
    "def run_input_thread(self": "def run_input_thread(self, new",
    "self.run_input_thread(": "self.run_input_thread(1",
}
NEW_NAMES = {
    name: f"{name}2"
    for name in (
        *("_handle_exception", "render_segments", "parse_mouse_code", "chop_ends"),
        *("XTermParser", "run_input_thread", "EventMonitor", "ANSI_SEQUENCES_KEYS"),
    )
}


@pytest.fixture
def edited_textual(tmp_path):
    """Makes a copy of Textual with these replacements, and returns the code that selects it."""

    def edit(changes):
        copy = shutil.copytree(Path(textual.__file__).parent, tmp_path / "later" / "textual")
        made = set()
        for path in copy.rglob("*.py"):
            text = before = path.read_text("utf-8")
            for old, new in changes.items():
                if old in text:
                    text = text.replace(old, new)
                    made.add(old)
            if text != before:
                path.write_text(text, "utf-8")
        assert made == set(changes)
        return f"import sys; sys.path.insert(0, {str(copy.parent)!r})\n"

    return edit


def crash(launch, small_file, fault):
    """The exit status, and what is left on the screen."""
    with launch("--board", small_file, before=fault) as terminal:
        terminal.wait_for("Mines: 4").send(" ")
        status = terminal.wait_for_exit()
        assert b"THE MINES" not in terminal.settle().output
        after = terminal.output.rpartition(b"\x1b[?1049l")[2].decode()
    assert "Traceback" not in after
    assert len(after) < 400
    return status, after


@pytest.mark.parametrize("changes", [NEW_ARGUMENTS, NEW_NAMES], ids=["arguments", "names"])
def test_the_game_plays_when_hooks_change(launch, small_file, edited_textual, changes):
    with launch("--board", small_file, before=edited_textual(changes)) as terminal:
        terminal.wait_for("Mines: 4", "quit").send("f")
        terminal.wait_for("Flags: 1").send(click(terminal.place_of(Square.parse("A3")), 2))
        terminal.wait_for("Flags: 2").send("q")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize(
    ("fault", "changes", "logged"),
    [
        (FAULT_IN_A_HANDLER, {}, "ZeroDivisionError"),
        (FAULT_IN_THE_DECODER, {}, "ZeroDivisionError"),
        (FAULT_IN_THE_DRIVER, {}, "input thread" if sys.platform == "win32" else "ZeroDivision"),
        (FAULT_IN_A_HANDLER, NEW_NAMES, "ZeroDivisionError"),
        (
            FAULT_IN_A_HANDLER,
            {"_exception_event": "_event", "._exception": "._error"},
            "RuntimeError",
        ),
    ],
    ids=["handler", "decoder", "driver", "hooks renamed", "error renamed"],
)
def test_every_crash_gets_a_short_message_and_a_log_without_locals(
    launch, small_file, home, edited_textual, fault, changes, logged
):
    status, message = crash(
        launch, small_file, (edited_textual(changes) if changes else "") + fault
    )
    log = (home / "crash.log").read_text("utf-8")
    assert status == 1
    assert "crash.log" in message
    assert logged in log
    assert "THE MINES" not in log
