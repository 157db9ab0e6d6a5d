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
    if not tops:
        return text
    above, (top, *rest) = lines[: tops[-1]], _until_prompt(lines[tops[-1] :])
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
    labels = COUNTERS.sub("", _without_prompt(line).text)
    return labels_columns(labels) or ("flags:" in line.text.lower() and labels_columns(below.text))


def _without_prompt(line: Line) -> Line:
    """Cut off a prompt. Where what was typed isn't echoed, the board follows one on its line."""
    return Line(line.number, line.text.rpartition(">")[2])


def _until_prompt(lines: Sequence[Line]) -> Sequence[Line]:
    prompts = (at for at, line in enumerate(lines) if at and _PROMPT.search(line.text))
    return lines[: next(prompts, None)]


def _check_whole(last: Sequence[Line], earlier: Sequence[Line]) -> None:
    """Refuse a board with fewer rows than the one before, if its total and width are the same."""
    rows, usual = (
        [line.squares for line in board if line.label is not None and not has_words(line.text)]
        for board in (last, earlier)
    )
    same_total = TOTAL.findall(last[0].text) == TOTAL.findall(earlier[0].text)
    if same_total and 0 < len(rows) < len(usual) and len(rows[0]) == len(usual[0]):
        lacking = counted(len(usual) - len(rows), "row")
        raise last[0].fault(f"The last board is cut short: it lacks {lacking}.")
