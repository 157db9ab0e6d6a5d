from collections import Counter
from contextlib import closing

import pytest
from hypothesis import settings

from minesweeper_tui.game import stages
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.storage.store import Store
from tests.boards import SMALL
from tests.games import FakeTime

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and a plain colour terminal with no motion."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MINESWEEPER_HOME", str(folder))
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "none")
    monkeypatch.setenv("TEXTUAL_ANIMATIONS", "none")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "PYTHONUNBUFFERED", "ZELLIJ"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(autouse=True)
def same_stages_each_run(monkeypatch):
    """A stage with no seed gets the same boards in each run, whichever thread deals them."""
    deal, dealt = stages.teaching_board, Counter()

    def seeded(level, need, seed, check):
        is_random = not seed.startswith("stage")
        board = deal(level, need, f"test {dealt[level, need]}" if is_random else seed, check)
        dealt[level, need] += 1
        return board

    monkeypatch.setattr(stages, "teaching_board", seeded)


@pytest.fixture
def game_store(home):
    with closing(Store(home / "games.sqlite3")) as store:
        yield GameStore(store)


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
def small_file(tmp_path):
    path = tmp_path / "small.txt"
    path.write_text("\n".join(SMALL.split()) + "\n")
    return path
