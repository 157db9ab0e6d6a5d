"""Started as `textual serve` starts it: on pipes, with Textual's web driver."""

import os
import subprocess

from tests.models import QUESTION
from tests.terminal import COMMAND


def packet(kind, payload):
    return kind + len(payload).to_bytes(4) + payload


def test_a_browser_gets_the_full_screen_game(small_file):
    env = os.environ | {"TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver", "TERM": ""}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([COMMAND, "--board", small_file], env=env, **pipes) as game:
        assert game.stdout.readline() == b"__GANGLION__\n"
        shown, _ = game.communicate(packet(b"D", b"fq"), timeout=60)
    assert b"Mines:" in shown
    assert game.returncode == 0
    assert QUESTION.findall(shown) == []
