"""Terminals that answer the game's questions, and note when each piece of its output arrives."""

import os
import select
import time

from tests.answering import Answering

SLOW_BYTES_PER_SECOND = 32_000
_PACKET = 256


class Timed(Answering):
    """Nothing is decoded while the game is timed. The screen is played back afterwards."""

    def __init__(self, *args, bytes_per_second=None, **options):
        self.bytes_per_second = bytes_per_second
        """At a given speed, output waits in a buffer with no limit, much as it does in ssh."""
        self._arrivals, self._buffer, self._busy_until = [], bytearray(), 0.0
        self.started = time.perf_counter()
        super().__init__(*args, **options)

    def read(self, timeout):
        data = self._read_slowly(timeout) if self.bytes_per_second else super().read(timeout)
        if data:
            self._arrivals.append((time.perf_counter(), len(self.output)))
        return data

    def wait(self, seconds):
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self.read(left)

    def when(self, shows):
        """Play on from where the screen was last looked at, to the time when it `shows` this."""
        for moment, length in self._arrivals:
            if length >= self._fed:
                self.show_up_to(length)
                if shows(self.screen):
                    return moment
        raise AssertionError(f"It never showed. The screen:\n{self.text}")

    def _read_slowly(self, timeout):
        end = time.perf_counter() + timeout
        while True:
            size, now = min(_PACKET, len(self._buffer)), time.perf_counter()
            due = self._busy_until + size / self.bytes_per_second
            if size and due <= now:
                data, self._busy_until = bytes(self._buffer[:size]), due
                del self._buffer[:size]
                self.output += data
                self.send(self.take_answers())
                return data
            if now >= end:
                return b""
            if select.select([self.fd], [], [], (min(due, end) if size else end) - now)[0]:
                self._busy_until = self._busy_until if size else time.perf_counter()
                self._buffer += os.read(self.fd, 1 << 16)
