"""The counterpart of `tests.terminal` on Windows."""

import os
import queue
import subprocess
import sys
import threading
from pathlib import Path

from tests.emulator import Emulator


class WindowsTerminal(Emulator):
    def __init__(self, code, *args):
        super().__init__((80, 24))
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.drivers.windows_host", code, *map(str, args)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            cwd=Path(__file__).parents[2],
            env=os.environ | {"COLUMNS": "80", "LINES": "24"},
            creationflags=subprocess.CREATE_NO_WINDOW,
        )
        self._written = queue.Queue()
        threading.Thread(target=self._collect, daemon=True).start()

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()

    def send(self, keys):
        self.process.stdin.write(keys.encode())

    def read(self, timeout):
        try:
            data = self._written.get(timeout=timeout)
        except queue.Empty:
            return b""
        self.output += data
        return data

    def _collect(self):
        with self.process.stdout as pipe:
            while data := pipe.read(1 << 16):
                self._written.put(data)
