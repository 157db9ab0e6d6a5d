"""Reading and writing files. The content picks the format; a suffix only names a damaged file."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput, MinesweeperError
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.formats import disk
from minesweeper_tui.formats.boards import codes
from minesweeper_tui.formats.boards.board_file import parse_board
from minesweeper_tui.formats.boards.codes import Given
from minesweeper_tui.formats.boards.mbf import hex_bytes, parse_mbf
from minesweeper_tui.formats.boards.readings import A_POSITION
from minesweeper_tui.formats.boards.share_message import starts_message
from minesweeper_tui.formats.notation import json_object, metasweeper
from minesweeper_tui.formats.notation.statements import is_printed
from minesweeper_tui.formats.table import (
    BY_SUFFIX,
    EXPORT_SUFFIXES,
    EXPORTS,
    FORMATS,
    GAME_SUFFIXES,
    JSON,
    RAWVF,
    TEXT,
    Format,
    is_mbf,
)
from minesweeper_tui.formats.text import decode_text
from minesweeper_tui.formats.text_rows import BadLine

if TYPE_CHECKING:
    from minesweeper_tui.formats.positions.readings import Seen

_UNREAD = {
    b"PK\x03\x04": "It is a ZIP archive or an office document. Unpack it, or save it as text.",
    b"\x1f\x8b\x08": "It is compressed with gzip. Unpack it first.",
    b"\x89PNG": "It is a PNG picture, not a Minesweeper file.",
    b"\xff\xd8\xff": "It is a JPEG picture, not a Minesweeper file.",
}
_UNREAD_TEXTS = {
    "savefile:41:simon tatham": "It is a saved game from Simon Tatham's Puzzles, which is not "
    "supported. Open it in Mines, and copy the game ID from Game > Specific.",
    "{\\rtf": "It is rich text (RTF). Save it as plain text.",
}
_UNREAD_SUFFIXES = {
    ".evfs": "It is an EVFS collection of replays, which is not supported. Save one as EVF.",
}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
_RAWVF_SIGNS = re.compile(
    r"^[ \t]*+(?:rawvf_version|-?[0-9]++[.,][0-9]++[ \t]++[lr][cr][ \t])",
    re.MULTILINE | re.IGNORECASE,
)
_JSON_SIGNS = re.compile(r'^\{\s*(?:["}]|$)|"format":')
_LONGEST_NAME_SHOWN = 300
_RAWVF_HEAD = 300_000  # bytes; its first click may follow the largest board
_BOARD_ROW = re.compile(r"^(?=[ \t*]*+\.)[ \t.]*+\*[ \t.*]*+$", re.MULTILINE)
_LABELLED_ROWS = re.compile(r"^ *+1 *+:.*+\n *+2 *+:", re.MULTILINE)
_ARRAY = re.compile(r"[\s`]*+\[\s*+[\[\"]")
_HEX_NOTE = "Read as an MBF board, in hexadecimal."


def is_paste(text: str) -> bool:
    """Whether this was meant for `read_paste`, sound or not, rather than as a name."""
    if codes.is_code(text) or _is_pasted_grid(text) or is_mbf(hex_bytes(text)):
        return True
    return len(text.split()) > 1 and (codes.is_message(text) or bool(hex_bytes(text)))


def awaits_more(text: str) -> bool:
    """Whether these lines are only the start of a paste, for a prompt that gets one at a time."""
    if _ARRAY.match(text):
        return text.count("[") > text.count("]")
    if not starts_message(text):
        return metasweeper.is_unfinished(text)
    try:
        read_paste(text)
    except BadInput:
        return True
    return False


def read_paste(text: str) -> Given:
    """The board of a share code or message, a game ID, a link, or what another program copied."""
    return (
        _board_in_text(text) if _is_pasted_grid(text) or hex_bytes(text) else codes.find_code(text)
    )


def read_given(source: str) -> Given:
    """The board of a paste, or of a file in any format that has a layout. Nothing is open."""
    if not os.path.lexists(source):
        if is_paste(source):
            return read_paste(source)
        if re.fullmatch(r"[0-9A-Za-z\s]{12,}", source):
            with _naming(source):
                raise BadInput("There is no such file, and a share code would start with ms1.")
    with _naming(source):
        data = disk.read_file(source)
        found = _recognise(data, source)
        if found not in (TEXT, JSON):
            content = found.read(data if found.matches else decode_text(data))
            return Given(content if isinstance(content, Board) else content.board())
        text = decode_text(data)
        # What `generate --json` prints has no events, but has a code.
        if found is TEXT or ('"events"' not in text and codes.holds_code(text)):
            return _board_in_text(text)
        if rows := json_object.as_text(text):
            return parse_board(rows)
        return Given(_game(data, found).shared_board)


def read_position(source: str, mines: int | None = None) -> tuple[Seen, str]:
    """A position with its flags, and how it was read. A source of `-` is standard input."""
    # It brings the solver with it, which a launch with --board has no use for.
    from minesweeper_tui.formats.positions.position_file import parse_seen

    with _naming("standard input" if source == "-" else source):
        data = disk.read_standard_input() if source == "-" else disk.read_file(source)
        found = _recognise(data, source)
        if found is JSON and (rows := json_object.as_text(decode_text(data))):
            return parse_seen(rows, mines)
        if found is not TEXT:
            raise BadInput(f"It is {found.name}, not a position.")
        return parse_seen(decode_text(data), mines)


def read_game(path: str) -> Record:
    """A whole game, from a replay or our JSON. The engine accepts every event in it."""
    with _naming(path):
        data = disk.read_file(path)
        return _game(data, _recognise(data, path))


def check_export(path: Path, *, force: bool) -> bool:
    """Raise what `export_game` would for this path, or say if its format gives the mines away."""
    with _naming(str(path)):
        if path.suffix.lower() not in EXPORTS:
            raise BadInput(f"The suffix picks the format: use {EXPORT_SUFFIXES}.")
        disk.check_target(path, force=force)
    return EXPORTS[path.suffix.lower()].holds != "position"


def export_game(record: Record, path: Path, *, force: bool) -> None:
    check_export(path, force=force)
    with _naming(str(path)):
        disk.write_file(path, _exported(record, EXPORTS[path.suffix.lower()]), force=force)


@contextmanager
def _naming(source: str) -> Iterator[None]:
    """Put the file's name before the message of any error."""
    try:
        yield
    except MinesweeperError as error:
        if len(source) > _LONGEST_NAME_SHOWN:
            source = f"{source[:40]}...{source[-40:]}"
        name = printable(source) or '""'
        kind = BadInput if isinstance(error, BadInput) else MinesweeperError
        raise kind(f"{name}{',' if isinstance(error, BadLine) else ':'} {error}") from None


