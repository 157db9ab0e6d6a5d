"""A fault of ours, or a Textual that lacks a name that we patch."""

import sys

import pytest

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
READER = "textual.drivers." + ("win32" if sys.platform == "win32" else "linux_driver")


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


@pytest.mark.parametrize(
    ("fault", "logged"),
    [
        (FAULT_IN_A_HANDLER, "ZeroDivisionError"),
        (FAULT_IN_THE_DECODER, "ZeroDivisionError"),
        (FAULT_IN_THE_DRIVER, "input thread" if sys.platform == "win32" else "ZeroDivision"),
    ],
    ids=["handler", "decoder", "driver"],
)
def test_every_crash_gets_a_short_message_and_a_log_without_locals(
    launch, small_file, home, fault, logged
):
    status, message = crash(launch, small_file, fault)
    log = (home / "crash.log").read_text("utf-8")
    assert status == 1
    assert "crash.log" in message
    assert logged in log
    assert "THE MINES" not in log


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the driver is our own")
def test_our_decoder_is_never_left_out_in_silence(launch, small_file, home):
    gone = f"import {READER}, textual.app; del {READER}.XTermParser"
    with launch("--board", small_file, before=gone) as terminal:
        assert terminal.wait_for_exit() == 1
    assert "XTermParser" in (home / "crash.log").read_text("utf-8")
