"""What stands for a design in ordinary characters."""

from rich.style import Style

from minesweeper_tui.tui.board.design import ARROWS, BRACKETS, UNDERLINE, Design

_NARROWEST = 2
_SIGNS = {
    **dict.fromkeys(("mine", "bomb", "blast", "fire", "smoke"), "✱"),
    **dict.fromkeys(("spark", "star"), "+"),
    **dict.fromkeys(("dot", "speck", "hoist"), "∙"),
    "flag": "⚑",
    "crossed": "✗",
    "fatal": "X",
    "tick": "✓",
    "query": "?",
    "arrow": "▾",
    "versus": "v",
    "dense": "░",
    "sparse": "~",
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
_PLAIN, _UNDERLINED, _STRUCK = Style(), Style(underline=True), Style(strike=True)
_NARROW_RULES = {
    **dict.fromkeys((UNDERLINE, "so", "?", "+", "versus"), (_UNDERLINED, _PLAIN)),
    **dict.fromkeys((ARROWS, "if"), (_UNDERLINED, _UNDERLINED)),
    BRACKETS: (_PLAIN, _UNDERLINED),
    "!": (_STRUCK, _STRUCK),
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
    if design.emblem == "pointer" and design.raised and design.frame:
        return design.caption
    if design.frame not in ("", UNDERLINE):
        return f"{design.frame[0]}{sign:1}{design.frame[1]}"
    if design.cursor:
        return "[ ]" if design.emblem == "box" else f"[{sign:1}]"
    return sign


def rules_of(design: Design, width: int) -> tuple[Style, Style]:
    """Give the effects for the sign, and for the blank after it.

    The narrowest squares have no room for a note or a frame, so lines tell those apart.
    """
    if width == _NARROWEST:
        return _NARROW_RULES.get(design.note or design.frame or design.emblem, (_PLAIN, _PLAIN))
    return _UNDERLINED if design.frame == UNDERLINE else _PLAIN, _PLAIN
