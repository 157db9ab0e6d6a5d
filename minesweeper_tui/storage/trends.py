"""Questions about many games at once, for the statistics and the charts. It only reads."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from minesweeper_tui.engine.level import Dealing, Level
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.storage import rows
from minesweeper_tui.storage.database import Database
from minesweeper_tui.storage.imports import player_key
from minesweeper_tui.storage.rows import ENTRY_COLUMNS, KIND_COLUMNS, Entry
from minesweeper_tui.storage.studies import COUNTED, STUDIED, StoredCost

_IMPORTED = "origin = 'imported'"
# Time spent reading a hint isn't a pause over the board.
_FINISHED_UNAIDED = "result != 'unfinished' AND NOT assisted"


class Player(NamedTuple):
    """A player named in imported games."""

    spellings: tuple[str, ...]
    """Each way that the name is stored, the latest first."""

    @property
    def name(self) -> str:
        return printable(" ".join(self.spellings[0].split())) or "no name"


class Subject(NamedTuple):
    """The games that a statistic is about: one player's, at one level and dealing."""

    level: Level
    dealing: Dealing
    player: Player | None = None
    """The player of imported games, or None for the games played here."""


class Totals(NamedTuple):
    assisted_wins: int = 0
    mean_ms: float | None = None
    best_per_second: float | None = None


class Imported(NamedTuple):
    won: int
    """How many games were won without help."""
    lost: int
    totals: Totals


class Luck(NamedTuple):
    """What the studies of some games add up to."""

    guesses: int
    luck: float
    """How many more guesses were survived than the odds gave."""
    variance: float
    lost_by: Counter[str]


