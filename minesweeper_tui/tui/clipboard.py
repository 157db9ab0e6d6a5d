"""The system's clipboard, reached from a process of its own."""

import subprocess
import sys
import threading
from contextlib import suppress

# The library runs programs such as xclip, which may print an error over our screen, or never end.
_COMMAND = (sys.executable, "-P", "-X", "utf8", "-m", "pyperclip", "--copy")


def offer(text: str) -> None:
    """Offer text to the system's clipboard, without waiting. Nothing can tell whether it worked."""

    def copy() -> None:
        with suppress(OSError):
            quiet = subprocess.DEVNULL
            subprocess.run(
                _COMMAND, input=text.encode(), stdout=quiet, stderr=quiet, start_new_session=True
            )

    threading.Thread(target=copy, name="clipboard", daemon=True).start()
