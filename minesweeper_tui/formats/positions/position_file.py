"""A position as text: ours, which the typed game prints, or else any that can be worked out."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput, check_argument
from minesweeper_tui.engine.level import LONGEST_SIDE
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import column_name
from minesweeper_tui.engine.wording import counted, quoted
from minesweeper_tui.formats.limits import BadLine
from minesweeper_tui.formats.notation import metasweeper
from minesweeper_tui.formats.notation.doubts import check_one_board
from minesweeper_tui.formats.notation.lines import tidy_lines, without_comments, without_fences
from minesweeper_tui.formats.notation.search import Ambiguous, Reading, only_reading
from minesweeper_tui.formats.notation.statements import (
    COUNTERS,
    TOTAL,
    Total,
    bare_numbers,
    check_size,
    is_printed,
    stated_meanings,
    stated_total,
)
from minesweeper_tui.formats.positions.mine_file import is_mine_file, parse_mine_file, position_of
from minesweeper_tui.formats.positions.readings import (
    A_BOARD,
    LEGEND,
    PlayerView,
    against_legend,
    check_possible,
    has_room,
    position_readings,
    total_remarks,
)
from minesweeper_tui.formats.text_rows import (
    Alphabet,
    Line,
    check_alone,
    find_rows,
    lines_of,
    read_rows,
)

_FLAGS = Face.FLAG + Face.FLAG.lower()
_FINISHED = Face.MINE + Face.FATAL + Face.WRONG_FLAG
_ALPHABET = Alphabet(
    f"{Face.HIDDEN}{_FLAGS}{Face.QUESTION}{Face.EMPTY}012345678",
    LEGEND,
    telltale=_FINISHED + "9",
)
_MEANINGS: dict[str, str] = {Face.HIDDEN: "hidden", Face.FLAG: "a flag", Face.EMPTY: "empty"}
_LETTERS = [column_name(col) for col in range(LONGEST_SIDE)]
_NUMBERS = [str(col) for col in range(LONGEST_SIDE)]


class _Contradicted(BadLine):
    """The rows are sound in our notation, but the text around them disagrees."""


class _Picture(NamedTuple):
    """A line of column labels, and what follows it up to the next."""

    labels: Line
    width: int
    counters: Line | None
    below: Sequence[Line]


def parse_position(text: str, mines: int | None = None) -> Position:
    """Read a position in any notation. `mines` supplies the total, or overrides the text's."""
    check_argument("text", text, str, "the text of a position")
    check_argument("mines", mines, int | None, "a whole number, or None")
    view, _ = parse_view(text, mines)
    if not view.has_total:
        raise BadInput('The number of mines is missing. Add a line like "Mines: 10".')
    return view.position


def parse_view(text: str, mines: int | None = None) -> tuple[PlayerView, str]:
    """The position with its flags, and how it was read if the notation isn't ours."""
    text = without_fences(text)
    if metasweeper.is_copied_board(text):
        if not (view := metasweeper.part(text, "view")):
            raise BadInput(A_BOARD)
        return _any_notation(view, mines).value, metasweeper.NOTE.format("view")
    text = without_comments(text)
    lines = lines_of(text)
    ours = fault = None
    try:
        ours = _our_notation(lines, mines)
        if _is_sound(ours[0], text):
            return ours
    except BadInput as error:
        meant_as_ours = is_printed(text) or (is_mine_file(lines) and "H" in text)
        fault = error if meant_as_ours or isinstance(error, _Contradicted) else None
    try:
        reading = _any_notation(tidy_lines(text), mines)
    except Ambiguous:
        raise
    except BadInput as error:
        if ours is None:
            raise fault or error from None
        return ours  # The solver will say which numbers disagree.
    return reading.value, reading.note


def _any_notation(lines: Sequence[Line], mines: int | None) -> Reading[PlayerView]:
    return only_reading(
        lines, lambda grid: position_readings(grid, lines, mines), "position", LEGEND
    )


def _is_sound(view: PlayerView, text: str) -> bool:
    """With no `#` to show that it is ours, `.` may be hidden, and only solving it can tell."""
    if not has_room(view.position):
        return False
    try:
        if not re.search(r"^[^A-EG-Za-eg-z\n]*[#H]", text, re.MULTILINE):
            check_possible(view)
    except BadInput:
        return False
    return True


