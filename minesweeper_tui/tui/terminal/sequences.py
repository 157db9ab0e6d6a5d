"""Cutting what a terminal sends into characters, whole escape sequences and pastes.

The grammar is ECMA-48's, with the exceptions that real terminals make. It finds where a sequence
ends without knowing what it means, so an unknown one can never spill over as letters.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

ESC, CTRL_C, CTRL_Z = "\x1b", "\x03", "\x1a"
LONGEST_PASTE = 1_000_000

# Seconds of silence. After them an unfinished sequence is given up, and keys work again.
SEQUENCE_WAIT = 2.0
PASTE_WAIT = 5.0
DOUBT_WAIT = 1.0  # after what may have been keys: Esc, or Esc and then a `[`
# While the mouse is busy or a reply is due, an ESC is more likely to begin a report than be a key.
_MOUSE_ACTIVE = 0.25
_ESCAPE_WAIT_FOR_A_REPORT = 0.5

_LONGEST_SEQUENCE = 100  # more is read, but not kept: nothing that we know is so long
_STRINGS = "]P_^X"  # after ESC, these begin OSC, DCS, APC, PM and SOS
_INTRODUCERS = "[O" + _STRINGS
_NAME_REPLY = "\x1bP>|"
_REPLIES = ("\x1b[?", "\x1b[>")  # No key or click begins so.
_BELL, _CANCEL = "\x07", "\x18"
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_ANY_CTRL_C = re.compile(r"\x03|\x1b\[99[:\d]*;(?:5|69|133|197)(?::1)?u|\x1b\[27;5;99~")
_WORD_FOR_A_NUMBER = re.compile(r"\x1b\[<(?:N|.*[;-][A-Za-z])")
# One character can stand for ESC and the next: as a code point, or as a byte that isn't UTF-8.
_EIGHT_BIT = {
    chr(offset + ord(char)): char for char in _INTRODUCERS + "N\\" for offset in (0x40, 0xDC40)
}


class Pasted(NamedTuple):
    text: str


Token = str | Pasted
"""A string is one character, or a whole sequence from its ESC on."""


class Splitter:
    """Each `_in_` method is a state, and reads the next character. Times are in seconds."""

    def __init__(self, escape_wait: float, *, rxvt: bool = False) -> None:
        self._escape_wait = escape_wait
        self._rxvt = rxvt
        self._state: Callable[[str], None] = self._in_text
        self._tokens: list[Token] = []
        self._sequence = ""
        self._paste: list[str] = []
        self._paste_tail = ""
        self._interrupted = False
        self._now = self._escape_at = 0.0
        self._mouse_at = float("-inf")
        self._escape_sent = False  # as a key, though the rest of a sequence may yet follow it
        self._caps_lock = False

    def feed(self, text: str, now: float) -> list[Token]:
        self._now = now
        for char in text:
            self._state(char)
        if self._interrupted:
            self._interrupted = False
            self._tokens.append(CTRL_C)
        return self._take()

    def idle(self, now: float, *, reply_due: bool = False) -> list[Token]:
        """Note that nothing has come since the last `feed`, and give any tokens that this ends."""
        silence = now - self._now
        if self._state == self._in_escape:
            due = reply_due or self._escape_at - self._mouse_at < _MOUSE_ACTIVE
            if silence >= max(self._escape_wait, _ESCAPE_WAIT_FOR_A_REPORT if due else 0):
                self._send_escape()
        if self._state in (self._in_escape, self._in_terminator, self._in_doubt):
            if silence >= DOUBT_WAIT:
                self._send_as_keys()
        elif silence >= (PASTE_WAIT if self._state == self._in_paste else SEQUENCE_WAIT):
            self._state = self._in_text
        return self._take()

    def _in_text(self, char: str) -> None:
        self._state = self._in_text
        if char == ESC or char in _EIGHT_BIT:
            self._sequence, self._state = ESC, self._in_escape
            self._escape_at, self._escape_sent = self._now, False
            if char != ESC:
                self._in_escape(_EIGHT_BIT[char])
                self._expect_ascii()
        else:
            self._tokens.append(char)
            if char.isalpha():
                self._caps_lock = char.isupper()

    def _expect_ascii(self) -> None:
        """Among other bytes that aren't text, an eight-bit introducer is only noise."""
        state = self._state

        def in_first(char: str) -> None:
            self._state = state if char.isascii() else self._in_text
            self._state(char)

        self._state = in_first

    def _in_escape(self, char: str) -> None:
        if self._now - self._escape_at > self._escape_wait:
            self._after_pause(char)
        elif char == ESC:
            self._send_escape()
            self._in_text(char)
        else:
            self._begin(char)

    def _after_pause(self, char: str) -> None:
        """Read what follows a lone Esc: the player's next key, or the rest of a slow sequence."""
        if char in _INTRODUCERS and not (self._caps_lock and char.isalpha()):
            self._sequence, self._state = ESC + char, self._in_doubt
        else:
            self._send_escape()
            self._in_text(char)

    def _in_doubt(self, char: str) -> None:
        """Take what came after a pause as a sequence, unless the player is stepping with `]`."""
        if self._sequence[1] + char == "]]":
            self._send_as_keys()
        else:
            self._begin(self._sequence[1])
        self._state(char)

    def _begin(self, char: str) -> None:
        self._sequence = ESC + char
        if char == "[":
            self._state = self._in_csi
        elif char in "NO":
            self._state = self._in_single_shift
        elif char in _STRINGS:
            self._state = self._in_string
        elif " " <= char <= "/":
            self._state = self._in_intermediates
        else:
            self._finish()

    def _in_csi(self, char: str) -> None:
        if not self._extend(char):
            return
        sequence = self._sequence
        if sequence == "\x1b[M":
            self._state = self._in_x10_mouse
        elif sequence == "\x1b[[":  # the Linux console's F1 to F5
            self._state = self._in_intermediates
        elif char not in "Mm" and _WORD_FOR_A_NUMBER.fullmatch(sequence):
            self._state = self._in_garbled_mouse
        elif char >= "@" or (self._rxvt and char == "$" and sequence[2:-1].isdecimal()):
            self._finish()

    def _in_x10_mouse(self, char: str) -> None:
        """Read the three characters of an old-style mouse report, which may be any."""
        self._sequence += char
        if char in (ESC, CTRL_C):
            self._in_text(char)
        elif len(self._sequence) == len("\x1b[Mbxy"):
            self._finish()

    def _in_garbled_mouse(self, char: str) -> None:
        """VS Code can send `ESC[<32;NaN;NaNM`, which by the grammar would end at the first N."""
        if self._extend(char) and char in "Mm":
            self._finish()

    def _in_single_shift(self, char: str) -> None:
        if self._extend(char) and char not in "0123456789;":
            self._finish()

    def _in_intermediates(self, char: str) -> None:
        if self._extend(char) and char > "/":
            self._finish()

    def _in_string(self, char: str) -> None:
        """Read to the end of a string. All are replies, and only the terminal's name is kept."""
        if char == ESC:
            if self._sequence.startswith(_NAME_REPLY):
                self._tokens.append(self._sequence)
            self._in_text(char)
            self._state = self._in_terminator
        elif char in (CTRL_C, CTRL_Z):
            self._in_text(char)
        elif (
            char == _CANCEL
            or _EIGHT_BIT.get(char) == "\\"
            or (char == _BELL and self._sequence.startswith("\x1b]"))
        ):
            self._state = self._in_text
        else:
            self._sequence = self._sequence[:_LONGEST_SEQUENCE] + char

    def _in_terminator(self, char: str) -> None:
        if char == "\\":
            self._state = self._in_text
        else:
            self._in_escape(char)

    def _in_paste(self, char: str) -> None:
        if len(self._paste) < LONGEST_PASTE:
            self._paste.append(char)
        tail = self._paste_tail = (char if char in (ESC, CTRL_C) else self._paste_tail + char)[:32]
        if tail == _PASTE_END:
            self._tokens.append(Pasted("".join(self._paste).removesuffix(_PASTE_END)))
            self._state, self._interrupted = self._in_text, False
        elif char in "\x03u~" and _ANY_CTRL_C.fullmatch(tail):
            # It is a key, unless the paste turns out to end within the same read.
            self._interrupted = True

    def _extend(self, char: str) -> bool:
        """Add a character to the sequence. If none can hold it, return False: it is read afresh."""
        if not " " <= char <= "~":
            self._in_text(char)
            return False
        self._sequence = self._sequence[:_LONGEST_SEQUENCE] + char
        return True

    def _finish(self) -> None:
        sequence, self._state = self._sequence, self._in_text
        if sequence == _PASTE_START:
            self._paste, self._paste_tail, self._state = [], "", self._in_paste
        # The Esc that went ahead of it has changed the screen that a click was aimed at.
        elif not self._escape_sent or sequence.startswith(_REPLIES):
            self._tokens.append(sequence)
        if sequence.startswith("\x1b[<") and sequence.endswith("M"):
            self._mouse_at = self._now

    def _send_as_keys(self) -> None:
        self._send_escape()
        self._tokens += self._sequence[1:]
        self._state = self._in_text

    def _send_escape(self) -> None:
        if not self._escape_sent:
            self._tokens.append(ESC)
        self._escape_sent = True

    def _take(self) -> list[Token]:
        tokens, self._tokens = self._tokens, []
        return tokens
