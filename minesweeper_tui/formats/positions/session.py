"""Finding the last board in a whole session of the typed game."""

import re
from collections.abc import Sequence
from itertools import pairwise

from minesweeper_tui.engine.wording import counted
from minesweeper_tui.formats.notation.lines import has_words, labels_columns
from minesweeper_tui.formats.notation.statements import COUNTERS, TOTAL, bare_numbers
from minesweeper_tui.formats.text_rows import Line, lines_of

_PROMPT = re.compile(r"[^\s>]>")


def last_board(text: str) -> str:
    """Blank out a session's menus, moves and earlier boards. Other text stays as it is."""
    lines = lines_of(text)
    tops = [at for at, pair in enumerate(pairwise([*lines, Line(0, "")])) if _starts_board(*pair)]
    if not tops or "flags:" not in text.lower():
        return text
    above, (top, *rest) = lines[: tops[-1]], _until_prompt(lines[tops[-1] :])
    _check_last(rest, later=lines[tops[-1] + 1 + len(rest) :])
    if len(tops) > 1:
        _check_whole([top, *rest], earlier=_until_prompt(above[tops[-2] :]))
    if len(tops) > 1 or any(_PROMPT.search(line.text) for line in above):
        above = []  # A menu or an earlier game names other sizes.
    titles = [line for line in above if has_words(line.text) or len(bare_numbers(line)) > 1]
    kept = {line.number: line.text for line in [*titles, _without_prompt(top), *rest]}
    return "\n".join(kept.get(number, "") for number in range(1, max(kept) + 1))


def _starts_board(line: Line, below: Line) -> bool:
    """Whether this line has a board's counters, beside its column labels or above them."""
    if not TOTAL.search(line.text) or line.text.startswith(">"):  # A quote is read whole.
        return False
    return bool(_columns(line) or _columns(below))


def _columns(line: Line) -> int:
    """Count the columns that a line of labels names. Any other line names none."""
    labels = COUNTERS.sub("", _without_prompt(line).text)
    return len(labels.split()) if labels_columns(labels) else 0


def _without_prompt(line: Line) -> Line:
    """Cut off a prompt. Where what was typed isn't echoed, the board follows one on its line."""
    return Line(line.number, line.text.rpartition(">")[2])


def _until_prompt(lines: Sequence[Line]) -> Sequence[Line]:
    prompts = (at for at, line in enumerate(lines) if at and _PROMPT.search(line.text))
    return lines[: next(prompts, None)]


def _check_last(board: Sequence[Line], later: Sequence[Line]) -> None:
    """Refuse later rows that have lost their heading. Those of a map of the odds have labels."""
    widths = set(map(len, _rows(board)))
    for line in later:
        if _columns(line):
            return
        if widths.intersection(map(len, _rows([line]))):
            raise line.fault("This row has no column labels or counters above it.")


def _rows(lines: Sequence[Line]) -> list[str]:
    """Give the squares of each labelled row, with its label."""
    labelled = (line for line in lines if line.label is not None and not _columns(line))
    return [line.squares for line in labelled if not has_words(line.text)]


def _check_whole(last: Sequence[Line], earlier: Sequence[Line]) -> None:
    """Refuse a board with fewer rows than the one before, if its total and width are the same."""
    widths = [max(map(_columns, board[:2])) for board in (last, earlier)]
    totals = [TOTAL.findall(board[0].text) for board in (last, earlier)]
    missing = len(_rows(earlier)) - len(_rows(last))
    if missing > 0 and widths[0] == widths[1] and totals[0] == totals[1]:
        lacking = counted(missing, "row")
        raise last[0].fault(f"The last board is cut short: it lacks {lacking}.")
