"""The board that someone gave us: pasted, or in a file of any format that has a layout."""

import os
import re
from collections.abc import Callable

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.record import Record
from minesweeper_tui.formats import disk
from minesweeper_tui.formats.boards import codes
from minesweeper_tui.formats.boards.board_file import parse_board
from minesweeper_tui.formats.boards.codes import Given
from minesweeper_tui.formats.boards.mbf import hex_bytes, is_mbf, parse_mbf
from minesweeper_tui.formats.boards.readings import A_POSITION
from minesweeper_tui.formats.boards.share_message import lacks_its_invitation, starts_message
from minesweeper_tui.formats.notation import json_object, metasweeper
from minesweeper_tui.formats.notation.lines import ARRAY_START
from minesweeper_tui.formats.notation.statements import is_printed
from minesweeper_tui.formats.table import JSON, recognise

_BOARD_ROW = re.compile(r"^(?=[ \t*]*+\.)[ \t.]*+\*[ \t.*]*+$", re.MULTILINE)
_LABELLED_ROWS = re.compile(r"^ *+1 *+:.*+\n *+2 *+:", re.MULTILINE)
_HEX_NOTE = "Read as an MBF board, in hexadecimal."


def is_paste(text: str) -> bool:
    """Whether this was meant for `read_paste`, sound or not, rather than as a name."""
    if codes.is_code(text) or _is_grid(text) or is_mbf(hex_bytes(text)):
        return True
    return len(text.split()) > 1 and (codes.is_message(text) or bool(hex_bytes(text)))


def awaits_more(text: str) -> bool:
    """Whether these lines are only the start of a paste, for a prompt that gets one at a time."""
    if ARRAY_START.match(text):
        return text.count("[") > text.count("]")
    if not starts_message(text):
        return metasweeper.is_unfinished(text)
    try:
        read_paste(text)
    except BadInput:
        return True
    return lacks_its_invitation(text)


def read_paste(text: str) -> Given:
    """Read a share code or message, a game ID, a link, or a board that was copied as text."""
    return _board_in_text(text) if _is_grid(text) or hex_bytes(text) else codes.find_code(text)


def read_given(source: str) -> Given:
    """Read the board from a paste, or from the file that `source` names. Nothing on it is open."""
    is_file = os.path.lexists(source)
    if not is_file and is_paste(source):
        return read_paste(source)
    with disk.naming(source):
        if not is_file and re.fullmatch(r"[0-9A-Za-z\s]{12,}", source):
            raise BadInput("There is no such file, and a share code would start with ms.")
        return _board_in_file(disk.read_file(source), source)


def _board_in_file(data: bytes, file: str) -> Given:
    found = recognise(data, file)
    if found.read_board:
        return Given(found.read_board(data))
    text = disk.decode_text(data)
    # What `generate --json` prints has no events, but has a code.
    if not found.read_game or (found is JSON and '"events"' not in text and codes.holds_code(text)):
        return _board_in_text(text)
    if found is JSON and (rows := json_object.as_text(text)):
        return parse_board(rows)
    game = found.read_game(data)
    if isinstance(game, Record):
        return Given(game.shared_board, fair=game.dealing.fair)
    return Given(game.board(), fair=game.fair is not None)


def _is_grid(text: str) -> bool:
    has_rows = "\n" in text and _BOARD_ROW.search(text.replace("`", ""))
    return bool(has_rows or ARRAY_START.match(text) or metasweeper.is_copied_board(text))


def _board_in_text(text: str) -> Given:
    """Read a text as rows, a code or hexadecimal. They can look alike, so the likeliest leads."""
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
