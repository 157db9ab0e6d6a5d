"""The game behind Textual's real driver for this system. `make wine` runs the Windows one."""

import sys

import pytest

_MAIN = "import sys; from minesweeper_tui.cli import main; sys.exit(main())"


@pytest.fixture
def launch():
    """`before` is Python code that runs first, in the game's process."""

    def start(*args, before=""):
        code = f"{before}\n{_MAIN}"
        if sys.platform == "win32":
            from tests.drivers.windows_terminal import WindowsTerminal

            return WindowsTerminal(code, *args)
        from tests.terminal import Terminal

        return Terminal(*args, command=(sys.executable, "-c", code))

    return start
