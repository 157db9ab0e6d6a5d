"""The line that names a text's variant, such as `Variant: knight`."""

import re
from collections.abc import Callable

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.variants import neighbourhood_of, variant_named
from minesweeper_tui.formats.text_rows import plain

_STATEMENT = re.compile(r'\bvariant"?[ \t]*+[:=][ \t,;]*+"?(\w*+)"?', re.IGNORECASE)


def stated_variant(text: str, within: Callable[[str], str] = str) -> tuple[str | None, str]:
    """Give the variant that a text names, or None, and the text that is left to read.

    `within` picks out the part of the text whose word counts.
    """
    if not _STATEMENT.search(plain(text)):
        return None, text
    names = _STATEMENT.findall(within(plain(text)))
    variant, *others = dict.fromkeys(map(variant_named, names)) or [None]
    if others:
        raise BadInput("It names two variants. Keep one board to a file.")
    text = _STATEMENT.sub("", plain(text))
    if neighbourhood_of(variant).staggered:  # People may or may not indent every other row.
        text = re.sub(r"(?m)^[ \t]++", "", text)
    return variant, text
