"""What the text around a grid says about it: its size, and how many mines it has."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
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
_LEFT = (
    r"(?:left|remain(?:s|ing)?|more|un(?:flagged|marked|discovered)|to\ (?:go|find|flag)"
    r"|not\ (?:yet\ )?(?:flagged|marked|found)"
    r"|(?:not\ counting|not\ including|excluding|besides|plus)\ (?:\w++\ )?flag(?:s|ged)?)"
)
_MINES, _COUNT = r"(?:mine|bomb|flag)s?", r"(-?[0-9]{1,5})\b"
_ARE = r"(?:(?:is|are|still)\s++){0,2}"
_REMAINING = re.compile(
    rf"""\b(?:{_LEFT}[\s_-]*+(?:(?:number|count)\ of\ )?{_MINES}
        | {_MINES}[\s_(-]*+{_ARE}{_LEFT}\)?) "? \s*+ [:=]? [\s,;]*+ {_COUNT}
    | \b{_LEFT} \s*+ [:=] \s*+ {_COUNT}
    | (?<![\w-]){_COUNT} \s++ (?:{_MINES}[\s(]++{_ARE}{_LEFT} | {_LEFT}\s++{_MINES})
        \b (?!\s*+[:=])
    | \bmines \s*+ [:=] \s*+ {_COUNT} [\s(]++ {_ARE}{_LEFT} \b
        (?![\s:=]*+(?:[0-9]|{_MINES}))""",
    re.IGNORECASE | re.VERBOSE,
)
_ABOUT_FLAGS = re.compile(rf"\b{_LEFT}\b", re.IGNORECASE)
# In "4 of 5", the 5 is the total, whether the 4 are left or found.
_OF = r"[0-9]{1,5} (?:out )?of (?:the )?([0-9]{1,5})\b"
_KEYED_PART = re.compile(rf"\b(?:mines|bombs)\s*+[:=]\s*+{_OF}", re.IGNORECASE)
_WORDED_PART = re.compile(rf"\b{_OF} (?:mine|bomb)s\b(?!\s*+[:=])", re.IGNORECASE)
_MEANINGS = {
    **dict.fromkeys(("mine", "bomb"), "a mine"),
    **dict.fromkeys(("safe", "empty", "clear", "no mine", "none"), "empty"),
    **dict.fromkeys(("hidden", "unknown", "covered", "unopened"), "hidden"),
    "flag": "a flag",
}
_MEANING, _SYMBOL = "|".join(_MEANINGS), r"""["']?(-1|[^\s"',;])["']?"""
_LEGEND = re.compile(
    rf"""(?<![^\s,;(]){_SYMBOL}
        (?:\ ?=\ ? | (?<![a-z]{{2}}\ .):\ ? | \ (?:is|are|means|marks|for)\ )
        (?:an?\ )? ({_MEANING})s?\b (?!\ ?[:=])
    | \b({_MEANING}) (?:\ ?[:=]\ ? | \ is\ ) {_SYMBOL} (?![^\s,;.)])""",
    re.VERBOSE,
)
_NUMBER = "[1-9][0-9]{0,4}"
_GAP = r"(?:[x\u00d7]| [x\u00d7] |[\s,;|\"]++)"
_BARE_NUMBERS = re.compile(
    rf"[\s,;|\"]*+{_NUMBER}(?:{_GAP}{_NUMBER}(?:(?:/|{_GAP}){_NUMBER})?)?[\s,;|\"]*+", re.IGNORECASE
)
_BY = re.compile(r"(?<![\w.])([1-9][0-9]{0,2})\s?(?:x|\u00d7|by)\s?([1-9][0-9]{0,2})(?![0-9])")
_SIZE_KEY = re.compile(r"\bsize\s*+[:=]\s*+([0-9]{1,3})[\s,;]++([0-9]{1,3})\b")
_SIDES = {"row": "rows|height", "column": "columns|cols|width"}
_SIZE_WORDS = {
    *("x", "by", "size", "board", "grid", "field", "mines", "with", "minesweeper", *LEVELS),
    *("my", "the", "this", "is", "has", "and", "puzzle", "position", "custom"),
    *("rows", "columns", "cols"),
}
_LONGEST_STATEMENT = 2000


class Total(NamedTuple):
    mines: int
    after_flags: bool = False
    """Whether it counts only the mines that are left when the flags are taken away."""
    unclear: Line | None = None
    """The total's line, if it has a word such as "left" in a phrase that we don't know."""


def is_printed(text: str) -> bool:
    """Whether it has the counters that the typed game prints above a board."""
    return bool(re.search(r"Mines: [0-9]+  Flags: [0-9]+", text))


def bare_numbers(line: Line) -> tuple[int, ...]:
    """Give the numbers of a line such as `5 6`, `10` or `30x16x99`. Other lines give none."""
    if not _BARE_NUMBERS.fullmatch(line.text):
        return ()
    return tuple(map(int, re.findall("[0-9]+", line.text)))


def stated_total(lines: Sequence[Line], rows: Sequence[Line]) -> Total | None:
    """Find the number of mines that the text states, if it states one.

    `Mines: 10` is surest, then `Remaining mines: 4`, and last a title such as `10 mines`.
    """
    total, remaining, loose, unclear = None, set(), set(), None
    numbers = {row.number for row in rows}
    for line in lines:
        text = _WORDED_PART.sub(r"(\1 mines)", _KEYED_PART.sub(r"; Mines: \1,", line.text))
        says_of = text != line.text
        left = list(_REMAINING.finditer(text))
        remaining |= {int(match[match.lastindex or 0]) for match in left}
        text = _REMAINING.sub("", text) if left else text
        titled = [] if line.number in numbers else list(_LOOSE_TOTAL.finditer(text))
        loose |= {int(match[match.lastindex or 0]) for match in titled}
        if (titled or TOTAL.search(text)) and _ABOUT_FLAGS.search(text) and not says_of:
            unclear = line
        if not (match := TOTAL.search(text)):
            continue
        if not (number := _WHOLE_NUMBER.fullmatch(match[1])):
            raise line.fault(f"{quoted(match[1])} is not a number of mines.")
        stated = int(number[1].replace(",", ""))
        if total not in (None, stated):
            raise line.fault(f"This says {stated} mines, but an earlier line says {total}.")
        total = stated
    if total is not None:
        return Total(total, unclear=unclear)
    counts = remaining or loose
    return Total(min(counts), bool(remaining), unclear) if len(counts) == 1 else None


def stated_meanings(lines: Sequence[Line], rows: Sequence[Line]) -> dict[str, str]:
    """Read a legend such as `0 = mine, 1 = safe`, as a meaning for each lower-case symbol."""
    return {
        match[1] or match[4]: _MEANINGS[match[2] or match[3]]
        for line in _around(lines, rows)
        for match in _LEGEND.finditer(line.text.lower())
    }


def states_size(lines: Sequence[Line], rows: Sequence[Line], cols: int) -> bool:
    """Whether the text states these rows' size. Below them, a bare `2,3` is taken for a move."""
    sizes = (_size(line, bare=line.number < rows[0].number) for line in _around(lines, rows))
    return sorted((len(rows), cols)) in map(sorted, sizes)


def check_size(lines: Sequence[Line], grid: Sequence[Line], cols: int) -> None:
    """Refuse the rows of `grid` if another line states a size that fits in neither order."""
    rows, around = len(grid), _around(lines, grid)
    lone = [line for line in around if line.number < grid[0].number and line.squares.isdigit()]
    sides = [side for line in lone for side in bare_numbers(line)]
    # A square board needs only one side, so the other number may be anything.
    if len(lone) == len(sides) > 1 and not (rows == cols and rows in sides):
        around.insert(0, Line(lone[0].number, f"{sides[0]} {sides[1]}"))
    for line in around:
        size = _size(line, bare=line.number < grid[0].number)
        if said := next(_misfits(line.text.lower(), size, rows, cols), ""):
            found = f"{counted(rows, 'row')} of {counted(cols, 'square')}"
            raise line.fault(f"This says {said}, but the board has {found}.")


def _around(lines: Sequence[Line], rows: Sequence[Line]) -> list[Line]:
    """Pick the lines that may speak of these rows. What follows a prompt does not."""
    below = (line for line in lines if line.number > rows[-1].number)
    around = [line for line in lines if line.number < rows[0].number]
    around += takewhile(lambda line: ">" not in line.text, below)
    return [line for line in around if len(line.text) <= _LONGEST_STATEMENT]


def _size(line: Line, *, bare: bool) -> tuple[int, ...]:
    text = line.text.lower()
    if worded := _BY.search(text) or _SIZE_KEY.search(text):
        return tuple(map(int, worded.groups()))
    return bare_numbers(line)[:2] if bare else ()


def _misfits(text: str, size: tuple[int, ...], rows: int, cols: int) -> Iterator[str]:
    # A title may speak of "a 2x2 block" or "the top 2 rows", which is not the board's size.
    only_size = set(re.findall(r"[^\W\d_]+", text)) <= _SIZE_WORDS
    if len(size) == 2 and sorted(size) != sorted((rows, cols)):
        bracketed = re.search(rf"\({_BY.pattern}[,)]", text)
        if only_size or bracketed or {rows, cols} & set(size):
            yield f"the size is {size[0]} by {size[1]}"
    both = "row" in text and "col" in text
    for (noun, keys), length in zip(_SIDES.items(), (rows, cols), strict=True):
        said = re.search(rf"\b(?:{keys})\s*+[:=]\s*+([0-9]{{1,9}})\b", text)
        if not said and (both or only_size):
            said = re.search(rf"\b([0-9]{{1,9}})\s++(?:{keys})\b", text)
        if said and int(said[1]) != length:
            yield counted(int(said[1]), noun)
