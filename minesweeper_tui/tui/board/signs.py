"""What stands for a design in ordinary characters."""

from minesweeper_tui.tui.board.design import UNDERLINE, Design

_NARROWEST = 2
_SIGNS = {
    **dict.fromkeys(("mine", "bomb", "blast", "fire", "smoke"), "✱"),
    **dict.fromkeys(("spark", "star"), "+"),
    **dict.fromkeys(("dot", "speck", "hoist", "sparse"), "∙"),
    "flag": "⚑",
    "crossed": "✗",
    "fatal": "X",
    "tick": "✓",
    "query": "?",
    "arrow": "▾",
    "versus": "v",
    "dense": "░",
    "box": "▢",
    "pointer": "▴",
}
_WIDE_SIGNS = {
    "crossed": "⚑✗",
    "fatal": ">X<",
    "arrow": "go",
    "versus": "vs",
    "dense": "░░░",
    "sparse": "∙∙∙",
}


def sign_of(design: Design, width: int) -> str:
    """Give up to three characters. The narrowest squares get one, lest it run into a digit."""
    sign = _SIGNS.get(design.emblem, design.emblem)
    if width == _NARROWEST:
        return sign or design.note or design.frame[:1]
    if design.figure:
        return design.figure
    if design.note:
        return design.note + sign if design.note in ("if", "so", "+") else sign + design.note
    if design.emblem in _WIDE_SIGNS and design.frame in ("", UNDERLINE):
        return _WIDE_SIGNS[design.emblem]
    if design.frame not in ("", UNDERLINE):
        return f"{design.frame[0]}{sign:1}{design.frame[1]}"
    if design.cursor:
        return "[ ]" if design.emblem == "box" else f"[{sign:1}]"
    return sign


def is_underlined(design: Design, width: int) -> bool:
    """On the narrowest squares, an underline stands for any note or frame."""
    return design.frame == UNDERLINE or (width == _NARROWEST and bool(design.note or design.frame))