def _our_notation(lines: Sequence[Line], mines: int | None) -> tuple[PlayerView, str]:
    if is_mine_file(lines):
        return parse_mine_file(lines, mines), ""
    pictures = _pictures(lines)
    last = pictures[-1] if pictures else None
    rows, grid = _grid(last.below, last.width) if last else _grid(lines, None)
    if last and len(pictures) > 1:
        _check_whole(last, len(grid), earlier=pictures[-2])
    stating = [last.counters] if last and last.counters else lines
    total = stated_total(stating, rows) if mines is None else Total(mines)
    if not total and any(bare_numbers(line) for line in lines if line.number <= rows[0].number):
        raise BadInput("The numbers above its rows may give the total.")  # The search will tell.
    found = position_of(grid, total, _FLAGS)
    above = [line for line in lines if line.number < rows[0].number]
    numbers = {row.number for row in rows}
    labelled = _are_labelled([line for line in lines if line.number in numbers], len(grid[0]))
    # A session's menus and earlier games name other sizes.
    alone = len(pictures) < 2 and not any(">" in line.text for line in above)
    around = [line for line in lines if alone and (not last or line != last.labels)]
    symbols = {*"".join(grid)}
    spelled = bool(symbols & {Face.EMPTY, "0"} and symbols & {Face.HIDDEN, Face.QUESTION})
    try:
        if not pictures:
            check_alone(rows, lines, _ALPHABET.allowed)
        check_size(around, rows, len(grid[0]))
        check_one_board(rows, grid, around, whole=labelled, spelled=spelled or bool(last))
    except BadLine as error:
        raise _Contradicted(str(error)) from None
    if symbols.intersection(against_legend(_MEANINGS, stated_meanings(around, rows))):
        raise BadInput("Its legend is not ours.")  # The search follows it.
    return found, "".join(f"Read {remark}." for remark in total_remarks(total, found.flags))


def _pictures(lines: Sequence[Line]) -> list[_Picture]:
    widths = {at: width for at, line in enumerate(lines) if (width := _columns_labelled(line))}
    pictures = []
    for at, end in pairwise([*widths, len(lines)]):
        near = reversed(lines[max(at - 1, 0) : at + 1])
        counters = next((line for line in near if TOTAL.search(line.text)), None)
        pictures.append(_Picture(lines[at], widths[at], counters, lines[at + 1 : end]))
    # A session's maps of the odds have labels too, but no counters.
    return [picture for picture in pictures if picture.counters] or pictures


def _columns_labelled(line: Line) -> int:
    """How many columns a line of labels names, or 0 for any other line.

    `0 1 2 3` is never a row: no layout gives numbers that rise to the board's edge.
    """
    # Where what was typed isn't echoed, the board follows the prompt on its line.
    text = line.text.rpartition(">")[2]
    labels = COUNTERS.sub("", text).upper().split(maxsplit=LONGEST_SIDE)
    if len(labels) < 3 and not (text.startswith("    ") or TOTAL.search(text)):
        return 0  # `0 1` may be a label and a row of one square.
    return len(labels) if labels in (_LETTERS[: len(labels)], _NUMBERS[: len(labels)]) else 0


def _grid(lines: Sequence[Line], width: int | None) -> tuple[Sequence[Line], list[str]]:
    bare = (Line(line.number, COUNTERS.sub("", line.text)) for line in lines)
    rows = find_rows([line for line in bare if line.text.strip()], _ALPHABET)
    if not rows:
        raise BadInput(f"It holds no position. Write a line for each row, with {_ALPHABET.legend}.")
    if _are_labelled(rows, width):
        rows = _without_labels(rows)
    _check_in_play(rows)
    return rows, read_rows(rows, _ALPHABET, width)


def _are_labelled(rows: Sequence[Line], width: int | None) -> bool:
    """A first column that ends like 1, 2, 3 holds labels: no layout gives such numbers."""
    if width and rows[0].label is not None and len(rows[0].squares) > width:
        return True
    labels = [row.label for row in rows[-3:] if row.label is not None]
    return len(labels) == 3 and labels[0] < labels[1] < labels[2]


def _without_labels(rows: Sequence[Line]) -> list[Line]:
    bare: list[Line] = []
    for label, row in enumerate(rows, min(rows[0].label or 0, 1)):
        if row.label == label:
            bare.append(row.without_label())
        elif row is not rows[-1] or not _could_be_move(row):
            raise row.fault(f"Row {label} should be here.", 0)
    return bare


def _could_be_move(line: Line) -> bool:
    return bool(re.fullmatch(r"[fFcC?]?(?:[A-Za-z]{1,2}|[0-9]{1,3},)[0-9]{1,3}", line.squares))


def _check_in_play(rows: Sequence[Line]) -> None:
    """A lost game shows an `X` and its other mines, and a won one has nothing hidden."""
    faces = "".join(row.text for row in rows)
    lost = Face.FATAL in faces and (Face.MINE in faces or faces.count(Face.FATAL) == 1)
    if not lost and (Face.MINE not in faces or Face.HIDDEN in faces):
        return
    for row in rows:
        if found := re.search(f"[{re.escape(_FINISHED)}]", row.squares):
            raise row.fault(
                f"{quoted(found[0])} belongs to a finished game, whose mines are shown. "
                "A position is a game still in play.",
                found.start(),
            )


def _check_whole(last: _Picture, height: int, earlier: _Picture) -> None:
    """The board before shows how tall the last should be, if it is of the same game."""
    totals = [TOTAL.findall(p.counters.text if p.counters else "") for p in (earlier, last)]
    usual = height
    if earlier.width == last.width and totals[0] == totals[1]:
        with suppress(BadInput):
            usual = len(_grid(earlier.below, earlier.width)[1])
    if height < usual:
        raise last.labels.fault(
            f"The last board is cut short: it has {counted(height, 'row')}, not {usual}."
        )
