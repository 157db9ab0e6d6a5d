"""Files' suffixes. They are apart from `table`, so that `--help` imports no reader."""

import os
from pathlib import Path

from minesweeper_tui.engine.wording import listed

_GAMES = (".avf", ".evf", ".json", ".mvf", ".rawvf", ".rmv")
GAME_SUFFIXES = listed(_GAMES, "or")
EXPORT_SUFFIXES = listed((".txt", ".mbf", ".mine", ".evf", ".json"), "or")


def games_in(folder: str) -> tuple[list[str], list[OSError]]:
    """The files with a game's suffix, at any depth and in order, and what couldn't be listed.

    Hidden files and folders are passed over: macOS leaves a `._` file beside each one it copies.
    So are named pipes, which would wait for a writer.
    """
    files: list[str] = []
    errors: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=errors.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files += [
            str(Path(parent, name))
            for name in sorted(names)
            if name.lower().endswith(_GAMES) and not name.startswith(".")
        ]
    return [file for file in files if os.path.isfile(file)], errors  # noqa: PTH113 (never raises)
