"""The installed game in a real terminal, on a virtual display."""

import os
import shutil
import subprocess
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab

from tests.terminal import COMMAND

FONT, POINTS = "DejaVu Sans Mono", 12
SECONDS_PER_FRAME = 0.04
_SECONDS_TO_LAUNCH = 3
_TRUE_COLOUR = "env", "COLORTERM=truecolor"  # xterm has it, but takes the variable away.
_PACKAGES = "xvfb xdotool xterm lxterminal fonts-dejavu-core"


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(list(map(str, command)), stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_display():
    """Every window that is opened meanwhile goes to it."""
    if not all(map(shutil.which, ("Xvfb", "xdotool", "xterm", "lxterminal"))):
        raise SystemExit(f"A program is missing. On Debian: apt install {_PACKAGES}")
    screen = "-screen", 0, "2400x1400x24", "-dpi", 96, "-noreset", "-nolisten", "tcp"
    with _running("Xvfb", "-displayfd", 1, *screen, stdout=subprocess.PIPE) as server:
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        yield


def xterm(size, _home):
    """With these options it has sixel, and so shows pictures."""
    options = "-ti", "vt340", "-fa", FONT, "-fs", POINTS, "-bw", 0, "-b", 0
    return "xterm", *options, "-geometry", "{}x{}".format(*size), "-e", *_TRUE_COLOUR


def lxterminal(size, home):
    """It is built on VTE, as GNOME Terminal is, and so shows characters."""
    settings = Path(home, "lxterminal", "lxterminal.conf")
    settings.parent.mkdir()
    settings.write_text(
        f"[general]\nfontname={FONT} {POINTS}\nhidemenubar=true\nhidescrollbar=true\n"
    )
    return "lxterminal", "--no-remote", "--geometry={}x{}".format(*size), "-e"


def _xdotool(*args):
    done = subprocess.run(["xdotool", *map(str, args)], check=True, capture_output=True, timeout=60)
    return done.stdout.decode()


@contextmanager
def window(terminal, size, home, *args):
    env = {"MINESWEEPER_HOME": home, "XDG_CONFIG_HOME": home, "LC_ALL": "C.UTF-8"}
    with _running(*terminal(size, home), COMMAND, *args, env=os.environ | env) as process:
        found = _xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid).split()[0]
        _xdotool("mousemove", 2399, 1399, "windowfocus", found)
        time.sleep(_SECONDS_TO_LAUNCH)
        place = dict(
            line.split("=") for line in _xdotool("getwindowgeometry", "--shell", found).split()
        )
        x, y, width, height = (int(place[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        shown = Window((x, y, x + width, y + height))
        yield shown
        shown.press(["ctrl+c"], 0)
        process.wait(10)


class Window:
    def __init__(self, box):
        self._box = box

    def press(self, keys, seconds):
        """Press these keys, by their names in X, and then wait."""
        if keys:
            _xdotool("key", "--delay", 15, *keys)
        time.sleep(seconds)

    def picture(self):
        return ImageGrab.grab(self._box, xdisplay=os.environ["DISPLAY"])

    @contextmanager
    def filming(self):
        """Give a list that fills with each new picture, and the time at which it was taken."""
        frames, done = [], threading.Event()

        def film():
            while not done.wait(SECONDS_PER_FRAME - time.monotonic() % SECONDS_PER_FRAME):
                picture = self.picture()
                if not frames or picture != frames[-1][0]:
                    frames.append((picture, time.monotonic()))

        camera = threading.Thread(target=film)
        camera.start()
        try:
            yield frames
        finally:
            done.set()
            camera.join()
