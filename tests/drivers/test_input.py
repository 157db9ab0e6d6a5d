import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_tui import Square
from tests.command import run
from tests.emulator import ESC, click, mouse
from tests.noise import NOISE

SEEN_IN_THE_WILD = (
    "\x1b[<32;NaN;NaNM",
    "\x1b[91;5u",
    "\x1b[1;3Q",
    "\x1b[?1u",
    "\x1b[0n",
    "\x1b[48;24;80;480;800t",
    "\x1b]11;rgb:ffff/dddd/aaaa\x07",
    "\x1bP>|a fun quirk\x1b\\",
    "\x1b_Gi=1;unsupported\x1b\\",
    "\x1b[M nq",
    "\x1b[102;1:3u",
    "\x1b[200~f nq\x1b[201~",
)


def only_game():
    (game,) = run("history", "--json").objects
    return game["result"], game["moves"], game["assisted"]


def test_a_game_is_won_by_keys_and_clicks_with_noise_between_them(launch, small_file):
    with launch("--board", small_file) as terminal:
        terminal.wait_for("Mines: 4", "help")
        mine, *safe = (terminal.place_of(Square.parse(at)) for at in ("A3", "F3", "F2", "F1"))
        noise = "".join(SEEN_IN_THE_WILD)
        # The kitty protocol's Down and Left with Num Lock on, and its space bar.
        for move in ("\x1b[1;129B", "\x1b[1;129D", "\x1b[32u", click(mine, 2), *map(click, safe)):
            terminal.send(noise + move)
        terminal.wait_for("cleared in 4 moves").send(noise + "\x1b[99;5u")
        assert terminal.wait_for_exit() == 0
    assert only_game() == ("won", 4, False)


def test_no_sequence_but_a_key_or_a_click_changes_the_game(launch, small_file):
    @given(NOISE.filter(str.isascii), st.integers(2, 12))
    def send_in_two_pieces(noise, cut):
        terminal.send(noise[:cut])
        terminal.read(0.005)
        terminal.send(noise[cut:])

    with launch("--board", small_file) as terminal:
        terminal.wait_for("Mines: 4", "help").send(" ")
        send_in_two_pieces()
        # This flags the mine at F4 only if the cursor has stayed where it was.
        terminal.send("llf")
        terminal.wait_for("Flags: 1").send("q")
        assert terminal.wait_for_exit() == 0
    assert only_game() == ("unfinished", 1, False)
    assert run("--resume", typed="f F4\n").out.rpartition("Flags: ")[2][0] == "0"


def test_russian_and_greek_keys_play(launch, small_file):
    with launch("--board", small_file) as terminal:
        terminal.wait_for("Mines: 4", "help").send("\u0430\u0434\u03c6")  # in the places of f, l, f
        terminal.wait_for("Flags: 2").send(";")
        assert terminal.wait_for_exit() == 0


def test_sequences_from_a_slow_link_are_put_together(launch, small_file):
    with launch("--board", small_file) as terminal:
        terminal.wait_for("Mines: 4", "help").send(" ")
        press = mouse(2, terminal.place_of(Square.parse("A3")))
        for piece in ("\x1b]0;", "n u\x1b", "\\\x1b[<32;N", "aN;NaNM" + press[:5], press[5:]):
            terminal.send(piece)
            time.sleep(0.25)
        assert "choose" not in terminal.wait_for("Flags: 1").text
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
    assert only_game() == ("unfinished", 1, False)


@pytest.mark.parametrize("escape", [ESC, "\x1b[27u"])
def test_escape_opens_the_menu_and_closes_it(launch, small_file, escape):
    with launch("--board", small_file) as terminal:
        terminal.wait_for("Mines: 4", "help").send(escape)
        terminal.wait_for("Kind of board").send(escape)
        terminal.wait_until(lambda: "Kind of board" not in terminal.text).send("f")
        assert "Flags: 1" in terminal.wait_for("Flags: 1").text


@pytest.mark.parametrize("start", ["\x1b[200~", "\x1bP"])
def test_ctrl_c_gets_through_a_paste_or_string_that_never_ends(launch, small_file, start):
    with launch("--board", small_file) as terminal:
        terminal.wait_for("Mines: 4", "help").send(" " + start + "fun " * 2000 + "\x03")
        assert terminal.wait_for_exit() == 0
    assert only_game() == ("unfinished", 1, False)
