"""Taking a text's markup out, and finding the lines that may be rows.

A line that might be a damaged row is taken for one, and so reported: skipping it would quietly
give another board.
"""

import json
import re
from collections.abc import Sequence, Set
from itertools import groupby, islice

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import LONGEST_SIDE
from minesweeper_tui.engine.square import column_name
from minesweeper_tui.engine.wording import quoted
from minesweeper_tui.formats.limits import MOST_CHARACTERS, BadLine, check_count
from minesweeper_tui.formats.notation.statements import COUNTERS, bare_numbers
from minesweeper_tui.formats.text_rows import TWO_BOARDS, Alphabet, Line, all_lines

ARRAY_START = re.compile(r"\s*+(?:`++[a-z]*+\s*+)?\[\s*+[\[\"]")
# A word after a fence names a language, unless its letters could all be squares, as in ```xoox.
_LANGUAGE = re.compile(r"```(?![befhmoux]++\s)(?:[a-z]++|c\+\+|c#)(?=[ \t\r]*+\n)")
_FENCES_THAT_TOUCH = re.compile(r"^[^`\n]++`++[ \t\r]*+\n(?=[ \t]*+`++[^`\s])", re.MULTILINE)
# `# Text` but no legend, `#### Text ####`, or `#Text`.
_COMMENT = re.compile(
    r"\s*+(?:#{1,3}+\s++(?!=|is\b|means)|#++\s.*\s#++\s*+$|#[^\W\d_]{3,}+(?:\s|$))"
)
_MAY_STATE = re.compile(
    r"mine|bomb|total|left|remain|size|rows|col|width|height|safe|=|[0-9] ?[x\u00d7] ?[0-9]",
    re.IGNORECASE,
)
_SYMBOL_LETTERS = frozenset("befhmoux")
_LETTERS = [column_name(col) for col in range(LONGEST_SIDE)]
_PROSE = re.compile(r"> |^\s*[$>]\s*$|[0-9]{2}[-/:][0-9]{2}[-/:][0-9]")  # a prompt, or a date
RULE = re.compile(r"(?=.*(?:--|__))[-_|\s]++")
_FRAME = re.compile(r"[-_|\s]*+[+=~:\u2500-\u257f][-_|\s+=~:\u2500-\u257f]*+")
# An emoji digit is a plain one and two marks. Chats spell emoji by name, and hide them in ||.
_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_EMOJI = {name: str(number) for number, name in enumerate(_NAMES)} | {
    "bomb": "\U0001f4a3",
    "boom": "\U0001f4a5",
    "triangular_flag_on_post": "\U0001f6a9",
    "white_large_square": "\u2b1c",
    "black_large_square": "\u2b1b",
}
_EMOJI_NAME = re.compile(r":([a-z][a-z0-9_]*+):")
_EMOJI_DIGIT = re.compile(f":(?:{'|'.join(_NAMES)}):|\u20e3")
_SPOILER = re.compile(r"\|\|([^|\n]++)\|\|")
_PLAIN = str.maketrans("\u2502\u2503\u2551\u2212\u2013{}", "|||--[]", "\ufe0e\ufe0f\u20e3")
_VALUES = {"true": "1", "false": "0", "null": "?", "none": "?"}
_VALUE = re.compile(rf"\b(?:{'|'.join(_VALUES)})\b", re.IGNORECASE)
_INNER_ARRAY = re.compile(r"\[([^\[\]]*+)\]")
_ESCAPES = re.compile(r"(?:\\u[0-9A-Fa-f]{4})++")
_CELL = re.compile(r"[^\s,;|]+")
# Spreadsheets and NumPy write 1 as 1.0, 1. or 1.00e+00.
_POINT = re.compile(r"(?<![^\s,;\[])(-?[0-9]{1,2})(?:\.0*+|(?:\.0*+)?[eE]\+00)(?![^\s,;\]])")
_SIZE = re.compile(r"\s*+[1-9][0-9]{0,2} ?[x\u00d7] ?[1-9][0-9]{0,2}\s*+")
_MOVE = re.compile(r"[fc?]?(?:[a-z]{1,2}|[0-9]{1,3},)[0-9]{1,3}", re.IGNORECASE)
_TIME = re.compile(r"[0-9]{2}[/:][0-9]{2}")
# In a row that has one of these, a dot is a square and not a decimal point.
_DOT_AS_SQUARE = re.compile(r"(?<![0-9])\.|\.[1-9]|^(?=.*[#?F]).*\.(?!0)")
_OUR_SQUARES = re.compile(r"(?=.*[.#?])[*.#?F0-9]++")
_STRING = re.compile(r"""["']([^"'\n]*+)["']""")
_MOST_ROW_LINES = 2 * LONGEST_SIDE + 10  # with rules between them, labels and a size
_LONGEST_ROW = 20 * LONGEST_SIDE


