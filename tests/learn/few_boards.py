from datetime import date
from functools import cache

import pytest

from minesweeper_tui.learn import session

_daily_puzzle, _fresh = cache(session.daily_puzzle), cache(session._fresh)


@pytest.fixture
def few_boards(monkeypatch):
    """Finding boards is most of a session's work, so the same few are used again and again."""

    def daily_puzzle(day, slot, check):
        return _daily_puzzle(date(2026, 3, 1 + day.toordinal() % 4), slot)

    monkeypatch.setattr(session, "daily_puzzle", daily_puzzle)
    monkeypatch.setattr(session, "_fresh", lambda part, topic, *_: _fresh(part, topic, "1", None))
