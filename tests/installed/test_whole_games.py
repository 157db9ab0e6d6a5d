"""The installed command, in a real pseudo-terminal."""

import random
import re
import signal
import subprocess

import pytest

from minesweeper_tui import LEVELS, Square
from tests.command import run
from tests.games import winning_moves
from tests.terminal import COMMAND, ENTER, Terminal, click, mouse, walk

EXPERT = LEVELS["expert"]
SEEDED = ("--level", "expert", "--seed", 3)


def keys_for(moves, cursor=EXPERT.centre):
    keys = ""
    for move in moves:
        keys += walk(cursor, move.square) + (" " if move.digs else "f")
        cursor = move.square
    return keys


def cleared(moves):
    return f"cleared in {sum(move.digs for move in moves)} moves"


@pytest.mark.parametrize("no_guess", [False, True])
def test_expert_is_won_by_keyboard_in_one_write(no_guess, tmp_path):
    moves = list(winning_moves(EXPERT, Square(3, 3), 3, no_guess))
    with Terminal(*SEEDED, *["--no-guess"] * no_guess, cwd=tmp_path) as terminal:
        terminal.wait_for("Mines: 99").send(keys_for(moves) + " " * 30)
        terminal.wait_for(cleared(moves), "Play again").send("q")
        assert terminal.wait_for_exit() == 0
    assert run("history", "--json").objects[0]["result"] == "won"


def test_expert_is_won_by_mouse_and_keys_mixed_in_one_write():
    moves = list(winning_moves(EXPERT, Square(3, 3), 3))
    with Terminal(*SEEDED) as terminal:
        terminal.wait_for("Mines: 99", "help")
        burst = ""
        for number, (move, before) in enumerate(zip(moves, [None, *moves], strict=False)):
            by_key = number % 5 == 4
            place = terminal.place_of(move.square)
            burst += (
                keys_for([move], before.square) if by_key else click(place, 0 if move.digs else 2)
            )
        terminal.send(burst)
        terminal.wait_for(cleared(moves), "Play again").send("q")
        assert terminal.wait_for_exit() == 0


def test_a_burst_keeps_its_order_across_modals():
    with Terminal() as terminal:
        terminal.wait_for("Kind of board").send(f"612\t20\t30{ENTER}" + "fl" * 8)
        terminal.wait_for("12x20/30", "Mines: 30", "Flags: 8")
        assert terminal.process.poll() is None


def test_fast_clicks_on_one_square_all_arrive_and_extra_buttons_do_nothing(small_file):
    with Terminal("--board", small_file) as terminal:
        mine = terminal.wait_for("help").place_of(Square.parse("E1"))
        terminal.send(click(mine, 128) + click(mine, 129) + mouse(64, mine) + click(mine, 2) * 41)
        terminal.send(click(terminal.place_of(Square.parse("C5"))) + "q")
        terminal.wait_for_exit()
    assert run("history", "--json").objects[0]["result"] == "unfinished"
    assert "Flags: 1" in run("--resume").out


def test_the_typed_game_is_coloured_only_on_a_terminal_that_wants_it(small_file):
    for env, coloured in (({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)):
        plain = [] if "TERM" in env else ["--plain"]
        with Terminal("--board", small_file, *plain, env=env) as terminal:
            terminal.wait_for("Move>").send("C5\nF3\nF2\nF1\n")
            terminal.wait_for("cleared in 4 moves", "Play again").send("\x04")
            assert (terminal.wait_for_exit(), b"\x1b" in terminal.output) == (0, coloured)


def test_ctrl_c_ends_the_typed_game_without_a_traceback():
    with Terminal("--plain") as terminal:
        terminal.wait_for("Level").send("\x03")
        assert (terminal.wait_for_exit(), "Traceback" in terminal.text) == (0, False)


@pytest.mark.parametrize("args", ["generate --count 100000", "--level expert"])
def test_a_closed_pipe_ends_it_without_a_traceback(args):
    pipeline = f"yes board | '{COMMAND}' {args} | head -n 1"
    ran = subprocess.run(pipeline, shell=True, capture_output=True, text=True, timeout=60)
    assert (
        len(ran.stdout.splitlines()),
        ran.stderr.replace("yes: standard output: Broken pipe\n", ""),
    ) == (1, "")


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_sigkill_at_any_moment_loses_no_move_that_was_shown(typed, seed, game_store):
    level = ("--rows", 16, "--cols", 30, "--mines", 200, "--seed", seed)
    flags = [Square(row, col) for row in (0, 15) for col in range(30)]
    target = random.Random(seed).randrange(5, 50)

    def shown():
        return max(map(int, re.findall(r"Flags: (\d+)", terminal.text)), default=0)

    with Terminal(*level, *["--plain"] * typed, size=(100, 24)) as terminal:
        terminal.wait_for("Mines").send("P9\n" if typed else " ")
        for here, square in zip([EXPERT.centre, *flags], flags, strict=False):
            terminal.send(f"f {square}\n" if typed else walk(here, square) + "f")
            terminal.read(0.005)
            if flags.index(square) > target and shown():
                break
        terminal.wait_until(shown).process.send_signal(signal.SIGKILL)
        terminal.wait_for_exit()
        assert len(game_store.replayed(1)[1].board.flags) >= shown() > 0


def test_many_windows_at_once_lose_nothing(small_file):
    command = [COMMAND, "--board", small_file]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    windows = [subprocess.Popen(command, text=True, **pipes) for _ in range(4)]
    for window in windows:
        window.stdin.write("C5\n" + "f A3\n" * 50 + "F3\nF2\nF1\n")
        window.stdin.flush()
    assert [window.communicate(timeout=60)[1] for window in windows] == [""] * 4
    assert [game["result"] for game in run("history", "--json").objects] == ["won"] * 4
