"""From what a terminal sends to Textual's events. Whatever we don't know is dropped whole."""

import os
import re
import time
from collections.abc import Callable

from textual import events
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput

from minesweeper_tui.tui.terminal.abilities import REPLY, Reply
from minesweeper_tui.tui.terminal.keys import keys_for
from minesweeper_tui.tui.terminal.link import Link
from minesweeper_tui.tui.terminal.sequences import Pasted, Splitter, Token

_NOTICES: dict[str, Callable[[], Message]] = {
    "\x1b[I": events.AppFocus,
    "\x1b[O": events.AppBlur,
    **{f"\x1b[?2026;{state}$y": TerminalSupportsSynchronizedOutput for state in (1, 2, 3)},
}
_MOUSE = re.compile(r"\x1b\[<(\d{1,3});([1-9]\d{0,4});([1-9]\d{0,4})([Mm])")
# The bits of a mouse report's first number. The lowest two are the button.
_SHIFT, _META, _CTRL, _MOTION, _WHEEL, _EXTRA_BUTTONS = 4, 8, 16, 32, 64, 128
_WHEEL_TURNS = (
    events.MouseScrollUp,
    events.MouseScrollDown,
    events.MouseScrollLeft,
    events.MouseScrollRight,
)


class Decoder:
    def __init__(
        self,
        escape_wait: float,
        clock: Callable[[], float] = time.monotonic,
        link: Link | None = None,
    ) -> None:
        self._splitter = Splitter(escape_wait, rxvt=os.environ.get("TERM", "").startswith("rxvt"))
        self._clock, self._link = clock, link or Link()
        self._just_fed = False
        self._pointer = (0, 0)

    def feed(self, text: str) -> list[Message]:
        self._just_fed = True
        return self._events(self._splitter.feed(text, self._clock()))

    def tick(self) -> list[Message]:
        """Give the events that a wait has settled. Textual calls it after reads and when idle."""
        # Straight after a read, the rest of a sequence may be waiting, however long we were busy.
        just_fed, self._just_fed = self._just_fed, False
        if just_fed:
            return []
        return self._events(self._splitter.idle(self._clock(), reply_due=self._link.is_due))

    def _events(self, tokens: list[Token]) -> list[Message]:
        found: list[Message] = []
        for token in tokens:
            if isinstance(token, Pasted):
                found.append(events.Paste(token.text.replace("\x00", "")))
            elif token in _NOTICES:
                found.append(_NOTICES[token]())
            elif report := _MOUSE.fullmatch(token):
                found += self._mouse(report)
            elif reply := REPLY.fullmatch(token):
                found.append(Reply(reply))
            else:
                found += keys_for(token)
        return found

    def _mouse(self, report: re.Match[str]) -> list[events.MouseEvent]:
        bits, x, y = int(report[1]), int(report[2]) - 1, int(report[3]) - 1
        released = report[4] == "m"
        if bits >= _EXTRA_BUTTONS or (bits & _WHEEL and released):
            return []
        kind: type[events.MouseEvent]
        button = (bits + 1) & 3
        if bits & _WHEEL:
            kind, button = _WHEEL_TURNS[bits & 3], 0
        elif bits & _MOTION or not button:
            kind = events.MouseMove
        else:
            kind = events.MouseUp if released else events.MouseDown
        (last_x, last_y), self._pointer = self._pointer, (x, y)
        shift, meta, ctrl = (bool(bits & bit) for bit in (_SHIFT, _META, _CTRL))
        return [kind(None, x, y, x - last_x, y - last_y, button, shift, meta, ctrl, x, y)]
