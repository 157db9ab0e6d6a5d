"""Runs Python code in a Windows console of its own, with pipes for a keyboard and a screen.

What arrives on standard input is put in the console's input queue, as Windows Terminal does.
What is written to the console is copied to standard output, since Wine's console can't show it.
"""

import ctypes
import io
import msvcrt
import os
import struct
import sys
import threading
from ctypes import wintypes

KERNEL = ctypes.windll.kernel32
STANDARD_INPUT, STANDARD_OUTPUT, KEY_EVENT = -10, -11, 1


class Screen(io.TextIOWrapper):
    """To the program it is the console, with the console's modes."""

    def __init__(self, console):
        super().__init__(io.FileIO(os.dup(1), "w"), "utf-8", write_through=True)
        self._console = console

    def fileno(self):
        return self._console

    def isatty(self):
        return True


def open_console(name, standard):
    console = os.open(name, os.O_RDWR)
    handle = wintypes.HANDLE(msvcrt.get_osfhandle(console))
    KERNEL.SetStdHandle(standard, handle)
    return console, handle


def type_into(handle, pipe):
    while data := os.read(pipe, 1 << 16):
        units = memoryview(data.decode().encode("utf-16-le")).cast("H")
        records = b"".join(struct.pack("HiHHHHI", KEY_EVENT, 1, 1, 0, 0, unit, 0) for unit in units)
        KERNEL.WriteConsoleInputW(handle, records, len(units), ctypes.byref(wintypes.DWORD()))


def main():
    pipe = os.dup(0)
    msvcrt.setmode(pipe, os.O_BINARY)
    keyboard, handle = open_console("CONIN$", STANDARD_INPUT)
    threading.Thread(target=type_into, args=(handle, pipe), daemon=True).start()
    screen = Screen(open_console("CONOUT$", STANDARD_OUTPUT)[0])
    os.dup2(keyboard, 0)
    sys.stdin = sys.__stdin__ = os.fdopen(keyboard, encoding="utf-8")
    sys.stdout = sys.__stdout__ = sys.stderr = sys.__stderr__ = screen
    exec(sys.argv.pop(1), {})


if __name__ == "__main__":
    main()
