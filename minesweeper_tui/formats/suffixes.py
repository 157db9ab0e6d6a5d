"""Files' suffixes. They are apart from `table`, so that `--help` imports no reader."""

import os
from pathlib import Path

from minesweeper_tui.engine.wording import listed, printable

_GAMES = (".avf", ".evf", ".json", ".mvf", ".rawvf", ".rmv")
GAME_SUFFIXES = listed(_GAMES, "or")
EXPORT_SUFFIXES = listed((".txt", ".mbf", ".mine", ".evf", ".json"), "or")


def games_at(path: str) -> tuple[list[str], dict[str, str]]:
    """List the file itself or a folder's games at any depth, and say why any folder gave none.

    Hidden files and folders are passed over: macOS leaves a `._` file beside each one it copies.
    So are named pipes, which would wait for a writer.
    """
    if not os.path.isdir(path):  # noqa: PTH112 (unlike Path's, it never raises)
        return [path], {}
    files: list[str] = []
    errors: list[OSError] = []
    for parent, folders, names in os.walk(path, onerror=errors.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files += [
            str(Path(parent, name))
            for name in sorted(names)
            if name.lower().endswith(_GAMES) and not name.startswith(".")
        ]
    files = list(filter(os.path.isfile, files))
    problems = {error.filename: f"It can't be read: {error.strerror}." for error in errors}
    if not (files or errors):
        problems[path] = f"This folder has no {GAME_SUFFIXES} files."
    return files, {folder: f"{printable(folder)}: {why}" for folder, why in problems.items()}
