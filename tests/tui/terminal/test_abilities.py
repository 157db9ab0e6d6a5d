import struct
import sys

import pytest
from textual.geometry import Size

from minesweeper_tui.tui.terminal.abilities import QUESTIONS, Abilities, Graphics, Survey
from minesweeper_tui.tui.terminal.decoder import Decoder
from minesweeper_tui.tui.terminal.link import Link
from tests.models import MODELS, Model

CELL = Size(9, 19)
SIXEL = Abilities(Graphics.SIXEL, CELL)
PLACEHOLDERS = Abilities(Graphics.PLACEHOLDERS, CELL, sextants=True)
SEXTANTS, NOTHING = Abilities(sextants=True), Abilities()
VERDICTS = {
    "xterm": SIXEL,
    "xterm without window operations": NOTHING,
    "xterm without sixel": NOTHING,
    "Konsole": Abilities(Graphics.KONSOLE_SIXEL, CELL),
    "kitty": PLACEHOLDERS,
    "old kitty": SEXTANTS,
    "Ghostty": PLACEHOLDERS,
    "WezTerm": SIXEL._replace(sextants=True),
    "foot": SIXEL._replace(sextants=True),
    "mlterm": SIXEL,
    "xterm.js": SIXEL,
    "Windows Terminal": SIXEL,
    "VTE": SEXTANTS,
    "Alacritty": SEXTANTS,
    "tmux": NOTHING,
    "screen": NOTHING,
}


@pytest.fixture(autouse=True)
def window(monkeypatch):
    """The system's rows, columns, width and height. At first it knows of no pixels."""
    size = [24, 80, 0, 0]
    if sys.platform != "win32":
        monkeypatch.setattr("fcntl.ioctl", lambda *_: struct.pack("4H", *size))
    return size


def verdict(model, cell=CELL):
    survey = Survey()
    for reply in Decoder(0).feed(model.answers(Link().ended(QUESTIONS).encode(), cell)):
        survey.take(reply)
    return survey.abilities


@pytest.mark.parametrize("name", MODELS)
def test_each_real_terminal_gets_what_it_can_draw(name):
    assert verdict(MODELS[name]) == VERDICTS[name]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows gives no size in pixels.")
def test_the_system_gives_the_cell_of_a_terminal_that_will_not(window):
    window[2:] = 724, 460  # with xterm's border
    assert verdict(MODELS["xterm without window operations"]) == SIXEL


@pytest.mark.parametrize("cell", [(0, 0), (1, 2), (9, 5000)])
def test_an_absurd_cell_gets_no_pictures(cell):
    assert verdict(MODELS["xterm"], cell) == NOTHING


def test_a_multiplexer_that_claims_sixel_is_not_believed():
    assert verdict(Model("tmux 3.5a", "84;0;0", "1;2;4")) == NOTHING


def test_zellij_is_not_taken_for_the_terminal_that_it_passes_on(monkeypatch):
    monkeypatch.setenv("ZELLIJ", "0")
    assert verdict(MODELS["kitty"]) == NOTHING


def test_a_terminals_class_is_not_taken_for_sixel():
    assert verdict(Model(None, "0;0;0", "4;6")) == NOTHING
