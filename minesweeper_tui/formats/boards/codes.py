"""Telling a share code from a game ID, and finding either in pasted text."""

import re
from itertools import islice

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.wording import quoted
from minesweeper_tui.formats.boards.share_code import parse_code
from minesweeper_tui.formats.boards.tatham import parse_game_id
from minesweeper_tui.formats.text_rows import plain

_SHARE_CODE = re.compile(r"ms[0-9][^./\\]*|ms", re.IGNORECASE)
_GAME_ID = re.compile(r"[0-9]+(?:x[0-9]+)?(?:[an][a-z0-9]*)?[:#][^./\\]*", re.IGNORECASE)
_IN_TEXT = re.compile(
    r"\b(?:ms[0-9][0-9a-z]{3}|[0-9]{1,3}x[0-9]{1,3}(?:n[0-9]{1,5})?a?(?::[0-9a-z]|#[0-9])"
    r"|[0-9]{1,3}(?:n[0-9]{1,5})?a?:(?:[0-9]{1,3},[0-9]{1,3},|[mu][0-9a-f]{4}))",
    re.IGNORECASE,
)
_WRAPPED_WORDS = re.compile(r"[0-9a-z:,#\s]+", re.IGNORECASE)
_LABEL = re.compile(r"^(?:share)?code:", re.IGNORECASE)
_LINK = re.compile(r"https?://[^#]*#")
_WRAPPING = "\"'`<>()*.\u2018\u2019\u201c\u201d"
_LONGEST_CODE = 20_000
_MOST_PIECES = 1_000


def is_code(text: str) -> bool:
    """Whether this was meant as a code, sound or not."""
    word = _bare(text)
    return bool(_SHARE_CODE.fullmatch(word) or _GAME_ID.fullmatch(word))


def holds_code(text: str) -> bool:
    return bool(_IN_TEXT.search(text)) or (len(text) < 2 * _LONGEST_CODE and is_code(text))


def parse_any_code(text: str) -> Board:
    word = _bare(text)
    if len(word) > _LONGEST_CODE:
        raise BadInput(f"No code is longer than {_LONGEST_CODE:,} characters.")
    if _GAME_ID.match(word):
        return parse_game_id(word)
    if _SHARE_CODE.match(word):
        return parse_code(word)
    raise BadInput(
        f"{quoted(text.strip())} is not a share code, which starts with ms1, "
        "or a game ID from Simon Tatham's Mines."
    )


def find_code(text: str) -> Board:
    """The board of the one code in a text. It may be wrapped, and have other words around it."""
    text = plain(text)
    found = list(islice(_IN_TEXT.finditer(text), _MOST_PIECES))
    if not found:
        return parse_any_code(text)
    board, end = _code_at(text, found[0].start())
    if any(match.start() >= end for match in found):
        raise BadInput("It has several codes. Keep one to a file.")
    return board


def _code_at(text: str, start: int) -> tuple[Board, int]:
    """Both kinds of code know their own length, so at most one run of words can be right."""
    words = _WRAPPED_WORDS.match(text, start, start + 2 * _LONGEST_CODE)
    pieces = re.finditer(r"[^\s,]+", words[0] if words else "")
    for piece in islice(pieces, _MOST_PIECES):
        end = start + piece.end()
        try:
            return parse_any_code(text[start:end]), end
        except BadInput:
            continue
    # The first paragraph is the best guess at what was meant, and so gives the best message.
    return parse_any_code(text[start:].partition("\n\n")[0]), len(text)


def _bare(text: str) -> str:
    word = _LABEL.sub("", "".join(plain(text).split())).strip(_WRAPPING)
    if link := _LINK.match(word):
        return re.sub("%([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), word[link.end() :])
    return word
