"""The keys that a character or a whole escape sequence stands for. Most sequences are none."""

import re
import sys
from string import ascii_lowercase

from textual.events import Key

from minesweeper_tui.tui.terminal.layouts import in_latin
from minesweeper_tui.tui.terminal.sequences import ESC

# The kitty protocol's form. CSI u, and xterm's arrows and function keys, are cases of it.
# A final R is left out: F3 with a modifier can't be told from a report of the cursor's position.
_KITTY = re.compile(
    r"""\x1b\[
    (?P<code>\d*) (?: :(?P<shifted>\d*) (?: :(?P<latin>\d*) )? )?
    (?: ;(?P<modifiers>\d*) (?: :(?P<event>\d*) )? (?: ;(?P<text>\d*) )? )?
    (?P<final>[u~ABCDFHPQS])""",
    re.VERBOSE,
)
_MODIFY_OTHER_KEYS = re.compile(r"\x1b\[27;(\d+);(\d+)~")
_PRESS_OR_REPEAT = (None, "", "1", "2")
# The bits above these are Caps Lock and Num Lock, which change no key's meaning.
_MODIFIERS = {1: "shift", 2: "alt", 4: "ctrl", 8: "super", 16: "hyper", 32: "meta"}


def _numbered(first: int, names: str, final: str) -> dict[str, str]:
    """Keys whose codes count up from `first`. A `_` stands for a code that is no key of ours."""
    return {f"{code}{final}": name for code, name in enumerate(names.split(), first) if name != "_"}


_BY_LETTER = dict(zip("ABCDFH", ("up", "down", "right", "left", "end", "home"), strict=True))
_BY_LETTER |= {"P": "f1", "Q": "f2", "R": "f3", "S": "f4"}
_BY_CODE = {
    **{f"1{letter}": name for letter, name in _BY_LETTER.items()},
    **_numbered(1, "home insert delete end pageup pagedown home end", "~"),
    **_numbered(11, "f1 f2 f3 f4 f5 _ f6 f7 f8 f9 f10 _ f11 f12", "~"),
    "9u": "tab",
    "13u": "enter",
    "27u": "escape",
    "127u": "backspace",
    # The keypad, in the kitty protocol.
    **_numbered(57399, "0 1 2 3 4 5 6 7 8 9 . / * - + enter = _", "u"),
    **_numbered(57417, "left right up down pageup pagedown home end insert delete", "u"),
}
_RXVT_ARROWS = dict(zip("abcd", ("up", "down", "right", "left"), strict=True))
_WHOLE = {
    **{chr(code): f"ctrl+{letter}" for code, letter in enumerate(ascii_lowercase, 1)},
    " ": "space",
    "\r": "enter",
    "\t": "tab",
    ESC: "escape",
    **dict.fromkeys(("\b", "\x7f"), "backspace"),
    **dict.fromkeys(("\x1b[Z", "\x1b\t", "\x1b[~"), "shift+tab"),
    # Option with an arrow or Backspace, on a Mac.
    "\x1bb": "ctrl+left",
    "\x1bf": "ctrl+right",
    "\x1b\x7f": "ctrl+w",
    # Arrows and the keypad, in the terminal's application mode.
    **{f"\x1bO{letter}": name for letter, name in (_BY_LETTER | {"M": "enter"}).items()},
    **{f"\x1bO{chr(ord(sign) + 64)}": sign for sign in "*+-./0123456789"},
    # The Linux console, and then rxvt.
    **{f"\x1b[[{letter}": f"f{number}" for number, letter in enumerate("ABCDE", 1)},
    **{f"\x1b[{letter}": f"shift+{name}" for letter, name in _RXVT_ARROWS.items()},
    **{f"\x1bO{letter}": f"ctrl+{name}" for letter, name in _RXVT_ARROWS.items()},
    **{
        f"\x1b[{code[:-1]}{final}": f"{held}+{name}"
        for final, held in (("$", "shift"), ("^", "ctrl"))
        for code, name in _BY_CODE.items()
        if code.endswith("~")
    },
}


def keys_for(token: str) -> list[Key]:
    if len(token) == 2:
        return _after_escape(token)
    if other := _MODIFY_OTHER_KEYS.fullmatch(token):
        token = f"\x1b[{other[2]};{other[1]}u"
    kitty = None if token in _WHOLE else _KITTY.fullmatch(token)
    key = _kitty_key(kitty) if kitty else _listed_key(token)
    return [key] if key else []


def _after_escape(token: str) -> list[Key]:
    """Read Esc and one character. A terminal sends Alt with a letter in just the same way."""
    char = token[1]
    if token in _WHOLE:
        return [Key(_WHOLE[token], None)]
    if char.islower():
        return keys_for(ESC) + keys_for(char)
    # With a capital, a digit or a sign, the pair is a control function.
    return keys_for(char) if char < " " else []


def _listed_key(token: str) -> Key | None:
    name = _WHOLE.get(token, token)
    if len(name) == 1:
        return Key(name, name) if name.isprintable() else None
    return Key(name, token if len(token) == 1 else None) if token in _WHOLE else None


def _kitty_key(parts: re.Match[str]) -> Key | None:
    if parts["event"] not in _PRESS_OR_REPEAT:
        return None
    bits = max(int(parts["modifiers"] or 1) - 1, 0)
    held = sorted(name for bit, name in _MODIFIERS.items() if bits & bit)
    name = _BY_CODE.get(f"{parts['code'] or 1}{parts['final']}", "")
    if len(name) > 1:
        return Key("+".join([*held, name]), None)
    if parts["final"] != "u":
        return None
    char = name or _character(parts["code"])
    if held in ([], ["shift"]) and (typed := _typed(char, parts, shift=bool(held))):
        return _listed_key(typed)
    # Ctrl+C is in the same place on every layout.
    char = char if char.isascii() else _character(parts["latin"]) or in_latin(char.lower())
    return Key("+".join([*held, char.lower()]), None) if char else None


def _typed(char: str, parts: re.Match[str], *, shift: bool) -> str:
    """What the key would put in a text field, or nothing if the terminal doesn't say."""
    if text := _character(parts["text"]):
        return text
    if not shift:
        return char
    # Which sign is above a digit depends on the layout. xterm sends the sign itself as the code.
    return _character(parts["shifted"]) or ("" if char.isdigit() else char.upper())


def _character(code: str | None) -> str:
    char = chr(int(code)) if code and int(code) <= sys.maxunicode else ""
    return char if char.isprintable() else ""
