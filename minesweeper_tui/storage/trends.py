"""Questions about many games at once, for the statistics and the charts. It only reads."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from minesweeper_tui.engine.level import Dealing, Level
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.storage import rows
from minesweeper_tui.storage.database import Database
from minesweeper_tui.storage.rows import ENTRY_COLUMNS, Entry
from minesweeper_tui.storage.studies import StoredCost

_KEY = "rows, cols, mines, no_guess"
_PRACTICE = "origin IN ('retry', 'practice')"
_IMPORTED = "origin = 'imported'"


class Subject(NamedTuple):
    """Whose games, of what kind."""

    level: Level
    dealing: Dealing
    player: str | None = None
    """Of imported games, as it is stored. None is for the games played here."""

    @property
    def player_name(self) -> str:
        return printable(self.player or "") or "no name"


class Totals(NamedTuple):
    assisted_wins: int = 0
    mean_ms: float | None = None
    best_per_second: float | None = None


class Trends:
    def __init__(self, database: Database) -> None:
        self._database = database

    def totals(self) -> dict[Subject, Totals]:
        """Of the games played here, for each kind that has a win."""
        query = (
            f"SELECT {_KEY}, sum(counts_as IS NULL), avg(CASE WHEN counts_as = 'won' THEN ms END),"
            " max(CASE WHEN ranked THEN 1000.0 * bbbv_solved / ms END) FROM games NOT INDEXED"
            f" WHERE result = 'won' AND NOT ({_PRACTICE} OR {_IMPORTED}) GROUP BY {_KEY}"
        )
        with self._database.reading() as db:
            return {_subject(*row[:4]): Totals(*row[4:]) for row in db.execute(query)}

    def imported(self) -> dict[Subject, tuple[int, int]]:
        """How many games each player won and lost. The one who played last comes first."""
        query = (
            f"SELECT {_KEY}, player, sum(result = 'won'), sum(result = 'lost')"
            " FROM imports JOIN games ON id = game"
            f" GROUP BY {_KEY}, player ORDER BY max(started) DESC"
        )
        with self._database.reading() as db:
            return {_subject(*row[:5]): (row[5], row[6]) for row in db.execute(query)}

    def wins(self, subject: Subject, limit: int) -> list[Entry]:
        """The latest that were unaided, oldest first."""
        counted = "counts_as = 'won'" if subject.player is None else "result = 'won'"
        return self._latest(subject, f"{counted} AND NOT assisted", limit)[::-1]

    def finished(self, subject: Subject, limit: int) -> list[Entry]:
        """The latest that were unaided, newest first. Time spent on a hint isn't a pause."""
        return self._latest(subject, "result != 'unfinished' AND NOT assisted", limit)

    def best_times_without_figures(self, limit: int) -> list[int]:
        query = "SELECT id FROM games WHERE ranked AND bbbv IS NULL LIMIT ?"
        with self._database.reading() as db:
            return [game for (game,) in db.execute(query, (limit,))]

    def finished_here(self, limit: int) -> list[int]:
        """The latest that were unaided, at any level."""
        query = (
            f"SELECT id FROM games WHERE turn > 0 AND NOT ({_PRACTICE} OR {_IMPORTED})"
            " AND result != 'unfinished' AND NOT assisted ORDER BY turn DESC LIMIT ?"
        )
        with self._database.reading() as db:
            return [game for (game,) in db.execute(query, (limit,))]

    def costs(self, games: Iterable[int]) -> list[StoredCost]:
        """One for each pattern in each of these games."""
        ids = ", ".join(str(int(game)) for game in games)
        query = f"SELECT pattern, waits, lost_ms, mistakes FROM pattern_costs WHERE game IN ({ids})"
        with self._database.reading() as db:
            return [
                StoredCost(str(name), tuple(map(int, json.loads(waits))), int(lost), int(mistakes))
                for name, waits, lost, mistakes in db.execute(query)
            ]

    def _latest(self, subject: Subject, where: str, limit: int) -> list[Entry]:
        level, values = subject.level, [] if subject.player is None else [subject.player]
        key = level.rows, level.cols, level.mines, rows.DEALING_CODES[subject.dealing]
        whose = f"{_IMPORTED} AND player = ?" if values else f"NOT ({_PRACTICE} OR {_IMPORTED})"
        order = "started DESC, id DESC" if values else "decided DESC"
        query = (
            f"SELECT {ENTRY_COLUMNS} FROM games WHERE ({_KEY}) = (?, ?, ?, ?)"
            f" AND {whose} AND {where} ORDER BY {order} LIMIT ?"
        )
        with self._database.reading() as db:
            return list(map(rows.read_entry, db.execute(query, (*key, *values, limit))))


def _subject(height: int, width: int, mines: int, code: int, player: str | None = None) -> Subject:
    return Subject(rows.read_level(height, width, mines), rows.DEALINGS[code], player)
