"""The keys that a character or a whole escape sequence stands for. Most sequences are none."""

import re
import sys

from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._keyboard_protocol import FUNCTIONAL_KEYS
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
_KEYPAD = {
    "decimal": ".",
    "divide": "/",
    "multiply": "*",
    "subtract": "-",
    "add": "+",
    "equal": "=",
}


def keys_for(token: str) -> list[Key]:
    if len(token) == 2:
        return _after_escape(token)
    if other := _MODIFY_OTHER_KEYS.fullmatch(token):
        token = f"\x1b[{other[2]};{other[1]}u"
    kitty = _KITTY.fullmatch(token)
    key = _kitty_key(kitty) if kitty else _listed_key(token)
    return [key] if key else []


def _after_escape(token: str) -> list[Key]:
    """A terminal sends Esc and then a quick letter just as it sends Alt with that letter."""
    char = token[1]
    if isinstance(ANSI_SEQUENCES_KEYS.get(token), tuple):  # such as Option+Left on a Mac
        return [key] if (key := _listed_key(token)) else []
    if char.islower():
        return keys_for(ESC) + keys_for(char)
    # With a capital, a digit or a sign, the pair is a control function.
    return keys_for(char) if char < " " else []


def _listed_key(token: str) -> Key | None:
    match ANSI_SEQUENCES_KEYS.get(token, token):
        case (key,):
            return Key(key.value, token if len(token) == 1 else None)
        case str(char) if len(char) == 1 and char.isprintable():
            return Key(char, char)
    return None


def _kitty_key(parts: re.Match[str]) -> Key | None:
    if parts["event"] not in _PRESS_OR_REPEAT:
        return None
    bits = max(int(parts["modifiers"] or 1) - 1, 0)
    held = sorted(name for bit, name in _MODIFIERS.items() if bits & bit)
    name = FUNCTIONAL_KEYS.get(f"{parts['code'] or 1}{parts['final']}", "")
    name = _KEYPAD.get(name, name)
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
