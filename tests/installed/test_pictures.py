"""The installed game, in a pseudo-terminal that answers its questions."""

import os
import re
import signal
import sys

import pytest

from tests.answering import Answering
from tests.models import QUESTION
from tests.terminal import COMMAND, Terminal

CELL = (7, 13)
MAIN = "import sys; from minesweeper_tui.cli import main; sys.exit(main())"
FAULT = "from minesweeper_tui.game.game import Game; Game.play = lambda *_: 1 / 0"
TELL_OF_PILLOW = "import atexit, sys; atexit.register(lambda: print('PIL' in sys.modules))"


@pytest.fixture
def game(small_file):
    def begin(kind, before="", **options):
        command = sys.executable, "-c", f"{before}\n{MAIN}"
        return Answering(kind, "--board", small_file, cell=CELL, command=command, **options)

    return begin


def drawn(terminal):
    """Wait for the 36 squares of 6x3 cells."""
    return terminal.wait_until(lambda: len(terminal.pictured) >= 36 * 18)


def left_behind(terminal):
    return terminal.pictured, terminal.screen.images


@pytest.mark.parametrize(
    ("kind", "ending", "status"),
    [("kitty", "q", 0), ("kitty", " ", 1), ("kitty", signal.SIGTERM, 0), ("Konsole", "q", 0)],
    ids=["quit", "crash", "kill", "sixel"],
)
def test_no_picture_is_left_behind(game, kind, ending, status):
    with drawn(game(kind, FAULT)) as terminal:
        (terminal.send if isinstance(ending, str) else terminal.process.send_signal)(ending)
        assert (terminal.wait_for_exit(), terminal.is_restored()) == (status, True)
        assert left_behind(terminal) == (set(), {})


def test_pictures_are_taken_back_for_ctrl_z_and_sent_again_after_it(small_file):
    shell = {"command": ("sh",), "env": {"PS1": "shell> ", "ENV": None}}
    with Answering("kitty", "-i", cell=CELL, **shell) as terminal:
        terminal.wait_for("shell>").send(f"'{COMMAND}' --board '{small_file}'\n")
        drawn(terminal).send("\x1a")
        assert left_behind(terminal.wait_for("Stopped")) == (set(), {})
        terminal.send("fg\n")
        drawn(terminal).send("q")


def test_no_answer_is_left_for_the_shell_to_read(game):
    with drawn(game("xterm")) as terminal:
        terminal.settle().answers_at_once = False
        asked = terminal.output.count(b"\x1b[c")
        terminal.send(" ")
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[c") > asked).send("q")
        terminal.wait_until(lambda: not terminal.pictured).settle(0.3)
        terminal.send(terminal.take_answers())
        assert terminal.wait_for_exit() == 0
        terminal.send("\n")
        assert os.read(terminal.tty, 1000) == b"\n"


def test_a_late_answer_in_pieces_brings_pictures_and_is_no_key(game):
    with game("kitty") as terminal:
        terminal.answers_at_once = False
        terminal.wait_for("Mines: 4").send("f")
        assert not terminal.wait_for("Flags: 1").pictured
        for piece in re.split(r"(?<=[;(])", terminal.take_answers()):
            terminal.send(piece)
            terminal.settle(0.05)
        terminal.answers_at_once = True
        drawn(terminal).send("lf")
        terminal.wait_for("Flags: 2")


def test_a_terminal_that_never_answers_gets_characters_and_is_never_waited_for(small_file):
    no_sleep = "import time; time.sleep = lambda _: 1 / 0"
    command = sys.executable, "-c", f"{no_sleep}\n{MAIN}"
    with Terminal("--board", small_file, command=command) as terminal:
        terminal.wait_for("Mines: 4", "▄").send("q")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("env", [{"NO_COLOR": "1"}, {"LC_ALL": "C"}, {"TERM": "linux"}], ids=str)
def test_with_no_colour_or_no_blocks_nothing_is_asked_or_drawn(game, env):
    with game("xterm", env=env) as terminal:
        terminal.wait_for("Mines: 4").send(terminal.model.answers(b"\x1b[16t\x1b[c", CELL) + " llf")
        terminal.wait_for("Flags: 1").send("q")
        terminal.wait_for_exit()
        assert QUESTION.findall(terminal.output) == []
        assert b"\x1bP" not in terminal.output


@pytest.mark.parametrize(("kind", "imported"), [("VTE", b"False"), ("xterm", b"True")])
def test_pillow_is_imported_only_for_pictures(game, kind, imported):
    with game(kind, TELL_OF_PILLOW) as terminal:
        terminal.wait_for("Mines: 4").send(" llf?")
        terminal.wait_for("Help").send("q")
        terminal.wait_for_exit()
        assert terminal.output.rstrip().endswith(imported)
