"""Reading a file without hanging, and writing one whole or not at all."""

import errno
import os
import select
import stat
import sys
from contextlib import suppress
from pathlib import Path

from minesweeper_tui.engine.errors import BadInput, MinesweeperError
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.formats.limits import MOST_BYTES

_SECONDS_FOR_A_WRITER = 2
_NO_WAITING = getattr(os, "O_NONBLOCK", 0)


def read_file(path: str) -> bytes:
    if os.path.isdir(path):  # noqa: PTH112 (unlike Path's, it never raises)
        raise BadInput("It is a folder, not a file.")
    try:
        # Opening a named pipe in the usual way waits for ever if nothing writes to it.
        with open(path, "rb", opener=lambda name, how: os.open(name, how | _NO_WAITING)) as file:
            if sys.platform != "win32":
                if stat.S_ISFIFO(os.fstat(file.fileno()).st_mode):
                    select.select([file], [], [], _SECONDS_FOR_A_WRITER)
                os.set_blocking(file.fileno(), True)
            data = file.read(MOST_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise BadInput("There is no such file.") from None
    except OSError as error:
        # Windows says this of a name that it can't hold, such as `*.avf`.
        if error.errno == errno.EINVAL and not os.path.lexists(path):
            raise BadInput("There is no such file.") from None
        raise BadInput(f"It can't be read: {_cause(error)}.") from None
    return _checked(data)


def read_standard_input() -> bytes:
    try:
        data = sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
    except OSError as error:
        raise BadInput(f"It can't be read: {_cause(error)}.") from None
    return _checked(data)


def check_target(path: Path, *, force: bool) -> None:
    try:
        if not path.parent.is_dir():
            raise BadInput(f"There is no folder {printable(str(path.parent))}.")
        if path.exists() and not path.is_file():
            raise BadInput("It is a folder." if path.is_dir() else "It is not an ordinary file.")
    except OSError as error:
        raise _unwritable(error) from None
    if os.path.lexists(path) and not force:
        raise _taken()


def write_file(path: Path, data: bytes, *, force: bool) -> None:
    # Writing through a link keeps the link.
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".minesweeper-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if force:
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)
        else:
            _publish_if_free(draft, target)
    except OSError as error:
        raise _unwritable(error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _publish_if_free(draft: Path, target: Path) -> None:
    """A hard link, unlike a rename, fails if the name was taken in the meantime."""
    try:
        os.link(draft, target)
    except OSError:
        if os.path.lexists(target):
            raise _taken() from None
        draft.rename(target)  # Some file systems have no hard links.


def _checked(data: bytes) -> bytes:
    if not data:
        raise BadInput("It is empty.")
    if len(data) > MOST_BYTES:
        raise BadInput(f"It is too large: the limit is {MOST_BYTES // 1_000_000} MB.")
    return data


def _taken() -> BadInput:
    return BadInput("It already exists. Add --force to replace it.")


def _unwritable(error: OSError) -> MinesweeperError:
    return MinesweeperError(f"It can't be written: {_cause(error)}.")


def _cause(error: OSError) -> str:
    return (error.strerror or type(error).__name__).lower()
