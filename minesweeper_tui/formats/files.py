"""The one place that picks a format. Each format's module is imported when it is needed."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput, MinesweeperError
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import listed, printable
from minesweeper_tui.formats import disk
from minesweeper_tui.formats.boards import codes
from minesweeper_tui.formats.recognise import Format, recognise
from minesweeper_tui.formats.text import decode_text
from minesweeper_tui.formats.text_rows import BadLine

if TYPE_CHECKING:
    from minesweeper_tui.formats.replays.replay import Replay

_EXPORT_SUFFIXES = (".txt", ".mbf", ".mine", ".evf", ".json")
_LONGEST_NAME_SHOWN = 300
_BOARD_ROW = re.compile(r"^(?=[ \t*]*+\.)[ \t.]*+\*[ \t.*]*+$", re.MULTILINE)
_POSITION_ROW = re.compile(r"^[ \t0-9.F?]*+[#H][ \t0-9.F?#H]*+$", re.MULTILINE | re.IGNORECASE)


def read_code(text: str) -> Board:
    """The board of a share code, or of a game ID from Simon Tatham's Mines."""
    return codes.parse_any_code(text) if codes.is_code(text) else codes.find_code(text)


def read_board(source: str) -> Board:
    """The board of a code, or of a file in any format that has a layout. Nothing is open."""
    if not os.path.lexists(source):
        if codes.is_code(source):
            return read_code(source)
        if re.fullmatch(r"[0-9A-Za-z\s]{12,}", source):
            with _naming(source):
                raise BadInput("There is no such file, and a share code would start with ms1.")
    with _naming(source):
        data = disk.read_file(source)
        found = recognise(data, Path(source).suffix)
        if found is Format.MBF:
            from minesweeper_tui.formats.boards.mbf import parse_mbf

            return parse_mbf(data)
        if found not in (Format.TEXT, Format.JSON):
            return _replay(data, found).board()
        text = decode_text(data)
        # What `generate --json` prints has no events, but has a code.
        if found is Format.TEXT or ('"events"' not in text and codes.holds_code(text)):
            return _board_in_text(text)
        return _game(data, found).shared_board


def read_position(source: str, mines: int | None = None) -> tuple[Position, SquareSet]:
    """A position and its flagged squares. A source of `-` is standard input."""
    from minesweeper_tui.formats.positions.position_file import parse_flagged_position

    with _naming("standard input" if source == "-" else source):
        data = disk.read_standard_input() if source == "-" else disk.read_file(source)
        found = recognise(data, Path(source).suffix)
        if found is not Format.TEXT:
            raise BadInput(f"It is {found.value}, not a position.")
        text = decode_text(data)
        if _BOARD_ROW.search(text) and not re.search(r"#|^[ \t.*]*+[0-9]", text, re.MULTILINE):
            raise BadInput("It is a board file, which shows the mines, not a position.")
        return parse_flagged_position(text, mines)


def read_game(path: str) -> Record:
    """A whole game, from a replay or our JSON. The engine accepts every event in it."""
    with _naming(path):
        data = disk.read_file(path)
        return _game(data, recognise(data, Path(path).suffix))


def check_export(path: Path, *, force: bool) -> bool:
    """Raise what `export_game` would for this path, or say if its format gives the mines away."""
    with _naming(str(path)):
        if path.suffix.lower() not in _EXPORT_SUFFIXES:
            raise BadInput(f"The suffix picks the format: use {listed(_EXPORT_SUFFIXES, 'or')}.")
        disk.check_target(path, force=force)
    return path.suffix.lower() != ".mine"


def export_game(record: Record, path: Path, *, force: bool) -> None:
    check_export(path, force=force)
    with _naming(str(path)):
        disk.write_file(path, _exported(record, path.suffix.lower()), force=force)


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


def _board_in_text(text: str) -> Board:
    if not _BOARD_ROW.search(text):
        if codes.holds_code(text):
            return codes.find_code(text)
        if len(_POSITION_ROW.findall(text)) > 1:
            raise BadInput("It is a position, which doesn't say where the mines are. Try analyze.")
    from minesweeper_tui.formats.boards.board_file import parse_board

    return parse_board(text)


def _game(data: bytes, found: Format) -> Record:
    if found is Format.JSON:
        from minesweeper_tui.formats.replays.game_json import parse_game

        return parse_game(decode_text(data))
    if found in (Format.TEXT, Format.MBF):
        raise BadInput(f"It is {found.value}, not a game. Games are EVF, AVF, RMV or JSON files.")
    return _replay(data, found).record()


def _replay(data: bytes, found: Format) -> Replay:
    if found is Format.EVF:
        from minesweeper_tui.formats.replays.evf import parse_evf

        return parse_evf(data)
    if found is Format.AVF:
        from minesweeper_tui.formats.replays.avf import parse_avf

        return parse_avf(data)
    from minesweeper_tui.formats.replays.rmv import parse_rmv

    return parse_rmv(data)


def _exported(record: Record, suffix: str) -> bytes:
    if suffix == ".txt":
        from minesweeper_tui.formats.boards.board_file import write_board

        return write_board(record.shared_board).encode()
    if suffix == ".mbf":
        from minesweeper_tui.formats.boards.mbf import write_mbf

        return write_mbf(record.shared_board)
    if suffix == ".mine":
        from minesweeper_tui.formats.positions.mine_file import write_mine_file

        undo_stack = record.state().undo_stack
        return write_mine_file(
            (undo_stack.back() if undo_stack.board.over else undo_stack).board
        ).encode()
    if suffix == ".evf":
        from minesweeper_tui.formats.replays.evf_writer import write_evf

        return write_evf(record)
    from minesweeper_tui.formats.replays.game_json import write_game

    return write_game(record).encode()
