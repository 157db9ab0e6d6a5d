"""A clipboard program that fails, or never ends, harms nothing."""

import os

from tests.terminal import Terminal


def test_a_noisy_stalled_xclip_neither_shows_nor_blocks_quitting(tmp_path):
    xclip, ran = tmp_path / "xclip", tmp_path / "ran"
    stall = f"for n in $(seq 120); do [ -e {ran} ] && sleep 1; done"
    xclip.write_text(f"#!/bin/sh\necho 'cannot open display' >&2\ncat > {ran}\n{stall}\n")
    xclip.chmod(0o755)
    (tmp_path / "board.txt").write_text("*...\n....\n....\nStart: D3\n")
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "DISPLAY": ":0", "WAYLAND_DISPLAY": None}
    with Terminal("--board", tmp_path / "board.txt", env=env) as terminal:
        terminal.wait_for("help").send(" ")
        terminal.wait_for("Share").send("c")
        terminal.wait_until(lambda: ran.exists() and "ms1" in ran.read_text())
        terminal.send("\x03")
        terminal.wait_until(lambda: terminal.process.poll() is not None)
        assert b"cannot open display" not in terminal.output
    ran.unlink()