class Trends:
    def __init__(self, database: Database) -> None:
        self._database = database

    def totals(self) -> dict[Subject, Totals]:
        """The totals of the games played here, for each level and dealing that has a win."""
        query = (
            f"SELECT {KIND_COLUMNS}, sum(counts_as IS NULL),"
            " avg(CASE WHEN counts_as = 'won' THEN ms END),"
            " max(CASE WHEN ranked AND figures_for = events THEN 1000.0 * bbbv_solved / ms END)"
            f" FROM games NOT INDEXED WHERE result = 'won' AND {COUNTED} GROUP BY {KIND_COLUMNS}"
        )
        with self._database.reading() as db:
            return {_subject(*row[:5]): Totals(*row[5:]) for row in db.execute(query)}

    def imported(self) -> dict[Subject, Imported]:
        """The results of imported games. The player who played last comes first."""
        names = (
            f"SELECT player FROM games WHERE {_IMPORTED} GROUP BY player ORDER BY max(started) DESC"
        )
        won = "result = 'won' AND NOT assisted"
        query = (
            f"SELECT {KIND_COLUMNS}, player, sum({won}), sum(result = 'lost'),"
            f" sum(result = 'won' AND assisted), sum(CASE WHEN {won} THEN ms ELSE 0 END)"
            f" FROM games INDEXED BY by_player WHERE {_IMPORTED}"
            f" GROUP BY {KIND_COLUMNS}, player ORDER BY max(started) DESC"
        )
        spellings, counts = defaultdict(list), defaultdict(list)
        with self._database.reading() as db:
            for (name,) in db.execute(names):
                spellings[player_key(name)].append(name)
            for row in db.execute(query):
                player = Player(tuple(spellings[player_key(row[5])]))
                counts[_subject(*row[:5])._replace(player=player)].append(row[6:])
        return {subject: _added_up(counts[subject]) for subject in counts}

    def luck(self) -> dict[Subject, Luck]:
        """The luck in the studied games that were played here, including unfinished ones."""
        query = (
            f"SELECT {KIND_COLUMNS}, loss,"
            " count(*), total(guesses), total(luck), total(luck_variance)"
            f" FROM games NOT INDEXED WHERE {STUDIED} AND {COUNTED}"
            f" GROUP BY {KIND_COLUMNS}, loss"
        )
        parts = defaultdict(list)
        with self._database.reading() as db:
            for *key, loss, games, guesses, luck, variance in db.execute(query):
                lost_by = Counter({loss: games} if loss else {})
                parts[_subject(*key)].append(Luck(int(guesses), luck, variance, lost_by))
        return {subject: total_luck(parts[subject]) for subject in parts}

    def endings(self, subject: Subject | None, limit: int) -> list[str | None]:
        """For the latest studied games, oldest first: the kind of loss, or None for a win."""
        where, order = (f"{_of_kind(subject)} AND", "decided") if subject else ("", "turn")
        query = (
            f"SELECT loss FROM games WHERE {where} {STUDIED}"
            f" AND counts_as IN ('won', 'lost') ORDER BY {order} DESC LIMIT ?"
        )
        with self._database.reading() as db:
            found = db.execute(query, (limit,)).fetchall()
            return [loss for (loss,) in found[::-1]]

    def wins(self, subject: Subject, limit: int) -> list[Entry]:
        """The latest unaided wins, oldest first."""
        won = "result = 'won'" if subject.player else "counts_as = 'won'"
        return self._latest(subject, f"{won} AND NOT assisted", limit)[::-1]

    def finished(self, subject: Subject, limit: int) -> list[int]:
        """The ids of the latest games that were finished unaided, newest first."""
        return [game.id for game in self._latest(subject, _FINISHED_UNAIDED, limit)]

    def finished_here(self, limit: int) -> list[int]:
        """The ids of the latest games that were finished here unaided, on any ordinary level."""
        # Imported games have turn 0, so the index passes over them.
        query = (
            f"SELECT id FROM games WHERE turn > 0 AND {COUNTED} AND {_FINISHED_UNAIDED}"
            " AND variant = '' ORDER BY turn DESC LIMIT ?"
        )
        with self._database.reading() as db:
            return [game for (game,) in db.execute(query, (limit,))]

    def costs(self, games: Iterable[int]) -> list[StoredCost]:
        """What each topic cost in each of these games that has been studied."""
        query = (
            "SELECT pattern, waits, lost_ms, mistakes FROM pattern_costs JOIN games ON id = game"
            f" WHERE game IN ({', '.join(map(str, games))}) AND {STUDIED}"
        )
        with self._database.reading() as db:
            return [
                StoredCost(str(name), tuple(map(int, json.loads(waits))), int(lost), int(mistakes))
                for name, waits, lost, mistakes in db.execute(query)
            ]

    def _latest(self, subject: Subject, where: str, limit: int) -> list[Entry]:
        names = subject.player.spellings if subject.player else ()
        index, whose, order = "by_level", COUNTED, "decided DESC"
        if names:
            whose = f"{_IMPORTED} AND player IN ({', '.join('?' * len(names))})"
            index, order = "by_player", "started DESC, id DESC"
        query = (
            f"SELECT {ENTRY_COLUMNS} FROM games INDEXED BY {index} WHERE {_of_kind(subject)}"
            f" AND {whose} AND {where} ORDER BY {order} LIMIT ?"
        )
        with self._database.reading() as db:
            return list(map(rows.read_entry, db.execute(query, (*names, limit))))


def total_luck(parts: Iterable[Luck]) -> Luck:
    total = Luck(0, 0.0, 0.0, Counter())
    for guesses, luck, variance, lost_by in parts:
        total = Luck(
            total.guesses + guesses,
            total.luck + luck,
            total.variance + variance,
            total.lost_by + lost_by,
        )
    return total


def _added_up(spellings: Iterable[tuple[int, ...]]) -> Imported:
    won, lost, assisted, ms = map(sum, zip(*spellings, strict=True))
    return Imported(won, lost, Totals(assisted, ms / won if won else None))


def _of_kind(subject: Subject) -> str:
    """Write a subject's level and kind as SQL. They hold only numbers and our own names."""
    return f"({KIND_COLUMNS}) = {rows.kind_values(subject.level, subject.dealing)}"


def _subject(*kind: Any) -> Subject:
    return Subject(*rows.read_kind(*kind))
