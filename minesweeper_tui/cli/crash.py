"""A fault of ours: a short message for the player, and the details in a file."""

import platform
import traceback
from datetime import UTC, datetime

from minesweeper_tui import __version__
from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.storage.paths import crash_log


def report_crash(error: BaseException) -> MinesweeperError:
    # No local variables: they would give the mines away.
    details = "".join(traceback.format_exception(error))
    system = f"Python {platform.python_version()}, {platform.platform()}"
    try:
        log = crash_log()
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(
                f"{datetime.now(UTC):%Y-%m-%d %H:%M:%SZ} {__version__}, {system}\n{details}\n"
            )
        where = f"The details are in {printable(str(log))}."
    except MinesweeperError:
        where = "There is no home folder to write the details in."
    except OSError as failure:
        where = f"The details can't be written to {printable(str(log))}: {failure.strerror}."
    return MinesweeperError(f"Sorry, the program crashed ({type(error).__name__}). {where}")
