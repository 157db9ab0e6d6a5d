"""Which format some bytes are in. The content decides; the suffix only names a damaged file."""

import re
from enum import Enum

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.formats.text import decode_text


class Format(Enum):
    """Each value is the format's name in a message."""

    TEXT = "text"
    MBF = "an MBF board"
    JSON = "a saved game"
    EVF = "an EVF replay"
    AVF = "an AVF replay"
    RMV = "an RMV replay"


_BINARY_SUFFIXES = {
    ".mbf": Format.MBF,
    ".abf": Format.MBF,
    ".evf": Format.EVF,
    ".avf": Format.AVF,
    ".rmv": Format.RMV,
}
_REPLAYS_READ = "The replays that can be read are EVF, AVF and RMV."
_MVF = f"It is an MVF replay, from Minesweeper Clone, which is not supported. {_REPLAYS_READ}"
_RAWVF = f"It is a RAWVF replay, which is not supported. {_REPLAYS_READ}"
_UNREAD_SUFFIXES = {
    ".mvf": _MVF,
    ".rawvf": _RAWVF,
    ".evfs": "It is an EVFS collection of replays, which is not supported. Save one as EVF.",
}
_UNREAD_BEGINNINGS = {
    b"\x11M": _MVF,
    b"PK\x03\x04": "It is a ZIP archive or an office document. Unpack it, or save it as text.",
    b"\x1f\x8b\x08": "It is compressed with gzip. Unpack it first.",
    b"\x89PNG": "It is a PNG picture, not a Minesweeper file.",
    b"\xff\xd8\xff": "It is a JPEG picture, not a Minesweeper file.",
}
_UNREAD_TEXTS = {
    "rawvf_version": _RAWVF,
    "savefile:41:simon tatham": (
        "It is a saved game from Simon Tatham's Puzzles, which is not supported. "
        "Open it in Mines, and copy the game ID from Game > Specific."
    ),
    "{\\rtf": "It is rich text (RTF). Save it as plain text.",
}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
_JSON_SIGNS = re.compile(r'^\{\s*(?:["}]|$)|"format":')
_AVF_SUMMARY = re.compile(rb"\[[0-9]\|[ -~]{8}")
AVF_MINES = {3: 10, 4: 40, 5: 99}  # by the level in its header
AVF_CUSTOM = 6


def recognise(data: bytes, suffix: str) -> Format:
    """Raises `BadInput` for a format that we don't read, by name if it is a known one."""
    suffix = suffix.lower()
    for found, matches in ((Format.RMV, _is_rmv), (Format.MBF, _is_mbf), (Format.AVF, _is_avf)):
        if matches(data):
            return found
    head = decode_text(data[:4096])
    # A few bytes of a cut binary file can pass for text.
    if not _CONTROL_CHARACTER.search(head) and (len(data) > 5 or suffix not in _BINARY_SUFFIXES):
        return _text_format(head.lstrip(), suffix)
    if _is_evf(data):
        return Format.EVF
    for beginning, message in _UNREAD_BEGINNINGS.items():
        if data.startswith(beginning):
            raise BadInput(message)
    if suffix in _BINARY_SUFFIXES:
        return _BINARY_SUFFIXES[suffix]
    raise BadInput(_UNREAD_SUFFIXES.get(suffix, "It is not a board, a position or a replay."))


def _text_format(head: str, suffix: str) -> Format:
    for beginning, message in _UNREAD_TEXTS.items():
        if head.lower().startswith(beginning):
            raise BadInput(message)
    is_json = _JSON_SIGNS.search(head) or (suffix == ".json" and head.startswith(("{", "[")))
    return Format.JSON if is_json else Format.TEXT


def _is_rmv(data: bytes) -> bool:
    return data.startswith(b"*rmv")


def _is_mbf(data: bytes) -> bool:
    """It has no signature, but its length and every mine must fit its header."""
    if len(data) < 6 or len(data) != 4 + 2 * int.from_bytes(data[2:4]):
        return False
    return max(data[4::2]) < data[0] and max(data[5::2]) < data[1]


def _is_avf(data: bytes) -> bool:
    """A level, that level's mines, and soon after them a summary in brackets."""
    if len(data) < 10 or data[5] not in (*AVF_MINES, AVF_CUSTOM):
        return False
    end = 6 + 2 * AVF_MINES.get(data[5], 2 + int.from_bytes(data[8:10]))
    return bool(_AVF_SUMMARY.search(data, end, end + 64))


def _is_evf(data: bytes) -> bool:
    """It has no signature either, so each field of its header must be plausible."""
    if len(data) < 16 or data[0] > 4:
        return False
    header = data[3:] if data[0] >= 3 else data[2:]
    rows, cols, square_size = header[0], header[1], header[4]
    mines, mode = int.from_bytes(header[2:4]), int.from_bytes(header[5:7])
    return 0 < mines < rows * cols and square_size > 0 and (mode < 256 or mode == 0xFFFF)
