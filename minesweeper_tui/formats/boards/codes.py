"""Finding a board in pasted text: a share code or message, a game ID, or a link."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.race import Finish
from minesweeper_tui.engine.wording import quoted
from minesweeper_tui.formats.boards.link import parse_link
from minesweeper_tui.formats.boards.share_code import parse_code
from minesweeper_tui.formats.boards.share_message import starts_message, told_fair, told_finish
from minesweeper_tui.formats.boards.tatham import parse_game_id
from minesweeper_tui.formats.text_rows import plain

_SHARE_CODE = re.compile(r"ms[0-9][^./\\]*|ms", re.IGNORECASE)
_GAME_ID = re.compile(r"[0-9]+(?:x[0-9]+)?(?:[an][a-z0-9]*)?(?::[^./\\]*|#\w+)", re.IGNORECASE)
_LINK = re.compile(r"(?:^|[?&])(?:b=[0-9]|m=[0-9a-v]++&)", re.IGNORECASE)
_IN_TEXT = re.compile(
    r"\b(?:ms[0-9][0-9a-z]{3}|[0-9]{1,3}x[0-9]{1,3}(?:n[0-9]{1,5})?a?(?::[0-9a-z]|#[0-9])"
    r"|[0-9]{1,3}(?:n[0-9]{1,5})?a?:(?:[0-9]{1,3},[0-9]{1,3},|[mu][0-9a-f]{4}))",
    re.IGNORECASE,
)
# A share code may be broken anywhere, even in its prefix, with quote marks at each break.
_BROKEN_PREFIX = re.compile(r"(?<![0-9a-z])m[\W_]{0,9}s[\W_]{0,9}[12]", re.IGNORECASE)
_WRAPPED_WORDS = re.compile(r"[0-9a-z:,#?&;=\s]+", re.IGNORECASE)
_QUOTE_MARKS = re.compile(r"(?<=\s)>")
_LABEL = re.compile(r"^(?:share)?code:", re.IGNORECASE)
_ADDRESS = re.compile(r"https?://[^#]*#")
_WRAPPING = "\"'`<>()*.\u2018\u2019\u201c\u201d"
_LONGEST_CODE = 20_000
_MOST_PIECES = 1_000
_MOST_TRIES = 20
_LINK_NOTE = "Read as a LlamaSweeper or PTT link."


class Given(NamedTuple):
    """A board that someone gave us."""

    board: Board
    rival: Finish | None = None
    """How the sender's game ended, if it came in a share message."""
    fair: bool = False
    """Whether it was played by the fair rules."""
    note: str = ""
    """How it was read, if its notation isn't ours."""


def is_code(text: str) -> bool:
    """Whether all of this was meant as a code or a link, sound or not."""
    word = _bare(text)
    return bool(_SHARE_CODE.fullmatch(word) or _GAME_ID.fullmatch(word) or _LINK.search(text))


def holds_code(text: str) -> bool:
    if _IN_TEXT.search(text) or _LINK.search(text):
        return True
    return len(text) < 2 * _LONGEST_CODE and (is_code(text) or is_message(text))


def is_message(text: str) -> bool:
    """Whether it has the beginning of a share message, or a sound share code among other words."""
    return starts_message(text) or bool(_sound_share_codes(plain(text)))


def find_code(text: str) -> Given:
    """Read the one code in a text. It may be wrapped or quoted, and have words around it."""
    text = _QUOTE_MARKS.sub(" ", plain(text))
    if sound := _sound_share_codes(text):
        board, start, end = sound[0]
        others = [match for match in _code_starts(text) if not start <= match.start() < end]
        # Talk of "ms1xyz" is no second code, but a game ID is.
        if len(sound) > 1 or any(match[0][0].isdigit() for match in others):
            raise _several()
        return Given(board, told_finish(text[:start]), told_fair(text[:start]))
    if link := _LINK.search(text):
        board, end = _code_at(text, link.start(), parse_link)
        if _LINK.search(text, end):
            raise _several()
        return Given(board, note=_LINK_NOTE)
    found = _code_starts(text)
    if not found and starts_message(text):
        raise BadInput("This message is cut short: its code, which starts with ms, is missing.")
    if not found or is_code(text):
        return Given(_parse_word(text))
    board, end = _code_at(text, found[0].start(), _parse_word)
    if any(match.start() >= end for match in found):
        raise _several()
    return Given(board)


def _code_starts(text: str) -> list[re.Match[str]]:
    return list(islice(_IN_TEXT.finditer(text), _MOST_PIECES))


def _several() -> BadInput:
    return BadInput("It has several codes. Keep only one.")


def _sound_share_codes(text: str) -> list[tuple[Board, int, int]]:
    """Find each share code that has a right checksum, as its board, its start and its end.

    The checksum rules out a false find, so the code may be broken anywhere.
    """
    found = []
    for prefix in islice(_BROKEN_PREFIX.finditer(text), _MOST_TRIES):
        start, code = prefix.start(), ""
        pieces = re.finditer("[0-9A-Za-z]+", text[start : start + 2 * _LONGEST_CODE])
        for piece in islice(pieces, _MOST_PIECES):
            code += piece[0]
            with suppress(BadInput):
                found.append((parse_code(code), start, start + piece.end()))
                break
    return found


def _code_at(text: str, start: int, parse: Callable[[str], Board]) -> tuple[Board, int]:
    """Join word after word until they parse. A code's size fixes its length, so only one can."""
    words = _WRAPPED_WORDS.match(text, start, start + 2 * _LONGEST_CODE)
    pieces = re.finditer(r"[^\s,]+", words[0] if words else "")
    for piece in islice(pieces, _MOST_PIECES):
        with suppress(BadInput):
            return parse(text[start : start + piece.end()]), start + piece.end()
    # The best guess at what was meant gives the best message. A new paragraph or an aside ends it.
    return parse(re.split(r"\n\n|\s\(", text[start:], maxsplit=1)[0]), len(text)


def _parse_word(text: str) -> Board:
    word = _bare(text)
    if len(word) > _LONGEST_CODE:
        raise BadInput(f"No code is longer than {_LONGEST_CODE:,} characters.")
    if _GAME_ID.match(word):
        return parse_game_id(word)
    if _SHARE_CODE.match(word):
        return parse_code(word)
    raise BadInput(
        f"{quoted(text.strip())} is not a share code, which starts with ms, "
        "a game ID from Simon Tatham's Mines, or a link to a board."
    )


def _bare(text: str) -> str:
    word = _LABEL.sub("", "".join(plain(text).split())).strip(_WRAPPING)
    if address := _ADDRESS.match(word):
        escaped = word[address.end() :]
        return re.sub("%([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), escaped)
    return word
