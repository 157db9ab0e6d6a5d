"""Finding the games in a folder."""

import os
from pathlib import Path

from minesweeper_tui.formats.table import BY_SUFFIX

_SUFFIXES = tuple(suffix for suffix, format in BY_SUFFIX.items() if format.holds == "game")


def games_in(folder: str) -> tuple[list[str], list[OSError]]:
    """The files with a game's suffix, at any depth and in order, and what couldn't be listed.

    Hidden files and folders are passed over: macOS leaves a `._` file beside each one it copies.
    """
    files: list[str] = []
    errors: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=errors.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files += [
            str(Path(parent, name))
            for name in sorted(names)
            if name.lower().endswith(_SUFFIXES) and not name.startswith(".")
        ]
    return files, errors
