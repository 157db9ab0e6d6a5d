"""The `minesweeper` command: arguments in, exit status out."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from minesweeper_tui.engine.errors import BadInput, MinesweeperError

_OUTPUT_FAILURES = (errno.ENOSPC, errno.EFBIG, errno.EIO, errno.EBADF)


def main(argv: Sequence[str] | None = None) -> int:
    _forgive_encodings()
    try:
        from minesweeper_tui.cli.parser import parse_arguments  # Ctrl+C may come even now.

        args = parse_arguments(sys.argv[1:] if argv is None else argv)
        status = import_module(f"{__name__}.{args.command or 'play'}").run(args)
        sys.stdout.flush()
    except MinesweeperError as error:
        return complain(error)
    except KeyboardInterrupt:
        return complain(MinesweeperError("Cancelled."))
    except Exception as error:
        if _is_a_closed_pipe(error):
            _discard_output()
            return 0
        if isinstance(error, OSError) and error.errno in _OUTPUT_FAILURES and not error.filename:
            _discard_output()
            return complain(MinesweeperError(f"The output can't be written: {error.strerror}."))
        from minesweeper_tui.cli.crash import report_crash

        return complain(report_crash(error))
    return int(status or 0)


def complain(error: MinesweeperError) -> int:
    """Say what went wrong, and return the exit status for it."""
    with suppress(OSError):  # The terminal may be gone.
        print(f"minesweeper: {error}", file=sys.stderr)
    return 2 if isinstance(error, BadInput) else 1


def _is_a_closed_pipe(error: Exception) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        # That is what Windows calls it, and many another error too.
        return not error.filename and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def _forgive_encodings() -> None:
    if sys.stdout is None:
        sys.stdout = open(os.devnull, "w")  # noqa: PTH123, SIM115 (it stays open to the end)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _discard_output() -> None:
    # Or Python would try to flush it again on the way out, and print the error.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