def without_fences(text: str) -> str:
    """Take out the backticks that mark code in a chat, around a board, a row or a square."""
    if "`" not in text:
        return text
    text = _LANGUAGE.sub("", text)
    if touching := _FENCES_THAT_TOUCH.search(text):  # Nothing else would keep their rows apart.
        number = text.count("\n", 0, touching.end()) + 1
        raise BadLine(f"line {number}: {TWO_BOARDS}")
    return text.replace("`", "")


def without_comments(text: str) -> str:
    """Blank out `# comments` and their borders. One that may state a size, total or legend stays.

    A border is a lone `#` beside a comment, or two equal lines of `#` around some.
    """
    if "#" not in text:
        return text
    lines = [line.text for line in all_lines(text)]
    comments = {at for at, line in enumerate(lines) if _is_comment(line)}
    dropped = {at for at in comments if not _MAY_STATE.search(lines[at])}
    others = (line.strip() for at, line in enumerate(lines) if at not in comments)
    wide = any(len(line) > 1 and not has_words(line) for line in others)
    lone = {at for at, line in enumerate(lines) if wide and line.strip() == "#"}
    for is_block, run in groupby(range(len(lines)), (comments | lone).__contains__):
        block = list(run)
        if is_block and comments.intersection(block):
            dropped |= lone.intersection(block)
            top, bottom = block[0] - 1, block[-1] + 1
            ends = {line.strip() for line in lines[top : top + 1] + lines[bottom : bottom + 1]}
            framed = top >= 0 and bottom < len(lines) and len(ends) == 1 and {*min(ends)} == {"#"}
            # Between two rows, such lines may be rows too.
            if framed and not (top and lines[top - 1].strip() and not has_words(lines[top - 1])):
                dropped |= {top, bottom}
    for at in comments:
        lines[at] = re.sub(r"^\s*#+", lambda marks: " " * len(marks[0]), lines[at])
    return "\n".join("" if at in dropped else line for at, line in enumerate(lines))


def _is_comment(line: str) -> bool:
    """Whether a line is a comment, and not a row with a remark such as `# 1 . here`."""
    if not _COMMENT.match(line):
        return False
    lone = [len(word) == 1 for word in _CELL.findall(line.lstrip().lstrip("#"))]
    worded = has_words(line) or _SIZE.fullmatch(line.strip("# "))
    return bool(worded) and 2 * sum(lone) <= len(lone)


def tidy_lines(text: str) -> list[Line]:
    """Split a text into lines, with digits for emoji and a line for each row of an array."""
    check_count(len(text), MOST_CHARACTERS, "characters")
    lines = all_lines(_without_spoilers(text))
    is_quote = all(line.text.startswith(">") for line in lines if line.text)
    texts = [_with_plain_emoji(line) for line in lines]
    texts = [_tidied(row[2:] if is_quote else row) for row in texts]
    whole = "\n".join(texts)
    if re.search(r"\[\s*+\[", whole):
        return _array_lines(whole, _INNER_ARRAY)
    if whole.count("[") == 1 and re.search(r"""\[\s*+["']""", whole):
        return _array_lines(whole, _STRING)
    return [Line(number, row) for number, row in enumerate(texts, 1) if row]


def row_lines(lines: Sequence[Line], ours: Alphabet) -> list[Line]:
    """Pick the lines that may be rows, labels or a bare size, and cut off their counters."""
    bare = [line._replace(text=COUNTERS.sub("", line.text)) for line in lines]
    bare = [line for line in bare if line.text.strip(" ") and not _FRAME.fullmatch(line.text)]
    if len(bare) > 1 and _is_size_below(bare[-1], bare[-2]):
        bare.pop()
    wordless = (at for at, line in enumerate(bare) if not has_words(line.text))
    places = list(islice(wordless, _MOST_ROW_LINES + 1))
    if len(places) > _MOST_ROW_LINES:
        check_count(len(places), LONGEST_SIDE, "rows")
    asides = _asides(bare, places, ours)
    places = [at for at in places if at not in asides]
    if any(_is_too_long(bare[at].text) for at in places):
        check_count(_LONGEST_ROW, LONGEST_SIDE, "columns")
    symbols = "".join({char for at in places for char in bare[at].squares})
    damaged = {
        near
        for at in places
        for near in (at - 1, at + 1)
        if 0 <= near < len(bare) and _is_like(bare[near], bare[at], symbols)
    }
    return [bare[at] for at in sorted({*places, *damaged} - asides)]


