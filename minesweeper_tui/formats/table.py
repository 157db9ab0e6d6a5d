"""The table of formats, and telling which one a file is in."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.record import Record
from minesweeper_tui.formats.boards.board_file import write_board
from minesweeper_tui.formats.boards.mbf import is_mbf, parse_mbf, write_mbf
from minesweeper_tui.formats.disk import decode_text
from minesweeper_tui.formats.notation.lines import ARRAY_START
from minesweeper_tui.formats.positions.mine_file import write_last_position
from minesweeper_tui.formats.replays.avf import is_avf, parse_avf
from minesweeper_tui.formats.replays.evf import is_evf, parse_evf
from minesweeper_tui.formats.replays.evf_writer import write_evf
from minesweeper_tui.formats.replays.game_json import parse_game, write_game
from minesweeper_tui.formats.replays.mvf import is_mvf, parse_mvf
from minesweeper_tui.formats.replays.rawvf import is_rawvf, parse_rawvf
from minesweeper_tui.formats.replays.replay import Replay
from minesweeper_tui.formats.replays.rmv import is_rmv, parse_rmv


class Format(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    """The suffixes of the format's files. `export` writes the first."""
    matches: Callable[[bytes], bool] | None = None
    """Whether some bytes are in this format, if it is a binary one."""
    read_game: Callable[[bytes], Record | Replay] | None = None
    read_board: Callable[[bytes], Board] | None = None
    write: Callable[[Record], bytes] | None = None
    holds_variants: bool = False


TEXT = Format(
    "text",
    (".txt",),
    write=lambda game: write_board(game.shared_board).encode(),
    holds_variants=True,
)
MINE = Format("a position", (".mine",), write=lambda game: write_last_position(game).encode())
RAWVF = Format("a RAWVF replay", (".rawvf",), read_game=parse_rawvf)
JSON = Format(
    "a saved game",
    (".json",),
    read_game=lambda data: parse_game(decode_text(data)),
    write=lambda game: write_game(game).encode(),
    holds_variants=True,
)
# A file is in the first format that matches it, so those with the weakest signs come last.
FORMATS = (
    TEXT,
    Format("an RMV replay", (".rmv",), is_rmv, parse_rmv),
    Format(
        "an MBF board",
        (".mbf", ".abf"),
        is_mbf,
        read_board=parse_mbf,
        write=lambda game: write_mbf(game.shared_board),
    ),
    MINE,
    Format("an AVF replay", (".avf",), is_avf, parse_avf),
    Format("an MVF replay", (".mvf",), is_mvf, parse_mvf),
    Format("an EVF replay", (".evf",), is_evf, parse_evf, write=write_evf),
    RAWVF,
    JSON,
)
BY_SUFFIX = {suffix: row for row in FORMATS for suffix in row.suffixes}
WRITERS = {row.suffixes[0]: row.write for row in FORMATS if row.write}

# What people try and we don't read, by how it starts.
_OTHER_FILES = {
    b"PK\x03\x04": "It is a ZIP archive or an office document. Unpack it, or save it as text.",
    b"\x1f\x8b\x08": "It is compressed with gzip. Unpack it first.",
    b"\x89PNG": "It is a PNG picture, not a Minesweeper file.",
    b"\xff\xd8\xff": "It is a JPEG picture, not a Minesweeper file.",
}
_OTHER_TEXTS = {
    "savefile:41:simon tatham": "It is a saved game from Simon Tatham's Puzzles, which is not "
    "supported. Open it in Mines, and copy the game ID from Game > Specific.",
    "{\\rtf": "It is rich text (RTF). Save it as plain text.",
}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
_JSON_SIGNS = re.compile(r'^(?:(?:`++\w*+|//.*+)\s*+)?\{\s*(?:["}]|$)|"format":')


def recognise(data: bytes, file: str) -> Format:
    """Tell a file's format by its content. The suffix only decides for a damaged file."""
    if found := next((row for row in FORMATS if row.matches and row.matches(data)), None):
        return found
    suffix, head = Path(file).suffix.lower(), decode_text(data[:4096])
    named = BY_SUFFIX.get(suffix, TEXT)
    # A few bytes of a cut binary file can pass for text.
    if not _CONTROL_CHARACTER.search(head) and (len(data) > 5 or not named.matches):
        head = head.lstrip().lower()
        if beginning := next(filter(head.startswith, _OTHER_TEXTS), None):
            raise BadInput(_OTHER_TEXTS[beginning])
        if is_rawvf(data):
            return RAWVF
        damaged = named is JSON and head.startswith(("{", "[")) and not ARRAY_START.match(head)
        return JSON if damaged or _JSON_SIGNS.search(head) else TEXT
    if signature := next(filter(data.startswith, _OTHER_FILES), None):
        raise BadInput(_OTHER_FILES[signature])
    if suffix == ".evfs":
        raise BadInput(
            "It is an EVFS collection of replays, which is not supported. Save one as EVF."
        )
    if not named.matches:
        raise BadInput("It is not a board, a position or a replay.")
    return named
