"""The table of formats. `--help` reads it, so it names each reader and writer but loads none."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any, Literal, NamedTuple

from minesweeper_tui.engine.wording import listed

AVF_MINES = {3: 10, 4: 40, 5: 99}  # by the level in its header
AVF_CUSTOM = 6
MVF_SIGNATURE = b"\x11Minesweeper Clone"
_OLD_MVF_HEADERS = (b"\x08\x08\0\x0a", b"\x10\x10\0\x28", b"\x1e\x10\0\x63")  # its three levels


class Format(NamedTuple):
    name: str
    holds: Literal["board", "position", "game"]
    suffixes: str
    module: str
    reader: str = ""
    writer: str = ""
    matches: Callable[[bytes], bool] | None = None
    """Whether some bytes are in this format, if it is a binary one."""

    def read(self, content: bytes | str) -> Any:
        return self._function(self.reader)(content)

    def write(self, value: object) -> bytes:
        written: bytes | str = self._function(self.writer)(value)
        return written.encode() if isinstance(written, str) else written

    def _function(self, name: str) -> Any:
        return getattr(import_module(f"minesweeper_tui.formats.{self.module}"), name)


def _is_rmv(data: bytes) -> bool:
    return data.startswith(b"*rmv")


def is_mbf(data: bytes) -> bool:
    """It has no signature, but its length and every mine must fit its header."""
    if len(data) < 6 or len(data) != 4 + 2 * int.from_bytes(data[2:4]):
        return False
    return max(data[4::2]) < data[0] and max(data[5::2]) < data[1]


def _is_avf(data: bytes) -> bool:
    """A level, that level's mines, and soon after them a summary in brackets."""
    if len(data) < 10 or data[5] not in (*AVF_MINES, AVF_CUSTOM):
        return False
    end = 6 + 2 * AVF_MINES.get(data[5], 2 + int.from_bytes(data[8:10]))
    return bool(re.search(rb"\[[0-9]\|[ -~]{8}", data[end : end + 64]))


def _is_mvf(data: bytes) -> bool:
    """An old one starts as an MBF board does, and goes on with an event at time 0."""
    if not data.startswith(_OLD_MVF_HEADERS):
        return data.startswith(MVF_SIGNATURE)
    events = 6 + 2 * data[3]
    return data[events : events + 1] == b"\0"


def _is_evf(data: bytes) -> bool:
    """It has no signature either, so each field of its header must be plausible."""
    if len(data) < 16 or data[0] > 4:
        return False
    header = data[3:] if data[0] >= 3 else data[2:]
    rows, cols, square_size = header[0], header[1], header[4]
    mines, mode = int.from_bytes(header[2:4]), int.from_bytes(header[5:7])
    return 0 < mines < rows * cols and square_size > 0 and (mode < 256 or mode == 0xFFFF)


# A file is in the first format that matches it, so those with the weakest signs come last.
FORMATS = (
    TEXT := Format("text", "board", ".txt", "boards.board_file", "parse_board", "write_board"),
    Format("an RMV replay", "game", ".rmv", "replays.rmv", "parse_rmv", matches=_is_rmv),
    Format("an MBF board", "board", ".mbf .abf", "boards.mbf", "parse_mbf", "write_mbf", is_mbf),
    Format("a position", "position", ".mine", "positions.mine_file", writer="write_mine_file"),
    Format("an AVF replay", "game", ".avf", "replays.avf", "parse_avf", matches=_is_avf),
    Format("an MVF replay", "game", ".mvf", "replays.mvf", "parse_mvf", matches=_is_mvf),
    Format("an EVF replay", "game", ".evf", "replays.evf", "parse_evf", "write_evf", _is_evf),
    RAWVF := Format("a RAWVF replay", "game", ".rawvf", "replays.rawvf", "parse_rawvf"),
    JSON := Format(
        "a saved game", "game", ".json", "replays.game_json", "parse_game", "write_game"
    ),
)
BY_SUFFIX = {suffix: row for row in FORMATS for suffix in row.suffixes.split()}
EXPORTS = {row.suffixes.split()[0]: row for row in FORMATS if row.writer}
EXPORT_SUFFIXES = listed(EXPORTS, "or")
GAME_SUFFIXES = listed(sorted(row.suffixes for row in FORMATS if row.holds == "game"), "or")