def _asides(lines: Sequence[Line], wordless: Sequence[int], ours: Alphabet) -> set[int]:
    """Find the places of lines such as `12/25`, `:)` or `f b3` around rows in our notation.

    In another notation any symbol may be a square, so then no line is passed over.
    """
    rows = [at for at in wordless if not lines[at].squares.strip(ours.allowed)]
    # A `****` or a number that words set apart from the rows is not one of them.
    rows = [at for at in rows if {at - 1, at + 1} & {*wordless} or not _is_ornament(lines[at])]
    # Other notations have rows of only dots and numbers too.
    if not any(re.search("[*#?]", lines[at].text) for at in rows):
        return set()
    widths = {len(lines[at].squares) for at in rows}
    asides = set()
    for at in {*wordless} - {*rows}:
        line = lines[at]
        heads = at < rows[0] and (bare_numbers(line) or labels_columns(line.text))
        if heads or RULE.fullmatch(line.text):
            continue
        if rows[0] < at < rows[-1] or _may_be_row(line.squares, widths, ours):
            return set()
        asides.add(at)
    # A title such as `#1` must not pass for the board, and the true rows for asides.
    return asides if len(asides) < len(rows) else set()


def _is_ornament(line: Line) -> bool:
    return len({*line.squares}) == 1 or line.squares.isdigit()


def _may_be_row(squares: str, widths: Set[int], ours: Alphabet) -> bool:
    """Whether a line that lies beside rows of these widths may be one of them, damaged."""
    symbols = sum(map(squares.count, ours.allowed))
    if _TIME.fullmatch(squares) or (squares.istitle() and not symbols):
        return False
    if len(squares) in widths:
        return True
    # A line of only our symbols comes here only if it is an ornament.
    if _MOVE.fullmatch(squares) or symbols in (0, len(squares)):
        return False
    return 2 * symbols >= len(squares) - 1


def first_words_among(rows: Sequence[Line], lines: Sequence[Line]) -> Line | None:
    numbers = {row.number for row in rows}
    among = (line for line in lines if rows[0].number < line.number < rows[-1].number)
    return next(
        (line for line in among if line.number not in numbers and has_words(line.text)), None
    )


def counts_up(labels: Sequence[str]) -> bool:
    """Whether these could number rows or columns: from 0, from 1, by last digit, or from A."""
    series = [_LETTERS[: len(labels)]]
    for first in (0, 1):
        numbers = range(first, first + len(labels))
        series += [[str(number) for number in numbers], [str(number % 10) for number in numbers]]
    return [label.upper().removeprefix("0") or "0" for label in labels] in series


def labels_columns(text: str) -> bool:
    """Whether this is a line of column labels as the typed game prints them, from A or from 0."""
    labels = text.split(maxsplit=LONGEST_SIDE)
    # Unless it is indented, `0 1` may be a row.
    is_clear = len(labels) > 2 or (bool(labels) and text.startswith("    "))
    return is_clear and labels[0] in "Aa0" and counts_up(labels)


def _without_spoilers(text: str) -> str:
    """Take out the bars of `||spoilers||`. In a table with empty cells, few bars pair up so."""
    bare, spoilers = _SPOILER.subn(r" \1 ", text)
    return bare if bare.count("|") < spoilers else text


def _with_plain_emoji(line: Line) -> str:
    """Spell each emoji as one character. A row with an unknown name would pass for a title."""
    unknown = [name for name in _EMOJI_NAME.findall(line.text) if name not in _EMOJI]
    if (
        unknown
        and _EMOJI_DIGIT.search(line.text)
        and not has_words(_EMOJI_NAME.sub(" ", line.text))
    ):
        raise line.fault(
            f"{quoted(f':{unknown[0]}:')} is not an emoji that stands for a square. "
            "Write :bomb: for a mine, # for hidden and F for a flag."
        )
    return _EMOJI_NAME.sub(lambda name: _EMOJI.get(name[1], name[0]), line.text).translate(_PLAIN)