def _is_pasted_grid(text: str) -> bool:
    return bool(
        _ARRAY.match(text) or (_BOARD_ROW.search(text) and "\n" in text)
    ) or metasweeper.is_copied_board(text)


def _board_in_text(text: str) -> Given:
    """Rows can look like a code or like hexadecimal, so the likelier is tried first."""
    readers: list[Callable[[str], Given]] = [parse_board]
    if codes.holds_code(text) and not _BOARD_ROW.search(text):
        readers.insert(1 if _LABELLED_ROWS.search(text) else 0, codes.find_code)
    if data := hex_bytes(text):
        # Rows of 0 and 1 are hexadecimal too, but have no pairs side by side.
        in_pairs = re.search(r"\b\w\w[ ,]+\w\w\b", text) or len(text.split()) == 1
        likelier = in_pairs and (is_mbf(data) or not set(text) <= set("01\n"))
        readers.insert(0 if likelier else 1, lambda _: Given(parse_mbf(data), note=_HEX_NOTE))
    errors = []
    for read in readers:
        try:
            return read(text)
        except BadInput as error:
            errors.append(error)
    raise BadInput(A_POSITION) if is_printed(text) and "#" in text else errors[0]


def _game(data: bytes, found: Format) -> Record:
    if found.holds != "game":
        raise BadInput(f"It is {found.name}, not a game. Games are {GAME_SUFFIXES} files.")
    content = found.read(data if found.matches else decode_text(data))
    return content if isinstance(content, Record) else content.record()


def _exported(record: Record, target: Format) -> bytes:
    if target.holds == "position":
        moves = record.state().undo_stack
        return target.write((moves.back() if moves.board.over else moves).board)
    return target.write(record if target.holds == "game" else record.shared_board)


def _recognise(data: bytes, source: str) -> Format:
    """Raises `BadInput` for a format that we don't read, by name if it is a known one."""
    if found := next((row for row in FORMATS if row.matches and row.matches(data)), None):
        return found
    suffix, head = Path(source).suffix.lower(), decode_text(data[:4096])
    named = BY_SUFFIX.get(suffix, TEXT)
    # A few bytes of a cut binary file can pass for text.
    if not _CONTROL_CHARACTER.search(head) and (len(data) > 5 or not named.matches):
        head = head.lstrip().lower()
        if beginning := next(filter(head.startswith, _UNREAD_TEXTS), None):
            raise BadInput(_UNREAD_TEXTS[beginning])
        if _RAWVF_SIGNS.search(decode_text(data[:_RAWVF_HEAD])):
            return RAWVF
        is_json = _JSON_SIGNS.search(head) or (
            named is JSON and head.startswith(("{", "[")) and not _ARRAY.match(head)
        )
        return JSON if is_json else TEXT
    if signature := next(filter(data.startswith, _UNREAD), None):
        raise BadInput(_UNREAD[signature])
    if not named.matches:
        raise BadInput(_UNREAD_SUFFIXES.get(suffix, "It is not a board, a position or a replay."))
    return named
