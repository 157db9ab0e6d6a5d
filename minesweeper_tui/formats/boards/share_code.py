"""Our share code: a board in one word. Codes are kept for ever, so their forms must never change.

    ms1  body  check             the ordinary board
    ms2  letter  body  check     a variant, by its letter

The body is one integer in base 32, lowest digit first. From its lowest bit it holds the rows, the
columns, the mine count, the start square, and the layout's rank among all with that many mines.
The first three fix the length, so a cut code can't pass. The check is a CRC-32, which catches
every wrong character and every swap of two neighbours.
"""

from math import comb
from zlib import crc32

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.variants import VARIANTS
from minesweeper_tui.engine.wording import quoted
from minesweeper_tui.formats.limits import checked_board, checked_shape, safe_start

_PREFIX, _VARIANT_PREFIX = "ms1", "ms2"
_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"  # no i, l, o or u, which are easily misread
_TO_PYTHON_DIGITS = str.maketrans(_DIGITS, "0123456789abcdefghijklmnopqrstuv")
_CHECK_LENGTH = 7
_SIDE_VALUES = 256
_DAMAGED = "This share code is mistyped or cut short. Copy the whole of it again."


def write_code(board: Board) -> str:
    level, start = board.level, safe_start(board)
    places = {row * level.cols + col for row, col in board.mines}
    field = 1 << level.area.bit_length()
    number = _rank(places, level.area)
    number = number * field + (start.row * level.cols + start.col + 1 if start else 0)
    number = number * field + len(places)
    number = (number * _SIDE_VALUES + level.cols) * _SIDE_VALUES + level.rows
    text = _prefix(level.variant) + _spelled(number, _body_length(level.area, len(places)))
    return text + _check(text)


def parse_code(text: str) -> Board:
    variant, body = _checked_body("".join(text.split()).lower())
    number = int(body[::-1].translate(_TO_PYTHON_DIGITS), len(_DIGITS))
    number, rows = divmod(number, _SIDE_VALUES)
    number, cols = divmod(number, _SIDE_VALUES)
    area = rows * cols
    number, count = divmod(number, 1 << area.bit_length())
    rank, start = divmod(number, 1 << area.bit_length())
    if rank >= comb(area, count) or len(body) != _body_length(area, count):
        raise BadInput(_DAMAGED)
    shape = checked_shape(rows, cols, variant)
    mines = shape.of(Square(*divmod(place, cols)) for place in _places(rank, area, count))
    return checked_board(mines, Square(*divmod(start - 1, cols)) if start else None)


def _prefix(variant: str | None) -> str:
    return _VARIANT_PREFIX + VARIANTS[variant].letter if variant else _PREFIX


def _checked_body(code: str) -> tuple[str | None, str]:
    if stray := code.lstrip(_DIGITS):
        raise BadInput(f"This share code is mistyped: no code has {quoted(stray[0])} in it.")
    text, check = code[:-_CHECK_LENGTH], code[-_CHECK_LENGTH:]
    for variant in (None, *VARIANTS):
        prefix = _prefix(variant)
        if prefix.startswith(code[: len(prefix)]):
            if len(text) <= len(prefix) or check != _check(text):
                raise BadInput(_DAMAGED)
            return variant, text.removeprefix(prefix)
    raise BadInput("This share code is mistyped, or needs a newer version of the game.")


def _check(text: str) -> str:
    return _spelled(crc32(text.encode()), _CHECK_LENGTH)


def _spelled(number: int, length: int) -> str:
    return "".join(_DIGITS[number >> 5 * place & 31] for place in range(length))


def _body_length(area: int, count: int) -> int:
    bits = 16 + 2 * area.bit_length() + (comb(area, count) - 1).bit_length()
    return (bits + 4) // 5


def _rank(places: set[int], area: int) -> int:
    """How many layouts come before this one, when a safe square sorts before a mine."""
    rank, left, layouts = 0, len(places), comb(area, len(places))
    for place in range(area):
        if_safe = layouts * (area - place - left) // (area - place)
        if place in places:
            rank, left, layouts = rank + if_safe, left - 1, layouts - if_safe
        else:
            layouts = if_safe
    return rank


def _places(rank: int, area: int, count: int) -> list[int]:
    """The inverse of `_rank`."""
    places: list[int] = []
    layouts = comb(area, count)
    for place in range(area):
        if_safe = layouts * (area - place - count + len(places)) // (area - place)
        if rank >= if_safe:
            places.append(place)
            rank, layouts = rank - if_safe, layouts - if_safe
        else:
            layouts = if_safe
    return places
