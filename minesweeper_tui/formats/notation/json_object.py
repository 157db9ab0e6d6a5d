"""Another program's JSON object, which holds a grid and perhaps its size and total."""

import json
import re

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.wording import quoted

FENCE = re.compile(r"^`++\w*+|(?<!`)`++(?=[ \t]*+$)", re.MULTILINE)  # from a chat window
_STATEMENT = re.compile(
    r"(?:num |n )?(?:rows|cols|columns|width|height)|[a-z ]*(?:mines|bombs)[a-z ]*"
)
_WORD_BREAK = re.compile(r"_|(?<=[a-z])(?=[A-Z])")
_LIST_OF_PLACES = re.compile("mine|bomb|pos|coord|loc", re.IGNORECASE)


def as_text(text: str) -> str | None:
    """Rewrite a JSON object as lines such as `rows: 5`, followed by its array.

    Give None if it has no array of rows, or may be a saved game.
    """
    try:
        fields = json.loads(FENCE.sub("", text))
    except (ValueError, RecursionError):
        return None
    if not isinstance(fields, dict) or "events" in fields:
        return None
    arrays = {key: value for key, value in fields.items() if _is_grid(value)}
    if not arrays:
        return None
    (key, rows), *others = arrays.items()
    if others:
        raise BadInput(
            f"This JSON has more than one array of rows: {quoted(key)} and "
            f"{quoted(others[0][0])}. Keep one."
        )
    if _LIST_OF_PLACES.search(key) and all(len(row) in (2, 3) for row in rows):
        raise BadInput(f"In this JSON, {quoted(key)} seems to list squares. Write out the rows.")
    counts = {
        _WORD_BREAK.sub(" ", key[:40]).lower(): value
        for key, value in fields.items()
        if isinstance(value, int)
    }
    lines = [f"{key}: {value}" for key, value in counts.items() if _STATEMENT.fullmatch(key)]
    if variant := fields.get("variant"):
        lines.append(f"Variant: {variant}")
    return "\n".join([*lines, json.dumps(rows, ensure_ascii=False, separators=(",", ":"))])


def _is_grid(value: object) -> bool:
    return isinstance(value, list) and {type(row) for row in value} in ({list}, {str})
