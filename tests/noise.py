"""Hypothesis strategies for what a terminal may send that means nothing to the game."""

import string

from hypothesis import strategies as st

from minesweeper_tui.tui.terminal.abilities import REPLY
from tests.emulator import ESC


def text(alphabet, least=0, most=12):
    return st.text(alphabet, min_size=least, max_size=most)


def joined(*parts):
    return st.tuples(*(st.just(p) if isinstance(p, str) else p for p in parts)).map("".join)


def one_of(*choices):
    return st.sampled_from(choices)


NUMBER = st.integers(0, 70_000).map(str)
PARAMETERS = text(string.digits + ";:")
FINAL = st.sampled_from([chr(code) for code in range(0x40, 0x7F)])
PAYLOAD = text(string.printable + "éжα", most=40)
NOT_A_NUMBER = one_of("NaN", "-1", "Infinity", "undefined", "1.5", "", "0")
# Well formed, and not a key, a mouse event or an answer to one of our questions.
NOISE = st.one_of(
    joined("\x1b[", one_of("?", ">", "="), PARAMETERS, text("!\"#$'*", most=2), FINAL).filter(
        lambda sequence: not sequence.startswith("\x1b[?2026;")
    ),
    joined("\x1b[", PARAMETERS, text(" !\"#$'*", 1, 2), FINAL).filter(lambda s: s[-2:] != "$y"),
    joined("\x1b[", NUMBER, ";", NUMBER, ";", PARAMETERS, one_of(*"cnRtxyMm_")),
    joined("\x1b[48;", NUMBER, ";", NUMBER, ";", NUMBER, ";", NUMBER, "t"),
    joined("\x1b[", NUMBER, ";", NUMBER, ":3", one_of(*"u~ABCDHF")),
    joined("\x1b[<", NUMBER, ";", NOT_A_NUMBER, ";", NUMBER | NOT_A_NUMBER, one_of("M", "m")),
    joined("\x1b[M", text(string.printable[:95] + "\udc9b\udcff", 3, 3)),
    joined("\x1bO", text(string.digits, most=2), one_of(*"EINTXfghz")),
    joined("\x1b]", PAYLOAD, one_of("\x07", "\x1b\\", "\x9c")),
    joined(ESC, one_of(*"P_^X"), PAYLOAD, one_of("\x1b\\", "\x9c")),
    joined(one_of("\x90", "\x9d", "\udc9f"), "1", PAYLOAD, one_of("\x1b\\", "\udc9c")),
).filter(lambda sequence: not REPLY.match(sequence))
