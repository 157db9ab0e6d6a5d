"""What the text around a grid says about it: its size, and how many mines it has."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from minesweeper_tui.engine.level import LEVELS
from minesweeper_tui.engine.wording import counted, quoted
from minesweeper_tui.formats.text_rows import Line

COUNTERS = re.compile(r"\b(?:mines|flags)\s*+[:=].*", re.IGNORECASE)
TOTAL = re.compile(r"\b(?:mines|bombs)\"?\s*+[:=][\s,;]*+(\S*)", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"([0-9]{1,9}|[0-9]{1,3},[0-9]{3})[.)\"]?[,;\"]*")
_LOOSE_TOTAL = re.compile(
    r"(?<![\w.,-])([0-9]{1,5})\s++(?:mine|bomb)s?\b|^\W*+(?:mines|bombs|total)\W++([0-9]{1,5})\W*+$"
    r"|\b[0-9]{1,3}[x\u00d7][0-9]{1,3}[x\u00d7/]([0-9]{1,5})\b",
    re.IGNORECASE,
)
_LEFT = r"(?:left|remain(?:s|ing)?|unflagged|unmarked|undiscovered|to\ (?:go|find|flag))"
_MINES, _COUNT = r"(?:mine|bomb|flag)s?", r"(-?[0-9]{1,5})\b"
_REMAINING = re.compile(
    rf"""\b(?:{_LEFT}[\s_-]*+{_MINES} | {_MINES}[\s_(-]*+{_LEFT}\)?) "? \s*+ [:=]? [\s,;]*+ {_COUNT}
    | \b{_LEFT} \s*+ [:=] \s*+ {_COUNT}
    | (?<![\w-]){_COUNT} \s++ (?:{_MINES}\s++{_LEFT} | {_LEFT}\s++{_MINES}) \b (?!\s*+[:=])
    | \bmines \s*+ [:=] \s*+ {_COUNT} [\s(]++ {_LEFT} \b (?![\s:=]*+(?:[0-9]|{_MINES}))""",
    re.IGNORECASE | re.VERBOSE,
)
_NUMBER = "[1-9][0-9]{0,4}"
_GAP = r"(?:[x\u00d7]| [x\u00d7] |[\s,;|\"]++)"
_BARE_NUMBERS = re.compile(
    rf"[\s,;|\"]*+{_NUMBER}(?:{_GAP}{_NUMBER}(?:(?:/|{_GAP}){_NUMBER})?)?[\s,;|\"]*+", re.IGNORECASE
)
_BY = re.compile(r"(?<![\w.])([1-9][0-9]{0,2})\s?(?:x|\u00d7|by)\s?([1-9][0-9]{0,2})(?![0-9])")
_SIZE_KEY = re.compile(r"\bsize\s*+[:=]\s*+([0-9]{1,3})[\s,;]++([0-9]{1,3})\b")
_SIDES = {"row": "rows|height", "column": "columns|cols|width"}
_SIZE_WORDS = {"x", "by", "size", "board", "grid", "field", "mines", "with", "minesweeper", *LEVELS}
_LONGEST_STATEMENT = 2000


class Total(NamedTuple):
    mines: int
    after_flags: bool = False
    """Whether it counts only the mines that are left when the flags are taken away."""


def is_printed(text: str) -> bool:
    """Whether it has the counters that the typed game prints above a board."""
    return bool(re.search(r"Mines: [0-9]+  Flags: [0-9]+", text))


def bare_numbers(line: Line) -> tuple[int, ...]:
    """Those of a line such as `5 6`, `10` or `30x16x99`, which may be a size or a total."""
    if not _BARE_NUMBERS.fullmatch(line.text):
        return ()
    return tuple(map(int, re.findall("[0-9]+", line.text)))


def stated_total(lines: Sequence[Line], rows: Sequence[Line]) -> Total | None:
    """`Mines: 10` is surest, then `Remaining mines: 4`, and last a title such as `10 mines`."""
    total, remaining, loose = None, set(), set()
    numbers = {row.number for row in rows}
    for line in lines:
        left = list(_REMAINING.finditer(line.text))
        remaining |= {int(match[match.lastindex or 0]) for match in left}
        text = _REMAINING.sub("", line.text) if left else line.text
        if line.number not in numbers:
            loose |= {int(match[match.lastindex or 0]) for match in _LOOSE_TOTAL.finditer(text)}
        if not (match := TOTAL.search(text)):
            continue
        if not (number := _WHOLE_NUMBER.fullmatch(match[1])):
            raise line.fault(f"{quoted(match[1])} is not a number of mines.")
        stated = int(number[1].replace(",", ""))
        if total not in (None, stated):
            raise line.fault(f"This says {stated} mines, but an earlier line says {total}.")
        total = stated
    if total is not None:
        return Total(total)
    counts = remaining or loose
    return Total(min(counts), after_flags=bool(remaining)) if len(counts) == 1 else None


def check_size(lines: Sequence[Line], grid: Sequence[Line], cols: int) -> None:
    """The rows of `grid` must have any size that the other lines state, in either order."""
    rows, first, last = len(grid), grid[0], grid[-1]
    around = [line for line in lines if line.number < first.number]
    around += [line for line in lines if line.number > last.number and ":" in line.text]
    for line in around:
        if len(line.text) <= _LONGEST_STATEMENT and (said := next(_misfits(line, rows, cols), "")):
            found = f"{counted(rows, 'row')} of {counted(cols, 'square')}"
            raise line.fault(f"This says {said}, but the board has {found}.")


def _misfits(line: Line, rows: int, cols: int) -> Iterator[str]:
    text = line.text.lower()
    worded = _BY.search(text) or _SIZE_KEY.search(text)
    size = bare_numbers(line)[:2] or (tuple(map(int, worded.groups())) if worded else ())
    if len(size) == 2 and sorted(size) != sorted((rows, cols)):
        # A title may speak of "a 2x2 block", which is not the board's size.
        only_size = set(re.findall(r"[^\W\d_]+", text)) <= _SIZE_WORDS
        if only_size or {rows, cols} & set(size):
            yield f"the size is {size[0]} by {size[1]}"
    both = "row" in text and "col" in text
    for (noun, keys), length in zip(_SIDES.items(), (rows, cols), strict=True):
        said = re.search(rf"\b(?:{keys})\s*+[:=]\s*+([0-9]{{1,9}})\b", text)
        if not said and both:
            said = re.search(rf"\b([0-9]{{1,9}})\s++(?:{keys})\b", text)
        if said and int(said[1]) != length:
            yield counted(int(said[1]), noun)
