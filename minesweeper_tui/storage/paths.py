"""Where our files live."""

import os
from pathlib import Path

import platformdirs

from minesweeper_tui.engine.errors import MinesweeperError

_NAME = "minesweeper-tui"


def games_file() -> Path:
    return _folder(config=False) / "games.sqlite3"


def settings_file() -> Path:
    return _folder(config=True) / "settings.toml"


def crash_log() -> Path:
    return _folder(config=False) / "crash.log"


def _folder(*, config: bool) -> Path:
    if chosen := os.environ.get("MINESWEEPER_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (this one never raises)
    find = platformdirs.user_config_path if config else platformdirs.user_data_path
    try:
        return find(_NAME, appauthor=False)
    except RuntimeError:
        raise MinesweeperError(
            "There is no home folder to keep your games in. Set HOME, or set MINESWEEPER_HOME to "
            "a folder of your choice."
        ) from None
