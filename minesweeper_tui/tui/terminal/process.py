"""Signals, and a terminal that may vanish."""

import asyncio
import io
import os
import signal
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from types import FrameType
from typing import Any

from minesweeper_tui.tui.terminal.web import is_served


class _Forgiving(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


def survive_a_closed_window() -> None:
    """Keep a closed window from hanging the app, which would wait for Textual's dead writer."""
    if sys.platform != "win32" and sys.__stderr__:
        raw = _Forgiving(sys.__stderr__.fileno(), "w", closefd=False)
        stream = io.TextIOWrapper(
            io.BufferedWriter(raw, 1 << 16), sys.__stderr__.encoding, "replace"
        )
        vars(sys).update(__stderr__=stream, stderr=stream)


def window_is_closed() -> bool:
    return not (is_served() or os.isatty(0))


def quit_on_signals(quit_: Callable[[], None]) -> None:
    for number in _endings():
        asyncio.get_running_loop().add_signal_handler(number, quit_)


def around_suspension(meanwhile: Callable[[], AbstractContextManager[None]]) -> None:
    """Wrap Textual's handlers, so that `meanwhile` lasts for as long as the process is stopped."""
    if sys.platform == "win32":
        return
    suspend, restart = signal.getsignal(signal.SIGTSTP), signal.getsignal(signal.SIGCONT)
    if not (callable(suspend) and callable(restart)):
        return

    def on_suspend(number: int, frame: FrameType | None) -> None:
        # The event loop is stopped too, so it couldn't answer a `kill`.
        handlers = {fatal: signal.signal(fatal, signal.SIG_DFL) for fatal in _endings()}
        with meanwhile():
            suspend(number, frame)
            while _in_the_background():
                os.kill(os.getpid(), signal.SIGSTOP)
        for fatal, handler in handlers.items():
            signal.signal(fatal, handler)
        restart(signal.SIGCONT, frame)

    signal.signal(signal.SIGTSTP, on_suspend)
    # Textual would set the terminal up twice on a SIGCONT that follows no suspension.
    signal.signal(signal.SIGCONT, signal.SIG_DFL)


def _endings() -> tuple[signal.Signals, ...]:
    if sys.platform == "win32":
        return ()
    return signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT


def _in_the_background() -> bool:
    try:
        return sys.platform != "win32" and os.tcgetpgrp(0) != os.getpgrp()
    except OSError:  # The terminal has gone, or was never ours to control.
        return False
