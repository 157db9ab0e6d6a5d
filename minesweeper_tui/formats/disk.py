"""Reading a file, and writing one whole or not at all."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from minesweeper_tui.engine.errors import BadInput, MinesweeperError
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.formats.limits import MOST_BYTES, BadLine

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_LONGEST_NAME_SHOWN = 300


def encoding_of(data: bytes, among: Sequence[str] = ENCODINGS, otherwise: str = "utf-8") -> str:
    # Loading chardet would add a quarter to a launch, and plain ASCII has nothing to detect.
    if data.isascii() and b"\0" not in data:
        return "utf-8"
    import chardet

    return chardet.detect(data, include_encodings=among)["encoding"] or otherwise


def decode_text(data: bytes, encoding: str = "") -> str:
    """Every line end becomes `\\n`, and a byte that means nothing becomes U+FFFD."""
    return io.TextIOWrapper(io.BytesIO(data), encoding or encoding_of(data), "replace").read()


def read_file(path: str | None) -> bytes:
    """A path of None is standard input."""
    # Unlike Path's, these two never raise.
    if path is not None and not os.path.lexists(path):
        raise BadInput("There is no such file.")
    if path is not None and os.path.isdir(path):  # noqa: PTH112
        raise BadInput("It is a folder, not a file.")
    try:
        if path is None:
            data = sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
        else:
            with Path(path).open("rb") as file:
                data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"It can't be read: {_cause(error)}.") from None
    if not data:
        raise BadInput("It is empty.")
    if len(data) > MOST_BYTES:
        raise BadInput(f"It is too large: the limit is {MOST_BYTES // 1_000_000} MB.")
    return data


def check_target(path: Path, *, force: bool) -> None:
    try:
        if not path.parent.is_dir():
            raise BadInput(f"There is no folder {printable(str(path.parent))}.")
        if path.exists() and not path.is_file():
            raise BadInput("It is a folder." if path.is_dir() else "It is not an ordinary file.")
    except OSError as error:
        raise MinesweeperError(f"It can't be written: {_cause(error)}.") from None
    if os.path.lexists(path) and not force:
        raise BadInput("It already exists. Add --force to replace it.")


def write_file(path: Path, data: bytes) -> None:
    """A file that is replaced keeps its permissions, and a link stays a link."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".minesweeper-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise MinesweeperError(f"It can't be written: {_cause(error)}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def naming(file: str) -> Iterator[None]:
    """Put the file's name before the message of any error."""
    try:
        yield
    except MinesweeperError as error:
        if len(file) > _LONGEST_NAME_SHOWN:
            file = f"{file[:40]}...{file[-40:]}"
        name = printable(file) or '""'
        kind = BadInput if isinstance(error, BadInput) else MinesweeperError
        raise kind(f"{name}{',' if isinstance(error, BadLine) else ':'} {error}") from None


def _cause(error: OSError) -> str:
    return (error.strerror or type(error).__name__).lower()
