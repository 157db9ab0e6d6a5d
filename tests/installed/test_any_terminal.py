"""The traps of real terminals."""

import re
import signal
import sys
import time

import pytest

from minesweeper_tui import Square
from tests.command import run
from tests.terminal import COMMAND, ESC, LEFT, RIGHT, Terminal, click, mouse

HOPELESS = ("--rows", 255, "--cols", 255, "--mines", 30_000, "--no-guess")


@pytest.fixture
def game(small_file):
    """A game with a dig and a flag made."""

    def begin(**options):
        terminal = Terminal("--board", small_file, **options)
        terminal.wait_for("Mines: 4").send(" llf")
        return terminal.wait_for("Flags: 1")

    return begin


def assert_kept():
    assert re.search(r"(?s)Resumed.*Flags: 1", run("--resume").out)


@pytest.mark.parametrize("ending", ["q", "\x03", signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_each_ending_restores_the_terminal_and_keeps_the_game(game, ending):
    with game() as terminal:
        (terminal.send if isinstance(ending, str) else terminal.process.send_signal)(ending)
        assert (terminal.wait_for_exit(), terminal.is_restored()) == (0, True)
    assert_kept()


def test_a_closed_window_ends_the_process_and_keeps_the_clock(game, home):
    with game() as terminal:
        terminal.wait_until(lambda: "0:00" not in terminal.text).send("hl" * 200)
        terminal.hang_up()
        assert terminal.process.wait(timeout=30) == 0
    assert run("history", "--json").objects[0]["seconds"] >= 1
    assert not (home / "crash.log").exists()
    assert_kept()


def test_a_closed_window_ends_the_typed_game_and_keeps_it(small_file, home):
    with Terminal("--plain", "--board", small_file) as terminal:
        terminal.wait_for("Move>").send("D4\nf F4\n")
        terminal.wait_for("Flags: 1").hang_up()
        terminal.process.wait(timeout=30)
    assert not (home / "crash.log").exists()
    assert_kept()


def test_a_right_press_that_is_never_released_spares_the_left_button(game):
    with game() as terminal:
        mine, *safe = (terminal.place_of(Square.parse(at)) for at in ("A3", "F3", "F2", "F1"))
        terminal.send(mouse(2, mine))
        terminal.wait_for("Flags: 2").send("".join(map(click, safe)))
        assert "cleared in 4 moves" in terminal.wait_for("cleared").text


def test_a_crash_restores_the_terminal_and_leaves_a_short_message_and_a_log(game, home):
    faulty = (
        "import sys; from minesweeper_tui.cli import main;"
        "from minesweeper_tui.game.game import Game;"
        "Game.assist = lambda *_: 1 / 0; sys.exit(main())"
    )
    with game(command=(sys.executable, "-c", faulty)) as terminal:
        terminal.send("u")
        assert (terminal.wait_for_exit(), terminal.is_restored()) == (1, True)
        after = terminal.output.rpartition(b"\x1b[?1049l")[2].decode()
    assert ("crash.log" in after, "Traceback" in after, len(after) < 400) == (True, False, True)
    assert "ZeroDivisionError" in (home / "crash.log").read_text()
    assert_kept()


@pytest.mark.parametrize("key", ["q", "\x03"])
def test_quitting_cancels_slow_work(key):
    with Terminal(*HOPELESS) as terminal:
        terminal.wait_for("Mines").send(" ")
        terminal.wait_for("Dealing").send(key)
        assert terminal.wait_for_exit() == 0
        assert b"Try" not in terminal.output


@pytest.mark.parametrize("typed", [False, True])
def test_ctrl_z_suspends_with_the_clock_stopped_and_fg_goes_on(small_file, typed):
    shell = {"PS1": "shell> ", "ENV": None}
    with Terminal("-i", command=("sh",), env=shell) as terminal:
        terminal.wait_for("shell>").send(
            f"'{COMMAND}' --board '{small_file}' {'--plain' * typed}\n"
        )
        began = time.monotonic()
        terminal.wait_for("Mines: 4").send("D4\nf F4\n" if typed else " llf")
        terminal.wait_for("Flags: 1").send("\x1a")
        terminal.wait_for("Stopped")
        stopped = time.monotonic()
        assert typed or terminal.is_restored()
        time.sleep(1.5)
        terminal.screen.reset()
        terminal.send("fg\n")
        away = time.monotonic() - stopped
        if not typed:
            terminal.wait_for("Flags: 1", "Paused")
        terminal.send("f A3\nquit\n" if typed else "pq")
        terminal.wait_for("shell>")
        at_the_board = time.monotonic() - began - away
    assert run("history", "--json").objects[0]["seconds"] < at_the_board


def test_resizing_to_nothing_and_back(game):
    with game() as terminal:
        before = terminal.settle().lines[1:]
        for size in ((1, 1), (20, 5)):
            terminal.resize(*size)
            terminal.settle()
        terminal.wait_for("Too small").resize(80, 24)
        terminal.wait_until(lambda: terminal.lines[1:] == before)
        assert terminal.process.poll() is None


def test_a_paste_and_bytes_that_are_not_utf8_make_no_moves(game):
    with game() as terminal:
        terminal.send(b"\x1b[200~f nq\x1b[201~\xff\xc3\x28\xfe" + b"kf")
        terminal.wait_for("Flags: 2")
        assert terminal.process.poll() is None


@pytest.mark.parametrize("env", [{"LC_ALL": "C"}, {"LANG": "C"}, {"LANG": "de_DE.ISO-8859-1"}])
def test_a_locale_without_utf8_gets_ascii(game, env):
    with game(env=env) as terminal:
        terminal.send("m")
        assert terminal.wait_for("Kind of board").output.isascii()


@pytest.mark.parametrize(
    ("env", "expected"),
    [
        ({"LANG": "C"}, False),
        ({"LANG": "C.UTF-8", "LC_CTYPE": "C"}, False),
        ({"LANG": "xx_XX"}, False),
        ({"LANG": "C", "LC_CTYPE": "C.UTF-8"}, True),
        ({"LANG": "xx_XX.UTF-8"}, True),
        ({"LANG": None}, True),
    ],
)
@pytest.mark.parametrize("utf8_mode", ["1", None], ids=["as in Python 3.15", "as before"])
@pytest.mark.skipif(sys.platform != "linux", reason="other systems hide the first environment")
def test_the_locale_decides_on_utf8_whatever_pythons_own_mode(env, expected, utf8_mode):
    code = "from minesweeper_tui.tui.terminal.capabilities import *; print(has_utf8())"
    with Terminal(
        command=(sys.executable, "-c", code), env=env | {"PYTHONUTF8": utf8_mode}
    ) as terminal:
        terminal.wait_for_exit()
        assert terminal.text.strip() == str(expected)


@pytest.mark.parametrize(
    "env", [{"STY": "1.pts-0.host", "TERM": "screen-256color"}, {"TERM": "screen.xterm-256color"}]
)
def test_gnu_screen_gets_256_colours_whatever_it_has_inherited(game, env):
    with game(env=env) as terminal:
        assert set(re.findall(rb"[\[;][34]8;([25]);", terminal.output)) == {b"5"}


def test_the_linux_console_gets_only_glyphs_that_its_fonts_have(game):
    with game(env={"TERM": "linux"}) as terminal:
        terminal.send("kkkh ")
        terminal.wait_for("Boom").send("m")
        drawn = terminal.wait_for("Kind of board").settle().output.decode()
    assert {char for char in drawn if not char.isascii()} <= set("─│┌┐└┘├┤░▒█■·◀▶▲▼")
    assert "┌" in drawn


@pytest.mark.parametrize(
    ("env", "forbidden"),
    [
        ({"TERM": "xterm", "COLORTERM": None}, rb"[34]8;[25];"),
        ({"NO_COLOR": "1"}, rb"[\[;](?:[349][0-8]|10[0-7])[;m](?![0-9]+H)"),
    ],
)
def test_with_few_colours_or_none_choices_are_reversed(game, env, forbidden):
    def reversed_text():
        rows = terminal.settle().lines and terminal.screen.buffer.values()
        return "".join(cell.data for row in rows for _, cell in sorted(row.items()) if cell.reverse)

    with game(env=env) as terminal:
        # Sixteen colours are enough to draw the board's cursor in.
        terminal.wait_until(
            lambda: "⚑" in reversed_text() if "NO_COLOR" in env else "Flags: 1" in terminal.text
        )
        terminal.send("m")
        terminal.wait_until(lambda: "Small" in reversed_text())
        terminal.send(ESC)
        terminal.wait_until(lambda: "choose" not in terminal.text).send("kkkh ")
        terminal.wait_for("Boom")
        terminal.wait_until(lambda: "Play again" in reversed_text())
        assert not re.search(forbidden, terminal.settle().output)


def test_a_cursor_move_writes_only_what_changed(home):
    home.mkdir()
    (home / "settings.toml").write_text("hide_clock = true")
    with Terminal("--level", "expert") as terminal:
        terminal.wait_for("help").send(RIGHT * 12 + "f")
        terminal.wait_for("Flags: 1").settle(0.5)
        start = len(terminal.output)
        terminal.send(LEFT)
        terminal.wait_until(lambda: len(terminal.output) > start).settle()
        assert len(terminal.output) - start <= 300


def test_a_suspended_game_survives_bg_and_can_be_killed(small_file):
    with Terminal("-i", command=("sh",), env={"PS1": "shell> ", "ENV": None}) as terminal:
        terminal.wait_for("shell>").send(f"'{COMMAND}' --board '{small_file}'\n")
        terminal.wait_for("Mines: 4").send(" llf")
        terminal.wait_for("Flags: 1").send("\x1a")
        terminal.wait_for("Stopped").screen.reset()
        terminal.send("bg; sleep 0.5; fg\n")
        terminal.wait_for("Paused").send("pkf")
        terminal.wait_for("Flags: 2").send("\x1a")
        terminal.wait_for("Stopped").send("kill %1; bg; sleep 1; jobs\n")
        assert terminal.wait_for("Terminated").is_restored()