def _tidied(row: str) -> str:
    if len(row) > _LONGEST_ROW:
        return row
    apart = len(_CELL.findall(row)) > 2 and not _DOT_AS_SQUARE.search(row)
    return _POINT.sub(lambda number: number[1].ljust(len(number[0])), row) if apart else row


def _is_size_below(line: Line, above: Line) -> bool:
    """Whether a last line such as `2x3` is a size, not a row with x for a mine."""
    unlike = len(above.squares) > len(line.squares) + 2 and "x" not in above.text.lower()
    return unlike and bool(_SIZE.fullmatch(line.text))


def _is_too_long(row: str) -> bool:
    """Whether it is longer than a row in any notation, even with a label at each end."""
    return len(row) > _LONGEST_ROW or len(re.sub(r"[\s,;|\"'\[\]]", "", row)) > 3 * LONGEST_SIDE


def has_words(text: str) -> bool:
    if (
        len(text) < _LONGEST_ROW
        and len(labels := re.findall(r"\w+", text)) > 1
        and counts_up(labels)
    ):
        return False
    words = (set(word[0].lower()) for word in re.finditer(r"[^\W\d_]{2,}", text))
    return bool(_PROSE.search(text)) or any(
        len(letters) > 1 and not letters <= _SYMBOL_LETTERS for letters in words
    )


def _is_like(line: Line, neighbour: Line, symbols: str) -> bool:
    """Whether a line with words may be a row like this, with a slip in it or a remark beside it."""
    text, row = (re.sub("[,;|]", "", one.squares) for one in (line, neighbour))
    cells, usual = _CELL.findall(line.text), _CELL.findall(neighbour.text)
    # A row of ours may have a remark before or after it.
    edges = [cells[: len(usual)], cells[-len(usual) :]] if len(usual) > 1 else [cells[:1]]
    if any(
        2 < len(row) == len(edge) and _OUR_SQUARES.fullmatch(edge) for edge in map("".join, edges)
    ):
        return True
    if re.search("mines|size|rows", text, re.IGNORECASE):
        return False
    sound = sum(not cell.strip(symbols) for cell in cells)
    if len(usual) > 2 and len(usual) - 1 <= sound <= len(usual):
        return True
    if abs(len(text) - len(row)) <= 2:
        return 3 * sum(char in symbols for char in text) >= 2 * len(text) and len(row) > 2
    ends = len(text) - len(text.lstrip(symbols)), len(text) - len(text.rstrip(symbols))
    return (
        len(row) > 3 and not text[-len(row) :].isdigit() and max(ends) in (len(row), len(row) + 1)
    )


def _array_lines(text: str, row_pattern: re.Pattern[str]) -> list[Line]:
    """Give each row of an array a line of its own, numbered as if it were written so."""
    start, end = text.index("["), text.rfind("]") + 1
    array = text[start:end]
    if text.count("[") != text.count("]") or not array:
        raise BadInput("Its array is cut short or damaged: the brackets don't match.")
    if re.search(r"\]\s*+,?\s*+\][^\[]*+\[", array):
        raise BadInput(TWO_BOARDS)
    if row_pattern.sub("", array).strip("[], \t\n"):
        raise BadInput("Its array is damaged: there is something between its rows.")
    array = _ESCAPES.sub(lambda run: json.loads(f'"{run[0]}"'), array).translate(_PLAIN)
    rows = [
        _VALUE.sub(lambda word: _VALUES[word[0].lower()], row) for row in row_pattern.findall(array)
    ]
    if row_pattern is _INNER_ARRAY:
        rows = [" ".join(row.split()).removesuffix(",") or "," for row in rows]
    elif any(row.endswith(" ") for row in rows):
        rows = [f"|{row}|" for row in rows]  # Unlike a line's, these last spaces are meant.
    above, below = text[:start].split("\n"), text[end:].split("\n")
    # What shares a line with the brackets is code, such as `board = np.array(`.
    above[-1], below[0] = (re.sub(r"\w+\s*=\s*$", "", above[-1]).rstrip("("), below[0].strip(");,"))
    above = [*above[:-1], *filter(str.strip, above[-1:])]
    return [
        Line(at + 1, row, in_array=0 <= at - len(above) < len(rows))
        for at, row in enumerate([*above, *rows, *below])
        if row
    ]
