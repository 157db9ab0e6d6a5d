"""Textual's driver for Linux and macOS, with our own way of reading the terminal."""

import codecs
import os
from select import select
from typing import Any

from textual.app import App
from textual.constants import ESCAPE_DELAY
from textual.drivers.linux_driver import LinuxDriver

from minesweeper_tui.tui.terminal.capabilities import input_encoding
from minesweeper_tui.tui.terminal.decoder import Decoder

_SECONDS_PER_TICK = 0.1
_BYTES_PER_READ = 4096


class PosixDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._owner: Any = app

    def run_input_thread(self) -> None:
        decoder = Decoder(ESCAPE_DELAY, link=self._owner.link)
        # Textual reads strict UTF-8 whatever the locale, and crashes on any other byte.
        text = codecs.getincrementaldecoder(input_encoding())("surrogateescape")
        try:
            while not self.exit_event.is_set():
                messages = []
                if select([self.fileno], [], [], _SECONDS_PER_TICK)[0]:
                    messages = decoder.feed(text.decode(os.read(self.fileno, _BYTES_PER_READ)))
                for message in (*messages, *decoder.tick()):
                    self.process_message(message)
        except Exception as error:
            self._owner.input_crashed(error)
