"""A position as the typed game prints it, with or without its labels."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import LONGEST_SIDE
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import column_name
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted, quoted
from minesweeper_tui.formats.positions.mine_file import is_mine_file, parse_mine_file, position_of
from minesweeper_tui.formats.text_rows import Line, Symbols, find_rows, lines_of, read_rows

_FLAGS = Face.FLAG + Face.FLAG.lower()
_FINISHED = Face.MINE + Face.FATAL + Face.WRONG_FLAG
_SYMBOLS = Symbols(
    f"{Face.HIDDEN}{_FLAGS}{Face.QUESTION}{Face.EMPTY}012345678",
    "# for hidden, F for a flag, and . or a number up to 8 for open",
    telltale=_FINISHED + "9",
)
_TOTAL = re.compile(r"\bmines\s*+[:=]\s*+(\S*)", re.IGNORECASE)
_COUNTERS = re.compile(r"\b(?:mines|flags)\s*+[:=].*", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"([0-9]{1,9}|[0-9]{1,3},[0-9]{3})[.,;)]?")
_LETTERS = [column_name(col) for col in range(LONGEST_SIDE)]
_NUMBERS = [str(col) for col in range(LONGEST_SIDE)]


class _Picture(NamedTuple):
    """A line of column labels, and what follows it up to the next."""

    labels: Line
    width: int
    counters: Line | None
    below: Sequence[Line]


def parse_position(text: str, mines: int | None = None) -> Position:
    """Read our text or a `.mine` file's. `mines` supplies the total, or overrides the text's."""
    return parse_flagged_position(text, mines)[0]


def parse_flagged_position(text: str, mines: int | None = None) -> tuple[Position, SquareSet]:
    lines = lines_of(text)
    if is_mine_file(lines):
        return parse_mine_file(lines, mines)
    if pictures := _pictures(lines):
        last = pictures[-1]
        grid = _grid(last.below, last.width)
        if len(pictures) > 1:
            _check_whole(last, len(grid), earlier=pictures[-2])
        lines = [last.counters] if last.counters else lines
    else:
        grid = _grid(lines, None)
    return position_of(grid, _total(lines) if mines is None else mines, _FLAGS)


def _pictures(lines: Sequence[Line]) -> list[_Picture]:
    widths = {at: width for at, line in enumerate(lines) if (width := _columns_labelled(line))}
    pictures = []
    for at, end in pairwise([*widths, len(lines)]):
        near = reversed(lines[max(at - 1, 0) : at + 1])
        counters = next((line for line in near if _TOTAL.search(line.text)), None)
        pictures.append(_Picture(lines[at], widths[at], counters, lines[at + 1 : end]))
    # A session's maps of the odds have labels too, but no counters.
    return [picture for picture in pictures if picture.counters] or pictures


def _columns_labelled(line: Line) -> int:
    """How many columns a line of labels names, or 0 for any other line.

    No row of open numbers can count up to its end, so `0 1 2 3` is never a row.
    """
    # Where what was typed isn't echoed, the board follows the prompt on its line.
    text = line.text.rpartition(">")[2]
    labels = _COUNTERS.sub("", text).upper().split(maxsplit=LONGEST_SIDE)
    if len(labels) < 3 and not (text.startswith("    ") or _TOTAL.search(text)):
        return 0  # `0 1` may be a label and a row of one square.
    return len(labels) if labels in (_LETTERS[: len(labels)], _NUMBERS[: len(labels)]) else 0


def _grid(lines: Sequence[Line], width: int | None) -> list[str]:
    bare = (Line(line.number, _COUNTERS.sub("", line.text)) for line in lines)
    rows = find_rows([line for line in bare if line.text.strip()], _SYMBOLS)
    if not rows:
        raise BadInput(f"It holds no position. Write a line for each row, with {_SYMBOLS.legend}.")
    if _are_labelled(rows, width):
        rows = _without_labels(rows)
    if any(Face.MINE in row.text or Face.FATAL in row.text for row in rows):
        _refuse_finished(rows)
    return read_rows(rows, _SYMBOLS, width)


def _are_labelled(rows: Sequence[Line], width: int | None) -> bool:
    """No column of open numbers can rise into its corner, so one that does holds labels."""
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


def _refuse_finished(rows: Sequence[Line]) -> None:
    for row in rows:
        if found := re.search(f"[{re.escape(_FINISHED)}]", row.squares):
            raise row.fault(
                f"{quoted(found[0])} belongs to a finished game, whose mines are shown. "
                "A position is a game still in play.",
                found.start(),
            )


def _check_whole(last: _Picture, height: int, earlier: _Picture) -> None:
    """The board before shows how tall the last should be, if it is of the same game."""
    totals = [_TOTAL.findall(p.counters.text if p.counters else "") for p in (earlier, last)]
    usual = height
    if earlier.width == last.width and totals[0] == totals[1]:
        with suppress(BadInput):
            usual = len(_grid(earlier.below, earlier.width))
    if height < usual:
        raise last.labels.fault(
            f"The last board is cut short: it has {counted(height, 'row')}, not {usual}."
        )


def _total(lines: Sequence[Line]) -> int:
    total = None
    for line in lines:
        if not (match := _TOTAL.search(line.text)):
            continue
        if not (number := _WHOLE_NUMBER.fullmatch(match[1])):
            raise line.fault(f"{quoted(match[1])} is not a number of mines.")
        stated = int(number[1].replace(",", ""))
        if total not in (None, stated):
            raise line.fault(f"This says {stated} mines, but an earlier line says {total}.")
        total = stated
    if total is None:
        raise BadInput('The number of mines is missing. Add a line like "Mines: 10", or --mines.')
    return total
